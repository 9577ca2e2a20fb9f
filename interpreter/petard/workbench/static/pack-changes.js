// What changed since another version of a pack: `petard diff`, in a dialog.

import { Answer } from "./answers.js";
import { call } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { closer } from "./files.js";
import { diagnostic, failureView, prose, reporting } from "./problems.js";
import { watch } from "./state.js";
import { titled } from "./words.js";

/**
 * @typedef {{id: string, name: string, version: string}} Version
 * @typedef {{change: string, text: string, details: {lines: string[]}[]}} Change
 * @typedef {{example: string, text?: string, reason?: string}} Note
 * @typedef {{moves: Note[], skipped: Note[], summary: string}} Odds
 * @typedef {{name: string, version: string}} Side
 * @typedef {{old: Side, new: Side, summary: string, changes: Change[], breaks: any[], odds: Odds | null}} Difference
 */

const MOST_ROWS = 200;

const body = h("div", { class: "changes" });
/** @type {{pack: string, old: string} | null} */
let compared = null;

/** @type {Answer<{pack: string, old: string}, Difference>} */
const difference = new Answer({
  route: "diff",
  request: () => compared,
  // The changelog is quick, and should not wait for the odds.
  gather: async (request, { send, soFar }) => {
    soFar(await send({ ...request, odds: false }));
    return send(request);
  },
  onChange: draw,
});

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => unknown} view
 */
const some = (rows, view) => [
  rows.slice(0, MOST_ROWS).map(view),
  rows.length > MOST_ROWS && h("p", { class: "faint" }, `… and ${rows.length - MOST_ROWS} more.`),
];

/** @param {unknown} title @param {string[]} lines */
const item = (title, lines) =>
  h(
    "div",
    { class: "change" },
    h("p", {}, title),
    h(
      "ul",
      {},
      lines.map((line) => h("li", {}, line)),
    ),
  );

/** @param {Change[]} changes */
const changelog = (changes) =>
  [...new Set(changes.map((one) => one.change))].map((verb) => [
    h("h3", {}, titled(verb)),
    some(
      changes.filter((one) => one.change === verb),
      ({ text, details }) =>
        item(
          prose(text),
          details.flatMap((one) => one.lines),
        ),
    ),
  ]);

/** @param {Odds} odds */
function oddsView({ moves, skipped, summary }) {
  const notes = [...moves, ...skipped];
  const about = (/** @type {string} */ example) =>
    notes.filter((one) => one.example === example).map((one) => one.text ?? one.reason ?? "");
  return [
    some([...new Set(notes.map((one) => one.example))], (example) => item(example, about(example))),
    h("p", {}, summary),
  ];
}

function draw() {
  const { status, value, failure } = difference.read();
  if (failure) return fill(body, h("p", {}, "The two cannot be compared."), failureView(failure));
  if (!value) return fill(body, h("p", { class: "faint" }, "Comparing…"));
  const isWorking = status === "working" && value.changes.length > 0;
  return fill(
    body,
    h(
      "p",
      {},
      h("strong", {}, `${value.new.name}, from version ${value.old.version} to ${value.new.version}`),
    ),
    h("p", { class: value.breaks.length ? "verdict" : "passed", role: "status" }, value.summary),
    changelog(value.changes),
    value.breaks.length > 0 && [h("h3", {}, "What would break"), some(value.breaks, diagnostic)],
    (value.odds || isWorking) && h("h3", {}, "Odds in the examples"),
    value.odds ? oddsView(value.odds) : isWorking && h("p", { class: "faint" }, "Working them out…"),
  );
}

/** @param {string} pack @param {Version} old */
function showChanges(pack, old) {
  const request = { pack, old: old.id };
  compared = request;
  const kept = h("small", {}, `The other version is still there, as ${old.name}.`);
  const element = dialog("What changed", body, kept, h("div", { class: "buttons" }, closer("Close")));
  element.addEventListener("close", () => {
    if (compared !== request) return;
    compared = null;
    difference.forget();
  });
  difference.workOut();
}

/** @param {string} pack @returns {Promise<Version[]>} */
const otherVersions = async (pack) => (await call("versions", { pack })).versions;

/** For a pack that has just come in: what changed since the latest version that was here, if any was. @param {string} pack */
export async function showWhatIsNew(pack) {
  const [latest] = await otherVersions(pack);
  if (latest) showChanges(pack, latest);
}

/** A button for each other version of a pack. It is empty if there are none. @param {string} pack */
export function versionsView(pack) {
  const view = h("div");
  const offer = (/** @type {Version} */ one) =>
    button(`What changed since ${one.version} (${one.name})`, () => showChanges(pack, one));
  const drawn = (/** @type {Version[]} */ versions) =>
    fill(view, versions.length > 0 && h("div", { class: "buttons" }, versions.map(offer)));
  reporting(otherVersions(pack).then(drawn));
  return view;
}

watch(["revision"], () => compared && difference.follow());

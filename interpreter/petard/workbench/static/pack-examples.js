// The Examples section: running the pack's examples, and keeping the encounter as another.

import { Answer } from "./answers.js";
import { call } from "./api.js";
import { button, checkbox, fill, h, labelled, toast } from "./dom.js";
import { open } from "./files.js";
import { job } from "./jobs.js";
import { coverageView, holdCoverage } from "./pack-coverage.js";
import { currentPack, keepPackDraft, packDraft, writeFiles } from "./pack-files.js";
import { mistake } from "./pack-status.js";
import { failureView, problemBox, reporting } from "./problems.js";
import { state, update, watch } from "./state.js";
import { fileStem, flow } from "./words.js";

/**
 * @typedef {{title: string, file: string, number: number, passed: boolean, diagnostics: any[]}} Verdict
 * @typedef {import("./pack-coverage.js").Coverage & {examples: Verdict[]}} Tested
 * @typedef {{question: string, value: unknown, changed: boolean}} Result
 */

const [verdicts, keeper] = [h("div", { id: "verdicts" }), h("div")];
const isShown = () => state.isHomebrewing && state.section === "examples" && currentPack();

/** @param {Verdict} verdict */
function verdictRow({ title, file, number, passed, diagnostics }) {
  const play = async () => (await reporting(open(file, number))) && update({ isHomebrewing: false });
  return h(
    "li",
    {},
    h(
      "div",
      { class: "heading" },
      h("span", {}, h("span", { class: passed ? "passed" : "verdict" }, passed ? "✓ " : "✗ "), title),
      button("Play", play, { class: "quiet", "aria-label": `Play ${title}` }),
    ),
    diagnostics.map(mistake),
  );
}

const run = job(
  { route: "test", request: () => (currentPack() ? { pack: currentPack() } : null) },
  ({ status, value }) => {
    const tested = status === "ready" ? /** @type {Tested} */ (value) : null;
    const examples = tested?.examples;
    holdCoverage(tested);
    const failed = examples?.filter((one) => !one.passed) ?? [];
    fill(
      verdicts,
      examples && [
        h(
          "p",
          { class: failed.length ? "verdict" : "passed", role: "status" },
          `${examples.length - failed.length} passed, ${failed.length} failed`,
        ),
        h("ul", {}, examples.toSorted((a, b) => Number(a.passed) - Number(b.passed)).map(verdictRow)),
        coverageView(),
      ],
    );
  },
);

/** @type {Answer<any, {results: Result[]}>} */
const offered = new Answer({
  route: "example",
  request: () => (isShown() && state.scenario ? { pack: currentPack(), scenario: state.scenario } : null),
  onChange: drawKeeper,
});

/** What has been chosen for this encounter. Results that play changed are ticked until someone says otherwise. */
function choices() {
  const kept = packDraft("example");
  return kept?.encounter === state.id ? kept : { encounter: state.id, title: null, ticks: {} };
}

const isTicked = (/** @type {Result} */ { question, changed }) => choices().ticks[question] ?? changed;

/** @param {string} title @param {Result[]} results */
async function keep(title, results) {
  const expect = results.filter(isTicked).map((one) => one.question);
  const { text } = await call("example", {
    pack: currentPack(),
    scenario: { ...state.scenario, title },
    expect,
  });
  const name = `examples/${fileStem(title) || "example"}.yaml`;
  await writeFiles([{ file: `${currentPack()}/${name}`, version: null, text }], `the example ${title}`);
  keepPackDraft("example", null);
  toast(`Kept as ${name}`);
  run.answer.workOut();
}

function drawKeeper() {
  const { value, failure } = offered.read();
  if (!value)
    return fill(keeper, failure ? failureView(failure) : h("p", { class: "faint" }, "Playing it through…"));
  const problems = problemBox();
  const box = (/** @type {Result} */ result) =>
    checkbox(
      h("code", {}, `${result.question}: ${flow(result.value)}`),
      isTicked(result),
      (/** @type {boolean} */ on) =>
        keepPackDraft("example", { ...choices(), ticks: { ...choices().ticks, [result.question]: on } }),
    );
  const title = h("input", {
    type: "text",
    required: true,
    value: choices().title ?? flow(state.scenario.title ?? ""),
    "aria-label": "Title of the example",
    "data-key": "example title",
    oninput: () => keepPackDraft("example", { ...choices(), title: title.value }),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    reporting(keep(title.value, value.results), problems);
  };
  const boxes = (/** @type {boolean} */ changed) =>
    h("div", { class: "stack" }, value.results.filter((one) => one.changed === changed).map(box));
  return fill(
    keeper,
    h(
      "form",
      { onsubmit, "aria-label": "New example" },
      labelled("title", title, "Say what it shows, such as “Armour halves a Sticky Bomb”."),
      labelled("it expects", [
        boxes(true),
        h("details", { class: "more" }, h("summary", {}, "What play did not change"), boxes(false)),
      ]),
      problems,
      h("div", { class: "buttons" }, h("button", {}, "Keep as an example")),
    ),
  );
}

export const examplesSection = () => [
  h("h3", {}, "The pack's examples"),
  h(
    "p",
    { class: "faint" },
    "Each plays a scenario and checks its results, so you hear if a later change breaks it.",
  ),
  h(
    "div",
    { class: "buttons" },
    button("Run the examples", () => run.answer.workOut(), { class: "primary" }),
  ),
  run.element,
  verdicts,
  h("h3", {}, "Keep the present encounter"),
  keeper,
];

watch(["isHomebrewing", "pack", "section", "revision", "scenario"], () => offered.follow());

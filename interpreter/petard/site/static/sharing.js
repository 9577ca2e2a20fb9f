// An encounter as a link or a file, and whatever comes in as one.
//
// A link has a zip of the scenario and its homebrew after the `#`, which a browser sends to no server.

import { call, Failure } from "./api.js";
import { button, dialog, fill, h, toast } from "./dom.js";
import { downloadFile } from "./downloads.js";
import { hasDrafts } from "./encounters.js";
import { closer, open } from "./files.js";
import { showWhatIsNew } from "./pack-changes.js";
import { choosePack } from "./pack-files.js";
import { problemBox, reporting } from "./problems.js";
import { inTurn } from "./session.js";
import { state, update } from "./state.js";

const MARK = "#encounter=";
// Firefox opens no address of over 2^20 characters, and chat programs cut far shorter ones.
const [LONGEST_LINK, LONGEST_FOR_CHAT] = [1_000_000, 2_000];

/** @param {object} more */
const exported = (more) =>
  call("export", { scenarios: [state.scenario], name: String(state.scenario.title ?? ""), ...more });

/** @param {HTMLElement} where */
async function showLink(where) {
  const { data } = await exported({ link: true });
  const fragment = MARK + data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = new URL(fragment, new URL("..", import.meta.url)).href;
  if (link.length > LONGEST_LINK)
    throw new Failure("This is too much for a link. Send it as a file instead.");
  const box = h("input", { type: "text", readonly: true, value: link, "aria-label": "Link" });
  const copy = async () => {
    box.select();
    // There is no clipboard for a page that came without https.
    const copying = navigator.clipboard?.writeText(link) ?? Promise.reject();
    said.textContent = await copying.then(
      () => "Copied.",
      () => "It is selected: copy it with your device's own Copy.",
    );
  };
  const warning = `It has ${link.length.toLocaleString()} characters. If a chat program cuts it short, send the file.`;
  const said = h("small", { role: "status" }, link.length > LONGEST_FOR_CHAT && warning);
  fill(where, h("div", { class: "row" }, box, button("Copy", copy, { class: "primary" })), said);
}

export function shareDialog() {
  const [place, problems] = [h("div", { class: "link" }), problemBox()];
  const save = () => reporting(exported({}).then(downloadFile), problems);
  dialog(
    "Share this encounter",
    h("p", {}, "The link holds the play so far and the homebrew that it uses. Whoever opens it gets a copy."),
    hasDrafts(state) && h("p", { class: "notice" }, "The text under Tune that is not in play is left out."),
    place,
    problems,
    h("div", { class: "buttons" }, button("Download as a file", save), closer("Close")),
  );
  reporting(
    inTurn(() => showLink(place)),
    problems,
  );
}

/**
 * Adds a scenario file or a zip to the visitor's own, and shows it. Gives whether there was one thing to show.
 * @param {{name: string, data: string, link?: boolean}} file
 */
export async function bringIn(file) {
  const { place, scenario, pack } = /** @type {any} */ (await inTurn(() => call("import", file)));
  update({ workspace: await call("workspace") });
  toast(`Kept as ${place}, under My files.`);
  if (scenario) await open(scenario);
  if (pack) choosePack(pack);
  if (scenario || pack) update({ isHomebrewing: Boolean(pack) });
  if (pack) reporting(showWhatIsNew(pack));
  return Boolean(scenario || pack);
}

/** @param {string} text */
async function openLink(text) {
  if (text.length > LONGEST_LINK) throw new Failure("It is longer than any link that Petard makes.");
  // Mail and chat programs break long lines, and take in the full stop after a link.
  const letters = text
    .replace(/%[0-9a-f]{2}|[^\w-]/gi, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const data = letters.padEnd(Math.ceil(letters.length / 4) * 4, "=");
  // A zip's last record is 22 bytes long, and starts so.
  if (letters.length % 4 === 1 || !atob(data).slice(-22).startsWith("PK\x05\x06"))
    throw new Failure(
      "It has been cut short or changed on its way. Ask for the whole link, or for the file.",
    );
  await bringIn({ name: "link.zip", data, link: true });
}

/** The address then loses its fragment, so that a reload goes on with the play. */
export async function followLink() {
  if (!location.hash.startsWith(MARK)) return;
  const problems = problemBox();
  try {
    await openLink(location.hash.slice(MARK.length));
  } catch (failure) {
    dialog("This link cannot be opened", problems, h("div", { class: "buttons" }, closer("Close")));
    await reporting(Promise.reject(failure), problems);
  } finally {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

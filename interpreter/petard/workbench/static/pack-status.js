// The pack as its files now are: what they are, and what `petard check` says of them, alone and `--together`.

import { Answer } from "./answers.js";
import { button, checkbox, h } from "./dom.js";
import { currentPack, editAsText, keepPackDraft, packDraft } from "./pack-files.js";
import { diagnostic, failureView } from "./problems.js";
import { state, update, watch } from "./state.js";

/** @typedef {{pack: string, writable: boolean, files: {file: string, name: string}[], diagnostics: any[]}} Status */
/** @typedef {{others: {id: string, name: string, included: boolean}[], diagnostics: any[]}} Together */

const MOST_SHOWN = 20;

/** @type {Answer<{pack: string}, Status>} */
const status = new Answer({
  route: "pack",
  request: () => (state.isHomebrewing && currentPack() ? { pack: currentPack() } : null),
  gather: async (request, { send }) => ({ ...request, ...(await send(request)) }),
  onChange: () => {
    const { value } = status.read();
    if (value) latest = value;
    update({ packStatus: true });
  },
});

/** @type {Status | null} */
let latest = null;

/** The last that is known of this pack, which stays on show while the next is worked out. */
export const packStatus = () => (latest?.pack === currentPack() ? latest : null);

export const packReading = () => status.read();

/** A mistake, with a way to it if it is in a file. @param {any} one */
export const mistake = (one) => [
  diagnostic(one),
  /\.\w+$/.test(one.file) &&
    button("Open at this line", () => editAsText(one.file, one.line), { class: "quiet" }),
];

/** The ids of the packs that this one is not checked with. @returns {string[]} */
const leftOut = () => packDraft("left out") ?? [];

const hasNeighbours = () =>
  state.workspace?.packs.some((/** @type {any} */ one) => !one.installed && one.id !== currentPack());

// It waits for the pack's own check: while that has errors, they are all that there is to say.
function isSound() {
  const { status: standing, value } = status.read();
  return standing === "ready" && !value?.diagnostics.some((one) => one.severity === "error");
}

/** @type {Answer<{pack: string, without: string[]}, Together>} */
const together = new Answer({
  route: "together",
  request: () => (isSound() && hasNeighbours() ? { pack: currentPack(), without: leftOut() } : null),
  pauseMs: 300,
  onChange: () => update({ packStatus: true }),
});

/** @param {any[]} diagnostics */
function listed(diagnostics) {
  const more = diagnostics.length - MOST_SHOWN;
  return [diagnostics.slice(0, MOST_SHOWN).map(mistake), more > 0 && h("p", {}, `And ${more} more.`)];
}

/** @param {Together["others"][number]} other */
const otherPack = ({ id, name, included }) =>
  checkbox(
    name,
    included,
    (/** @type {boolean} */ on) => {
      keepPackDraft("left out", [...leftOut().filter((one) => one !== id), ...(on ? [] : [id])]);
      together.follow();
    },
    { "data-key": `together:${id}` },
  );

function togetherView() {
  const { status: standing, value, failure } = together.read();
  if (failure) return failureView(failure);
  if (standing !== "ready" || !(value?.others.length || value?.diagnostics.length)) return null;
  return h(
    "section",
    { id: "together", "aria-label": "With other packs" },
    h("h3", {}, "With other packs"),
    h("div", { class: "buttons" }, value.others.map(otherPack)),
    value.diagnostics.length ? listed(value.diagnostics) : h("p", { class: "passed" }, "✓ Nothing clashes."),
  );
}

export function checkView() {
  const { status: standing, value } = status.read();
  if (standing !== "ready" || !value) return h("p", { class: "faint", role: "status" }, "Checking…");
  const passed = h("p", { class: "passed", role: "status" }, "✓ No mistakes.");
  return [value.diagnostics.length ? listed(value.diagnostics) : passed, togetherView()];
}

watch(["isHomebrewing", "pack", "revision"], () => status.follow());
watch(["packStatus", "workspace"], () => together.follow());

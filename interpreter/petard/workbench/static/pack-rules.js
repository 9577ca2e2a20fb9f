// The Rules section: the pack's traits, and building one from menus beside its rule text and its plain words.

import { Answer } from "./answers.js";
import { call, Failure } from "./api.js";
import { button, fill, h, toast } from "./dom.js";
import { currentPack, editAsText, keepPackDraft, packDraft, study, writeFiles } from "./pack-files.js";
import { diagnostic, failureView, problemBox, prose, reporting } from "./problems.js";
import { ruleControls } from "./rule-form.js";
import { inCategory } from "./rule-menus.js";
import { state, watch } from "./state.js";

/**
 * @typedef {import("./rule-menus.js").Menus} Menus
 * @typedef {import("./rule-menus.js").Choice} Choice
 * @typedef {{category: string, name: string, description: string, file: string, line: number, text: string}} Written
 * @typedef {Written & {choice: Choice | null, beyond: string | null}} Trait
 * @typedef {{pack: string, menus: Menus, traits: Trait[]}} Offer
 * @typedef {{choice: Choice, replaces: string | null}} Draft `replaces` is the text of the trait that was opened.
 * @typedef {{text: string, words: string[], diagnostics: any[], files: any[]}} Built
 */

const TYPING_PAUSE_MS = 200;

const [section, preview, problems] = [
  h("div", { id: "rules" }),
  h("div", { class: "preview" }),
  problemBox(),
];
const isShown = () => Boolean(state.isHomebrewing && state.section === "rules" && currentPack());

/** @returns {Draft | null} */
const draft = () => packDraft("rule") ?? null;

/** Until it has a name, it is shown under a stand-in. @param {Draft} given */
const withAName = ({ choice, replaces }) => ({
  choice: { ...choice, name: choice.name.trim() || `New ${choice.category}` },
  replaces,
});

/** The last that is known, which stays on show while the next is fetched. @type {Offer | null} */
let offer = null;

/** @type {Answer<{pack: string}, Offer>} */
const offered = new Answer({
  route: "menus",
  request: () => (isShown() ? { pack: currentPack() } : null),
  gather: async (request, { send }) => ({ ...request, ...(await send(request)) }),
  onChange: () => {
    const { value, status } = offered.read();
    if (value) offer = value;
    if (status !== "working") draw();
  },
});

/** @type {Answer<Draft & {pack: string}, Built>} */
const built = new Answer({
  route: "build",
  request: () => {
    const now = draft();
    return isShown() && now ? { pack: currentPack(), ...withAName(now) } : null;
  },
  pauseMs: TYPING_PAUSE_MS,
  onChange: drawPreview,
});

/** @param {Draft | null} next */
function keep(next) {
  keepPackDraft("rule", next);
  problems.replaceChildren();
  follow();
}

function follow() {
  const now = draft();
  if (isShown() && now) study({ trait: withAName(now).choice.name, ...withAName(now) });
  else if (state.studied?.choice) study(null);
  offered.follow();
  built.follow();
}

/** @param {Draft | null} next */
function open(next) {
  keep(next);
  draw();
}

function drawPreview() {
  const { status, value, failure } = built.read();
  preview.setAttribute("aria-busy", String(status === "working"));
  if (status === "working") return;
  if (!value) return fill(preview, failure && failureView(failure));
  const words = value.words.map((sentence) => h("p", {}, sentence));
  return fill(
    preview,
    h(
      "div",
      { class: "twins" },
      h("div", {}, h("h3", {}, "Rule text"), h("pre", { id: "rule-text" }, value.text)),
      words.length > 0 && h("div", {}, h("h3", {}, "In plain words"), h("div", { id: "rule-words" }, words)),
    ),
    value.diagnostics.map(diagnostic),
  );
}

/**
 * It is built again, since what is on show may be from before the last key.
 * @param {Draft} saving
 * @returns {Promise<{file: string, line: number}>} Where it was written.
 */
async function save(saving) {
  const { choice } = saving;
  const { files, diagnostics, line } = await call("build", { pack: currentPack(), ...saving });
  if (!files.length) throw new Failure("It was not saved, since it has a mistake.", diagnostics);
  await writeFiles(files, `the ${choice.category} ${choice.name}`);
  open(null);
  study({ trait: choice.name, category: choice.category });
  toast(`Saved in ${files[0].file.split("/").at(-1)}`);
  return { file: files[0].file, line };
}

/** @param {Offer} known @param {Draft} now */
function builder({ menus, traits }, now) {
  const typed = () => keep(now);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    reporting(save(now), problems);
  };
  const saveAndEdit = async () => {
    const { file, line } = await save(now);
    editAsText(file, line);
  };
  const savedName = traits.find((one) => one.text === now.replaces)?.name;
  const isOrphan = now.replaces && !traits.some((one) => one.text === now.replaces);
  const form = h(
    "form",
    { onsubmit, "aria-label": "Rule builder" },
    ruleControls({ menus, choice: now.choice, savedName, typed, picked: () => open(now) }),
    preview,
    problems,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, "Save"),
      button("Save and edit as text", () => form.reportValidity() && reporting(saveAndEdit(), problems)),
      isOrphan && button("Keep it as a new one", () => open({ ...now, replaces: null })),
      button("Discard", () => open(null), { class: "quiet" }),
    ),
  );
  return form;
}

/** @param {Trait} trait */
function traitRow({ category, name, description, file, line, text, choice, beyond }) {
  const tool = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    button(label, act, { class: "quiet", "aria-label": `${label}: ${name}` });
  const studyIt = () => study({ trait: name, category });
  const asText = () => {
    studyIt();
    editAsText(file, line);
  };
  return h(
    "li",
    {},
    h(
      "div",
      { class: "wrap" },
      h("span", { class: "grow" }, h("strong", {}, name), h("span", { class: "tag" }, category)),
      tool("Odds", studyIt),
      choice && tool("Edit", () => open({ choice: structuredClone(choice), replaces: text })),
      tool("Edit as text", asText),
    ),
    h("p", {}, description),
    beyond && h("small", {}, prose(`The menus cannot express it, since it has ${beyond}.`)),
  );
}

/** @param {Offer} known */
function listing({ menus, traits }) {
  const blank = { category: "", name: "", description: "", gained_when: [], modifiers: [] };
  const starter = (/** @type {import("./rule-menus.js").Category} */ category) =>
    button(
      `New ${category.label}`,
      () => open({ choice: inCategory(menus, blank, category), replaces: null }),
      {
        title: category.doc,
      },
    );
  return [
    h("h3", {}, "Build a rule from menus"),
    menus.categories.length
      ? h("div", { class: "buttons" }, menus.categories.map(starter))
      : h("p", { class: "faint" }, "This game has no values to change yet. Write its pipelines under Files."),
    traits.length > 0 && [h("h3", {}, "The pack's own"), h("ul", { class: "traits" }, traits.map(traitRow))],
  ];
}

function draw() {
  const [{ failure }, now] = [offered.read(), draft()];
  if (failure) return fill(section, failureView(failure));
  if (!offer || offer.pack !== currentPack())
    return fill(section, h("p", { class: "faint" }, "Reading the rules…"));
  return fill(section, now ? builder(offer, now) : listing(offer));
}

export function rulesSection() {
  draw();
  return section;
}

watch(["isHomebrewing", "pack", "section", "revision"], follow);

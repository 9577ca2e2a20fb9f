// The Files section: any file of the pack, as text.
//
// What is typed is a draft, kept in the browser with the version of the file that it began from, until it is written.
// That happens by itself at a pause, once the pack has no errors, so that the check and the odds follow.

import { Answer } from "./answers.js";
import { Failure } from "./api.js";
import { button, checkbox, dialog, fill, h, labelled, select } from "./dom.js";
import { Editor } from "./editor.js";
import { keepableName, renaming } from "./language.js";
import { coverageNote, uncoveredIn } from "./pack-coverage.js";
import { currentPack, editAsText, keepPackDraft, packDraft, study, writeFiles } from "./pack-files.js";
import { packStatus } from "./pack-status.js";
import { failureView, problemBox, reporting } from "./problems.js";
import { state, update, watch } from "./state.js";
import { keptValue, keptValueNames } from "./storage.js";

/**
 * @typedef {{file: string, text: string, version: string, writable: boolean}} OnDisk
 * @typedef {{text: string, version: string}} Draft
 */

const SAVING_PAUSE_MS = 700;
const [bar, notes, problems] = [h("div", { class: "row files" }), h("div"), problemBox()];
const isShown = () => state.isHomebrewing && state.section === "files" && currentPack();
const baseName = (/** @type {string} */ file) => file.split("/").at(-1);

/** The file in the editor, as it last was on disk. @type {OnDisk | null} */
let onDisk = null;
/** @type {number | undefined} */
let saving;
/** Each save starts from the version that the last one gave. @type {Promise<unknown>} */
let saved = Promise.resolve();

/** By file. @returns {Record<string, Draft>} */
const drafts = () => packDraft("texts") ?? {};

/** Those of every pack, by file. @returns {Record<string, string>} */
export const allUnsavedTexts = () =>
  Object.fromEntries(
    keptValueNames()
      .filter((name) => name.endsWith(":texts"))
      .flatMap((name) => Object.entries(keptValue(name) ?? {}))
      .map(([file, draft]) => [file, /** @type {Draft} */ (draft).text]),
  );

export const unsavedFiles = () => Object.keys(drafts()).map(baseName);

/** @param {string} file @param {Draft | null} draft */
function keepDraft(file, draft) {
  const { [file]: earlier, ...others } = drafts();
  keepPackDraft("texts", draft ? { ...others, [file]: draft } : others);
  if (Boolean(earlier) !== Boolean(draft)) update({ unsavedFiles: true });
}

const editor = new Editor({
  onInput: (text) => {
    clearTimeout(saving);
    if (!onDisk) return;
    const { version } = drafts()[onDisk.file] ?? onDisk;
    keepDraft(onDisk.file, text === onDisk.text ? null : { text, version });
    drawAround();
  },
  onAnalysis: ({ hasErrors }) => {
    clearTimeout(saving);
    const draft = onDisk && drafts()[onDisk.file];
    if (!hasErrors && draft?.version === onDisk?.version) saving = setTimeout(saveText, SAVING_PAUSE_MS);
  },
  onDefinition: (sort, name) => (sort === "trait" ? study({ trait: name }) : study({ entry: name })),
  onRename: renameDialog,
  goTo: editAsText,
});

/** @param {number} caret */
function renameDialog(caret) {
  const offer = h("div");
  let keepsOld = false;
  const makeOffer = (/** @type {string | null} */ old) =>
    old &&
    offer.append(
      checkbox(
        `Keep the name ${old} working, for other packs and saved scenarios`,
        false,
        (/** @type {boolean} */ on) => (keepsOld = on),
      ),
    );
  // Whatever goes wrong here, the rename itself will say.
  if (onDisk)
    keepableName(onDisk.file, drafts()[onDisk.file]?.text ?? onDisk.text, caret).then(makeOffer, () => {});
  const rename = async (/** @type {string} */ name) => {
    await saveText();
    if (!onDisk || drafts()[onDisk.file]) throw new Failure("Save this file first.");
    await writeFiles(await renaming(onDisk.file, onDisk.text, caret, name, keepsOld), `renaming to ${name}`);
  };
  nameDialog(
    "Rename",
    "New name",
    "It changes in all of the pack's rules, entries and examples.",
    rename,
    offer,
  );
}

/** @param {string} title @param {string} label @param {string} help @param {(name: string) => Promise<unknown>} act @param {HTMLElement} [more] */
function nameDialog(title, label, help, act, more) {
  const [name, trouble] = [h("input", { type: "text", required: true, "aria-label": label }), problemBox()];
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await reporting(act(name.value.trim()), trouble)) element.close();
  };
  const buttons = [h("button", { class: "primary" }, title), button("Cancel", () => element.close())];
  const element = dialog(
    title,
    h(
      "form",
      { onsubmit },
      labelled("name", name, help),
      more,
      trouble,
      h("div", { class: "buttons" }, buttons),
    ),
  );
}

function wantedFile() {
  const files = packStatus()?.files ?? [];
  return state.openFile ?? (files.find((one) => one.name.endsWith(".rules")) ?? files[0])?.file;
}

/** @type {Answer<{file: string}, OnDisk>} */
const reading = new Answer({
  route: "read",
  request: () => (isShown() && wantedFile() ? { file: wantedFile() } : null),
  onChange: takeUp,
});

function takeUp() {
  const { value, failure } = reading.read();
  clearTimeout(saving);
  if (value || failure) onDisk = value ?? null;
  if (value) {
    if (drafts()[value.file]?.text === value.text) keepDraft(value.file, null);
    editor.show(value.file, drafts()[value.file]?.text ?? value.text, value.writable);
    if (state.openLine) editor.goToLine(state.openLine);
    update({ openLine: null });
  }
  editor.element.hidden = !onDisk;
  drawAround();
}

export function saveText() {
  const file = onDisk?.file;
  clearTimeout(saving);
  saved = saved.then(async () => {
    const draft = file && drafts()[file];
    if (draft) await reporting(write(file, draft), problems);
    drawAround();
  });
  return saved;
}

/** @param {string} file @param {Draft} draft */
async function write(file, draft) {
  const [{ version }] = await writeFiles([{ file, ...draft }], `the change to ${baseName(file)}`);
  if (!version) return;
  if (onDisk?.file === file) onDisk = { ...onDisk, text: draft.text, version };
  // More may have been typed meanwhile.
  const now = drafts()[file];
  keepDraft(file, now && now.text !== draft.text ? { ...now, version } : null);
}

function discard() {
  if (onDisk) keepDraft(onDisk.file, null);
  fill(problems);
  takeUp();
}

/** @param {OnDisk} theirs @param {Draft} mine */
function conflict(theirs, mine) {
  const replace = () =>
    reporting(write(theirs.file, { ...mine, version: theirs.version }), problems).then(drawAround);
  return [
    h(
      "p",
      { class: "notice" },
      "This file was changed elsewhere after you began typing. Your text is below, and is not saved.",
    ),
    h(
      "details",
      { class: "more" },
      h("summary", {}, "The file as it is now"),
      h("pre", { class: "source" }, theirs.text),
    ),
    h(
      "div",
      { class: "buttons" },
      button("Replace it with my text", replace),
      button("Discard my text", discard),
    ),
  ];
}

function newFileDialog() {
  const create = async (/** @type {string} */ name) => {
    if (/(^|[\\/])\.\./.test(name)) throw new Failure("Give a name inside this pack.");
    const [{ file }] = await writeFiles(
      [{ file: `${currentPack()}/${name}`, version: null, text: "" }],
      `the new file ${name}`,
    );
    editAsText(file);
  };
  const help = "End it in .rules for rules, and .yaml or .csv for entries. Scenarios go in examples/.";
  nameDialog("Make a file", "Name of the file", help, create);
}

/** @param {OnDisk} file */
async function remove({ file, version }) {
  await writeFiles([{ file, version, text: null }], `deleting ${baseName(file)}`);
  update({ openFile: null });
}

function drawAround() {
  const { failure } = reading.read();
  const [file, own] = [onDisk?.file ?? wantedFile(), packStatus()?.files ?? []];
  const draft = file && drafts()[file];
  const others = [...new Set([file, ...Object.keys(drafts())])].filter(
    (one) => one && !own.some((it) => it.file === one),
  );
  const options = [
    ...own,
    ...others.map((one) => ({ file: one, name: one.split("/").slice(-2).join("/") })),
  ].map((one) => ({
    value: one.file,
    label: one.name + (drafts()[one.file] ? " (not saved)" : ""),
  }));
  const shown = onDisk;
  editor.shade(shown?.text ?? "", shown ? uncoveredIn(shown.file, shown.text) : []);
  fill(
    bar,
    select(options, file, editAsText, { "aria-label": "File", "data-key": "file" }),
    button("Save", saveText, {
      class: "primary",
      disabled: !shown?.writable,
      title: "Ctrl+S",
      "data-key": "save text",
    }),
    button("New file", newFileDialog, { disabled: !packStatus()?.writable }),
    button("Delete", () => shown && reporting(remove(shown), problems), {
      disabled: !shown?.writable || /^pack\./i.test(baseName(shown.file) ?? ""),
    }),
  );
  fill(
    notes,
    failure && [failureView(failure), draft && h("pre", { class: "source" }, draft.text)],
    shown &&
      !shown.writable &&
      h("p", { class: "notice" }, "This file is read-only. Change what it says from your own pack."),
    shown && draft && draft.version !== shown.version && conflict(shown, draft),
    shown && coverageNote(shown.file),
  );
}

export function filesSection() {
  drawAround();
  return [bar, notes, problems, editor.element];
}

watch(["isHomebrewing", "pack", "section", "revision", "openFile", "packStatus"], () => {
  reading.follow();
  if (state.openLine && reading.read().status === "ready") takeUp();
  drawAround();
});
watch(["coverage"], drawAround);

// Importing a table, by a button, a drop or a paste: `petard import`, with what it would do shown first.

import { Answer } from "./answers.js";
import { call } from "./api.js";
import { button, checkbox, dialog, fill, h, labelled, select, toast } from "./dom.js";
import { base64Of } from "./downloads.js";
import { choose, packEntries } from "./entries-store.js";
import { closer } from "./files.js";
import { currentPack, writeFiles } from "./pack-files.js";
import { diagnostic, failureView, problemBox, reporting } from "./problems.js";
import { watch } from "./state.js";
import { clipped, spaced, titled } from "./words.js";

/**
 * @typedef {{text: string} | {name: string, data: string}} Table
 * @typedef {{pack: string, kind: string, columns: Record<string, string>, sheets: string[], force: boolean}} Choices
 * @typedef {{added: string[], changed: string[], unchanged: string[], left_out: {text: string}[], labels: {text: string}[]}} Rows
 * @typedef {{columns: {heading: string, to: string}[], targets: string[], sheets: {title: string, taken: boolean}[]}} Layout
 * @typedef {Rows & Layout & {values: Record<string, Record<string, string>>, unfilled: string[], diagnostics: any[], files: any[]}} Plan
 */

const LARGEST = 20_000_000;
const MOST_NAMED = 12;
const MOST_PROBLEMS = 50;

const [preview, problems] = [h("div", { class: "import-preview" }), problemBox()];
const go = button("Import", () => reporting(carryOut(), problems), { class: "primary" });
/** @type {Choices | null} */
let choices = null;
/** @type {Table | null} */
let table = null;
/** @type {HTMLDialogElement | null} */
let open = null;

/** @type {Answer<Choices & Table, Plan>} */
const plan = new Answer({
  route: "import_table",
  request: () => choices && table && { ...choices, ...table },
  pauseMs: 200,
  onChange: draw,
});

/** @param {Partial<Choices>} changes */
function change(changes) {
  choices = choices && { ...choices, ...changes };
  problems.replaceChildren();
  plan.follow();
  draw();
}

/** What was said of another table's columns and sheets does not hold for this one. @param {Table | null} next */
function take(next) {
  table = next;
  change({ columns: {}, sheets: [] });
}

/** @param {File} file */
async function takeFile(file) {
  const data = await base64Of(file, LARGEST, "Copy the table alone into a new file.");
  take({ name: file.name, data });
}

/** @param {Plan} found */
function sheetsView({ sheets }) {
  const taken = sheets.filter((one) => one.taken).map((one) => one.title);
  const box = (/** @type {{title: string, taken: boolean}} */ { title, taken: isTaken }) =>
    checkbox(
      title,
      isTaken,
      (/** @type {boolean} */ on) =>
        change({ sheets: on ? [...taken, title] : taken.filter((one) => one !== title), columns: {} }),
      { "data-key": `sheet ${title}` },
    );
  return sheets.length > 1 && [h("h3", {}, "Sheets"), h("div", { class: "buttons" }, sheets.map(box))];
}

/** @param {Plan} found */
function columnsView({ columns, targets }) {
  const menu = (/** @type {{heading: string, to: string}} */ { heading, to }) => {
    const options = [...new Set([...targets, to, ""])].map((value) => ({
      value,
      label: value ? spaced(value) : "leave it out",
    }));
    const set = (/** @type {string} */ target) => change({ columns: { ...choices?.columns, [heading]: target } });
    const attributes = { "aria-label": `Column ${heading}`, "data-key": `column ${heading}` };
    return h("label", {}, h("span", {}, heading), select(options, to, set, attributes));
  };
  return columns.length > 0 && [h("h3", {}, "Columns"), h("div", { class: "import-columns" }, columns.map(menu))];
}

/** @param {string} title @param {string[]} names */
function listed(title, names) {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  const text = `${names.slice(0, MOST_NAMED).join(", ")}${more}.`;
  return names.length > 0 && h("p", {}, h("strong", {}, `${title}: `), text);
}

/** @param {Plan} found */
const rowsView = ({ added, changed, unchanged, left_out: leftOut, labels, unfilled, values, diagnostics }) => [
  h(
    "div",
    { role: "status" },
    listed("To add", added),
    listed("To change", changed),
    listed("Already in the pack", unchanged),
    listed("No column gives", unfilled.map(spaced)),
    listed("Skipped as titles or labels", textsOf(labels)),
    listed("Left out, for the errors below", textsOf(leftOut)),
  ),
  valuesView(values),
  diagnostics.slice(0, MOST_PROBLEMS).map(diagnostic),
  diagnostics.length > MOST_PROBLEMS && h("p", { class: "faint" }, `… and ${diagnostics.length - MOST_PROBLEMS} more.`),
];

/** The first rows, as they will be written. @param {Plan["values"]} values */
function valuesView(values) {
  const rows = Object.entries(values).slice(0, MOST_NAMED);
  const keys = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells)))];
  const line = (/** @type {string} */ tag, /** @type {string[]} */ texts) =>
    h("tr", {}, texts.map((text) => h(tag, {}, text)));
  const body = rows.map(([name, cells]) => line("td", [name, ...keys.map((key) => clipped(cells[key] ?? "", 40))]));
  const heads = line("th", ["name", ...keys.map(spaced)]);
  return rows.length > 0 && h("div", { class: "import-values" }, h("table", {}, heads, body));
}

/** @param {{text: string}[]} cells */
const textsOf = (cells) => cells.map((one) => one.text);

function draw() {
  const { status, value, failure } = plan.read();
  const isReady = Boolean(table && status === "ready" && value);
  const count = isReady && value ? value.added.length + value.changed.length : 0;
  go.disabled = !count;
  go.textContent = count ? `Import ${count} ${count === 1 ? "entry" : "entries"}` : "Import";
  preview.setAttribute("aria-busy", String(Boolean(table) && !isReady && !failure));
  if (!table) fill(preview);
  else if (failure) fill(preview, failureView(failure));
  else if (isReady && value) fill(preview, sheetsView(value), columnsView(value), rowsView(value));
  else if (!preview.hasChildNodes()) fill(preview, h("p", { class: "faint" }, "Reading…"));
}

/** It is planned afresh in its turn, since an earlier edit may not have been written yet. */
async function carryOut() {
  const request = choices && table && { ...choices, ...table };
  if (!request) return;
  let report = "";
  await writeFiles(async () => {
    /** @type {Plan} */
    const { files, added, changed, left_out: leftOut } = await call("import_table", request);
    report = `Imported ${added.length + changed.length}${leftOut.length ? `, and left out ${leftOut.length}` : ""}.`;
    return files;
  }, "the import");
  open?.close();
  choose(request.kind);
  toast(report);
}

/** @param {string} kind @param {string} [pasted] */
export function openImport(kind, pasted = "") {
  const mine = { pack: currentPack(), kind, columns: {}, sheets: [], force: false };
  const typed = h("textarea", {
    rows: 4,
    spellcheck: "false",
    "aria-label": "Pasted table",
    placeholder: "Paste a table here, with its headings: from a wiki, a spreadsheet or a chat.",
    oninput: () => take(typed.value.trim() ? { text: typed.value } : null),
  });
  const picker = h("input", {
    type: "file",
    "aria-label": "File of a table",
    onchange: () => picker.files[0] && reporting(takeFile(picker.files[0]), problems),
  });
  const kinds = (packEntries()?.kinds ?? []).map((one) => ({ value: one.kind, label: titled(one.kind) }));
  const setKind = (/** @type {string} */ next) => change({ kind: next, columns: {} });
  const element = dialog(
    "Import a table",
    typed,
    labelled("or a file", picker, "Markdown, xlsx, CSV or JSON. You can drop one here too."),
    labelled("each row is", select(kinds, kind, setKind, { "aria-label": "Kind of each row" })),
    checkbox("Change existing entries to match the table", false, (/** @type {boolean} */ force) =>
      change({ force }),
    ),
    preview,
    problems,
    h("div", { class: "buttons import-buttons" }, go, closer("Cancel")),
  );
  element.addEventListener("close", () => {
    if (open !== element) return;
    [open, choices, table] = [null, null, null];
    plan.forget();
  });
  [open, choices, typed.value] = [element, mine, pasted];
  take(pasted ? { text: pasted } : null);
}

/**
 * Takes a file that is dropped on the page, and a table that is pasted outside any box.
 * @param {() => string | undefined} kindOnShow It gives nothing unless entries are on show, and can be written.
 */
export function offerImports(kindOnShow) {
  const isOffered = () => Boolean(open?.open) || (kindOnShow() && !document.querySelector("dialog[open]"));
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && isOffered();
  document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = hasFile(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!open?.open) openImport(kindOnShow() ?? "");
    reporting(takeFile(file), problems);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    const isInBox = event.target instanceof Element && event.target.matches("input, textarea");
    if (isInBox || open?.open || !isOffered() || !/\n|^\[/.test(text)) return;
    event.preventDefault();
    openImport(kindOnShow() ?? "", text);
  });
}

watch(["revision"], () => open?.open && plan.follow());

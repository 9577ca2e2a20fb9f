// The rules that no example reached: a list under the verdicts, and marks for the editor.

import { button, h } from "./dom.js";
import { editAsText } from "./pack-files.js";
import { update } from "./state.js";

/**
 * Lines and columns count from 1, and columns count code points.
 * @typedef {{file: string, text: string, line: number, column: number, end_line: number, end_column: number}} Rule
 * @typedef {{covered: number, uncovered: Rule[]}} Coverage
 */

const MOST_LISTED = 100;

/** Only ever that of the files as they are. @type {Coverage | null} */
let coverage = null;

/** @param {Coverage | null} found */
export function holdCoverage(found) {
  coverage = found;
  update({ coverage: true });
}

const rulesIn = (/** @type {string} */ file) => coverage?.uncovered.filter((one) => one.file === file) ?? [];
const counted = (/** @type {number} */ count) => `${count} ${count === 1 ? "rule" : "rules"}`;

/** @param {Rule} rule */
function ruleRow({ file, line, text }) {
  const place = `${file.split("/").at(-1)}, line ${line}`;
  return h(
    "li",
    {},
    button(place, () => editAsText(file, line), { class: "number" }),
    " ",
    h("code", {}, text),
  );
}

export function coverageView() {
  if (!coverage) return null;
  const { covered, uncovered } = coverage;
  const [total, unlisted] = [covered + uncovered.length, uncovered.length - MOST_LISTED];
  if (!total) return null;
  return h(
    "div",
    { id: "uncovered" },
    h("h3", {}, "What they reach"),
    h(
      "p",
      { class: uncovered.length ? "notice" : "passed" },
      `The examples reached ${covered} of ${counted(total)}.`,
      uncovered.length > 0 && " A mistake in the rest would go unnoticed:",
    ),
    h("ul", {}, uncovered.slice(0, MOST_LISTED).map(ruleRow)),
    unlisted > 0 && h("p", { class: "faint" }, `And ${unlisted} more, which are shaded under Files.`),
  );
}

/** What the shading in the editor means. @param {string} file */
export function coverageNote(file) {
  const { length } = rulesIn(file);
  const shaded = h("span", { class: "mark-uncovered" }, "Shaded");
  return length > 0 && h("p", { class: "faint" }, shaded, `: ${counted(length)} that no example reached.`);
}

/**
 * Where those of a file are in its text, counted as a textarea would.
 * @param {string} file
 * @param {string} text
 * @returns {import("./overlay.js").Stretch[]}
 */
export function uncoveredIn(file, text) {
  const rules = rulesIn(file);
  if (!rules.length) return [];
  const lines = text.split(/\r\n?|\n/);
  const starts = [0];
  for (const [at, line] of lines.entries()) starts.push(starts[at] + line.length + 1);
  /** @param {number} line @param {number} column */
  const offset = (line, column) =>
    (starts[line - 1] ?? 0) + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  return rules.map((one) => ({
    start: offset(one.line, one.column),
    end: offset(one.end_line, one.end_column),
    name: "mark-uncovered",
  }));
}

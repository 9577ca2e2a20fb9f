// Which cells a kind's rows have, and how a mistake in one is shown.

import { h } from "./dom.js";
import { prose } from "./problems.js";

/**
 * @typedef {import("./entries-store.js").Table} Table
 * @typedef {import("./entries-store.js").Mark} Mark
 * @typedef {{key: string, name: string, type: any, unit?: string, takes?: string, doc?: string, required?: boolean}} Column
 */

/** @param {string} key @returns {Column} */
const textColumn = (key) => ({ key, name: key, type: { form: "text" } });

/** @type {Column} */
const FORMERLY = {
  key: "formerly",
  name: "formerly",
  doc: "Its earlier names, which still work.",
  type: { form: "list", item: { form: "text" } },
};

/**
 * The kind's fields, and whatever else a row has: a part of a field, a note, or a key that is a mistake.
 * @param {Table} table
 * @param {any} game
 * @returns {Column[]}
 */
export function columnsOf(table, game) {
  const kind = game.kinds[table.kind];
  const written = new Set(table.rows.flatMap((row) => Object.keys(row.cells)));
  /** @type {Column[]} */
  const fields = kind.fields.filter(
    (/** @type {Column} */ { key }) => written.has(key) || !table.in_play.includes(key),
  );
  const parents = kind.entries.map((/** @type {{name: string}} */ entry) => entry.name);
  const parent = {
    key: "is",
    name: "is",
    doc: "Another entry, whose fields this one starts from.",
    type: { form: "choice", choices: parents },
  };
  const usual = [textColumn("name"), parent, ...fields, textColumn("description")];
  const others = [...written].filter((key) => !usual.some((column) => column.key === key));
  return [...usual, ...others.map((key) => (key === FORMERLY.key ? FORMERLY : textColumn(key)))];
}

/** @param {Mark[]} marks */
export const worstOf = (marks) => (marks.find((one) => one.severity === "error") ?? marks[0])?.severity;

/** A cell is its own place, so no line of a file is shown. @param {Mark} mark @param {string} [place] */
export const markView = ({ severity, message, hint }, place) =>
  h(
    "div",
    { class: `diagnostic ${severity}` },
    h("p", {}, place && h("strong", {}, `${place}: `), prose(message)),
    hint && h("p", { class: "hint" }, prose(hint)),
  );

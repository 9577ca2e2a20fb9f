// The editor's questions to the language service. The service counts code points, and a textarea UTF-16 units.

import { work } from "./api.js";

/**
 * @typedef {{start: number, end: number}} Range
 * @typedef {Range & {text: string}} Edit
 * @typedef {Range & {sort: string, defines: boolean}} Token
 * @typedef {Range & {line: number, severity: string, message: string, hint: string, fixes: {title: string, edits: Edit[]}[]}} Finding
 * @typedef {{tokens: Token[], findings: Finding[], hasErrors: boolean}} Analysis `hasErrors` is of the whole pack.
 * @typedef {{heading: string, paragraphs: string[], code: string}} Hover
 */

/**
 * A function that gives a range of this text in UTF-16 units.
 * @param {string} text
 * @returns {<Found extends Range>(found: Found) => Found}
 */
function inUnits(text) {
  const wide = [...text].flatMap((letter, at) => (letter.length > 1 ? [at] : []));
  const moved = (/** @type {number} */ offset) => offset + wide.findLastIndex((at) => at < offset) + 1;
  return (found) => ({ ...found, start: moved(found.start), end: moved(found.end) });
}

/** @param {string} file @param {string} text @param {number} [caret] */
const request = (file, text, caret) => ({
  file,
  texts: { [file]: text.toWellFormed() },
  offset: caret && [...text.slice(0, caret)].length,
});

/** @param {string} file @param {string} text @param {AbortSignal} signal @returns {Promise<Analysis>} */
export async function analysis(file, text, signal) {
  const { tokens } = await work("tokens", request(file, text), signal);
  /** @type {{diagnostics: any[]}} */
  const { diagnostics } = await work("diagnostics", request(file, text), signal);
  const here = inUnits(text);
  const isHere = (/** @type {{file: string}} */ place) => place.file === file;
  const fixesOf = (/** @type {{title: string, edits: (Edit & {file: string})[]}[]} */ fixes) =>
    fixes
      .filter(({ edits }) => edits.every(isHere))
      .map(({ title, edits }) => ({ title, edits: edits.map(here) }));
  return {
    tokens: tokens.map(here),
    findings: diagnostics
      .filter((one) => isHere(one.place))
      .map((one) => ({ ...one, ...here(one.place), fixes: fixesOf(one.fixes) })),
    hasErrors: diagnostics.some((one) => one.severity === "error"),
  };
}

/**
 * @param {string} file @param {string} text @param {number} caret @param {AbortSignal} signal
 * @returns {Promise<Range & {items: import("./completion.js").Item[]}>}
 */
export async function completions(file, text, caret, signal) {
  const { start, end, completions: items } = await work("completions", request(file, text, caret), signal);
  return inUnits(text)({ start, end, items });
}

/** @param {string} file @param {string} text @param {number} caret @param {AbortSignal} signal @returns {Promise<Hover | null>} */
export const hover = async (file, text, caret, signal) =>
  (await work("hover", request(file, text, caret), signal)).hover;

/**
 * @param {string} file @param {string} text @param {number} caret @param {AbortSignal} signal
 * @returns {Promise<{file: string, line: number} | undefined>}
 */
export const definition = async (file, text, caret, signal) =>
  (await work("definitions", request(file, text, caret), signal)).places[0];

/**
 * The new text of each file that has the name at the caret.
 * @param {string} file @param {string} text @param {number} caret @param {string} name
 * @param {boolean} formerly Whether the old name is to go on working.
 * @returns {Promise<import("./pack-files.js").Rewrite[]>}
 */
export const renaming = async (file, text, caret, name, formerly) =>
  (
    await work(
      "rename_in_files",
      { ...request(file, text, caret), name, formerly },
      new AbortController().signal,
    )
  ).files;

/**
 * The name at the caret, if a rename could keep it as a former one.
 * @param {string} file @param {string} text @param {number} caret
 * @returns {Promise<string | null>}
 */
export const keepableName = async (file, text, caret) =>
  (await work("former_name", request(file, text, caret), new AbortController().signal)).name;

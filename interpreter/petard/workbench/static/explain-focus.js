// Finds in an explanation what a click meant.

/** @import { Explanation, Focus, Link } from "./link-types.js" */

/**
 * @typedef {object} Found
 * @property {number} run The index of the run to open.
 * @property {Link[]} values Those of its values to open.
 * @property {Link} [cause] The change, or the narrated number.
 */

/**
 * @param {Link} link
 * @param {Link[]} links
 */
export const usesOf = (link, links) => link.uses.map((index) => links[index]);

/**
 * Null if the step no longer has it.
 * @param {Focus} focus
 * @param {Explanation} explanation
 * @returns {Found | null}
 */
export function located(focus, { links, start, runs }) {
  const contents = start.runs.map((index) => usesOf(links[index], links));
  if (focus.field !== undefined) {
    const alike = start.changes
      .map((index) => links[index])
      .filter((change) => change.owner === focus.piece && change.name === focus.field);
    return withValues(alike.find((change) => change.run === focus.run) ?? alike[0], links);
  }
  if (focus.line !== undefined)
    return withValues(links[start.said[focus.line]?.[focus.part ?? 0] ?? -1], links);
  if (focus.roll !== undefined) {
    const key = focus.roll;
    const isRoll = (/** @type {Link} */ one) =>
      one.sort === "roll" && [one.name, `${one.target}.${one.name}`].includes(key);
    return firstWith(contents, (link) => holds(link, isRoll, links));
  }
  if (focus.choice !== undefined) {
    const isChoice = (/** @type {Link} */ one) =>
      one.sort === "choice" && `${one.piece}.${one.name}` === focus.choice;
    return firstWith(contents, (link) => holds(link, isChoice, links));
  }
  if (focus.value !== undefined) {
    return firstWith(contents, (link) => link.sort === "value" && link.name === focus.value, focus.run);
  }
  const told = runs.findIndex((run) => run.said.length > 0);
  return { run: Math.max(told, 0), values: [] };
}

/**
 * A change or a narrated number, with the values that its effects read in the same run.
 * @param {Link | undefined} cause
 * @param {Link[]} links
 * @returns {Found | null}
 */
function withValues(cause, links) {
  if (!cause) return null;
  const read = usesOf(cause, links)
    .filter((link) => link.sort === "effect")
    .flatMap((effect) => usesOf(effect, links));
  return { run: cause.run ?? 0, values: read.filter((link) => link.sort === "value"), cause };
}

/**
 * @param {Link[][]} contents Those of each run.
 * @param {(link: Link) => boolean} isMeant
 * @param {number | null} [preferred] The run to look in first.
 * @returns {Found | null}
 */
function firstWith(contents, isMeant, preferred) {
  const holders = contents.flatMap((own, run) => (own.some(isMeant) ? [run] : []));
  const run = holders.find((one) => one === preferred) ?? holders[0];
  return run === undefined ? null : { run, values: contents[run].filter(isMeant) };
}

/**
 * Whether such a roll or choice was made in a value: by its formula, a modifier or a call.
 * @param {Link} link
 * @param {(link: Link) => boolean} isMeant
 * @param {Link[]} links
 * @returns {boolean}
 */
function holds(link, isMeant, links) {
  if (isMeant(link)) return true;
  if (!["value", "modifier", "call"].includes(link.sort)) return false;
  // A call's values are worked out inside it. Those that a formula merely names have rows of their own.
  const inside = usesOf(link, links).filter((one) => one.sort !== "value" || link.sort === "call");
  return inside.some((one) => holds(one, isMeant, links));
}

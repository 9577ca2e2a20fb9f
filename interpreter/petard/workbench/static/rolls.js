// A step's dice in the log: those that are kept but not used, and correcting one.

import { button, dialog, h } from "./dom.js";
import { problemBox, reporting } from "./problems.js";
import { replaceRolls } from "./session.js";
import { state } from "./state.js";
import { spaced } from "./words.js";

/**
 * @typedef {{number: number, size?: number, total?: boolean, table?: boolean, spare?: boolean,
 *   marks?: number[], names?: string[], word?: string}} Die
 * @typedef {{name: string, target: string | null, of: string | null, dice: string, shown: Die[]}} Roll
 */

/** @param {number} index @returns {Roll[]} */
const rollsOf = (index) => state.rolls[index] ?? [];

const isUsed = (/** @type {Die} */ die) => !die.spare;
const isWorthTelling = (/** @type {Die} */ die) => die.spare && die.table;

const dieText = (/** @type {Die} */ die) =>
  die.total ? `total ${die.number}` : (die.word ?? String(die.number));

/** @param {Roll} roll */
const rollName = ({ name, target }) => spaced(name) + (target ? ` for ${target}` : "");

/** @param {Roll} roll @param {(die: Die) => unknown} wanted */
const only = (roll, wanted) => ({ ...roll, shown: roll.shown.filter(wanted) });

export const hasDice = (/** @type {number} */ index) =>
  rollsOf(index).some((roll) => roll.shown.some(isUsed));

/** @param {number} index */
export function spareNotice(index) {
  const spare = rollsOf(index)
    .map((roll) => only(roll, isWorthTelling))
    .filter((roll) => roll.shown.length);
  if (!spare.length) return null;
  const told = spare.map(
    (roll) => `${rollName(roll)} ${roll.shown.map(dieText).join(" ")}${roll.dice && ` (${roll.dice})`}`,
  );
  const forget = () =>
    reporting(
      replaceRolls(
        index,
        rollsOf(index).map((roll) => only(roll, isUsed)),
      ),
    );
  return h(
    "div",
    { class: "notice spare" },
    h("span", {}, `Your dice that no longer fit are kept, in case they do again: ${told.join("; ")}.`),
    button("Forget them", forget, { class: "quiet" }),
  );
}

/** @param {Die} die @param {number} number */
function correct(die, number) {
  Object.assign(die, { number, table: true });
  // The old name would outvote the new number.
  delete die.word;
}

/** @param {Die} die @param {string} label */
const numberBox = (die, label) =>
  h("input", {
    type: "number",
    required: true,
    value: die.number,
    min: die.total ? null : 1,
    max: die.size,
    "aria-label": label,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => correct(die, target.valueAsNumber),
  });

/** For a die whose faces are not 1, 2, 3…, or that picks from a list. @param {Die} die @param {string} label */
function faceMenu(die, label) {
  const faces =
    die.names?.map((name, at) => ({ face: at + 1, text: `${at + 1}: ${spaced(name)}` })) ??
    [...new Set(die.marks)].map((face) => ({ face, text: String(face) }));
  return h(
    "select",
    {
      "aria-label": label,
      onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => correct(die, Number(target.value)),
    },
    faces.map(({ face, text }) => h("option", { value: face, selected: face === die.number }, text)),
  );
}

/** @param {number} index */
export function correctionDialog(index) {
  const rolls = structuredClone(rollsOf(index));
  const problems = problemBox();
  /** @param {Roll} roll @param {Die} die @param {number} at */
  const input = (roll, die, at) => {
    const label = `${rollName(roll)}, ${die.total ? "total" : `die ${at + 1}`}`;
    return h(
      "label",
      { class: "die-box" },
      die.marks || die.names ? faceMenu(die, label) : numberBox(die, label),
      h("small", {}, die.total ? "total" : die.marks ? "face" : `d${die.size}`, die.table ? ", yours" : ""),
    );
  };
  const row = (/** @type {Roll} */ roll) =>
    roll.shown.some(isUsed) && [
      h("h3", {}, rollName(roll), h("span", { class: "faint" }, ` ${roll.dice}`, roll.of && `, ${roll.of}`)),
      h(
        "div",
        { class: "wrap" },
        roll.shown.filter(isUsed).map((die, at) => input(roll, die, at)),
      ),
    ];
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await reporting(replaceRolls(index, rolls), problems)) element.close();
  };
  const element = dialog(
    `The dice of step ${index + 1}`,
    h(
      "form",
      { onsubmit },
      rolls.map(row),
      problems,
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "primary" }, "Use these"),
        button("Cancel", () => element.close()),
      ),
    ),
  );
}

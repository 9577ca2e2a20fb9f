// What is chosen in Odds, the request that it makes, and the words that say what such odds are of.

import { isComplete } from "./actions.js";
import { shownSteps, state, steps } from "./state.js";
import { changedVariants, changeInWords, sweep, switchedVariants } from "./variant-choices.js";
import { spaced, withoutDice } from "./words.js";

/**
 * @typedef {object} Settings
 * @property {string | null} subject The `value` of a subject, or null for the first.
 * @property {"afresh" | "given"} dice
 * @property {string | null} questions As typed, or null for the scenario's `ask`.
 * @property {boolean} harm Whether each piece's harm is asked instead of `questions`.
 * @property {string} samples A number, or empty for exact odds.
 * @property {string[]} flipped The variants to switch, on or off.
 * @property {Record<string, string[]>} arguments What is typed for each variant's parameters.
 */

/**
 * @typedef {object} Subject
 * @property {string} value
 * @property {string} label
 * @property {number} after How many steps are taken as they were played.
 * @property {object[]} steps Those to take from there.
 */

/** @type {Settings} */
const DEFAULTS = {
  subject: null,
  dice: "afresh",
  questions: null,
  harm: false,
  samples: "",
  flipped: [],
  arguments: {},
};
const WHOLE = "whole";

export const DICE = {
  afresh: "With every die rolled afresh",
  given: "With the dice that the scenario gives",
};

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...state.balance });

/** @returns {Subject[]} */
export function subjects() {
  /** @type {Subject[]} */
  const found = [];
  if (steps().length) found.push({ value: WHOLE, label: "The whole scenario", after: 0, steps: steps() });
  if (isComplete(state.draft)) {
    const label = `The step in the form (${spaced(state.draft.do)})`;
    found.push({ value: "form", label, after: shownSteps(), steps: [state.draft] });
  }
  for (const [after, { written }] of state.view.steps.entries()) {
    if (after === 0 || written?.by == null) continue;
    const label = `From step ${after + 1} on (${written.by}: ${spaced(written.do)})`;
    found.push({ value: String(after), label, after, steps: steps().slice(after) });
  }
  return [...found, { value: "pending", label: "Only what is pending", after: steps().length, steps: [] }];
}

export const subject = () => subjects().find((one) => one.value === settings().subject) ?? subjects()[0];

/** Whether the odds are those of `petard odds` on the saved file. */
export const asCommand = () => subject().value === WHOLE && settings().dice === "given";

export function questionText() {
  const { ask } = state.scenario;
  const asked = typeof ask === "string" ? [ask] : Object.values(ask ?? []);
  const onOneLine = asked.map((question) =>
    String(question)
      .trim()
      .replace(/\s*\n\s*/g, " "),
  );
  return settings().questions ?? onOneLine.join("\n");
}

function questions() {
  const { harm, questions: typed } = settings();
  if (harm) return { questions: [] };
  if (asCommand() && typed === null) return { questions: [], usual_questions: true };
  const lines = questionText().split("\n");
  return { questions: lines.filter((line) => line.trim()), usual_questions: asCommand() };
}

export function oddsRequest() {
  if (!state.view) return null;
  const { value, after, steps: written } = subject();
  const ahead = settings().dice === "given" ? [...written] : written.map(withoutDice);
  if (!asCommand()) ahead.push({ do: "wait" });
  return {
    ...(value === WHOLE
      ? { scenario: { ...state.scenario, steps: ahead }, whole: true }
      : { scenario: state.scenario, after, steps: ahead }),
    ...questions(),
    samples: Number(settings().samples) || null,
    switched_variants: changedVariants().length ? switchedVariants() : null,
    sweep: sweep(),
  };
}

/** Kept with an answer, so that a chart which has gone out of date still says what it is of. */
export function description() {
  const { value, label, after } = subject();
  const sentences = [`${label}.`];
  if (value !== WHOLE) sentences.push(`It starts from the board as played, after step ${after}.`);
  sentences.push(
    asCommand()
      ? "As in `petard odds`, it ends at the last step, even if something is still pending."
      : "It ends with an added `wait` for whatever is still pending.",
  );
  const switched = changedVariants().map(changeInWords);
  if (sweep())
    sentences.push(`The first row is the scenario as it is, and the others are ${switched.join(", ")}.`);
  return {
    after,
    basis: sentences.join(" "),
    dice: DICE[settings().dice],
    names: switched.length ? ["as it is", switched.join(", ")] : [""],
  };
}

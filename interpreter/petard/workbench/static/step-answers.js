// A step's `answers`, which stand under `options` if its action has a parameter of that name.

import { state } from "./state.js";
import { isMap, same } from "./words.js";

/** @import { Data } from "./session.js" */

/** @type {(data: unknown, name: string) => string} The key, as this data spells it. */
const spelling = (data, name) =>
  Object.keys(isMap(data) ? Object(data) : {}).find((one) => same(one, name)) ?? name;

/** @type {(data: Data, name: string) => Data} */
const without = (data, name) => Object.fromEntries(Object.entries(data).filter(([one]) => !same(one, name)));

/** @param {Data} step */
const isParameter = (step) =>
  state.view.game.actions.some(
    (/** @type {{name: string, parameters: Data[]}} */ { name, parameters }) =>
      same(name, step.do) && parameters.some((one) => same(one.key, "answers")),
  );

/** @param {Data} step */
function underOptions(step) {
  const options = step[spelling(step, "options")];
  return options?.[spelling(options, "answers")];
}

/** @param {Data | undefined} step @returns {Data | undefined} */
export function answersOf(step) {
  if (!step || !isMap(step)) return undefined;
  return underOptions(step) ?? (isParameter(step) ? undefined : step[spelling(step, "answers")]) ?? undefined;
}

/** @param {Data} step */
export function withoutAnswers(step) {
  const rest = underOptions(step) === undefined ? step : without(step, "options");
  return isParameter(step) ? rest : without(rest, "answers");
}

/** @param {Data} step @param {Data | undefined} answers */
export function withAnswers(step, answers) {
  if (!answers) return withoutAnswers(step);
  const isInside = isParameter(step) || underOptions(step) !== undefined;
  return { ...withoutAnswers(step), ...(isInside ? { options: { answers } } : { answers }) };
}

// The variants that the Balance tab tries: which are switched, and what is typed for their arguments.

import { typed } from "./controls.js";
import { state } from "./state.js";
import { flow, isMap, same } from "./words.js";

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} doc
 * @property {{name: string, takes: string, default: unknown}[]} parameters
 */

/** @returns {Variant[]} */
export const allVariants = () => state.view.game.variants;

/** @type {(variant: Variant) => {arguments: unknown[]} | undefined} */
const inPlay = ({ name }) => state.view.variants.find((/** @type {Variant} */ one) => one.name === name);

/** @param {Variant} variant */
export const isOn = (variant) => inPlay(variant) !== undefined;

/** @param {Variant} variant */
export const willBeOn = (variant) => isOn(variant) !== (state.balance?.flipped ?? []).includes(variant.name);

/** What each argument is when nothing is typed for it. @param {Variant} variant */
export const standingTexts = (variant) =>
  (inPlay(variant)?.arguments ?? variant.parameters.map((one) => one.default)).map((value) =>
    value == null ? "" : flow(value),
  );

/** @type {(variant: Variant) => string[]} */
export function typedTexts({ name, parameters }) {
  const all = state.balance?.arguments ?? {};
  return parameters.map((_, at) => (Object.hasOwn(all, name) && all[name][at]) || "");
}

/** @param {Variant} variant */
const texts = (variant) => typedTexts(variant).map((text, at) => text.trim() || standingTexts(variant)[at]);

/** @param {Variant} variant */
const isRetuned = (variant) => texts(variant).some((text, at) => text !== standingTexts(variant)[at]);

/** A range, or values with commas between. @param {string} text */
const isSeveral = (text) => /\.\.|,/.test(text.replace(/[[{].*[\]}]|^".*"$/, ""));

/** @param {Variant} variant */
const isSwept = (variant) =>
  willBeOn(variant) &&
  texts(variant).some((text, at) => text !== standingTexts(variant)[at] && isSeveral(text));

/** Those that differ from the scenario's. */
export const changedVariants = () =>
  allVariants().filter((one) => willBeOn(one) !== isOn(one) || (willBeOn(one) && isRetuned(one)));

/** As a scenario writes it. The scenario's own map is kept, since it may name an input. @param {Variant} variant */
function written(variant) {
  const { name } = variant;
  const own = (state.scenario.variants ?? []).find(
    (/** @type {any} */ item) => isMap(item) && same(Object.keys(item).join(), name),
  );
  if (own && !isRetuned(variant)) return own;
  const given = texts(variant);
  if (!given.some(Boolean)) return name;
  const values = given.map((text, at) =>
    text === standingTexts(variant)[at]
      ? (inPlay(variant)?.arguments[at] ?? variant.parameters[at].default)
      : typed(text),
  );
  // A map, since `Rule 3` might be another variant's name.
  return { [name]: values.length === 1 ? values[0] : values };
}

/** The scenario's `variants` as they would be, less any that are swept. */
export const switchedVariants = () =>
  allVariants()
    .filter((one) => willBeOn(one) && !isSwept(one))
    .map(written);

/** The texts of each variant that is given several values, or null. */
export function sweep() {
  const swept = allVariants().filter(isSwept);
  return swept.length ? Object.fromEntries(swept.map((one) => [one.name, texts(one)])) : null;
}

/** @param {Variant} variant */
export function changeInWords(variant) {
  if (!willBeOn(variant)) return `without ${variant.name}`;
  const given = texts(variant);
  return `with ${variant.name}${given.length > 1 ? `(${given.join(", ")})` : ` ${given.join()}`.trimEnd()}`;
}

// Which version of a pack's handout the Share section shows.

import { checkbox, h } from "./dom.js";

/** The keys that the route `book` takes. */
export const handoutChoice = { for: "gm", as: "handout" };

export const handoutFile = () =>
  `${handoutChoice.as}${handoutChoice.for === "players" ? "-for-players" : ""}.html`;

/** @param {() => void} onChange */
export function handoutChoices(onChange) {
  /** @type {(label: string, key: "for" | "as", on: string, off: string) => HTMLElement} */
  const choice = (label, key, on, off) =>
    checkbox(label, handoutChoice[key] === on, (/** @type {boolean} */ isOn) => {
      handoutChoice[key] = isOn ? on : off;
      onChange();
    });
  return [
    h(
      "div",
      { class: "buttons" },
      choice("For players", "for", "players", "gm"),
      choice("As cards", "as", "cards", "handout"),
    ),
    h(
      "p",
      { class: "faint" },
      "Players are not shown how procedures work, or what pack.yaml lists as in ",
      h("code", {}, "secret: [NAME, KIND.FIELD]"),
      ".",
    ),
  ];
}

// Puts each choice to the table as the rules come to it.

import { optionsView } from "./choice-options.js";
import { button, dialog, h } from "./dom.js";
import { problemBox, prose, reporting } from "./problems.js";
import { change, resumeChoosing, snapshot, spliced } from "./session.js";
import { state, steps, update, watch } from "./state.js";
import { withAnswers, withoutAnswers } from "./step-answers.js";

/** @import { Offer } from "./choice-options.js" */
/** @import { Change } from "./session.js" */

/**
 * @typedef {object} Question
 * @property {number} step
 * @property {string} key
 * @property {Record<string, unknown[]>} answers
 * @property {string} question
 * @property {string} doc
 * @property {string[]} said
 * @property {string | null} default
 *
 * @typedef {Change & {choice: Offer & Question}} Choosing
 */

/** @type {HTMLDialogElement | null} */
let open = null;

/** The waiting change, with one more answer. @param {Choosing} choosing @param {unknown} answer @returns {Change} */
function answered({ choice, ...waiting }, answer) {
  const lists = { ...choice.answers, [choice.key]: [...choice.answers[choice.key], answer] };
  const answers = Object.entries(lists).map(([key, list]) => [key, list.length === 1 ? list[0] : list]);
  const before = waiting.scenario.steps;
  const after = before.with(choice.step, withAnswers(before[choice.step], Object.fromEntries(answers)));
  return { ...waiting, scenario: { ...waiting.scenario, steps: after } };
}

/** @param {Choosing} choosing */
function ask(choosing) {
  const { choice } = choosing;
  const problems = problemBox();
  // A second press must not answer the question that follows.
  const goOn = (/** @type {(now: Choosing) => Change} */ amended) =>
    reporting(resumeChoosing(choosing, amended), problems);
  const give = (/** @type {unknown} */ answer) => goOn((now) => answered(now, answer));
  const cancel = () => update({ choosing: null });
  const story = h(
    "div",
    { class: "so-far" },
    choice.said.map((line) => h("p", {}, line)),
  );
  const leave = button("Leave it to the rules", () => give(null));
  const element = dialog(
    `${choice.piece} chooses`,
    h("p", { class: "faint" }, `In step ${choice.step + 1}. `, prose(choice.doc)),
    choice.said.length > 0 && story,
    h("p", { class: "roll" }, choice.question),
    optionsView(choice, give),
    h(
      "p",
      { class: "faint" },
      choice.default === null
        ? "Left to the rules, it is worked out in play."
        : `Left to the rules: ${choice.default}.`,
    ),
    problems,
    h(
      "div",
      { class: "buttons ruled" },
      leave,
      button("Leave the rest to the rules", () => goOn((now) => ({ ...now, askIn: [] }))),
      button("Cancel the step", cancel),
    ),
  );
  element.classList.add("choice");
  story.scrollTop = story.scrollHeight;
  element.querySelector(".asked")?.scrollIntoView({ block: "center", inline: "center" });
  // Enter takes the default, and no keyboard comes up over the options.
  ((choice.most === null && element.querySelector("button.default")) || leave).focus({ preventScroll: true });
  element.addEventListener("cancel", cancel);
  return element;
}

export function askForChoice() {
  open?.close();
  open?.remove();
  open = state.choosing && ask(state.choosing);
}

/** Forgets a step's answers and asks for them, even if prompts are off. @param {number} index */
export const chooseAgain = (index) =>
  change(() => ({
    ...spliced(snapshot(), index, 1, { step: withoutAnswers(steps()[index]), rolls: state.rolls[index] }),
    cursor: state.cursor,
    askIn: [index],
  }));

watch(["choosing"], askForChoice);

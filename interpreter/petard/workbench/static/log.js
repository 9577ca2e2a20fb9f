// @ts-nocheck
// The steps so far, in the game's own words. Every number is a button that explains it.

import { chooseAgain } from "./choices.js";
import { button, byId, fill, h } from "./dom.js";
import { followCurrentStep } from "./log-scroll.js";
import { diagnostic, reporting } from "./problems.js";
import { correctionDialog, hasDice, spareNotice } from "./rolls.js";
import { deleteStep, moveTo, notEditing, replaceRolls } from "./session.js";
import { shownSteps, state, steps, update, watch } from "./state.js";
import { answersOf, withoutAnswers } from "./step-answers.js";
import { flow, isMap, spaced, withoutDice } from "./words.js";

const NOT_ARGUMENTS = ["do", "by", "dice", "expect", "if", "refused", "note", "options"];
const MOST_CHANGES = 3;
const MOST_CHOICES = 6;

/** Shows how something arose. `step` counts from 1, and 0 is the opening of play. */
export const explain = (focus) => update({ focus, tab: "explain" });

export const number = (text, focus) =>
  button(text, () => explain(focus), { class: "number", title: "Explain this" });

/** Each change to a piece, up to the moment that the board shows. */
export const changesTo = (piece) =>
  [state.view.opening, ...state.view.steps.slice(0, shownSteps())].flatMap((outcome, step) =>
    outcome.changes.filter((one) => one.piece === piece.id && !one.hidden).map((one) => ({ step, ...one })),
  );

export function heading(written) {
  if (typeof written?.do !== "string") return flow(written);
  const given = Object.entries(withoutAnswers(written)).filter(
    ([key]) => !NOT_ARGUMENTS.includes(key) && (key !== "name" || written.do === "add"),
  );
  return [
    h("strong", {}, written.by != null && `${flow(written.by)}: `, spaced(written.do)),
    h(
      "span",
      { class: "faint" },
      " ",
      given.map(([key, value]) => `${spaced(key)} ${flow(value)}`).join(", "),
    ),
  ];
}

const sentence = (step) => (said, line) =>
  h(
    "p",
    {},
    said.parts.map(({ text, values }, part) =>
      values && /^[^\p{L}]*\d/u.test(text) ? number(text, { step, line, part }) : text,
    ),
  );

/** For each field of one piece, the values that it went through. */
export const changeChips = (changes) =>
  [...Map.groupBy(changes, (change) => change.field)].map(([field, own]) =>
    h(
      "span",
      { class: "change" },
      `${spaced(field).replaceAll(".", ", ")} ${spaced(own[0].before)}`,
      own.map((one) => [" → ", number(spaced(one.after), one)]),
    ),
  );

function changeRows(step, changes) {
  const shown = changes.filter((change) => !change.hidden);
  return [...Map.groupBy(shown, (change) => change.piece)].map(([piece, all]) => {
    const own = changeChips(all.map((change) => ({ step, ...change })));
    const rest = own.length > MOST_CHANGES ? own.slice(MOST_CHANGES - 1) : [];
    const more = button(`${rest.length} more`, () => more.replaceWith(...rest), { class: "quiet" });
    return h(
      "div",
      { class: "changes" },
      h("strong", {}, piece),
      own.slice(0, own.length - rest.length),
      rest.length > 0 && more,
    );
  });
}

function diceRow(step, dice) {
  const rolled = Object.entries(dice).map(([key, faces]) => {
    const text = faces.map((face) => (face.total === undefined ? face : `total ${face.total}`)).join(" ");
    return h("span", { class: "change" }, `${spaced(key)} `, number(text, { step, roll: key }));
  });
  return rolled.length > 0 && h("div", { class: "changes faint" }, "Dice", rolled);
}

function choiceRows(step, choices) {
  const row = ({ piece, name, question, text, given }) =>
    h(
      "div",
      { class: given ? "changes chosen" : "changes chosen faint" },
      h("strong", {}, piece),
      h(
        "span",
        {},
        question,
        " ",
        number(spaced(text), { step, choice: `${piece}.${name}` }),
        !given && " by the rules",
      ),
    );
  const rows = choices.map(row);
  const rest = rows.length > MOST_CHOICES ? rows.slice(MOST_CHOICES - 1) : [];
  const more = button(`${rest.length} more choices`, () => more.replaceWith(...rest), { class: "quiet" });
  return [rows.slice(0, rows.length - rest.length), rest.length > 0 && more];
}

function trouble(outcome, index) {
  if (outcome.status === "skipped") return h("p", { class: "faint" }, "Skipped: its condition is false.");
  if (!outcome.broken)
    return outcome.reason && h("p", { class: "faint" }, `Refused, as expected: ${outcome.reason}`);
  const badDice = outcome.diagnostics.some((one) => one.code === "bad-die");
  return [
    h("p", { class: "verdict" }, "⚠ This step no longer works", outcome.reason ? `: ${outcome.reason}` : "."),
    !outcome.reason && outcome.diagnostics.map(diagnostic),
    badDice && button("Roll its dice again", () => reporting(replaceRolls(index, []))),
  ];
}

function edit(index) {
  const draft = isMap(steps()[index]) ? withoutAnswers(withoutDice(steps()[index])) : { do: steps()[index] };
  const aside = state.editing === null ? state.draft : state.aside;
  return moveTo(index, { editing: index, draft, aside, keepsDice: true, keepsAnswers: true, tab: "play" });
}

function entry(count, title, tools, body, broken) {
  const classes = [
    "step",
    broken && "broken",
    count > shownSteps() && "later",
    count === shownSteps() && "current",
  ];
  const label = count ? `Show the board after step ${count}` : "Show the board at the start";
  const attributes = {
    class: "count",
    title: label,
    "aria-label": label,
    "aria-current": count === shownSteps() && "step",
    "data-key": `step${count}`,
  };
  return h(
    "li",
    { id: `step-${count}`, class: classes.filter(Boolean).join(" ") },
    button(count, () => moveTo(count, notEditing()), attributes),
    h(
      "div",
      { class: "told" },
      h("div", { class: "heading" }, h("span", {}, title), h("span", { class: "tools" }, tools)),
      body,
    ),
  );
}

function stepEntry(outcome, index) {
  const count = index + 1;
  const tool = (label, act) =>
    button(label, act, { class: "quiet", "aria-label": `${label} step ${count}`, "data-key": label + count });
  const tools = [
    tool("Explain", () => explain({ step: count })),
    tool("Edit", () => edit(index)),
    !outcome.broken && hasDice(index) && tool("Dice", () => correctionDialog(index)),
    (outcome.choices.length > 0 || answersOf(steps()[index]) != null) &&
      button("Choose again", () => reporting(chooseAgain(index)), {
        class: "quiet",
        "aria-label": `Choose again in step ${count}`,
        "data-key": `Choose${count}`,
      }),
    tool("Delete", () => reporting(deleteStep(index))),
  ];
  const body = [
    outcome.written?.note != null && h("p", { class: "faint" }, flow(outcome.written.note)),
    trouble(outcome, index),
    outcome.said.map(sentence(count)),
    changeRows(count, outcome.changes),
    choiceRows(count, outcome.choices),
    outcome.unused_answers &&
      h("p", { class: "faint" }, "It has an answer that nothing asks for now. Saving leaves that out."),
    diceRow(count, outcome.dice),
    !outcome.broken && spareNotice(index),
  ];
  return entry(count, heading(outcome.written), tools, body, outcome.broken);
}

export function drawLog() {
  const log = byId("log");
  if (!state.view) return fill(log);
  const { opening, steps: outcomes } = state.view;
  const about = state.scenario.description ?? "Changes to pieces here alter how the scenario starts.";
  const start = [h("strong", {}, "Start"), h("span", { class: "faint" }, " ", flow(about))];
  fill(log, h("ol", {}, entry(0, start, null, opening.said.map(sentence(0))), outcomes.map(stepEntry)));
  followCurrentStep();
}

watch(["view"], drawLog);

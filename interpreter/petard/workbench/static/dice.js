// @ts-nocheck
// Asks for each real die as the rules come to need it.

import { button, dialog, h } from "./dom.js";
import { problemBox, prose, reporting } from "./problems.js";
import { resume } from "./session.js";
import { state, update, watch } from "./state.js";
import { same, spaced, titled } from "./words.js";

const MOST_BUTTONS = 20;
const MOST_NAMES = 60;
let open = null;

/** A roll that an earlier page left waiting in the browser knows only of plain dice. */
const inFull = (needed) => ({ marks: [], names: [], die: `d${needed.size}`, total: "total", ...needed });

/** A face, a name or a total, as the record of rolls has it. */
function kept(die, { size, marks, names }) {
  if (typeof die === "string") return { number: names.indexOf(die) + 1, size, word: die };
  if (typeof die === "number") return { number: die, size, ...(marks.length && { marks }) };
  return { number: die.total, total: true };
}

/** The label of each button, and what it gives. */
function choices({ size, marks, names }) {
  if (names.length && size <= MOST_NAMES) {
    // A name goes into the scenario, unless it could be taken for a place in the list or for another item.
    const isClear = (name) =>
      /^\p{L}[\p{L}\p{N} _-]*$/u.test(name) && names.every((other) => other === name || !same(other, name));
    return names.map((name, at) => [spaced(name), isClear(name) ? name : at + 1]);
  }
  const faces = marks.length ? [...new Set(marks)] : Array.from({ length: size }, (_, at) => at + 1);
  return faces.length <= MOST_BUTTONS ? faces.map((face) => [String(face), face]) : [];
}

/** The waiting change, with more dice for the roll that it waits for. */
function supplied({ needed: stored, ...change }, dice) {
  const needed = inFull(stored);
  if (needed.rolls) {
    const added = dice.map((die) => ({ ...kept(die, needed), table: true }));
    const roll = needed.rolls[needed.roll];
    // A total stands for the whole roll, and so goes ahead of any spare faces.
    const shown = needed.given ? [...roll.shown, ...added] : [...added, ...roll.shown];
    const rolls = change.rolls.with(needed.step, needed.rolls.with(needed.roll, { ...roll, shown }));
    return { ...change, rolls, asked: needed.step };
  }
  // The step has no record yet, so it is played with its own `dice`.
  const step = change.scenario.steps[needed.step];
  const key = Object.keys(step.dice ?? {}).find((one) => same(one, needed.key)) ?? needed.key;
  const list = [...[step.dice?.[key] ?? []].flat(), ...dice];
  const steps = change.scenario.steps.with(needed.step, { ...step, dice: { ...step.dice, [key]: list } });
  return { ...change, scenario: { ...change.scenario, steps }, asked: needed.step };
}

function describe({ dice, advantage, reroll, count, die, given }) {
  const style = [
    advantage && `twice, keeping the ${advantage > 0 ? "higher" : "lower"}`,
    reroll && `rerolling ${reroll} or less`,
  ];
  const whole = [dice, ...style].filter(Boolean).join(", ");
  return given ? `Roll ${count} more ${die}, for ${whole}.` : `Roll ${whole}.`;
}

/** Such as `Attack (thrower: ada)`. */
function title({ name, target, roles = target ? [{ role: "target", piece: target }] : [] }) {
  const whose = roles.map(({ role, piece }) => `${spaced(role)}: ${piece}`).join(", ");
  return titled(name) + (whose && ` (${whose})`);
}

const purpose = ({ step, pipeline }) => `In step ${step + 1}${pipeline ? `, for ${spaced(pipeline)}` : ""}.`;

function ask(pending) {
  const needed = inFull(pending.needed);
  const problems = problemBox();
  const give = (dice) =>
    reporting(
      resume((now) => supplied(now, dice)),
      problems,
    );
  const byMachine = () =>
    reporting(
      resume((now) => ({ ...now, byHandFrom: null })),
      problems,
    );
  const entry = (label, pattern, title, read) => {
    const input = h("input", {
      type: "text",
      required: true,
      pattern,
      title,
      autocomplete: "off",
      "aria-label": label,
    });
    const onsubmit = (event) => {
      event.preventDefault();
      give(read(input.value.match(/-?\d+/g).map(Number)));
    };
    return h(
      "form",
      { class: "field", onsubmit },
      h("span", { class: "name" }, label),
      h("div", { class: "row" }, input, h("button", {}, "Use")),
    );
  };
  const face = `${needed.marks.length ? "-?" : ""}\\d{1,4}`;
  const several = needed.count > 1;
  const element = dialog(
    title(needed),
    h("p", { class: "faint" }, purpose(needed), " ", prose(needed.doc ?? "")),
    h("p", { class: "roll" }, describe(needed)),
    needed.words &&
      h("p", { class: "faint dice-words" }, `${needed.words[0].toUpperCase()}${needed.words.slice(1)}.`),
    entry(
      several ? "Faces" : "Face",
      `\\s*${face}([\\s,]+${face}){0,${needed.count - 1}}\\s*`,
      `Up to ${needed.count}, with spaces between`,
      (list) => list,
    ),
    !needed.given &&
      needed.dice !== `1${needed.die}` &&
      entry(`Or the ${needed.total}`, "\\s*-?\\d{1,15}\\s*", "The dice alone, with no bonus", ([total]) => [
        { total },
      ]),
    h(
      "div",
      { class: needed.names.length ? "wrap" : "faces", role: "group", "aria-label": "Tap each face" },
      choices(needed).map(([label, die], at) =>
        button(needed.names.length ? `${at + 1}: ${label}` : label, () => give([die])),
      ),
    ),
    problems,
    h(
      "div",
      { class: "buttons ruled" },
      button("Roll the rest by machine", byMachine),
      !pending.forced && button("Cancel the step", () => update({ pending: null })),
    ),
  );
  // On a touch screen, focus in a box would bring up a keyboard over the faces.
  if (matchMedia("(pointer: coarse)").matches) element.querySelector("[role=group] button")?.focus();
  // What a change in the files has brought about cannot be called off.
  element.addEventListener("cancel", (event) =>
    pending.forced ? event.preventDefault() : update({ pending: null }),
  );
  element.addEventListener("close", () => state.pending === pending && open === element && askForDice());
  return element;
}

export function askForDice() {
  open?.close();
  open?.remove();
  open = state.pending && ask(state.pending);
}

watch(["pending"], askForDice);

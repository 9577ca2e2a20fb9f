// @ts-nocheck
// The Balance tab: the odds of the steps, without and with other variants.

import { bestAim } from "./best-aim.js";
import { chart } from "./charts.js";
import { button, checkbox, fill, h, labelled, select } from "./dom.js";
import { job } from "./jobs.js";
import {
  asCommand,
  description,
  DICE,
  oddsRequest,
  questionText,
  settings,
  subject,
  subjects,
} from "./odds-request.js";
import { prose, reporting } from "./problems.js";
import { changeSetup } from "./session.js";
import { state, typedIn, update, watch } from "./state.js";
import { sweepTable } from "./sweep-table.js";
import {
  allVariants,
  changedVariants,
  isOn,
  standingTexts,
  sweep,
  switchedVariants,
  typedTexts,
  willBeOn,
} from "./variant-choices.js";
import { spaced } from "./words.js";

const PRECISIONS = [
  { value: "", label: "Exact, if it can be" },
  ...[1e3, 1e4, 1e5, 1e6].map((n) => ({ value: String(n), label: `${n.toLocaleString("en")} samples` })),
];
const results = h("div", { id: "odds" });
const odds = job({ route: "odds", request: oddsRequest, gather }, show);

const changed = (changes) => ({ balance: { ...settings(), ...changes } });
const workOut = () => odds.answer.workOut();

async function gather(request, { send, progress }) {
  const about = description();
  return { ...(await send(request, progress)), about };
}

function show({ status, value }) {
  results.classList.toggle("outdated", status === "outdated");
  fill(results, value && (value.sweep ? swept(value) : charts(value, status === "outdated")));
}

function basis(sides, about) {
  const samples = Math.max(...sides.map((side) => side.samples ?? 0));
  const isMixed = sides.some((side) => side.answers.some((/** @type {any} */ one) => one.exact));
  const estimated = isMixed ? "Figures with ± are estimated" : "Estimated";
  const method = samples ? `${estimated} from ${samples.toLocaleString("en")} samples.` : "Exact.";
  return h("p", { class: "faint basis" }, prose(`${method} ${about.basis}`));
}

const swept = (found) => [basis(found.sweep, found.about), sweepTable(found, found.about)];

function charts(found, outdated) {
  const { about } = found;
  const sides = [found, found.switched].filter(Boolean);
  const refusals = (side, at) =>
    side.refused.map((one) =>
      h(
        "p",
        { class: "notice" },
        `${at ? "Switched, step" : "Step"} ${about.after + one.step} is refused ${one.chance_text} of the time: ${one.reason}`,
      ),
    );
  const samples = sides.some((side) => side.samples);
  const all = found.charts.map((one) => ({
    ...one,
    answers: sides.flatMap((side) => side.answers.find((other) => other.question === one.question) ?? []),
  }));
  const isZero = ({ answers }) =>
    answers.every((one) => one.sort !== "condition" && one.outcomes.length === 1 && one.mean === 0);
  const zeros = all.filter(isZero).map((one) => one.label);
  return [
    basis(sides, about),
    sides.map(refusals),
    all.filter((one) => !isZero(one)).map((one) => chart(one, about, outdated)),
    zeros.length > 0 &&
      h(
        "p",
        { class: "faint" },
        `${about.dice}, ${samples ? "0 in every sample" : "always 0"}: ${zeros.join(", ")}.`,
      ),
    !all.length && h("p", { class: "faint" }, "This game declares no measure of harm. Type a question."),
  ];
}

export function oddsOfForm() {
  update({ ...changed({ subject: "form", dice: "afresh", harm: true }), tab: "balance", study: "odds" });
  workOut();
}

function variantRow(variant, onTyped) {
  const { name, doc, parameters } = variant;
  const flippedTo = (on) => {
    const others = settings().flipped.filter((one) => one !== name);
    return on === isOn(variant) ? others : [...others, name];
  };
  const flip = (on) => {
    update({ ...changed({ flipped: flippedTo(on) }), tab: "balance" });
    workOut();
  };
  const tick = checkbox(name, willBeOn(variant), flip, { "data-key": `variant:${name}` });
  const box = (parameter, at) =>
    h("input", {
      type: "text",
      class: "short",
      value: typedTexts(variant)[at],
      placeholder: standingTexts(variant)[at] || spaced(parameter.name),
      title: `${spaced(parameter.name)}: ${parameter.takes}`,
      autocomplete: "off",
      "aria-label": `${name} ${spaced(parameter.name)}`,
      "data-key": `variant:${name}:${at}`,
      oninput: (event) => {
        const texts = typedTexts(variant).with(at, event.target.value);
        tick.querySelector("input").checked = true;
        typedIn(changed({ flipped: flippedTo(true), arguments: { ...settings().arguments, [name]: texts } }));
        onTyped();
      },
      onkeydown: (event) => event.key === "Enter" && workOut(),
    });
  return h(
    "span",
    { title: doc, class: parameters.length ? "wrap" : null },
    tick,
    parameters.map((one, at) => [parameters.length > 1 && h("small", {}, spaced(one.name)), box(one, at)]),
  );
}

function variants() {
  if (!allVariants().length)
    return h(
      "p",
      { class: "faint" },
      "This game has no variants. Write one under Tune, and it appears here.",
    );
  const adopt = () => {
    const chosen = switchedVariants();
    reporting(changeSetup(() => ({ variants: chosen }), changed({ flipped: [], arguments: {} })));
  };
  const offer = h("div", {});
  const drawOffer = () =>
    fill(
      offer,
      changedVariants().length > 0 && !sweep() && button("Play with these", adopt, { class: "quiet" }),
    );
  drawOffer();
  return [
    h(
      "p",
      { class: "faint" },
      "Switch a variant to see the odds both ways.",
      allVariants().some((one) => one.parameters.length) &&
        " Give an argument several values, as 1..4 or 1, 2, 5, for a table.",
    ),
    h(
      "div",
      { class: "wrap" },
      allVariants().map((one) => variantRow(one, drawOffer)),
    ),
    offer,
  ];
}

function questionsField() {
  const harm = checkbox("Each piece's harm instead", settings().harm, (on) => typedIn(changed({ harm: on })));
  const oninput = (event) => {
    harm.querySelector("input").checked = false;
    typedIn(changed({ questions: event.target.value, harm: false }));
  };
  const attributes = {
    rows: 2,
    spellcheck: "false",
    placeholder: asCommand() ? "Whatever petard odds asks" : "The harm to each piece",
    "aria-label": "Questions",
    "data-key": "questions",
    oninput,
  };
  const help = h("small", {}, "Any expressions, one on each line.");
  return labelled("questions", [h("textarea", attributes, questionText()), help, harm]);
}

function oddsForm() {
  const chooser = (key, label, options, chosen = settings()[key]) =>
    select(options, chosen, (value) => update({ ...changed({ [key]: value }), study: "odds" }), {
      "aria-label": label,
      "data-key": key,
    });
  const dice = Object.entries(DICE).map(([value, label]) => ({ value, label }));
  return [
    labelled("odds of", chooser("subject", "Odds of", subjects(), subject().value)),
    h("p", {}, chooser("dice", "Which dice", dice)),
    questionsField(),
    variants(),
    h(
      "div",
      { class: "buttons" },
      button("Work out the odds", workOut, { class: "primary", "data-key": "odds" }),
      chooser("samples", "Precision", PRECISIONS),
    ),
    odds.element,
    results,
  ];
}

export function balancePanel() {
  const half = (study, label) =>
    button(label, () => update({ study }), {
      "aria-pressed": String(state.study === study),
      "data-key": `study:${study}`,
    });
  return [
    h("div", { class: "halves" }, half("odds", "Odds"), half("aim", "Where to aim")),
    state.study === "aim" ? bestAim() : oddsForm(),
  ];
}

// Charts on show follow the play and the rules as they change. Others are marked as out of date.
let encounter = null;
watch(["id", "view", "revision"], () => {
  const onShow = state.tab === "balance" && state.study === "odds";
  if (state.id !== encounter) odds.answer.forget();
  else if (onShow && odds.answer.read().status === "outdated") workOut();
  encounter = state.id;
});

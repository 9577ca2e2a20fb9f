// @ts-nocheck
// The Play tab: a form for the next step, or for mending an earlier one.

import {
  actionOf,
  aimedParameter,
  draftFor,
  firstAction,
  gmSteps,
  isUsual,
  TIME_STEPS,
  withName,
} from "./actions.js";
import { oddsOfForm } from "./balance.js";
import { fieldsForm } from "./controls.js";
import { button, byId, checkbox, fill, h, select } from "./dom.js";
import { replaceStep } from "./naming.js";
import { failureView, problemBox, prose, reporting } from "./problems.js";
import { hasDice } from "./rolls.js";
import { addStep, moveTo, notEditing } from "./session.js";
import { onBoard, shownSteps, state, steps, typedIn, update, watch } from "./state.js";
import { answersOf } from "./step-answers.js";
import { amountText, flow, spaced, titled } from "./words.js";

let freshFor = null;
let moreIsOpen = false;

/** A form that nobody has touched follows the turn. */
function currentDraft() {
  if (!actionOf(state.draft) && state.editing === null) state.draft = freshFor = draftFor(firstAction());
  else if (state.draft === freshFor) state.draft = freshFor = draftFor(actionOf(state.draft));
  return state.draft;
}

function actionChooser(draft, action) {
  const groups = [
    ["Actions", state.view.game.actions],
    ["Time", TIME_STEPS],
    ["The GM", gmSteps(draft)],
  ];
  const options = groups.map(([label, list]) => ({
    label,
    options: list.map((one) => ({ value: one.name, label: titled(one.name), doc: one.doc })),
  }));
  const choose = (name) => update({ draft: (freshFor = draftFor(actionOf({ do: name }))) });
  const unknown = action ? [] : [{ value: "", label: flow(draft.do) }];
  return select([...unknown, ...options], action?.name ?? "", choose, {
    "aria-label": "Action",
    "data-key": "action",
  });
}

function parameterRows(draft, action) {
  // Which traits a GM's step can give depends on its piece.
  const change = (next, key) =>
    key === "piece" && action.parameters.some((one) => one.type.categories)
      ? update({ draft: next })
      : typedIn({ draft: next });
  const values = { ...draft };
  const parameters = action.parameters.map((one) => (one.key === "by" ? { ...one, name: "by" } : one));
  const isMain = (one, at) =>
    at === 0 || isUsual(action, one.key) || one.zone || one.type.form === "piece" || !("required" in one);
  const extras = [
    ...parameters.filter((one, at) => !isMain(one, at)),
    ...(action.places
      ? [{ key: "name", name: "name", type: { form: "text" }, doc: "What to call the piece that it places." }]
      : []),
    { key: "note", name: "note", type: { form: "text" } },
  ];
  const rows = (fields) => fieldsForm(fields, values, change, "step");
  const open = moreIsOpen || extras.some((one) => one.key !== "name" && draft[one.key] != null);
  const summary = h("summary", { onclick: () => (moreIsOpen = !more.open) }, "More options");
  const more = h("details", { id: "more-options", class: "more", open }, summary, rows(extras));
  return [rows(parameters.filter(isMain)), more];
}

/** Opens More options, if these words name one of its fields. */
function reveal(words) {
  const more = byId("more-options");
  const named = ` ${spaced(words)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const fields = actionOf(state.draft)?.parameters.filter(({ name }) =>
    named.includes(` ${spaced(name).toLowerCase()} `),
  );
  for (const { key } of fields ?? []) {
    const control = more?.querySelector(`[data-key^="${CSS.escape(`step.${key}.`)}"]`);
    if (!control) continue;
    more.open = true;
    control.closest(".field").classList.add("wanted");
  }
}

const keptDice = () =>
  state.editing !== null &&
  (hasDice(state.editing) || steps()[state.editing]?.dice != null) &&
  checkbox("Keep its dice", state.keepsDice, (keepsDice) => typedIn({ keepsDice }));

const keptAnswers = () =>
  state.editing !== null &&
  answersOf(steps()[state.editing]) != null &&
  checkbox("Keep its answers", state.keepsAnswers, (keepsAnswers) => typedIn({ keepsAnswers }));

async function submit(problems) {
  const next = () => (freshFor = draftFor(actionOf(state.draft) ?? firstAction()));
  const step = Object.fromEntries(Object.entries(state.draft).filter(([, value]) => value?.length !== 0));
  const taken =
    state.editing === null
      ? addStep(() => withName(step), { draft: next() })
      : replaceStep(state.editing, step, state.keepsDice, state.keepsAnswers);
  if (!(await reporting(taken, problems))) reveal(problems.textContent);
}

export function playPanel() {
  const draft = currentDraft();
  const action = actionOf(draft);
  const problems = problemBox();
  const editing = state.editing !== null;
  const onsubmit = (event) => {
    event.preventDefault();
    submit(problems);
  };
  const pass = (step) =>
    button(
      titled(step.name),
      () =>
        reporting(
          addStep(() => ({ do: step.name })),
          problems,
        ),
      { title: step.doc, "data-key": step.name },
    );
  const where = editing
    ? `Editing step ${state.editing + 1}`
    : state.cursor !== null && `Inserting before step ${shownSteps() + 1}`;
  const leave = () => moveTo(steps().length, notEditing());
  return h(
    "form",
    { onsubmit, "aria-label": "Step" },
    where &&
      h(
        "p",
        { class: "notice" },
        where,
        button(editing ? "Cancel" : "Go to the end", leave, { class: "quiet" }),
      ),
    h(
      "div",
      { class: "lead" },
      actionChooser(draft, action),
      action?.doc && h("p", { class: "faint" }, prose(action.doc)),
    ),
    action && parameterRows(draft, action),
    keptDice(),
    keptAnswers(),
    h(
      "div",
      { class: "buttons" },
      h(
        "button",
        { class: "primary", "data-key": "submit" },
        editing ? "Replay from here" : "Take this step",
      ),
      checkbox("Ask me for real dice", state.byHand, (byHand) => update({ byHand })),
      checkbox("Ask me for choices", state.asksChoices, (asksChoices) => update({ asksChoices })),
    ),
    problems,
    h("div", { id: "forecast", "aria-live": "polite" }, forecast()),
    !editing && h("div", { class: "buttons ruled" }, TIME_STEPS.map(pass)),
  );
}

function forecast() {
  const { aim } = state;
  const parameter = aimedParameter(actionOf(state.draft));
  if (!aim)
    return (
      parameter &&
      h("p", { class: "faint" }, "Click the board to aim, or move there with the arrow keys and press Enter.")
    );
  if (aim.working) return h("p", { class: "faint" }, "Working out the odds…");
  if (aim.failure) return failureView(aim.failure);
  if (aim.refused) return h("p", { class: "notice" }, `The rules would refuse this: ${aim.refused}`);
  const harmed = aim.harm.filter(
    (one) => one.mean !== 0 || aim.shields.some(({ piece }) => piece === one.piece),
  );
  if (!harmed.length && !aim.landings.length) return null;
  const most = Math.max(...harmed.map((one) => Math.abs(one.mean)));
  const target =
    aim.landings.length > 1 &&
    aim.landings.find((one) => flow(one.tile ?? one.zone) === flow(state.draft[parameter?.key]));
  const behind = (piece) => {
    const things = new Set(aim.shields.filter((one) => one.piece === piece).map((one) => one.is));
    return things.size > 0 && h("small", { class: "behind" }, `behind ${[...things].join(", ")}`);
  };
  const row = (one) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, one.piece, behind(one.piece)),
      h("td", {}, h("meter", { value: Math.abs(one.mean), max: most, "aria-hidden": "true" })),
      h(
        "td",
        { class: "figure" },
        button(amountText(one.mean, one.sort), oddsOfForm, { class: "number", title: "Chart these odds" }),
      ),
    );
  return [
    h(
      "h3",
      {},
      "Expected harm",
      h("span", { class: "faint" }, aim.samples ? " sampled" : " exact", ", if nobody moves"),
    ),
    harmed.length
      ? h("table", { class: "forecast" }, harmed.map(row))
      : h("p", { class: "faint" }, "Nobody is harmed."),
    harmed.length > 0 &&
      onBoard().some((piece) => piece.countdown !== null) &&
      h("p", { class: "faint" }, "This includes what is already live on the board."),
    target && h("p", { class: "faint" }, `It lands where it is aimed ${target.chance_text} of the time.`),
  ];
}

watch(["aim"], () => byId("forecast") && fill(byId("forecast"), forecast()));
watch(["aim"], () => state.aim?.refused && reveal(state.aim.refused));

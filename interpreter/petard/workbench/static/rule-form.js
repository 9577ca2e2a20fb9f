// The controls with which a trait is built.

import { button, checkbox, fill, h, labelled, select } from "./dom.js";
import {
  changeable,
  fittedChange,
  fittedCondition,
  inCategory,
  optionFor,
  pipelinesFor,
  readable,
  testable,
  withFields,
} from "./rule-menus.js";
import { same } from "./words.js";

/**
 * @typedef {import("./rule-menus.js").Menus} Menus
 * @typedef {import("./rule-menus.js").Option} Option
 * @typedef {import("./rule-menus.js").Subject} Subject
 * @typedef {import("./rule-menus.js").Category} Category
 * @typedef {import("./rule-menus.js").Condition} Condition
 * @typedef {import("./rule-menus.js").Change} Change
 * @typedef {import("./rule-menus.js").Choice} Choice
 */

/**
 * Controls change `choice` in place, and then call one of these.
 * @typedef {object} Form
 * @property {Menus} menus
 * @property {Choice} choice
 * @property {string} [savedName] What the trait is called in its file.
 * @property {() => void} picked Other menus may now differ, so the form must be drawn again.
 * @property {() => void} typed
 */

/** @param {string} label @param {string} place Tells the control from its likes. */
const named = (label, place) => ({ "aria-label": label, "data-key": `rule:${place}:${label}` });

/**
 * A choice that the rules no longer offer stays on show, so that the checker's complaint about it makes sense.
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(text: string) => void} onPick
 * @param {object} attributes
 */
function menu(options, chosen, onPick, attributes) {
  const all = optionFor(options, chosen)
    ? options
    : [{ text: chosen, label: `${chosen} (gone)` }, ...options];
  const within = (/** @type {string} */ group) =>
    all
      .filter((one) => (one.group ?? "") === group)
      .map(({ text, label, doc }) => ({ value: text, label, doc }));
  const groups = [...new Set(all.map((one) => one.group ?? ""))].filter(Boolean);
  const grouped = groups.map((label) => ({ label, options: within(label) }));
  return select([...within(""), ...grouped], chosen, onPick, attributes);
}

/** @param {Form} form @param {string} value @param {(text: string) => void} onType @param {object} attributes */
function box(form, value, onType, attributes) {
  const oninput = () => {
    onType(input.value);
    form.typed();
  };
  const input = h("input", { type: "text", value, autocomplete: "off", oninput, ...attributes });
  return input;
}

/**
 * @template Item
 * @param {Form} form
 * @param {Item[]} items
 * @param {Item} item
 * @param {string} label
 */
function remover(form, items, item, label) {
  const remove = () => {
    items.splice(items.indexOf(item), 1);
    form.picked();
  };
  return button("✕", remove, { class: "quiet remove", "aria-label": label, title: label });
}

/** @param {Form} form @param {Subject[]} subjects @param {Condition} condition @param {string} place */
function conditionControls(form, subjects, condition, place) {
  const { menus } = form;
  const pick = (/** @type {Partial<Condition>} */ wanted) => {
    Object.assign(condition, fittedCondition(menus, subjects, wanted));
    form.picked();
  };
  const subject = optionFor(subjects, condition.subject);
  const subjectMenu = menu(
    subjects,
    condition.subject,
    (text) => pick({ subject: text }),
    named("What to test", place),
  );
  if (!subject) return subjectMenu;
  const sort = menus.sorts[subject.sort];
  const tests = sort.tests.map((text) => ({ text, label: menus.tests[text].words }));
  const { takes } = menus.tests[condition.test];
  const options = takes === "trait" ? sort.traits : sort.options;
  const operand = options.length
    ? menu(
        options,
        condition.operand,
        (text) => pick({ ...condition, operand: text }),
        named("Against", place),
      )
    : box(
        form,
        condition.operand,
        (text) => (condition.operand = text),
        named(takes === "question" ? "Question" : "Against", place),
      );
  const pickTest = (/** @type {string} */ test) => {
    const isQuestion = [takes, menus.tests[test].takes].includes("question");
    pick({ ...condition, test, operand: isQuestion ? "" : condition.operand });
  };
  return [subjectMenu, menu(tests, condition.test, pickTest, named("Test", place)), takes && operand];
}

/** @param {Form} form @param {Subject[]} known @param {Condition[]} conditions @param {string} place */
function conditionList(form, known, conditions, place) {
  const subjects = testable(form.menus, known);
  const add = () => {
    conditions.push(fittedCondition(form.menus, subjects, {}));
    form.picked();
  };
  const row = (/** @type {Condition} */ condition, /** @type {number} */ at) =>
    h(
      "div",
      { class: "phrase condition" },
      h("span", { class: "word" }, at ? "and" : "when"),
      conditionControls(form, subjects, condition, `${place}:${at}`),
      remover(form, conditions, condition, "Remove this condition"),
    );
  return [
    conditions.map(row),
    subjects.length > 0 &&
      button("Add a condition", add, { class: "quiet", "data-key": `rule:${place}:add` }),
  ];
}

/**
 * It is picked if it has few values. Otherwise it is typed, and what can be read there is suggested.
 * @param {Form} form
 * @param {Change} change
 * @param {number} sort
 * @param {Subject[]} known
 * @param {string} place
 */
function amountControl(form, change, sort, known, place) {
  const { options, words } = form.menus.sorts[sort];
  const set = (/** @type {string} */ text) => (change.amount = text);
  const pick = (/** @type {string} */ text) => {
    set(text);
    form.picked();
  };
  if (options.length) return menu(options, change.amount, pick, named("Amount", place));
  const [id, alike] = [`amounts-${place}`, known.filter((one) => one.sort === sort)];
  return [
    box(form, change.amount, set, { ...named("Amount", place), list: id, placeholder: words }),
    h(
      "datalist",
      { id },
      alike.map((one) => h("option", { value: one.text }, one.doc)),
    ),
  ];
}

/** @param {Form} form @param {Category} category @param {Change} change @param {number} at */
function changeControls(form, category, change, at) {
  const [{ menus }, place] = [form, String(at)];
  const pick = (/** @type {keyof Change} */ part) => (/** @type {string} */ text) => {
    Object.assign(change, fittedChange(menus, category, { ...change, [part]: text }, change));
    form.picked();
  };
  const word = (/** @type {string} */ text) => h("span", { class: "word" }, text);
  const pipelines = pipelinesFor(menus, category);
  const pipeline = optionFor(pipelines, change.pipeline);
  const roles = pipeline ? category.roles[pipeline.text] : [];
  const hook = pipeline && optionFor(pipeline.hooks, change.value);
  const verbs = hook?.verbs.map(({ verb, words }) => ({ text: verb, label: words })) ?? [];
  const sort = hook?.verbs.find((one) => one.verb === change.verb)?.sort ?? null;
  const known = pipeline && hook ? readable(menus, pipeline, hook) : [];
  return h(
    "div",
    { class: "change", role: "group", "aria-label": `Change ${at + 1}` },
    h(
      "div",
      { class: "phrase" },
      word("In"),
      menu(pipelines, change.pipeline, pick("pipeline"), named("Step", place)),
      roles.length > 1 && [word("held by"), menu(roles, change.role, pick("role"), named("Held by", place))],
      remover(form, form.choice.modifiers, change, "Remove this change"),
    ),
    h("small", {}, pipeline?.doc),
    pipeline &&
      h(
        "div",
        { class: "phrase" },
        word("take"),
        menu(changeable(pipeline), change.value, pick("value"), named("Value", place)),
        menu(verbs, change.verb, pick("verb"), named("What to do", place)),
        sort !== null && amountControl(form, change, sort, known, place),
      ),
    hook &&
      h(
        "small",
        {},
        `${hook.doc} It is ${hook.type}`,
        hook.formula ? [": ", h("code", {}, hook.formula)] : ".",
      ),
    conditionList(form, known, change.conditions, place),
  );
}

/** A box for each former name, and one for the saved name once another is typed. @param {Form} form */
function formerNames({ choice, savedName, typed }) {
  const kept = () => choice.formerly ?? [];
  const names = new Set([...kept(), ...(savedName ? [savedName] : [])]);
  const boxes = [...names]
    .filter((name) => !same(name, choice.name))
    .map((name) =>
      checkbox(`Keep the name ${name} working`, kept().includes(name), (/** @type {boolean} */ isKept) => {
        choice.formerly = [...kept().filter((one) => one !== name), ...(isKept ? [name] : [])];
        typed();
      }),
    );
  return (
    boxes.length > 0 &&
    labelled("formerly", boxes, "For the entries, other packs and saved scenarios that use it.")
  );
}

/** @param {Form} form */
export function ruleControls(form) {
  const { menus, choice } = form;
  const category = optionFor(menus.categories, choice.category);
  const pickCategory = (/** @type {string} */ text) => {
    Object.assign(
      choice,
      inCategory(menus, choice, optionFor(menus.categories, text) ?? menus.categories[0]),
    );
    form.picked();
  };
  const categories = menu(menus.categories, choice.category, pickCategory, named("Category", ""));
  const describe = (/** @type {string} */ text) => (choice.description = text);
  const former = h("div", {}, formerNames(form));
  const rename = (/** @type {string} */ name) => {
    choice.name = name;
    fill(former, formerNames(form));
  };
  const header = [
    labelled("it is a", categories, category?.doc),
    labelled("name", box(form, choice.name, rename, { ...named("Name", ""), required: true })),
    former,
    labelled("description", box(form, choice.description, describe, named("Description", ""))),
  ];
  if (!category) return header;
  const add = () => {
    const { pipeline, role } = choice.modifiers.at(-1) ?? {};
    choice.modifiers.push(fittedChange(menus, category, { pipeline, role }));
    form.picked();
  };
  const gained = conditionList(form, withFields(menus, category.gained_by), choice.gained_when, "gained");
  const gainedDoc = choice.gained_when.length
    ? "Whoever meets this has it, without being given it."
    : "With no condition, only those who are given it have it.";
  return [
    header,
    category.gained_by.length > 0 &&
      labelled("gained", h("div", { role: "group", "aria-label": "Gained when" }, gained), gainedDoc),
    choice.modifiers.map((change, at) => changeControls(form, category, change, at)),
    button("Add a change", add, { "data-key": "rule:add" }),
  ];
}

// Draws an explanation's links. A name is a row that opens; what gave it is inside, with rows for its own names.

import { button, h } from "./dom.js";
import { usesOf } from "./explain-focus.js";
import { heading } from "./log.js";
import { prose } from "./problems.js";
import { entryView, ruleView } from "./source-view.js";
import { state } from "./state.js";
import { spaced } from "./words.js";

/** @import { Link } from "./link-types.js" */
/** @import { Found } from "./explain-focus.js" */

/**
 * @typedef {object} Context
 * @property {Link[]} links
 * @property {number} step The one being explained.
 * @property {Map<Link, HTMLDetailsElement>} rows Those of the values of the runs around this.
 * @property {(value: Link) => void} goTo Shows a value of another run.
 * @property {Set<string>} opened The paths of the rows that are open, which outlast a new answer.
 * @property {string} path
 */

const MARKS = { applied: "✓ applied", lost: "✕ lost", skipped: "– skipped" };
const ROWS = ["value", "parameter", "field", "trait", "call", "item", "placed"];
const WRITTEN = ["entry", "patch", "scenario"];
const MOST_ROWS = 12;

/** @param {number | undefined} step */
export const stepTitle = (step) =>
  step ? [`Step ${step}. `, heading(state.view.steps[step - 1]?.written)] : "The start of play";

/** @type {(link: Link, context: Context) => string} */
function when(link, context) {
  if (link.step === context.step) return "";
  return link.step ? `, in step ${link.step}` : ", at the start of play";
}

/** @type {Record<string, (link: Link, context: Context) => unknown>} */
const ORIGINS = {
  entry: (link) => `From the entry ${link.name}`,
  patch: (link) => `From ${link.pack}'s patch of ${link.name}`,
  scenario: () => "From the scenario",
  default: (link) => `The default in ${spaced(link.name)}`,
  built_in: (link) => `Petard keeps ${spaced(link.name)} for every piece and entry.`,
  grant: (link) => `The ${link.name} is granted by its own condition`,
  variant: (link) => `From the variant ${link.name}, as it was switched on`,
  effect: (link, context) => `By ${spaced(link.name)}${when(link, context)}`,
  passed: (link, context) => `Passed by ${spaced(link.name)}${when(link, context)}`,
  watched: (link, context) => `From watching ${spaced(link.name)}${when(link, context)}`,
  turn: () => "The piece whose turn it is",
  expiry: () => "Its time ran out.",
  step: (link) => stepTitle(link.step),
};

/**
 * `details` whose body is built when it is first opened, since a step may have thousands of values.
 * @param {Context} outer
 * @param {string} name Tells it from its neighbours.
 * @param {{class: string, open?: boolean, [attribute: string]: unknown}} attributes
 * @param {unknown} summary
 * @param {(context: Context) => unknown} body
 * @returns {HTMLDetailsElement}
 */
function lazily(outer, name, attributes, summary, body) {
  const context = { ...outer, path: `${outer.path}/${name}` };
  const build = () => {
    if (!element.open) {
      context.opened.delete(context.path);
      return;
    }
    context.opened.add(context.path);
    if (element.childElementCount === 1) element.append(h("div", { class: "body" }, body(context)));
  };
  const open = attributes.open || context.opened.has(context.path);
  const element = h("details", { ...attributes, open, ontoggle: build }, h("summary", {}, summary));
  build();
  return element;
}

/** @param {HTMLElement} row */
function reveal(row) {
  if (!(row instanceof HTMLDetailsElement)) {
    row.click();
    return;
  }
  row.open = true;
  row.querySelector("summary")?.focus();
}

/** @param {Link} link */
function labelOf(link) {
  if (link.sort === "call") return `${spaced(link.name)}(${link.arguments?.join(", ")})`;
  if (link.sort === "field") return `${link.owner}: ${spaced(link.field ?? "").replaceAll(".", ", ")}`;
  return link.owner ? `${link.owner}: ${spaced(link.name)}` : spaced(link.name);
}

/** @type {(link: Link, ...tags: (string | false)[]) => unknown[]} */
const summaryOf = (link, ...tags) => [
  h("span", { class: "label" }, labelOf(link)),
  tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
  h("strong", { class: "figure" }, link.text),
];

/** @param {Link} roll */
const rollView = (roll) =>
  h(
    "p",
    { class: "dice" },
    `${roll.dice}, ${roll.given ? "given" : "rolled"} `,
    roll.faces?.length ? roll.faces.map((face) => h("span", { class: "die" }, face)) : "as a total",
    Boolean(roll.added) && ` (the last ${roll.added} rolled)`,
    ` → ${roll.text}`,
    roll.picked && `, ${roll.picked}`,
    roll.rejected && ", rolled again",
  );

/** @param {Link} choice */
const choiceView = (choice) =>
  h(
    "p",
    { class: "chosen" },
    `${choice.piece} is asked “${choice.question}”, and ${choice.given ? "answers" : "the rules say"} `,
    h("strong", {}, choice.text),
    ".",
  );

/**
 * A value has one row, in its run, so its other mentions lead there.
 * @type {(value: Link, context: Context) => HTMLElement}
 */
function valueMention(value, context) {
  const follow = () => {
    const row = context.rows.get(value);
    if (row) reveal(row);
    else context.goTo(value);
  };
  const elsewhere = value.step !== context.step && (value.step ? `step ${value.step}` : "start");
  return button(summaryOf(value, elsewhere), follow, { class: "mention", "data-name": value.name });
}

/** @type {(link: Link, context: Context, tag?: string | false) => HTMLDetailsElement} */
function nameRow(link, context, tag = false) {
  const attributes = { class: "hook", "data-sort": link.sort, "data-name": labelOf(link) };
  return lazily(context, labelOf(link), attributes, summaryOf(link, tag), (inner) =>
    link.sort === "call" ? contentsOf(link, inner, null) : workingOf(link, inner),
  );
}

/** @param {HTMLElement[]} rows */
function fewOf(rows) {
  const rest = rows.slice(MOST_ROWS);
  const more = button(`${rest.length} more`, () => more.replaceWith(...rest), { class: "quiet" });
  return [rows.slice(0, MOST_ROWS), rest.length > 0 && more];
}

/**
 * A link's source, its dice, what gave it, and a row for each name that it uses.
 * @type {(link: Link, context: Context) => unknown[]}
 */
function workingOf(link, context) {
  const uses = usesOf(link, context.links);
  const named = uses.filter((one) => ROWS.includes(one.sort));
  const rows = named.map((one) => {
    if (one.sort === "value") return valueMention(one, context);
    // A field that no rule names is the one that an effect started from.
    return nameRow(one, context, one.sort === "field" && !one.name && "before");
  });
  const mentions = named
    .map((one, at) => ({ ...one, follow: () => reveal(rows[at]) }))
    .filter((one) => one.name)
    .map((one) => (one.sort === "call" ? { ...one, text: "" } : one));
  return [
    link.source && (WRITTEN.includes(link.sort) ? entryView(link.source) : ruleView(link.source, mentions)),
    uses.filter((one) => one.sort in ORIGINS).map((one) => originView(one, context)),
    fewOf(rows),
    link.cut && h("p", { class: "faint" }, "Only the first fields that its loops read are listed."),
    uses.filter((one) => one.sort === "roll").map(rollView),
    uses.filter((one) => one.sort === "choice").map(choiceView),
  ];
}

/** @type {(link: Link, context: Context) => HTMLElement} */
const originView = (link, context) =>
  h(
    "div",
    { class: "origin", "data-sort": link.sort },
    h("p", {}, ORIGINS[link.sort](link, context)),
    workingOf(link, context),
  );

/** @type {(modifier: Link, context: Context) => HTMLElement} */
const modifierView = (modifier, context) =>
  h(
    "div",
    { class: `modifier ${modifier.status}` },
    h(
      "p",
      {},
      h("span", { class: "status" }, modifier.status && MARKS[modifier.status]),
      " ",
      h("strong", {}, modifier.name),
      modifier.text && ` (${modifier.text})`,
      modifier.reason && `: ${modifier.reason}`,
    ),
    workingOf(modifier, { ...context, path: `${context.path}/${modifier.name}` }),
  );

/** @type {(value: Link, context: Context, focused: boolean) => HTMLDetailsElement} */
function valueRow(value, context, focused) {
  const uses = usesOf(value, context.links);
  const modifiers = uses.filter((one) => one.sort === "modifier");
  const applied = modifiers.filter((one) => one.status === "applied").length;
  const summary = summaryOf(
    value,
    uses.some((one) => one.sort === "roll") && "dice",
    uses.some((one) => one.sort === "choice") && "choice",
    applied > 0 && `${applied} modifier${applied > 1 ? "s" : ""}`,
  );
  const attributes = { class: focused ? "hook focused" : "hook", open: focused, "data-value": value.name };
  return lazily(context, value.name, attributes, summary, (inner) => [
    value.doc && h("p", { class: "faint" }, prose(value.doc)),
    workingOf(value, inner),
    modifiers.length > 0 && value.base !== null && h("p", {}, `The formula gives ${value.base}.`),
    modifiers.map((one) => modifierView(one, inner)),
    value.rounding && h("p", {}, `${value.exact}, ${value.rounding}, is ${value.text}.`),
  ]);
}

/** @type {(cause: Link, context: Context) => HTMLElement} */
function causeView(cause, context) {
  const title =
    cause.sort === "change"
      ? `${cause.owner}: ${spaced(cause.name)} ${cause.before} → ${cause.text}`
      : `“${cause.text}”`;
  return h("div", { class: "focused cause" }, h("p", {}, h("strong", {}, title)), workingOf(cause, context));
}

/**
 * What is inside a run or a call: its parameters, its values, and the dice of its effects.
 * @type {(run: Link, outer: Context, found: Found | null) => unknown[]}
 */
function contentsOf(run, outer, found) {
  const context = { ...outer, rows: new Map(outer.rows) };
  const contents = usesOf(run, context.links);
  const values = contents.filter((one) => one.sort === "value");
  for (const value of values) {
    // A call's last value is its result, which is what the reader came for.
    const row = valueRow(value, context, Boolean(found?.values.includes(value)));
    row.open ||= run.sort === "call" && value === values.at(-1);
    context.rows.set(value, row);
  }
  return [
    found?.cause && causeView(found.cause, { ...context, path: `${context.path}/cause` }),
    contents.filter((one) => one.sort === "parameter").map((one) => nameRow(one, context)),
    values.map((value) => context.rows.get(value)),
    contents.filter((one) => one.sort === "roll").map(rollView),
    contents.filter((one) => one.sort === "choice").map(choiceView),
  ];
}

/**
 * @param {Link} run
 * @param {string[]} said
 * @param {Context} context
 * @param {Found | null} found What to open, if it is in this run.
 */
export function runView(run, said, context, found) {
  const given = usesOf(run, context.links).filter(
    (one) => one.sort === "parameter" && !["nothing", "none"].includes(one.text),
  );
  const summary = [
    h("strong", {}, spaced(run.name || "a duration ends")),
    h("span", { class: "faint" }, " ", given.map((one) => `${spaced(one.name)} ${one.text}`).join(", ")),
  ];
  return lazily(context, run.name, { class: "run", open: Boolean(found) }, summary, (inner) => [
    contentsOf(run, inner, found),
    said.map((line) => h("p", { class: "faint" }, `“${line}”`)),
  ]);
}

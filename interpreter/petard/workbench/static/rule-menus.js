// What the service's menus offer for one choice, and how a choice is kept within them. It knows no rule of its own.

/**
 * @typedef {{text: string, label: string, doc?: string, group?: string}} Option
 * @typedef {Option & {sort: number}} Subject
 * @typedef {{words: string, example: string, options: Option[], traits: Option[], tests: string[], fields: Subject[]}} Sort
 * @typedef {{verb: string, words: string, sort: number | null, example: string}} Verb
 * @typedef {Option & {type: string, formula: string, verbs: Verb[], reads: number[]}} Hook
 * @typedef {Option & {subjects: Subject[], hooks: Hook[]}} Pipeline
 * @typedef {Option & {roles: Record<string, Option[]>, gained_by: Subject[]}} Category
 * @typedef {{words: string, takes: "trait" | "value" | "question" | null}} Test
 * @typedef {{categories: Category[], pipelines: Pipeline[], sorts: Sort[], tests: Record<string, Test>}} Menus
 *
 * @typedef {{subject: string, test: string, operand: string}} Condition
 * @typedef {{pipeline: string, role: string, value: string, verb: string, amount: string, conditions: Condition[]}} Change
 * @typedef {{category: string, name: string, description: string, gained_when: Condition[], modifiers: Change[], formerly?: string[]}} Choice
 */

const FIRST_QUESTION = "Use it?";

/**
 * @template {Option} Item
 * @param {Item[]} options
 * @param {string | undefined} text
 * @returns {Item | undefined}
 */
export const optionFor = (options, text) => options.find((one) => one.text === text);

/**
 * @template {Option} Item
 * @param {Item[]} options
 * @param {string | undefined} text
 */
const orFirst = (options, text) => optionFor(options, text) ?? options[0];

/** @param {Menus} menus @param {Category} category */
export const pipelinesFor = (menus, category) =>
  menus.pipelines.filter((one) => Object.hasOwn(category.roles, one.text));

/** @param {Pipeline} pipeline */
export const changeable = (pipeline) => pipeline.hooks.filter((hook) => hook.verbs.length);

/**
 * These subjects, and the fields of each.
 * @param {Menus} menus
 * @param {Subject[]} subjects
 * @returns {Subject[]}
 */
export function withFields(menus, subjects) {
  const fields = subjects.flatMap((owner) =>
    menus.sorts[owner.sort].fields.map((field) => ({
      ...field,
      text: `${owner.text}.${field.text}`,
      label: `${owner.label}’s ${field.label}`,
      group: `Of the ${owner.label}`,
    })),
  );
  return [...subjects, ...fields];
}

/** What a modifier of this value can read. @param {Menus} menus @param {Pipeline} pipeline @param {Hook} hook */
export const readable = (menus, pipeline, hook) =>
  withFields(
    menus,
    hook.reads.map((at) => pipeline.subjects[at]),
  );

/** @param {Menus} menus @param {Subject[]} subjects */
export const testable = (menus, subjects) => subjects.filter((one) => menus.sorts[one.sort].tests.length);

/**
 * The nearest condition that the menus offer.
 * @param {Menus} menus
 * @param {Subject[]} subjects
 * @param {Partial<Condition>} wanted
 * @returns {Condition}
 */
export function fittedCondition(menus, subjects, wanted) {
  const subject = orFirst(subjects, wanted.subject);
  const sort = menus.sorts[subject.sort];
  const test = sort.tests.find((one) => one === wanted.test) ?? sort.tests[0];
  const { takes } = menus.tests[test];
  if (takes === "question") return { subject: subject.text, test, operand: wanted.operand || FIRST_QUESTION };
  const options = takes === "trait" ? sort.traits : sort.options;
  const operand = options.length ? orFirst(options, wanted.operand).text : wanted.operand || sort.example;
  return { subject: subject.text, test, operand: takes ? operand : "" };
}

/**
 * The nearest modifier that the menus offer. It keeps what still fits, and drops a condition that cannot be read.
 * @param {Menus} menus
 * @param {Category} category
 * @param {Partial<Change>} wanted
 * @param {Change} [before] What was typed for it is kept if the new amount is of the same sort.
 * @returns {Change}
 */
export function fittedChange(menus, category, wanted, before) {
  const pipeline = orFirst(pipelinesFor(menus, category), wanted.pipeline);
  const roles = category.roles[pipeline.text];
  const hook = orFirst(changeable(pipeline), wanted.value);
  const verb = hook.verbs.find((one) => one.verb === wanted.verb) ?? hook.verbs[0];
  const subjects = testable(menus, readable(menus, pipeline, hook));
  const earlier = before && verbOf(menus, before);
  const keepsAmount = earlier?.sort === verb.sort && earlier?.example === verb.example;
  return {
    pipeline: pipeline.text,
    role: roles.length > 1 ? orFirst(roles, wanted.role).text : "",
    value: hook.text,
    verb: verb.verb,
    amount: keepsAmount ? (wanted.amount ?? verb.example) : verb.example,
    conditions: (wanted.conditions ?? []).filter((one) => optionFor(subjects, one.subject)),
  };
}

/** @param {Menus} menus @param {Change} change */
function verbOf(menus, { pipeline, value, verb }) {
  const hook = optionFor(optionFor(menus.pipelines, pipeline)?.hooks ?? [], value);
  return hook?.verbs.find((one) => one.verb === verb);
}

/**
 * The same trait in another category, less any modifier in a pipeline where that cannot apply.
 * @param {Menus} menus
 * @param {Choice} choice
 * @param {Category} category
 * @returns {Choice}
 */
export function inCategory(menus, choice, category) {
  const able = choice.modifiers.filter((one) => Object.hasOwn(category.roles, one.pipeline));
  const modifiers = able.map((one) => fittedChange(menus, category, one, one));
  const subjects = withFields(menus, category.gained_by);
  return {
    ...choice,
    category: category.text,
    gained_when: choice.gained_when.filter((one) => optionFor(subjects, one.subject)),
    modifiers: modifiers.length ? modifiers : [fittedChange(menus, category, {})],
  };
}

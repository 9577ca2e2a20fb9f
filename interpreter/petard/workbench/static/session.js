// Changing the scenario: each change is replayed by the server before it is kept, and can be undone.
//
// `rolls` is the record of each step's dice, as docs/json-api.md describes it. The server plays from that, and says
// what a step's `dice` must be to give the same. So the scenario alone always replays what the page shows.

import { call, Failure } from "./api.js";
import { shownSteps, state, steps, update } from "./state.js";
import { newId } from "./storage.js";
import { withoutDice } from "./words.js";
import { writtenIn } from "./written-in.js";

/**
 * @typedef {Record<string, any>} Data
 * @typedef {{scenario: Data, rolls: (Data[] | null)[], cursor: number | null, mark?: string}} Snapshot
 *
 * @typedef {object} Terms
 * @property {number | number[]} [check] The steps that must work, by index.
 * @property {number} [asked] The step that has just been given dice, which must work too.
 * @property {number | null} [byHandFrom] The first step in which the machine rolls no new die.
 * @property {number[]} [askIn] The steps that stop at a choice for which they have no answer.
 * @property {boolean} [forced] Nobody made this change: it only supplies dice that play has come to need.
 * @property {Data} [then] Changes to the state, once this is kept.
 *
 * @typedef {Snapshot & Terms} Change
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/**
 * Changes run one at a time, so that each starts from the result of the last.
 * @param {() => unknown} task
 */
export function inTurn(task) {
  document.body.setAttribute("aria-busy", String(++waiting > 0));
  const done = queue.then(task).finally(() => document.body.setAttribute("aria-busy", String(--waiting > 0)));
  queue = done.catch(() => {});
  return done;
}

/** @returns {Snapshot} */
export const snapshot = () => ({
  scenario: state.scenario,
  rolls: state.rolls,
  cursor: state.cursor,
  mark: state.mark,
});

/** @param {Change} play @param {number | null | undefined} byHandFrom */
async function replayed({ scenario, rolls = [], cursor, askIn }, byHandFrom, origin = state.origin) {
  const request = { scenario, rolls, after: cursor, by_hand_from: byHandFrom, ask_in: askIn };
  const view = await call("play", { ...request, written_in: writtenIn(origin) });
  /** @type {Data[]} */
  const outcomes = view.steps;
  /** @param {Data} step @param {number} at */
  const rewritten = (step, at) => {
    const dice = outcomes[at]?.new_dice;
    return dice ? { ...withoutDice(step), ...(Object.keys(dice).length ? { dice } : {}) } : step;
  };
  const changed = outcomes.some((one) => one.new_dice);
  return {
    view,
    scenario: changed ? { ...scenario, steps: scenario.steps.map(rewritten) } : scenario,
    rolls: [...outcomes.map((one) => one.rolls), ...rolls.slice(outcomes.length)],
  };
}

/** @param {Data} view */
const revised = (view) => (view.revision === state.revision ? {} : { revision: view.revision });

/**
 * Makes these changes to the state whatever comes of them, and replays it with the files as they are now.
 * @param {Data} changes
 */
export async function show(changes) {
  const next = { ...state, ...changes };
  const play = { scenario: next.scenario, rolls: next.rolls, cursor: next.cursor, mark: next.mark };
  const pending = next.pending?.forced ? null : next.pending;
  // A step with no record has not been played here yet, and keeps the dice that its seed gives.
  const unplayed = Array.from(next.scenario.steps ?? []).findLastIndex((_, at) => !next.rolls[at]);
  const byHandFrom = state.byHand && !pending && !next.choosing ? unplayed + 1 : null;
  try {
    const { view, ...played } = await replayed(play, byHandFrom, next.origin);
    const { needed } = view;
    const asking = needed ? { ...play, ...played, byHandFrom, forced: true, needed } : pending;
    // Drawing an equal view again would only disturb whoever is using it. Answers follow `revision`.
    const unchanged =
      played.scenario === state.scenario &&
      JSON.stringify({ ...view, revision: 0 }) === JSON.stringify({ ...state.view, revision: 0 });
    update({
      ...changes,
      ...played,
      ...revised(view),
      ...(unchanged ? {} : { view }),
      ...(asking === state.pending ? {} : { pending: asking }),
      failure: null,
    });
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    update({ ...changes, failure, ...(next.scenario === state.scenario ? {} : { view: null }) });
  }
}

export const refresh = () => inTurn(() => show({}));

/** Editing a step borrows the form. This gives it back as it was. */
export const notEditing = () =>
  state.editing === null ? {} : { editing: null, draft: state.aside, aside: null };

/**
 * Shows the board as it was after so many steps.
 * @param {number} count
 * @param {Data} more
 */
export const moveTo = (count, more = {}) =>
  inTurn(() => show({ cursor: count < steps().length ? count : null, ...more }));

/**
 * The change is kept, unless it must wait for dice or a choice. If the scenario has mistakes, or a step that must
 * work does not, this throws a `Failure`.
 * @param {Change} change
 */
async function attempt(change) {
  const { view, ...played } = await replayed(change, change.byHandFrom);
  const outcomes = [change.check, change.asked].flat().map((index) => view.steps[index ?? -1]);
  const broken = outcomes.find((outcome) => outcome?.broken);
  if (broken)
    throw broken.reason ? new Failure(`Refused: ${broken.reason}`) : new Failure("", broken.diagnostics);
  if (view.needed) return update({ choosing: null, pending: { ...change, ...played, needed: view.needed } });
  if (view.choice) return update({ pending: null, choosing: { ...change, ...played, choice: view.choice } });
  const history = change.forced ? {} : { past: [...state.past, snapshot()], future: [], mark: newId() };
  return update({
    ...played,
    ...history,
    ...revised(view),
    view,
    cursor: change.cursor,
    touched: Date.now(),
    failure: null,
    pending: null,
    choosing: null,
    focus: null,
    ...change.then,
  });
}

/**
 * Tries the change that `plan` gives. It is called when its turn has come, and reads the state as it is by then.
 * @param {() => Change | null | Promise<Change | null>} plan
 */
export const change = (plan) =>
  inTurn(async () => {
    // The dice or the choice that is being asked for belongs to the play as it is.
    const planned = !state.pending && !state.choosing && (await plan());
    return planned && attempt({ byHandFrom: state.byHand ? 0 : null, ...planned });
  });

/**
 * Tries the change that was waiting for dice again, as `amended` makes it.
 * @param {(pending: any) => Change} amended
 */
export const resume = (amended) => inTurn(() => state.pending && attempt(amended(state.pending)));

/**
 * Likewise for a choice, unless that one has been made meanwhile.
 * @param {Change} choosing
 * @param {(choosing: any) => Change} amended
 */
export const resumeChoosing = (choosing, amended) =>
  inTurn(() => state.choosing === choosing && attempt(amended(choosing)));

/** The terms on which a step that has just been taken or edited is played. @param {number} index */
export const prompted = (index) => ({ askIn: state.asksChoices ? [index] : [] });

/**
 * Changes anything but the steps.
 * @param {(scenario: Data) => Data} changed Gives the keys to replace.
 * @param {Data} then
 */
export const changeSetup = (changed, then = {}) =>
  change(() => ({ ...snapshot(), scenario: { ...state.scenario, ...changed(state.scenario) }, then }));

/**
 * A step that stays as it was keeps the record of its rolls. With another seed, only if it has `dice`.
 * @param {Data} scenario
 * @param {Data} then
 */
export const replaceScenario = (scenario, then) =>
  change(() => {
    /** @type {string[]} */
    const before = steps().map((/** @type {unknown} */ step) => JSON.stringify(step));
    const rolls = (Array.isArray(scenario.steps) ? scenario.steps : []).map((step) => {
      const at = before.indexOf(JSON.stringify(step));
      if (at < 0) return null;
      before[at] = "";
      return step?.dice || scenario.seed === state.scenario.seed ? state.rolls[at] : null;
    });
    return { scenario, rolls, cursor: null, then };
  });

/**
 * `play` with `count` steps from `index` on giving way to `added`.
 * @param {Snapshot} play
 * @param {number} index
 * @param {number} count
 * @param {{step: Data, rolls: Data[] | null}[]} added
 * @returns {Change}
 */
export function spliced(play, index, count, ...added) {
  const before = Array.isArray(play.scenario.steps) ? play.scenario.steps : [];
  return {
    scenario: { ...play.scenario, steps: before.toSpliced(index, count, ...added.map((one) => one.step)) },
    rolls: play.rolls.toSpliced(index, count, ...added.map((one) => one.rolls)),
    cursor: null,
    check: added.length ? index : undefined,
    then: notEditing(),
  };
}

/**
 * `play` with a step taken at the moment that the board shows.
 * @param {Snapshot} play
 * @param {Data} step
 * @param {Data} then
 * @returns {Change}
 */
export function withStep(play, step, then = {}) {
  const added = spliced(play, shownSteps(), 0, { step, rolls: [] });
  return {
    ...added,
    ...prompted(shownSteps()),
    cursor: state.cursor === null ? null : state.cursor + 1,
    then: { ...added.then, ...then },
  };
}

/** @param {() => Data} stepOf @param {Data} then */
export const addStep = (stepOf, then = {}) => change(() => withStep(snapshot(), stepOf(), then));

/** @param {number} index */
export const deleteStep = (index) => change(() => spliced(snapshot(), index, 1));

/** @param {number} index @param {Data[]} rolls */
export const replaceRolls = (index, rolls) =>
  change(() => ({
    ...spliced(snapshot(), index, 1, { step: withoutDice(steps()[index]), rolls }),
    cursor: state.cursor,
  }));

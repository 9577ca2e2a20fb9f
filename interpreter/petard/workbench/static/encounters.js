// Going from one encounter to another, and back and forth in one's history.
//
// An item of `past` or `future` is a snapshot of the same encounter, or `{encounter}`: the id of the one that was in
// play before or after it. Its file and its drafts belong to the encounter, so undo leaves them as they are.

import { inTurn, notEditing, show, snapshot } from "./session.js";
import { blankEncounter, state, update } from "./state.js";
import { allKept, discard, newId, takeUp } from "./storage.js";

/** @typedef {Record<string, any>} Encounter */

const MOST_WITH_NOTHING_TO_LOSE = 10;

/** @param {Encounter} encounter */
export const hasDrafts = ({ scratch, yaml }) => scratch != null || yaml != null;

/** @param {Encounter} encounter */
export const isAsInItsFile = ({ origin, scenario }) =>
  JSON.stringify(origin?.scenario) === JSON.stringify(scenario);

/** @param {Encounter} encounter */
export const isSaved = (encounter) => isAsInItsFile(encounter) && !hasDrafts(encounter);

/** @param {Encounter} encounter */
function hasPlayToLose(encounter) {
  const changed = [...encounter.past, ...encounter.future].some((one) => !one.encounter);
  const { pieces, steps } = encounter.scenario;
  const isEmpty = !encounter.origin && !pieces && !steps && !changed && !hasDrafts(encounter);
  return Boolean(encounter.pending || encounter.choosing) || !(isSaved(encounter) || isEmpty);
}

const others = () => allKept().filter((one) => one.id !== state.id);

export const unsavedEncounters = () => others().filter(hasPlayToLose);

/** @param {Encounter} encounter */
function enter(encounter) {
  const nothingChosen = { selected: null, placing: null, drawing: null, focus: null };
  return show({ ...blankEncounter(), ...encounter, ...nothingChosen, touched: Date.now() });
}

/**
 * Starts on another scenario. Undo brings the last one back.
 * @param {Record<string, any>} scenario
 * @param {object | null} origin
 */
export const load = (scenario, origin) =>
  inTurn(() => {
    const stale = others().filter((one) => !hasPlayToLose(one));
    for (const { id } of stale.slice(MOST_WITH_NOTHING_TO_LOSE)) discard(id);
    const seeded = { ...scenario, seed: scenario.seed ?? Math.floor(Math.random() * 1e6) };
    const mark = newId();
    return enter({
      id: newId(),
      scenario: seeded,
      mark,
      origin: origin && { ...origin, scenario: seeded, mark },
      past: state.scenario ? [{ encounter: state.id }] : [],
    });
  });

/** @param {string} id */
export const takeUpAgain = (id) =>
  inTurn(() => {
    const encounter = takeUp(id);
    return encounter && enter(encounter);
  });

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  return inTurn(() => {
    const there = state[from].at(-1);
    if (!there) return null;
    const rest = { [from]: state[from].slice(0, -1) };
    if (!there.encounter)
      return show({ ...there, ...rest, [to]: [...state[to], snapshot()], ...notEditing(), focus: null });
    update(rest);
    const other = takeUp(there.encounter);
    return other && enter({ ...other, [to]: [...other[to], { encounter: state.id }] });
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/**
 * The changes to the state that give the encounter a title, in its history too, since naming it is not undone.
 * @param {string} title
 */
export function retitled(title) {
  const named = (/** @type {any} */ one) =>
    one.scenario && one.scenario.title === state.scenario.title
      ? { ...one, scenario: { ...one.scenario, title } }
      : one;
  return {
    scenario: { ...state.scenario, title },
    past: state.past.map(named),
    future: state.future.map(named),
  };
}

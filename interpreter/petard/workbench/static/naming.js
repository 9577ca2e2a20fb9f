// The names of pieces: their order, those that the page makes up, and changing one.

import { actionOf, baseName, takenNames, withName } from "./actions.js";
import { call } from "./api.js";
import { change, prompted, snapshot, spliced } from "./session.js";
import { state, steps } from "./state.js";
import { answersOf, withAnswers } from "./step-answers.js";
import { freshName, isMap, same, withoutDice } from "./words.js";

/**
 * @typedef {import("./session.js").Data} Data
 * @typedef {import("./session.js").Snapshot} Snapshot
 */

/**
 * An object puts keys that are numbers first, so the order of turns is then kept apart.
 * @param {Data} scenario
 * @returns {[string, Data][]}
 */
export const openingPieces = (scenario) =>
  (scenario.piece_order ?? Object.keys(scenario.pieces ?? {})).map((/** @type {string} */ name) => [
    name,
    scenario.pieces[name],
  ]);

/** @param {Data} scenario @param {[string, Data][]} pieces */
export function withPieces(scenario, pieces) {
  const names = pieces.map(([name]) => name);
  const order = names.some((name) => /^\d+$/.test(name)) ? names : undefined;
  return { ...scenario, pieces: Object.fromEntries(pieces), piece_order: order };
}

export const isNumbered = (/** @type {Data} */ piece) => piece.id.includes("#");

/** The index of the step that could give a name to a piece that has only a number, or else -1. @param {Data} piece */
export function stepToName(piece) {
  const kindOfId = (/** @type {string} */ id) =>
    state.view.board.pieces.find((/** @type {Data} */ one) => one.id === id)?.kind;
  return state.view.steps.findIndex(
    (/** @type {Data} */ { written, placed }) =>
      written?.name == null &&
      placed.find((/** @type {string} */ id) => kindOfId(id) === piece.kind) === piece.id &&
      actionOf(written)?.places === piece.kind,
  );
}

/**
 * The play, with the piece `old` called `name` in the scenario and in the record of its rolls.
 * @param {string} old
 * @param {string} name
 * @returns {Promise<Snapshot>}
 */
async function renamed(old, name) {
  const { scenario } = await call("rename", { scenario: state.scenario, piece: old, name });
  const now = (/** @type {string | null} */ id) => (id === old ? name : id);
  const rolls = snapshot().rolls.map(
    (list) => list && list.map((roll) => ({ ...roll, target: now(roll.target), of: now(roll.of) })),
  );
  return { ...snapshot(), scenario, rolls };
}

/** As `renamed`, for a piece on the board, which may have had no name. @param {Data} piece @param {string} name */
export async function named(piece, name) {
  const index = isNumbered(piece) ? stepToName(piece) : -1;
  const play = await renamed(piece.id, name);
  if (index >= 0) play.scenario.steps[index].name = name;
  return play;
}

/** The form's step, with another name for a piece. @param {Data | null} draft @param {string} old @param {string} name */
function draftWith(draft, old, name) {
  const meansIt = (/** @type {Data} */ { key, type }) =>
    (key === "piece" || ["piece", "entry"].includes(type.form)) && same(draft?.[key] ?? "", old);
  const keys = actionOf(draft)?.parameters.filter(meansIt) ?? [];
  return draft && { ...draft, ...Object.fromEntries(keys.map((/** @type {Data} */ one) => [one.key, name])) };
}

/** @param {Data} piece @param {string} name */
export const rename = (piece, name) =>
  change(async () => {
    const now = (/** @type {string} */ id) => (id === piece.id ? name : id);
    const { [piece.id]: typed, ...pieceForms } = state.pieceForms;
    return {
      ...(await named(piece, name)),
      check: state.view.steps.flatMap((/** @type {Data} */ step, /** @type {number} */ at) =>
        step.broken ? [] : [at],
      ),
      then: {
        selected: name,
        stances: state.stances.map((/** @type {Data} */ one) => ({
          ...one,
          actor: now(one.actor),
          piece: now(one.piece),
        })),
        draft: draftWith(state.draft, piece.id, name),
        aside: draftWith(state.aside, piece.id, name),
        pieceForms: { ...pieceForms, ...(typed && { [name]: { fields: typed.fields } }) },
      },
    };
  });

/** A name that the page made up follows what the step places. @param {Data} old @param {Data} step */
function nameAfterEdit(old, step) {
  if (step.name == null) return old.name == null ? undefined : withName(step).name;
  const base = baseName(old);
  const isMadeUp =
    base && step.name === old.name && same(`${old.name}`.replace(/ \d+$/, " 1"), freshName(base, []));
  return isMadeUp && !same(baseName(step), base) ? freshName(baseName(step), takenNames()) : step.name;
}

/**
 * Later steps follow the piece that it places, if that gets another name.
 * @param {number} index
 * @param {Data} edited
 * @param {boolean} keepsDice
 * @param {boolean} keepsAnswers
 */
export const replaceStep = (index, edited, keepsDice, keepsAnswers = true) =>
  change(async () => {
    const old = isMap(steps()[index]) ? steps()[index] : {};
    const name = nameAfterEdit(old, edited);
    const isRenamed = name != null && old.name != null && name !== old.name;
    const play = isRenamed ? await renamed(String(old.name), String(name)) : snapshot();
    const { dice } = play.scenario.steps[index] ?? {};
    const step = {
      ...withAnswers(withoutDice(edited), keepsAnswers ? answersOf(play.scenario.steps[index]) : undefined),
      ...(name != null && { name }),
      ...(keepsDice && dice && { dice }),
    };
    return {
      ...spliced(play, index, 1, { step, rolls: keepsDice ? play.rolls[index] : [] }),
      ...prompted(index),
    };
  });

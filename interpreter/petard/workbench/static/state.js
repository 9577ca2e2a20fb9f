// @ts-nocheck
// Everything that the page knows, and the part of it that survives a reload.

import { host } from "./host.js";
import { piecesInPlay } from "./map-pieces.js";
import { isAllKept, keep, keepPreferences, openStorage, takeUp } from "./storage.js";

// These stay as they are from one encounter to the next.
const PREFERENCES = {
  byHand: false,
  asksChoices: true,
  tab: "play",
  // Which half of the Balance tab shows: `odds` or `aim`.
  study: "odds",
  theme: null,
  // Whether a pack is on show in the table's place: which, in what section, its open file, and whose odds are beside it.
  isHomebrewing: false,
  pack: null,
  section: null,
  openFile: null,
  studied: null,
};

// What each encounter has for itself.
const KEPT = {
  // Tells this encounter from every other.
  id: null,
  touched: 0,
  scenario: null,
  // For each step, the record of its rolls.
  rolls: [],
  // New with each change that a person makes.
  mark: null,
  // The file that it came from or was saved to: its id, version, and the scenario and the mark that it has.
  origin: null,
  // How many steps the board shows; null for all of them.
  cursor: null,
  past: [],
  future: [],
  // A change that is waiting for dice from the table.
  pending: null,
  // Likewise, for somebody to choose.
  choosing: null,
  // The step in the form. While it is one to replace: that one's index, whether its dice and answers stay, and the form
  // as it was.
  draft: null,
  editing: null,
  keepsDice: true,
  keepsAnswers: true,
  aside: null,
  // What has been typed and is not in play: scratch rules, the scenario's text, and the forms for pieces.
  scratch: null,
  yaml: null,
  pieceForms: {},
  adding: null,
  // What is chosen and typed in Odds, and whom the GM has made a friend or a foe in Where to aim.
  balance: null,
  stances: [],
  // Where a person has panned and zoomed each board to.
  poses: null,
};

export const blankEncounter = () => structuredClone(KEPT);

/** @type {Record<string, any>} */
export const state = {
  ...PREFERENCES,
  ...blankEncounter(),
  // Whether the browser has taken all that it was given to keep.
  allKept: true,
  workspace: null,
  // That of the files from which `view` was worked out. It is part of the key of every answer.
  revision: null,
  // The server's answer for the scenario, and why there is no newer one.
  view: null,
  failure: null,
  selected: null,
  placing: null,
  // The tool with which walls are being drawn.
  drawing: null,
  // The latest map and picture that have been fetched. The view says whether they are its own.
  map: null,
  picture: null,
  aim: null,
  heat: null,
  focus: null,
};

const listeners = new Map();

/** Calls `listener` whenever one of these keys is updated. */
export function watch(keys, listener) {
  listeners.set(listener, keys);
}

export function update(changes) {
  Object.assign(state, changes);
  if (Object.keys(changes).some((key) => key in KEPT || key in PREFERENCES)) remember();
  const allKept = isAllKept() && host.areFilesKept();
  if (state.allKept !== allKept) update({ allKept });
  for (const [listener, keys] of listeners) if (keys.some((key) => key in changes)) listener();
}

/** For a change that its own control already shows: drawing that again would close what is open in it. */
export function typedIn(changes) {
  Object.assign(state, changes);
  remember();
  update({ typed: true });
}

const picked = (keys) => Object.fromEntries(Object.keys(keys).map((key) => [key, state[key]]));

function remember() {
  if (state.scenario) state.id = keep(picked(KEPT));
  keepPreferences({ ...picked(PREFERENCES), current: state.id });
}

export function recall() {
  const { current, ...preferences } = openStorage(state.workspace.id);
  Object.assign(state, preferences, current && takeUp(current));
}

export const steps = () => (Array.isArray(state.scenario?.steps) ? state.scenario.steps : []);

export const shownSteps = () => state.cursor ?? steps().length;

export const onBoard = () => piecesInPlay(state).filter((piece) => piece.on_board);

export const kindOf = (piece) => state.view.game.kinds[piece.kind];

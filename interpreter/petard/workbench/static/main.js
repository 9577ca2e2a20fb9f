// @ts-nocheck
// Starts the page, and keeps it in step with the files.

import { reconsiderAim } from "./aim.js";
import { call, Failure } from "./api.js";
import { drawBoard } from "./board.js";
import { askForChoice } from "./choices.js";
import { actOnce } from "./clicks.js";
import { askForDice } from "./dice.js";
import { byId } from "./dom.js";
import { redo, undo } from "./encounters.js";
import { followFile, open, saveDialog, start } from "./files.js";
import "./header.js";
import { host } from "./host.js";
import "./map-fetching.js";
import { redoInPack, undoInPack } from "./pack-files.js";
import { saveText } from "./pack-text.js";
import { reporting } from "./problems.js";
import { refresh } from "./session.js";
import { recall, state, update } from "./state.js";
import "./tabs.js";

const POLL_MS = 150;

const AT_THE_TABLE = { save: () => state.view && saveDialog(), undo, redo };
const IN_A_PACK = {
  save: saveText,
  undo: () => reporting(undoInPack()),
  redo: () => reporting(redoInPack()),
};

function onKey(event) {
  const keys = state.isHomebrewing ? IN_A_PACK : AT_THE_TABLE;
  const typing = event.target.matches("input[type=text], input[type=number], input[type=search], textarea");
  const key =
    (event.ctrlKey || event.metaKey) && !document.querySelector("dialog[open]") && event.key.toLowerCase();
  if (event.key === "Escape" && (state.placing || state.drawing)) update({ placing: null, drawing: null });
  else if (key === "s") keys.save();
  else if (key === "z" && !typing) (event.shiftKey ? keys.redo : keys.undo)();
  else if (key === "y" && !typing) keys.redo();
  else return;
  event.preventDefault();
}

function failed(failure) {
  if (!(failure instanceof Failure)) throw failure;
  update({ failure });
}

/** Shows the play so far with the files as they are now or, if there is none, the first scenario. */
function catchUp() {
  const { start: first, packs } = state.workspace;
  const given = packs.filter((pack) => pack.given).map((pack) => pack.id);
  const shown = state.scenario
    ? followFile().finally(refresh)
    : first
      ? open(first)
      : start(given.slice(0, 1));
  return shown.catch(failed);
}

async function followFiles(seen) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, seen === null ? 10 * POLL_MS : POLL_MS));
    if (document.hidden) continue;
    try {
      const { revision } = await call("revision");
      if (revision !== seen) await catchUp();
      // The pack on show follows the files even while the encounter cannot be played.
      if (state.failure && state.revision !== revision) update({ revision });
      seen = revision;
    } catch (failure) {
      failed(failure);
      seen = null;
    }
  }
}

async function begin() {
  const { revision } = await call("revision");
  update({ workspace: await call("workspace") });
  recall();
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", actOnce, { capture: true });
  new ResizeObserver(drawBoard).observe(byId("board"));
  await host.arrive();
  await catchUp();
  update({ isHomebrewing: state.isHomebrewing });
  if (!state.scenario) document.body.setAttribute("aria-busy", "false");
  askForDice();
  askForChoice();
  reconsiderAim();
  followFiles(revision);
}

begin().catch(failed);

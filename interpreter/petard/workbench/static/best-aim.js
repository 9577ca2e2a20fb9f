// The heat map's controls: tries the form's step on every place, and ranks them.

import { actionOf, aimedParameter, isComplete, withoutDice } from "./actions.js";
import { aimed } from "./aim.js";
import { work } from "./api.js";
import { button, h, select } from "./dom.js";
import { heatOf } from "./heat.js";
import { job } from "./jobs.js";
import { heading } from "./log.js";
import { onBoard, shownSteps, state, update, watch } from "./state.js";
import { bounds } from "./tiles.js";
import { flow } from "./words.js";

const MOST_TILES = 900;
const STANCES = [["1", "hurt"], ["0", "ignore"], ["-1", "spare"]].map(([value, label]) => ({ value, label }));
const search = job();
const weights = new Map();

/** The tiles on show, or those of them that are nearest to pieces if there are too many. */
function tiles() {
  const [[left, right], [top, bottom]] = bounds();
  const standing = onBoard().filter((piece) => piece.tile);
  const found = new Map();
  for (let reach = 0; reach <= 30 && found.size < MOST_TILES; reach++) {
    for (const { tile: [x, y] } of standing) {
      for (let along = -reach; along <= reach; along++) {
        for (const tile of [[x + along, y - reach], [x + along, y + reach], [x - reach, y + along], [x + reach, y + along]]) {
          if (tile[0] >= left && tile[0] <= right && tile[1] >= top && tile[1] <= bottom) found.set(String(tile), tile);
        }
      }
    }
  }
  return [...found.values()].slice(0, MOST_TILES);
}

function candidates(parameter) {
  if (parameter.type.form === "tile") return ["tile", tiles()];
  if (parameter.zone) return ["zone", state.view.board.zones];
  return ["piece", onBoard().filter((piece) => piece.kind === parameter.type.kind).map((piece) => piece.id)];
}

function findBest(parameter) {
  const [sort, aims] = candidates(parameter);
  const { name, ...step } = withoutDice(aimed(state.draft, parameter, null));
  const request = { scenario: state.scenario, after: shownSteps(), step, parameter: parameter.key, aims };
  search.start(async (signal, progress) => {
    const { aims: results } = await work("heat", request, signal, progress);
    for (const { piece } of results[0]?.harm ?? []) if (!weights.has(piece)) weights.set(piece, piece === step.by ? -1 : 1);
    update({ heat: { sort, aims, results, weights, parameter } });
  });
}

function findings({ sort, results, parameter }) {
  const ranked = heatOf(sort).filter((cell) => !cell.refused).toSorted((a, b) => b.score - a.score);
  if (!ranked.length) return h("p", { class: "notice" }, `The rules refuse every aim: ${results[0]?.refused ?? "there is none"}`);
  const place = (aim) => (sort === "zone" ? `${state.view.board.zone_name} ${aim}` : flow(aim));
  const use = (cell) => button([h("strong", {}, place(cell.aim)), ` ${cell.text}`], () => update({ draft: aimed(state.draft, parameter, cell.aim), tab: "play" }), { title: "Aim there" });
  const stance = ({ piece }) => {
    const change = (weight) => {
      weights.set(piece, Number(weight));
      update({ heat: state.heat });
    };
    return h("label", { class: "row" }, piece, select(STANCES, String(weights.get(piece)), change, { "aria-label": `Stance on ${piece}`, "data-key": `stance:${piece}` }));
  };
  return [
    h("div", { class: "buttons", id: "best" }, "Best:", ranked.slice(0, 3).map(use)),
    h("p", { class: "faint" }, `${results.some((one) => one.samples) ? "Sampled" : "Exact"} mean harm to those to hurt, less that to those to spare.`),
    h("div", { class: "wrap" }, results[0].harm.map(stance)),
  ];
}

export function bestAim() {
  const parameter = aimedParameter(actionOf(state.draft));
  const ready = parameter && isComplete({ ...state.draft, [parameter.key]: true });
  const { [parameter?.key]: aim, ...step } = withoutDice(state.draft ?? {});
  return [
    h("h3", {}, "Where to aim"),
    ready
      ? h("div", { class: "heading" }, h("span", {}, heading(step)), button("Find the best aim", () => findBest(parameter), { "data-key": "heat" }))
      : h("p", { class: "faint" }, "In Play, choose an action that is aimed, and fill in the rest of it."),
    search.element,
    state.heat && findings(state.heat),
  ];
}

watch(["view", "draft"], () => {
  search.cancel();
  if (state.heat) update({ heat: null });
});

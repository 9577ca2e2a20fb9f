// Scores each place that was tried as an aim, by whom the GM wants hurt and whom spared.

import { state } from "./state.js";
import { amountText } from "./words.js";

/** The cells of the heat map, if it is showing and is over this sort of place: `tile`, `zone` or `piece`. */
export function heatOf(sort) {
  const { heat } = state;
  if (state.tab !== "balance" || heat?.sort !== sort) return [];
  const score = (result) => result.harm.reduce((sum, one) => sum + one.mean * heat.weights.get(one.piece), 0);
  const scores = heat.results.map(score);
  const allowed = scores.filter((_, at) => !heat.results[at].refused);
  const [top, reach] = [Math.max(...allowed), Math.max(...allowed.map(Math.abs)) || 1];
  const best = scores.findIndex((one, at) => one === top && !heat.results[at].refused);
  return heat.results.map((result, at) => ({
    aim: heat.aims[at],
    refused: result.refused,
    score: scores[at],
    share: result.refused ? 0 : scores[at] / reach,
    best: at === best,
    text: amountText(scores[at], result.harm[0]?.sort),
  }));
}

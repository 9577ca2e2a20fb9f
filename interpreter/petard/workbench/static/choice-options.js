// The options of a choice, as buttons: tiles as they lie on the board, and a long list with a search.

import { button, fill, h } from "./dom.js";
import { clipped, keyOf, spaced } from "./words.js";

/**
 * @typedef {{text: string, answer: unknown, default: boolean, tile: number[] | null}} Option
 * @typedef {{piece: string, name: string, tile: number[]}} Standing
 * @typedef {{options: Option[], standing: Standing[], piece: string, most: number | null}} Offer
 * @typedef {(option: Option, label: unknown, attributes?: object) => HTMLElement} ButtonFor
 */

const MOST_UNSEARCHED = 12;
const MOST_SHOWN = 100;
const MOST_CELLS = 900;
// A piece that is further than this from its options would only push them out of sight.
const NEAR = 3;

/** @param {number[][]} tiles */
function boxOf(tiles) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = tiles.map((tile) => tile[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Null unless the tiles make a small map, with each on it once. @param {Offer} offer @param {ButtonFor} buttonFor */
function tileMap({ options, standing, piece }, buttonFor) {
  const tiles = options.flatMap((one) => (one.tile ? [one.tile] : []));
  const byTile = new Map(options.map((one) => [String(one.tile), one]));
  if (!tiles.length || tiles.length > MOST_CELLS || byTile.size < options.length) return null;
  const own = standing.find((one) => one.piece === piece)?.tile;
  const isNear = own && tiles.some((tile) => tile.every((n, axis) => Math.abs(n - own[axis]) <= NEAR));
  const { left, top, width, height } = boxOf(isNear ? [...tiles, own] : tiles);
  if (width * height > Math.min(MOST_CELLS, 12 * tiles.length)) return null;
  const cells = Array.from({ length: width * height }, (_, at) => {
    const tile = String([left + (at % width), top + Math.floor(at / width)]);
    const here = standing.filter((one) => String(one.tile) === tile);
    const who = here.find((one) => one.piece === piece) ?? here[0];
    const name = who && h("b", { class: who.piece === piece && "asked" }, clipped(who.name, 6));
    const title = here.map((one) => one.name).join(", ") || null;
    const option = byTile.get(tile);
    if (!option) return h("span", { title }, name);
    return buttonFor(option, [name, h("small", {}, tile)], { "aria-label": option.text, title });
  });
  const map = h("div", { class: "tile-options" }, cells);
  map.style.setProperty("--columns", width);
  return h("div", { class: "options-map" }, map);
}

/** @param {Option[]} options @param {ButtonFor} buttonFor */
function list(options, buttonFor) {
  const holder = h("div", { class: "options" });
  const named = (/** @type {Option} */ one) =>
    buttonFor(one, [spaced(one.text), one.default && h("span", { class: "tag" }, "default")], {
      "aria-label": one.text,
    });
  const narrow = (/** @type {string} */ typed) => {
    const found = options.filter((one) => keyOf(one.text).includes(keyOf(typed)));
    const more = found.length - MOST_SHOWN;
    fill(
      holder,
      found.slice(0, MOST_SHOWN).map(named),
      more > 0 && h("p", { class: "faint" }, `Search to find ${more} more.`),
      !found.length && h("p", { class: "faint" }, "None of them has that."),
    );
  };
  narrow("");
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the options",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => narrow(target.value),
  });
  return [options.length > MOST_UNSEARCHED && search, holder];
}

/**
 * One press gives an answer or, where that is a list, switches an item of it.
 * @param {Offer} offer
 * @param {(answer: unknown) => unknown} give
 */
export function optionsView(offer, give) {
  const { options, most } = offer;
  /** @type {Set<Option>} */
  const picked = new Set();
  const count = h("span", { class: "faint", "aria-live": "polite" });
  const done = button("", () => give([...picked].map((one) => one.answer)), { class: "primary" });
  const recount = () => {
    fill(count, `${picked.size} of up to ${most}`);
    fill(done, picked.size ? "Choose these" : "Choose none");
    done.disabled = picked.size > (most ?? 0);
  };
  /** @type {ButtonFor} */
  const buttonFor = (option, label, attributes) => {
    const toggle = () => {
      if (!picked.delete(option)) picked.add(option);
      element.setAttribute("aria-pressed", String(picked.has(option)));
      recount();
    };
    const element = button(label, most === null ? () => give(option.answer) : toggle, {
      ...attributes,
      class: option.default && "default",
      "aria-description": option.default && "The default",
      "aria-pressed": most !== null && String(picked.has(option)),
    });
    return element;
  };
  recount();
  const map = tileMap(offer, buttonFor);
  const listed = map ? options.filter((one) => !one.tile) : options;
  return h(
    "div",
    { role: "group", "aria-label": "Options" },
    map,
    listed.length > 0 && list(listed, buttonFor),
    most !== null && h("div", { class: "buttons" }, done, count),
  );
}

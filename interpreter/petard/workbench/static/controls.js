// @ts-nocheck
// A form control for each type that a pack can declare. Each reports values as a scenario writes them.

import { button, checkbox, fill, h, select } from "./dom.js";
import { prose } from "./problems.js";
import { onBoard, state } from "./state.js";
import { flow, isMap, keyOf, same, spaced } from "./words.js";

const CUSTOM = "\0custom";
const AS_WRITTEN = "\0as written";
const MOST_ITEMS = 1000;
const LIST_EDITS = ["add", "remove", "only"];

/** What was typed. The server reads text by the field's type; whole numbers only look better unquoted. */
export const typed = (text) =>
  text.trim() === "" ? undefined : /^-?(0|[1-9]\d{0,14})$/.test(text.trim()) ? Number(text) : text;

function textControl(type, value, change, about) {
  const hint = { dice: "2d6+3", percent: "0%" }[type.form];
  return h("input", {
    type: "text",
    class: type.form === "text" ? null : "short",
    value: value == null ? "" : flow(value),
    placeholder: about.default ?? (type.optional ? "none" : hint),
    autocomplete: "off",
    oninput: (event) => change(typed(event.target.value)),
    ...named(about),
  });
}

function tileControl(_, value, change, about) {
  const tile = Array.isArray(value) ? [...value] : [];
  const axis = (name, at) =>
    h("input", {
      type: "number",
      class: "short",
      placeholder: name,
      value: tile[at],
      oninput: (event) => {
        tile[at] = typed(event.target.value);
        change(tile[0] === undefined || tile[1] === undefined ? undefined : [...tile]);
      },
      ...named(about, name),
    });
  return h("span", { class: "row" }, axis("x", 0), axis("y", 1));
}

function chooser(options, value, change, about) {
  const known = typeof value === "object" ? null : options.find((one) => same(one.value, value ?? ""));
  const blank = { value: "", label: about.required ? "Choose…" : String(about.default ?? "–") };
  const other = value != null && !known ? [{ value: AS_WRITTEN, label: flow(value) }] : [];
  const chosen = (text) => change(text === AS_WRITTEN ? value : text || undefined);
  return select([blank, ...other, ...options], known?.value ?? other[0]?.value ?? "", chosen, named(about));
}

const choiceControl = (type, value, change, about) =>
  chooser(
    type.choices.map((one) => ({ value: one, label: spaced(one) })),
    value,
    change,
    about,
  );

function pieceControl(type, value, change, about) {
  const pieces = about.world.pieces.filter((piece) => piece.kind === type.kind);
  return chooser(
    pieces.map((piece) => ({ value: piece.id })),
    value,
    change,
    about,
  );
}

/** One of a kind's entries, or one written in place. */
function entryControl(type, value, change, about) {
  const kind = about.world.game.kinds[type.kind];
  const options = kind.entries.map((entry) => ({ value: entry.name, doc: entry.doc }));
  const standing = about.world.pieces
    .filter((piece) => piece.kind === type.kind)
    .map((piece) => ({ value: piece.id, label: `${piece.id} (on the board)` }));
  const holder = h("div", { class: "stack" });
  const draw = (now) => {
    const choose = (name) => {
      const next = name === CUSTOM ? (options.some((one) => same(one.value, now)) ? { is: now } : {}) : name;
      change(next);
      draw(next);
    };
    const own = kind.fields.filter((field) => type.whole || ![kind.position, kind.zone].includes(field.key));
    const base = {
      key: "is",
      name: "based on",
      type: { form: "choice", choices: options.map((one) => one.value) },
    };
    fill(
      holder,
      chooser(
        [...options, ...standing, { value: CUSTOM, label: "Custom…" }],
        isMap(now) ? CUSTOM : now,
        choose,
        about,
      ),
      isMap(now) &&
        h("div", { class: "nested" }, fieldsForm([base, ...own], { ...now }, change, about.key, about.world)),
    );
  };
  draw(value);
  return holder;
}

/** Splits `Delayed 2`, `Delayed(2)` or `{Delayed: 2}` into a known trait and the text of its arguments. */
function splitTrait(traits, value) {
  const text = isMap(value) ? Object.entries(value).flat(2).join(" ") : String(value ?? "");
  const cuts = [text.length, ...[...text.matchAll(/[\s(:]/g)].map((gap) => gap.index).reverse()];
  for (const cut of cuts) {
    const trait = traits.find((one) => keyOf(one.name) === keyOf(text.slice(0, cut)));
    if (trait) return [trait.name, text.slice(cut).replace(/^[\s(:]+|\)$/g, "")];
  }
  return [value, ""];
}

function traitControl(type, value, change, about) {
  const traits = about.world.game.traits.filter((one) =>
    (type.categories ?? [type.category]).includes(one.category),
  );
  let [name, given] = splitTrait(traits, value);
  const holder = h("span", { class: "row" });
  const report = () => change(name && given.trim() ? `${name}(${given})` : name);
  const draw = () => {
    const parameters = traits.find((one) => one.name === name)?.parameters ?? [];
    const choose = (chosen) => {
      [name, given] = [chosen, ""];
      report();
      draw();
    };
    const oninput = (event) => {
      given = event.target.value;
      report();
    };
    fill(
      holder,
      chooser(
        traits.map((one) => ({ value: one.name, doc: one.doc })),
        name,
        choose,
        { ...about, required: true },
      ),
      parameters.length > 0 &&
        h("input", {
          type: "text",
          class: "short",
          value: given,
          placeholder: parameters.map((one) => one.name).join(", "),
          title: parameters.map((one) => `${one.name}: ${one.takes}`).join("; "),
          oninput,
          ...named(about, "argument"),
        }),
    );
  };
  draw();
  return holder;
}

/** The name and count of each item, if this is a map of counts. As for the server, a map of fields never is. */
function countsIn(item, value, world) {
  if (!isMap(value) || !["entry", "choice"].includes(item.form)) return null;
  const fields = item.form === "entry" ? world.game.kinds[item.kind].fields.map((one) => one.key) : [];
  const isAmong = (name, words) => words.some((word) => same(word, name.split(".")[0]) || same(word, name));
  const names = Object.keys(value);
  if (names.some((name) => isAmong(name, LIST_EDITS))) return null;
  const isCount = (name) => !isAmong(name, [...fields, "is", "description", "notes"]);
  if (!names.some(isCount)) return null;
  return Object.entries(value).map(([name, count]) => ({ item: name, count }));
}

/** A list's rows, each an `item` and perhaps its `count`. Null for a map that is not one of counts. */
function rowsOf(type, value, world) {
  if (isMap(value)) return countsIn(type.item, value, world);
  const items = value == null ? [] : Array.isArray(value) ? value : String(value).split(/,\s*(?![^(]*\))/);
  const rows = [];
  for (const item of items) {
    const last = rows.at(-1);
    const isRepeat =
      !isMap(item) && last?.item === item && last.isRun && countsIn(type.item, { [item]: 1 }, world);
    if (isRepeat) last.count = (last.count ?? 1) + 1;
    else rows.push(...(countsIn(type.item, item, world) ?? [{ item, isRun: true }]));
  }
  return rows;
}

/** One map of counts if `asMap` and it can be; otherwise a list, in which each counted item is a map. */
function listOf(rows, asMap, isCounts) {
  const chosen = rows.filter(({ item }) => item !== undefined);
  const names = new Set(chosen.map(({ item }) => (isMap(item) ? "" : keyOf(String(item)))));
  // A browser would put a name that is a number first.
  const keepsOrder = [...names].every((name) => !/^\d*$/.test(name));
  const counts = keepsOrder && Object.fromEntries(chosen.map(({ item, count }) => [item, count ?? 1]));
  if (asMap && names.size === chosen.length && isCounts(counts)) return counts;
  return chosen.flatMap(({ item, count }) => {
    if (count === undefined || isMap(item)) return [item];
    // With a field's name for its only key, the map would be an entry written in place.
    const isSpeltOut =
      Number.isInteger(count) && count >= 0 && count <= MOST_ITEMS && !isCounts({ [item]: count });
    return isSpeltOut ? Array(count).fill(item) : [{ [item]: count }];
  });
}

function listControl(type, value, change, about) {
  const rows = rowsOf(type, value, about.world);
  if (!rows) return chooser([], value, change, about);
  const isCounted = rows.some(({ count }) => count !== undefined);
  const holder = h("div", { class: "stack" });
  const report = () => change(listOf(rows, isMap(value), (map) => countsIn(type.item, map, about.world)));
  const row = (one, at) => {
    const own = {
      key: `${about.key}.${at}`,
      label: `${about.label} ${at + 1}`,
      required: true,
      world: about.world,
    };
    const counter =
      isCounted &&
      h("input", {
        type: "text",
        inputmode: "numeric",
        class: "short",
        value: one.count,
        placeholder: "1",
        title: "How many",
        hidden: isMap(one.item),
        oninput: (event) => {
          one.count = typed(event.target.value);
          report();
        },
        ...named(own, "count"),
      });
    const set = (next) => {
      one.item = next;
      if (counter) counter.hidden = isMap(next);
      report();
    };
    const remove = () => {
      rows.splice(at, 1);
      report();
      draw();
    };
    const attributes = {
      class: "quiet",
      "aria-label": `Remove ${own.label}`,
      "data-key": `${about.key}.add`,
    };
    return h(
      "div",
      { class: "row" },
      control(type.item, one.item, set, own),
      counter,
      button("×", remove, attributes),
    );
  };
  const add = () => {
    rows.push({ item: undefined });
    draw();
    holder.querySelector(`[data-key^="${CSS.escape(`${about.key}.${rows.length - 1}`)}"]`)?.focus();
  };
  const adder = { class: "quiet add", "aria-label": `Add to ${about.label}` };
  const draw = () => fill(holder, rows.map(row), button("+ Add", add, adder));
  draw();
  return holder;
}

function mapControl(type, value, change, about) {
  const values = isMap(value) ? { ...value } : Object.fromEntries(type.keys.map((key) => [key, value]));
  const fields = type.keys.map((key) => ({ key, name: key, type: type.item }));
  const leaves = (one) => (isMap(one) ? Object.values(one).flatMap(leaves) : [flow(one ?? "–")]);
  const distinct = [...new Set(leaves(values))];
  const summary = distinct.length === 1 ? `all ${distinct[0]}` : distinct.slice(0, 6).join(", ");
  const rows = h(
    "div",
    { class: "nested" },
    fieldsForm(fields, values, change, about.key, about.world, `${about.label} `),
  );
  return h("details", {}, h("summary", { "aria-label": about.label }, summary || "none"), rows);
}

const CONTROLS = {
  bool: (_, value, change, about) =>
    checkbox("", /^(true|yes|on)$/i.test(value ?? about.default), change, named(about)),
  tile: tileControl,
  footprint: tileControl,
  point: tileControl,
  choice: choiceControl,
  piece: pieceControl,
  entry: entryControl,
  trait: traitControl,
  list: listControl,
  map: mapControl,
  record: (type, value, change, about) =>
    h(
      "div",
      { class: "nested" },
      fieldsForm(
        type.fields,
        { ...value },
        change,
        about.key,
        about.world,
        type.labelled ? `${about.label} ` : "",
      ),
    ),
};

const named = (about, part = "") => ({
  "aria-label": `${about.label} ${part}`.trim(),
  "data-key": `${about.key}.${part}`,
});

const control = (type, value, change, about) =>
  (CONTROLS[type.form] ?? textControl)(type, value, change, about);

const atTheTable = () => ({ game: state.view.game, pieces: onBoard() });

/**
 * A row for each field. `values` is edited in place, and `change` is given a copy and the key that changed.
 * `world` has the `game`'s declarations, and the `pieces` that can be chosen.
 */
export function fieldsForm(fields, values, change, scope, world = atTheTable(), prefix = "") {
  return fields.map((field) => {
    const written = Object.keys(values).find((key) => same(key, field.key)) ?? field.key;
    const about = { ...field, world, key: `${scope}.${field.key}`, label: prefix + spaced(field.name) };
    const set = (value) => {
      if (value === undefined) delete values[written];
      else values[written] = value;
      change({ ...values }, field.key);
    };
    const input = control(field.type, values[written], set, about);
    const first = () =>
      (input.matches("input, select") ? input : input.querySelector("input, select"))?.focus();
    return h(
      "div",
      { class: "field", title: field.takes },
      h("span", { class: "name", onclick: first }, spaced(field.name), field.unit && ` (${field.unit})`),
      h("div", { class: "value" }, input, field.doc && h("small", {}, prose(field.doc))),
    );
  });
}

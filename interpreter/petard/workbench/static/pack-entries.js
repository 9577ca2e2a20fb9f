// The Entries section: choose a kind, add and delete its entries, and edit them in a grid and a form.

import { button, dialog, fill, h, select } from "./dom.js";
import { columnsOf } from "./entries-columns.js";
import { drawForm, form } from "./entries-form.js";
import { drawOffer, offer } from "./entries-formerly.js";
import { drawGrid, goToRow, grid } from "./entries-grid.js";
import { offerImports, openImport } from "./entries-import.js";
import {
  choose,
  chosen,
  entriesReading,
  forgetTyped,
  nameOf,
  packEntries,
  refusal,
  rowKey,
  writeEdit,
} from "./entries-store.js";
import { study } from "./pack-files.js";
import { failureView } from "./problems.js";
import { state, update, watch } from "./state.js";
import { clipped, spaced, titled } from "./words.js";

/**
 * @typedef {import("./entries-store.js").Entries} Entries
 * @typedef {import("./entries-store.js").Table} Table
 */

const [status, tools] = [h("div"), h("div", { class: "buttons entry-tools" })];
const body = h("div", {}, tools, refusal, grid, offer, form);
const section = h("div", { id: "entries" }, status, body);
let toolsShape = "";

/** The kind and the row on show. @param {Entries} entries */
function inView({ kinds }) {
  const { kind, row: wanted } = chosen();
  const table = kinds.find((one) => one.kind === kind) ?? kinds.find((one) => one.rows.length) ?? kinds[0];
  const found = table?.rows.find((one) => wanted && rowKey(table.kind, one) === rowKey(table.kind, wanted));
  return { table, row: found ?? table?.rows[0] };
}

/**
 * Copies or patches an entry of any pack that this one can see, and shows the result. Gives whether it worked.
 * @param {string} kind
 * @param {string} entry
 * @param {"copy" | "patch"} how
 */
export function startFrom(kind, entry, how) {
  if (state.section !== "entries") update({ section: "entries" });
  return writeEdit(
    () => ({ do: how, kind, entry }),
    `the ${how} of ${entry}`,
    (row) => goToRow(kind, row),
  );
}

/** @param {"copy" | "patch"} how */
function pickStock(how) {
  const entries = packEntries();
  if (!entries) return;
  const { table } = inView(entries);
  /** @type {{name: string, doc: string}[]} */
  const all = entries.game.kinds[table.kind].entries;
  const item = (/** @type {{name: string, doc: string}} */ { name, doc }) => {
    const pick = () => {
      picker.close();
      startFrom(table.kind, name, how);
    };
    const label = [h("span", {}, name), h("span", { class: "faint" }, clipped(doc, 70))];
    return h("li", {}, button(label, pick, { "aria-label": name }));
  };
  const picker = dialog(
    `${titled(how)} a stock entry`,
    h(
      "p",
      { class: "faint" },
      how === "copy"
        ? "You get an entry of your own, which starts out the same."
        : "A patch changes the game's own entry, wherever your pack is in play.",
    ),
    h("ul", { class: "listing scrolls" }, all.filter(({ name }) => table.stock.includes(name)).map(item)),
    h(
      "div",
      { class: "buttons" },
      button("Cancel", () => picker.close()),
    ),
  );
}

async function deleteRow() {
  const entries = packEntries();
  const { table, row } = entries ? inView(entries) : {};
  if (!table || !row) return;
  const edit = () => ({ do: "delete", kind: table.kind, ...nameOf(row) });
  if (await writeEdit(edit, `deleting ${row.entry}`)) forgetTyped(table.kind, row);
}

/** They are made again only if they differ, so that no answer takes a button from under a finger. @param {Entries} entries @param {Table} table */
function drawTools({ kinds, writable }, { kind, rows, stock }) {
  const options = kinds.map((one) => ({
    value: one.kind,
    label: titled(one.kind) + (one.rows.length ? ` (${one.rows.length})` : ""),
  }));
  const shape = JSON.stringify([options, kind, writable, stock.length]);
  if (shape === toolsShape) return;
  toolsShape = shape;
  const add = () =>
    writeEdit(
      () => ({ do: "new", kind }),
      `adding a new ${spaced(kind)}`,
      (row) => goToRow(kind, row),
    );
  /** @param {string} label @param {() => unknown} act @param {boolean} isOffered */
  const tool = (label, act, isOffered) => button(label, act, { disabled: !isOffered, "data-key": label });
  fill(
    tools,
    select(options, kind, choose, { "aria-label": "Kind", "data-key": "kind" }),
    writable
      ? [
          tool("New", add, true),
          tool("Delete", deleteRow, rows.length > 0),
          tool("Copy a stock entry", () => pickStock("copy"), stock.length > 0),
          tool("Patch a stock entry", () => pickStock("patch"), stock.length > 0),
          tool("Import a table", () => openImport(kind), true),
        ]
      : h("span", { class: "faint" }, "This pack is read-only."),
  );
}

function draw() {
  if (!section.isConnected) return;
  const [{ status: standing, failure }, entries] = [entriesReading(), packEntries()];
  const { table, row } = entries && !failure ? inView(entries) : {};
  section.setAttribute("aria-busy", String(standing !== "ready" && !failure));
  body.hidden = !table;
  if (!entries || !table) {
    const words = entries ? "There is no kind of entry yet. Declare one in a .rules file." : "Reading…";
    fill(status, failure ? failureView(failure) : h("p", { class: "faint" }, words));
    return;
  }
  const columns = columnsOf(table, entries.game);
  fill(status);
  drawTools(entries, table);
  drawOffer(table, entries.game);
  drawForm(table.kind, row, columns, entries);
  if (row) study({ kind: table.kind, entry: row.entry });
  drawGrid(table, columns, row, entries);
}

export function entriesSection() {
  refusal.replaceChildren();
  queueMicrotask(draw);
  return section;
}

offerImports(() => {
  const entries = packEntries();
  return section.isConnected && entries?.writable ? inView(entries).table?.kind : undefined;
});

// Not at once: moving the focus chooses a row, and may itself be part of a drawing.
watch(["entries"], () => queueMicrotask(draw));

// The pack's entries as its files have them, what is typed over them and not yet written, and the writing of that.

import { Answer } from "./answers.js";
import { call } from "./api.js";
import { currentPack, keepPackDraft, packDraft, writeFiles } from "./pack-files.js";
import { problemBox, reporting } from "./problems.js";
import { state, update, watch } from "./state.js";
import { flow, spaced } from "./words.js";

/**
 * @typedef {{severity: string, message: string, hint: string}} Mark
 * @typedef {{text: string, value: unknown, diagnostics: Mark[]}} Cell
 * @typedef {{entry: string, patch: boolean, namesake?: number}} RowName
 * @typedef {{cells: Record<string, Cell>, inherited: Record<string, {text: string, value: unknown}>}} Contents
 * @typedef {RowName & Contents & {file: string, line: number}} Row
 * @typedef {{kind: string, in_play: string[], stock: string[], rows: Row[]}} Table
 * @typedef {{pack: string, writable: boolean, game: any, kinds: Table[]}} Entries
 * @typedef {{do: string, kind: string} & Record<string, unknown>} Edit
 */

/** Why the last edit was refused. */
export const refusal = problemBox();

/** @type {Entries | null} */
let latest = null;

/** @type {Answer<{pack: string}, Entries>} */
const answer = new Answer({
  route: "entries",
  request: () =>
    state.isHomebrewing && state.section === "entries" && currentPack() ? { pack: currentPack() } : null,
  gather: async (request, { send }) => ({ ...request, ...(await send(request)) }),
  onChange: () => {
    const { status, value } = answer.read();
    if (status === "ready" && value) latest = value;
    update({ entries: true });
  },
});

/** The last that is known of this pack, which stays on show while the next is worked out. */
export const packEntries = () => (latest?.pack === currentPack() ? latest : null);

export const entriesReading = () => answer.read();

/** @param {RowName} row */
export const nameOf = ({ entry, patch, namesake = 0 }) => ({ entry, patch, namesake });

/** @param {string} kind @param {RowName} row */
export const rowKey = (kind, row) => JSON.stringify([kind, nameOf(row)]);

/** @returns {{kind?: string, row?: RowName}} */
export const chosen = () => packDraft("entries") ?? {};

/** @param {string} kind @param {RowName} [row] */
export function choose(kind, row) {
  const next = { kind, row: row && nameOf(row) };
  if (JSON.stringify(next) === JSON.stringify(chosen())) return;
  keepPackDraft("entries", next);
  update({ entries: true });
}

/** The row of that name which is on show, if the pack can be written. @param {string} kind @param {string} entry */
export function chosenRow(kind, entry) {
  const [entries, { row: wanted }] = [packEntries(), chosen()];
  const table = entries?.writable ? entries.kinds.find((one) => one.kind === kind) : undefined;
  const rows = table?.rows.filter((row) => row.entry === entry) ?? [];
  return rows.find((row) => wanted && rowKey(kind, row) === rowKey(kind, wanted)) ?? rows[0];
}

/** By row, and then by cell. @returns {Record<string, Record<string, unknown>>} */
export const allTyped = () => packDraft("cells") ?? {};

/** @param {string} kind @param {RowName} row */
export const typedIn = (kind, row) => allTyped()[rowKey(kind, row)] ?? {};

/** @param {string} kind @param {RowName} row @param {Record<string, unknown>} cells Undefined forgets one. */
export function keepTyped(kind, row, cells) {
  const kept = Object.entries({ ...typedIn(kind, row), ...cells }).filter(([, value]) => value !== undefined);
  keepPackDraft("cells", {
    ...allTyped(),
    [rowKey(kind, row)]: kept.length ? Object.fromEntries(kept) : undefined,
  });
}

/** @param {string} kind @param {RowName} row */
export function forgetTyped(kind, row) {
  keepPackDraft("cells", { ...allTyped(), [rowKey(kind, row)]: undefined });
}

/** What is typed in a row, and the choice of it, go with it to its new name. @param {string} kind @param {Row} row @param {RowName} name */
function rename(kind, row, name) {
  const [cells, { row: current }] = [typedIn(kind, row), chosen()];
  const isChosen = current && rowKey(kind, current) === rowKey(kind, row);
  forgetTyped(kind, row);
  Object.assign(row, nameOf(name));
  keepTyped(kind, row, cells);
  if (isChosen) choose(kind, row);
}

/** @type {{pack: string, kind: string, from: string, to: string} | null} */
let renaming = null;

/** The latest renaming of an entry of this pack, for as long as it may want its old name kept. */
export const lastRenaming = () => (renaming?.pack === currentPack() ? renaming : null);

export function forgetRenaming() {
  renaming = null;
  update({ entries: true });
}

/** Of several tries at a new name, only the name before them all can be in use. @param {string} kind @param {string} from @param {string} to */
function noteRenaming(kind, from, to) {
  const last = lastRenaming();
  renaming = {
    pack: currentPack(),
    kind,
    from: last?.kind === kind && last.to === from ? last.from : from,
    to,
  };
}

/**
 * One step that can be undone. Gives whether it worked.
 * @param {() => Edit} edit It is asked for in its turn, when an earlier edit may have renamed its row.
 * @param {string} label
 * @param {(row: RowName) => void} [onRow] Hears of the row that is about to be written.
 */
export function writeEdit(edit, label, onRow) {
  const pack = currentPack();
  const plan = async () => {
    const { files, rows } = await call("edit_entries", { pack, edits: [edit()] });
    if (rows[0] && pack === currentPack()) onRow?.(rows[0]);
    return files;
  };
  return reporting(writeFiles(plan, label), refusal);
}

/**
 * Writes what is typed in these cells, and gives whether that worked. If it is refused, it stays typed.
 * @param {string} kind
 * @param {Row} row
 * @param {string[]} keys
 */
export async function writeTyped(kind, row, keys) {
  const [typed, before] = [typedIn(kind, row), nameOf(row)];
  const cells = Object.fromEntries(Object.entries(typed).filter(([key]) => keys.includes(key)));
  if (!Object.keys(cells).length) return false;
  const label = `the change to ${Object.keys(cells).map(spaced).join(", ")} of ${row.entry}`;
  const worked = await writeEdit(
    () => ({ do: "set", kind, ...nameOf(row), cells }),
    label,
    (named) => "name" in cells && rename(kind, row, named),
  );
  if (!worked && "name" in cells) rename(kind, row, before);
  if (worked && "name" in cells && !row.patch) noteRenaming(kind, before.entry, row.entry);
  for (const [key, value] of worked ? Object.entries(cells) : []) {
    // It stays on show until the files have been read again.
    row.cells[key] = { text: flow(value), value: value === "" ? null : value, diagnostics: [] };
    if (flow(typedIn(kind, row)[key]) === flow(value)) keepTyped(kind, row, { [key]: undefined });
  }
  update({ entries: true });
  return worked;
}

watch(["isHomebrewing", "pack", "section", "revision"], () => answer.follow());

// The offer, after an entry is renamed, to keep its old name working.

import { button, fill, h } from "./dom.js";
import { forgetRenaming, lastRenaming, writeEdit } from "./entries-store.js";
import { prose } from "./problems.js";
import { same } from "./words.js";

export const offer = h("div", { class: "former-name-offer", role: "status" });
let shape = "";

/** Nothing can yet be using the name that the page gave a new entry. @param {string} kind @param {string} name */
function isStandIn(kind, name) {
  const unnumbered = name.replace(/ \d+$/, "");
  return same(unnumbered, `New ${kind}`) || unnumbered.endsWith(" copy");
}

/** None is made once the rename is undone. @param {import("./entries-store.js").Table} table @param {any} game */
function due({ kind, rows }, game) {
  const renaming = lastRenaming();
  if (renaming?.kind !== kind || isStandIn(kind, renaming.from)) return null;
  const has = (/** @type {string} */ name) => rows.some((row) => !row.patch && same(row.entry, name));
  const isAField = game.kinds[kind].fields.some((/** @type {any} */ field) => same(field.name, "formerly"));
  return has(renaming.to) && !has(renaming.from) && !isAField ? renaming : null;
}

/** @param {import("./entries-store.js").Table} table @param {any} game */
export function drawOffer(table, game) {
  const renaming = due(table, game);
  if (JSON.stringify(renaming) === shape) return;
  shape = JSON.stringify(renaming);
  if (!renaming) {
    fill(offer);
    return;
  }
  const { kind, from, to } = renaming;
  const keep = async () => {
    const edit = () => ({ do: "formerly", kind, entry: to, name: from });
    if (await writeEdit(edit, `keeping the name ${from}`)) forgetRenaming();
  };
  fill(
    offer,
    h("p", {}, prose(`Other packs and saved scenarios may still call it \`${from}\`.`)),
    h(
      "div",
      { class: "buttons" },
      button("Keep the old name working", keep),
      button("No need", forgetRenaming, { class: "quiet" }),
    ),
  );
}

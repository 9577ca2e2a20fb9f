// Choosing a pack to work on: one that is there, a new one, or someone else's zip.

import { call } from "./api.js";
import { button, checkbox, fill, h, labelled, select } from "./dom.js";
import { base64Of } from "./downloads.js";
import { host } from "./host.js";
import { showWhatIsNew } from "./pack-changes.js";
import { choosePack, currentPack, filesChanged } from "./pack-files.js";
import { problemBox, prose, reporting } from "./problems.js";
import { inTurn } from "./session.js";
import { state, update } from "./state.js";
import { keepValue, keptValue } from "./storage.js";

/** @param {string} route @param {object} request */
const make = (route, request) =>
  inTurn(async () => {
    const { pack, revision } = await call(route, request);
    update({ workspace: await call("workspace") });
    choosePack(pack);
    await filesChanged(revision);
  });

function existing() {
  const row = (/** @type {any} */ { id, name }) =>
    h(
      "li",
      {},
      button(h("strong", {}, name), () => choosePack(id)),
    );
  const own = state.workspace.packs.filter((/** @type {any} */ pack) => !pack.installed);
  return (
    own.length > 0 && h("section", {}, h("h2", {}, "Your packs"), h("ul", { class: "listing" }, own.map(row)))
  );
}

function starter() {
  const games = state.workspace.packs.map((/** @type {any} */ { id, name }) => ({ value: id, label: name }));
  const usual = state.workspace.packs.find((/** @type {any} */ pack) => pack.installed)?.id;
  /** @type {{name: string, game: string, recipes: string[]}} */
  const form = keptValue("new pack") ?? { name: "", game: usual, recipes: [] };
  const set = (/** @type {object} */ changes) => keepValue("new pack", Object.assign(form, changes));
  const [recipes, problems] = [h("div", { class: "stack" }), problemBox()];
  const box = (/** @type {{name: string, about: string}} */ { name, about }) =>
    checkbox(
      [h("strong", {}, name), " ", h("span", { class: "faint" }, prose(about))],
      form.recipes.includes(name),
      (/** @type {boolean} */ on) =>
        set({ recipes: [...form.recipes.filter((one) => one !== name), ...(on ? [name] : [])] }),
    );
  reporting(call("starts", {}).then((found) => fill(recipes, found.recipes.map(box))));
  const name = h("input", {
    type: "text",
    required: true,
    value: form.name,
    placeholder: "my-pack",
    autocomplete: "off",
    "aria-label": "Name of the pack",
    "data-key": "pack name",
    oninput: () => set({ name: name.value }),
  });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    // A recipe brings its own game.
    const request = { ...form, name: form.name.trim(), game: form.recipes.length ? null : form.game };
    if (await reporting(make("new_pack", request), problems)) keepValue("new pack", null);
  };
  return h(
    "form",
    { onsubmit, "aria-label": "New pack" },
    h("h2", {}, "Start a pack"),
    labelled("name", name, "It becomes a folder of ordinary files, with a sample to change."),
    labelled(
      "game",
      select(games, form.game, (/** @type {string} */ game) => set({ game }), { "aria-label": "Game" }),
    ),
    h(
      "details",
      { class: "more", open: form.recipes.length > 0 },
      h("summary", {}, "Or start from recipes"),
      recipes,
    ),
    problems,
    h("div", { class: "buttons" }, h("button", { class: "primary" }, "Start the pack")),
  );
}

/** One that no pack has, since a newer version's zip is often called as the older one was. @param {string} zip */
function folderFor(zip) {
  const stem = zip.replace(/\.zip$/i, "").replaceAll(".", "-");
  const taken = new Set(state.workspace.packs.map((/** @type {any} */ { id }) => id.split("/").at(-1)));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}

function opener() {
  const problems = problemBox();
  const folder = h("input", { type: "text", required: true, "aria-label": "Folder for the zip" });
  const picker = h("input", {
    type: "file",
    required: true,
    accept: ".zip",
    "aria-label": "Zip",
    onchange: () => (folder.value = folderFor(picker.files[0]?.name ?? "")),
  });
  const open = async () => {
    const data = await base64Of(picker.files[0], host.largestZip, host.largerZip);
    await make("unzip", { name: folder.value.trim(), data });
    await showWhatIsNew(currentPack());
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    reporting(open(), problems);
  };
  return h(
    "form",
    { onsubmit, "aria-label": "Someone else's pack" },
    h("h2", {}, "Open someone else's pack"),
    labelled("zip", picker),
    labelled("folder", folder),
    problems,
    h("div", { class: "buttons" }, h("button", {}, "Open the zip")),
  );
}

export const startView = () => h("div", { class: "card start" }, existing(), starter(), opener());

// @ts-nocheck
// Opening, starting and saving scenarios.

import { call } from "./api.js";
import { button, checkbox, dialog, fill, h, labelled, toast } from "./dom.js";
import { hasDrafts, isAsInItsFile, load, retitled, takeUpAgain, unsavedEncounters } from "./encounters.js";
import { host } from "./host.js";
import { problemBox, reporting } from "./problems.js";
import { inTurn, notEditing, show, snapshot } from "./session.js";
import { state, update } from "./state.js";
import { discard, newId } from "./storage.js";
import { fileStem, flow } from "./words.js";

const MOST_LISTED = 200;

export async function open(file, number = 1) {
  const { scenario, ...origin } = await call("open", { file, number });
  await load(scenario, { ...origin, number });
}

export const start = (packs) =>
  load({ title: "A new encounter", packs }, null).then(() => update({ tab: "pieces" }));

/** Takes up the scenario's file again if an editor has changed it, unless that would lose play. */
export const followFile = () =>
  inTurn(async () => {
    const { origin } = state;
    if (!origin || state.pending || state.choosing || !(origin.mark === state.mark || isAsInItsFile(state)))
      return;
    const { scenario: read, ...now } = await call("open", { file: origin.file, number: origin.number });
    if (now.version === origin.version) return;
    const [scenario, mark] = [{ ...read, seed: read.seed ?? state.scenario.seed }, newId()];
    const history = { past: [...state.past, snapshot()], future: [] };
    const fresh = { scenario, mark, rolls: [], cursor: null, focus: null, ...notEditing() };
    await show({ ...fresh, ...history, origin: { ...origin, ...now, scenario, mark } });
  });

async function relisted() {
  await reporting(call("workspace").then((workspace) => update({ workspace })));
  return state.workspace;
}

export const closer = (label = "Cancel") => button(label, (event) => event.target.closest("dialog").close());

/** Other encounters whose play is only in this browser. */
function unsavedList(close) {
  const row = ({ id, scenario, touched }) => {
    const [title, count] = [flow(scenario.title ?? "Untitled"), scenario.steps?.length ?? 0];
    const facts = `${count} step${count === 1 ? "" : "s"}, ${new Date(touched).toLocaleString()}`;
    const drop = () => {
      if (!confirm(`Discard “${title}”? This cannot be undone.`)) return;
      discard(id);
      item.remove();
    };
    const item = h(
      "li",
      { class: "row" },
      button([h("strong", {}, title), h("span", { class: "faint" }, facts)], () =>
        takeUpAgain(id).then(close),
      ),
      button("Discard", drop, { class: "quiet", "aria-label": `Discard ${title}` }),
    );
    return item;
  };
  const rows = unsavedEncounters().map(row);
  return rows.length > 0 && [h("h3", {}, "Not saved to a file"), h("ul", { class: "listing unsaved" }, rows)];
}

export async function openDialog() {
  const { scenarios } = await relisted();
  const all = scenarios.flatMap(({ file, titles }) =>
    titles.map((title, at) => ({ file, title, number: at + 1, alone: titles.length === 1 })),
  );
  const [list, problems] = [h("ul", { class: "listing scrolls" }), problemBox()];
  const row = ({ file, title, number }) =>
    h(
      "li",
      {},
      button(
        [h("strong", {}, title), h("span", { class: "faint" }, file)],
        async () => (await reporting(open(file, number), problems)) && element.close(),
      ),
    );
  const filter = (text) => {
    const fits = (one) =>
      text
        .toLowerCase()
        .split(/\s+/)
        .every((word) => `${one.title} ${one.file}`.toLowerCase().includes(word));
    fill(
      list,
      all
        .filter(fits)
        .toSorted((a, b) => b.alone - a.alone)
        .slice(0, MOST_LISTED)
        .map(row),
    );
  };
  filter("");
  const search = h("input", {
    type: "search",
    placeholder: "Search by title or file",
    "aria-label": "Search",
    oninput: (event) => filter(event.target.value),
  });
  const element = dialog(
    "Open a scenario",
    search,
    list,
    unsavedList(() => element.close()),
    problems,
    h("div", { class: "buttons" }, closer()),
  );
}

export async function newDialog() {
  const { packs } = await relisted();
  const chosen = new Set(
    packs
      .filter((pack) => pack.given)
      .slice(0, 1)
      .map((pack) => pack.id),
  );
  const box = ({ id, name }) => checkbox(name, chosen.has(id), (on) => chosen[on ? "add" : "delete"](id));
  const begin = async () => {
    await start([...chosen]);
    element.close();
  };
  const element = dialog(
    "Start a new scenario",
    h("p", { class: "faint" }, "Choose a game, or the mods to play: each brings what it requires."),
    h("div", { class: "wrap" }, packs.map(box)),
    h("div", { class: "buttons" }, button("Start", begin, { class: "primary" }), closer()),
  );
}

function suggestedFile() {
  if (state.origin?.rewritable) return state.origin.file;
  const stem = fileStem(String(state.scenario.title ?? ""));
  return `${stem || "encounter"}.yaml`;
}

const save = (name, title) =>
  inTurn(async () => {
    const { origin } = state;
    const withSuffix = /\.(ya?ml|json)$/i.test(name) ? name : `${name}.yaml`;
    const isOwn = origin?.rewritable && origin.file === withSuffix;
    const file = isOwn || /[\\/]/.test(name) ? withSuffix : `${state.workspace.saves}/${withSuffix}`;
    const again = isOwn || (origin?.rewritable && origin.file === file);
    const titled = retitled(title);
    const { scenario } = titled;
    const saved = await call("save", { scenario, file, version: again ? origin.version : null });
    update({ ...titled, origin: { ...saved, scenario, mark: state.mark, number: 1, rewritable: true } });
    toast(`Saved as ${saved.file}${hasDrafts(state) ? ", without the text that is not in play" : ""}`);
  });

const leftOut = () =>
  [
    state.scratch !== null &&
      "The scratch rules that you typed are not in play, so the file gets those that are.",
    state.yaml !== null &&
      "Your changes to the scenario as YAML have not been used, so the file will not have them.",
  ].map((words) => words && h("p", { class: "notice" }, `${words} Your text stays under Tune.`));

export function saveDialog() {
  const input = (label, value) => h("input", { type: "text", required: true, value, "aria-label": label });
  const [title, file, problems] = [
    input("Title", state.scenario.title ?? "An encounter"),
    input("File", suggestedFile()),
    problemBox(),
  ];
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await reporting(save(file.value.trim(), title.value), problems)) element.close();
  };
  const element = dialog(
    "Save the scenario",
    h(
      "form",
      { onsubmit },
      labelled("title", title),
      labelled("file", file, host.savesNote(state.workspace.saves)),
      leftOut(),
      problems,
      h("div", { class: "buttons" }, h("button", { class: "primary" }, "Save"), closer()),
    ),
  );
}

// @ts-nocheck
// The bar at the top, and the alerts under it.

import { button, byId, fill, h } from "./dom.js";
import { isSaved, redo, undo } from "./encounters.js";
import { newDialog, openDialog, saveDialog } from "./files.js";
import { host } from "./host.js";
import { enterHomebrew, packHeading } from "./pack-view.js";
import { diagnostic, failureView } from "./problems.js";
import { moveTo } from "./session.js";
import { state, update, watch } from "./state.js";
import { flow } from "./words.js";

const ICON = new URL("icon.svg", import.meta.url);

const isDark = () =>
  state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

function tableHeading() {
  const facts = [
    ...(state.view?.game.packs.map((pack) => pack.name) ?? []),
    ...(state.view?.variants ?? []).map(({ text }) => `variant ${text}`),
  ];
  const tool = (label, act, attributes) => button(label, act, { "data-key": label, ...attributes });
  return {
    title: flow(state.scenario?.title ?? "Untitled"),
    about: [facts.join(" · "), !isSaved(state) && " · not saved"],
    tools: [
      tool("Undo", undo, { disabled: !state.past.length, title: "Ctrl+Z", "data-repeats": true }),
      tool("Redo", redo, { disabled: !state.future.length, title: "Ctrl+Shift+Z", "data-repeats": true }),
      tool("New", newDialog),
      tool("Open", openDialog),
      tool("Save", saveDialog, { disabled: !state.view, title: "Ctrl+S" }),
      tool("Homebrew", enterHomebrew),
    ],
  };
}

export function drawHeader() {
  if (state.theme) document.documentElement.dataset.theme = state.theme;
  const { title, about, tools } = state.isHomebrewing ? packHeading() : tableHeading();
  document.title = `${title} · Petard`;
  fill(
    byId("header"),
    h("img", { src: ICON, alt: "Petard", width: 28, height: 28 }),
    h("div", { class: "grow" }, h("h1", {}, title), h("p", { class: "faint" }, about)),
    h(
      "nav",
      { class: "row", "aria-label": state.isHomebrewing ? "Pack" : "Scenario" },
      tools,
      host.tools(),
      button(isDark() ? "Light" : "Dark", () => update({ theme: isDark() ? "light" : "dark" }), {
        class: "quiet",
        "data-key": "theme",
      }),
    ),
  );
}

export function drawAlerts() {
  const { view, failure } = state;
  const errors = view?.diagnostics.filter((one) => one.severity === "error") ?? [];
  const broken = view?.steps.flatMap((step, at) => (step.broken ? [at + 1] : [])) ?? [];
  const point = async (count) => {
    await moveTo(count);
    byId(`step-${count}`).scrollIntoView({ block: "nearest" });
  };
  fill(
    byId("alerts"),
    !state.allKept &&
      h(
        "p",
        { class: "verdict unkept" },
        "This browser's storage is full or switched off, so closing the page would lose work. ",
        host.rescue(),
      ),
    failure && [
      view &&
        failure.diagnostics.length > 0 &&
        h(
          "p",
          { class: "verdict" },
          "The scenario cannot be played with the files as they are now. This is how it last stood.",
        ),
      failureView(failure),
    ],
    !failure &&
      view?.stale && [
        h("p", { class: "verdict" }, "The files have mistakes. The last good rules are still in play."),
        errors.slice(0, 20).map(diagnostic),
      ],
    broken.length > 0 &&
      h(
        "p",
        { class: "verdict" },
        "⚠ No longer working: ",
        broken.map((count) => button(`step ${count}`, () => point(count), { class: "number" })),
      ),
  );
}

watch(["view", "scenario", "origin", "past", "future", "scratch", "yaml", "theme"], drawHeader);
watch(["isHomebrewing", "pack", "packHistory"], () => drawHeader());
watch(["view", "failure", "allKept"], drawAlerts);

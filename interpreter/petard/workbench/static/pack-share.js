// The Share section: the handout, and the pack as a zip.

import { Answer } from "./answers.js";
import { call } from "./api.js";
import { button, fill, h } from "./dom.js";
import { download, downloadFile } from "./downloads.js";
import { handoutChoice, handoutChoices, handoutFile } from "./handout-choice.js";
import { versionsView } from "./pack-changes.js";
import { currentPack } from "./pack-files.js";
import { failureView, problemBox, reporting } from "./problems.js";
import { state, watch } from "./state.js";

const preview = h("div");

const downloadZip = async () => downloadFile(await call("zip", { pack: currentPack() }));

/** @type {Answer<any, {html: string}>} */
const handout = new Answer({
  route: "book",
  request: () =>
    state.isHomebrewing && state.section === "share" && currentPack()
      ? { pack: currentPack(), ...handoutChoice }
      : null,
  onChange: drawHandout,
});

/**
 * The page's policy allows no `style` element, in a frame either, so the handout's goes in as a sheet of its own.
 * Every text in the handout is escaped, so these tags can only be its own.
 * @param {any} frame
 * @param {string} html
 */
function fillFrame({ contentWindow, contentDocument }, html) {
  const inside = (/** @type {string} */ tag) =>
    html.slice(html.indexOf(`<${tag}>`) + tag.length + 2, html.indexOf(`</${tag}>`));
  const style = new contentWindow.CSSStyleSheet();
  style.replaceSync(inside("style"));
  contentDocument.adoptedStyleSheets = [style];
  contentDocument.body.innerHTML = inside("body");
  contentDocument.title = contentDocument.querySelector("h1").textContent;
}

function drawHandout() {
  const { value, failure } = handout.read();
  if (!value)
    return fill(preview, failure ? failureView(failure) : h("p", { class: "faint" }, "Laying it out…"));
  const frame = h("iframe", {
    class: "handout",
    title: "The handout",
    onload: () => fillFrame(frame, value.html),
  });
  const tools = [
    button(`Print the ${handoutChoice.as}`, () => frame.contentWindow.print()),
    button(`Download the ${handoutChoice.as}`, () => download(handoutFile(), value.html)),
  ];
  return fill(preview, h("div", { class: "buttons" }, tools), frame);
}

export function shareSection() {
  const problems = problemBox();
  return [
    h("h3", {}, "For other GMs"),
    h(
      "div",
      { class: "buttons" },
      button("Download the pack as a zip", () => reporting(downloadZip(), problems)),
    ),
    problems,
    versionsView(currentPack()),
    h("h3", {}, "For the table"),
    handoutChoices(() => handout.follow()),
    preview,
  ];
}

watch(["isHomebrewing", "pack", "section", "revision"], () => handout.follow());

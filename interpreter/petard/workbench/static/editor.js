// A text editor: a see-through textarea over a coloured copy of its text, with help from the language service.
//
// Typing, selecting, undo and the keyboard on a phone are all the browser's own.

import { Failure } from "./api.js";
import { CompletionList } from "./completion.js";
import { button, fill, h } from "./dom.js";
import { analysis, completions, definition, hover } from "./language.js";
import { boxAt, painted, shifted } from "./overlay.js";
import { prose } from "./problems.js";

/**
 * @typedef {import("./language.js").Finding} Finding
 * @typedef {import("./language.js").Edit} Edit
 * @typedef {import("./language.js").Analysis} Analysis
 *
 * @typedef {object} Listeners
 * @property {(text: string) => void} onInput
 * @property {(found: Analysis) => void} onAnalysis Only ever of the text as it now is.
 * @property {(sort: string, name: string) => void} onDefinition The trait or the entry in which the caret is.
 * @property {(offset: number) => void} onRename
 * @property {(file: string, line: number) => void} goTo
 */

const PAUSE_MS = 150;
// Drawing the overlay at each key would hold up typing in a longer text, which is shown plain.
const LONGEST_COLOURED = 100_000;
const MOST_LISTED = 5;
const STUDIED = ["trait", "entry"];

/** Runs the latest of its tasks after a pause, and drops any earlier one. */
class Latest {
  #running = new AbortController();

  stop() {
    this.#running.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} task */
  async run(task, pauseMs = PAUSE_MS) {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    try {
      if (!signal.aborted) await task(signal);
    } catch (failure) {
      // Help that cannot be had is left out. The page says elsewhere that the server is gone.
      if (!signal.aborted && !(failure instanceof Failure)) throw failure;
    }
  }
}

export class Editor {
  #listeners;
  #file = "";
  /** The text that `#stretches` fit. */
  #painted = "";
  /** @type {import("./overlay.js").Stretch[]} */
  #stretches = [];
  /** Of the text as it is, once they are known. @type {import("./language.js").Token[]} */
  #tokens = [];
  /** Stretches that come from outside, and the text that they fit. */
  #shading = { text: "", stretches: /** @type {import("./overlay.js").Stretch[]} */ ([]) };
  #analysing = new Latest();
  #completing = new Latest();
  #hovering = new Latest();
  #overlay = h("pre", { class: "overlay", "aria-hidden": "true" });
  #area = h("textarea", {
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": "Text of the file",
    "aria-controls": "completions",
    "data-key": "editor",
  });
  #list = new CompletionList((item) => this.#accept(item.text));
  /** Where the word that is being completed starts and ends. */
  #word = { start: 0, end: 0 };
  #findings = h("div", { class: "findings", role: "status" });
  #about = h("div", { class: "about" });
  element = h(
    "div",
    { class: "editor" },
    h("div", { class: "layers" }, this.#overlay, this.#area, this.#list.element),
    h("div", { class: "help" }, this.#findings, this.#about),
  );

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    const on = (/** @type {string} */ name, /** @type {(event: any) => void} */ listener) =>
      this.#area.addEventListener(name, listener);
    on("input", (event) => this.#typed(event));
    on("keydown", (event) => this.#key(event));
    on(
      "keyup",
      (event) => /^(Arrow|Home|End|Page)/.test(event.key) && !this.#list.isOpen && this.#caretMoved(),
    );
    on("click", (event) =>
      event.ctrlKey || event.metaKey ? this.#goToDefinition(this.#caret) : this.#caretMoved(),
    );
    on("mousemove", (event) => this.#pointed(event));
    on("mouseleave", () => this.#hovering.stop());
    on("blur", () => this.#stopCompleting());
    on("scroll", () => this.#overlay.scrollTo(this.#area.scrollLeft, this.#area.scrollTop));
  }

  get #text() {
    return /** @type {string} */ (this.#area.value);
  }

  get #caret() {
    return /** @type {number} */ (this.#area.selectionStart);
  }

  /** Call it again when any other file changes, since the marks may. @param {string} file @param {string} text @param {boolean} writable */
  show(file, text, writable) {
    this.#area.readOnly = !writable;
    if (text !== this.#text) this.#area.value = text;
    if (file !== this.#file) {
      this.#file = file;
      this.element.dataset.file = file.split("/").at(-1);
      this.#stretches = [];
      fill(this.#about);
      this.goToLine(1, false);
    }
    this.#changed(0);
  }

  /**
   * Shades parts of the file. They follow what has been typed since it had this text.
   * @param {string} text
   * @param {import("./overlay.js").Stretch[]} stretches Counted with one character to a line break, as a textarea has.
   */
  shade(text, stretches) {
    if (!stretches.length && !this.#shading.stretches.length) return;
    this.#shading = { text: text.replace(/\r\n?/g, "\n"), stretches };
    this.#paint(this.#stretches);
  }

  /** @param {number} line */
  goToLine(line, takeFocus = true) {
    const start = this.#text.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#area.setSelectionRange(start, start);
    if (takeFocus) this.#area.focus();
    this.#area.scrollTo(0, (line - 3) * parseFloat(getComputedStyle(this.#area).lineHeight));
  }

  /** @param {number} [pauseMs] */
  #changed(pauseMs) {
    if (this.#painted !== this.#text) this.#hovering.stop();
    this.#paint(shifted(this.#stretches, this.#painted, this.#text));
    this.#tokens = [];
    // Their fixes count in the text that they were found in.
    this.#findings.inert = true;
    this.#analysing.run(async (signal) => {
      const found = await analysis(this.#file, this.#text, signal);
      this.#tokens = found.tokens;
      const colours = found.tokens.map(({ start, end, sort }) => ({ start, end, name: `sort-${sort}` }));
      const marks = found.findings.map(({ start, end, severity }) => ({
        start,
        end: Math.max(end, start + 1),
        name: `mark-${severity}`,
      }));
      this.#paint([...colours, ...marks]);
      fill(
        this.#findings,
        found.findings.slice(0, MOST_LISTED).map((one) => this.#findingRow(one)),
      );
      this.#findings.inert = false;
      this.#listeners.onAnalysis(found);
      if (!found.hasErrors) this.#tellDefinition();
    }, pauseMs);
  }

  /** @param {import("./overlay.js").Stretch[]} stretches */
  #paint(stretches) {
    [this.#stretches, this.#painted] = [stretches, this.#text];
    const isPlain = this.#text.length > LONGEST_COLOURED;
    this.element.classList.toggle("plain", isPlain);
    const shaded = shifted(this.#shading.stretches, this.#shading.text, this.#text);
    this.#overlay.replaceChildren(isPlain ? "" : painted(this.#text, [...stretches, ...shaded]));
    this.#overlay.scrollTo(this.#area.scrollLeft, this.#area.scrollTop);
  }

  /** @param {Finding} finding */
  #findingRow({ line, severity, message, hint, fixes }) {
    const apply = (/** @type {Edit[]} */ edits) => edits.toReversed().forEach((edit) => this.#replace(edit));
    return h(
      "p",
      { class: severity },
      button(`Line ${line}`, () => this.goToLine(line), { class: "number" }),
      " ",
      prose(message),
      " ",
      h("span", { class: "faint" }, prose(hint)),
      !this.#area.readOnly &&
        fixes.map(({ title, edits }) => button(prose(title), () => apply(edits), { class: "quiet" })),
    );
  }

  /** @param {Edit} edit */
  #replace({ start, end, text }) {
    this.#area.focus();
    this.#area.setSelectionRange(start, end);
    // It is the only way to change a textarea that its own undo knows of.
    document.execCommand("insertText", false, text);
    this.#stopCompleting();
  }

  /** @param {InputEvent} event */
  #typed(event) {
    this.#changed();
    this.#listeners.onInput(this.#text);
    const isWriting =
      event.inputType.startsWith("insert") && /^[\p{L}_. "[]$/u.test(event.data?.at(-1) ?? "");
    const isCorrecting = event.inputType === "deleteContentBackward" && this.#list.isOpen;
    if (isWriting || isCorrecting) this.#complete();
    else this.#stopCompleting();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.isComposing) return;
    if (this.#list.takeKey(event)) event.preventDefault();
    else if (event.key === " " && event.ctrlKey) this.#complete();
    else if (event.key === "F12") this.#goToDefinition(this.#caret);
    else if (event.key === "F2") this.#listeners.onRename(this.#caret);
    else if (event.key === "Enter" && !this.#area.readOnly) this.#newLine();
    else if (/^(Arrow|Home|End|Escape)/.test(event.key)) return this.#stopCompleting();
    else return;
    event.preventDefault();
  }

  /** Indented as the line before. */
  #newLine() {
    const line = this.#text.slice(0, this.#caret).split("\n").at(-1) ?? "";
    this.#replace({ start: this.#caret, end: this.#area.selectionEnd, text: `\n${line.match(/^ */)?.[0]}` });
  }

  #complete() {
    this.#completing.run(async (signal) => {
      const { start, end, items } = await completions(this.#file, this.#text, this.#caret, signal);
      this.#word = { start, end: end - this.#text.length };
      this.#list.open(items, this.#text.slice(start, this.#caret), boxAt(this.#overlay, start));
    });
  }

  /** The word's end is counted from the end of the text, since more of it may have been typed since. @param {string} text */
  #accept(text) {
    this.#replace({ start: this.#word.start, end: this.#text.length + this.#word.end, text });
  }

  #stopCompleting() {
    this.#completing.stop();
    this.#list.close();
  }

  /** A finger has no hover, so the caret does as well. */
  #caretMoved() {
    this.#stopCompleting();
    this.#describe(this.#caret);
    this.#tellDefinition();
  }

  #tellDefinition() {
    // A name stands after its keyword, so the caret may be before it on the line.
    const lineEnd = `${this.#text}\n`.indexOf("\n", this.#caret);
    const last = this.#tokens.findLast(
      (one) => one.defines && one.start <= lineEnd && STUDIED.includes(one.sort),
    );
    if (last)
      this.#listeners.onDefinition(
        last.sort,
        this.#text.slice(last.start, last.end).replace(/^["']|["']$/g, ""),
      );
  }

  /** @param {MouseEvent} event */
  #pointed({ clientX, clientY }) {
    const span = document.elementsFromPoint(clientX, clientY).find((one) => one.matches("[data-start]"));
    // A rest, so that the way down to the buttons under the text does not change them.
    if (span instanceof HTMLElement) this.#describe(Number(span.dataset.start), 3 * PAUSE_MS);
    else this.#hovering.stop();
  }

  /** @param {number} offset @param {number} [pauseMs] */
  #describe(offset, pauseMs) {
    this.#hovering.run(async (signal) => {
      const text = this.#text;
      const found = await hover(this.#file, text, offset, signal);
      if (!found) return;
      /** @param {string} label @param {() => void} act */
      const tool = (label, act) =>
        button(label, () => (text === this.#text ? act() : fill(this.#about)), { class: "quiet" });
      fill(
        this.#about,
        h(
          "div",
          { class: "wrap" },
          h("strong", {}, found.heading),
          tool("Go to its definition", () => this.#goToDefinition(offset)),
          !this.#area.readOnly && tool("Rename", () => this.#listeners.onRename(offset)),
        ),
        found.code && h("pre", {}, found.code),
        found.paragraphs.map((paragraph) => h("p", {}, prose(paragraph))),
      );
    }, pauseMs);
  }

  /** @param {number} offset */
  #goToDefinition(offset) {
    new Latest().run(async (signal) => {
      const place = await definition(this.#file, this.#text, offset, signal);
      if (place) this.#listeners.goTo(place.file, place.line);
    }, 0);
  }
}

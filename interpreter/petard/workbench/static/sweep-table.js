// A table of each question's mean or chance, for each value of a variant's arguments.

import { h } from "./dom.js";

/**
 * @typedef {object} Answer
 * @property {string} question
 * @property {string} sort
 * @property {string} headline
 * @property {string | null} mean_text
 * @property {string | null} interval_text
 * @property {number | null} mean
 *
 * @typedef {object} Row
 * @property {string} label
 * @property {Answer[]} answers
 * @property {{step: number, chance_text: string, reason: string}[]} refused
 */

/** @param {Answer | undefined} answer */
const cell = (answer) =>
  h(
    "td",
    { class: "figure", title: answer?.interval_text && `95% sure: ${answer.interval_text}` },
    answer?.interval_text ? answer.headline : (answer?.mean_text ?? answer?.headline ?? "–"),
  );

/**
 * @param {{questions: {question: string, label: string}[], sweep: Row[]}} found
 * @param {{after: number, dice: string}} about
 */
export function sweepTable({ questions, sweep: rows }, about) {
  /** @type {(row: Row, question: string) => Answer | undefined} */
  const answerTo = (row, question) => row.answers.find((one) => one.question === question);
  const headings = questions.map(({ question, label }) => {
    const answer = rows.map((row) => answerTo(row, question)).find(Boolean);
    const measure = answer?.sort === "condition" ? "chance" : answer?.mean === null ? "" : "mean";
    return h(
      "td",
      { role: "columnheader", class: "figure", title: question },
      label,
      h("small", {}, measure),
    );
  });
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, row.label),
      questions.map(({ question }) => cell(answerTo(row, question))),
    );
  return [
    h(
      "figure",
      { class: "odds sweep" },
      h("figcaption", {}, h("strong", {}, "For each value"), h("small", {}, about.dice)),
      h(
        "div",
        { class: "grid-frame", tabindex: 0 },
        h("table", {}, h("thead", {}, h("tr", {}, h("td", {}), headings)), h("tbody", {}, rows.map(line))),
      ),
    ),
    rows.map(({ label, refused }) =>
      refused.map((one) =>
        h(
          "p",
          { class: "notice" },
          `${label}: step ${about.after + one.step} is refused ${one.chance_text} of the time: ${one.reason}`,
        ),
      ),
    ),
  ];
}

// The answer of /api/explain, as docs/json-api.md describes it.

/**
 * @typedef {object} Source
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {number} length
 * @property {string[]} lines
 */

/**
 * A number, or something that gave one. Which of the optional keys it has depends on its `sort`.
 * @typedef {object} Link
 * @property {string} sort
 * @property {string} name
 * @property {string} text
 * @property {Source | null} source
 * @property {number[]} uses
 * @property {number} [step]
 * @property {number | null} [run]
 * @property {string | null} [owner]
 * @property {string} [field]
 * @property {string} [before]
 * @property {string} [pack]
 * @property {string[]} [arguments]
 * @property {string} [doc]
 * @property {string | null} [base]
 * @property {string} [exact]
 * @property {string | null} [rounding]
 * @property {boolean} [cut]
 * @property {"applied" | "lost" | "skipped"} [status]
 * @property {string} [reason]
 * @property {string | null} [target]
 * @property {string} [dice]
 * @property {number[]} [faces]
 * @property {boolean} [given]
 * @property {boolean} [rejected]
 * @property {number} [added]
 * @property {string | null} [picked]
 * @property {string} [piece]
 * @property {string} [question]
 */

/**
 * @typedef {object} Explanation
 * @property {Link[]} links
 * @property {{runs: number[], said: (number | null)[][], changes: number[]}} start
 * @property {{said: string[]}[]} runs
 */

/**
 * What was clicked. It names things and holds no figure, so that it still fits when the rules change.
 * @typedef {object} Focus
 * @property {number} step From 1; 0 is the opening of play.
 * @property {number | null} [run]
 * @property {string} [value] A value of that run.
 * @property {string} [piece] With `field`, a change.
 * @property {string} [field]
 * @property {number} [line] With `part`, a number in the narration.
 * @property {number} [part]
 * @property {string} [roll] A key of the step's dice.
 * @property {string} [choice] A key of the step's answers, with its piece.
 * @property {Focus} [back] Where the reader came from.
 */

export {};

// The TextMate grammar of `.rules` files. It gives colour at once; the server's tokens then say what each name is.
//
// No word is reserved, so a keyword is told by its place. The scanner stands in one of two. Where an operand is due,
// a word is a name, unless it is one that opens something and an operand follows it. Straight after an operand, a
// word that can join it to the next is a keyword. So in `add add to to`, the first and third words are keywords.

const { raw } = String;

/** @param {string} phrases patterns with commas between them, in which a space stands for any spacing */
function anyOf(phrases) {
  const patterns = phrases.split(",").map((phrase) => phrase.trim().replaceAll(" ", raw`\s+`));
  return raw`(?:\b(?:${patterns.join("|")})\b)`;
}

// These four are the terminals of grammar/petard.lark.
const NAME = raw`[^\W\d]\w*`;
const DICE_OPENING = raw`[0-9]+[dD](?:[0-9%fF]|\{[-+0-9., ]*\})|[dD](?:%|\{[-+0-9., ]+\}|[0-9fF]\w*(?=!(?!=)))`;
const DICE_SUFFIX = raw`(?:!|ro|cs)[<>]=?|sc\{[-+0-9.,: ]*\}|\w|!(?!=)`;
const DICE = raw`(?:${DICE_OPENING})(?:${DICE_SUFFIX})*|[dD][0-9]+(?:[kK][hHlL][0-9]+)?(?!\w)`;
const NUMBER = raw`(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:\s?%)?`;
const STRING = raw`"(?:[^"\\]|\\.)*"|["“”„][^"“”„]*["“”]`;

const DECLARES = anyOf(`
  enum, kind, piece, extend, category, display, constant, pipeline, action, table,
  shared stage, stage`);
const OPENS_STATEMENT = anyOf(`
  in, on, for, repeat, forbid, disable, replace, reroll, add, subtract, multiply, raise, cap, set,
  give, take, place, remove, cancel work of, run, queue, schedule, say, draw`);
const CONTINUES_LINE = anyOf("formerly, when, group, overrides, and, or, then, else, otherwise, where, ordered by");
const OPENS_OPERAND = anyOf("if, not, roll, ask, every, match, list of, map of");
const JOINS = anyOf(`
  when, group, overrides, and, or, then, else, otherwise, where, ordered by, not in, in, has, for, as, on,
  formerly, up to, to, from, within, with, between, by, at, after, until, while, of`);
/** These follow an operand and need no other. */
const CLOSES = anyOf(raw`
  takes turns, required, entry, times, with (?:dis)?advantage, or (?:more|less)(?=\s*:), turns?, rounds?,
  (?:at|until|on) (?:start|end) of (?:(?:this|next) )?(?:turn|round)`);
const ROUNDED = anyOf("rounded(?: down| up)?");

const STATEMENT_START = raw`(?:^|(?<=[{};]))\s*`;
const STATEMENT_END = raw`\s*(?:[;}#]|$)`;
// A parameter's name may follow its description, as in `"The tile aimed at." at: tile`.
const NO_KEY = raw`(?!\w+\s*:)`;
const OPERAND_START = raw`(?:\s+[\w(\[]|\s+[-+−.][\w(.]|\s*["“”„])`;
// In `add roll to harm`, what follows `roll` is no operand; in `set to to 1`, what follows `set` is.
const JOINING = raw`\s+${JOINS}${OPERAND_START}`;
const BEFORE_OPERAND = raw`(?=${OPERAND_START})(?!(?!\s+\w+${JOINING})${JOINING})`;

const KEYWORD = { name: "keyword.control.petard" };

/** @param {string} match a pattern whose one group is the keyword */
function keyword(match) {
  return { match, captures: { 1: KEYWORD } };
}

/**
 * An operand, and the keywords straight after it.
 * @param {string} begin
 * @param {object[]} groups what each group of the pattern is
 */
function operand(begin, ...groups) {
  return {
    begin,
    beginCaptures: Object.fromEntries(groups.map((group, index) => [index + 1, group])),
    end: raw`((?:\s*${NO_KEY}${CLOSES})*)\s*(${NO_KEY}${JOINS})?`,
    endCaptures: { 1: KEYWORD, 2: KEYWORD },
  };
}

/** @param {string} opener a pattern for the word before the declared name */
function declaration(opener) {
  return operand(
    raw`${STATEMENT_START}(${opener})\s+(${NAME}|${STRING})`,
    { name: "storage.type.petard" },
    { name: "entity.name.type.petard" },
  );
}

const TEXT = {
  name: "string.quoted.double.petard",
  patterns: [
    { match: raw`\\.`, name: "constant.character.escape.petard" },
    { match: raw`\{[^{}]*\}`, name: "constant.other.placeholder.petard" },
  ],
};

// Of the patterns that match at one place, the first wins.
const patterns = [
  { match: "#.*", name: "comment.line.number-sign.petard" },

  keyword(raw`${STATEMENT_START}(${anyOf("whole numbers are")}\s+${ROUNDED})`),
  keyword(raw`${STATEMENT_START}(before(?=\s*\{)|else(?=\s*[:{]))`),
  declaration(raw`${anyOf("replace stage")}(?!\s+with\b)${BEFORE_OPERAND}`),
  keyword(raw`${STATEMENT_START}(${OPENS_STATEMENT}|${CONTINUES_LINE}|${OPENS_OPERAND})${BEFORE_OPERAND}`),
  declaration(raw`${DECLARES}${BEFORE_OPERAND}`),
  // A trait opens with its category, which may be any word.
  declaration(raw`${NAME}(?=\s+(?:${NAME}|${STRING})\s*(?:[({]|$|(?:when|formerly)\b))(?!\s+${JOINS}(?!\s*\{))`),

  keyword(raw`,\s*(else)(?=\s*:)`),
  keyword(raw`,\s*(${anyOf("at least, at most")})${BEFORE_OPERAND}`),
  keyword(raw`(if|not)(?=\()`),
  keyword(raw`(${OPENS_OPERAND})${BEFORE_OPERAND}`),
  keyword(raw`,\s*(${ROUNDED}(?:\s+to\b|(?=${STATEMENT_END})))`),

  operand(`(${STRING})`, TEXT),
  operand(`(${DICE})`, { name: "constant.numeric.dice.petard" }),
  operand(`(${NUMBER})`, { name: "constant.numeric.petard" }),
  operand(raw`\.\s*(${NAME})`, { name: "variable.other.property.petard" }),
  operand(raw`(${NAME})(?=\()`, { name: "entity.name.function.petard" }),
  operand(raw`(${anyOf("true, false, nothing")})(?!\s*=[^=])`, { name: "constant.language.petard" }),
  operand(`(${NAME})`, { name: "variable.other.petard" }),
  operand(raw`[)\]}?]`),

  { match: "[-+=!<>]=|[-+*/=<>≠≤≥×÷−]", name: "keyword.operator.petard" },
];

module.exports = { grammar: { name: "Petard rules", scopeName: "source.petard", patterns } };

// Colours lines with the tokenizer that VS Code uses.

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");
const { grammar } = require("../grammar.js");

const loading = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(JSON.stringify(grammar), "rules.json"),
}).loadGrammar(grammar.scopeName);

/**
 * @param {string} line
 * @returns {Promise<{ text: string, scope: string }[]>} its stretches, each with its innermost scope
 */
async function coloured(line) {
  const loaded = await loading;
  assert.ok(loaded);
  const { tokens, ruleStack } = loaded.tokenizeLine(line, textmate.INITIAL);
  assert.equal(ruleStack.depth, 1, "Nothing stays open, so a broken line cannot spoil the next.");
  return tokens.map(({ startIndex, endIndex, scopes }) => ({
    text: line.slice(startIndex, endIndex),
    scope: scopes[scopes.length - 1],
  }));
}

/** @param {string} marked a line in which just the keywords are in capitals */
async function assertKeywords(marked) {
  const stretches = await coloured(marked.toLowerCase());
  const found = stretches.map(({ text, scope }) =>
    /^(keyword|storage)/.test(scope) ? text.toUpperCase() : text,
  );
  assert.equal(found.join(""), marked);
}

const LINES = `
ENUM size { small (s), large }
CATEGORY tag "a mark on a thing."
KIND fuel { heat: int FROM 1 TO 10 = 3, reach: int UP TO 5 IN "m" REQUIRED }
PIECE imp TAKES TURNS { at: tile? REQUIRED, holds: LIST OF fuel ENTRY, dt: MAP OF limb TO int }
EXTEND creature { size: size = large }
DISPLAY imp { label: name }
WHOLE NUMBERS ARE ROUNDED DOWN
PIPELINE tick(who: imp) ON START OF TURN WHEN who.hp > 0 {
ACTION shove(who: imp) {
TABLE bruise(force: int): int { 4 OR LESS: 0, 5 TO 7: 1, 8 OR MORE: 2, ELSE: 3 }
TAG heavy(weight: int) { IN throw, plant AS thrower { ADD weight TO difficulty GROUP load } }
MILESTONE "cool head" WHEN skill >= 4 {
TAG "sticky bomb"(n: int) FORMERLY sticky, "glue bomb" WHEN n > 1 {
VARIANT still FORMERLY calm {
  FORMERLY sticky, glue {
VARIANT calm { DISABLE tag impact; ON blast { SAY "boom" } }
STAGE reach { BEFORE { FORBID "too far" WHEN NOT near } }
harm = damage / 2, ROUNDED UP TO 0.5
REPLACE harm WITH 3 OVERRIDES heavy
REROLL attack ON 1; ROLL attack WITH ADVANTAGE WHEN near; ROLL save WITH DISADVANTAGE
SUBTRACT -1 FROM harm; MULTIPLY harm BY 50%; RAISE harm TO 1; CAP harm AT 9; SET harm TO 0
GIVE target burn(2) UNTIL END OF NEXT TURN OF target WHEN near
GIVE mark TO target FOR 2 ROUNDS; TAKE mark FROM target; GIVE target burn FOR 1 ROUND
PLACE bomb AS live { at: origin } FOR 3 TURNS OF thrower
REMOVE bomb; CANCEL WORK OF bomb; DRAW area; RUN blast(bomb); QUEUE blast(bomb)
SCHEDULE blast(bomb) AT END OF THIS ROUND; SCHEDULE blast(bomb) AFTER 1 TURN
FOR one IN EVERY creature AT origin WHERE one HAS burn AND one NOT IN safe { REPEAT 3 TIMES {
IF near OR far { x = 1 } ELSE IF(low) { x = 2 } ELSE {
x = IF near THEN ROLL d6 UNTIL 6 ELSE MATCH size { small: 1 } OTHERWISE 0
x = [one FOR one IN all ORDERED BY one.hp]
x = EVERY creature WITHIN area + EVERY cover BETWEEN start AND goal
CONSTANT reach: int = 4 "in tiles."
SHARED STAGE pay(who: imp) { paid = cost, AT LEAST 1, AT MOST 9 }
REPLACE STAGE apply WHEN near {
x = ASK target "who?" UP TO 2 FROM friends OTHERWISE none
GIVE target burn WHILE near; GIVE target burn UNTIL END OF ROUND 3
  WHEN near
  AND far
SAY “when in doubt” WHEN near # add this to that
`
  .trim()
  .split("\n");

for (const line of LINES) test(line, () => assertKeywords(line));

const LANGUAGE = readFileSync(join(__dirname, "../../../grammar/petard.lark"), "utf8");
const KEYWORDS = new Set(Array.from(LANGUAGE.matchAll(/"([a-z]+)"/g), (match) => match[1]));

test("those lines have every keyword of the language", () => {
  const shown = new Set(LINES.join(" ").match(/[A-Z]+/g));
  assert.ok(KEYWORDS.size > 50);
  assert.deepEqual(
    [...KEYWORDS].filter((word) => !shown.has(word.toUpperCase())),
    [],
  );
});

const AS_A_NAME = [
  "_ = _ + 1",
  "_.hp -= target._",
  "_[head] += 1",
  "x = max(_, _) * _",
  "x = _.y WHEN near",
  "ADD 1 TO _ WHEN _ > 2",
  "ADD _ TO harm",
  "SET _ TO 1",
  "TAG _ {",
  'ACTION aim("where" _: tile) {',
  "KIND _ {",
];

for (const form of AS_A_NAME) {
  test(`every keyword can be the name in: ${form}`, async () => {
    for (const word of KEYWORDS) await assertKeywords(form.replaceAll("_", word));
  });
}

for (const [line, text, scope] of [
  ["x = roll 4d6kh3 + 2", "4d6kh3", "constant.numeric.dice"],
  ["x = roll d%", "d%", "constant.numeric.dice"],
  ["x = roll 2d6!>=5 + 1", "2d6!>=5", "constant.numeric.dice"],
  ["x = roll 2d{0,0,1,5}x3", "2d{0,0,1,5}x3", "constant.numeric.dice"],
  ["x = d6x", "d6x", "variable.other"],
  ["x = 2d6!=7", "!=", "keyword.operator"],
  ["x = 12.5 %", "12.5 %", "constant.numeric"],
  ["größe = 1", "größe", "variable.other"],
  ["x = nothing", "nothing", "constant.language"],
  ["x = steps(a, b)", "steps", "entity.name.function"],
  ["x = target.hp", "hp", "variable.other.property"],
  ['tag "Shaped Charge" {', '"Shaped Charge"', "entity.name.type"],
  ['say "💥 #1" # why', '"💥 #1"', "string.quoted.double"],
  ['say "💥 #1" # why', "# why", "comment.line.number-sign"],
  ['say "{target} falls"', "{target}", "constant.other.placeholder"],
  ['say "a \\" b"', '\\"', "constant.character.escape"],
  ['say "never closed', "say", "keyword.control"],
]) {
  test(`in ${line}, ${text} is ${scope}`, async () => {
    const found = (await coloured(line)).find((stretch) => stretch.text === text);
    assert.equal(found?.scope, `${scope}.petard`);
  });
}

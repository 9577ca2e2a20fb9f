"""Everything that a rule can say has words, and they show whatever changes its behaviour."""

import textwrap
from typing import get_args, get_type_hints

import pytest

from helpers import ROOT, write_files
from petard.diagnostics import Problems
from petard.model.operations import FUNCTIONS, OPERATORS
from petard.places import Source
from petard.project.library import Library
from petard.prose.declarations import pipeline_in_words, trait_in_words
from petard.prose.expressions import Wording
from petard.prose.statements import clauses
from petard.syntax import tree as t
from petard.syntax.excerpt import of_file
from petard.syntax.parser import parse_expression, parse_rules

GAME = """
    category tag
    piece unit takes turns { at: tile required; hp: int; tags: list of tag }
    piece bomb { tags: list of tag }
    pipeline hurt(who: unit, harm: int = 1, times: int = 1) { loss = harm * times; who.hp -= loss }
    tag Cone(tiles: int = 2) { in hurt { add tiles to loss } }
"""

EXPRESSIONS = {
    "50%": "50%",
    "2d6kh1": "2d6kh1 (keeps the highest)",
    "2d6!max5": "2d6!5 (explodes on a 6, at most five times)",
    'ask a "Dive?" otherwise false': "a’s answer to “Dive?”, or with no answer false",
    'ask a "Who?" from b otherwise c': "a’s answer to “Who?”, one of b, or with no answer c",
    'ask a "Who?" up to 2 from b otherwise []': (
        "a’s answer to “Who?”, up to 2 of b, or with no answer an empty list"
    ),
    'ask a "How many?" from 0 to b otherwise 0': "a’s answer to “How many?”, one of 0 to b, or with no answer 0",
    "scored(3d6, worth)": "3d6 with each die scored by worth",
    "a has Cone(any)": "a has Cone (any)",
    "blast_radius": "blast radius",
    '"{a} is hit"': "“‹a› is hit”",
    "a.at": "a’s position",
    "a[b][c + 1]": "a for b for (c + 1)",
    "abs(distance - 3)": "(distance − 3) without its sign",
    "abs(distance) - 3": "(distance without its sign) − 3",
    "max(0, a) > max(1, b, c)": "the highest of 0 and a is more than (the highest of 1, b and c)",
    "circle(radius: 2, centre: a)": "the circle of radius 2 around a",
    "count(every unit at a)": "the number of the units at a",
    "hurt(a, times: 2)": "hurt (a, times: 2)",
    "a and b or not c": "(a and b) or not c",
    "-(a + b)": "−(a + b)",
    "if a then 1 else 2": "1 if a, otherwise 2",
    "a has tag game.Cone(3)": "a has tag game.Cone (3)",
    "roll d6 + 1": "(a roll of 1d6) + 1",
    "roll (d6 + 1)": "a roll of (1d6 + 1)",
    "every unit": "every unit",
    "[Cone(3)]": "[Cone (3)]",
    "a.state == nothing": "a’s state is nothing",
    "[u for u in every unit ordered by -u.hp, u.name]": (
        "each unit (u), in rising order of −u’s hp, then of u’s name"
    ),
    "all(u.hp > 0 for u in a)": "(u’s hp is more than 0 for every u in a)",
    "match a { 1 or less: b, 2 to 3 or 5: c, else: 0 }": (
        "by a: b for 1 or less, c for 2 to 3 or 5, 0 for anything else"
    ),
}

STATEMENTS = {
    "x = a / 2, rounded up to 5": "x is a / 2, rounded up to a multiple of 5",
    "x = x, rounded": "x is x, rounded",
    "x: list of int = [1, 2]": "x (a list, each item a whole number) is [1, 2]",
    "x = a, at least 0, at most b": "x is a, never below 0, never above b",
    "stage hurt(a, 2)": "go through the shared stage hurt (a, 2)",
    "replace stage one when a { x = 1; a.hp = x }": (
        "in place of the stage one when a, (x is 1; a’s hp becomes x)"
    ),
    "if a { x = 1; a.hp = x }": "if a, (x is 1; a’s hp becomes x)",
    "give a Cone while a.hp > 0": ("a gains Cone for as long as a’s hp is more than 0"),
    "give a Cone until end of round 3": "a gains Cone until the end of round 3",
    "run hurt()": "resolve hurt",
    "stage one { a.hp = 1 }": "a’s hp becomes 1",
    "before { a.hp += 1; a.hp -= 2 }": "before anything else, (a’s hp gains 1; a’s hp loses 2)",
    'forbid "No." when a': "not allowed when a (“No.”)",
    "replace x with a > 1": "x instead means that a is more than 1",
    "set x to a > 1": "x now means that a is more than 1",
    "reroll x on 1": "reroll, once, each x die that shows 1 or less",
    "roll x with advantage": "roll x twice and keep the higher",
    "roll x with disadvantage": "roll x twice and keep the lower",
    "add base to mod.x group luck": (
        "add its usual value to mod.x (it does not stack with other luck modifiers)"
    ),
    "subtract 1 from x": "subtract 1 from x",
    "multiply x by 0.5": "halve x",
    "multiply x by 2%": "multiply x by 2%",
    "raise x to 1": "x is at least 1",
    "cap x at 1": "x is at most 1",
    "set x to 1 overrides Cone": "x becomes 1, whatever Cone may say",
    "give a Cone(tiles: 1) for b + 1 rounds": "a gains Cone (tiles: 1) for (b + 1) rounds",
    "take a Cone": "a loses Cone",
    "place bomb as b { at: a } until end of this round": (
        "place bomb as b (with at: a) until the end of this round"
    ),
    "run hurt(a, 2)": "resolve hurt for a (with 2)",
    "run hurt(harm: 2, who: a)": "resolve hurt (with harm: 2 and who: a)",
    "queue hurt(a)": "once all that is under way has ended, resolve hurt for a",
    "schedule hurt(a) after 1 turn of a": "resolve hurt for a after 1 turn of a",
    "remove a": "remove a",
    "cancel work of a": "whatever a had pending is cancelled",
    "a.hp = base": "a’s hp becomes base",
    "repeat a + 1 times { remove a }": "(a + 1) times, remove a",
    "for n in 1 to 3 where b { remove a }": "for each n from 1 to 3 where b, remove a",
    "if a { remove b when c } else { remove d }": "if a, (if c, remove b); otherwise, remove d",
    'if a { say "Hi." } else { remove d }': "unless a, remove d",
}
# These, and only these, have no words.
SILENT = ['"A description."', 'say "Hi."', "draw a", "x = x", 'if a { for b in c { say "Hi." } }']


def load(folder, rules=""):
    files = {"pack.yaml": "name: game\nversion: 1", "game.rules": textwrap.dedent(GAME) + rules}
    return Library([str(write_files(folder / "game", files))])


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    library = load(tmp_path_factory.mktemp("words"))
    return Wording(library.rules, library.chosen[0])


def expression(text):
    return parse_expression(of_file(Source("test", text)))


def body(text):
    (pipeline,) = parse_rules(of_file(Source("test", f"action go() {{ {text} }}")), Problems()).declarations
    return pipeline.body


def in_words(folder, rules, name):
    library = load(folder, rules)
    for trait in library.rules.traits.namesakes(name):
        return trait_in_words(library.rules, trait, library.trait_syntax(trait))
    (pipeline,) = library.rules.pipelines.namesakes(name)
    return pipeline_in_words(library.rules, pipeline, library.pipeline_syntax(pipeline))


@pytest.mark.parametrize("text", EXPRESSIONS)
def test_an_expression(wording, text):
    assert wording.words(expression(text)) == EXPRESSIONS[text]


@pytest.mark.parametrize("text", STATEMENTS)
def test_a_statement(wording, text):
    assert clauses(wording, body(text)) == [STATEMENTS[text]]


@pytest.mark.parametrize("text", SILENT)
def test_what_changes_nothing_has_no_words(wording, text):
    assert clauses(wording, body(text)) == []


def test_every_kind_of_node_and_every_verb_is_among_those_above():
    statements = [one for text in [*STATEMENTS, *SILENT] for one in body(text)]
    assert {type(expression(text)) for text in EXPRESSIONS} == set(get_args(t.Expr))
    assert {type(one) for one in statements} == set(get_args(t.Statement))
    verbs = {one.verb for one in statements if hasattr(one, "verb")}
    for node in (t.Transfer, t.Start, t.Command):
        assert verbs >= set(get_args(get_type_hints(node)["verb"]))
    grammar = (ROOT / "grammar/petard.lark").read_text("utf-8")
    changes = grammar[grammar.index("\nchange:") : grammar.index("\ngroup:")]
    assert len({one.verb for one in statements if isinstance(one, t.Modifier)}) == changes.count("->")


def test_every_operation_has_words_of_its_own(wording):
    texts = [f"{name}({', '.join('abcd'[: len(row.parameters)])})" for name, row in FUNCTIONS.items()]
    texts += ["not a" if sign == "not" else f"a {sign} b" for sign in OPERATORS]
    rows = [*FUNCTIONS.values(), *(rows[0] for rows in OPERATORS.values())]
    read = [wording.words(expression(text)) for text in texts]
    assert read == [row.words.format(*"abcd") for row in rows]
    assert len(set(read)) == len(read)
    assert all(len({row.words for row in rows}) == 1 for rows in OPERATORS.values())


@pytest.mark.parametrize(
    ("rules", "sentences"),
    [
        (
            "pipeline it(u: unit) on start of turn when u.hp > 0 { u.hp -= 1 }",
            [
                "It happens for each unit (u) at the start of its turn.",
                "It does nothing unless u’s hp is more than 0.",
                "U’s hp loses 1.",
            ],
        ),
        (
            "pipeline it(a: int, b: int = 2) { c = a; a = a }",
            ["C is a.", "It takes, in order: a, b.", "Unless stated, b is 2.", "Its result is a."],
        ),
        (
            "action it(u: unit, n: int from 1 to 3) { u.hp = n }",
            [
                "U’s hp becomes n.",
                "It takes, in order: u, n.",
                "Not allowed unless n is at least 1 and at most 3.",
            ],
        ),
        (
            "tag it { on hurt as bomb { remove holder } }",
            ["After hurt, for each bomb that has this: remove the holder."],
        ),
        (
            "pipeline abs(n: int) { m = n + 1 }\nrule it { in hurt { add abs(harm) to loss } }",
            ["In hurt: add abs (harm) to loss."],
        ),
        (
            "tag it(base: int = 1) { in hurt { add base to loss } }",
            ["In hurt: add base to loss.", "Unless stated, base is 1."],
        ),
        (
            "extend unit { position: tile? }\nrule it { in hurt { who.position = who.at } }",
            ["In hurt: who’s position becomes who’s at."],
        ),
    ],
)
def test_a_declaration(tmp_path, rules, sentences):
    assert in_words(tmp_path, rules, "it") == sentences

"""What is offered at the cursor, and what it then writes."""

import pytest

from editing import PIECES
from petard.model.operations import FUNCTIONS
from petard.service.language.results import Edit

HOOKS = ["distance", "limb", "harm"]
CHANGEABLE = [*HOOKS, "damage"]
UNIT = ["at", "hp", "armour", "dodge", "alert", "perks", "belt"]
BUILT_IN = ["name", "on_board", "entry_name"]
BOMB = ["damage", "radius", "aim", "tags"]
LIMBS = ["head", "torso", "left_leg"]
TAGS = ["Slow Fuse", "Sticky"]
BOMBS = ["Egg", "Frag Bomb"]
IN_BLAST = "tag Hot {\n  in blast {\n    "


def offered(editor, name, text, *sorts):
    items = editor.service.completions(*editor.type(name, text)).items
    return [one.label for one in items if one.sort in sorts or not sorts]


def chosen(editor, name, text, label):
    place, items = editor.service.completions(*editor.type(name, text))
    (item,) = [one for one in items if one.label == label]
    return editor.after([Edit(place, item.text)])[place.path.name]


@pytest.mark.parametrize("ending", ["", "\n  }\n}\n", "\n    add 1 to harm\n\nrule Next { }\n"])
@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("add 1 to ‸", CHANGEABLE),
        ("add 1 to ha‸", CHANGEABLE),
        ("subtract 2 from ‸", CHANGEABLE),
        ("multiply ‸", CHANGEABLE),
        ("set ‸", CHANGEABLE),
        ("cap ‸ at 3", CHANGEABLE),
        ("reroll ‸", CHANGEABLE),
        ("roll ‸", CHANGEABLE),
        ("add target.‸", BUILT_IN + UNIT),
        ("add max(1, (bomb.‸", BUILT_IN + BOMB),
        ("add 1 to harm when target.armour.‸", LIMBS),
        ("add 1 to harm when target.at.‸", ["x", "y"]),
        ("add 1 to harm when bomb has ‸", [*TAGS, "Hot"]),
        ('add 1 to harm when bomb has "Slow ‸', [*TAGS, "Hot"]),
        ("if target has ‸", ["Tough"]),
        ("give target ‸", ["Tough", "to"]),
        ("target.‸", BUILT_IN + UNIT),
        ("x = sum(one.‸ for one in target.belt", BUILT_IN + BOMB),
        ("x = nonsense + target.‸", BUILT_IN + UNIT),
        ('say "{target.‸', BUILT_IN + UNIT),
        ("run ‸", ["blast", "reach", "throw", "match"]),
        ("add 1 ‸", ["and", "has", "in", "not", "or", "otherwise", "to"]),
        ("add 1 to harm ‸", ["group", "overrides", "when"]),
        ("# add 1 to ‸", []),
    ],
)
def test_a_half_typed_line_whether_or_not_its_block_is_closed(editor, line, names, ending):
    assert offered(editor, "a.rules", IN_BLAST + line + ending) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("tag Hot { in ‸", ["blast", "reach", "throw"]),
        ("tag Hot {\n  on bl‸\n}", ["blast", "reach", "throw"]),
        ("perk Hot { in blast as ‸", ["attacker", "target"]),
        ("perk Hot { in blast as attacker, ‸ { } }", ["attacker", "target"]),
        ("perk Hot { on blast as ‸", ["unit"]),
        ("perk Hot { in blast { add 1 to ‸", CHANGEABLE),
        ("tag Hot { ‸ }", ["disable", "in", "on"]),
        ("display ‸", ["unit"]),
        ("extend ‸", ["bomb", "unit"]),
        ("variant V { disable game.‸", ["Gentle", "Slow Fuse", "Sticky", "Tough"]),
        ("tag Hot { in blast {\n  add to to to\n  multiply ‸", CHANGEABLE),
        ("rule R { in blast { extra = 1 } }\ntag Hot { in blast { add 1 to ‸", [*HOOKS, "extra", "damage"]),
        ("pipeline p() { x = Limb.‸", LIMBS),
    ],
)
def test_by_place(editor, text, names):
    assert offered(editor, "a.rules", text) == names


def test_an_expression_has_the_names_in_scope(editor):
    text = "tag Hot(heat: int) { in blast {\n  mine = 1\n  add ‸"
    assert set(offered(editor, "a.rules", text, "parameter", "hook", "local")) == {
        *("bomb", "attacker", "target", "damage", "heat", "holder", "mine"),
        *HOOKS,
    }


def test_an_expression_has_the_functions_of_the_table_and_the_pipelines_that_give_a_value(editor):
    found = offered(editor, "a.rules", IN_BLAST + "add ‸ to harm", "function", "pipeline")
    assert set(found) == {"reach", *FUNCTIONS} - {"at_start"}


def test_an_argument_has_the_names_of_the_parameters(editor):
    assert offered(editor, "a.rules", "pipeline p(u: unit) { x = reach(‸: Egg) }", "parameter") == ["bomb"]


def test_a_bracket_is_closed_before_the_line_that_continues_its_statement(editor):
    text = "pipeline p() {\n  a = 1\n  b = if abs(‸\n    else max(1, 2)\n}"
    assert offered(editor, "a.rules", text, "hook") == ["a"]


def test_a_value_sees_only_those_above_it(editor):
    assert offered(editor, "a.rules", "pipeline p() {\n  a = 1\n  b = ‸\n  c = 3\n}", "hook") == ["a"]


def test_a_loops_item_is_in_scope_only_inside_it(editor):
    loop = "pipeline p() {\n  for one in every unit {\n    remove %s\n  }\n  remove %s\n}"
    assert offered(editor, "a.rules", loop % ("‸", "x"), "local") == ["one"]
    assert offered(editor, "a.rules", loop % ("one", "‸"), "local") == []


def test_what_has_the_expected_type_comes_first(editor):
    assert offered(editor, "a.rules", IN_BLAST + "set limb to ‸")[:4] == [*LIMBS, "limb"]


def test_a_statement_starts_with_a_verb_or_a_piece(editor):
    assert {"add", "multiply", "give", "target"} <= set(offered(editor, "a.rules", IN_BLAST + "‸"))


def test_a_declaration_starts_with_a_keyword_or_a_category(editor):
    found = set(offered(editor, "a.rules", "enum A { a }\n‸\nenum B { b }"))
    assert {"tag", "perk", "rule", "variant", "pipeline", "enum"} <= found
    assert "bomb" not in found


def test_a_type_is_built_in_or_declared(editor):
    assert {"int", "dice", "Limb", "bomb", "list"} <= set(offered(editor, "a.rules", "kind jar { size: ‸"))


def test_an_item_has_its_type_and_meaning(editor):
    harm = editor.service.completions(*editor.type("a.rules", IN_BLAST + "set ‸")).items[-2]
    assert harm == ("harm", "hook", "harm", "int", "Hit points lost.")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("‸", ["bomb", "unit", "patch"]),
        ("bomb:\n  Jar:\n    ‸", [*BOMB, "is", "description", "notes", "formerly"]),
        (
            "bomb:\n  Jar:\n    radius: 1\n    is: Egg\n    da‸\n  Can: {}",
            ["damage", "aim", "tags", "description", "notes", "formerly"],
        ),
        ("bomb:\n  Jar: {is: Egg, notes: a, description: b, ‸", [*BOMB, "formerly"]),
        ("bomb:\n  Jar:\n    is: ‸", BOMBS),
        ("bomb:\n  Jar:\n    aim: ‸", LIMBS),
        ("bomb:\n  Jar:\n    tags: [‸", TAGS),
        ("bomb:\n  Jar:\n    tags:\n      - ‸", TAGS),
        ("bomb:\n  Jar: {tags: {add: [Sticky, ‸", TAGS),
        ("unit:\n  Imp: {armour: {‸}}", LIMBS),
        ("unit:\n  Imp:\n    armour.‸", LIMBS),
        ("unit:\n  Imp: {belt: [‸]}", BOMBS),
        ("unit:\n  Imp: {alert: ‸}", ["true", "false"]),
        ("patch:\n  bomb:\n    ‸", BOMBS),
        ("bomb:\n  Bad: {a: [}\n  Jar:\n    aim: ‸", LIMBS),
        ("bomb:\n  Jar:\n    description: ‸", []),
        ("bomb:\n  # ‸", []),
    ],
)
def test_entries(editor, text, names):
    assert offered(editor, "a.yaml", text) == names


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        ("a.json", '{"bomb": {"Jar": {"aim": "‸"}}}', LIMBS),
        ("a.json", '{"bomb": {"Jar": {"is": "‸', BOMBS),
        ("bomb.csv", "name,‸\nJar,1", BOMB),
        ("bomb.csv", "name,radius,aim\nJar,1,‸", LIMBS),
        ("bomb.csv", 'name,tags\nJar,"Sticky, ‸"', TAGS),
    ],
)
def test_other_formats(editor, name, text, names):
    assert offered(editor, name, text) == names


def test_a_manifest_has_its_keys_and_the_packs_in_reach(editor):
    assert {"version", "requires"} <= set(offered(editor, "pack.yaml", "name: mod\n‸"))
    packs = offered(editor, "pack.yaml", "name: mod\nrequires: [‸")
    assert {"wasteland", "game"} <= set(packs)
    assert "mod" not in packs


@pytest.mark.parametrize(
    ("text", "sorts", "names"),
    [
        ("steps:\n  - do: ‸", ["pipeline"], ["throw"]),
        ("steps:\n  - {do: throw, ‸", ["parameter"], ["bomb", "target"]),
        ("steps:\n  - do: throw\n    bomb: Egg\n    ‸", ["parameter"], ["target"]),
        ("steps:\n  - {do: throw, by: ‸", [], ["ada", "bo"]),
        ("steps:\n  - {do: throw, by: ada, bomb: ‸}", [], BOMBS),
        ("steps:\n  - {do: give, piece: bo, trait: ‸}", [], ["Tough"]),
        ("steps:\n  - {do: set, values: {bo.‸", [], BUILT_IN + UNIT),
        (
            "steps:\n  - {do: add, name: cy, piece: {is: unit, at: [2, 2]}}\n  - {do: remove, piece: ‸",
            [],
            ["ada", "bo", "cy"],
        ),
        ("steps:\n  - {do: wait, if: bo has ‸}", [], ["Tough"]),
        ("  cy: {is: ‸}", [], ["unit", "Guard"]),
        ("expect:\n  ‸", ["piece"], ["ada", "bo"]),
        ("expect:\n  bo.‸", [], BUILT_IN + UNIT),
        ("expect:\n  blast.‸: 1", [], HOOKS),
        ("ask:\n  - max(1, bo.‸", [], BUILT_IN + UNIT),
        ("variants: [‸]", [], ["Gentle"]),
        ("inputs: {shell: Egg}\nsteps:\n  - {do: throw, bomb: $‸}", [], ["shell"]),
        ("content:\n  bomb:\n    Jar: {aim: ‸}", [], LIMBS),
        ("rules: |\n  tag Hot {\n    in blast {\n      multiply ‸\nseed: 1", [], CHANGEABLE),
        ("rules: |\n  tag Hot {\n    ‸\n  }", [], ["disable", "in", "on"]),
        ("---\npieces: {cy: {is: unit, at: [0, 0]}}\nexpect:\n  ‸", ["piece"], ["cy"]),
    ],
)
def test_scenarios(editor, text, sorts, names):
    assert offered(editor, "examples/a.yaml", PIECES + text, *sorts) == names


def test_a_scenario_has_the_keys_that_it_lacks(editor):
    found = offered(editor, "examples/a.yaml", PIECES + "‸")
    assert {"steps", "expect", "variants"} <= set(found)
    assert "pieces" not in found


@pytest.mark.parametrize(
    ("name", "text", "label", "result"),
    [
        ("a.rules", "tag T { in blast { set ha‸rn to 1", "harm", "set harm to 1"),
        ("a.rules", "tag T { in blast { x = bomb has Sl‸", "Slow Fuse", 'has "Slow Fuse"'),
        ("a.rules", 'tag T { in blast { x = bomb has "Slow F‸', "Slow Fuse", 'has "Slow Fuse"'),
        ("a.rules", 'tag T { in blast { x = bomb has "S‸" } }', "Sticky", "has Sticky } }"),
        ("a.rules", "tag T { in blast { x = bomb == ‸", "Frag Bomb", '== "Frag Bomb"'),
        ("a.rules", 'tag T { in blast { say "{bomb has ‸}"', "Slow Fuse", 'say "{bomb has Slow_Fuse}"'),
        ("a.rules", "tag T {\r\n  in blast {\r\n    mu‸\r\n", "multiply", "    multiply\r\n"),
        ("a.yaml", "bomb:\n  Jar:\n    is: Frag B‸", "Frag Bomb", "    is: Frag Bomb"),
        ("a.yaml", "bomb:\n  Jar:\n    ra‸", "radius", "    radius: "),
        ("a.yaml", "bomb:\n  Jar:\n    ra‸: 1", "radius", "    radius: 1"),
        ("a.yaml", "bomb:\n  Jar: {tags: [Sticky, Slow ‸]}", "Slow Fuse", "[Sticky, Slow Fuse]}"),
        ("a.yaml", "bomb:\n  'A, B': {}\n  Jar: {is: ‸}", "A, B", '{is: "A, B"}'),
        ("a.json", '{"bomb": {"Jar": {"aim": ‸}}}', "head", '"aim": "head"}}}'),
        ("examples/a.yaml", PIECES + "steps:\n  - ‸", "do", "  - do: "),
        (
            "examples/a.yaml",
            PIECES + "steps:\n  - {do: wait, dice: {bo.da‸: 1}}",
            "damage",
            "{bo.damage: 1}}",
        ),
    ],
)
def test_a_choice_replaces_what_is_typed_and_is_spelled_for_its_place(editor, name, text, label, result):
    assert chosen(editor, name, text, label).endswith(result)

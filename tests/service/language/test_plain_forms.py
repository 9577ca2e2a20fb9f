"""Constants, stages, passed arguments and the other plain forms, in an editor."""

import pytest

from editing import PIECES

RULES = """constant reach_bonus = 2 "Extra metres."
shared stage paying(unit: unit, cost: int) {
  price = cost + reach_bonus, at least 0
  unit.hp -= price
}
pipeline hurt(unit: unit, amount: int) { unit.hp -= amount }
action shove(unit: unit, cost: int, force: int = 1) {
  stage paying()
  stage push {
    amount = 2 * force
  }
  if amount > 1 {
    extra = amount + 1
    unit.hp -= extra
  }
  run hurt(unit)
}
variant Strong(by: int = 1) {
  add by to reach_bonus
  in shove {
    add by to force
    add 1 to price
    replace stage push { amount = 3 * force }
    replace stage paying { price = 0 }
  }
}
"""


def at(editor, before, text=RULES):
    """The cursor just after the first `before`."""
    assert before in text
    return editor.type("a.rules", text.replace(before, f"{before}‸", 1))


def changed_lines(editor, before, name, text=RULES):
    after = editor.after(editor.service.rename(*at(editor, before, text), name))["a.rules"]
    return [new.strip() for old, new in zip(text.splitlines(), after.splitlines(), strict=True) if old != new]


def test_the_rules_are_sound(editor):
    assert editor.service.diagnostics(editor.type("a.rules", RULES)[0]) == ()


@pytest.mark.parametrize(
    ("before", "heading", "words"),
    [
        ("cost + reach", "reach_bonus: constant int, from mod", "variant Strong: add by to reach_bonus"),
        ("add by to for", "force: int, a parameter of shove", "variant Strong: add by to force"),
        ("  pri", "price: int, a value of paying", "variant Strong: add 1 to price"),
        ("add 1 to pri", "price: int, a value of shove", "price = cost + reach_bonus, at least 0"),
        ("replace stage pu", "push: stage of shove", "Replaced by:\nvariant Strong"),
        ("replace stage pay", "paying: shared stage(unit: unit, cost: int), from mod", "Used by shove."),
        ("-= ext", "extra: int", "extra = amount + 1"),
    ],
)
def test_hover(editor, before, heading, words):
    hover = editor.service.hover(*at(editor, before))
    assert hover.heading == heading
    assert words in "\n".join([*hover.paragraphs, hover.code])


@pytest.mark.parametrize(
    ("before", "count"),
    [
        ("constant reach", 3),
        ("add by to for", 4),
        ("stage pu", 2),
        ("shared stage pay", 3),
        ("shove(unit: unit, co", 1),
    ],
)
def test_references(editor, before, count):
    assert len(editor.service.references(*at(editor, before))) == count


@pytest.mark.parametrize(
    ("before", "lines"),
    [
        ("constant reach", ['constant z = 2 "Extra metres."', "price = cost + z, at least 0", "add by to z"]),
        ("  stage pu", ["stage z {", "replace stage z { amount = 3 * force }"]),
        (
            "shared stage pay",
            ["shared stage z(unit: unit, cost: int) {", "stage z()", "replace stage z { price = 0 }"],
        ),
        (
            "hurt(unit: unit, amo",
            ["pipeline hurt(unit: unit, z: int) { unit.hp -= z }", "run hurt(unit, z: amount)"],
        ),
        (
            "shove(unit: unit, co",
            ["action shove(unit: unit, z: int, force: int = 1) {", "stage paying(cost: z)"],
        ),
        (
            "paying(un",
            ["shared stage paying(z: unit, cost: int) {", "z.hp -= price", "stage paying(z: unit)"],
        ),
        ("-= ext", ["z = amount + 1", "unit.hp -= z"]),
        (
            "    amo",
            [
                "z = 2 * force",
                "if z > 1 {",
                "extra = z + 1",
                "run hurt(unit, amount: z)",
                "replace stage push { z = 3 * force }",
            ],
        ),
        (
            "add by to for",
            [
                "action shove(unit: unit, cost: int, z: int = 1) {",
                "amount = 2 * z",
                "add by to z",
                "replace stage push { amount = 3 * z }",
            ],
        ),
    ],
)
def test_rename(editor, before, lines):
    assert changed_lines(editor, before, "z") == lines


@pytest.mark.parametrize(
    ("typed", "offered", "left_out"),
    [
        ("variant V { in shove { replace stage ‸", ["paying", "push"], ["amount"]),
        ("variant V {\n  add 1 to ‸\n}", ["reach_bonus"], ["shove"]),
        ("variant V { in ‸", ["shove"], ["paying", "reach_bonus"]),
        ("variant V { in hurt { add 1 to ‸", ["amount"], ["unit"]),
        ("action a(unit: unit) {\n  stage ‸\n}", ["paying"], ["hurt"]),
        ("action a(unit: unit) {\n  x = 1 + ‸\n}", ["reach_bonus", "unit"], ["paying"]),
        ("action a(unit: unit) {\n  x = ‸\n}", ["ask"], []),
        ("action a(unit: unit) {\n  x = 1, at ‸\n}", ["least", "most"], []),
        ('action a(unit: unit) {\n  x = ask unit "Well?" otherwise unit.‸\n}', ["alert"], []),
        ("action a(unit: unit) {\n  give unit Tough while unit.‸\n}", ["alert"], []),
        ("action a(bomb: bomb, unit: unit) {\n  x = bomb has Slow_Fuse(‸)\n}", ["any"], []),
        ("display unit { label: ‸ }", ["base"], []),
        ("tag T {}\nvariant V {\n  ‸\n}", ["add", "in"], []),
        ("‸", ["constant", "shared"], []),
    ],
)
def test_completion(editor, typed, offered, left_out):
    editor.type("a.rules", RULES)
    labels = {one.label for one in editor.service.completions(*editor.type("b.rules", typed)).items}
    assert labels >= set(offered) and labels.isdisjoint(left_out)


def test_colours(editor):
    text = (
        RULES + 'pipeline p(b: bomb, u: unit) { x = b has Slow_Fuse(any) and (ask u "So?" otherwise true) }'
    )
    path, _ = editor.type("a.rules", text)
    sorts = {}
    for token in editor.service.tokens(path):
        sorts.setdefault(text[token.start : token.end], set()).add(token.sort)
    wanted = {
        "reach_bonus": "hook",
        "paying": "stage",
        "push": "stage",
        "force": "parameter",
        "extra": "local",
    }
    wanted |= dict.fromkeys(["constant", "shared", "least", "any", "ask"], "keyword")
    assert {word: sorts[word] for word in wanted} == {word: {sort} for word, sort in wanted.items()}


def test_a_rename_follows_counts_and_variants_with_arguments(editor):
    editor.type("examples/a.yaml", PIECES + "variants: [Strong 2]\nsteps: [{do: wait}]")
    editor.type("b.yaml", "bomb: {Jar: {}}")
    editor.type("c.yaml", "unit: {Imp: {belt: {Jar: 2, Egg: 1}}, Elf: {belt: {add: [{Jar: 1}]}}}")
    texts = editor.after(editor.service.rename(*at(editor, "variant Str"), "Very Strong"))
    assert "variants: [Very Strong 2]" in texts["a.yaml"]
    texts = editor.after(editor.service.rename(*editor.type("b.yaml", "bomb: {J‸ar: {}}"), "Big Pot"))
    assert texts["c.yaml"] == "unit: {Imp: {belt: {Big Pot: 2, Egg: 1}}, Elf: {belt: {add: [{Big Pot: 1}]}}}"


def test_a_count_s_name_is_completed(editor):
    found = editor.service.completions(*editor.type("c.yaml", "unit: {Imp: {belt: {Egg: 1, ‸}}}"))
    assert "Frag Bomb" in {one.label for one in found.items}


def test_a_rename_follows_an_answer(editor):
    steps = "steps: [{do: duck, by: bo, answers: {bo.dives: true}}]"
    editor.type("examples/a.yaml", PIECES + steps)
    rules = 'action duck(unit: unit) { di‸ves = ask unit "Dive?" otherwise false; unit.alert = dives }'
    texts = editor.after(editor.service.rename(*editor.type("a.rules", rules), "drops"))
    assert texts["a.yaml"].endswith("answers: {bo.drops: true}}]")

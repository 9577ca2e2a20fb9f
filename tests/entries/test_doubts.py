"""A value that may not mean what it seems to is read as it always is, with a warning."""

from fractions import Fraction

import pytest

from helpers import petard
from petard import limits
from petard.project.checking import check
from workshop import assert_one, fields, load, manifest, said, write

DOUBTFUL = [
    ("damage", "2-12", "-10", "`2d6`"),
    ("damage", "2 – 12", "-10", "`2d6`"),
    ("damage", "3—18", "-15", "`3d6`"),
    ("damage", "1-6", "-5", "`1d6`"),
    ("damage", "2-7", "-5", "`1d6+1`"),
    ("damage", "10-20", "-10", "`2d6+8`"),
    ("damage", "1-3", "-2", "`1d3`"),
    ("damage", "1-9999", "-9998", "looks like a span"),
    ("damage", "5-5", "0", "never above 0"),
    ("damage", "1d4-4", "1d4-4", "never above 0"),
    ("damage", "1d4 + -6", "1d4-6", "never above 0"),
    ("damage", "1d4-4d6", "1d4-4d6", "never above 0"),
    ("damage", "4d6kh1-6", "4d6kh1-6", "never above 0"),
    ("damage", "2026-02-12", "2012", "a date"),
    ("radius", "10/5", 2, "read as 2"),
    ("radius", "10/5 m", 2, "read as 2"),
    ("march", "20/60", Fraction(1, 3), "read as 1/3"),
    ("range", "30 120", 30120, "read as 30120"),
    ("range", "150 600 ft.", 150600, "read as 150600"),
]


@pytest.mark.parametrize(("field", "text", "value", "words"), DOUBTFUL, ids=[case[1] for case in DOUBTFUL])
@pytest.mark.parametrize(
    ("name", "form"),
    [("a.yaml", "bomb:\n  X:\n    {}: ‸{}\n"), ("bomb.csv", "name,{}\nX,‸{}\n")],
    ids=["yaml", "csv"],
)
def test_a_doubtful_value(tmp_path, name, form, field, text, value, words):
    assert_one(tmp_path, {f"mod/{name}": form.format(field, text)}, "doubtful-value", words)
    assert fields(load(tmp_path / "mod", warnings=["doubtful-value"]), "X")[field] == value


def test_a_spreadsheets_own_grouping_is_not_doubted(tmp_path):
    rules = load(write(tmp_path, {"mod/bomb.csv": "name;range\nX;30\u202f120\n"}) / "mod")
    assert fields(rules, "X")["range"] == 30120


def test_a_traits_argument_is_doubted_too(tmp_path):
    assert_one(
        tmp_path, {"mod/a.yaml": "bomb:\n  X:\n    tags: Impact, ‸Delayed 4/2"}, "doubtful-value", "read as 2"
    )


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("radius", ("inherits 3", "`0`")),
        ("damage", ("inherits 2d6", "`0`")),
        ("tags", ("Delayed", "`{only: []}`")),
        ("dt.physical.head", ("inherits 2", "`0`")),
    ],
)
def test_a_dash_that_inherits_something(tmp_path, heading, words):
    found = assert_one(
        tmp_path, {"mod/bomb.csv": f"name,is,{heading}\nX,Frag,‸–\n"}, "doubtful-value", words[0]
    )
    assert words[1] in found.hint
    rules = load(tmp_path / "mod", warnings=["doubtful-value"])
    assert fields(rules, "X") == fields(rules, "Frag")


def test_a_dash_with_one_reading(tmp_path):
    text = "name,is,weight,fuse,switch,tags.add,dt.energy,radius\nX,Frag,-,-,-,-,-,\nY,-,-,-,-,-,-,-\n"
    assert fields(load(write(tmp_path, {"mod/bomb.csv": text}) / "mod"), "X")["radius"] == 3


def test_one_key_under_two_names(tmp_path):
    text = "bomb:\n  X:\n    dt: {physical: {torso: 1, body: ‸2}}\n"
    assert_one(tmp_path, {"mod/a.yaml": text}, "doubtful-value", "`dt.physical.torso` is given twice")


def test_a_word_after_dice_is_sent_to_the_field_named_after_them(tmp_path):
    files = {
        "mod/a.rules": "extend bomb { damage_sort: Switch = off }",
        "mod/a.yaml": "bomb:\n  X:\n    damage: ‸2d6 sonic\n",
    }
    assert_one(tmp_path, files, "bad-value", "`damage_sort`")


def test_strangers_patches_that_overfill_a_list_together(tmp_path):
    patch = f"patch:\n  bomb:\n    Frag:\n      covers.add: {'head,' * (limits.LIST_ITEMS - 1)}\n"
    files = {"a/a.yaml": patch, "b/b.yaml": patch, "a/pack.yaml": manifest("a"), "b/pack.yaml": manifest("b")}
    (found,) = check([str(write(tmp_path, {**files, "mod/pack.yaml": manifest("mod", "a, b")}) / "mod")])
    assert (found.code, found.severity, "are lost" in said(found)) == ("limit", "warning", True)


@pytest.mark.parametrize("command", [["check"], ["run"], ["odds", "a.hp"]], ids=lambda command: command[0])
def test_commands_warn_every_time(tmp_path, command):
    play = "packs: [mod]\npieces: {a: {is: dummy}}\nsteps: [{do: hit, by: a, bomb: X}]\n"
    write(tmp_path, {"mod/a.yaml": "bomb: {X: {damage: 2-12}}", "play.yaml": play})
    for _ in range(2):
        done = petard(command[0], tmp_path / "play.yaml", *command[1:])
        assert (done.exit_code, done.output.count("[doubtful-value]")) == (0, 1)


@pytest.mark.parametrize(
    ("text", "value", "spellings"),
    [
        ("3d6!5", "3d6!5", ["3d6!max5", "3d6!on5"]),
        ("1d10!10+2", "1d10!+2", ["1d10!max10+2", "1d10!on10+2"]),
        ("2d4!6", "2d4!6", ["2d4!max6"]),
        ("d66", "1d66", ["d{1..66}", "d6x10+d6"]),
        ("1d66+1", "1d66+1", ["1d{1..66}+1", "d6x10+d6+1"]),
        ("d666", "1d666", ["d{1..666}", "d6x100+d6x10+d6"]),
    ],
)
def test_dice_that_other_rollers_read_otherwise(tmp_path, text, value, spellings):
    found = assert_one(tmp_path, {"mod/bomb.csv": f"name,damage\nX,‸{text}\n"}, "doubtful-value", "was read")
    assert all(f"`{one}`" in found.hint for one in spellings)
    assert fields(load(tmp_path / "mod", warnings=["doubtful-value"]), "X")["damage"] == value
    for spelling in spellings:
        load(write(tmp_path, {"mod/bomb.csv": f"name,damage\nX,{spelling}\n"}) / "mod")


@pytest.mark.parametrize("text", ["d{-2,-1,0}", "dFma-1", "2d6!", "d660", "4dF-1"])
def test_odd_dice_that_are_not_in_doubt(tmp_path, text):
    load(write(tmp_path, {"mod/a.yaml": f"bomb:\n  X:\n    damage: {text}\n"}) / "mod")


@pytest.mark.parametrize(
    ("written", "cures"),
    [
        ("4d6r1", ["4d6ro1"]),
        ('"d66"', ['"d{1..66}"', '"d6x10+d6"']),
        ("d66", ["d6x10+d6"]),
        ("3d6!5", ["3d6!max5", "3d6!on5"]),
    ],
)
def test_dice_are_cured_only_by_what_can_stand_there(tmp_path, written, cures):
    folder = write(tmp_path, {"mod/a.yaml": f"bomb:\n  X: {{damage: {written}}}\n"}) / "mod"
    (found,) = check([str(folder)])
    assert [cure.text for cure in found.cures] == cures

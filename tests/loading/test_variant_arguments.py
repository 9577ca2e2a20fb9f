"""Variants with arguments: how they are switched on, named, compared and varied."""

import pytest

import petard as api
from helpers import diagnostics, petard, petard_json, write_files

RULES = """
rules: |
  enum side { left, right }
  piece dummy { hp: int = 100 }
  action hit(who: dummy) { harm = 1; who.hp -= harm }
  variant Fading(per_metre: int from 1 to 9 = 1) { in hit { add 10 * per_metre to harm } }
  variant Burst(shots: int, each: int = 5) { in hit { add shots * each to harm } }
  variant "Burst 9" { in hit { add 90 to harm } }
  variant Sides(sides: list of side) { in hit { add count(sides) to harm } }
  variant Wild(extra: dice) { in hit { add roll extra to harm } }
  variant Plain { in hit { add 2 to harm } }
pieces: {bo: {is: dummy}}
steps: [{do: hit, by: bo}]
ask: [100 - bo.hp]
"""


@pytest.fixture
def case(tmp_path):
    return lambda head="": write_files(tmp_path, {"case.yaml": head + RULES}) / "case.yaml"


def harm(path, *variants):
    return api.load_scenario(path, variants=variants).odds().answers[0].mean


def swept(path, *flags):
    result = petard("odds", path, "--csv", *flags)
    assert result.exit_code == 0, result.output
    return [case["answers"][0]["mean"] for case in petard_json("odds", path, *flags)["rows"]]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[Fading]", 11),
        ("[Fading 3]", 31),
        ("[Fading(3)]", 31),
        ("[{Fading: 3}]", 31),
        ("Burst(2, 3), Plain", 9),
        ("[Burst(2, 3), Plain]", 9),
        ("[{Burst: [2, 3]}]", 7),
        ("[Burst 2]", 11),
        ("[Burst 9]", 91),
        ("[Burst(9)]", 46),
        ("[Fading, Fading 1]", 11),
        ("[{Sides: [left, right]}]", 3),
    ],
)
def test_a_scenario_gives_arguments(case, written, expected):
    assert harm(case(f"variants: {written}")) == expected


@pytest.mark.parametrize(
    ("flag", "expected"), [("Fading 2", 21), ("{Fading: 4}", 41), ("Fading", 11), ("Sides([left, left])", 33)]
)
def test_a_flag_overrides_the_scenario(case, flag, expected):
    assert harm(case("variants: [Fading 3]"), flag) == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("[Fading 0]", "`per_metre` takes a whole number from 1 to 9, not 0."),
        ("[Fading lots]", "`lots` does not suit `per_metre`."),
        ("[Burst]", "`Burst` needs an argument after its name."),
        ("[Plain 2]", "`Plain` is given more than it takes."),
        ("[Fadin 2]", "There is no variant `Fadin`."),
        ("[Rule 35]", "There is no variant `Rule 35`."),
        ("[Fading 2, Fading 3]", "This switches on `Fading 3`, and `Fading 2` is on already."),
    ],
)
def test_mistakes(written, message):
    assert [one.message for one in diagnostics(f"variants: {written}{RULES}")] == [message]


@pytest.mark.parametrize(
    ("head", "flags", "expected"),
    [
        ("", ["--vary", "Fading=1..3"], [11, 21, 31]),
        ("variants: [Fading 9]", ["--vary", "fading.per_metre=1,2", "--variant", "Fading 8"], [11, 21]),
        ("", ["--vary", "variant=none,Fading 1..2+Plain"], [1, 13, 23]),
        ("", ["--vary", "variant=Burst(1..2, 3),Wild 1d1+1+Plain"], [4, 7, 5]),
        ("", ["--vary", "Burst=8..9"], [41, 46]),
        ("", ["--vary", "Burst=(1,2),(3,4)"], [3, 13]),
        ("variants: [Burst 2]", ["--vary", "Burst.each=1..2"], [3, 5]),
        ("", ["--vary", "Burst.each=1..2", "--vary", "Burst.shots=3,4"], [4, 5, 7, 9]),
        ("inputs: {Fading: 1}", ["--vary", "Fading=1..2"], [1, 1]),
        ("inputs: {n: 1}\nvariants: [{Fading: $n}]", ["--vary", "n=1..2"], [11, 21]),
    ],
)
def test_vary_sweeps_an_argument(case, head, flags, expected):
    assert swept(case(head), *flags) == list(map(str, expected))


@pytest.mark.parametrize(
    ("varied", "words"),
    [
        ("Fading.per_meter=1", "Did you mean `per_metre`?"),
        ("Fadin=1", "Did you mean `Fading`?"),
        ("Plain=1", "`Plain` takes no argument."),
        ("Burst.each=1", "`Burst` needs its `shots` too."),
        ("Fading=0..1", "not 0"),
    ],
)
def test_vary_explains_mistakes(case, varied, words):
    result = petard("odds", case(), "--vary", varied)
    assert result.exit_code == 1 and words in result.output


def test_compare_tells_apart_two_values(case):
    comparison = api.load_scenario(case(), variants=["Fading 3"]).compare(variants=["fading"])
    assert (comparison.changes, comparison.differences) == (("Fading 1",), (-20,))
    assert [one.source for one in comparison.touches] == ["variant Fading 1"]
    assert not api.load_scenario(case("variants: [Fading 3]")).compare(variants=["Fading(3)"]).touches


def test_show_and_the_handout_give_the_arguments(tmp_path):
    rules = "variant Fading(per_metre: int = 1) { in blast { subtract per_metre from incoming } }"
    pack = write_files(
        tmp_path, {"pack.yaml": "name: fade\nversion: 1\nrequires: [wasteland]", "a.rules": rules}
    )
    assert "Fading PER_METRE" in petard("show", pack, "Fading").stdout
    assert "It is on, as Fading 3." in petard("show", pack, "Fading", "--variant", "Fading 3").stdout
    assert "variant Fading 3:" in petard("show", pack, "blast.incoming", "--variant", "Fading 3").stdout
    assert petard("book", pack, "--variant", "Fading 3", "-o", tmp_path / "b.md").exit_code == 0
    assert "Fading (per metre: 3)" in (tmp_path / "b.md").read_text().replace("\\", "")

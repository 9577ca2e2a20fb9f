"""Counted lists."""

import jsonschema
import pytest

from helpers import diagnostics, petard, petard_json, script, write_files
from petard.entries.schema import entries_schema

RULES = """
enum side { left, right }
kind jar { power: int = 1 }
piece mule { belt: list of jar; sides: list of side }
action load(who: mule, more: list of jar) { who.belt = more }
"""
JARS = "{jar: {Big Jar: {power: 5}, Flask: {power: 2}, Power: {power: 9}}, mule: {Old: {belt: [Flask]}}}"


def case(fields, rest=""):
    rules = RULES.replace("\n", "\n  ")
    return f"rules: |{rules}\ncontent: {JARS}\npieces: {{bo: {{{fields}}}}}\n{rest}"


def holds(tmp_path, text):
    result = petard("test", write_files(tmp_path, {"case.yaml": text}) / "case.yaml")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("belt", "powers"),
    [
        ("belt: {Big Jar: 2, Flask: 1}", [5, 5, 2]),
        ("belt: [Flask, {big jar: 2}, {power: 7}]", [2, 5, 5, 7]),
        ("belt: {add: {Big Jar: 2}}", [2, 5, 5]),
        ("belt: {only: {Big Jar: 1, Flask: 0}}", [5]),
        ("belt: {remove: [Flask], add: [{Flask: 2}]}", [2, 2]),
        ("belt: {only: {Power: 3}}", [3]),
        ("belt: {Power: 2, Flask: 1}", [9, 9, 2]),
        ("belt.Flask: 2, belt.Big Jar: 1", [2, 2, 5]),
    ],
)
def test_counts_of_entries(tmp_path, belt, powers):
    claim = f"expect: {{'[one.power for one in bo.belt]': {powers}}}"
    holds(tmp_path, case(f"is: Old, {belt}", claim))


def test_counts_of_members_and_in_steps(tmp_path):
    rest = """
steps:
  - {do: load, by: bo, more: {Flask: 4}}
expect: {count(bo.belt): 4, bo.sides: [right, right, left]}"""
    holds(tmp_path, case("is: mule, sides: {right: 2, left: 1}", rest))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("belt: {Big Jra: 2}", "There is no jar `Big Jra`."),
        ("belt: {Flask: 1, Zzz: 2}", "There is no jar `Zzz`."),
        ("belt: {powr: 2}", "There is no field of jar called `powr`."),
        ("sides: {lfet: 2}", "There is no side called `lfet`."),
        ("sides: {ad: [left]}", "There is no list edit `ad`."),
        ("belt: {Flask: -1}", "should be a whole number from 0, not `-1`."),
        ("belt: {Flask: 1.5}", "should be a whole number from 0, not `1.5`."),
        ("belt: {Flask: }", "should be a whole number from 0."),
        ("belt: {Flask: 99999999999}", "items in a list"),
        ("belt: [{Flask: 600}, {Flask: 600}]", "items in a list"),
        ("belt: {remove: {Flask: 1}}", "`remove` takes no counts: it removes every copy."),
    ],
)
def test_mistakes(fields, message):
    (found,) = diagnostics(case(f"is: mule, {fields}"))
    assert message in found.message


def test_sheets_and_patches(tmp_path):
    write_files(
        tmp_path,
        {
            "base/pack.yaml": "name: base\nversion: 1",
            "base/a.rules": RULES,
            "base/a.yaml": "jar: {Flask: {}, Pot: {}}",
            "base/mule.csv": 'name,belt,belt.Flask,belt.Pot\nOne,"{Flask: 2, Pot: 1}",,\nTwo,,1,2\n',
            "mod/pack.yaml": "name: mod\nversion: 1\nrequires: [base]",
            "mod/a.yaml": "patch: {mule: {One: {belt: {add: {Pot: 2}}, sides: [{left: 2}]}}}",
        },
    )

    def belt(name):
        (sheet,) = petard_json("show", tmp_path / "mod", name)["found"]
        return next(one["value"] for one in sheet["fields"] if one["name"] == "belt")

    assert belt("One") == ["Flask", "Flask", "Pot", "Pot", "Pot"]
    assert belt("Two") == ["Flask", "Pot", "Pot"]


@pytest.mark.parametrize(
    ("body", "is_valid"),
    [
        ({"belt": {"Flask": 2}}, True),
        ({"belt": ["Flask", {"Flask": 2}], "sides": [{"left": 2}]}, True),
        ({"belt": {"add": [{"Flask": 2}]}, "sides": {"only": {"left": 2}}}, True),
        ({"sides": {"Left": 2, "right": 0}}, True),
        ({"sides": {"up": 2}}, False),
        ({"sides": {"left": -1}}, False),
    ],
)
def test_the_schema(body, is_valid):
    rules = script(case("is: mule")).cast.program.rules
    validator = jsonschema.Draft202012Validator(entries_schema(rules, rules.top))
    assert validator.is_valid({"mule": {"New": body}}) is is_valid

"""The files of schemas/ are fresh, and describe what the commands really print and read."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from generated_schemas import FOLDER, generated, on_disk
from helpers import petard_json, write_files
from petard.packs.loader import shipped_packs

SCENARIO = """
    title: Every sort of step
    packs: [wasteland]
    seed: 1
    pieces:
      ada: {is: Wastelander, at: [0, 0]}
      foe: {is: Trooper, at: [8, 0]}
    steps:
      - {do: stand, by: ada, refused: true}
      - {do: stand, by: ada, if: false}
      - {do: throw, by: ada, explosive: Nail Bomb, at: [8, 0]}
      - do: wait
    expect: {ada.hp: 999}
"""


def validator(name):
    return Draft202012Validator(json.loads((FOLDER / f"{name}.schema.json").read_text(encoding="utf-8")))


def unknown_keys(name, report):
    """The published schemas allow more keys; here, every key that is printed must be described."""

    def closed(schema):
        if isinstance(schema, list):
            return list(map(closed, schema))
        if not isinstance(schema, dict):
            return schema
        shut = "properties" in schema and "on_board" not in schema["properties"]
        return {key: closed(value) for key, value in schema.items()} | (
            {"additionalProperties": False} if shut else {}
        )

    return [
        error.message[-300:]
        for error in Draft202012Validator(closed(validator(name).schema)).iter_errors(report)
    ]


def test_generated_schemas_are_fresh():
    fresh, stored = generated(), on_disk()
    stale = sorted(name for name in fresh.keys() | stored.keys() if fresh.get(name) != stored.get(name))
    assert not stale, "Refresh them: python tests/generated_schemas.py"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.name)
def test_each_is_a_schema(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    assert schema["$schema"].endswith("/2020-12/schema")


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ("run case.yaml", "pieces"),
        ("run wasteland/grenade", "pieces"),
        ("run dicepool/skirmish", "pieces"),
        ("run broken.yaml", "diagnostics"),
        ("check broken.yaml", "diagnostics"),
        ("check case.yaml", "format"),
        ("test case.yaml", "failures"),
        ("test broken.yaml", "diagnostics"),
        ("test absent.yaml", "diagnostics"),
        ("odds case.yaml foe.hp foe.hp<40 foe.dr foe.at foe.conditions", "answers"),
        ("odds case.yaml foe.hp --samples 20", "samples"),
        ("odds case.yaml foe.hp --set ada.at=[99,0]", "refused"),
        ("odds case.yaml foe.hp --vary ada.explosives=1..2", "rows"),
        ("odds broken.yaml", "diagnostics"),
        ("compare case.yaml foe.hp foe.at --variant Falloff", "touches"),
        ("compare broken.yaml --variant Falloff", "diagnostics"),
        ("rank --on mazeworld/test-range", "unusable"),
        ("rank --on dicepool/test-range --samples 20", "samples"),
        ("rank --on case.yaml", "diagnostics"),
        ("tune Fireball damage --like Shatter --on srd5/test-range", "suggestions"),
        ("tune Dynamite radius --to 99 --on wasteland/test-range --samples 20", "reason"),
        ("book wasteland", "sections"),
        ("book wasteland --cards --for players", "cards"),
        ("book nonesuch", "diagnostics"),
        ("show", "found"),
        ("show nonesuch", "diagnostics"),
        *(
            (f"show {words}", "found")
            for words in ("wasteland", "Dynamite", "Delayed", "throw", "blast.harm", "radius")
        ),
        ("fmt --check srd5", "unchanged"),
        *((f"show {words}", "found") for words in ("creature", "tag", "Limb", "variants", "examples")),
    ],
)
def test_real_output_fits_its_schema(arguments, key, tmp_path, monkeypatch):
    files = {"case.yaml": SCENARIO, "broken.yaml": SCENARIO.replace("Trooper", "Troper")}
    monkeypatch.chdir(write_files(tmp_path, files))
    report, name = petard_json(*arguments.split()), f"{arguments.split()[0]}.output"
    assert report[key]
    validator(name).validate(report)
    assert not unknown_keys(name, report)


def test_a_wrong_report_does_not_fit():
    report = petard_json("run", "wasteland/grenade")
    report["steps"][0]["runs"][0]["depth"] = "deep"
    assert not validator("run.output").is_valid(report)
    assert not validator("test.output").is_valid({"format": 1, "passed": 1})


@pytest.mark.parametrize("name", shipped_packs())
def test_an_editor_accepts_the_shipped_entries(name):
    pack, entries = shipped_packs()[name], validator(f"{name}.entries")
    files = [one for one in pack.rglob("*.yaml") if one.name != "pack.yaml" and "examples" not in one.parts]
    assert files
    for file in files:
        entries.validate(yaml.safe_load(file.read_text(encoding="utf-8")))


def test_an_editor_refuses_a_misspelt_field():
    assert not validator("wasteland.entries").is_valid({"explosive": {"Dud": {"raduis": 3}}})

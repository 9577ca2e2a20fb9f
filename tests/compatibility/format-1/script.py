"""Uses the whole public API of the first release. It passes if it runs to its end."""

from fractions import Fraction
from pathlib import Path

import petard

QUARRY, GRAVEL = Path(__file__).parent / "quarry", Path(__file__).parent / "gravel"

assert petard.check(QUARRY, GRAVEL) == ()
game = petard.load(QUARRY, variants=[])
assert isinstance(game, petard.Game)
assert "dig" in game.actions
assert game.warnings == ()

start = game.start({"ann": {"is": "Mole", "at": [4, 4], "marks": ["Sore 2"]}}, seed=5, board=(9, 9))
after = start.step("dig", by="ann", ore="Fine Tin", dice={"blow": [3, 1]})
assert isinstance(after, petard.Encounter)
assert (after.seed, after.round, after.turn) == (5, 1, "ann")
assert start.pieces["ann"]["at"] == [4, 4]
ann = after.pieces["ann"]
assert (ann["is"], ann["kind"], ann["on_board"], ann["at"]) == ("Mole", "digger", True, [4, 3])
assert (ann["haul"], ann["share"], ann["marks"]) == ({"Fine Tin": 8, "Tin": 1}, Fraction(27, 100), ["Sore 2"])
assert after.value("ann.grit / 2") == Fraction(5, 2)
assert [warning.code for warning in after.warnings] == ["unused-die"]
assert after.step("end_round").said == ("Round 1 ends.",)

run = after.trace[-1]
assert isinstance(run, petard.Run)
assert (run.pipeline, run.depth, run.rolls, run.said) == ("dig", 0, (), ())
assert isinstance(run.arguments[1], petard.Shown)
assert (run.arguments[1].name, run.arguments[1].value, run.arguments[1].text) == (
    "ore",
    "Fine Tin",
    "Fine Tin",
)
values = {value.name: value for value in run.values}
force = values["force"]
assert isinstance(force, petard.Hook)
assert (force.value, force.text, force.base, force.exact, force.rounding) == (4, "4", "6", "4", None)
assert (force.doc, force.formula) == ("A described hook.", "blow + digger.grit - hardness(depth)")
assert (Path(force.file).name, force.line) == ("pipelines.rules", 28)
assert [(read.name, read.value) for read in force.reads] == [("digger.grit", 5)]
assert [call.pipeline for call in force.calls] == ["hardness"]
(sore,) = [one for one in force.modifiers if one.status != "skipped"]
assert isinstance(sore, petard.Modifier)
assert (sore.source, sore.status, sore.amount, sore.reason) == ("mark Sore", "applied", "2", "")
assert (sore.text, Path(sore.file).name, sore.line) == (
    "subtract amount from force group body",
    "traits.rules",
    5,
)
(roll,) = values["blow"].rolls
assert isinstance(roll, petard.Roll)
assert (roll.name, roll.target, roll.dice, roll.faces, roll.result) == ("blow", None, "1d4", (3,), 3)
assert (roll.given, roll.rejected) == (True, False)
(move,) = [change for change in run.changes if change.field == "at"]
assert isinstance(move, petard.Change)
assert (move.piece, move.before.value, move.after.value) == ("ann", [4, 4], [4, 3])

try:
    start.step("flare", by="ann").step("dig", by="ann", ore="Tin")
except petard.Refused as refused:
    assert isinstance(refused, petard.PetardError)
    assert refused.reason == "Dazzled."
else:
    raise AssertionError

try:
    start.step("dig", by="ann", ore="Tinn")
except petard.InvalidContent as error:
    (found,) = error.diagnostics
    assert isinstance(found, petard.Diagnostic)
    assert (found.severity, found.code) == ("error", "unknown-name")
    assert "Tinn" in found.message
    assert "Tin" in found.hint
    place = {"file": found.file, "line": found.line, "column": found.column}
    assert place.items() <= found.to_json().items()
else:
    raise AssertionError

scenario = petard.load_scenario(QUARRY / "examples/values.yaml", pick=1, variants=[], packs=[], settings={})
assert isinstance(scenario, petard.Scenario)
assert (scenario.title, scenario.warnings) == ("Values, rounding, tables and maps", ())
assert [one.pieces["ann"]["at"] for one in scenario.play(seed=2)] == [[4, 4], [4, 3], [4, 3], [5, 3]]

dig = petard.load_scenario(
    {
        "packs": [str(QUARRY)],
        "inputs": {"depth": 0},
        "pieces": {"ann": {"is": "digger", "at": [0, 0], "grit": 1}},
        "steps": [{"do": "dig", "by": "ann", "ore": "Tin", "depth": "$depth"}],
    }
)
odds = dig.odds("ann.haul.Tin")
assert isinstance(odds, petard.Odds)
assert (odds.refused, odds.reasons, odds.samples, odds.seed) == ({}, {}, None, None)
(answer,) = odds.answers
assert isinstance(answer, petard.Answer)
assert (answer.question, answer.sort, answer.exact, answer.interval) == ("ann.haul.Tin", "number", True, None)
assert (answer.mean, answer.variance, answer.deviation) == (5, 5, 5**0.5)
assert isinstance(answer.outcomes[0], petard.Outcome)
assert [(one.value, one.text, one.chance, one.interval) for one in answer.outcomes] == [
    (n, str(n), Fraction(1, 4), None) for n in (2, 4, 6, 8)
]

sampled = dig.odds("ann.haul.Tin", samples=500, seed=1, cores=1, progress=lambda done, total: None)
low, high = sampled.answers[0].interval
assert (sampled.samples, sampled.seed, sampled.answers[0].exact) == (500, 1, False)
assert 4 < low < high < 6

cases = dig.vary({"depth": [0, 10]}, "ann.haul.Tin")
assert isinstance(cases[0], petard.Case)
assert [(case.settings, case.odds.refused) for case in cases] == [
    ({"depth": "0"}, {}),
    ({"depth": "10"}, {1: 1}),
]

comparison = dig.compare(
    "ann.haul.Tin", "ann.load", variants=["Idle"], packs=[GRAVEL], settings={"ann.grit": 2}
)
assert isinstance(comparison, petard.Comparison)
assert comparison.changes == ("Idle", str(GRAVEL))
assert (comparison.without.answers[0].mean, comparison.with_.answers[0].mean) == (7, Fraction(35, 2))
assert comparison.differences == (Fraction(21, 2), -1)
(patch,) = [touch for touch in comparison.touches if touch.target == "Tin.worth"]
assert isinstance(patch, petard.Touch)
assert (patch.source, patch.in_play, Path(patch.file).name, patch.line) == ("patch", True, "patches.yaml", 3)
assert "5" in patch.text

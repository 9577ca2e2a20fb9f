"""Faces and names that are given at the table: what is taken, what is refused, and what the record of rolls keeps."""

from fractions import Fraction

import pytest

from helpers import petard_json, write_files
from petard.service.request_data import BadRequest
from petard.service.rolls import Die, KeptRoll, as_dice, read_rolls, rolls_json

PACK = {
    "game/pack.yaml": "name: game\nversion: 1.0.0\n",
    "game/samples.yaml": "sample: {Raider: {throw: 3d6x2}, Old Tom: {throw: 200d1000x2}}\n",
    "game/game.rules": """
        enum limb { head, torso, left_leg }
        piece sample { throw: dice; total: int; struck: limb = torso }
        action settle(target: sample) { thrown = roll target.throw; target.total = thrown }
        action strike(target: sample) { location = pick([head, torso, torso, left_leg]); target.struck = location }
        action mark(target: sample) { victim = pick(every sample); victim.total = 1 }
        action recruit(target: sample) { place Raider { total: 0 } }
        action either(target: sample) {
          choice = if target.total > 0 then pick([4, 9]) else roll d6
          target.total = choice
        }
    """,
}
SCENARIO = """
packs: [./game]
pieces: {a: {is: Raider, throw: "2d{0,0,1,5}"}, b: {is: Raider}, c: {is: Old Tom}}
steps:
  - """
TWO_RECRUITS = "{do: recruit, by: a}\n  - " * 2


def answer(tmp_path, command, step, more=""):
    write_files(tmp_path, PACK | {"case.yaml": f"{SCENARIO}{step}\n{more}"})
    return petard_json(command, tmp_path / "case.yaml")


@pytest.mark.parametrize(("given", "limb"), [("head", "head"), ("Left Leg", "left_leg"), ("3", "torso")])
def test_a_pick_takes_a_name_or_a_place(tmp_path, given, limb):
    pieces = answer(tmp_path, "run", f"{{do: strike, by: a, dice: {{location: {given}}}}}")["pieces"]
    assert pieces["a"]["struck"] == limb


@pytest.mark.parametrize(("given", "place"), [("B", 1), ("raider", 3), ("Raider#1", 3)])
def test_a_piece_is_picked_by_its_id_or_its_name(tmp_path, given, place):
    steps = f"{{do: recruit, by: a}}\n  - {{do: mark, by: a, dice: {{victim: {given}}}}}"
    pieces = answer(tmp_path, "run", steps)["pieces"]
    assert [at for at, fields in enumerate(pieces.values()) if fields["total"]] == [place]


@pytest.mark.parametrize(
    ("step", "question"),
    [
        ("{do: strike, by: a, dice: {location: head}}", "a.struck == head"),
        ("{do: mark, by: a, dice: {victim: c}}", "c.total == 1"),
    ],
)
def test_odds_take_a_name_too(tmp_path, step, question):
    (found,) = answer(tmp_path, "odds", step, f"ask: [{question}]")["answers"]
    assert Fraction(found["mean"]) == 1


def test_a_name_is_refused_before_play_where_nothing_picks(tmp_path):
    (found,) = answer(tmp_path, "check", "{do: settle, by: a, dice: {thrown: head}}")["diagnostics"]
    assert (found["code"], found["message"]) == ("bad-die", "`head` is not a face of a die for `thrown`.")


@pytest.mark.parametrize(
    ("step", "message", "hint"),
    [
        ("{do: settle, by: a, dice: {thrown: 2}}", "A d{0,0,1,5} cannot show 2.", "(0, 1 or 5)"),
        ("{do: settle, by: a, dice: {thrown: {total: 3}}}", "cannot total 3", "from 0 to 10"),
        ("{do: settle, by: b, dice: {thrown: {total: 11}}}", "cannot total 11", "multiplied but without"),
        ("{do: settle, by: c, dice: {thrown: {total: 300}}}", "cannot total 300", "from 400 to 400000"),
        ("{do: strike, by: a, dice: {location: arm}}", "`arm` is not among", "`head`, `torso`, `left_leg`"),
        ("{do: strike, by: a, dice: {location: 5}}", "A d4 cannot show 5.", "`head`, `torso`, `left_leg`"),
        ("{do: mark, by: a, dice: {victim: Raider}}", "is not among", "`a`, `b`, `c`"),
        (TWO_RECRUITS + "{do: mark, by: a, dice: {victim: Raider}}", "several things", "`Raider#2`"),
        ("{do: either, by: a, dice: {choice: head}}", "A d6 cannot show `head`.", "from 1 to 6"),
    ],
)
def test_what_a_die_cannot_show(tmp_path, step, message, hint):
    (found,) = answer(tmp_path, "run", step)["diagnostics"]
    assert found["code"] == "bad-die"
    assert message in found["message"]
    assert hint in found["hint"]


def test_the_record_keeps_marks_and_names():
    dice = [Die(0, 3, marks=(-1, 0, 1)), Die(2, 2, table=True, names=("head", "torso"), word="torso")]
    rolls = [KeptRoll("location", None, None, "", dice)]
    assert read_rolls([rolls_json(rolls)]) == [rolls]
    assert as_dice(rolls) == {"location": [0, "torso"]}


@pytest.mark.parametrize("wrong", [{"marks": ["a"]}, {"marks": 3}, {"names": [1]}, {"word": 1}])
def test_a_record_with_wrong_marks_or_names(wrong):
    with pytest.raises(BadRequest):
        read_rolls([[{"name": "x", "dice": "", "shown": [{"number": 1, **wrong}]}]])

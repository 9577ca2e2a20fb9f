"""Wasteland stops to ask only where there is a real choice."""

import pytest

PIECES = {
    "ada": {"is": "creature", "at": [0, 0], "agility": 4},
    "bo": {"is": "creature", "at": [9, 0], "hp": 60, "perks": ["Duck and Cover!"]},
}
WAIT, END_TURN = {"do": "wait"}, {"do": "end_turn"}
EXPERT = {"do": "set", "values": {"ada.explosives": 7}}
WATCH = {"do": "watch", "by": "ada", "explosive": "bomb"}


def throw(*tags, attack=17, **more):
    explosive = {"damage": 20, "radius": 1, "tags": list(tags)}
    step = {"do": "throw", "by": "ada", "explosive": explosive, "at": [9, 0], "dice": {"attack": attack}}
    return step | more


def move(*to):
    return {"do": "move", "by": "bo", "to": list(to)}


def asked_in_the_last_of(ask, steps, **more):
    scenario = {"packs": ["wasteland"], "seed": 1, "pieces": PIECES, "steps": steps, **more}
    played = ask("play", scenario=scenario, ask_in=[len(steps) - 1])
    if choice := played["choice"]:
        return choice["key"], choice["default"]
    assert len(played["steps"]) == len(steps)
    return None


@pytest.mark.parametrize(
    ("steps", "asked"),
    [
        ([throw(), WAIT], ("bo.duck_now", "no")),
        ([throw("Impact")], None),
        ([throw(), {"do": "duck", "by": "bo"}, WAIT], None),
        ([throw(), throw(), WAIT | {"answers": {"bo.duck_now": True}}], None),
        ([throw(), END_TURN, move(10, 0)], None),
        ([EXPERT, throw(), END_TURN, move(10, 0)], ("ada.detonate_now", "no")),
        ([EXPERT, throw(name="bomb"), WATCH, END_TURN, move(10, 0)], ("ada.detonate_now", "yes")),
        ([EXPERT, throw(), END_TURN, move(10, 0), move(12, 0)], None),
        ([throw(attack=2)], None),
    ],
)
def test_what_is_asked(ask, steps, asked):
    assert asked_in_the_last_of(ask, steps) == asked


@pytest.mark.parametrize(
    ("step", "is_asked"),
    [(throw(attack=2), True), (throw(), False), (throw(attack=2, direction="east"), False)],
)
def test_the_gm_is_asked_only_about_a_miss_with_no_direction(ask, step, is_asked):
    assert bool(asked_in_the_last_of(ask, [step], variants=["GM Chooses Scatter"])) == is_asked

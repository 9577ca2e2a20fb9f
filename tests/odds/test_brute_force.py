"""Exact odds equal those found by playing every sequence of faces, and samples fall inside their intervals."""

import json
import random
from collections import Counter
from fractions import Fraction

import pytest

from helpers import script
from petard.model.showing import show
from petard.odds.answers import Effort, odds_with
from petard.runtime import seeded
from petard.scenario.play import open_play, play_step


class Fork(Exception):
    pass


def brute_force(scenario, monkeypatch):
    """Plays with the ordinary engine, one face at a time, with no slicing and no merging."""
    faces = []

    def next_face(*key):
        if not faces:
            raise Fork(key[-1])
        return faces.pop(0)

    monkeypatch.setattr(seeded, "seeded_face", next_face)
    totals, refused = [Counter() for _ in scenario.ask], Counter()
    pending = [(open_play(scenario.opening, 0), 0, (), Fraction(1))]
    while pending:
        position, at, prefix, chance = pending.pop()
        if at == len(scenario.steps):
            for total, question in zip(totals, scenario.ask, strict=True):
                total[show(position.value(question), question.expression.type)] += chance
            continue
        faces[:] = prefix
        try:
            played = play_step(position, scenario.steps[at])
        except Fork as fork:
            (size,) = fork.args
            pending += [(position, at, (*prefix, face), chance / size) for face in range(1, size + 1)]
            continue
        assert played.status != "failed", played.problems
        refused[at + 1] += chance * (played.status == "refused")
        pending.append((played.after, at + 1, (), chance))
    return [dict(total) for total in totals], dict(+refused)


def wasteland(rng):
    def near():
        return [rng.randint(7, 11), rng.randint(-2, 2)]

    tags = rng.sample(["Fragmentation", "Concussive", "Shaped Charge", "Incendiary"], 2)
    bomb = {
        "damage": f"1d{rng.randint(2, 3)}+{rng.randint(4, 14)}",
        "radius": rng.randint(1, 2),
        "tags": tags,
    }
    reaction = rng.choice(
        [
            {
                "do": "throw_back",
                "by": "bo",
                "explosive": "frag",
                "at": [2, 0],
                "dice": {"attack": rng.choice([3, 19])},
            },
            {"do": "move", "by": "bo", "to": near(), "if": "frag.at.x > 8"},
            {"do": "dive", "by": "bo", "explosive": "frag"},
        ]
    )
    return {
        "packs": ["wasteland"],
        "variants": rng.sample(["Falloff", "Round Blasts", "Total DT"], rng.randint(0, 2)),
        "pieces": {
            "ada": {"is": "creature", "at": [0, 0], "hp": 20, "explosives": rng.randint(9, 12)},
            "bo": {"is": "creature", "at": near(), "hp": 9, "dr": "25%", "cripple_threshold": 2},
            "cy": {"is": "Raider", "at": near()},
            "wall": {
                "is": "cover",
                "at": near(),
                "grade": rng.choice(["half", "full"]),
                "hardness": 3,
                "durability": 6,
            },
        },
        "steps": [
            {"do": "throw", "by": "ada", "explosive": bomb, "at": [9, 0], "name": "frag"},
            {"do": "end_turn"},
            reaction,
            {"do": "wait"},
        ],
        "ask": [
            "bo.hp + cy.hp",
            "ada.hp",
            "bo has Crippled",
            "wall.durability",
            "cy.limb_damage.head",
            "throw.scatter",
        ],
    }


def dicepool(rng):
    def attack(by, **more):
        effect = {
            "shape": "blast",
            "diameter": 5,
            "damage": rng.randint(1, 6),
            "falloff": rng.randint(0, 1),
            **more,
        }
        return {"do": "attack", "by": by, "effect": effect, "at": [4, 0]}

    first = rng.choice(
        [attack("ada", bonus_dice=1) | {"dice": {"attack": 6}}, attack("ada") | {"dice": {"cy.defense": 5}}]
    )
    return {
        "packs": ["dicepool"],
        "pieces": {
            "ada": {"is": "creature", "at": [0, 0], "athletics": 1},
            "bo": {"is": "creature", "at": [rng.randint(3, 5), 1], "defense": 1, "toughness": 3},
            "cy": {"is": "creature", "at": [4, rng.randint(-2, 0)], "defense": 1, "armor": rng.randint(0, 2)},
        },
        "steps": [first, {"do": "wait"}, {"do": "set", "values": {"cy.armor": 9}, "if": "bo.wounds > 0"}],
        "ask": [
            "bo.damage_taken + cy.damage_taken",
            "bo.damage_taken * 2 - bo.wounds + cy.armor",
            "max(c.damage_taken for c in every creature)",
            "count(c for c in every creature where c.wounds > 0)",
            "bo.wounds > 0 and cy.damage_taken / bo.wounds > 2",
        ],
    }


def mazeworld(rng):
    grenade = {
        "pain": f"{rng.choice([15, 35, 45])}%",
        "ldv": -4,
        "tags": rng.sample(["Bouncing", "Tear Gas"], 1),
    }
    charge = {"pain": "30%", "ldv": -3, "mode": "timed"}
    steps = rng.choice(
        [
            [
                {
                    "do": "attack",
                    "by": "ada",
                    "explosive": grenade,
                    "target": "bo",
                    "dice": {"attack": rng.randint(4, 6)},
                }
            ],
            [
                {"do": "plant", "by": "ada", "explosive": charge, "side": 2, "timer": 1},
                {"do": "end_round"},
                {"do": "move", "by": "bo", "to": 3},
            ],
        ]
    )
    return {
        "packs": ["mazeworld"],
        "pieces": {
            "ada": {"is": "creature", "side": 1},
            "bo": {"is": "creature", "side": 2, "sensitivity": f"{rng.choice([50, 100, 130])}%"},
            "cy": {"is": "creature", "side": 2, "cover": rng.choice(["none", "plain", "blast_resistant"])},
        },
        "steps": [*steps, {"do": "wait"}],
        "ask": ["bo.pain + cy.pain", "bo.limb_damage.upper_body", "ada.pain > 0%", "bo.side"],
    }


def tangle(rng):
    """A small game whose pieces read each other's rolls, refuse midway, and trigger one another."""
    rules = """
        category state
        piece p takes turns { n: int, m: int, states: list of state }
        state Lucky { in hurt as target { roll loss with advantage; reroll loss on 1 } }
        state Echo { on hurt { holder.m += loss when target != holder } }
        action spray(actor: p) {
          power = roll d2
          for target in every p where target != actor { run hurt(target, power) }
        }
        pipeline hurt(target: p, power: int) {
          loss = roll d2 + power
          target.n += loss
          give target Lucky for 1 turns of target when target.n > 2
        }
        action duel(actor: p, other: p) {
          actor.m += 1
          run settle(actor, other)
        }
        pipeline settle(actor: p, other: p) {
          edge = roll d2
          forbid "Too weak." when actor.n + edge < other.n
          other.m += actor.n
        }
    """
    names = ["a", "b", "c"]
    steps = [{"do": "spray", "by": "a"}]
    for _ in range(2):
        one, other = rng.sample(names, 2)
        steps.append(
            rng.choice([{"do": "duel", "by": one, "other": other}, {"do": "end_turn", "if": f"{one}.n > 2"}])
        )
    return {
        "rules": rules,
        "pieces": {
            name: {"is": "p", "n": rng.randint(0, 3), "states": rng.sample(["Echo"], rng.randint(0, 1))}
            for name in names
        },
        "steps": [*steps, {"do": "spray", "by": "b", "dice": {"power": 1, "a.loss": [2]}}],
        "ask": ["a.n + b.n + c.n", "b.m - c.m", "c has Lucky", "sum(x.m * x.n for x in every p)", "a.m"],
    }


CASES = [(make, seed) for make in (wasteland, dicepool, mazeworld, tangle) for seed in range(5)]


@pytest.mark.parametrize(("make", "seed"), CASES)
def test_exact_odds_equal_brute_force(make, seed, monkeypatch):
    scenario = script(json.dumps(make(random.Random(seed))))
    expected, refused = brute_force(scenario, monkeypatch)
    together = odds_with(scenario, scenario.ask, Effort())
    alone = [odds_with(scenario, [question], Effort()).answers[0] for question in scenario.ask]
    for answers in (together.answers, alone):
        assert all(answer.exact for answer in answers)
        assert [{one.text: one.chance for one in answer.outcomes} for answer in answers] == expected
    assert together.refused == refused


def test_exact_means_are_inside_about_95_in_100_sampled_intervals():
    inside = []
    for make, seed in CASES:
        scenario = script(json.dumps(make(random.Random(seed))))
        exact, sampled = (
            odds_with(scenario, scenario.ask, Effort(samples, seed)) for samples in (None, 2_000)
        )
        for truth, guess in zip(exact.answers, sampled.answers, strict=True):
            assert not guess.exact
            assert {one.text for one in guess.outcomes} <= {one.text for one in truth.outcomes}
            low, high = guess.interval
            assert low - (high - low) <= truth.mean <= high + (high - low)
            inside += [low <= truth.mean <= high] if truth.variance else []
    assert len(inside) > 40
    assert sum(inside) / len(inside) > 0.85

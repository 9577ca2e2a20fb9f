"""The benchmark's two questions, for Petard, for hand-written Python and for icepool."""

import random
from collections import Counter

import icepool

# Position, DT and DR in percent.
CREATURES = [
    ((10, 0), 0, 0),
    ((12, 1), 2, 0),
    ((8, -2), 4, 20),
    ((13, 3), 1, 0),
    ((7, 2), 3, 10),
    ((10, -4), 6, 25),
]
AIM, SKILL, DIFFICULTY, RADIUS = (10, 0), 2, 15, 3
COMPASS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]

GRENADE = {
    "packs": ["wasteland"],
    "pieces": {
        "thrower": {"is": "creature", "at": [-5, 0], "explosives": SKILL},
        **{
            f"c{n}": {"is": "creature", "at": at, "hp": 50, "dt": dt, "dr": f"{dr}%"}
            for n, (at, dt, dr) in enumerate(CREATURES)
        },
    },
    "steps": [
        {"do": "throw", "by": "thrower", "explosive": {"damage": "4d6+6", "radius": RADIUS}, "at": AIM},
        {"do": "wait"},
    ],
    "ask": ["300 - (c0.hp + c1.hp + c2.hp + c3.hp + c4.hp + c5.hp)"],
}

# Passive Defense dice and armour.
TARGETS = [(3 + n % 4, n % 3) for n in range(12)]

POOL = {
    "packs": ["dicepool"],
    "pieces": {
        "thrower": {"is": "creature", "at": [0, 0], "athletics": 1},
        **{
            f"t{n}": {"is": "creature", "at": [7 + n % 3, n // 3 - 1], "defense": defense, "armor": armor}
            for n, (defense, armor) in enumerate(TARGETS)
        },
    },
    "steps": [
        {
            "do": "attack",
            "by": "thrower",
            "effect": {"shape": "blast", "diameter": 8, "damage": 6, "bonus_dice": 6},
            "at": [8, 0],
            "dice": {"attack": 6},
        },
        {"do": "wait"},
    ],
    "ask": [" + ".join(f"t{n}.damage_taken" for n in range(12))],
}


def landing(attack, direction):
    margin = DIFFICULTY - attack - SKILL
    if margin < 0:
        return AIM
    tiles = min(margin // 5 + 1, 4)
    dx, dy = COMPASS[direction - 1]
    return AIM[0] + dx * tiles, AIM[1] + dy * tiles


def total_harm(origin, damage):
    total = 0
    for (x, y), dt, dr in CREATURES:
        if max(abs(x - origin[0]), abs(y - origin[1])) <= RADIUS:
            total += max(0, damage - dt) * (100 - dr) // 100
    return total


def grenade_by_hand(samples):
    roll, totals = random.Random(1).random, Counter()
    for _ in range(samples):
        origin = landing(int(roll() * 20) + 1, int(roll() * 8) + 1)
        damage = sum(int(roll() * 6) + 1 for _ in range(4)) + 6
        totals[total_harm(origin, damage)] += 1
    return totals


def grenade_by_icepool():
    """The question as one function of its three rolls."""

    def harm(attack, direction, damage):
        return total_harm(landing(attack, direction), damage)

    return icepool.map(harm, icepool.d(20), icepool.d(8), 4 @ icepool.d(6) + 6)


def grenade_by_icepool_in_stages():
    """The same, with equal landings merged by hand first."""
    origin = icepool.map(landing, icepool.d(20), icepool.d(8), star=False)
    return icepool.map(total_harm, origin, 4 @ icepool.d(6) + 6, star=False)


def pool_by_icepool():
    hit = icepool.Die([0, 0, 1])

    def given(bonus):
        return sum((6 + bonus - armor - defense @ hit).clip(0) for defense, armor in TARGETS)

    return (6 @ hit).map(given)

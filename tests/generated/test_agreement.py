"""On generated games, play, exact odds and samples all agree with a plain evaluator."""

from collections import Counter
from typing import get_args

import pytest

from generated.agreement import Check
from generated.games import game_of
from petard.model import ir
from petard.model.operations import FUNCTIONS, MATCHING, MULTIPLY_DICE, STEPPED, WITH_SCORES
from petard.odds.loads import Crowd, Load, States
from petard.odds.quiet_runs import QuietRuns
from petard.odds.tally import Inquiry

GAMES, PER_TEST = 300, 25


@pytest.mark.parametrize("first", range(0, GAMES, PER_TEST))
def test_the_engine_agrees_with_the_evaluator(first, tmp_path):
    tally = Counter()
    for seed in range(first, first + PER_TEST):
        check = Check(seed, tmp_path / str(seed))
        check.run()
        tally += check.tally
    assert tally["odds with several outcomes"] >= PER_TEST // 5
    # One in twenty should miss, but the outcomes of one game miss together.
    assert tally["intervals that miss"] <= 0.25 * tally["intervals"]


def test_the_fights_take_every_short_cut(tmp_path, monkeypatch):
    """Otherwise agreeing would show nothing about them."""
    shortcuts = {
        "carried exactly": (Load, "moved", list),
        "carried by samples": (Crowd, "moved", list),
        "a threshold crossed": (States, "after", lambda result: result[1]),
        "a quiet run": (QuietRuns, "_result", lambda result: result and result.packed),
        "a quiet run within one": (QuietRuns, "_finish", lambda result: result and result.runs),
        "means alone": (Inquiry, "means", lambda result: any(result[0])),
    }
    taken = set()

    def watch(name, owner, method, counts):
        real = getattr(owner, method)

        def watched(*arguments):
            result = real(*arguments)
            result = list(result) if counts is list else result
            taken.update([name] if counts(result) else [])
            return result

        monkeypatch.setattr(owner, method, watched)

    for name, how in shortcuts.items():
        watch(name, *how)
    for seed in range(2, GAMES, 3):
        Check(seed, tmp_path / str(seed)).run()
        if taken == set(shortcuts):
            break
    assert taken == set(shortcuts)


def test_the_games_call_every_function():
    games = [game_of(seed) for seed in range(GAMES)]
    text = "\n".join(f"{game.declarations} {game.scenario}" for game in games)
    assert [name for name in FUNCTIONS if f"{name}(" not in text] == []


def test_the_games_carry_out_every_construct(tmp_path):
    wanted = {
        *(sort.__name__ for sort in ir.Expr.__subclasses__() if hasattr(sort, "__slots__")),
        *(sort.__name__ for sort in ir.Effect.__subclasses__() if hasattr(sort, "__slots__")),
        *get_args(ir.Start.__annotations__["verb"]),
        *get_args(ir.Command.__annotations__["verb"]),
        *("=", "+=", "-=", "forbid", "granted", "group", "overrides", "trigger", "before", "step"),
        *(
            "replace",
            "reroll",
            "advantage",
            "disadvantage",
            "add",
            "subtract",
            "multiply",
            "raise",
            "cap",
            "set",
        ),
        *(
            f"{edge} {clock}"
            for edge in ("start", "end", "for", "start of", "end of")
            for clock in ("turn", "round")
        ),
        *("every at", "every within", "every between"),
        *("while fails for traits", "while fails for leaves", "at least", "at most", "only if"),
        *("no answer", "yes or no", "one answered", "several answered", "a holder's default"),
        *("a parameter modified", "a replaced value modified", "a stage overridden"),
        *(STEPPED, MATCHING, MULTIPLY_DICE, WITH_SCORES),
        *("due work", "due traits", "due leaves"),
    } - {"Write", "Start", "Command"}
    for seed in range(GAMES):
        check = Check(seed, tmp_path / str(seed))
        check.run(only_play=True)
        if not (wanted := wanted - check.evaluator.seen):
            break
    assert wanted == set()

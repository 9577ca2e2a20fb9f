"""Uses what release 1.1 added to the public API. It passes if it runs to its end."""

from pathlib import Path

import petard

KILN = Path(__file__).parent / "kiln"
PIECES = {"ann": {"is": "potter", "at": [0, 0]}, "bo": {"is": "potter", "at": [1, 0]}}

start = petard.load(KILN, variants=["Brittle 17"]).start(PIECES, seed=1)
dice = {"shards": [6, 6], "spot": "hand"}
after = start.step("smash", by="ann", target="bo", pot="Jug", dice=dice, answers={"bo.ducks": False})
assert after.pieces["bo"]["hp"] == 27

(choice,) = after.choices
assert isinstance(choice, petard.Choice)
assert (choice.name, choice.piece, choice.question) == ("ducks", "bo", "Duck?")
assert (choice.answer, choice.text, choice.given) == (False, "no", True)

hooks = {hook.name: hook for hook in after.trace[-1].values}
assert hooks["ducks"].choices == (choice,)
assert (hooks["shards"].rolls[0].added, hooks["spot"].rolls[0].picked) == (1, "hand")

comparison = petard.load_scenario(KILN / "examples/range.yaml").compare(variants=["Bruising"])
assert len(comparison.verdicts) == len(comparison.differences) == 1

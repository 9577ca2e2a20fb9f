"""A value that a pack adds at the end of a pipeline, and `yields`, leaves that pipeline's result as it was."""

import pytest

import petard
from helpers import write_files

RULES = "pipeline reach(size: int) { metres = size + 1; doubled = 2 * metres }"


@pytest.mark.parametrize(("yields", "result"), [("[]", 8), ("[reach.doubled]", 4)])
def test_a_yielded_value_is_not_the_result(tmp_path, yields, result):
    manifest = f"{{name: toy, version: 1, yields: {yields}}}"
    toy = write_files(tmp_path / "toy", {"pack.yaml": manifest, "toy.rules": RULES})
    scenario = petard.load_scenario({"packs": [str(toy)], "ask": {"Reach": "reach(3)"}})
    assert [one.value for one in scenario.odds().answers[0].outcomes] == [result]

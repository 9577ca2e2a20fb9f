"""Explain says when a limit changed a value, which faces were not given, and what a pick chose."""

import pytest

from helpers import petard, write_files

SCENARIO = """
rules: |
  piece p { n: int }
  action go(who: p, given: int) { dealt = given / 2, rounded down, at least 0, at most 3; who.n = dealt }
pieces: {a: {is: p}}
steps: [{do: go, by: a, given: GIVEN}]
"""


@pytest.mark.parametrize(
    ("given", "line"),
    [
        (-4, "-2, held to at least 0"),
        (9, "4.5, rounded down and held to at most 3"),
        (7, "3.5, rounded down"),
    ],
)
def test_a_limit_is_named_only_when_it_bites(tmp_path, given, line):
    write_files(tmp_path, {"go.yaml": SCENARIO.replace("GIVEN", str(given))})
    printed = petard("run", str(tmp_path / "go.yaml"), "--explain").output
    assert line in [one.strip() for one in printed.splitlines()]


def test_faces_that_were_not_given_are_told_apart_and_a_pick_is_named(tmp_path):
    scenario = """
        rules: |
          enum Part { head, leg }
          piece p { n: int }
          action go(who: p) { luck = roll 3d1; spot = pick([head, leg]) }
        pieces: {a: {is: p}}
        steps: [{do: go, by: a, dice: {luck: [1, 1], spot: leg}}]
    """
    write_files(tmp_path, {"go.yaml": scenario})
    printed = petard("run", tmp_path / "go.yaml", "--explain").output
    assert "3d1: given 1 1, then rolled 1 → 3" in printed
    assert "1d2: given 2 → 2, leg" in printed


def test_what_geometry_reads_of_a_piece_is_named_by_its_field(tmp_path):
    scenario = """
        rules: |
          piece p { at: tile required; size: footprint }
          action go(who: p) { edge = nearest_tile(who, [9, 4]) }
        pieces: {a: {is: p, at: [3, 4], size: [2, 2]}}
        steps: [{do: go, by: a}]
    """
    write_files(tmp_path, {"go.yaml": scenario})
    printed = petard("run", tmp_path / "go.yaml", "--explain").output
    assert "edge = [4, 4]" in printed
    assert "a.at is [3, 4]; a.size is [2, 2]" in printed

"""Explain says when a value's `at least` or `at most` changed it."""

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

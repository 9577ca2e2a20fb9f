"""A trait's former names: how `petard fmt` lays them out, and slips in writing them."""

import pytest

from petard.diagnostics import InvalidContent
from petard.syntax.formatter import format_rules

TIDY = 'tag "Sticky Bomb"(n: int) formerly Sticky, "Glue Bomb" when n > 1 {}\n'


@pytest.mark.parametrize(
    "written",
    [
        'tag "Sticky Bomb" (n:int)formerly   Sticky ,"Glue Bomb"when n>1{}',
        'tag "Sticky Bomb"(n: int)\n  formerly Sticky, "Glue Bomb"\n  when n > 1 {}',
        'tag "Sticky Bomb"(n: int) formerly Sticky,\n  "Glue Bomb" when n > 1 {}',
    ],
)
def test_they_stand_in_the_header(written):
    assert format_rules(written) == TIDY


def test_a_long_header_is_broken_before_them_and_stays_so():
    name, old = (f'"{letter * 60}"' for letter in "ab")
    tidy = format_rules(f"tag {name} formerly {old} {{}}")
    assert [line.strip() for line in tidy.splitlines()] == [f"tag {name}", f"formerly {old} {{}}"]
    assert format_rules(tidy) == tidy


@pytest.mark.parametrize(
    "written",
    [
        "tag A when size > 1 formerly B {}",
        "tag A formerly B(n: int) {}",
        "tag A formerly: [B] {}",
        "tag A formerly {}",
        "tag A { formerly B }",
    ],
)
def test_a_slip_is_shown_the_form(written):
    with pytest.raises(InvalidContent) as refusal:
        format_rules(written)
    assert ["Former names follow" in one.hint for one in refusal.value.diagnostics] == [True]

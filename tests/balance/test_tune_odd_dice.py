"""`petard tune` keeps the sort of dice that the author wrote, and spells them so that they draw no warning."""

import pytest

from balance.test_tune import pairs, tuned


@pytest.mark.parametrize(
    ("written", "goal", "best"),
    [
        ("1d6x2", "21", ("3d6x2", "21")),
        # A d6 that explodes once averages 3.5 + 3.5 / 6.
        ("1d6!max1", "12.25", ("3d6!max1", "49/4")),
        ("4dF+2", "9", ("4dF+9", "9")),
        ("1d6mi2", "11", ("3d6mi2", "11")),
    ],
)
def test_the_sort_of_dice_is_kept(quarry, written, goal, best):
    quarry(f"charge: {{Mine: {{damage: {written}}}}}")
    assert best in pairs(tuned("Mine", "damage", "--to", goal))

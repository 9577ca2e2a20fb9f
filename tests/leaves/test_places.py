"""Stretches of source, as reports quote them."""

from petard.places import whole


def test_the_rows_of_a_match_stay_apart_on_one_line():
    text = 'match grade {\n  none: 0  # open\n  1 to 3: 2 *\n    x,\n  "a: b": 3\n  else: 4\n}'
    assert whole("a", text).text == 'match grade { none: 0, 1 to 3: 2 * x, "a: b": 3, else: 4 }'


def test_statements_on_one_line_are_kept_apart():
    text = 'if a {\n  x = 1 +\n    y\n  a.hp -= x\n    when b\n  say "Hit."\n}'
    assert whole("a", text).text == 'if a { x = 1 + y; a.hp -= x when b; say "Hit." }'

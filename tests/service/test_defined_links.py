"""Links for values inside loops, and for limits."""

RULES = """
piece unit takes turns { hp: int = 20; floor: int = 3 }
action volley(u: unit) {
  for force in [1, 5] {
    harm = 2 * force, at least u.floor
    doubled = 2 * harm
    say "{doubled}"
  }
}
"""


def test_a_value_in_a_loop_leads_to_that_time_round_and_to_its_limit(ask):
    steps = [{"do": "volley", "by": "ada"}]
    told = ask("explain", scenario={"rules": RULES, "pieces": {"ada": {"is": "unit"}}, "steps": steps})

    assert told["ok"], told

    def used(link, sort):
        (found,) = (told["links"][at] for at in link["uses"] if told["links"][at]["sort"] == sort)
        return found

    doubled = [used(used(told["links"][part], "effect"), "value") for (part,) in told["start"]["said"]]
    harms = [used(one, "value") for one in doubled]
    assert [one["text"] for one in doubled] == ["6", "20"]
    assert [(one["exact"], one["rounding"]) for one in harms] == [
        ("2", "held to at least 3"),
        ("10", None),
    ]
    assert used(harms[0], "field")["field"] == "floor"

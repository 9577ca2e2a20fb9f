"""The record of rolls keeps a marked face for its own sort of die, and a name for the item that has it."""

RULES = """
enum spot { crown, ribs, shin }
action jab(actor: creature, spots: list of spot) { landing = pick(spots); actor.hp = if landing == ribs then 7 else 1 }
action dare(actor: creature, luck: dice) { thrown = roll luck; actor.hp = 10 + thrown }
"""


def replayed(ask, step, change):
    """The dice of a step's record, once the step has been played and then changed."""
    scenario = {"packs": ["wasteland"], "rules": RULES, "pieces": {"ada": {"is": "creature", "at": [0, 0]}}}
    (first,) = ask("play", scenario=scenario | {"steps": [step]}, rolls=[])["steps"]
    (second,) = ask("play", scenario=scenario | {"steps": [step | change]}, rolls=[first["rolls"]])["steps"]
    assert not second["broken"]
    return [die for roll in second["rolls"] for die in roll["shown"] if die.get("table")]


JAB = {"do": "jab", "by": "ada", "spots": ["crown", "ribs", "shin"], "dice": {"landing": "ribs"}}


def test_a_name_follows_its_item_when_the_list_changes(ask):
    (die,) = replayed(ask, JAB, {"spots": ["ribs", "shin"]})
    assert (die["number"], die["word"], die.get("spare")) == (1, "ribs", None)


def test_a_name_that_is_no_longer_on_offer_is_spare(ask):
    (die,) = replayed(ask, JAB, {"spots": ["crown", "shin"]})
    assert (die["word"], die["spare"]) == ("ribs", True)


def test_a_marked_face_does_not_serve_a_plain_die_of_its_size(ask):
    step = {"do": "dare", "by": "ada", "luck": "dF", "dice": {"thrown": 1}}
    (die,) = replayed(ask, step, {"luck": "d3"})
    assert (die["marks"], die["spare"]) == ([-1, 0, 1], True)

from helpers import petard, write_files


def test_a_handout_explains_dice_that_are_not_plain(here):
    bombs = "explosive: {Ace: {is: Frag Grenade, damage: 2d6!max5}}"
    write_files(
        here, {"mine/pack.yaml": "name: mine\nversion: 1.0\nrequires: [wasteland]", "mine/a.yaml": bombs}
    )
    assert "2d6!max5 (explodes on a 6, at most five times)" in petard("book", "mine").stdout.replace("\\", "")

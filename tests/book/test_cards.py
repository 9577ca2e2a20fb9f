"""What cards say. tests/workbench/test_page_cards.py measures them in a browser."""

import pytest

from book.test_book import Page
from helpers import petard, petard_json, write_files
from petard import limits

MANIFEST = "name: mine\nversion: 1\nrequires: [wasteland]"
GAME = "name: mine\nversion: 1"


def cards(*arguments):
    return {one["name"]: one for one in petard_json("book", *arguments, "--cards")["cards"]}


def figures(card):
    return {one["label"]: one["text"] for one in card["figures"]}


def tiles(card):
    return {(one["x"] + step, one["y"]) for one in card["area"] for step in range(one["length"])}


def within(reach, test=lambda x, y: True):
    return {(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1) if test(x, y)}


def test_fragmentation_reaches_a_metre_farther():
    found = cards("wasteland")
    nails = found["Nail Bomb"]
    assert figures(nails) == {"Damage": "3d6+2", "Radius": "3 m", "Damage type": "physical"}
    assert tiles(nails) == within(3) and tiles(found["Pipe Bomb"]) == within(2)
    assert [(one["name"], one["description"][:19]) for one in nails["traits"]] == [
        ("Fragmentation", "Reaches 1 m farther")
    ]
    assert tiles(found["Flamethrower"]) == {(x, y) for x in range(1, 16) for y in (-1, 0, 1)}
    assert found["Pistol"]["area"] == []


def test_the_areas_of_the_other_games():
    spells = cards("srd5")
    assert tiles(spells["Fireball"]) == within(4, lambda x, y: x * x + y * y <= 16)
    assert tiles(spells["Lightning Bolt"]) == {(x, 0) for x in range(1, 21)}
    assert "Acid" not in spells
    assert tiles(cards("dicepool")["Frag Grenade"]) == within(3, lambda x, y: x * x + y * y <= 9)
    assert figures(cards("mazeworld")["M67"])["Pain"] == "45%"


def test_a_variant_and_a_mods_own_figures(here):
    rules = """
        variant Roomy { in blast_radius { multiply radius by 2 } }
        display explosive { card: "Across: {2 * blast_radius(self, owner) + 1} m", card: "Damage: plenty" }
    """
    write_files(here, {"mine/pack.yaml": MANIFEST, "mine/a.rules": rules})
    (card,) = cards("mine", "--only", "Dynamite", "--variant", "Roomy").values()
    assert figures(card) == {"Damage": "plenty", "Radius": "6 m", "Damage type": "physical", "Across": "13 m"}


def idol(here, rules, *flags, fields="tags: [Odd]"):
    entries = f"explosive: {{Idol: {{damage: 1d6, radius: 1, {fields}}}}}"
    write_files(here, {"mine/pack.yaml": MANIFEST, "mine/a.rules": rules, "mine/a.yaml": entries})
    return cards("mine", *flags)["Idol"]


@pytest.mark.parametrize("reader", ["gm", "players"])
@pytest.mark.parametrize(("word", "fields"), [("tag", "tags: [Odd]"), ("rule", "tags: []")])
def test_a_change_that_comes_only_as_it_goes_off_is_told(word, fields, reader, here):
    card = idol(
        here, f'{word} Odd {{ "Wide."; in detonate {{ add 3 to radius }} }}', "--for", reader, fields=fields
    )
    assert figures(card) == {"Damage": "1d6", "Radius": "1 m (see Odd)", "Damage type": "physical"}
    assert card["traits"] == [
        {"name": "Odd", "description": "Wide.", "lines": ["In detonate: add 3 to radius."]}
    ]
    assert card["area"] == []


def test_such_a_change_marks_only_its_own_figure(here):
    card = idol(here, 'tag Odd { "Strong."; in detonate { add 3 to damage } }')
    assert (figures(card)["Damage"], figures(card)["Radius"]) == ("1d6 (see Odd)", "1 m")
    assert tiles(card) == within(1)
    assert "Strong. In detonate: add 3 to damage." in Page(petard("book", "mine", "--cards").stdout).texts
    card = idol(here, "tag Odd { in blast_radius { add 1 to radius }; in detonate { add 3 to radius } }")
    assert figures(card)["Radius"] == "2 m (see Odd)"
    card = idol(here, "tag Odd { in detonate { replace area with square(origin, 9) } }")
    assert figures(card)["Radius"] == "1 m" and card["area"] == []


def test_a_value_that_repeats_a_field_is_that_figure_whatever_its_name(here):
    rules = """
        category tag
        piece keg { bang: dice, tags: list of tag }
        action light(one: keg) { harm = roll one.bang; say "{harm}" }
        tag Packed { in light { add 2 to harm } }
    """
    entries = "keg: {Big: {bang: 2d6, tags: [Packed]}}"
    write_files(here, {"mine/pack.yaml": GAME, "mine/a.rules": rules, "mine/a.yaml": entries})
    assert figures(cards("mine")["Big"]) == {"Bang": "2d6 (see Packed)"}


@pytest.mark.parametrize(
    ("game", "entry", "change", "figure"),
    [
        # Both fields are terms of `damage_dice`.
        ("srd5", "spell: {Big: {is: Fireball", "in cast { add 1d6 to damage_dice }", "Damage Upcast"),
        ("srd5", "spell: {Big: {is: Fireball", "in cast { add 5 to size }", "Size"),
        ("mazeworld", "explosive: {Big: {is: M67", "in direct_hit { add 1 to damage }", "LDV"),
        ("mazeworld", "explosive: {Big: {is: M67", "in blast { add 5% to pain }", "Pain"),
        ("dicepool", "effect: {Big: {is: Frag Grenade", "in resolve { add 1 to damage }", "Damage"),
    ],
)
def test_such_a_change_in_the_other_games(game, entry, change, figure, here):
    files = {"pack.yaml": f"{GAME}\nrequires: [{game}]", "a.rules": f"tag Odd {{ {change} }}"}
    write_files(here / "mine", files | {"a.yaml": entry + ", tags: [Odd]}}"})
    card = cards("mine")["Big"]
    assert [name for name, text in figures(card).items() if text.endswith("(see Odd)")] == figure.split()
    if figure == "Size":
        assert card["area"] == []


def test_a_variant_that_reshapes_both_the_blast_and_its_shading_keeps_the_picture():
    card = cards("wasteland", "--variant", "Round Blasts")["Pipe Bomb"]
    assert tiles(card) == within(2, lambda x, y: x * x + y * y <= 2.5**2)


def test_a_trait_that_is_gained_is_listed(here):
    rules = "tag Small when radius < 2 { in blast_radius { add 1 to radius } }\ntag Huge when radius > 5 {}"
    card = idol(here, rules, fields="tags: []")
    assert figures(card)["Radius"] == "2 m" and [one["name"] for one in card["traits"]] == ["Small"]


def test_what_is_filled_in_names_no_figure(here):
    rules = 'extend explosive { motto: text }\ndisplay explosive { card: "{motto}" }'
    found = figures(idol(here, rules, fields='motto: "Damage: none"'))
    assert (found["Damage"], found[""]) == ("1d6", "Damage: none")


def test_a_shipped_games_vocabulary_has_cards_only_when_asked_for(here):
    assert {one["kind"] for one in cards("mazeworld").values()} == {"Explosive", "Creature", "Gas"}
    assert set(cards("wasteland", "--only", "damage types")) == {"energy", "physical"}
    entries = "damage_type: {cold: {}}\npatch: {damage_type: {energy: {resisted_by: hardness}}}"
    write_files(here, {"mine/pack.yaml": MANIFEST, "mine/a.yaml": entries})
    assert set(cards("mine")) == {"cold", "energy"}


def test_an_area_too_large_to_draw_leaves_the_figures(here):
    write_files(here, {"mine/pack.yaml": MANIFEST, "mine/a.yaml": "explosive: {Nuke: {radius: 900}}"})
    nuke = cards("mine")["Nuke"]
    assert figures(nuke)["Radius"] == "900 m" and nuke["area"] == []


def test_a_piece_that_cannot_be_placed_shows_its_fields(here):
    rules = 'piece keg { size: int, fuse: int required }\ndisplay keg { card: "Twice: {2 * fuse}" }'
    entries = "keg: {Bare: {size: 1}, Lit: {fuse: 2}}"
    write_files(here, {"mine/pack.yaml": GAME, "mine/a.rules": rules, "mine/a.yaml": entries})
    assert list(map(figures, cards("mine").values())) == [{"Size": "1"}, {"Fuse": "2", "Twice": "4"}]


def test_a_figure_that_fails_names_its_entry(here):
    rules = 'kind keg { size: int }\ndisplay keg { card: "Share: {6 / size}" }'
    write_files(here, {"mine/pack.yaml": GAME, "mine/a.rules": rules, "mine/a.yaml": "keg: {Empty: {}}"})
    (found,) = petard_json("book", "mine", "--cards")["diagnostics"]
    assert found["line"] == 2 and "`Empty`" in found["related"][0]["message"]


@pytest.mark.parametrize(
    ("setting", "message"), [("card: size", "A card cannot show this."), ('symbol: "k"', "kind of piece")]
)
def test_a_wrong_setting(setting, message, here):
    rules = f"kind keg {{ size: int }}\ndisplay keg {{ {setting} }}"
    write_files(here, {"mine/pack.yaml": GAME, "mine/a.rules": rules})
    (found,) = petard_json("check", "mine")["diagnostics"]
    assert message in found["message"]


def test_texts_stay_text(here):
    text = "</style><script>alert(1)</script> &amp; {body}"
    entries = f"keg: {{'{text}': {{mark: '{text}!', description: '{text}'}}}}"
    write_files(
        here, {"mine/pack.yaml": GAME, "mine/a.rules": "kind keg { mark: text }", "mine/a.yaml": entries}
    )
    page = Page(petard("book", "mine", "--cards").stdout)
    assert "script" not in page.tags and page.texts.count(text) == 2 and f"{text}!" in page.texts


def test_files_and_the_limit(here, monkeypatch):
    assert petard("book", "srd5", "--cards", "-o", "cards.md").exit_code == 2
    assert petard("book", "srd5", "--json", "--html", "cards.html").exit_code == 2
    assert petard("book", "srd5", "--cards", "--json", "-o", "cards.json").exit_code == 0
    assert (here / "cards.json").read_text() == petard("book", "srd5", "--cards", "--json").stdout
    monkeypatch.setattr(limits, "CARDS", 3)
    assert "limit of 3 cards" in petard("book", "srd5", "--cards").stdout

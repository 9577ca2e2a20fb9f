"""`book --for players`, and the manifest's `secret`."""

import json

import pytest

from book.test_cards import cards, figures, tiles, within
from helpers import petard, petard_json, write_files

MANIFEST = (
    "name: mine\nversion: 1\nrequires: [wasteland]\ndescription: Traps. Beware the Mimic Mine!\nsecret: "
)
SECRET = """[
  Mimic Mine, tag Cursed, explosive.disarm_difficulty, awaken, doom_count, damage type Aether, Plasma Grenade,
  Nightmare, Haunting, horror,
]"""
PACK = {
    "mine/pack.yaml": MANIFEST + SECRET,
    "mine/mine.rules": """
        extend explosive {
          "Known to 7771 sappers."
          disarm_difficulty: int
          bounty: int = disarm_difficulty + 1
          label_text: text
          twin: explosive entry?
        }
        kind horror { teeth: int }
        constant doom_count = 7772
        constant hex_reach = 4 "Hexed ground."
        tag Cursed { "Whispers." in blast_radius { add hex_reach to radius } }
        tag Shiny { "It gleams." in blast { add 1 to harm } }
        tag Dull { "CURSED ones are duller." in blast { add 1 to harm } }
        tag Lucky {
          in blast { add 1 to harm when explosive has Cursed }
          in batter { add explosive.disarm_difficulty to harm }
          in detonate { add doom_count to damage }
          in throw { add 2 to fuse }
        }
        tag Spawns(what: explosive entry) { in throw { add what.radius to fuse } }
        rule Haunting { in blast_radius { add 10 to radius } }
        variant Nightmare { in blast { add 7773 to harm } }
        variant Kindly { disable tag Cursed }
        action awaken(who: creature) { "Slumber ends."; who.hp -= 1 }
        action pry(who: creature) { "Pry it open."; who.hp -= 7774 }
        action poke(who: creature) { "Mimic-mines bite."; who.hp -= 1 }
        table loot(face: int): explosive entry { 1: "Mimic Mine", else: Dynamite }
        pipeline effort(one: explosive) { total = one.disarm_difficulty + 2 }
        display explosive {
          card: "Effort: {effort(self)}"
          card: if self has Cursed then "Omen: ill" else nothing
          card: if twin != nothing then "Pair: {twin}" else nothing
        }
    """,
    "mine/mine.yaml": """
        damage_type: {Aether: {}}
        horror: {Grue: {teeth: 7775}}
        explosive:
          Mimic Mine: {description: Toothy., damage: 7776, radius: 1}
          Odd Box:
            is: Mimic Mine
            description: A plain box. It is a mimic  mine at heart.
            damage: 2d6
            radius: 2
            damage_type: Aether
            disarm_difficulty: 7777
            label_text: Not a Mimic Mine
            twin: {is: Mimic Mine, radius: 3}
            tags: [Cursed, Shiny, Lucky, Fragmentation, Spawns(Mimic Mine)]
            notes: Backstage
        creature:
          Sapper: {hp: 9, belt: [Mimic Mine, Dynamite], dt: {Aether: 7778, physical: 2}}
        patch:
          explosive:
            Frag Grenade: {tags: {add: [Cursed]}, disarm_difficulty: 7779}
            Plasma Grenade: {radius: 9}
    """,
}
# Each secret's name, and what only it says. The figures all start with 777.
TELLING = (
    "mimic cursed disarm awaken doom aether plasma nightmare haunting grue 777 hex toothy whispers slumber"
)
FORMS = [
    "",
    "--html -",
    "--json",
    "--cards",
    "--cards --json",
    "--variant Nightmare",
    "--only explosives,tags",
]


@pytest.fixture
def book(here):
    write_files(here, PACK)

    def run(flags):
        result = petard("book", "mine", *flags.split())
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_the_gm_is_told_everything(book):
    text = book("--notes").lower()
    assert [word for word in [*TELLING.split(), "backstage"] if word not in text] == []


@pytest.mark.parametrize("form", FORMS)
def test_no_secret_is_in_any_output(book, form):
    text = book(f"--for players {form}").lower()
    assert "odd box" in text
    assert [word for word in [*TELLING.split(), "backstage", "omen"] if word in text] == []


def test_what_is_not_secret_stays(book):
    text = book("--for players")
    for words in (
        "# Mine\n\n## Explosives",
        "Lucky, Shiny, Spawns, Fragmentation",
        "### Shiny\n\n*It gleams.*\n\n#",
        "### Lucky\n\n- In throw: add 2 to fuse.\n\n#",
        "*Pry it open.*",
        "| 1 | Ask the GM |\n| anything else | Dynamite |",
        "| Sapper | 9 | physical 2 | Dynamite |",
    ):
        assert words in text
    assert "Procedures" not in text


def test_a_card_does_not_betray_a_secret_trait_by_its_figures(book):
    def radius_and_rows(flags):
        card = next(
            one for one in json.loads(book(f"--cards --json {flags}"))["cards"] if one["name"] == "Odd Box"
        )
        return {one["label"]: one["text"] for one in card["figures"]}["Radius"], len(card["area"])

    # 2, and 1 for Fragmentation; for the GM, 4 for Cursed and 10 for Haunting too.
    assert radius_and_rows("--for players") == ("3 m", 7)
    assert radius_and_rows("--for gm") == ("17 m", 35)


def test_a_mod_keeps_the_secrets_of_what_it_requires(book, here):
    files = {
        "pack.yaml": "name: mod\nversion: 1\nrequires: [mine]",
        "a.yaml": "explosive: {Kin: {is: Odd Box}}",
    }
    write_files(here / "mod", files)
    text = petard("book", "mod", "--for", "players").stdout.lower()
    assert "kin" in text and [word for word in TELLING.split() if word in text] == []


def write_pack(here, secret, rules="", entries=""):
    write_files(
        here, {"mine/pack.yaml": f"{MANIFEST}[{secret}]", "mine/a.rules": rules, "mine/a.yaml": entries}
    )


def players_cards(*flags):
    return cards("mine", "--for", "players", *flags)


def test_a_description_that_names_a_secret_goes_whole(here):
    telling = [
        "Sets off any Chest Trap.",
        "Drains Decoy Batteries.",
        "Dulls Hex Knives.",
        "Found in the Pits of Doom.",
        "Sets off any **Mimic** Mine.",
        "Sets off any <b>Mimic</b>&nbsp;Mine.",
        "Sets off any [Mimic](notes.md) Mine.",
        "Like a Mimic Mine, i.e. a chest that bites.",
        "It bites. It is a Mimic Mine.",
        "Not a mine.",
        "Will frag. Mine, that is.",
    ]
    harmless = ["Like a Frag Mine.", "Like two frag mines.", "Undermined."]
    secret = {name: {} for name in ("Decoy Battery", "Hex Knife", "Pit of Doom", "Mine")}
    secret["Mimic Mine"] = {"formerly": ["Chest Trap"]}
    boxes = {f"Box {at}": {"description": text} for at, text in enumerate(telling + harmless)}
    entries = json.dumps({"explosive": secret | boxes})
    write_pack(here, ", ".join(secret), entries=entries)
    assert {one["description"] for one in players_cards().values()} == {"", *harmless}
    # Without the plain `Mine`, only the whole name can give these away.
    write_pack(here, ", ".join(name for name in secret if name != "Mine"), entries=entries)
    assert {one["description"] for one in players_cards().values()} == {"", *harmless, *telling[-2:]}


@pytest.mark.parametrize(
    ("secret", "hex_"),
    [
        ("Doom", "Doom"),
        ("Doom", "{is: Doom}"),
        ("curse", "Doom"),
        ("curse", "{power: 777}"),
        ("Doom", "Echo"),
        ("curse.power", "Doom"),
    ],
)
def test_a_figure_that_is_read_through_a_secret_is_withheld(secret, hex_, here):
    rules = """
        kind curse { source: curse?, power: int = source.power otherwise 0 }
        extend explosive { hex: curse?, hex_power: int = hex.power otherwise 0 }
        display explosive { card: "Power: {hex.power}" }
    """
    entries = f"curse: {{Doom: {{power: 777}}, Echo: {{source: Doom}}}}\nexplosive: {{Idol: {{hex: {hex_}}}}}"
    write_pack(here, secret, rules, entries)
    told = figures(cards("mine")["Idol"])
    assert told["Power"] == told["Hex power"] == "777"
    for form in ("", "--cards"):
        text = petard("book", "mine", "--for", "players", "--json", *form.split()).stdout
        assert "Idol" in text and "777" not in text


@pytest.mark.parametrize(
    ("secret", "rules"),
    [
        ("bonus", "constant bonus = 7\ntag Odd { in blast_radius { add bonus to radius } }"),
        (
            "Dynamite",
            "tag Odd(like: explosive entry = Dynamite) { in blast_radius { add like.radius to radius } }",
        ),
        (
            "explosive.luck",
            "extend explosive { luck: int = 2 }\ntag Odd {}\n"
            "tag Big when luck > 1 { in blast_radius { add 1 to radius } }",
        ),
    ],
)
def test_a_withheld_figure_takes_the_field_of_its_name_with_it(secret, rules, here):
    write_pack(here, secret, rules, "explosive: {Idol: {damage: 1d6, radius: 2, tags: [Odd]}}")
    idol = players_cards()["Idol"]
    assert figures(idol) == {"Damage": "1d6", "Damage type": "physical"} and idol["area"] == []
    assert [one["name"] for one in idol["traits"]] == ["Odd"]


@pytest.mark.parametrize("secret", ["explosive.tags", "tag Fragmentation", "tag"])
def test_a_secret_trait_leaves_no_mark(secret, here):
    rules = """
        extend explosive { marks: int = count(tags) }
        display explosive { card: "Tags: {count(tags)}" }
    """
    write_pack(
        here, secret, rules, "explosive: {Idol: {radius: 2, tags: [Fragmentation]}, Plain: {radius: 2}}"
    )
    found = players_cards()
    assert found["Idol"] | {"name": "Plain"} == found["Plain"] and figures(found["Idol"])["Radius"] == "2 m"
    text = petard("book", "mine", "--for", "players").stdout
    assert "| Idol | 2 m | physical |\n| Plain | 2 m | physical |" in text


def test_a_secret_variant_is_as_if_it_were_off(here):
    rules = "variant Doom { disable tag Fragmentation }\nvariant Mild { in blast { add 1 to harm } }"
    write_pack(here, "Doom", rules, "explosive: {Tin: {radius: 2, tags: [Fragmentation]}}")
    for form in ("", "--cards"):
        command = "book", "mine", "--for", "players", *form.split()
        assert petard(*command, "--variant", "Doom").stdout == petard(*command).stdout
    assert tiles(players_cards("--variant", "Doom")["Tin"]) == within(3)


def test_players_are_told_what_changes_a_constant(here):
    write_pack(here, "Dynamite", 'constant reach = 2\nrule Long { "Longer."; add 3 to reach }')
    for only in ([], ["--only", "reach"]):
        text = petard("book", "mine", "--for", "players", *only).stdout
        assert "- Add 3 to reach." in text and "*In play it is changed by Long.*\n\n- Reach is 2." in text


@pytest.mark.parametrize("written", ["Tar Pot", "explosive Tar Pot", "Gummy", "tag Gummy"])
def test_a_former_name_is_kept_secret_with_a_warning(written, here):
    write_pack(
        here,
        written,
        "tag Tarry formerly Gummy {}",
        "explosive: {Pitch: {formerly: [Tar Pot], tags: [Tarry]}}",
    )
    found = [one for one in petard_json("check", "mine")["diagnostics"] if one["file"].endswith("pack.yaml")]
    assert [one["code"] for one in found] == ["former-name"]
    assert ("Tarry" if "Gummy" in written else "Pitch") not in petard(
        "book", "mine", "--for", "players"
    ).stdout


def test_what_cannot_be_for_players_is_refused(book):
    secret = petard("book", "mine", "--for", "players", "--only", "Mimic Mine")
    assert secret.exit_code == 1 and "This is secret" in secret.stdout
    assert petard("book", "mine", "--for", "players", "--notes").exit_code == 2


@pytest.mark.parametrize(
    ("written", "cure"),
    [
        ("Frag Grenad", "Did you mean `Frag Grenade`?"),
        ("tag Impcat", "Did you mean `tag Impact`?"),
        ("explosive.raduis", "Did you mean `radius`?"),
        ("explosve.radius", "Did you mean `explosive.radius`?"),
        ("radius", "Write `explosive.radius`."),
        ("Burn", "`tag Burn`"),
    ],
)
def test_check_finds_a_wrong_name(written, cure, here):
    write_files(here, {"mine/pack.yaml": f"{MANIFEST}[Dynamite, {written}]"})
    (found,) = petard_json("check", "mine")["diagnostics"]
    assert (found["severity"], found["line"]) == ("error", 5) and found["file"].endswith("pack.yaml")
    assert cure in found["hint"]
    assert petard("book", "mine", "--for", "players").exit_code == 1

"""`book --for players`, and the manifest's `secret`."""

import json

import pytest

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
        tag Shiny { "It gleams. CURSED ones gleam more." in blast { add 1 to harm } }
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
        action pry(who: creature) { "Pry it open. Mimic-mines bite."; who.hp -= 7774 }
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
        "# Mine\n\nTraps.\n",
        "A plain box.",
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


def test_a_longer_name_is_not_the_secret(here):
    entries = "explosive: {Mine: {radius: 1}, Box: {description: Like a Frag Mine. Not a mine. Undermined.}}"
    write_files(here, {"mine/pack.yaml": MANIFEST + "Mine", "mine/a.yaml": entries})
    assert "Like a Frag Mine. Undermined." in petard("book", "mine", "--for", "players").stdout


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

"""One pack, from a wiki's table to a second version with a renamed entry, under a stranger's mod."""

from pathlib import Path

from helpers import petard, petard_json, write_files

WIKI = """
# Bombs

| Bomb | DMG | Radius (m) | Tags |
|---|---|---|---|
| **Thrown** | | | |
| Tar Pot | 3d4 energy | 2 | Impact |
| Scrap Tin | 2d6+2 | 2 | Fragmentation |
"""
THROW = """
title: {title}
pieces:
  ann: {{is: creature, at: [0, 0], hp: 50, ap: 10}}
  bo: {{is: creature, at: [8, 0], hp: 50}}
steps:
  - {{do: throw, by: ann, explosive: {bomb}, at: [8, 0], dice: {{attack: [20]}}}}
ask: {{Harm: 50 - bo.hp}}
mean: {{50 - bo.hp: {mean}}}
"""
STRANGER = {
    "theirs/dunes/pack.yaml": "name: dunes\nversion: 1.0\nrequires: [flats >= 1.0]\n",
    "theirs/dunes/bombs.yaml": """
        explosive:
          Tar Barrel: {is: Tar Pot, tags: {add: [Gritted]}}
        patch:
          explosive:
            Tar Pot: {radius: 3}
        """,
    "theirs/dunes/grit.rules": "tag Gritted { in blast { add 10 to incoming } }\n",
}


def example(title, bomb, mean):
    return THROW.format(title=title, bomb=bomb, mean=mean)


def test_a_strangers_mod_outlives_a_rename(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manifest = "name: flats\nversion: {}\nrequires: [wasteland]\n"
    write_files(tmp_path, {"wiki.md": WIKI, "flats/pack.yaml": manifest.format("1.0"), **STRANGER})
    imported = petard_json(
        "import", "wiki.md", "--into", "flats", "--as", "explosive", "--column", "DMG=damage"
    )
    assert imported["added"] == ["Tar Pot", "Scrap Tin"]

    # 3d4 has a mean of 7.5, and the stranger's tag adds 10.
    examples = {
        "flats/examples/pot.yaml": example("A pot", "Tar Pot", "15/2"),
        "theirs/dunes/examples/barrel.yaml": example("A barrel", "Tar Barrel", "35/2"),
        "theirs/dunes/examples/saved.yaml": example("Saved play", "Tar Pot", "15/2"),
    }
    write_files(tmp_path, examples)
    assert petard("bundle", "flats", "-o", "theirs/flats.zip").exit_code == 0
    assert "2 passed, 0 failed" in petard("test", "theirs/dunes").output
    Path("theirs/flats.zip").rename("first.zip")

    entries = Path("flats/explosive.yaml")
    first = entries.read_text()
    entries.write_text(first.replace("Tar Pot:", "Pitch Bomb:"))
    write_files(tmp_path, {"flats/pack.yaml": manifest.format("2.0")})
    write_files(tmp_path, {"flats/examples/pot.yaml": example("A pot", "Pitch Bomb", "15/2")})
    careless = petard("diff", "first.zip", "flats", "--strict")
    assert (careless.exit_code, "formerly: [Tar Pot]" in " ".join(careless.output.split())) == (1, True)

    entries.write_text(first.replace("Tar Pot:", "Pitch Bomb:\n    formerly: [Tar Pot]"))
    careful = petard("diff", "first.zip", "flats", "--strict")
    assert (careful.exit_code, "`Pitch Bomb`, which was `Tar Pot`" in careful.output) == (0, True)

    assert petard("bundle", "flats", "-o", "theirs/flats.zip").exit_code == 0
    assert "2 passed, 0 failed" in petard("test", "theirs/dunes").output
    found = petard_json("check", "theirs/flats.zip", "theirs/dunes", "--together")["diagnostics"]
    assert [(Path(one["file"]).name, one["code"]) for one in found] == [
        ("bombs.yaml", "former-name"),
        ("bombs.yaml", "former-name"),
        ("saved.yaml", "former-name"),
    ]
    (card,) = petard_json("book", "theirs/dunes", "--cards", "--only", "Pitch Bomb")["cards"]
    assert {"label": "Radius", "text": "3 m"} in card["figures"]

"""One table imports alike however it was saved."""

import json

import pytest

from importing.tables import ENTRIES, HEADINGS, ROWS, as_json, delimited, markdown, workbook

TABLE = [HEADINGS, *ROWS]
DRESSED = [
    ["Bob's grenades"],
    [],
    HEADINGS,
    ["Thrown"],
    *ROWS[:2],
    [],
    ["Planted"],
    HEADINGS,
    ROWS[2],
    ["* new"],
]
WIKI = """\
# Grenades

Either | or: a line of prose with a bar.

| **Name** | **Damage** | **Radius (m)** | Tags | Cost | Description |
|---|:-:|--:|---|---|---|
| **Thrown** | | | | | |
| [Tar Bomb](tar.md) | `3d6` \\+ 4 | 2 m | Delayed 2<br>Concussive | 50 | Sticks, *then* goes off. |
| ![[icon.png]] [[Crème Brûlée]] | 3d4 (energy) | 1 | incendiary | 12.5 | They call it &quot;dessert&quot;: it isn't. |

### Planted

| Name | Damage | Radius (m) | Tags | Cost | Description |
|---|---|---|---|---|---|
| Keg \\#2[^1] | 20 | 4 | — | — | — |

## Weather

| d6 | Weather |
|---|---|
| 1 | rain |
""".replace("incendiary", "Incendiary")
SAVED = {
    "commas.csv": delimited(TABLE),
    "semicolons.csv": "sep=;\r\n" + delimited(TABLE, ";"),
    "tabs.txt": delimited(TABLE, "\t").encode("utf-16"),
    "marked.csv": delimited(TABLE).encode("utf-8-sig"),
    "windows.csv": delimited(TABLE).encode("cp1252"),
    "dressed.csv": delimited(DRESSED),
    "reordered.csv": delimited([row[::-1] for row in TABLE]),
    "plain.md": markdown(TABLE),
    "no-outer-bars.md": markdown(TABLE, outer=""),
    "chat.txt": f"Here you go:\n```\n{markdown(TABLE)}```\n",
    "wiki.md": WIKI,
    "quoted.md": "".join(f"> {line}\n" for line in ["[!note] Bombs", *markdown(TABLE).splitlines()]),
    "broken-up.md": markdown(TABLE).replace("| Crème", "\n| Crème").replace("| Keg", "*Planted*\n| Keg"),
    "commented.json": as_json(TABLE).replace("[", "[\n// my bombs\n", 1),
    "by-name.json": json.dumps({name: dict(zip(HEADINGS[1:], rest, strict=True)) for name, *rest in ROWS}),
    "list.json": as_json(TABLE),
    "wrapped.json": json.dumps({"version": 2, "rows": json.loads(as_json(TABLE))}),
    "plain.xlsx": workbook({"Sheet1": TABLE}),
    "dressed.xlsx": workbook({"Kit": DRESSED, "Read me": [["By Bob"]]}, merged=["A1:F1", "A4:F4", "A8:C8"]),
    "indented.xlsx": workbook({"Sheet1": [[], *([None, *row] for row in TABLE)]}),
}


@pytest.mark.parametrize("name", SAVED)
def test_it_gives_the_same_entries(importer, name):
    report = importer.report(SAVED[name], name=name)
    assert report["added"] == list(ENTRIES)
    assert [one["code"] for one in report["diagnostics"]] == ["encoding"] * (name == "windows.csv")
    assert importer.entries() == ENTRIES
    assert (importer.pack / "explosive.yaml").read_text("utf-8").splitlines()[:8] == [
        "explosive:",
        "  Tar Bomb:",
        "    description: Sticks, then goes off.",
        "    damage: 3d6+4",
        "    radius: 2",
        "    tags: [Delayed 2, Concussive]",
        "    notes:",
        "      Cost: 50",
    ]


def test_whatever_is_skipped_is_listed(importer):
    report = importer.report(SAVED["dressed.xlsx"], name="kit.xlsx")
    assert [(one["text"], one["line"]) for one in report["labels"]] == [
        ("Bob's grenades", 1),
        ("Thrown", 4),
        ("Planted", 8),
        ("* new", 11),
    ]
    assert report["sheets"] == [{"title": "Kit", "taken": True}, {"title": "Read me", "taken": False}]


def test_a_second_table_in_one_sheet_is_read_by_its_own_headings(importer):
    importer.run("Name,Damage,Radius\nJar,5,2\n\nName,Radius,Damage\nKeg,3,9\nTotal,5,14\n")
    assert importer.entries() == {"Jar": {"damage": 5, "radius": 2}, "Keg": {"damage": 9, "radius": 3}}


def test_markdown_has_no_quoting_and_keeps_a_product(importer):
    importer.run(
        '| Name | Damage | Notes |\n|-|-|-|\n| "Bouncing" Betty | 2d6*2+1d4*3 | a \\| b |\n', name="t.md"
    )
    assert importer.entries() == {'"Bouncing" Betty': {"damage": "2d6x2+1d4x3", "notes": "a | b"}}


def test_a_markdown_row_with_a_stray_bar_is_left_out_and_not_shifted(importer):
    report = importer.report(
        "| Name | Damage | Radius |\n|-|-|-|\n| Jar | 1 | 2 | 3 |\n| Keg | 4 | 5 |\n", name="t.md"
    )
    (error,) = report["diagnostics"]
    assert (error["line"], "\\|" in error["hint"]) == (3, True)
    assert list(importer.entries()) == ["Keg"]


def test_json_keeps_lists_maps_and_notes(importer):
    rows = [{"name": "Ogre", "dt": {"physical": 3}, "perks": [], "dr": "20%", "notes": {"page": 12}}]
    importer.run(json.dumps(rows), name="t.json", kind="creatures")
    assert importer.entries("creature") == {
        "Ogre": {"dt": {"physical": 3}, "dr": "20%", "perks": [], "notes": {"page": 12}}
    }


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no table"),
        ("Just some prose.\n", "no table"),
        ("Name,Damage\n", "no table"),
        ("Thing,Hurt\nJar,2d6\n", "none is `name` or a field"),
        ("Name,Jar,Keg\nDamage,3d4,2d6\nRadius,2,3\n", "down the side"),
        ("Rarity,Grenade,Damage\nCommon,Jar,1\nRare,Keg,2\n", "under `Rarity` or `Grenade`"),
        ('[{"name": "Jar", "damage": 1, "damage": 2}]', "twice"),
        ("\x1b[1m| Name | Damage |\x1b[0m\n|-|-|\n| Jar | 3 |\n", "colour codes"),
        ('{"name": "Jar"}', "no list of objects"),
        ('[{"name": "Jar"', "has no `}`"),
        ('{| class="wikitable"\n! Name !! Damage\n|-\n| Jar || 2d6\n|}\n', "wiki"),
        (b"PK\x03\x04 broken", "not an xlsx workbook"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save As"),
    ],
)
def test_what_is_no_table_gets_one_error_and_nothing_is_written(importer, content, words):
    (error,) = importer.report(content)["diagnostics"]
    assert words in f"{error['message']} {error['hint']}"
    assert importer.entries() == {}


@pytest.mark.parametrize(
    "content",
    [
        "|Name|Damage|Radius|\n|-|-|-|\n|Jar|12|2|\n\n|Mine|Blast|Dmg|\n|-|-|-|\n|Keg|1|9|\n",
        "|Name|Damage|Radius|\n|-|-|-|\n|Jar|12|2|\n\nMine\tBlast\tDmg\nKeg\t1\t9\n",
        "Name,Damage,Radius\nJar,12,2\n\nMine,Blast,Dmg\nKeg,1,9\n",
    ],
)
def test_rows_under_strange_headings_are_neither_lost_nor_misread(importer, content):
    report = importer.report(content)
    (error,) = report["diagnostics"]
    assert (report["added"], '--column "Dmg=damage"' in error["hint"]) == (["Jar"], True)
    importer.run(content, "--column", "Dmg=damage", "--column", "Blast=radius")
    assert importer.entries()["Keg"] == {"damage": 9, "radius": 1}


def test_a_table_of_something_else_is_only_a_warning(importer):
    content = "|Name|Damage|\n|-|-|\n|Jar|1|\n\n|d6|Weather|\n|-|-|\n|1|rain|\n"
    assert [(one["severity"], one["line"]) for one in importer.report(content)["diagnostics"]] == [
        ("warning", 5)
    ]


def test_json_by_name_may_have_an_entry_with_nothing_but_a_map(importer):
    rows = {"Ogre": {"dt": {"physical": 3}}, "Rat": {"hp": 2}}
    importer.run(json.dumps(rows), name="t.json", kind="creature")
    assert importer.entries("creature") == rows

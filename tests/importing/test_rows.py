"""Columns, cells, and entries that the pack has already."""

import pytest

from helpers import petard
from petard import limits


def columns_of(report):
    return {one["heading"]: one["to"] for one in report["columns"]}


def test_columns_are_mapped_by_flags(importer):
    table = "Page,Grenade,DMG,Blast (m),Damage,Flavour\n9,Jar,2d6,3,high,Round.\n"
    flags = ["dmg=damage", "Blast=radius", "Page=", "Flavour=description"]
    report = importer.report(table, *(word for one in flags for word in ("--column", one)))
    assert columns_of(report) == {
        "Page": "",
        "Grenade": "name",
        "DMG": "damage",
        "Blast (m)": "radius",
        "Damage": "notes",
        "Flavour": "description",
    }
    assert importer.entries() == {
        "Jar": {"description": "Round.", "damage": "2d6", "radius": 3, "notes": {"Damage": "high"}}
    }


def test_a_mapped_column_keeps_its_unit_unless_it_is_given_another(importer):
    table = "Name,Blast (ft)\nJar,3\n"
    (error,) = importer.report(table, "--column", "Blast=radius")["diagnostics"]
    assert "measured in m" in error["message"]
    assert importer.report(table, "--column", "Blast=radius (m)")["added"] == ["Jar"]


@pytest.mark.parametrize(
    "table",
    [
        "d6,Thing,Damage\n1,C4,2d6\n2,M67,3d6\n3,Keg,1\n",
        "Item,Damage,Effect\nC4,1,Loud\nM67,2,Sharp\nKeg,3,Odd\n",
        "Sort,Item,Damage\nThrown,C4,1\nThrown,M67,2\nBuried,**Keg**,3\n",
    ],
)
def test_the_names_are_found_with_no_heading_for_them(importer, table):
    assert importer.report(table)["added"] == ["C4", "M67", "Keg"]


@pytest.mark.parametrize("name", ["3d6", "12", "Jar[1]", "~~Jar~~"])
def test_an_unlikely_name_is_a_warning(importer, name):
    assert [one["code"] for one in importer.report(f"Name,Damage\n{name},4\n")["diagnostics"]] == [
        "doubtful-value"
    ]


def test_a_note_whose_cells_suit_a_field_is_a_warning_and_unfilled_fields_are_named(importer):
    report = importer.report("Name,Hurt,Properties,Blast\nJar,2d6,Incendiary,3\n")
    assert [one["hint"].split("`")[1] for one in report["diagnostics"]] == ["damage", "tags"]
    assert report["unfilled"] == ["damage", "radius", "damage_type", "tags"]


def test_several_columns_can_feed_one_list(importer):
    table = "Name,Tag 1,Tag 2\nJar,Impact,Concussive\nKeg,-,Impact\nPot,None,\n"
    importer.run(table, "--column", "Tag 1=tags", "--column", "Tag 2=tags")
    assert importer.entries() == {
        "Jar": {"tags": ["Impact", "Concussive"]},
        "Keg": {"tags": ["Impact"]},
        "Pot": {"tags": []},
    }


def test_what_print_adds_to_a_figure_is_dropped_only_if_it_is_right(importer):
    report = importer.report("Name,Damage,Radius\nJar,10 (3d6) energy,3rd\nKeg,3 (2d6),1\nSmoke,-,-\n")
    (error,) = report["diagnostics"]
    assert (error["line"], "`2d6`" in error["hint"], "x3" in error["hint"]) == (3, True, False)
    assert importer.entries() == {
        "Jar": {"damage": "3d6", "radius": 3, "damage_type": "energy"},
        "Smoke": None,
    }


@pytest.mark.parametrize(
    ("heading", "field"),
    [("DMG", "damage"), ("Blast radius", "radius"), ("Blast (m)", "radius"), ("Type", "damage_type")],
)
def test_a_note_that_may_be_a_field_is_a_warning_with_its_flag(importer, heading, field):
    (warning,) = importer.report(f"Name,{heading},Cost\nJar,2,5\n")["diagnostics"]
    assert warning["severity"] == "warning"
    assert f'--column "{heading}={field}"' in warning["hint"]


def test_a_misspelt_heading_stops_everything_until_it_is_settled(importer):
    table = "Name,Raduis\nJar,2\n"
    (error,) = importer.report(table)["diagnostics"]
    assert '--column "Raduis=radius"' in error["hint"]
    assert importer.entries() == {}
    assert importer.report(table, "--column", "Raduis=notes")["diagnostics"] == []


@pytest.mark.parametrize(
    ("flag", "words"),
    [("DMG=damag", "Did you mean `damage`?"), ("DGM=damage", "no column `DGM`"), ("DMG", "HEADING=")],
)
def test_a_wrong_flag_is_wrong_usage(importer, flag, words):
    result = importer.run("Name,DMG\nJar,2\n", "--column", flag)
    assert (result.exit_code, words in " ".join(result.output.split())) == (2, True)


@pytest.mark.parametrize(
    ("cell", "fields"),
    [
        ("3d4 energy", {"damage_type": "energy"}),
        ("3d4 Energy damage", {"damage_type": "energy"}),
        ("3d4[energy]", {"damage_type": "energy"}),
        ("3d4 energy; Impact", {"damage_type": "energy", "tags": ["Concussive", "Impact"]}),
    ],
)
def test_words_after_dice_go_to_their_own_fields(importer, cell, fields):
    importer.run(f"Name,Damage,Tags\nJar,{cell},Concussive\n")
    assert importer.entries() == {"Jar": {"damage": "3d4", "tags": ["Concussive"], **fields}}


@pytest.mark.parametrize(
    "cells", ["3d4 energy,physical", "3d4 energy per round,", "3d4 energy + 1d6 physical,"]
)
def test_no_word_is_dropped_by_splitting(importer, cells):
    report = importer.report(f"Name,Damage,Damage type\nJar,{cells}\n")
    assert [one["text"] for one in report["left_out"]] == ["Jar"]
    assert importer.entries() == {}


def test_each_bad_row_is_listed_with_its_cell_and_the_rest_are_added(importer):
    rows = ["Jar,,2d6,2,", "Keg,,lots,-1,", "Pot,,1,1,Impcat", "Big Keg,Keg,,,", ",,3,3,", "Big Jar,Jar,,5,"]
    report = importer.report("\n".join(["Name,Is,Damage,Radius,Tags", *rows]))
    found = [(one["line"], one["column"], one["message"].partition(":")[0]) for one in report["diagnostics"]]
    assert found == [
        (3, 6, "`Keg`, under `Damage`"),
        (3, 11, "`Keg`, under `Radius`"),
        (4, 10, "`Pot`, under `Tags`"),
        (5, 9, "`Big Keg`, under `Is`"),
        (6, 1, "This row has no name."),
    ]
    assert all(one["hint"] for one in report["diagnostics"])
    assert len(report["left_out"]) == 4
    assert importer.entries() == {
        "Jar": {"damage": "2d6", "radius": 2},
        "Big Jar": {"is": "Jar", "radius": 5},
    }


def test_a_doubtful_value_is_kept_as_typed_with_its_warning(importer):
    report = importer.report("Name,Is,Damage,Radius\nJar,,2-12,\nKeg,Dynamite,1,-\n")
    assert [(one["line"], one["code"]) for one in report["diagnostics"]] == [
        (2, "doubtful-value"),
        (3, "doubtful-value"),
    ]
    assert importer.entries()["Jar"] == {"damage": "2-12"}


def test_rows_of_one_name_are_all_left_out_unless_they_agree(importer):
    report = importer.report("Name,Damage\nJar,1\njar,2\nKeg,3\nKeg,3\n")
    assert [one["line"] for one in report["left_out"]] == [2, 3]
    assert importer.entries() == {"Keg": {"damage": 3}}


OWN = "explosive:\n  # Mine.\n  Jar:\n    damage: 2D6  # a guess\n    radius: 2\n    tags: Impact\n"


def test_an_entry_is_never_overwritten_unasked(importer):
    (importer.pack / "own.yaml").write_text(OWN)
    same = importer.report("Name,Damage,Tags\nJAR,2d6,Impact\n")
    assert (same["unchanged"], same["diagnostics"], same["files"]) == (["JAR"], [], [])
    (error,) = importer.report("Name,Damage\nJar,3d6\n")["diagnostics"]
    assert "--force" in error["hint"]
    assert (importer.pack / "own.yaml").read_text() == OWN


def test_force_changes_only_the_columns_that_the_table_has(importer):
    (importer.pack / "own.yaml").write_text(OWN)
    report = importer.report("Name,Damage,Radius\nJar,3d6,\n", "--force")
    assert (report["changed"], report["diagnostics"][0]["message"]) == (
        ["Jar"],
        "`Jar`: This row's blanks clear `radius`.",
    )
    assert (importer.pack / "own.yaml").read_text() == OWN.replace("2D6", "3d6").replace(
        "    radius: 2\n", ""
    )


def test_a_change_that_breaks_the_rest_of_the_pack_is_refused(importer):
    own = OWN + "  Big Jar:\n    is: Jar\n    tags: {remove: [Impact]}\n  Old Jar: {formerly: Pot}\n"
    (importer.pack / "own.yaml").write_text(own)
    report = importer.report("Name,Formerly\nJar,Pot\n", "--force")
    assert (report["changed"], report["files"]) == ([], [])
    assert (importer.pack / "own.yaml").read_text() == own


def test_entries_that_the_pack_already_refers_to_can_be_imported(importer):
    (importer.pack / "people.yaml").write_text("creature:\n  Bob: {belt: [Jar]}\n")
    assert importer.report("Name,Damage\nJar,1\n")["diagnostics"] == []
    assert importer.entries() == {"Jar": {"damage": 1}}


def test_rows_join_a_sheet_that_the_pack_keeps_its_entries_in(importer):
    (importer.pack / "explosive.csv").write_text("name,damage\nKeg,2\n")
    report = importer.report('Name,Damage,Tags\nJar,1d4 energy,"Impact, Concussive"\nPot,lots,\n')
    assert [one["text"] for one in report["left_out"]] == ["Pot"]
    assert (importer.pack / "explosive.csv").read_text().splitlines()[
        -1
    ] == 'Jar,1d4,energy,"[Impact, Concussive]"'


def test_a_dry_run_writes_nothing(importer):
    assert "Would add 1: Jar." in importer.run("Name,Damage\nJar,1\n", "--dry-run").output
    assert importer.entries() == {}


def test_text_stays_text(importer):
    name, description = "a: {b} # c", "!!Hot & *loud*\nsecond line"
    importer.run(f'Name,Description\n"{name}","{description}"\n')
    assert importer.entries() == {name: {"description": description}}


def test_too_many_rows_are_refused(importer):
    table = "Name,Damage\n" + "".join(f"Jar {at},1\n" for at in range(limits.IMPORTED_ROWS + 1))
    assert [one["code"] for one in importer.report(table)["diagnostics"]] == ["limit"]


def test_only_a_folder_of_ones_own_is_written_to(importer):
    (importer.folder / "t.csv").write_text("Name\nJar\n")
    result = petard("import", importer.folder / "t.csv", "--into", "wasteland", "--as", "explosive")
    assert (result.exit_code, "petard new" in result.output) == (2, True)
    assert "Did you mean `explosive`?" in importer.run("Name\nJar\n", kind="explosiv").output

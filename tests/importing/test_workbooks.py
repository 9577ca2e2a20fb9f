"""What only a workbook has."""

from datetime import date

import pytest

from importing.tables import with_first_sheet, workbook
from petard import limits

TOP = ["Name", "Damage", "Radius"]


def report_of(importer, data, *flags, **named):
    return importer.report(data, *flags, name="kit.xlsx", **named)


def test_the_sheet_named_after_the_kind_is_taken(importer):
    sheets = {
        "Weapons": [TOP[:2], ["Gun", 1]],
        "Explosives": [TOP, ["Jar", 1, 2]],
        "Old": [TOP, ["Keg", 1, 2]],
    }
    assert report_of(importer, workbook(sheets))["added"] == ["Jar"]
    assert report_of(importer, workbook(sheets), "--sheet", "old")["added"] == ["Keg"]


def test_sheets_with_the_same_fields_are_all_taken_unless_hidden(importer):
    sheets = {title: [TOP, [title[:-1], 1, 2]] for title in ("Jars", "Kegs", "Drafts")}
    assert report_of(importer, workbook(sheets, hidden=["Drafts"]))["added"] == ["Jar", "Keg"]


def test_sheets_that_differ_must_be_chosen_among(importer):
    data = workbook({"Guns": [TOP[:2], ["Gun", 1]], "Bombs": [TOP, ["Jar", 1, 2]]})
    (error,) = report_of(importer, data)["diagnostics"]
    assert "`Guns` and `Bombs`" in error["message"]
    assert '--sheet "Guns"' in error["hint"]
    assert importer.entries() == {}
    result = importer.run(data, "--sheet", "Bomb", name="kit.xlsx")
    assert (result.exit_code, "Did you mean `Bombs`?" in result.output) == (2, True)


def test_a_merged_cell_is_in_each_of_its_rows(importer):
    rows = [[*TOP, "Damage type"], ["Jar", 1, 2, "energy"], ["Keg", 3, None, None], ["Pot", 5, 6, None]]
    report_of(importer, workbook({"S": rows}, merged=["D2:D3", "C2:C3"]))
    assert importer.entries() == {
        "Jar": {"damage": 1, "radius": 2, "damage_type": "energy"},
        "Keg": {"damage": 3, "radius": 2, "damage_type": "energy"},
        "Pot": {"damage": 5, "radius": 6},
    }


def test_a_wide_column_is_one_column(importer):
    rows = [["Name", None, "Damage", None], ["Jar", None, "2d6", None]]
    report_of(importer, workbook({"S": rows}, merged=["A1:B1", "C1:D1", "A2:B2", "C2:D2"]))
    assert importer.entries() == {"Jar": {"damage": "2d6"}}


def test_two_rows_of_headings_are_joined(importer):
    rows = [
        ["Name", "DT", None, "Other", None],
        [None, "Physical", "Energy", "HP", "Page"],
        ["Ogre", 3, 1, 40, 7],
    ]
    report_of(importer, workbook({"S": rows}, merged=["A1:A2", "B1:C1", "D1:E1"]), kind="creature")
    assert importer.entries("creature") == {
        "Ogre": {"hp": 40, "dt.physical": 3, "dt.energy": 1, "notes": {"Other Page": 7}}
    }


def test_a_formula_gives_its_saved_value_and_one_with_none_is_no_blank(importer):
    data = workbook(
        {"S": [TOP, ["Jar", 1, "=1+2"], ["Keg", 1, "=B3*2"], ["Pot", 1, '=""'], ["Tin", 1, "#REF!"]]}
    )
    data = with_first_sheet(data, b"<f>1+2</f><v></v>", b"<f>1+2</f><v>3</v>")
    data = with_first_sheet(data, b'<c r="C4">', b'<c r="C4" t="str">')
    unsaved, failed = report_of(importer, data)["diagnostics"]
    assert (
        unsaved["message"]
        == "`Keg`, under `Radius`, in cell C3: This is a formula, and its value was not saved."
    )
    assert "C5" in failed["message"]
    assert importer.entries() == {"Jar": {"damage": 1, "radius": 3}, "Pot": {"damage": 1}}


@pytest.mark.parametrize(("style", "words"), [("d-mmm", "`1/2`, `2/1` or `1-2`"), ("mm-dd-yy", "`1/2`")])
def test_a_fraction_that_became_a_date_is_never_guessed(importer, style, words):
    data = workbook({"S": [TOP, ["Jar", 1, date(2026, 1, 2)], ["Keg", 1, 2]]}, formats={"C2": style})
    (error,) = report_of(importer, data)["diagnostics"]
    assert "in cell C2" in error["message"]
    assert words in error["message"] + error["hint"]
    assert "format to Text" in error["hint"]
    assert list(importer.entries()) == ["Keg"]


def test_in_a_note_a_real_date_is_kept_and_a_doubtful_one_is_a_warning(importer):
    rows = [["Name", "Damage", "Added", "Weight"], ["Jar", 1, date(2026, 3, 4), date(2026, 1, 2)]]
    (warning,) = report_of(importer, workbook({"S": rows}, formats={"D2": "d-mmm"}))["diagnostics"]
    assert (warning["severity"], "D2" in warning["message"]) == ("warning", True)
    assert importer.entries()["Jar"]["notes"] == {"Added": date(2026, 3, 4), "Weight": "2-Jan"}


def test_a_number_is_read_as_its_format_shows_it(importer):
    rows = [["Name", "DR", "HP", "Weight", "Die"], ["Ogre", 0.07, 0.1 * 3 * 100, 1 / 3, 6]]
    report_of(
        importer, workbook({"S": rows}, formats={"B2": "0%", "D2": "# ?/?", "E2": '"d"0'}), kind="creature"
    )
    assert importer.entries("creature") == {
        "Ogre": {"hp": 30, "dr": "7%", "notes": {"Weight": "1/3", "Die": "d6"}}
    }


def test_a_unit_in_a_format_is_not_lost(importer):
    data = workbook({"S": [TOP, ["Jar", 1, 20], ["Keg", 1, 3]]}, formats={"C2": '0\\ "ft"', "C3": '0 "m"'})
    (error,) = report_of(importer, data)["diagnostics"]
    assert "ft" in error["message"]
    assert importer.entries() == {"Keg": {"damage": 1, "radius": 3}}


SMALL = workbook({"S": [TOP, ["Jar", 1, 2]]})
FAR_CELLS = b"".join(b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>' % (at, at) for at in range(3, 200))


@pytest.mark.parametrize(
    "extra",
    [b" " * limits.WORKBOOK_BYTES, FAR_CELLS, b'<row r="900000000"><c><v>1</v></c></row>'],
    ids=["bytes", "columns", "rows"],
)
def test_an_oversized_workbook_is_refused(importer, extra):
    data = with_first_sheet(SMALL, b"</sheetData>", extra + b"</sheetData>")
    assert [one["code"] for one in report_of(importer, data)["diagnostics"]] == ["limit"]


def test_a_range_merged_over_the_whole_sheet_costs_nothing(importer):
    merged = b'</sheetData><mergeCells><mergeCell ref="E9:XFD1048576"/></mergeCells>'
    assert report_of(importer, with_first_sheet(SMALL, b"</sheetData>", merged))["added"] == ["Jar"]


def test_a_sheet_that_is_named_after_another_kind_is_not_taken_unasked(importer):
    data = workbook({"Weapons": [TOP[:2], ["Gun", 1]], "Read me": [["By Bob"]]})
    (error,) = report_of(importer, data)["diagnostics"]
    assert ('--sheet "Weapons"' in error["hint"], importer.entries()) == (True, {})


def test_a_remark_beside_the_table_is_a_note_and_a_third_is_exact(importer):
    data = workbook({"S": [["Name", "DR"], ["Ogre", 1 / 3, None, "ask Bob"]]}, formats={"B2": "0%"})
    report_of(importer, data, kind="creature")
    assert importer.entries("creature") == {"Ogre": {"dr": "100/3%", "notes": {"column 4": "ask Bob"}}}

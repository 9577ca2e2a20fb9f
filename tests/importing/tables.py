"""One table, saved in many ways, and a pack to import it into."""

import csv
import io
import json
import zipfile

import openpyxl
import yaml

from helpers import petard

HEADINGS = ["Name", "Damage", "Radius (m)", "Tags", "Cost", "Description"]
ROWS = [
    ["Tar Bomb", "3d6 + 4", 2, "Delayed 2, Concussive", 50, "Sticks, then goes off."],
    ["Crème Brûlée", "3D4 energy", 1, "Incendiary", 12.5, 'They call it "dessert": it isn\'t.'],
    ["Keg #2", 20, 4, None, None, None],
]
ENTRIES = {
    "Tar Bomb": {
        "description": "Sticks, then goes off.",
        "damage": "3d6+4",
        "radius": 2,
        "tags": ["Delayed 2", "Concussive"],
        "notes": {"Cost": 50},
    },
    "Crème Brûlée": {
        "description": 'They call it "dessert": it isn\'t.',
        "damage": "3d4",
        "radius": 1,
        "damage_type": "energy",
        "tags": ["Incendiary"],
        "notes": {"Cost": 12.5},
    },
    "Keg #2": {"damage": 20, "radius": 4},
}


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def markdown(rows, outer="|"):
    lines = [" | ".join("" if cell is None else str(cell) for cell in row) for row in rows]
    lines.insert(1, " | ".join([":---"] * len(rows[0])))
    return "".join(f"{outer} {line} {outer}".strip() + "\n" for line in lines)


def as_json(rows):
    return json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]], indent=1)


def workbook(sheets, merged=(), formats=None, hidden=()):
    """`merged` and `formats` are for the first sheet."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    for cell, style in (formats or {}).items():
        book.worksheets[0][cell].number_format = style
    book.save(data)
    return data.getvalue()


def with_first_sheet(data, old, new):
    """The workbook with some of its XML replaced, for what only a real spreadsheet writes."""
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            content = source.read(name)
            if name.endswith("sheet1.xml"):
                content = content.replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
                assert old in content
                content = content.replace(old, new)
            target.writestr(name, content)
    return changed.getvalue()


class Importer:
    def __init__(self, folder):
        self.folder, self.pack = folder, folder / "mine"
        self.pack.mkdir()
        (self.pack / "pack.yaml").write_text("name: mine\nversion: 1.0.0\nrequires: [wasteland]\n")

    def run(self, content, *flags, name="table.csv", kind="explosive"):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return petard("import", self.folder / name, "--into", self.pack, "--as", kind, *flags)

    def report(self, content, *flags, **named):
        result = self.run(content, "--json", *flags, **named)
        report = json.loads(result.stdout)
        assert result.exit_code == any(one["severity"] == "error" for one in report["diagnostics"])
        return report

    def entries(self, kind="explosive"):
        """As another program reads them, once Petard has found no mistake in them."""
        assert petard("check", self.pack).exit_code == 0
        file = self.pack / f"{kind}.yaml"
        return yaml.safe_load(file.read_text("utf-8"))[kind] if file.exists() else {}

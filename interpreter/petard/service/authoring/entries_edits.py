"""The edits that `edit_entries` takes, as changes to rows."""

from itertools import chain, count

from petard.codes import Code
from petard.diagnostics import invalid
from petard.entries.keys import FORMERLY, field_at, own_keys
from petard.model.showing import as_written
from petard.model.types import TEXT, Kind, ListOf, present
from petard.model.values import Entry, entries_of
from petard.names import key, listing
from petard.packs.editing.spelling import BLANK, NOWHERE, as_text, as_value, tidy_typing
from petard.packs.nodes import Mapping, Node, Sequence, is_blank
from petard.service.authoring.entries_draft import Draft, RowChange
from petard.service.authoring.entries_paste import pasted
from petard.service.authoring.entries_rows import Row, typed_form
from petard.service.authoring.former_names import row_keeping
from petard.service.documents import Data
from petard.service.request_data import BadRequest, RequestData
from petard.syntax.tree import Name


class Editor:
    """Each edit gives the row that it made or changed, if there is just one."""

    def __init__(self, draft: Draft, given: RequestData) -> None:
        self._draft, self._given = draft, given
        name = Name(NOWHERE, given.need("kind", str))
        kind = draft.rules.types.need(name, draft.pack, "kind", lambda one: isinstance(one, Kind))
        assert isinstance(kind, Kind)
        self._kind = kind

    def edit(self) -> Data | None:
        edits = {
            "set": self._set,
            "new": self._new,
            "copy": self._copy,
            "patch": self._patch,
            "formerly": self._formerly,
            "delete": self._delete,
            "paste": self._paste,
        }
        if (verb := self._given.need("do", str)) not in edits:
            raise BadRequest(f"`do` should be {listing(list(edits), 'or')}.")
        return edits[verb]()

    def _set(self) -> Data:
        row, cells = self._row(self._given), self._cells(self._given.need("cells", dict))
        name = typed_form(cells.pop("name")) if "name" in cells else None
        self._change([RowChange(row, name, cells)])
        return self._id(name or row.name.text, row.group.is_patch)

    def _new(self) -> Data:
        cells = self._cells(self._given.get("cells", dict) or {})
        name = typed_form(cells.pop("name", None)) or self._name(f"New {self._kind.name.replace('_', ' ')}")
        self._change([RowChange(None, name, cells)])
        return self._id(name)

    def _copy(self) -> Data:
        entry = self._entry()
        name = self._name(f"{entry.name} copy")
        self._change([RowChange(None, name, self._copied_cells(entry))])
        return self._id(name)

    def _patch(self) -> Data:
        entry = self._entry()
        if entry.pack is self._draft.pack:
            return self._id(entry.name)
        name = entries_of(self._kind).label(entry)
        still_its = (old for old in entry.formerly if not entries_of(self._kind).namesakes(old))
        for spelling in (name, *still_its):
            if earlier := self._draft.called(self._kind, spelling, is_patch=True):
                return self._id(earlier[0].name.text, is_patch=True)
        self._draft.change(self._kind, [RowChange(None, name)], new_are_patches=True)
        return self._id(name, is_patch=True)

    def _formerly(self) -> Data:
        row, old = self._row(self._given), tidy_typing(self._given.need("name", str)).strip()
        self._change([row_keeping(row, old, self._draft.pack)])
        return self._id(row.name.text)

    def _delete(self) -> None:
        self._change([RowChange(self._row(self._given), is_deletion=True)])

    def _paste(self) -> None:
        given = self._given
        rows = [self._row(RequestData(one)) for one in given.get("rows", list) or []]
        columns = [str(one) for one in given.get("columns", list) or []]
        self._change(pasted(self._draft, self._kind, tidy_typing(given.need("text", str)), rows, columns))

    def _change(self, changes: list[RowChange]) -> None:
        """Heirs in this pack follow a parent that is renamed."""
        renamed = {}
        for change in changes:
            if change.row and change.name is not None:
                if change.name == change.row.name.text:
                    change.name = None
                elif self._is_only_one_called(change.row):
                    renamed[key(change.row.name.text)] = as_text(change.name)
        self._draft.change(self._kind, changes)
        heirs = [
            RowChange(row, cells={"is": parent})
            for row in self._draft.rows(self._kind)
            if "is" in row.cells
            and (parent := renamed.get(key(row.cells["is"].text)))
            and parent.text != row.name.text
            and not self._draft.called(self._kind, row.cells["is"].text, is_patch=False)
        ]
        self._draft.change(self._kind, heirs)

    def _is_only_one_called(self, row: Row) -> bool:
        return (
            not row.group.is_patch and len(self._draft.called(self._kind, row.name.text, is_patch=False)) == 1
        )

    def _id(self, name: str, is_patch: bool = False) -> Data:
        return {"kind": self._draft.rules.types.label(self._kind), "entry": name, "patch": is_patch}

    def _row(self, given: RequestData) -> Row:
        name, namesake = given.need("entry", str), given.get("namesake", int) or 0
        found = self._draft.called(self._kind, name, bool(given.get("patch", bool)))
        if namesake >= len(found):
            hint = "Its file may have been changed outside the page. Choose another."
            raise invalid(Code.UNKNOWN_NAME, NOWHERE, f"This pack has no {self._kind.name} `{name}`.", hint)
        return found[namesake]

    def _entry(self) -> Entry:
        name = Name(NOWHERE, self._given.need("entry", str))
        return entries_of(self._kind).need(name, self._draft.pack, self._kind.name)

    def _name(self, usual: str) -> str:
        """The one given or else, with a number if need be, one that hides no other."""
        if name := tidy_typing(self._given.get("name", str) or "").strip():
            return name
        taken = {key(row.name.text) for row in self._draft.rows(self._kind)}
        taken |= {key(entry.name) for entry in entries_of(self._kind)}
        return next(
            one for one in chain([usual], (f"{usual} {n}" for n in count(2))) if key(one) not in taken
        )

    def _cells(self, given: Data) -> dict[str, Node | None]:
        labels = {
            self._draft.reader.cell_key(as_text(tidy_typing(name).strip()), self._kind): name
            for name in given
        }
        if "" in labels:
            raise BadRequest("Each of `cells` needs a key.")
        return {name: self._value(name, given[label]) for name, label in labels.items()}

    def _value(self, name: str, given: object) -> Node | None:
        """Text is what was typed in a cell, and anything else comes from a form."""
        if not isinstance(given, str):
            return None if given in (None, {}) else _node(given)
        if not (typed := tidy_typing(given).strip()):
            return None
        place = field_at(as_text(name), self._kind, self._draft.pack)
        is_text = present(place[0].type) is TEXT if place else not name.startswith(("notes", FORMERLY))
        return as_text(typed) if is_text else as_value(typed)

    def _copied_cells(self, entry: Entry) -> dict[str, Node | None]:
        """As its author wrote them, but for the fields that patches have changed since."""
        draft = self._draft if entry.pack is self._draft.pack else Draft(self._draft.rules, entry.pack)
        cells: dict[str, Node | None] = {
            name: cell.value
            for row in draft.called(self._kind, entry.name, is_patch=False)[:1]
            for name, cell in row.cells.items()
            if not is_blank(cell.value)
        }
        if FORMERLY in own_keys(self._kind, entry.pack):
            cells.pop(FORMERLY, None)
        for field, origins in entry.origins.items():
            if any(origin.patched_by and origin.entry == entry.name for origin in origins):
                label, value = self._kind.fields.label(field), as_written(entry.given[field], field.type)
                cells = {name: one for name, one in cells.items() if not name.startswith(f"{label}.")}
                is_inherited_list = entry.parent and isinstance(field.type, ListOf)
                cells[label] = _node(
                    {"only": value} if is_inherited_list else "nothing" if value is None else value
                )
        return cells


def _node(data: object) -> Node:
    match data:
        case None:
            return BLANK
        case bool():
            return as_text(str(data).lower())
        case list():
            return Sequence(NOWHERE, tuple(map(_node, data)))
        case dict():
            return Mapping(
                NOWHERE, tuple((as_text(tidy_typing(name)), _node(one)) for name, one in data.items())
            )
    return as_text(tidy_typing(str(data)))

"""The packs' entries: their names first, so that rules can use them, and then their values."""

from collections.abc import Iterator
from itertools import groupby

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.entries.edits import Edit, apply_edit
from petard.entries.patches import apply_patches
from petard.entries.reader import Reader, inherit, name_of
from petard.entries.schema import entries_schema
from petard.model.namespace import unknown
from petard.model.rules import Rules
from petard.model.types import Kind
from petard.model.values import Entry
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, is_blank, to_data
from petard.packs.pack import Pack
from petard.packs.schema import Schema

_Written = tuple[Kind, Scalar, Mapping]


class Catalogue:
    def __init__(self, rules: Rules, problems: Problems) -> None:
        self._rules, self._problems = rules, problems
        self._readers = {pack: Reader(rules, pack, problems, self._resolve) for pack in rules.packs}
        self._unresolved: dict[Entry, Mapping] = {}
        self._patches: dict[Entry, list[tuple[Pack, Mapping]]] = {}
        self._under_way: dict[Entry, None] = {}

    def declare(self) -> None:
        for pack in self._rules.packs:
            written = [one for document in pack.documents for one in self._grouped(pack, document, "patch")]
            for kind, name, body in sorted(written, key=lambda one: key(one[1].text)):
                with self._problems.collecting():
                    entry = Entry(name.text.strip(), pack, name.span, kind)
                    self._warn_if_hiding(entry, body)
                    kind.entries.add(entry)
                    self._unresolved[entry] = body

    def resolve(self) -> None:
        for pack in self._rules.packs:
            for patch in (one.get("patch") for one in pack.documents if isinstance(one, Mapping)):
                for kind, name, body in self._grouped(pack, patch) if patch else ():
                    with self._problems.collecting():
                        entry = kind.entries.need(name_of(name), pack, f"{kind.name} to patch called")
                        self._patches.setdefault(entry, []).append((pack, body))
        for entry in list(self._unresolved):
            with self._problems.collecting():
                self._resolve(entry)
        # The reader explains a mistake better than the schema can, so the schema speaks only after it.
        for pack in self._rules.packs:
            if pack.documents and not self._problems.failures:
                schema = Schema(entries_schema(self._rules, pack))
                self._problems.add(
                    *(one for document in pack.documents for one in schema.mistakes(document, "this file"))
                )

    def _pairs(self, node: Node, form: str) -> tuple[tuple[Scalar, Node], ...]:
        if not isinstance(node, Mapping) and not is_blank(node):
            self._problems.error(
                Code.BAD_VALUE, node.span, "A map of names should stand here.", f"Write {form}."
            )
        return node.pairs if isinstance(node, Mapping) else ()

    def _grouped(self, pack: Pack, document: Node, skip: str = "") -> Iterator[_Written]:
        if isinstance(document, Mapping) and document.get("steps") and document.get("pieces"):
            self._problems.error(
                Code.MISPLACED, document.span, "This is a scenario.", "Move it into examples/."
            )
            return
        for group, named in self._pairs(
            document, "`KIND:` and, indented below it, each `Name:` with its fields"
        ):
            if key(group.text) in (skip, "$schema"):
                continue
            kind = self._rules.types.find(name_of(group), pack, lambda found: isinstance(found, Kind))
            if not isinstance(kind, Kind):
                known = [found.name for found in self._rules.kinds if found.pack in pack.sees]
                self._problems.add(*unknown(name_of(group), pack, "kind", [*known, "patch"]).diagnostics)
                pack.damaged.update(
                    key(name.text) for name, _ in (named.pairs if isinstance(named, Mapping) else ())
                )
                continue
            for name, body in self._pairs(
                named, f"each {kind.name} as `Name:` with its fields indented below"
            ):
                yield kind, name, Mapping(body.span, self._pairs(body, "each field as `field: value`"))

    def _warn_if_hiding(self, entry: Entry, body: Mapping) -> None:
        for other in entry.kind.entries.namesakes(entry.name):
            if other.pack is not entry.pack and other.pack in entry.pack.sees:
                fields = ", ".join(
                    f"{name.text}: {value.span.text}" for name, value in body.without("is").pairs[:2]
                )
                message = f"This hides the {entry.kind.name} `{other.name}` of `{other.pack.name}`."
                hint = f"To change that one, write `patch: {{{entry.kind.name}: {{{other.name}: {{{fields}}}}}}}`."
                self._problems.warn(
                    Code.HIDDEN_ENTRY, entry.span, message, hint, [("the hidden one", other.span)]
                )

    def _resolve(self, entry: Entry) -> None:
        """Resolves ancestors first, without recursion: a line of heirs may be thousands long."""
        line: list[tuple[Entry, Mapping]] = []
        link: Entry | None = entry
        try:
            while link in self._unresolved or link in self._under_way:
                assert link
                if link in self._under_way:
                    raise self._ring(link)
                self._under_way[link] = None
                line.append((link, self._unresolved.pop(link)))
                link.parent = self._readers[link.pack].parent_of(*line[-1])
                link = link.parent
        except InvalidContent as error:
            self._problems.add(*error.diagnostics)
            if not line:
                raise
            line[-1][0].parent = None
        for link, body in reversed(line):
            self._fill(link, body)
            del self._under_way[link]

    def _ring(self, entry: Entry) -> InvalidContent:
        under_way = list(self._under_way)
        ring = under_way[under_way.index(entry) :]
        message = f"These inherit from each other: {' → '.join(one.name for one in [*ring[:20], entry])}."
        related = [(f"`{one.name}` is here", one.span) for one in ring[1:20]]
        return invalid(Code.CYCLE, entry.span, message, "Remove one `is`.", related)

    def _fill(self, entry: Entry, body: Mapping) -> None:
        reader, failures = self._readers[entry.pack], self._problems.failures
        if entry.parent:
            inherit(entry, entry.parent)
        for edit in reader.edits(body, entry.kind):
            apply_edit(entry, edit, self._problems)
        patches = self._patches.get(entry, [])
        edits: list[Edit] = []
        for pack, patch in patches:
            if parent := patch.get("is"):
                self._problems.error(
                    Code.MISPLACED, parent.span, "A patch cannot change `is`.", "Patch the fields."
                )
            edits += self._readers[pack].edits(patch, entry.kind)
        for _, of_field in groupby(
            sorted(edits, key=lambda edit: edit.field.slot), key=lambda edit: edit.field
        ):
            apply_patches(entry, list(of_field), self._problems)
        for layer in (body, *(patch for _, patch in patches)):
            entry.description = layer.text("description", entry.description).strip()
            entry.notes = to_data(notes) if (notes := layer.get("notes")) else entry.notes
        reader.verify(entry, complete=not entry.kind.is_piece and self._problems.failures == failures)

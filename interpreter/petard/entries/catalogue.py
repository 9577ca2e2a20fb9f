"""The packs' entries: their names first, so that rules can use them, and then their values."""

from dataclasses import replace
from itertools import groupby

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.entries.dashes import warn_of_dashes
from petard.entries.doubts import warn_if_repeated
from petard.entries.edits import Edit, apply_edit
from petard.entries.former_names import former_names
from petard.entries.inheritance import excuse, inherit, parent_of
from petard.entries.keys import OWN_KEYS
from petard.entries.patches import apply_patches
from petard.entries.reader import Reader
from petard.entries.schema import entries_schema
from petard.entries.value_reader import name_of
from petard.entries.written import Outline
from petard.model.former_names import claim_former_names, warn_if_former, warn_of_outranked
from petard.model.rules import Rules
from petard.model.values import Entry, entries_of
from petard.names import key
from petard.packs.nodes import Mapping, Scalar, is_blank, one_line, quoted, to_data
from petard.packs.pack import Pack
from petard.packs.schema import Schema


class Catalogue:
    def __init__(self, rules: Rules, problems: Problems) -> None:
        self._rules, self._problems = rules, problems
        self._readers = {pack: Reader(rules, pack, problems, resolve=self._resolve) for pack in rules.packs}
        self._unresolved: dict[Entry, Mapping] = {}
        self._patches: dict[Entry, list[tuple[Pack, Mapping]]] = {}
        self._under_way: dict[Entry, None] = {}
        # Entries with a mistake of their own or an inherited one, of which nothing more is said.
        self._broken: set[Entry] = set()
        self._depth = 0

    def declare(self) -> None:
        for pack in self._rules.packs:
            written = Outline(self._rules, pack, self._problems).entries()
            for kind, name, body, broken in sorted(written, key=lambda one: key(one.name.text)):
                with self._problems.collecting():
                    entry = Entry(name.text.strip(), pack, name.span, kind)
                    entries_of(kind).add(entry)
                    names, body = former_names(body, kind, pack, self._problems)
                    entry.formerly = claim_former_names(entries_of(kind), entry, names, self._problems)
                    self._unresolved[entry] = body
                    self._broken.update([entry] if broken else [])
                    self._warn_if_hiding(entry, body)
        for kind in self._rules.kinds:
            warn_of_outranked(entries_of(kind), self._problems)

    def resolve(self) -> None:
        failures, errors = self._problems.failures, self._problems.errors
        for pack in self._rules.packs:
            for kind, name, body, _ in Outline(self._rules, pack, self._problems).patches():
                with self._problems.collecting():
                    entry = entries_of(kind).need(name_of(name), pack, f"{kind.name} to patch called")
                    warn_if_former(entries_of(kind), name_of(name), entry, self._problems)
                    self._patches.setdefault(entry, []).append((pack, body))
                if all(is_blank(value) for _, value in body.pairs) and self._problems.failures == failures:
                    hint = "Indent the fields to change under it, or remove it."
                    self._problems.warn(Code.IDLE_PATCH, name.span, "This patch changes nothing.", hint)
                self._problems.stop_if_swamped(errors, name.span)
        for entry in list(self._unresolved):
            with self._problems.collecting():
                self._resolve(entry)
            self._problems.stop_if_swamped(errors, entry.span)
        # The reader explains a mistake better than the schema can, so the schema speaks only after it.
        for pack in self._rules.packs:
            if pack.documents and not self._problems.failures:
                schema = Schema(entries_schema(self._rules, pack))
                # A bare list, like a sheet, has its kind in its file's name, which a schema cannot see.
                for document in (one for one in pack.documents if isinstance(one, Mapping)):
                    self._problems.add(*schema.mistakes(document, "this file"))

    def _warn_if_hiding(self, entry: Entry, body: Mapping) -> None:
        for other in entries_of(entry.kind).namesakes(entry.name):
            if other.pack is not entry.pack and other.pack in entry.pack.sees:
                fields = one_line(Mapping(body.span, body.without(*OWN_KEYS).pairs[:4]))
                line = f"patch: {{{entry.kind.name}: {{{quoted(other.name)}: {fields}}}}}"
                message = f"This hides the {entry.kind.name} `{other.name}` of `{other.pack.name}`."
                hint = f"Rename it or, to change that one, write `{line}`."
                self._problems.warn(
                    Code.HIDDEN_ENTRY, entry.span, message, hint, [("the hidden one", other.span)]
                )

    def _resolve(self, entry: Entry) -> None:
        """Resolves ancestors first, without recursion: a line of heirs may be thousands long."""
        if self._depth > limits.INLINE_DEPTH:
            what = "entries written in place, each inheriting from the next"
            raise past_limit(what, limits.INLINE_DEPTH, "Give them names.").at(entry.span)
        line: list[tuple[Entry, Mapping]] = []
        link: Entry | None = entry
        try:
            while link in self._unresolved or link in self._under_way:
                assert link
                if link in self._under_way:
                    raise self._ring(link)
                self._under_way[link] = None
                line.append((link, self._unresolved.pop(link)))
                link.parent = parent_of(*line[-1], self._problems)
                link = link.parent
        except InvalidContent as error:
            if not line:
                raise
            self._problems.add(*error.diagnostics)
            self._problems.failures += not error.diagnostics
            line[-1][0].parent = None
            self._broken.add(line[-1][0])
        self._depth += 1
        for link, body in reversed(line):
            with self._problems.collecting():
                self._fill(link, body)
            del self._under_way[link]
        self._depth -= 1

    def _ring(self, entry: Entry) -> InvalidContent:
        under_way = list(self._under_way)
        ring = under_way[under_way.index(entry) :]
        message = f"These inherit from each other: {' → '.join(one.name for one in [*ring[:20], entry])}."
        related = [(f"`{one.name}` is here", one.span) for one in ring[1:20]]
        return invalid(Code.CYCLE, entry.span, message, "Remove one `is`.", related)

    def _fill(self, entry: Entry, body: Mapping) -> None:
        reader, failures = replace(self._readers[entry.pack], within=entry.name), self._problems.failures
        own, patches = reader.edits(body, entry.kind), self._patches.get(entry, [])
        patched = self._patch_edits(entry, patches)
        if self._problems.failures > failures or entry.parent in self._broken:
            self._broken.add(entry)
        # What a broken entry lacks, drops or fails to remove is an echo of its mistake.
        problems = Problems() if entry in self._broken else self._problems
        if entry.parent:
            inherit(entry, entry.parent)
            warn_of_dashes(reader, entry.parent, body)
        warn_if_repeated(own, problems)
        for edit in own:
            apply_edit(entry, edit, problems)
        for _, of_field in groupby(patched, key=lambda edit: edit.field):
            found = Problems()
            apply_patches(entry, list(of_field), found)
            self._problems.add(
                *(one for one in found.diagnostics if one.severity == "error" or entry not in self._broken)
            )
        for layer in (body, *(patch for _, patch in patches)):
            self._describe(entry, layer)
        if entry in self._broken:
            excuse(entry)
        reader.verify(entry, complete=not entry.kind.is_piece and entry not in self._broken)

    def _patch_edits(self, entry: Entry, patches: list[tuple[Pack, Mapping]]) -> list[Edit]:
        edits: list[Edit] = []
        for pack, patch in patches:
            if parent := patch.get("is"):
                self._problems.error(
                    Code.MISPLACED, parent.span, "A patch cannot change `is`.", "Patch the fields."
                )
            reader = replace(self._readers[pack], within=entry.name, in_patch=True)
            edits += reader.edits(patch, entry.kind)
        return sorted(
            edits, key=lambda edit: (edit.field.slot, self._rules.packs.index(edit.pack), edit.turn)
        )

    def _describe(self, entry: Entry, layer: Mapping) -> None:
        if isinstance(description := layer.get("description"), Scalar):
            entry.description = description.text.strip()
        elif description:
            hint = "Put it in quotes. Lists and maps can go under `notes`."
            self._problems.error(Code.BAD_VALUE, description.span, "A description is text.", hint)
        entry.notes = to_data(notes) if (notes := layer.get("notes")) else entry.notes

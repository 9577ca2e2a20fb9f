"""All that one pack defines, as a tree of items. Names and types are the checker's; words are those of `prose`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from petard.changes.items import Clause, Fact, Item, Sort
from petard.changes.meaning import FullWords, Meanings
from petard.checker.values import flattened
from petard.compiler.rows import entry_row
from petard.diagnostics import Problems
from petard.entries.value_reader import name_of
from petard.entries.written import Outline
from petard.model.rules import NamedValue, Pipeline, Rules, Trait
from petard.model.types import PERCENT, Category, Enum, Field, Kind, spell
from petard.model.values import Entry, entries_of, value_in
from petard.names import key, listing
from petard.numbers import show_number, show_percent
from petard.packs.nodes import to_data
from petard.packs.pack import LANGUAGE, Pack
from petard.packs.versions import split_range
from petard.prose.expressions import Wording
from petard.prose.labels import noted, spaced
from petard.prose.statements import clauses, rounding_in_words
from petard.syntax import tree as t

NARRATION = "what it says or draws"
# The labels of two facts.
WHOLE_NUMBERS, ROUNDING = "whole numbers", "rounding"


def outline_of(rules: Rules, pack: Pack, meanings: Meanings) -> Item:
    return _Outliner(rules, pack, meanings).whole()


def _texts(**texts: str) -> dict[str, Fact]:
    """Facts that are just text, however its lines are broken. A blank one is no fact."""
    tidy = {label.replace("_", " "): " ".join(text.split()) for label, text in texts.items()}
    return {label: Fact(text, text) for label, text in tidy.items() if text}


def _notes(notes: object) -> dict[str, Fact]:
    in_order = dict(sorted(notes.items())) if isinstance(notes, dict) else notes
    return _texts(notes=noted(in_order))


class _Outliner:
    def __init__(self, rules: Rules, pack: Pack, meanings: Meanings) -> None:
        self._rules, self._pack, self._meanings = rules, pack, meanings
        self._wording = Wording(rules, pack)
        # What was checked keeps the place of its name, which leads back to what was written.
        nodes = list(t.walk(*(node for one in rules.packs for node in one.declarations)))
        self._fields = {one.name.span: one for one in nodes if isinstance(one, t.Field)}
        self._values = {one.name.span: one for one in nodes if isinstance(one, t.NamedValue)}
        self._pipelines = {one.name.span: one for one in nodes if isinstance(one, t.Pipeline)}
        self._traits = {one.name.span: one for one in nodes if isinstance(one, t.Trait)}

    def whole(self) -> Item:
        pack, rules = self._pack, self._rules
        ways = [rounding_in_words(one.way) for one in pack.declarations if isinstance(one, t.Rounding)]
        maps = to_data(pack.maps) if pack.maps else None
        facts = _texts(
            description=pack.description,
            authors=listing(pack.authors),
            license=pack.license,
            maps=noted(dict(sorted(maps.items())) if isinstance(maps, dict) else maps),
        )
        facts |= _texts(**{WHOLE_NUMBERS: "".join(ways[:1])})
        parts = [
            *self._requirements(),
            *(self._entry(one) for kind in rules.kinds for one in entries_of(kind) if one.pack is pack),
            *self._patches(),
            *(self._trait(one) for one in rules.traits if one.pack is pack),
            *(self._type(one) for one in rules.types if one.pack is pack),
            *self._displays(),
            *(self._pipeline(one) for one in rules.pipelines if one.pack is pack),
            *self._extensions(),
        ]
        return Item(
            "pack", "pack", pack.name, pack.span, pack, facts=facts, clauses=list(self._listed()), parts=parts
        )

    def _listed(self) -> Iterator[Clause]:
        """The items of the manifest's lists. A required pack is an item of its own, so here only its range counts."""
        pack = self._pack
        lists = {
            "ranges": [one.example_name for one in pack.ranges],
            "yields": [one.text for one in pack.yields],
            "secret": [one.text for one in pack.secret],
        }
        for label, names in lists.items():
            for name in names:
                meaning = label, *map(self._meanings.of_name, name.split("."))
                yield Clause(meaning, f"`{name}` in `{label}`", meaning)
        for name, versions in (split_range(one.text) for one in pack.wanted):
            if versions:
                topic = "requires", key(name)
                yield Clause((topic, "".join(versions.split())), f"`{name} {versions}` in `requires`", topic)

    def _requirements(self) -> Iterator[Item]:
        """At any remove, since a mod sees those too."""
        for other in self._rules.packs:
            if other in self._pack.sees and other not in (self._pack, LANGUAGE):
                facts = _texts(version=other.version)
                yield Item("requirement", "required pack", other.name, self._pack.span, other, facts=facts)

    def _extensions(self) -> Iterator[Item]:
        """The fields and values that it adds to other packs' kinds and pipelines."""
        for kind in (kind for kind in self._rules.kinds if kind.pack is not self._pack):
            yield from (replace(one, family=key(kind.name)) for one in self._fields_of(kind))
        for pipeline in (one for one in self._rules.pipelines if one.pack is not self._pack):
            for value in pipeline.hooks:
                if value.pack is self._pack:
                    yield replace(self._value(value, pipeline), family=key(pipeline.name))

    # Types and entries

    def _type(self, declared: Kind | Enum | Category) -> Item:
        item = Item("type", "category", declared.name, declared.span, declared)
        if isinstance(declared, Enum):
            item.word = "enum"
            for name in declared.names:
                short = tuple(sorted(one for one, full in declared.short_names.items() if full == name))
                member = Item("member", "member", name, declared.span, formerly=short, within=declared.name)
                member.facts = _texts(short_names=listing(short))
                item.parts.append(member)
            return item
        item.facts = _texts(description=declared.doc)
        if isinstance(declared, Kind):
            item.word = "piece" if declared.is_piece else "kind"
            item.facts["takes turns"] = _truth(declared.takes_turns)
            item.parts = self._fields_of(declared)
        return item

    def _fields_of(self, kind: Kind) -> list[Item]:
        return [self._field("field", one, kind.name) for one in kind.declared if one.pack is self._pack]

    def _field(self, sort: Sort, field: Field, within: str) -> Item:
        show = show_percent if PERCENT.name in spell(field.type) else show_number
        bounds = {"least": field.low, "most": field.high}
        facts = _texts(
            description=field.doc,
            unit=field.unit,
            **{label: show(bound) for label, bound in bounds.items() if bound is not None},
        )
        facts["required"] = _truth(field.required)
        facts |= self._formula("default", self._fields[field.span].default)
        return Item(
            sort, sort, field.name, field.span, field, type=spell(field.type), facts=facts, within=within
        )

    def _displays(self) -> Iterator[Item]:
        by_kind: dict[str, Item] = {}
        for node in (one for one in self._pack.declarations if isinstance(one, t.Display)):
            fresh = Item("display", "display", node.name.text, node.name.span)
            by_kind.setdefault(key(fresh.name), fresh).clauses += [
                Clause(self._meanings.of_syntax(one), one.span.text, self._meanings.of_syntax(one.name))
                for one in node.settings
            ]
        yield from by_kind.values()

    def _entry(self, entry: Entry) -> Item:
        facts = self._values_of(entry, entry.kind.declared)
        if entry.parent:
            facts["based on"] = Fact(self._meanings.of_name(entry.parent.name), entry.parent.name)
        facts |= _texts(description=entry.description) | _notes(entry.notes)
        word = entry.kind.name
        return Item(
            "entry", word, entry.name, entry.span, entry, key(word), formerly=entry.formerly, facts=facts
        )

    def _patches(self) -> Iterator[Item]:
        """Each with the values that it leads to. A patch of the pack's own entry shows in that entry."""
        by_entry: dict[Entry, Item] = {}
        for kind, name, body, _ in Outline(self._rules, self._pack, Problems()).patches():
            entry = entries_of(kind).need(name_of(name), self._pack, kind.name)
            if entry.pack is self._pack:
                continue
            patched = [
                field
                for field, origins in entry.origins.items()
                if any(one.patched_by == self._pack.name and one.entry == entry.name for one in origins)
            ]
            fresh = Item("patch", f"patch of {kind.name}", entry.name, name.span, family=key(kind.name))
            item = by_entry.setdefault(entry, fresh)
            item.facts |= self._values_of(entry, patched) | _texts(description=body.text("description"))
            item.facts |= _notes(entry.notes if body.get("notes") else None)
        yield from by_entry.values()

    def _values_of(self, entry: Entry, fields: Iterable[Field]) -> dict[str, Fact]:
        row, facts = entry_row(entry), {}
        for field in fields:
            value = value_in(row, field)
            meaning, words = self._meanings.of_value(value, field.type), FullWords().show(value, field.type)
            facts[entry.kind.fields.label(field)] = Fact(meaning, words, field in entry.given)
        return facts

    # Rules

    def _trait(self, trait: Trait) -> Item:
        node = self._traits[trait.span]
        item = Item("trait", trait.word, trait.name, trait.span, trait, key(trait.word))
        item.formerly = trait.formerly
        item.facts = _texts(description=trait.doc) | self._formula("gained when", node.when)
        if trait.disables:
            names = sorted(one.name for one in trait.disables)
            item.facts["disables"] = Fact(frozenset(map(self._meanings.of_name, names)), listing(names))
        item.parts = [self._field("parameter", one, trait.name) for one in trait.parameters]
        for block in node.blocks:
            roles = sorted(one.text for one in block.roles)
            place = block.trigger, key(block.pipeline.text), *map(key, roles)
            opening = f"{'after' if block.trigger else 'in'} {spaced(block.pipeline.text)}"
            opening += f", as the {listing(list(map(spaced, roles)), 'or')}" if roles else ""
            # A rule's values become the pipeline's, and are listed there.
            adds_values = trait.word == "rule" and not block.trigger
            item.clauses += self._clauses(
                block.body, adds_values, place, "" if block.bare else f"{opening}: "
            )
        return item

    def _pipeline(self, pipeline: Pipeline) -> Item:
        node, name = self._pipelines[pipeline.span], pipeline.name
        item = Item("pipeline", pipeline.word, name, pipeline.span, pipeline)
        item.facts = _texts(description=pipeline.doc, happens_at=" of each ".join(pipeline.event or ()))
        item.facts |= self._formula("only when", node.when)
        item.clauses = list(self._clauses(node.body, skips_values=True))
        values = [one for one in pipeline.hooks if not one.is_parameter]
        if pipeline.word in ("table", "constant") and (result := pipeline.result):
            # Its author sees no value inside it.
            values.remove(result)
            item.type, written = spell(result.var.type), self._values[result.span]
            if pipeline.word == "table" and isinstance(written.formula, t.Match):
                item.clauses = list(map(self._row, written.formula.rows))
            else:
                item.facts |= self._formula("value", written.formula)
        item.parts = [
            *(self._field("parameter", one, name) for one in pipeline.parameters),
            *(Item("stage", "stage", one.name, one.span, within=name) for one in pipeline.stages),
            *(self._value(one, pipeline) for one in values),
        ]
        return item

    def _value(self, value: NamedValue, pipeline: Pipeline) -> Item:
        node = self._values[value.span]
        facts = self._formula("formula", node.formula)
        facts |= self._formula("least", node.least) | self._formula("most", node.most)
        if node.rounding:
            step = self._wording.words(node.rounding.step) if node.rounding.step else None
            facts |= _texts(**{ROUNDING: rounding_in_words(node.rounding.way, step)})
        facts |= _texts(stage=value.stage, description=value.doc)
        type_ = spell(value.var.type)
        return Item(
            "value", "value", value.name, value.span, value, type=type_, facts=facts, within=pipeline.name
        )

    def _row(self, row: t.MatchRow) -> Clause:
        cases = " or ".join(map(self._wording.pattern, row.patterns)) or "anything else"
        topic = frozenset(map(self._meanings.of_syntax, row.patterns))
        words = f"for {cases}, {self._wording.words(row.result)}"
        return Clause((topic, self._meanings.of_syntax(row.result)), words, topic)

    def _clauses(
        self,
        body: tuple[t.Statement, ...],
        skips_values: bool,
        place: tuple[object, ...] = (),
        opening: str = "",
    ) -> Iterator[Clause]:
        for node, stage, _ in flattened(body):
            if skips_values and isinstance(node, t.NamedValue):
                continue
            words = "; ".join(clauses(self._wording, [node])) or NARRATION
            topic = place, type(node).__name__, self._meanings.of_syntax(_subject_of(node))
            # Modifiers apply in an order of their own, whatever order they are written in.
            is_effect = not isinstance(node, t.Modifier | t.Forbid | t.Replacement | t.NamedValue)
            meaning = place, self._meanings.of_syntax(node)
            if is_effect:
                within = f"in the stage {spaced(stage)}: " if stage else ""
                yield Clause(meaning, opening + within + words, topic, place, stage, node.span)
            else:
                yield Clause(meaning, opening + words, topic)

    def _formula(self, label: str, node: t.Expr | None) -> dict[str, Fact]:
        return {label: Fact(self._meanings.of_syntax(node), self._wording.words(node))} if node else {}


def _truth(is_so: bool) -> Fact:
    return Fact(is_so, "yes" if is_so else "no", is_so)


def _subject_of(node: t.Statement) -> object:
    """What it is about, by which a statement is known again after an edit."""
    match node:
        case t.Modifier():
            return node.value
        case t.NamedValue():
            return node.name
        case t.Write():
            return node.target
        case t.Start() | t.StageUse():
            return node.call.name
        case t.Transfer():
            return node.trait.name
        case t.Replacement():
            return node.stage
        case t.Command():
            return node.verb
    return None

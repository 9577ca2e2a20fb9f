"""The things that names mean, in one form: from the many objects that the checker knows them by."""

from collections.abc import Iterator
from typing import NamedTuple

from petard.checker.audits import rolls_dice
from petard.entries.value_reader import Piece
from petard.model import ir, operations
from petard.model.operation import Operation
from petard.model.rules import NamedValue, Pipeline, Rules, Trait
from petard.model.types import Category, Enum, Field, Kind, Member, Ref
from petard.model.values import Entry, entries_of
from petard.names import key
from petard.packs.pack import LANGUAGE, Pack
from petard.places import Span
from petard.scenario.given_dice import RolledValue
from petard.scenario.inputs import ScenarioInput
from petard.service.language.recording import Pieces, Recording
from petard.service.language.results import Sort
from petard.syntax import tree as t

Owner = Kind | Enum | Pipeline | Trait
# A string is one of the language's own words.
Thing = (
    Owner
    | Category
    | Entry
    | Field
    | NamedValue
    | Member
    | Operation
    | Pack
    | Piece
    | ScenarioInput
    | ir.Var
    | str
)


class Symbol(NamedTuple):
    """`span` is where it is defined; for what is built in, that is in no file."""

    name: str
    sort: Sort
    span: Span
    thing: Thing
    owner: Owner | None = None
    rules: Rules | None = None

    @property
    def identity(self) -> tuple[str, int, Sort, str]:
        """The same in every check of the same files."""
        return self.span.file, self.span.start, self.sort, self.name


class Symbols:
    def __init__(self, recording: Recording) -> None:
        self.defined: list[Symbol] = []
        # By `id`, since members of different enums are equal numbers.
        self._by_object: dict[int, Symbol] = {}
        for rules in recording.rule_sets:
            for symbol, aliases in _defined_in(rules):
                self._add(symbol._replace(rules=rules), *aliases)
        for name, var in recording.bindings:
            assert isinstance(var, ir.Var)
            self._add(Symbol(name.text, "local", name.span, var))

    def _add(self, symbol: Symbol, *aliases: ir.Var) -> None:
        self.defined.append(symbol)
        for one in (symbol.thing, *aliases):
            self._by_object.setdefault(id(one), symbol)

    def meant_by(self, meaning: object, pieces: Pieces) -> list[Symbol]:
        """One, as a rule. There are none for a thing whose definition had a mistake."""
        if symbol := self._by_object.get(id(meaning)):
            return [symbol]
        match meaning:
            case ir.Read():
                return self.meant_by(meaning.field, pieces)
            case ir.Apply() if meaning.operation is operations.IF_PLACED:
                return self.meant_by(meaning.arguments[0], pieces)
            case ir.Const(Ref(), str(name)) | Piece(name) if key(name) in pieces:
                written, piece = pieces[key(name)]
                return [Symbol(written.text, "piece", written.span, piece)]
            case ir.Const(Enum(), member):
                return self.meant_by(member, pieces)
            case ScenarioInput(written):
                return [Symbol(written.text, "parameter", written.span, meaning)]
            case RolledValue():
                return [self._by_object[id(value)] for value in _values_keyed(meaning)]
            case Operation():
                return [Symbol(meaning.name, "function", LANGUAGE.span, meaning)]
            case ir.Var():
                return [Symbol(meaning.name, "local", LANGUAGE.span, meaning)]
            case ir.Base():
                return [Symbol("base", "local", LANGUAGE.span, ir.Var(meaning.type, "base"))]
            case str():
                return [Symbol(meaning, "keyword", LANGUAGE.span, meaning)]
        return []


def _values_keyed(rolled: RolledValue) -> list[NamedValue]:
    values = [one for pipeline in rolled.rules.all_pipelines() for one in _values_of(pipeline)]
    namesakes = [one for one in values if key(one.name) == rolled.key]
    return [one for one in namesakes if rolls_dice(ir.walk(*one.parts))] or namesakes


def _values_of(pipeline: Pipeline) -> list[NamedValue]:
    return [one for one in pipeline.statements if isinstance(one, NamedValue)]


def _defined_in(rules: Rules) -> Iterator[tuple[Symbol, list[ir.Var]]]:
    """Each symbol, with the variables through which expressions read it."""
    for pack in rules.packs[:-1]:
        yield Symbol(pack.name, "pack", pack.span, pack), []
    for type_ in rules.types:
        yield from ((symbol, []) for symbol in _of_type(type_))
    for pipeline in rules.pipelines:
        yield Symbol(pipeline.name, "pipeline", pipeline.span, pipeline), []
        for field, var in zip(pipeline.parameters, pipeline.inputs, strict=True):
            yield Symbol(field.name, "parameter", field.span, field, pipeline), [var]
    for pipeline in rules.all_pipelines():
        for value in _values_of(pipeline):
            yield (
                Symbol(value.name, "local" if value.block else "hook", value.span, value, pipeline),
                [value.var],
            )
    for trait in rules.traits:
        yield Symbol(trait.name, "trait", trait.span, trait), []
        for at, field in enumerate(trait.parameters):
            reads = [block.arguments[at] for block in trait.blocks]
            yield Symbol(field.name, "parameter", field.span, field, trait), reads


def _of_type(type_: Kind | Enum | Category) -> Iterator[Symbol]:
    match type_:
        case Category():
            yield Symbol(type_.name, "category", type_.span, type_)
        case Kind():
            yield Symbol(type_.name, "kind", type_.span, type_)
            yield from (Symbol(one.name, "field", one.span, one, type_) for one in type_.fields)
            yield from (Symbol(one.name, "entry", one.span, one, type_) for one in entries_of(type_))
        case Enum():
            yield Symbol(type_.name, "enum", type_.span, type_)
            nodes = [one for one in type_.pack.declarations if isinstance(one, t.Enum)]
            written = next((one.members for one in nodes if one.name.span == type_.span), ())
            for member in type_.members:
                span = written[member].name.span if written else LANGUAGE.span
                yield Symbol(member.name, "member", span, member, type_)

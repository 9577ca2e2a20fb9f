"""The things that names mean, in one form: from the many objects that the checker knows them by."""

from collections.abc import Iterator
from typing import NamedTuple

from petard.checker.audits import rolls_dice
from petard.entries.value_reader import Piece
from petard.model import ir, operations
from petard.model.operation import Operation
from petard.model.rules import NamedValue, Pipeline, Rules, Stage, Trait
from petard.model.types import Category, Enum, Field, Kind, Member, Ref
from petard.model.values import Entry, entries_of
from petard.names import key
from petard.packs.pack import LANGUAGE, Pack
from petard.places import Span
from petard.scenario.given_dice import RolledValue
from petard.scenario.inputs import ScenarioInput
from petard.service.language.recording import Pieces, Recording
from petard.service.language.results import Sort
from petard.service.language.stages import origin_of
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
    | Stage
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

    def _add(self, symbol: Symbol, *aliases: object) -> None:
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
                return [one for value in _values_keyed(meaning) for one in self.meant_by(value, pieces)]
            case Operation():
                return [Symbol(meaning.name, "function", LANGUAGE.span, meaning)]
            case ir.Var():
                return [Symbol(meaning.name, "local", LANGUAGE.span, meaning)]
            case ir.Base():
                return [Symbol("base", "local", LANGUAGE.span, ir.Var(meaning.type, "base"))]
            case str():
                return [Symbol(meaning, "keyword", LANGUAGE.span, meaning)]
        return []


def as_named(name: str, meaning: object) -> object:
    """In a display, `base` means a whole formula, which is no use of whatever that reads."""
    if name != "base" or not isinstance(meaning, ir.Expr) or isinstance(meaning, ir.Var):
        return meaning
    is_own = isinstance(meaning, ir.Read) and meaning.field.name == name
    return meaning if is_own or isinstance(meaning.type, Enum | Ref) else ir.Base(meaning.type)


def _values_keyed(rolled: RolledValue) -> list[NamedValue]:
    values = [one for pipeline in rolled.rules.all_pipelines() for one in _values_of(pipeline)]
    namesakes = [one for one in values if key(one.name) == rolled.key]
    return [one for one in namesakes if rolls_dice(ir.walk(*one.parts)) or _asks(one)] or namesakes


def _asks(value: NamedValue) -> bool:
    return any(isinstance(part, ir.Ask) for part in ir.walk(*value.parts))


def _values_of(pipeline: Pipeline) -> list[NamedValue]:
    """Those with names of their own, so not a parameter's, nor one that a replacement defines again."""
    replacing = (one for stage in pipeline.stages for way in stage.replacements for one in way.statements)
    values = [one for one in (*pipeline.statements, *replacing) if isinstance(one, NamedValue)]
    inner = [part.value for part in ir.walk(*pipeline.every_effect) if isinstance(part, ir.Define)]
    return [one for one in (*values, *inner) if not (one.is_parameter or one.original)]


def _defined_in(rules: Rules) -> Iterator[tuple[Symbol, list[object]]]:
    """Each symbol, with whatever else stands for it, such as the variables through which expressions read it."""
    for pack in rules.packs[:-1]:
        yield Symbol(pack.name, "pack", pack.span, pack), []
    for type_ in rules.types:
        yield from ((symbol, []) for symbol in _of_type(type_))
    origins = [(one, stage, origin_of(stage, one, rules)) for one in rules.pipelines for stage in one.stages]
    for pipeline in rules.pipelines:
        yield from _of_pipeline(pipeline, [stage for _, stage, origin in origins if origin is pipeline])
    for pipeline, stage, origin in origins:
        if isinstance(origin, Span):
            yield Symbol(stage.name, "stage", origin, stage, pipeline), []
    for pipeline in (one for one in rules.all_pipelines() if one.word != "constant"):
        for value in _values_of(pipeline):
            is_hook = not value.block and value in pipeline.statements
            yield Symbol(value.name, "hook" if is_hook else "local", value.span, value, pipeline), [value.var]
    for trait in rules.traits:
        yield Symbol(trait.name, "trait", trait.span, trait), []
        for at, field in enumerate(trait.parameters):
            reads: list[object] = [block.arguments[at] for block in trait.blocks]
            yield Symbol(field.name, "parameter", field.span, field, trait), reads


def _of_pipeline(pipeline: Pipeline, uses: list[Stage]) -> Iterator[tuple[Symbol, list[object]]]:
    """`uses` are the stages of other pipelines that it is."""
    if pipeline.word == "constant":
        yield Symbol(pipeline.name, "hook", pipeline.span, pipeline), [*pipeline.hooks]
        return
    sort: Sort = "stage" if pipeline.word == "shared stage" else "pipeline"
    yield Symbol(pipeline.name, sort, pipeline.span, pipeline), [*uses]
    for field, var in zip(pipeline.parameters, pipeline.inputs, strict=True):
        values = [one for one in pipeline.hooks.namesakes(field.name) if one.is_parameter]
        aliases = [var, *values, *(one.var for one in values)]
        yield Symbol(field.name, "parameter", field.span, field, pipeline), aliases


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

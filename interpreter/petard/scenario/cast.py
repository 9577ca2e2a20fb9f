"""The names that a scenario's steps and expressions can use, and the checking of those expressions."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from petard import limits
from petard.checker import expressions
from petard.checker.audits import check_diceless
from petard.checker.scope import Context, Scope
from petard.codes import Code
from petard.compiler.program import Program, traits_in
from petard.compiler.rows import rows_with
from petard.diagnostics import InvalidContent, Problems, Rewrite, Unfit, advised, invalid, past_limit
from petard.entries.reader import Reader
from petard.entries.renamed_pieces import present_piece_name
from petard.entries.value_reader import NUMBERED_PIECE, Piece, name_of
from petard.geometry import Tile
from petard.model import ir, operations
from petard.model.former_names import by_present_name
from petard.model.namespace import unknown
from petard.model.types import BOOL, Kind, Maybe, Ref, Type
from petard.model.values import Entry, Row, Value, entries_of
from petard.names import key, listing
from petard.packs.listener import Listener
from petard.packs.nodes import Scalar
from petard.places import Span
from petard.runtime.executable import locate
from petard.runtime.given import GivenDice
from petard.runtime.scenery import Scenery
from petard.runtime.seeded import SeededDice
from petard.runtime.trace import Trace
from petard.runtime.world import World
from petard.scenario.inputs import InputReader, ScenarioInput
from petard.syntax import tree
from petard.syntax.excerpt import Excerpt, embedded
from petard.syntax.parser import parse_expression


class Question(NamedTuple):
    """A checked expression, with how and where it was written."""

    text: str
    expression: ir.Expr
    span: Span


class Picture(NamedTuple):
    """The file that has a map's picture, what tells that from another, and how many tiles it covers."""

    file: Path
    version: str
    size: Tile


@dataclass(frozen=True, eq=False)
class Board:
    """A map's pieces are its `scenery` and the `others`; `pieces` has them all by key."""

    size: Tile | None
    scenery: Scenery = field(default_factory=lambda: Scenery({}))
    others: Mapping[str, Row] = field(default_factory=dict)
    pieces: dict[str, Piece | None] = field(default_factory=dict)
    picture: Picture | None = None


@dataclass(frozen=True)
class Cast:
    """`named` and `inputs` are by key; None marks a piece with a mistake. `rows` has the pieces at the start."""

    program: Program
    board: Board
    named: Mapping[str, Piece | None]
    rows: Mapping[str, Row]
    mentions: list[Scalar] | None = None
    inputs: Mapping[str, ScenarioInput] = field(default_factory=dict)

    @property
    def pieces(self) -> Mapping[str, Piece | None]:
        """Those that the scenario names, and its map's."""
        return ChainMap(dict(self.named), self.board.pieces) if self.board.pieces else self.named

    @property
    def listener(self) -> Listener:
        return self.program.rules.top.listener

    def reader(self, problems: Problems) -> Reader:
        rules = self.program.rules
        return Reader(rules, rules.top, problems, pieces=self.pieces, mentions=self.mentions)

    def with_piece(self, name: str, piece: Piece | None) -> "Cast":
        return replace(self, named={**self.named, key(name): piece})

    def present_name(self, name: Scalar, problems: Problems) -> Scalar:
        """A piece's name, as it is since the entry that it is named after was renamed."""
        return present_piece_name(name, self.pieces, self.program.rules, problems)

    def piece(self, name: Scalar) -> Piece:
        if found := self.pieces.get(key(name.text)):
            self.listener.found(name_of(name), found)
            return found
        if numbered := NUMBERED_PIECE.fullmatch(name.text.strip()):
            kind, entry = self.ancestor(Scalar(name.span, numbered[1]))
            return Piece(f"{(entry or kind).name}#{numbered[2]}", kind)
        self.listener.missed(name_of(name), filter(None, self.pieces.values()))
        known = [piece.id for piece in self.pieces.values() if piece]
        error = unknown(name_of(name), self.program.rules.top, "piece", known)
        raise InvalidContent() if key(name.text) in self.pieces else error

    def ancestor(self, name: Scalar) -> tuple[Kind, Entry | None]:
        """What a piece's `is` names: a kind, or an entry of one."""
        rules, wanted = self.program.rules, name_of(name)
        kinds = [kind for kind in rules.kinds if kind.is_piece]
        if isinstance(kind := rules.types.find(wanted, rules.top, lambda found: found in kinds), Kind):
            return kind, None
        word, _, rest = wanted.text.partition(" ")
        found = [entry for kind in kinds if (entry := entries_of(kind).find(wanted, rules.top))] or [
            entry
            for kind in kinds
            if key(kind.name) == key(word)
            and (entry := entries_of(kind).find(replace(wanted, text=rest), rules.top))
        ]
        found = by_present_name(wanted.text, found)
        # As with any name, a pack's own hides those of the packs that it requires.
        found = [a for a in found if not any(a.pack is not b.pack and a.pack in b.pack.sees for b in found)]
        if len(found) > 1:
            forms = listing([f"`{entry.kind.name} {entry.name}`" for entry in found], "or")
            raise invalid(
                Code.AMBIGUOUS, name.span, f"`{name.text}` could mean several things.", f"Write {forms}."
            )
        if not found:
            known = [one.name for kind in kinds for one in (kind, *entries_of(kind))]
            raise unknown(wanted, rules.top, "kind of piece or entry called", known)
        return found[0].kind, found[0]

    def opening_world(self) -> World:
        rows = rows_with(self.rows, self.board.scenery)
        active = self.program.with_traits(self.program.always, rows.traits())
        return World(rows, self.board.size, self.program.code(active), SeededDice(0, {}, GivenDice()))

    def scope(self, problems: Problems) -> Scope:
        rules = self.program.rules

        def at_start(expression: ir.Expr) -> ir.Expr:
            problems.stop_on_errors()
            return ir.Const(
                expression.type, evaluate(self.opening_world(), Question("", expression, rules.top.span))
            )

        context = Context(rules, problems, expressions.infer)
        return Scope(
            context, rules.top, _PieceNames(self.pieces), no_dice="A scenario's expression", at_start=at_start
        )

    def parsed(self, excerpt: Excerpt) -> tree.Expr:
        self.listener.parsed(excerpt)
        return parse_expression(excerpt)

    def _with_former_names(self, node: tree.Expr, problems: Problems) -> Mapping[str, Piece | None]:
        """The pieces, with those of the map also under any former names that the expression calls them by."""
        pieces, former = self.pieces, {}
        for word in (part for part in tree.walk(node) if isinstance(part, tree.Word | tree.Text)):
            if key(word.text) not in pieces and "#" not in word.text:
                present = present_piece_name(
                    Scalar(word.span, word.text), pieces, self.program.rules, problems
                )
                if piece := pieces.get(key(present.text)):
                    former[key(word.text)] = piece
        return {**pieces, **former} if former else pieces

    def question(self, written: Scalar, problems: Problems, wanted: Type | None = None) -> Question:
        scope, node = self.scope(problems), self.parsed(embedded(written.text, written.span))
        scope = replace(scope, names=_PieceNames(self._with_former_names(node, problems)))
        inputs = InputReader(self.inputs, self.reader(problems), scope)
        names = tuple(one.name.text for one in self.inputs.values())
        scope = replace(scope, last_names=names, last_named=inputs.expression)
        try:
            if wanted is BOOL:
                expression = scope.condition(node)
            else:
                expression = scope.need(node, wanted, "This") if wanted else scope.infer(node)
        except InvalidContent as error:
            raise _with_hidden_input(error, node, inputs) from None
        check_diceless(scope.context)
        return Question(written.text.strip(), expression, written.span)


def _with_hidden_input(error: InvalidContent, question: tree.Expr, inputs: InputReader) -> InvalidContent:
    """If the mistake is at a word that has an input's name but means something else, say how to reach the input."""
    unread = inputs.inputs.keys() - inputs.read
    places = [one.span for one in error.diagnostics if one.code is Code.TYPE]
    for word in (part for part in tree.walk(question) if isinstance(part, tree.Word)):
        is_at_fault = any(place.start <= word.span.start < place.end for place in places)
        if is_at_fault and key(word.text) in unread:
            cure = Rewrite(word.span, f"inputs.{word.text}")
            hint = f"`{word.text}` has another meaning here. For the input, write `{cure.text}`."
            return advised(error, hint, [cure])
    return error


def check_piece_name(name: Scalar, count: int) -> None:
    if not key(name.text) or "#" in name.text or "." in name.text:
        raise invalid(
            Code.BAD_VALUE, name.span, f"A piece cannot be called `{name.text}`.", "Use no `.` or `#`."
        )
    if count >= limits.PIECES:
        raise past_limit("pieces", limits.PIECES, "Use fewer.").at(name.span)


def evaluate(world: World, question: Question, *inputs: tuple[ir.Var, Value]) -> Value:
    """The answer in a world of play, which is left as it was."""
    scratch = world.copy()
    scratch.trace, scratch.budget = Trace(), limits.WORK
    scratch.code = world.code.for_play(traits_in(ir.walk(question.expression)))
    function = scratch.code.function_for(question.expression, *(var for var, _ in inputs))
    try:
        answer: Value = function(scratch, *(value for _, value in inputs))
    except Unfit as unfit:
        raise locate(unfit, question.span) from None
    return answer


class _PieceNames(Mapping[str, ir.Expr | None]):
    def __init__(self, pieces: Mapping[str, Piece | None]) -> None:
        self._pieces = pieces

    def __getitem__(self, name: str) -> ir.Expr | None:
        if not (piece := self._pieces[key(name)]):
            return None
        itself = ir.Const(Ref(piece.kind, piece=True), piece.id)
        return itself if piece.certain else ir.Apply(Maybe(itself.type), operations.IF_PLACED, (itself,))

    def __iter__(self) -> Iterator[str]:
        return (piece.id if piece else name for name, piece in self._pieces.items())

    def __len__(self) -> int:
        return len(self._pieces)

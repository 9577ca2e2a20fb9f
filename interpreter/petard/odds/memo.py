"""Remembering what a search of the board gave, since most branches repeat it on the very same pieces."""

from functools import cache, lru_cache, partial

from petard.compiler.program import Compilation
from petard.model import ir
from petard.model.operation import Aspect
from petard.model.rules import NamedValue, Pipeline
from petard.model.types import Kind, Ref, present
from petard.model.values import Row, Value
from petard.odds.unreachable import kind_in, texts_in
from petard.runtime.executable import Function
from petard.runtime.world import World

_MOST_REMEMBERED = 20_000


@lru_cache(maxsize=256)
def kinds_searched(pipeline: Pipeline, watched: frozenset[NamedValue]) -> frozenset[Kind]:
    """The kinds of piece that a pipeline reads, if it searches the board and depends on no dice and no clock.

    One that works out a `watched` value leaves a mark on the world, and so must really run.
    """
    pending, seen, searches = [pipeline], {pipeline}, False
    kinds: set[Kind] = set()
    while pending:
        current = pending.pop()
        if watched.intersection(current.hooks):
            return frozenset()
        parts = [
            *current.parts(),
            *(ir.Holding(role.type, role, block.trait) for block in current.blocks for role in block.roles),
        ]
        for part in parts:
            match part:
                case ir.Roll() | ir.Ask():
                    return frozenset()
                case ir.Apply(_, operation) if any(aspect is not Aspect.BOARD for aspect in operation.reads):
                    return frozenset()
                case ir.Every(_, kind):
                    kinds.add(kind)
                    searches = True
                case ir.Read(_, owner) | ir.Holding(_, owner) if isinstance(
                    type_ := present(owner.type), Ref
                ):
                    kinds.add(type_.kind)
                    parts += ir.walk(*part.trait.formulas) if isinstance(part, ir.Holding) else ()
                case ir.Call(_, callee) if callee not in seen:
                    seen.add(callee)
                    pending.append(callee)
    return frozenset(kinds if searches else ())


def memoized(code: Compilation, pipeline: Pipeline, kinds: frozenset[Kind]) -> Function:
    function = cache(partial(code.called, pipeline))
    # Rows are told apart by identity, which is quick; each answer holds its rows, so no identity is reused.
    known: dict[tuple[object, ...], tuple[Value, object]] = {}
    with_pieces = [at for at, var in enumerate(pipeline.inputs) if kind_in(var.type)]

    def value(world: World, *arguments: Value) -> Value:
        # A piece that this very run is placing has no row here yet, and its id is the same whatever its fields.
        for at in with_pieces:
            if any(world.rows.find(piece) is None for piece in texts_in([arguments[at]])):
                answer: Value = function()(world, *arguments)
                return answer
        rows: list[Row] = []
        for kind in kinds:
            for piece in world.ever(kind):
                rows.append(world.rows[piece])
        question = (arguments, *map(id, rows))
        if not (found := known.get(question)):
            if len(known) * (1 + len(rows) // 20) > _MOST_REMEMBERED:
                known.clear()
            found = known[question] = function()(world, *arguments), rows
        return found[0]

    return value

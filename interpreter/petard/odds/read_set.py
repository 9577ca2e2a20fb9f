"""What formulas read of the state, by field, piece and key."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from petard.model import ir
from petard.model.operation import Aspect
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Field, category_of
from petard.model.values import Value

# Which piece and which key of a field are read; None stands for any.
_Cell = tuple[Value, Value]
ANY: _Cell = (None, None)
_INERT = (ir.Var, ir.Const, ir.If, ir.Let, ir.Tuple)
# Slicing never drops what changes these. An operation that reads anything else must be provided for here.
_ALWAYS_KEPT = {Aspect.BOARD, Aspect.CLOCK, Aspect.ACTING, Aspect.AGENDA, Aspect.ARRIVALS}


class ReadSet:
    """What is read of the state: cells of fields, traits, and pipelines' last values."""

    def __init__(self) -> None:
        self.cells: dict[Field, set[_Cell]] = {}
        self.traits: set[Trait] = set()
        self.watched: set[NamedValue] = set()
        self.called: set[Pipeline] = set()
        # The formulas and effects that have been read, in order.
        self.roots: dict[ir.Part, None] = {}

    @property
    def size(self) -> int:
        return sum(map(len, self.cells.values())) + len(self.traits) + len(self.watched) + len(self.called)

    def reads(self, field: Field) -> bool:
        return field in self.cells or self._reads_all_of(field)

    def partly_read(self) -> dict[Field, set[_Cell]]:
        return {field: set(cells) for field, cells in self.cells.items() if not self._reads_all_of(field)}

    def _reads_all_of(self, field: Field) -> bool:
        """Every piece's list of traits is read, since it decides which rules apply."""
        return ANY in self.cells.get(field, ()) or bool(category_of(field.type))

    def read(self, *roots: ir.Part | None) -> set[ir.Var]:
        """Notes what these parts read, and returns the variables among that."""
        variables: set[ir.Var] = set()
        for root in filter(None, roots):
            read, parts = _digest(root)
            variables |= read
            if root not in self.roots:
                self.roots[root] = None
                self._note(parts)
        return variables

    def _note(self, parts: list[ir.Part]) -> None:
        keys = {}
        for part in parts:
            match part:
                case ir.Lookup(_, ir.Read() as whole, ir.Const(_, name)):
                    keys[whole] = name
                case ir.Read(_, owner, field):
                    piece = owner.value if isinstance(owner, ir.Const) else None
                    self.cells.setdefault(field, set()).add((piece, keys.pop(part, None)))
                case ir.Every(_, kind, at) if at:
                    for field in kind.whereabouts:
                        self.cells.setdefault(field, set()).add(ANY)
                case ir.Apply(_, operation):
                    assert _ALWAYS_KEPT.issuperset(operation.reads), operation.name
                case ir.Holding(_, _, trait):
                    self.hold(trait)
                case ir.Call(_, pipeline):
                    self.called.add(pipeline)
                case ir.Last(_, _, hook):
                    self.watched.add(hook)

    def hold(self, trait: Trait) -> None:
        if trait not in self.traits:
            self.traits.add(trait)
            self.read(*trait.formulas)


@lru_cache(maxsize=8_192)
def _digest(root: ir.Part) -> tuple[frozenset[ir.Var], list[ir.Part]]:
    parts = list(ir.walk(root))
    variables = frozenset(part for part in parts if isinstance(part, ir.Var))
    return variables, [part for part in parts if not _is_inert(part)]


def _is_inert(part: ir.Part) -> bool:
    return not part.operation.reads if isinstance(part, ir.Apply) else isinstance(part, _INERT)


def parts_in(roots: Iterable[ir.Part | None]) -> Iterator[ir.Part]:
    """As `ir.walk`, less what cannot matter; the fixed point comes back to the same formulas many times."""
    return (part for root in roots if root for part in _digest(root)[1])

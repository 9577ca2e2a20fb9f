"""The earlier names of entries and traits: claiming them, and what is said of their use."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from petard.codes import Code
from petard.diagnostics import Problems
from petard.model.namespace import Named, Namespace
from petard.syntax.tree import Name


class Renamed(Named, Protocol):
    @property
    def formerly(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Renamed)


def claim_former_names(
    names: Namespace[T], item: T, written: Iterable[Name], problems: Problems
) -> tuple[str, ...]:
    """Makes `item` answer to them, and gives those that it could claim."""
    claimed = []
    for name in written:
        with problems.collecting():
            names.add_former(item, name)
            claimed.append(name.text)
    return tuple(dict.fromkeys(claimed))


def warn_of_outranked(names: Namespace[T], problems: Problems) -> None:
    for name, other in names.outranked():
        message = f"`{name.text}` is a name in use, so it does nothing as a former name."
        related = [("it means this", other.span)]
        problems.warn(Code.DOUBTFUL_VALUE, name.span, message, "Take it out of `formerly`.", related)

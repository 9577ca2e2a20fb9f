"""The earlier names of entries and traits: claiming them, and what is said of their use."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Respelling
from petard.model.namespace import Named, Namespace
from petard.names import key
from petard.places import Span
from petard.syntax.tree import Name


class Renamed(Named, Protocol):
    @property
    def formerly(self) -> tuple[str, ...]: ...


T = TypeVar("T", bound=Renamed)


def claim_former_names(
    names: Namespace[T], item: T, written: Iterable[Name], problems: Problems
) -> tuple[str, ...]:
    """Makes `item` answer to them, and gives those that it could claim."""
    claimed: dict[str, str] = {}
    errors = problems.errors
    for name in written:
        problems.stop_if_swamped(errors, name.span)
        item.pack.listener.found(name, item)
        # A rename that was taken back leaves the present name among them.
        if key(name.text) != key(item.name):
            with problems.collecting():
                names.add_former(item, name)
                claimed.setdefault(key(name.text), name.text)
    return tuple(claimed.values())


def warn_of_outranked(names: Namespace[T], problems: Problems) -> None:
    for name, other in names.outranked():
        message = f"`{name.text}` is a name in use, so it does nothing as a former name."
        related = [("it means this", other.span)]
        problems.warn(Code.DOUBTFUL_VALUE, name.span, message, "Take it out of `formerly`.", related)


def former_name_in(text: str, item: Renamed) -> str | None:
    """The former name by which `text` found the item, if it was by one. A pack's name may come before it."""
    spellings = (key(text), key(text.partition(".")[2])) if item.formerly else ()
    if key(item.name) in spellings:
        return None
    return next((old for old in item.formerly if key(old) in spellings), None)


def by_present_name(text: str, found: list[T]) -> list[T]:
    """Of what one name found in several namespaces, those that have it now; or else all."""
    return [item for item in found if not former_name_in(text, item)] or found


def warn_if_former(names: Namespace[T], name: Name, item: T, problems: Problems) -> T:
    """Gives back `item`, which `name` was found to mean."""
    if old := former_name_in(name.text, item):
        # Alone, the new name may mean something of the user's own.
        has_pack = name.pack or key(name.text) != key(old)
        problems.add(now_called(name.span, old, item.name if has_pack else names.label(item), item))
    return item


def now_called(span: Span, old: str, new: str, item: Renamed) -> Diagnostic:
    return Diagnostic(
        Code.FORMER_NAME,
        f"`{old}` is now called `{new}`.",
        span,
        f"The old name still works. To have no warning, write `{new}`.",
        (("defined here", item.span),),
        "warning",
        (Respelling(span, old, new),),
    )

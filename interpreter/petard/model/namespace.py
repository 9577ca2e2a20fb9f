"""Names across packs: a pack sees its own definitions first, then those of the packs it requires.

An entry or a trait also answers to its former names, but only where nothing has that name now. Many look-ups are
only trials, so none warns: whoever settles on what was found calls `former_names.warn_if_former`.
"""

from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import Generic, Protocol, TypeVar

from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid, misspelt
from petard.names import key, listing, written
from petard.packs.pack import Pack
from petard.places import Span
from petard.syntax.tree import Name


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def pack(self) -> Pack: ...
    @property
    def span(self) -> Span: ...


T = TypeVar("T", bound=Named)


def _one_family(item: object) -> str:
    return ""


class Namespace(Generic[T]):
    """`family` divides it: one pack may use a name once in each family."""

    def __init__(self, family: Callable[[T], str] = _one_family) -> None:
        self._family = family
        self._by_key: dict[str, list[T]] = {}
        self._by_former_key: dict[str, list[tuple[T, Name]]] = {}

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._by_key.values())

    def add(self, item: T) -> None:
        namesakes = self._by_key.setdefault(key(item.name), [])
        for other in namesakes:
            if other.pack is item.pack and self._family(other) == self._family(item):
                message, related = f"`{item.name}` is defined twice.", [("also defined here", other.span)]
                raise invalid(Code.DUPLICATE, item.span, message, "Rename one, or remove it.", related)
        namesakes.append(item)

    def add_former(self, item: T, name: Name) -> None:
        if not key(name.text):
            raise invalid(Code.BAD_VALUE, name.span, "This name is blank.", "Put a word in it, or remove it.")
        claims = self._by_former_key.setdefault(key(name.text), [])
        for other, claim in claims:
            if other is item:
                return
            if other.pack is item.pack and self._family(other) == self._family(item):
                message = f"Both `{other.name}` and `{item.name}` were formerly `{name.text}`."
                hint = "Keep it on the one that the old name should now mean."
                raise invalid(Code.DUPLICATE, name.span, message, hint, [("also claimed here", claim.span)])
        claims.append((item, name))

    def namesakes(self, name: str) -> list[T]:
        """Those that have this name now."""
        return self._by_key.get(key(name), [])

    def once_called(self, name: str) -> list[T]:
        return [item for item, _ in self._by_former_key.get(key(name), ())]

    def known_as(self, name: str) -> list[T]:
        """All that the name might mean, with those that have it now first."""
        return self.namesakes(name) + self.once_called(name)

    def outranked(self) -> Iterator[tuple[Name, T]]:
        """Each former name that never leads to its claimant, with what has that name now."""
        for item, name in chain.from_iterable(self._by_former_key.values()):
            for other in self.namesakes(name.text):
                if other.pack in item.pack.sees and self._family(other) == self._family(item):
                    yield name, other

    def visible(self, viewer: Pack) -> list[T]:
        return [item for item in self if item.pack in viewer.sees]

    def label(self, item: T) -> str:
        """The item's name, with its pack's where another pack uses it too."""
        rivals = [other for other in self.namesakes(item.name) if self._family(other) == self._family(item)]
        rivals = [other for other in rivals if other is item or not getattr(other, "yields", False)]
        return f"{item.pack.name}.{item.name}" if len(rivals) > 1 else item.name

    def find(self, name: Name, viewer: Pack, fits: Callable[[T], bool] = lambda _: True) -> T | None:
        readings = [name]
        if name.pack is None and "." in name.text:
            pack, rest = name.text.split(".", 1)
            readings.append(Name(name.span, rest, pack, name.category))
        found: list[T] = []
        for candidates, name in product((self.namesakes, self.once_called), readings):
            if found := self._fitting(candidates(name.text), name, viewer, fits):
                break
        if len(found) > 1:
            found = [
                a for a in found if not any(a.pack is not b.pack and a.pack in b.pack.sees for b in found)
            ]
        if len(found) > 1:
            found = [item for item in found if item.pack.has_in_examples(name.span)] or found
        if len(found) > 1:
            raise self._ambiguous(name, found)
        if found:
            viewer.listener.found(name, found[0])
            return found[0]
        viewer.listener.missed(name, (item for item in self if item.pack in viewer.sees and fits(item)))
        return None

    def _fitting(self, items: list[T], name: Name, viewer: Pack, fits: Callable[[T], bool]) -> list[T]:
        return [
            item
            for item in items
            if item.pack in viewer.sees
            and (name.pack is None or key(name.pack) == key(item.pack.name))
            and (name.category is None or key(name.category) == key(self._family(item)))
            and fits(item)
        ]

    def need(self, name: Name, viewer: Pack, what: str, fits: Callable[[T], bool] = lambda _: True) -> T:
        if (found := self.find(name, viewer, fits)) is not None:
            return found
        hidden = [item for item in self.known_as(name.text) if item.pack not in viewer.sees and fits(item)]
        if hidden:
            message = f"`{name.text}` belongs to `{hidden[0].pack.name}`, which this pack does not require."
            raise invalid(
                Code.UNKNOWN_NAME, name.span, message, f"Add `{hidden[0].pack.name}` to `requires`."
            )
        raise unknown(name, viewer, what, [item.name for item in self.visible(viewer) if fits(item)])

    def _ambiguous(self, name: Name, found: list[T]) -> InvalidContent:
        one_pack = len({item.pack for item in found}) == 1
        forms = [
            f"`{self._family(item)} {written(item.name)}`" if one_pack else f"`{item.pack.name}.{item.name}`"
            for item in found
        ]
        related = [(f"this is {form}", item.span) for form, item in zip(forms, found, strict=True)]
        message = f"`{name.text}` could mean {len(found)} different things."
        return invalid(Code.AMBIGUOUS, name.span, message, f"Write {listing(forms, 'or')}.", related)


def unknown(
    name: Name, viewer: Pack, what: str, candidates: list[str], otherwise: str = ""
) -> InvalidContent:
    """The error for an unknown name; a silent one if the name may be in a part that could not be read."""
    viewer.listener.unknown(name, candidates)
    for pack in viewer.sees:
        if pack.data_lost or (key(name.text) and key(name.text) in pack.damaged):
            return InvalidContent()
    full = f"{name.pack}.{name.text}" if name.pack else name.text
    return misspelt(
        Code.UNKNOWN_NAME, name.span, f"There is no {what} `{full}`.", name.text, candidates, otherwise
    )

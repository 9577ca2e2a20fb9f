"""Dice that were rolled at the table, and how a roll uses them up."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, Respelling, invalid
from petard.dice.distribution import distribution, highest, lowest, tractable
from petard.dice.notation import Dice
from petard.dice.pools import Sides, die_name
from petard.dice.rolling import Style, kept, roll_faces
from petard.dice.words import faces_in_words
from petard.model.showing import show
from petard.model.values import Value
from petard.names import key, nearest
from petard.places import Span
from petard.runtime.world import Site, World

_MOST_LISTED = 20


class Given(NamedTuple):
    """What a die shows, or a roll's total; or, with no number, the `word` that names what a `pick` chose."""

    number: int
    is_total: bool
    span: Span
    word: str = ""


class Thrown(NamedTuple):
    """`given` counts the faces, or the one total, that were given. `words` has the `word` of each given face."""

    result: int
    faces: list[int]
    given: int
    words: Sequence[str] = ()


# Rolls a die that was not given, from its sides and the number of faces that its roll has so far.
OtherDie = Callable[[Sides, int], int]
# A piece (or None), and the key of a value's name.
DiceKey = tuple[str | None, str]


class GivenDice:
    """A step's `dice`: a list for each key.

    How far each list is used is part of the world, as `used`.
    """

    def __init__(self, lists: dict[DiceKey, tuple[Given, ...]] | None = None) -> None:
        self.lists = lists or {}
        self._positions = {name: at for at, name in enumerate(self.lists)}
        self._lists = list(self.lists.values())
        self.start = (0,) * len(self._lists)
        self.values = frozenset(value for _, value in self._positions)

    def waiting(self, world: World, site: Site, target: Value) -> int | None:
        """Which list serves this roll next: the piece's own before the bare one."""
        for name in ((target if isinstance(target, str) else None, site.value), (None, site.value)):
            at = self._positions.get(name)
            if at is not None and world.used[at] < len(self._lists[at]):
                return at
        return None

    def roll(
        self, world: World, site: Site, dice: Dice, target: Value, style: Style, other: OtherDie
    ) -> Thrown:
        faces: list[int] = []
        words: list[str] = []
        given = 0

        def peek() -> Given | None:
            at = self.waiting(world, site, target)
            return None if at is None else self._lists[at][world.used[at]]

        def use() -> None:
            nonlocal given
            at, given = self.waiting(world, site, target), given + 1
            world.used = tuple(count + (n == at) for n, count in enumerate(world.used))

        def face(sides: Sides) -> int:
            if found := peek():
                faces.append(face_given(found, sides, site, world))
                words.append(found.word)
                use()
            else:
                faces.append(other(sides, len(faces)))
            return faces[-1]

        if dice.pools and (first := peek()) and first.is_total:
            check_total(first, dice)
            use()
            return Thrown(first.number + dice.constant, faces, given)
        result = kept(roll_faces(dice, style, face), style) + dice.constant
        return Thrown(result, faces, given, words)

    def unused(self, world: World) -> Iterator[Diagnostic]:
        for items, count in zip(self._lists, world.used, strict=False):
            if count < len(items):
                message = f"This {'total' if items[count].is_total else 'face'} was never rolled."
                hint = (
                    "Remove it, or move it to the step in which it is rolled. Its key is the value whose own formula"
                    " rolls; a piece before that must be the roll's `target`."
                )
                yield Diagnostic(Code.UNUSED_DIE, message, items[count].span, hint, severity="warning")


def face_given(given: Given, sides: Sides, site: Site, world: World) -> int:
    """What a die shows, if it can show what was given."""
    if given.is_total:
        message = "A total comes in the middle of a roll."
        raise invalid(Code.BAD_DIE, given.span, message, "Give faces or a total, not both.")
    if given.word:
        return _face_named(given, sides, site, world)
    if given.number in sides:
        return given.number
    if site.among:
        hint = f"Give a place in the list, from 1 to {len(sides)}. {_items_to_name(site)}"
    else:
        hint = f"{_faces_to_give(sides)}, or write `{site.name}: {{total: {given.number}}}`."
    raise invalid(Code.BAD_DIE, given.span, f"A {die_name(sides)} cannot show {given.number}.", hint)


def _face_named(given: Given, sides: Sides, site: Site, world: World) -> int:
    if not site.among:
        message = f"A {die_name(sides)} cannot show `{given.word}`."
        hint = f"{_faces_to_give(sides)}. Only the die of a `pick` takes a name."
        raise invalid(Code.BAD_DIE, given.span, message, hint)
    places = places_named(given.word, site, world)
    if len(places) == 1:
        return places[0]
    if places:
        message = f"`{given.word}` is the name of several things that `{site.name}` picks from."
    else:
        message = f"`{given.word}` is not among what `{site.name}` picks from."
    close = nearest(given.word, item_names(site))
    cures = [Respelling(given.span, given.word, close)] if close and not places else []
    raise invalid(Code.BAD_DIE, given.span, message, _items_to_name(site), cures=cures)


def item_names(site: Site) -> list[str]:
    """What each face of a pick's die chooses, with a piece by its id. Empty for any other die."""
    return [show(item, site.among[0]) for item in site.among[1]] if site.among else []


def places_named(word: str, site: Site, world: World) -> list[int]:
    """The first face of a pick's die for each different item that has this name. A piece's id comes before a name."""
    if not site.among:
        return []
    type_, items = site.among
    for piece_name in (str, lambda piece: world.name_of(piece) if piece in world.rows else piece):
        names = [show(item, type_, piece_name) for item in items]
        named = [item for item, name in zip(items, names, strict=True) if key(name) == key(word)]
        if named:
            return [items.index(item) + 1 for item in dict.fromkeys(named)]
    return []


def _items_to_name(site: Site) -> str:
    names = [f"`{name}`" for name in dict.fromkeys(item_names(site))]
    more = f", and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return f"Here it picks from {', '.join(names[:_MOST_LISTED])}{more}."


def _faces_to_give(sides: Sides) -> str:
    if isinstance(sides, range):
        return f"Give each die's face, from 1 to {len(sides)}"
    return f"Give what each die shows ({faces_in_words(sides)})"


def check_total(given: Given, dice: Dice) -> None:
    bare = Dice(dice.pools)
    low, high = lowest(bare), highest(bare)
    if given.number not in (distribution(bare) if tractable(bare) else range(low, high + 1)):
        multiplied = ", multiplied but" if any(abs(term.times) != 1 for term in bare.pools) else ","
        hint = f"Give the dice alone{multiplied} without any constant: from {low} to {high}."
        raise invalid(Code.BAD_DIE, given.span, f"{bare} cannot total {given.number}.", hint)

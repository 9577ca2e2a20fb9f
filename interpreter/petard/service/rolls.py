"""The record of a step's rolls, which the page keeps beside its scenario.

A step's `dice` are only lists of numbers. They do not say which die showed a face, which roll it was for, or whether
a person rolled it, and so they go astray when the step or an earlier one changes. This record says all three.
"""

from typing import NamedTuple

from petard.service.documents import Data
from petard.service.request_data import BadRequest, RequestData


class Die(NamedTuple):
    """A face, or the `total` of a roll. A `spare` one is kept, though nothing uses it now.

    `size` is 0 for a total, and for a face that a file gave and no roll has yet taken. `marks` are the sides
    of a die that does not count from 1. A pick's die has the `names` of what it chooses from, if those are few, and the
    `word` for its choice, if that was given by name.
    """

    number: int
    size: int = 0
    total: bool = False
    table: bool = False
    spare: bool = False
    marks: tuple[int, ...] = ()
    names: tuple[str, ...] = ()
    word: str = ""


class KeptRoll(NamedTuple):
    """One throw of `dice` for the value `name`, in a run for the piece `of`, against `target`.

    The step's own actor and its own target are None, so that their rolls stay with the step when it gets others.
    """

    name: str
    target: str | None
    of: str | None
    dice: str
    shown: list[Die]

    @property
    def used(self) -> list[Die]:
        return [die for die in self.shown if not die.spare]


def dice_key(name: str, target: str | None) -> str:
    return f"{target}.{name}" if target else name


def repeats(played: list[KeptRoll] | None, kept: list[KeptRoll]) -> bool:
    """Whether a step as it is written made just the rolls that are kept, and was given those from the table."""
    if played is None:
        return False
    ours, theirs = ([roll for roll in rolls if roll.used] for rolls in (played, kept))
    return len(ours) == len(theirs) and all(map(_same_roll, ours, theirs))


def _same_roll(played: KeptRoll, kept: KeptRoll) -> bool:
    if played._replace(shown=[]) != kept._replace(shown=[]) or len(played.used) != len(kept.used):
        return False
    return all(
        ours._replace(table=theirs.table, names=theirs.names) == theirs and (ours.table or not theirs.table)
        for ours, theirs in zip(played.used, kept.used, strict=True)
    )


def as_dice(rolls: list[KeptRoll], only_table: bool = False) -> Data:
    """A step's `dice`. With `only_table`, for just the values that had a die from the table."""
    from_table = {roll.name for roll in rolls if any(die.table for die in roll.used)}
    dice: Data = {}
    for roll in rolls:
        if roll.used and (roll.name in from_table or not only_table):
            written = [{"total": die.number} if die.total else die.word or die.number for die in roll.used]
            dice.setdefault(dice_key(roll.name, roll.target), []).extend(written)
    return dice


def rolls_json(rolls: list[KeptRoll] | None) -> list[Data] | None:
    """A die has only the keys that are not 0, false or empty, since the page stores many."""

    def die_json(die: Die) -> Data:
        return {"number": die.number} | {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in die._asdict().items()
            if value
        }

    if rolls is None:
        return None
    return [roll._asdict() | {"shown": list(map(die_json, roll.shown))} for roll in rolls]


def read_rolls(steps: list[object]) -> list[list[KeptRoll] | None]:
    if not all(rolls is None or isinstance(rolls, list) for rolls in steps):
        raise BadRequest("`rolls` should have a list, or null, for each step.")
    return [list(map(_read_roll, rolls)) if isinstance(rolls, list) else None for rolls in steps]


def _read_roll(data: object) -> KeptRoll:
    given = RequestData(data)
    shown = list(map(_read_die, given.need("shown", list)))
    return KeptRoll(
        given.need("name", str),
        given.get("target", str),
        given.get("of", str),
        given.need("dice", str),
        shown,
    )


def _read_die(data: object) -> Die:
    if (
        not isinstance(data, dict)
        or type(data.get("number")) is not int
        or type(data.get("size", 0)) is not int
    ):
        raise BadRequest("Each die in `rolls` should have a whole `number` and `size`.")
    given = RequestData(data)
    marks, names = given.get("marks", list) or [], given.get("names", list) or []
    if any(type(mark) is not int for mark in marks) or not all(isinstance(name, str) for name in names):
        raise BadRequest("A die in `rolls` should have whole numbers for `marks`, and texts for `names`.")
    total, table, spare = (bool(data.get(flag)) for flag in ("total", "table", "spare"))
    word = given.get("word", str) or ""
    return Die(data["number"], data.get("size", 0), total, table, spare, tuple(marks), tuple(names), word)

"""Two sources of a step's dice: one that makes the record of its rolls, and one that plays from that record.

From the record, each roll takes the first kept roll for the same value, target and piece that fits it, one of the
very same dice before any other. A face serves only a die of its own sides, and a name only a pick that offers it.
What is left over stays, as spare. So when
`4d6: 6 6 6 6` meets a roll of `2d10`, the d10s are rolled anew, and the sixes come back with the `4d6`.
"""

from petard.dice.notation import Dice, pools_in
from petard.dice.pools import Sides
from petard.dice.rolling import Style, kept, roll_faces
from petard.model.values import Value
from petard.names import key
from petard.runtime.given import (
    Given,
    GivenDice,
    OtherDie,
    Thrown,
    check_total,
    face_given,
    item_names,
    places_named,
)
from petard.runtime.world import Site, World
from petard.scenario.steps import ScriptStep
from petard.service.rolls import Die, KeptRoll

_MOST_NAMES = 30


def _unless_own(piece: Value, step: ScriptStep, role: str) -> str | None:
    return str(piece) if isinstance(piece, str) and key(piece) != key(step.written.text(role)) else None


def _new_roll(step: ScriptStep, world: World, site: Site, dice: Dice, target: Value) -> KeptRoll:
    of = next(iter(world.trace.roles.values()), None) if world.trace else None
    bare = str(dice._replace(constant=0))
    return KeptRoll(site.name, _unless_own(target, step, "target"), _unless_own(of, step, "by"), bare, [])


def _marks(sides: Sides) -> tuple[int, ...]:
    return () if isinstance(sides, range) else tuple(sides)


def _die(number: int, sides: Sides, site: Site, table: bool = False, word: str = "") -> Die:
    names = tuple(item_names(site)) if len(sides) <= _MOST_NAMES else ()
    return Die(number, len(sides), table=table, marks=_marks(sides), names=names, word=word)


class NotedDice(GivenDice):
    """The step's own `dice`, which count as the table's."""

    def __init__(self, step: ScriptStep) -> None:
        super().__init__(step.step.given.lists)
        self._step, self._used = step, self.start
        self._rolls: list[KeptRoll] = []

    def roll(
        self, world: World, site: Site, dice: Dice, target: Value, style: Style, other: OtherDie
    ) -> Thrown:
        thrown = super().roll(world, site, dice, target, style, other)
        roll = _new_roll(self._step, world, site, dice, target)

        def note(sides: Sides) -> int:
            at = len(roll.shown)
            is_given = at < thrown.given
            roll.shown.append(
                _die(thrown.faces[at], sides, site, is_given, thrown.words[at] if is_given else "")
            )
            return thrown.faces[at]

        if thrown.faces:
            roll_faces(dice, style, note)
        elif thrown.given:
            roll.shown.append(Die(thrown.result - dice.constant, total=True, table=True))
        self._rolls.append(roll)
        self._used = world.used
        return thrown

    def rolls(self) -> list[KeptRoll]:
        """Those that were made, and then what was given and never rolled."""
        names = self._step.cast.program.rolling
        spare = [
            KeptRoll(
                names[value],
                _unless_own(piece, self._step, "target"),
                None,
                "",
                [
                    Die(one.number, total=one.is_total, table=True, spare=True, word=one.word)
                    for one in given[used:]
                ],
            )
            for ((piece, value), given), used in zip(self.lists.items(), self._used, strict=False)
        ]
        return [roll for roll in (*self._rolls, *spare) if roll.shown]


class KeptDice(GivenDice):
    def __init__(self, step: ScriptStep, rolls: list[KeptRoll]) -> None:
        super().__init__()
        self._step, self._waiting = step, list(rolls)
        # Each roll so far, with the dice of its kept roll that it has not used.
        self._made: list[tuple[KeptRoll, list[Die]]] = []

    @property
    def latest(self) -> int:
        """The index in `rolls` of the roll under way."""
        return len(self._made) - 1

    def rolls(self) -> list[KeptRoll]:
        unmade = [(roll._replace(shown=[]), roll.shown) for roll in self._waiting if roll.shown]
        return [
            roll._replace(shown=[*roll.shown, *(die._replace(spare=True) for die in left)])
            for roll, left in (*self._made, *unmade)
        ]

    def roll(
        self, world: World, site: Site, dice: Dice, target: Value, style: Style, other: OtherDie
    ) -> Thrown:
        if not dice.pools:
            return Thrown(dice.constant, [], 0)
        roll, span = _new_roll(self._step, world, site, dice, target), self._step.written.span
        left = self._take(roll, dice, site, world)
        self._made.append((roll, left))

        def face(sides: Sides) -> int:
            if die := next((die for die in left if _is_face_of(die, sides, site, world)), None):
                number = face_given(Given(die.number, False, span, die.word), sides, site, world)
                left.remove(die)
                roll.shown.append(_die(number, sides, site, die.table, die.word))
            else:
                roll.shown.append(_die(other(sides, len(roll.shown)), sides, site))
            return roll.shown[-1].number

        if left and left[0].total:
            check_total(Given(left[0].number, True, span), dice)
            roll.shown.append(left.pop(0)._replace(size=0, spare=False))
            return Thrown(roll.shown[0].number + dice.constant, [], 1)
        result = kept(roll_faces(dice, style, face), style) + dice.constant
        return Thrown(result, [die.number for die in roll.shown], len(roll.shown))

    def _take(self, roll: KeptRoll, dice: Dice, site: Site, world: World) -> list[Die]:
        """The dice of the kept roll that serves this one, if any does."""
        sorts = {pool.sides for pool in pools_in(*dice.pools)}

        def fits(other: KeptRoll) -> bool:
            if (key(other.name), other.target) != (key(roll.name), roll.target) or not other.shown:
                return False
            # A piece that play no longer has may have become this one, as when a step throws something else.
            if other.of != roll.of and other.of in world.rows:
                return False
            if other.shown[0].total:
                return other.dice in (roll.dice, "")
            return any(_is_face_of(die, sides, site, world) for die in other.shown for sides in sorts)

        fitting = filter(fits, self._waiting)
        best = min(fitting, key=lambda other: (other.of != roll.of, other.dice != roll.dice), default=None)
        if best is None:
            return []
        self._waiting.remove(best)
        return list(best.shown)


def _is_face_of(die: Die, sides: Sides, site: Site, world: World) -> bool:
    if die.total:
        return False
    if die.word:
        return len(places_named(die.word, site, world)) == 1
    return (die.size, die.marks) == (len(sides), _marks(sides)) if die.size else die.number in sides

"""Small functions that generated code calls."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from petard import limits
from petard.codes import Code
from petard.diagnostics import Unfit
from petard.model import ir
from petard.model.rules import Trait
from petard.model.showing import show
from petard.model.types import INT, Enum, Field, ListOf, Type, present
from petard.model.values import Held, Value, gathered, has_size, zero
from petard.runtime.trace import Arguments, Cause
from petard.runtime.world import Site, World
from petard.runtime.writes import within_bounds


def arguments_held(trait: Trait, *lists: tuple[Held, ...]) -> tuple[tuple[Value, ...], ...]:
    found = [one for held in lists for one in held if one.trait is trait]
    return tuple([one.arguments for one in (gathered(found) if len(found) > 1 else found)])


def worked_out(
    trait: Trait, granted: bool, defaults: Callable[[], tuple[Value, ...]] | None, *lists: tuple[Held, ...]
) -> tuple[Held, ...]:
    """Each holding of a trait, with the `defaults` from its holder in place of the arguments that were left out."""
    found = [one for held in lists for one in held if one.trait is trait]
    if granted:
        fixed = (
            one.default.value if isinstance(one.default, ir.Const) else zero(one.type)
            for one in trait.parameters
        )
        found.append(Held(trait, tuple(fixed)))

    def argument(parameter: Field, given: Value) -> Value:
        if given is not None or not has_size(parameter.type):
            return given
        if not defaults:
            message = f"`{parameter.name}` cannot be worked out from what holds `{trait.name}` here."
            raise Unfit(message, "Give the trait its argument.", Code.MISSING)
        return within_bounds(defaults()[parameter.slot], parameter)

    return tuple([Held(trait, tuple(map(argument, trait.parameters, one.arguments))) for one in found])


def holdings(trait: Trait, *roles: tuple[Value, tuple[Held, ...]]) -> tuple[tuple[Value, ...], ...]:
    """The holder and arguments of each distinct holding among the roles; of equals, the first role's."""
    found = [(holder, one) for holder, held in roles for one in held if one[0] is trait]
    if len(found) > 1:
        best = gathered(one for _, one in found)
        found = [next(pair for pair in found if pair[1].arguments == one.arguments) for one in best]
    return tuple([(holder, *one.arguments) for holder, one in found])


def picking(site: Site, type_: ListOf, items: tuple[Value, ...]) -> Site:
    return site._replace(among=(type_.item, items))


def in_order(pairs: list[tuple[Any, Value]]) -> tuple[Value, ...]:
    return tuple([item for _, item in sorted(pairs, key=itemgetter(0))])


def once(work: Callable[[], Value]) -> Callable[[], Value]:
    done: list[Value] = []

    def result() -> Value:
        if not done:
            done.append(work())
        return done[0]

    return result


def with_causes(*pairs: tuple[Value, Cause]) -> Arguments:
    arguments = Arguments([value for value, _ in pairs])
    arguments.causes = tuple([cause for _, cause in pairs])
    return arguments


def text(world: World, types: tuple[Type, ...], *values: Value) -> str:
    parts = [part_of_text(world, type_, value) for value, type_ in zip(values, types, strict=True)]
    return "".join(parts)[: limits.TEXT]


def part_of_text(world: World, type_: Type, value: Value) -> str:
    if type_ is INT and value is not None:
        return str(value)
    shown = show(value, type_, world.name_of)[: limits.TEXT]
    # In a sentence, a member such as `left_arm` has spaces.
    return shown.replace("_", " ") if _has_members(present(type_)) else shown


def _has_members(type_: Type) -> bool:
    return isinstance(type_.item if isinstance(type_, ListOf) else type_, Enum)

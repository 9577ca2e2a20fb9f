"""Matching arguments to parameters, and finding the trait that a name means."""

from petard.checker import words
from petard.checker.bounds import within_bounds
from petard.checker.scope import Scope, mismatch, retyped
from petard.codes import Code
from petard.diagnostics import advised_to_write, invalid
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.rules import Trait, find_trait
from petard.model.types import Field, ListOf, Maybe, Type, describe, fits, holdable, present
from petard.model.values import Held, has_size, zero
from petard.names import key
from petard.places import Span
from petard.syntax import tree as t


def bind(scope: Scope, call: t.Call, parameters: list[Field]) -> tuple[ir.Expr, ...]:
    """An expression for each parameter, in order. Arguments go by position, or as `name: value`."""
    return _completed(_checked(scope, _matched(scope, call, parameters)), call, parameters)


def passed_on(scope: Scope, call: t.Call, parameters: list[Field]) -> tuple[ir.Expr, ...]:
    """As `bind`, for a pipeline. One that is left out, and has no default, takes what has its name here."""
    given = _checked(scope, _matched(scope, call, parameters))
    left_out = [found for found in parameters if found not in given]
    needed = [found for found in left_out if not default_of(found)]
    for parameter in needed:
        if meaning := _namesake(scope, call, parameter):
            given[parameter] = meaning
    for name in (found.name for found in left_out if found not in needed and found.name in scope.names):
        if given.keys() & needed:
            message = f"`{name}` is not passed on, because `{call.name.text}` has a default for it."
            scope.problems.warn(
                Code.DOUBTFUL_VALUE, call.span, message, f"Add `{name}: {name}`, or give it another value."
            )
    return _completed(given, call, parameters)


def _namesake(scope: Scope, call: t.Call, parameter: Field) -> ir.Expr | None:
    name = next((one for one in scope.names if one and key(one) == key(parameter.name)), parameter.name)
    nowhere = call.span._replace(start=call.span.end)
    if not (found := words.local(scope, t.Name(nowhere, name))):
        return None
    scope.listener.passed(call, parameter, found)
    found = retyped(found, present(found.type)) if name in scope.known else found
    if not fits(found.type, parameter.type):
        needs = f"`{call.name.text}` needs {describe(parameter.type)} for `{name}`"
        message = f"{needs}, but here that is {describe(found.type)}."
        raise invalid(Code.TYPE, call.span, message, f"Give it as `{parameter.name}: …`.")
    return found


def pattern(scope: Scope, call: t.Call, trait: Trait) -> tuple[tuple[ir.Expr, ...], tuple[int, ...]]:
    """The arguments that a holding must have, and the positions at which `any` will do."""
    matched = _matched(scope, call, trait.parameters)
    open_ = {found for found, node in matched.items() if is_any(scope, node, found.type)}
    given = _checked(scope, {found: node for found, node in matched.items() if found not in open_})
    open_ |= {found for found in trait.parameters if found not in given and is_from_holder(found)}
    given |= {found: ir.Const(found.type, None) for found in open_}
    return _completed(given, call, trait.parameters), tuple(sorted(found.slot for found in open_))


def is_any(scope: Scope, node: t.Expr, hint: Type | None = None) -> bool:
    """The word gives way to anything else of that name."""
    if not (isinstance(node, t.Word) and node.text == "any"):
        return False
    name = t.Name(node.span, node.text)
    return not (words.before_inputs(scope, name, hint and present(hint)) or scope.last_named(name, hint))


def is_from_holder(parameter: Field) -> bool:
    return (
        has_size(parameter.type)
        and isinstance(parameter.default, ir.Const)
        and parameter.default.value is None
    )


def _checked(scope: Scope, matched: dict[Field, t.Expr]) -> dict[Field, ir.Expr]:
    return {
        found: within_bounds(found, scope.need(node, found.type, f"`{found.name}`"), node.span)
        for found, node in matched.items()
    }


def _completed(given: dict[Field, ir.Expr], call: t.Call, parameters: list[Field]) -> tuple[ir.Expr, ...]:
    return tuple(given.get(one) or default_of(one) or _missing(call, one, parameters) for one in parameters)


def _form(call: t.Call, parameters: list[Field]) -> str:
    return f"It is written `{call.name.text}({', '.join(found.name for found in parameters)})`."


def _matched(scope: Scope, call: t.Call, parameters: list[Field]) -> dict[Field, t.Expr]:
    form = _form(call, parameters)
    given: dict[Field, t.Expr] = {}
    for at, argument in enumerate(call.arguments):
        if argument.name:
            parameter = next(
                (found for found in parameters if key(found.name) == key(argument.name.text)), None
            )
            if not parameter:
                scope.listener.missed(argument.name, parameters)
                raise unknown(argument.name, scope.pack, "parameter", [found.name for found in parameters])
            scope.listener.found(argument.name, parameter)
        elif at < len(parameters):
            parameter = parameters[at]
        else:
            raise invalid(
                Code.TYPE, argument.span, f"This is one argument too many for `{call.name.text}`.", form
            )
        if parameter in given:
            raise invalid(Code.DUPLICATE, argument.span, f"`{parameter.name}` is given twice.", form)
        given[parameter] = argument.value
    return given


def default_of(parameter: Field) -> ir.Expr | None:
    """What a parameter is when it is left out. Lists and optional values need no stated default."""
    implied = isinstance(parameter.type, Maybe | ListOf) and not parameter.required
    return parameter.default or (ir.Const(parameter.type, zero(parameter.type)) if implied else None)


def _missing(call: t.Call, parameter: Field, parameters: list[Field]) -> ir.Expr:
    raise invalid(
        Code.MISSING, call.span, f"`{call.name.text}` needs `{parameter.name}`.", _form(call, parameters)
    )


def trait_for(scope: Scope, name: t.Name, holder: Type, holder_span: Span) -> Trait:
    title = f"{name.category} {name.text}"
    if (
        name.category
        and scope.rules.traits.known_as(title)
        and not scope.rules.types.namesakes(name.category)
    ):
        raise advised_to_write(Code.SYNTAX, name.span, f"`{title}` is a name of several words.", f'"{title}"')
    if categories := holdable(holder, scope.pack):
        return find_trait(scope.rules, name, scope.pack, categories, scope.context.problems)
    hint = "Give its kind a field such as `conditions: list of condition`."
    raise mismatch(holder_span, holder, f"`{name.text}`", "something that holds traits", hint)


def constant_trait(scope: Scope, call: t.Call, holder: Type) -> Held:
    trait = trait_for(scope, call.name, holder, call.span)
    given = bind(scope, call, trait.parameters)
    values = tuple(one.value for one in given if isinstance(one, ir.Const))
    if len(values) < len(given):
        raise invalid(Code.TYPE, call.span, "In a list, a trait's arguments are fixed values.", "Use `give`.")
    return Held(trait, values)

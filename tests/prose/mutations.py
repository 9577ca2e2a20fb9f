"""Small changes to a syntax tree, each of which may change what a rule does. They need not keep its types."""

from dataclasses import fields, replace

from petard.syntax import tree as t

# Any word of a family can stand for any other.
FAMILIES = [
    ["+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or", "otherwise"],
    ["replace", "reroll", "add", "subtract", "multiply", "raise", "cap", "set"],
    ["advantage", "disadvantage"],
    ["=", "+=", "-="],
    ["give", "take"],
    ["run", "queue"],
    ["remove", "cancel"],
    ["start", "end"],
    ["turn", "round"],
    ["up", "down", "nearest"],
]
WORDED = ("operator", "verb", "edge", "clock", "way")
# What the grammar lets a rule leave out.
OPTIONAL = ("when", "where", "until", "group", "rounding", "step", "type", "event")
MAY_BE_EMPTY = ("order", "overrides", "fields", "items", "then", "otherwise", "body", "roles")


def is_node(part):
    return type(part).__module__ == t.__name__


def mutants(node):
    """Trees that differ from `node` in one way, at its top."""
    yield from _swapped(node)
    yield from _regrouped(node)
    yield from _changed(node)


def _slots(node):
    """Each outermost expression inside `node`, with a function that gives `node` with another in its place."""
    for field in fields(node):
        held = getattr(node, field.name)
        for at, part in enumerate(held if isinstance(held, tuple) else [held]):

            def put(new, name=field.name, held=held, at=at):
                new = (*held[:at], new, *held[at + 1 :]) if isinstance(held, tuple) else new
                return replace(node, **{name: new})

            is_fixed = field.name in ("trait", "call", "step", "reason", "target", "question") or isinstance(
                part, t.Pattern
            )
            if is_fixed or (field.name == "count" and not (node.stretch or node.numbered)):
                continue
            if isinstance(part, t.Expr):
                yield part, put
            elif is_node(part) and not isinstance(part, t.Statement):
                for inner, put_inner in _slots(part):
                    yield inner, lambda new, put=put, put_inner=put_inner: put(put_inner(new))


def _swapped(node):
    slots = list(_slots(node))
    for at in range(1, len(slots)):
        (earlier, put), (later, _) = slots[at - 1], slots[at]
        _, put_later = list(_slots(put(later)))[at]
        yield put_later(earlier)


def _regrouped(node):
    """`abs(a - 3)` as `abs(a) - 3`, and `if a { x; y }` as `if a { x }; y`, which is a stage of two."""
    if isinstance(node, t.Expr):
        for child, put in _slots(node):
            for grandchild, put_in_child in _slots(child):
                yield put_in_child(put(grandchild))
    for name in ("then", "otherwise", "body") if isinstance(node, t.Branch | t.Loop | t.Stage) else ():
        if body := getattr(node, name, ()):
            yield t.Stage(node.span, "both", (replace(node, **{name: body[:-1]}), body[-1]))
    if isinstance(node, t.Branch):
        yield replace(node, then=node.otherwise, otherwise=node.then)
        inner = replace(node, test=t.Word(node.span, "true"))
        yield replace(node, then=(inner,), otherwise=())
        yield replace(node, then=(replace(inner, otherwise=()),))


def _changed(node):
    """Another verb or operator, or a part left out; also in a part such as a moment or a rounding."""
    for field in fields(node):
        name, held = field.name, getattr(node, field.name)
        options = []
        if name == "edge" and node.stretch:
            continue  # A length of time has no choice of edge.
        if name == "clock" and node.numbered:
            continue  # Only rounds have numbers.
        if name in WORDED:
            options = [word for family in FAMILIES if held in family for word in family]
        elif name in OPTIONAL or (name, type(node)) in (("at", t.Every), ("piece", t.Moment)):
            options = [None]
        elif name in MAY_BE_EMPTY and isinstance(held, tuple):
            options = [held[1:], held[::-1]]
        elif name == "count" and not (node.stretch or node.numbered):
            options = [replace(held, value=1 - held.value)]  # `this` for `next`
        elif name == "trigger" and not node.bare:
            options = [not held]
        elif name == "name" and isinstance(node, t.Stage):
            options = ["named"]
        if isinstance(held, t.Moment | t.Rounding | t.Clause):
            options += _changed(held)
        yield from (replace(node, **{name: option}) for option in options)

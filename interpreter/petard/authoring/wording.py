"""Rules in plain words, for people who will never read a rule file."""

from collections.abc import Iterator, Sequence

from petard.names import listing
from petard.syntax import tree as t

_COMPARISONS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
    "in": "is in",
    "not in": "is not in",
}
_SIGNS = {"*": "×", "-": "−", "otherwise": "or failing that"}
_STRENGTHS = {"or": 1, "and": 2, "not": 3, **dict.fromkeys(_COMPARISONS, 4), "otherwise": 5, "+": 6, "-": 6}
_FUNCTIONS = {
    "min": "the least of {}",
    "max": "the greatest of {}",
    "floor": "({}, rounded down)",
    "ceil": "({}, rounded up)",
    "round": "({}, rounded)",
    "abs": "the size of {}",
    "sum": "the total of {}",
    "average": "the average of {}",
    "count": "the number of {}",
    "first": "the first of {}",
    "last": "the last of {}",
    "pick": "a random one of {}",
    "steps": "the steps between {}",
    "manhattan": "the distance along rows and columns between {}",
    "straight_down": "the straight distance (rounded down) between {}",
    "straight_nearest": "the straight distance (rounded) between {}",
    "direction_to": "the direction between {}",
    "path": "the path between {}",
    "is_turn_of": "it is the turn of {}",
    "circle": "the circle with centre and radius {}",
    "square": "the square with centre and radius {}",
}
_VERBS = {
    "replace": "{value} is instead {amount}",
    "reroll": "reroll, once, each {value} die that shows {amount} or less",
    "advantage": "roll {value} twice and keep the higher",
    "disadvantage": "roll {value} twice and keep the lower",
    "add": "add {amount} to {value}",
    "subtract": "subtract {amount} from {value}",
    "multiply": "multiply {value} by {amount}",
    "raise": "{value} is at least {amount}",
    "cap": "{value} is at most {amount}",
    "set": "{value} becomes {amount}",
}


def spaced(name: str) -> str:
    return name.replace("_", " ")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def trait_in_words(node: t.Trait) -> list[str]:
    """A sentence for how it is gained, one for each block that does something, and one for what it disables."""
    sentences = [f"Gained when {words(node.when)}."] if node.when else []
    for block in node.blocks:
        if clauses := list(_clauses(block.body)):
            roles = listing([spaced(role.text) for role in block.roles], "or")
            opening = f"{'After' if block.trigger else 'In'} {spaced(block.pipeline.text)}"
            whose = f", as the {roles}" if roles and not block.trigger else ""
            sentences.append(f"{opening}{whose}: {'; '.join(clauses)}.")
    if node.disables:
        sentences.append(f"Play without {listing([spaced(name.text) for name in node.disables])}.")
    return sentences


def _clauses(body: Sequence[t.Statement]) -> Iterator[str]:
    for node in body:
        match node:
            case t.Modifier():
                yield _modifier(node)
            case t.Value():
                rounding = f", rounded {node.rounding.way}".removesuffix(" nearest") if node.rounding else ""
                yield f"{spaced(node.name.text)} is {words(node.formula)}{rounding}"
            case t.Forbid():
                yield f"not allowed{_when(node.when)} (“{words(node.reason)}”)"
            case t.Stage():
                yield from _clauses(node.body)
            case t.Loop() if inner := _together(node.body):
                clause = node.clause
                yield f"{_each(clause) if clause.name.text else f'{words(clause.last)} times'}, {inner}"
            case t.Branch():
                then, otherwise = _together(node.then), _together(node.otherwise)
                yield from [f"if {words(node.test)}, {then}"] if then else []
                yield from [f"{'otherwise' if then else f'unless {words(node.test)}'}, {otherwise}"] * bool(
                    otherwise
                )
            case _ if effect := _effect(node):
                yield effect


def _together(body: Sequence[t.Statement]) -> str:
    clauses = list(_clauses(body))
    return f"({'; '.join(clauses)})" if len(clauses) > 1 else "".join(clauses)


def _modifier(node: t.Modifier) -> str:
    value, amount = spaced(node.value.text), words(node.amount)
    text = _VERBS[node.verb].format(value=value, amount=amount)
    if node.verb == "multiply" and (verb := {"50%": "halve", "2": "double", "200%": "double"}.get(amount)):
        text = f"{verb} {value}"
    text += _when(node.when)
    text += f" (it does not stack with other {spaced(node.group.text)} modifiers)" if node.group else ""
    return text + (
        f", whatever {listing([name.text for name in node.overrides])} may say" * bool(node.overrides)
    )


def _effect(node: t.Statement) -> str:
    """Empty for what changes nothing in the game, such as narration."""
    match node:
        case t.Write():
            verb = {"=": "becomes", "+=": "gains", "-=": "loses"}[node.operator]
            return f"{words(node.target)} {verb} {words(node.amount)}"
        case t.Transfer():
            verb = "gains" if node.verb == "give" else "loses"
            return f"{words(node.piece)} {verb} {_trait(node.trait)}{_time(node.until, 'for', 'until')}"
        case t.Place():
            given = [f"{spaced(one.name.text)}: {words(one.value)}" for one in node.fields if one.name]
            name = f" as {spaced(node.name.text)}" if node.name else ""
            details = f" ({', '.join(given)})" if given else ""
            return f"place {words(node.entry)}{name}{details}{_time(node.until, 'for', 'until')}"
        case t.Start():
            subject = "".join(f" for {words(one.value)}" for one in node.call.arguments[:1])
            return f"resolve {spaced(node.call.name.text)}{subject}{_time(node.at, 'after', 'at')}"
        case t.Command() if node.verb == "remove":
            return f"remove {words(node.subject)}"
        case t.Command() if node.verb == "cancel":
            return f"whatever {words(node.subject)} had pending is cancelled"
    return ""


def _when(test: t.Expr | None) -> str:
    return f" when {words(test)}" if test else ""


def _time(moment: t.Moment | None, length: str, point: str) -> str:
    if not moment:
        return ""
    count, whose = words(moment.count), f" of {words(moment.piece)}" if moment.piece else ""
    if moment.stretch:
        return f" {length} {count} {moment.clock}{'' if count == '1' else 's'}{whose}"
    return f" {point} the {moment.edge} of {'this' if count == '0' else 'the next'} {moment.clock}{whose}"


def _trait(call: t.Call) -> str:
    given = ", ".join(words(one.value) for one in call.arguments)
    return spaced(call.name.text) + (f" ({given})" if given else "")


def _each(clause: t.Clause) -> str:
    name, where = spaced(clause.name.text), f" where {words(clause.where)}" if clause.where else ""
    if clause.last:
        return f"for each {name} from {words(clause.source)} to {words(clause.last)}{where}"
    if isinstance(clause.source, t.Every):
        kind = words(clause.source).removeprefix("every ")
        return f"for each {kind}{f' ({name})' * (name != kind)}{where}"
    return f"for each {name} in {words(clause.source)}{where}"


def pattern_in_words(row: t.Row) -> str:
    def one(pattern: t.Pattern) -> str:
        low, high = words(pattern.low), words(pattern.high)
        if low == high:
            return low
        return f"{low} to {high}" if low and high else f"{low} or more" if low else f"{high} or less"

    return listing([one(pattern) for pattern in row.patterns], "or") or "anything else"


def words(node: t.Expr | None, within: int = 0) -> str:
    """An expression, in brackets if it binds less tightly than `within`."""
    match node:
        case None:
            return ""
        case t.Word():
            return "the unmodified value" if node.text == "base" else spaced(node.text)
        case t.Text():
            return "".join(part if isinstance(part, str) else words(part) for part in node.parts) or node.text
        case t.Attribute():
            return f"{words(node.owner, 9)}’s {spaced(node.name.text)}"
        case t.Index():
            return f"{words(node.owner, 9)} for {words(node.key, 9)}"
        case t.Call():
            return _call(node)
        case t.Operation():
            return _operation(node, within)
        case t.Has():
            return f"{words(node.owner)} has {_trait(node.trait)}"
        case t.Roll():
            return f"a roll of {words(node.dice, 9)}" + f", rolled until {words(node.until)}" * bool(
                node.until
            )
        case t.Every():
            return f"every {spaced(node.name.text)}" + f" at {words(node.at)}" * bool(node.at)
        case t.Items():
            return f"[{', '.join(map(words, node.items))}]"
        case t.Conditional():
            text = f"{words(node.then, 1)} if {words(node.test, 1)}, otherwise {words(node.otherwise)}"
        case t.Comprehension():
            text = " ".join([words(node.item), *map(_each, node.clauses)])
        case t.Match():
            rows = ", ".join(f"{words(row.result, 1)} for {pattern_in_words(row)}" for row in node.rows)
            text = f"by {words(node.subject)}: {rows}"
        case _:
            return node.span.text
    return f"({text})" if within else text


def _call(node: t.Call) -> str:
    given = [words(one.value, int(len(node.arguments) > 1)) for one in node.arguments]
    if node.name.text in ("any", "all") and isinstance(inner := node.arguments[0].value, t.Comprehension):
        some = "for some" if node.name.text == "any" else "for every"
        return f"({words(inner).replace('for each', some)})"
    if form := _FUNCTIONS.get(node.name.text):
        return form.format(listing(given))
    return spaced(node.name.text) + (f" ({', '.join(given)})" if given else "")


def _operation(node: t.Operation, within: int) -> str:
    symbol, strength = node.operator, _STRENGTHS.get(node.operator, 7)
    first, last = node.operands[0], node.operands[-1]
    if symbol == "not" and isinstance(first, t.Has):
        return f"{words(first.owner)} lacks {_trait(first.trait)}"
    if symbol == "not":
        text = f"not {words(first, 5)}"
    elif symbol == "-" and first.span == node.span:
        text = f"−{words(last, 9)}"
    elif symbol in ("==", "!=") and isinstance(last, t.Word) and last.text == "nothing":
        text = f"there is {'no' if symbol == '==' else 'some'} {words(first)}"
    else:
        # An `and` inside an `or` gets brackets too: in prose, nobody knows which binds first.
        left = 3 if symbol == "or" and getattr(first, "operator", "") == "and" else strength
        right = 3 if symbol == "or" else strength + 1
        text = f"{words(first, left)} {(_COMPARISONS | _SIGNS).get(symbol, symbol)} {words(last, right)}"
    return f"({text})" if strength < within else text

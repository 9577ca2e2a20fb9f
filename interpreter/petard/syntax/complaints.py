"""Syntax errors in an author's words."""

from lark import Token

from petard.names import listing, nearest
from petard.syntax.keywords import END
from petard.syntax.tokens import CLOSERS, NEWLINE, OPENERS, parser

_DESCRIBED = {"NAME": "a name", "NUMBER": "a number", "STRING": "text in quotes", NEWLINE: "a new line"}
_FORMS = {
    "add": "add AMOUNT to VALUE",
    "subtract": "subtract AMOUNT from VALUE",
    "multiply": "multiply VALUE by AMOUNT",
    "set": "set VALUE to AMOUNT",
    "replace": "replace VALUE with FORMULA",
    "raise": "raise VALUE to FLOOR",
    "cap": "cap VALUE at LIMIT",
    "reroll": "reroll VALUE on FACE",
    "roll": "roll VALUE with advantage",
    "forbid": 'forbid "reason" when CONDITION',
    "give": "give PIECE TRAIT",
    "take": "take PIECE TRAIT",
    "in": "in PIPELINE as ROLE { … }",
    "schedule": "schedule PIPELINE(…) after N turns of PIECE",
}


def complaint(tokens: list[Token], at: int, expected: set[str]) -> tuple[Token, str, str]:
    """The token to blame, the message and the cure, when `tokens[at]` (or the end) was not expected."""
    token = tokens[at] if at < len(tokens) else None
    previous = tokens[at - 1] if at else None
    opener = _unclosed(tokens[:at])
    if token is not None and token.type == "STRAY":
        return token, *_stray(token)
    if opener is not None and token != OPENERS[opener]:
        later_line = token is not None and previous is not None and token.line != previous.line
        if token is None or (opener != "{" and (token in CLOSERS or (later_line and not _closed(tokens)))):
            return opener, f"This `{opener}` is never closed.", f"Add the missing `{OPENERS[opener]}`."
    if token is None or token.type == NEWLINE:
        return tokens[at - 1], "This stops too soon.", _cure(tokens, at, expected)
    if token == "=" and "PLUS" in expected:
        return token, "One `=` defines a value; it does not compare.", "Write `==` to compare."
    if token in CLOSERS and opener is None:
        return token, f"This `{token}` closes nothing.", "Remove it, or add its opening bracket."
    first = _statement_start(tokens, at)
    if at == first + 1 and tokens[first].type == "NAME" and (verb := nearest(tokens[first], _FORMS)):
        message = f"A statement cannot start with `{tokens[first]}`."
        return tokens[first], message, f"Did you mean `{verb}`? It is written `{_FORMS[verb]}`."
    if at == first + 1 and token in ("+=", "-="):
        message = f"`{token}` changes a piece's field, and `{previous}` is not one."
        return token, message, f"Write `PIECE.{previous} {token} …`, or `add … to {previous}` for a value."
    return token, f"`{token[:40]}` does not fit here.", _cure(tokens, at, expected)


def _stray(token: Token) -> tuple[str, str]:
    if token in '"“”„':
        return "This quotation is never closed.", 'End it with `"` on the same line.'
    cures = {
        "%": "`%` only follows a number, as in `50%`.",
        "&": "Write `and`.",
        "|": "Write `or`.",
        "!": "Write `not`, or put a name with `!` in it in double quotes.",
        "'": "Use double quotes.",
    }
    shown = f"`{token}`" if token.isprintable() else f"The character U+{ord(token):04X}"
    return f"{shown} means nothing here.", cures.get(token, "Remove it, or put the text in double quotes.")


def _cure(tokens: list[Token], at: int, expected: set[str]) -> str:
    texts = {t.name: t.pattern.value for t in parser().terminals if t.pattern.type == "str"}
    words = [texts[kind] for kind in expected if texts.get(kind, "").isalpha()]
    if 0 < at < len(tokens) and tokens[at].isidentifier():
        if close := nearest(tokens[at], words):
            return f"Did you mean `{close}`?"
        if tokens[at - 1].type == "NAME" and tokens[at][0].isupper():
            return f'Put a name of several words in quotes: "{tokens[at - 1]} {tokens[at]}".'
    verb = tokens[_statement_start(tokens, at)] if at else ""
    form = f" It is written `{_FORMS[verb]}`." if verb in _FORMS else ""
    if "DICE" in expected:
        return f"A value should come here: a number, a name or a calculation.{form}"
    if "DOT" in expected or "PLUS" in expected:
        expected = {kind for kind in expected if texts.get(kind) not in _OPERATORS}
    choices = sorted(_DESCRIBED.get(kind) or f"`{texts.get(kind)}`" for kind in expected - {END})
    return f"Expected {listing(choices[:8], 'or')}.{form}" if choices else "Join the parts with an operator."


_OPERATORS = frozenset([*".([+-*/<>", "==", "!=", "<=", ">=", "in", "not", "has", "and", "or", "otherwise"])


def _statement_start(tokens: list[Token], at: int) -> int:
    while at and tokens[at - 1].type != NEWLINE and tokens[at - 1] != "{":
        at -= 1
    return min(at, len(tokens) - 1)


def _unclosed(tokens: list[Token]) -> Token | None:
    stack = []
    for token in tokens:
        if token in OPENERS:
            stack.append(token)
        elif token in CLOSERS and stack:
            stack.pop()
    return stack[-1] if stack else None


def _closed(tokens: list[Token]) -> bool:
    return sum((token in OPENERS) - (token in CLOSERS) for token in tokens) == 0

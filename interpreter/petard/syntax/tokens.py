"""From text to the tokens of each declaration.

Splitting a file into declarations before parsing keeps a mistake, even a missing brace, from spoiling the
rest of the file.
"""

from collections.abc import Iterator
from functools import cache

from lark import Lark, Token

from petard.cache import cache_file
from petard.resources import shipped

NEWLINE = "_NL"
OPENERS = {"(": ")", "[": "]", "{": "}"}
CLOSERS = frozenset(OPENERS.values())

_PASTED = str.maketrans("×÷−–—\u2010\u2011\u200b\u2060\ufeff", "*/-----   ")
_CONTINUES = frozenset(["when", "group", "overrides", "and", "or", "then", "else", "otherwise", "where"])
_UNFINISHED = frozenset(
    [*"{,=:+-*/<>≤≥≠", "+=", "-=", "==", "!=", "<=", ">=", "and", "or", "then", "else", "otherwise"]
)
_INNER_WORDS = frozenset(["in", "on", "stage", "for", "if", "repeat", "before", "place", "match"])


def grammar(*, strict: bool = False, cache: str | bool = False) -> Lark:
    text = (shipped("grammar") / "petard.lark").read_text(encoding="utf-8")
    start = ["declaration", "expression", "stray"]
    return Lark(
        text, parser="lalr", lexer="basic", start=start, propagate_positions=True, strict=strict, cache=cache
    )


@cache
def parser() -> Lark:
    # Lark's default cache is a pickle in the shared temporary folder, where another user could plant one.
    path = cache_file("grammar")
    return grammar(cache=str(path) if path else False)


def lex(text: str) -> list[Token]:
    # `Lark.lex` would build a new lexer for each call; the parser's own is ready.
    thread = parser().parse_interactive(text.translate(_PASTED), start="stray").lexer_thread
    return list(thread.lex(None))  # type: ignore[no-untyped-call]


def declarations(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each top-level declaration, with only the newlines that end a statement."""
    balanced = sum((token == "{") - (token == "}") for token in tokens) <= 0
    chunk: list[Token] = []
    depth = indent = 0
    for at, token in enumerate(tokens):
        if token.type != NEWLINE:
            indent = indent if chunk else token.column or 0
            chunk.append(token)
            depth = max(depth + (token == "{") - (token == "}"), 0)
            if token != "}" or depth or _lacks_its_brace(chunk, tokens[at + 1 : at + 3]):
                continue
        elif not chunk:
            continue
        elif not _starts_declaration(tokens[at + 1 : at + 3], indent if depth else None) or (
            depth and balanced
        ):
            chunk.append(token)
            continue
        yield _statements(chunk)
        chunk, depth = [], 0
    if chunk:
        yield _statements(chunk)


def _lacks_its_brace(chunk: list[Token], ahead: list[Token]) -> bool:
    """Whether the brace just closed is an inner block's, in a declaration whose own `{` was left out."""
    following = next((token for token in ahead if token.type != NEWLINE), "")
    return following in ("}", "in", "on") and chunk[3:4] in (["in"], ["on"]) and chunk[2].type == NEWLINE


def _starts_declaration(ahead: list[Token], indent: int | None) -> bool:
    """Whether a line opens with two words as a declaration does, and no deeper than `indent` if given."""
    if len(ahead) < 2 or not ahead[0].isidentifier() or ahead[0] in _CONTINUES | _INNER_WORDS:
        return False
    named = ahead[1].isidentifier() or ahead[1].type == "STRING"
    return named and (indent is None or (ahead[0].column or 0) <= indent)


def _statements(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    open_: list[str] = []
    for at, token in enumerate(tokens):
        if token in OPENERS:
            open_.append(token.value)
        elif token in CLOSERS:
            while open_ and OPENERS[open_.pop()] != token and token == "}":
                pass
        if token.type != NEWLINE or (
            open_[-1:] == ["{"] and _ends_statement(kept[-2:], tokens[at + 1 : at + 4])
        ):
            kept.append(token)
    return kept


def _ends_statement(behind: list[Token], ahead: list[Token]) -> bool:
    if not ahead or ahead[0].type == NEWLINE or ahead[0] in ("}", "{", "+", "*"):
        return False
    if behind[-1] in _UNFINISHED and behind[0] != ".":
        return False
    if ahead[0] == "/":
        return ahead[1:2] in (["/"], ["*"])
    if ahead[0] == "-":
        # A row of a table may start with a negative number.
        return ahead[2:] in ([":"], ["to"], ["or"])
    return ahead[0] not in _CONTINUES or ahead[1:2] in (["="], [":"], ["."])

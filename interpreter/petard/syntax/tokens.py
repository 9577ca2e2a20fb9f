"""From text to the tokens of each declaration.

Splitting a file into declarations before parsing keeps a mistake, even a missing brace, from spoiling the
rest of the file.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile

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


def lex(text: str, most: int) -> list[Token]:
    """No more than `most` tokens."""
    # `Lark.lex` would build a new lexer for each call; the parser's own is ready.
    thread = parser().parse_interactive(text.translate(_PASTED), start="stray").lexer_thread
    return list(islice(thread.lex(None), most))  # type: ignore[no-untyped-call]


def unclosed_braces(tokens: list[Token]) -> int:
    """How many more `{` than `}` there are."""
    return sum((token == "{") - (token == "}") for token in tokens)


def declarations(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each top-level declaration. Where braces do not pair up, the indentation decides."""
    excess = unclosed_braces(tokens)
    chunk: list[Token] = []
    depth = indent = 0
    for at, token in enumerate(tokens):
        ahead = tokens[at + 1 : at + 3]
        if token.type != NEWLINE:
            indent = indent if chunk else token.column or 0
            chunk.append(token)
            depth = max(depth + (token == "{") - (token == "}"), 0)
            if token != "}" or depth or (excess < 0 and _goes_on(tokens, at + 1, indent)):
                continue
            if _closes_a_match(chunk, ahead):
                continue
        elif not chunk or (not depth and _has_former_names_next(chunk[0], chunk[-1], ahead)):
            continue
        elif (depth and excess <= 0) or not _starts_declaration(ahead, indent if depth or excess else None):
            chunk.append(token)
            continue
        yield chunk
        chunk, depth = [], 0
    if chunk:
        yield chunk


def _has_former_names_next(first: Token, last: Token, ahead: list[Token]) -> bool:
    """Whether this goes on a trait's header. After any other declaration, `formerly` may be a category."""
    return first.type == "NAME" and (ahead[:1] == ["formerly"] or last == ",")


def _closes_a_match(chunk: list[Token], ahead: list[Token]) -> bool:
    """Whether these braces belong to a `match` in the header's `when`, so that the body is still to come."""
    header = list(takewhile(lambda token: token != "{", chunk))
    return (
        "when" in header
        and "match" in header
        and bool(ahead)
        and not _starts_declaration(ahead, None)
        and ahead[0].type != NEWLINE
    )


def _goes_on(tokens: list[Token], at: int, indent: int) -> bool:
    """Whether what follows still belongs to a declaration that lacks a `{`."""
    following = next((tokens[n] for n in range(at, len(tokens)) if tokens[n].type != NEWLINE), None)
    return following is not None and (following == "}" or (following.column or 0) > indent)


def _starts_declaration(ahead: list[Token], indent: int | None) -> bool:
    """Whether a line opens with two words as a declaration does, and no deeper than `indent` if given."""
    if len(ahead) < 2 or not ahead[0].isidentifier() or ahead[0] in _CONTINUES | _INNER_WORDS:
        return False
    named = ahead[1].isidentifier() or ahead[1].type == "STRING"
    return named and (indent is None or (ahead[0].column or 0) <= indent)


def close_braces(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """A declaration with its missing `}`s put where the indentation suggests, and the `{`s that lacked them."""
    missing = unclosed_braces(tokens)
    if missing <= 0:
        return tokens, []
    mended: list[Token] = []
    unclosed: list[Token] = []
    open_: list[tuple[Token, int]] = []
    indents = _indents(tokens)

    def close() -> None:
        unclosed.append(open_.pop()[0])
        mended.extend(Token.new_borrow_pos(*made, mended[-1]) for made in (("RBRACE", "}"), (NEWLINE, "\n")))

    for token in tokens:
        indent = indents[token.line]
        # A closing brace lines up with the line that opened it; anything else inside is indented further.
        outdent = indent + (token == "}") if token.type != NEWLINE and token.column == indent else None
        while outdent and len(open_) > 1 and len(unclosed) < missing and outdent <= open_[-1][1]:
            close()
        mended.append(token)
        if token == "{":
            open_.append((token, indent))
        elif token == "}" and open_:
            open_.pop()
    while open_:
        close()
    return mended, unclosed


def _indents(tokens: list[Token]) -> dict[int | None, int]:
    return {token.line: token.column or 0 for token in reversed(tokens)}


def statements(tokens: list[Token]) -> list[Token]:
    """A declaration with only the newlines that end a statement."""
    unclosed, indents = _never_closed(tokens), _indents(tokens)
    kept: list[Token] = []
    open_: list[Token] = []
    for at, token in enumerate(tokens):
        if token.type != NEWLINE:
            _track(open_, token)
            kept.append(token)
            continue
        ahead = tokens[at + 1 : at + 4]
        # A bracket that is never closed reaches only as far as the lines indented under it.
        while ahead and open_ and open_[-1].start_pos in unclosed and ahead[0].type != NEWLINE:
            if indents[ahead[0].line] > indents[open_[-1].line]:
                break
            open_.pop()
        if open_[-1:] == ["{"] and _ends_statement(kept[-2:], ahead):
            kept.append(token)
    return kept


def harmless_breaks(tokens: list[Token]) -> Iterator[bool]:
    """For each token of a declaration that parses, whether a newline before it would end nothing."""
    open_: list[Token] = []
    for at, token in enumerate(tokens):
        behind, ahead = tokens[max(at - 2, 0) : at], tokens[at : at + 3]
        if "{" in open_:
            yield open_[-1] != "{" or not _ends_statement(behind, ahead)
        else:
            goes_on = _has_former_names_next(tokens[0], tokens[at - 1], ahead) or not _starts_declaration(
                ahead, None
            )
            yield behind[-1:] != ["}"] and goes_on
        _track(open_, token)


def newline_would_do(tokens: list[Token], comma: int) -> bool:
    """Whether a newline would separate two items in braces as this comma does."""
    return _ends_statement(tokens[comma - 2 : comma], tokens[comma + 1 : comma + 4])


def _track(open_: list[Token], token: Token) -> list[Token]:
    """Keeps the stack of open brackets. Returns those that a `}` cuts short."""
    cut = []
    if token in OPENERS:
        open_.append(token)
    elif token == "}":
        while open_ and (opener := open_.pop()) != "{":
            cut.append(opener)
    elif token in CLOSERS and open_ and open_[-1] != "{":
        open_.pop()
    return cut


def _never_closed(tokens: list[Token]) -> set[int | None]:
    open_: list[Token] = []
    return {opener.start_pos for token in tokens for opener in _track(open_, token)}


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

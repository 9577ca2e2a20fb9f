"""Tokens for colour: the lexer's, with each name coloured as what the checker found it to be."""

import re
from collections.abc import Iterator
from pathlib import Path

from petard import limits
from petard.service.language.analysis import Analysis, is_rules
from petard.service.language.results import Sort, Token
from petard.syntax.excerpt import Excerpt, of_file
from petard.syntax.keywords import is_keyword
from petard.syntax.tokens import CLOSERS, NEWLINE, OPENERS, lex

_SORTS: dict[str, Sort] = {"NUMBER": "number", "DICE": "dice", "STRING": "text"}
_ENDS_AN_ARGUMENT = re.compile(r"\s*[,)]")
_UNCOLOURED = frozenset([*OPENERS, *CLOSERS, ",", ".", ":"])


def tokens_of(path: Path, analysis: Analysis) -> tuple[Token, ...]:
    file = analysis.texts.file(path)
    excerpts = [of_file(file.source)] if is_rules(path) else analysis.excerpts_in(path)
    names = (
        Token(one.span.start, one.span.end, one.symbol.sort, one.is_definition)
        for one in analysis.occurrences_in(path)
    )
    # Each character goes to the last token that claims it, so a name shows through the text that it is in.
    claimed: dict[int, Token] = {}
    for token in (*(token for excerpt in excerpts for token in _lexed(excerpt)), *reversed(list(names))):
        claimed.update(dict.fromkeys(range(token.start, token.end), token))
    return tuple(
        token._replace(start=file.raw_offset(token.start), end=file.raw_offset(token.end))
        for token in _stretches(claimed, file.source.text)
    )


def _lexed(excerpt: Excerpt) -> Iterator[Token]:
    def token(start: int, end: int, sort: Sort) -> Token:
        span = excerpt.span(start, end)
        return Token(span.start, span.end, sort, sort == "stage")

    def comments(start: int, end: int) -> Iterator[Token]:
        """The lexer skips only spaces and comments."""
        if comment := re.compile(r"#.*\S|#").search(excerpt.text, start, end):
            yield token(*comment.span(), "comment")

    end, previous = 0, ""
    for word in lex(excerpt.text, limits.RULES_BYTES):
        start = word.start_pos or 0
        yield from comments(end, start)
        end = word.end_pos or 0
        if previous == "STAGE" and word.isidentifier():
            yield token(start, end, "stage")
        elif word == "any" and _ENDS_AN_ARGUMENT.match(excerpt.text, end):
            yield token(start, end, "keyword")
        elif word.type in _SORTS:
            yield token(start, end, _SORTS[word.type])
        elif word.type not in ("NAME", "STRAY", NEWLINE) and word not in _UNCOLOURED:
            yield token(start, end, "keyword" if is_keyword(word) else "operator")
        previous = word.type
    yield from comments(end, len(excerpt.text))


def _stretches(claimed: dict[int, Token], text: str) -> list[Token]:
    """The runs of characters that one token has, cut at the ends of lines."""
    found: list[Token] = []
    for at in sorted(at for at in claimed if text[at : at + 1] not in ("\n", "")):
        if found and found[-1].end == at and claimed[at - 1] is claimed[at]:
            found[-1] = found[-1]._replace(end=at + 1)
        else:
            found.append(claimed[at]._replace(start=at, end=at + 1))
    return found

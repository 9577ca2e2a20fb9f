"""A file with a made-up word at the cursor, mended just enough for that word to be read and looked up."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from petard.names import key
from petard.packs.layout import SHEET_SUFFIXES
from petard.places import Source
from petard.service.language.analysis import is_rules, is_scenario
from petard.service.language.data_places import Spot, spot_at
from petard.syntax.excerpt import Excerpt, embedded, of_file
from petard.syntax.tokens import CLOSERS, NEWLINE, OPENERS, lex
from petard.syntax.unfinished import Start, finish

# It joins whatever is typed so far into one word, which no pack defines.
PROBE = "zqcursorqz"

_QUOTES = '"“”„'
_IN_ANY_TRAIT = ("disable", "in", "on")
_CLAIMS = ("expect", "chance", "mean", "values")


class Mended(NamedTuple):
    """In `text` the probe stands where the cursor did. `excerpt` is the rule text around it, and `spot` its scalar."""

    text: str
    takes_name: bool = True
    keywords: tuple[str, ...] = ()
    excerpt: Excerpt | None = None
    spot: Spot | None = None


def mended(path: Path, text: str, at: int) -> Mended | None:
    """None where no name or keyword goes, as in a comment, or if the text is past mending."""
    probed = text[:at] + PROBE + text[at:]
    if is_rules(path):
        return _rules(of_file(Source("", probed)), "declaration")
    if path.suffix.lower() in SHEET_SUFFIXES:
        return Mended(probed)
    for attempt in _readable_forms(probed, at):
        if not (spot := spot_at(Source("", attempt), at)) or PROBE not in spot.scalar.text:
            continue
        start = _rule_text_at(spot) if is_scenario(path) else None
        if not start:
            return Mended(attempt, spot=spot)
        if start == "declaration":
            # The line is the rules', and needs none of YAML's mending.
            spot = spot_at(Source("", probed), at) or spot
        found = _rules(embedded(spot.scalar.text, spot.scalar.span), start)
        return found and found._replace(spot=spot)
    return None


def _rule_text_at(spot: Spot) -> Start | None:
    """Whether a scenario has rules or an expression here."""
    words = [key(step) for step in spot.path if isinstance(step, str)]
    in_step = words[:1] == ["steps"]
    words = words[in_step:]
    if spot.map:
        return "expression" if len(words) == 1 and words[0] in _CLAIMS else None
    if words == ["rules"] and not in_step:
        return "declaration"
    return "expression" if words == ["if"] or words[:1] == ["ask"] else None


def _rules(excerpt: Excerpt, start: Start) -> Mended | None:
    closed = _with_quote_closed(excerpt)
    if not (found := finish(closed.text, closed.text.index(PROBE), start)):
        return None
    text = closed.source.text
    for change in reversed(found.changes):
        end = closed.span(change.end - 1, change.end).end
        first = closed.offsets[change.start] if change.start < change.end else end
        text = text[:first] + change.text + text[end:]
    return Mended(text, found.takes_name, _fitting(found.keywords, closed.text), excerpt)


def _fitting(keywords: Sequence[str], text: str) -> tuple[str, ...]:
    """The grammar lets any trait have a modifier outside its blocks, but only a rule or a variant may."""
    if "disable" not in keywords:
        return tuple(keywords)
    word, depth, is_first = "", 0, True
    for token in lex(text[: text.index(PROBE)], len(text)):
        word = str(token) if is_first else word
        depth += (token in OPENERS) - (token in CLOSERS)
        is_first = not depth and (token == "}" or token.type == NEWLINE)
    return tuple(one for one in keywords if word in ("rule", "variant") or one in _IN_ANY_TRAIT)


def _with_quote_closed(excerpt: Excerpt) -> Excerpt:
    """Ends a quotation that is still open at the probe, and any `{` that is open inside it."""
    text, at = excerpt.text, excerpt.text.index(PROBE)
    line_start = text.rfind("\n", 0, at) + 1
    line = text[line_start:].partition("\n")[0]
    end = at + len(PROBE)
    quotes = [
        one for one in lex(line, len(line)) if one[0] in _QUOTES and line_start + (one.start_pos or 0) < at
    ]
    if not quotes:
        return excerpt
    opening = line_start + (quotes[-1].start_pos or 0)
    is_closed = quotes[-1].type == "STRING"
    closing = line_start + (quotes[-1].end_pos or 0) if is_closed else end
    inside = text[opening:closing]
    if PROBE not in inside:
        return excerpt
    more = "}" * (inside.count("{") > inside.count("}")) + '"' * (not is_closed)
    source, offset = excerpt.source, excerpt.offsets[end - 1] + 1
    later = (one + len(more) for one in excerpt.offsets[end:])
    return Excerpt(
        text[:end] + more + text[end:],
        Source(source.name, source.text[:offset] + more + source.text[offset:]),
        [*excerpt.offsets[:end], *range(offset, offset + len(more)), *later],
    )


def _readable_forms(text: str, at: int) -> Iterator[str]:
    """Ways to finish the probe's line of YAML, likeliest first. The reader is the judge of them."""
    line_start = text.rfind("\n", 0, at) + 1
    before, after = text[line_start:at], text[at:].partition("\n")[0]
    end = at + len(re.split(r"[,}\]]| #", after)[0].rstrip())
    line_end = at + len(after.partition(" #")[0].rstrip())
    quote = '"' * ((before + after).count('"') % 2)
    # Alone on its line, or between the commas of a map, a word could be read as part of the value before it.
    item = re.split(r"[{,]", before)[-1] + text[at:end]
    is_alone = item == before + text[at:end] and not item.lstrip().startswith("-")
    lacks_value = not re.search(r"[:\[]", item) and (is_alone or _closers(before).startswith("}"))
    for closers in dict.fromkeys(["", _closers(text[line_start:line_end])]):
        for value in (": 0", "") if lacks_value else ("", ": 0"):
            yield text[:end] + quote + value + text[end:line_end] + closers + text[line_end:]


def _closers(line: str) -> str:
    open_: list[str] = []
    for sign in re.sub(r'"[^"]*"|[()]', "", line):
        if sign in OPENERS:
            open_.append(OPENERS[sign])
        elif sign in CLOSERS and open_:
            open_.pop()
    return "".join(reversed(open_))

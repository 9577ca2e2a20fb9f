"""The difference between two versions of a pack, in words."""

from collections.abc import Iterator
from itertools import groupby

from petard.changes.changelog import Change, Detail
from petard.changes.moved_odds import Move, MovedOdds
from petard.changes.versions import Difference
from petard.report.lines import Line, Styled, counted, wrapped
from petard.report.odds_text import headline, shift_in_words
from petard.report.problems import diagnostic_lines

_SHORT = 30  # characters of a value that reads well as "from this to that"
_MOST_MOVES = 40


def heading_of(found: Difference) -> str:
    return f"{found.new.name}, from version {found.old.version} to {found.new.version}"


def change_in_words(change: Change) -> str:
    return f"{change.item}, which was `{change.old_name}`" if change.old_name else str(change.item)


def detail_in_words(change: Change, detail: Detail) -> list[str]:
    """A line, or two if the sides are long."""
    about, old, new = detail
    lead = f"{about}: " if about else ""
    if old is None:
        return [f"{lead}{new}" if about or change.verb == "added" else f"added: {new}"]
    if new is None:
        return [f'{lead}removed (was "{old}")' if about else f"removed: {old}"]
    if about and max(len(old), len(new)) <= _SHORT:
        return [f"{lead}from {old} to {new}"]
    return [f"{about} was: {old}".lstrip(), f"{about} now: {new}".lstrip()]


def move_in_words(move: Move) -> str:
    old, new = move.old, move.new
    if move.verdict == "unclear":
        words = "no clear change"
    elif len(old.outcomes) == len(new.outcomes) == 1 and old.exact and new.exact:
        words = f"from {old.outcomes[0].text} to {new.outcomes[0].text}"
    elif old.mean is None or new.mean is None:
        words = f"different odds; the likeliest was {headline(old)}, and is {headline(new)}"
    else:
        words = shift_in_words(old, new, move.verdict)
    return f"{old.question}: {words}" + ("" if old.exact and new.exact else " (sampled)")


def odds_summary(odds: MovedOdds) -> str:
    asked = odds.unmoved + len(odds.moves)
    moved = sum(move.verdict != "unclear" for move in odds.moves)
    words = f"{moved:,} of {counted(asked, 'question')} moved." if asked else "No question was compared."
    if odds.unreached:
        words += f" There was no time for {counted(odds.unreached, 'example')}."
    return words


def summary_of(found: Difference) -> str:
    changes = counted(len(found.changes), "change") if found.changes else "No change to rules or entries"
    if found.breaks:
        return f"{changes}. {counted(len(found.breaks), 'thing')} would break a mod or a saved scenario."
    return f"{changes}. None would break a mod or a saved scenario." if found.changes else f"{changes}."


def difference_lines(found: Difference) -> Iterator[Line]:
    yield from wrapped(heading_of(found), tone="strong")
    for verb, changes in groupby(found.changes, key=lambda change: change.verb):
        yield from ([], [Styled(verb.capitalize(), "strong")])
        for change in changes:
            yield from wrapped(change_in_words(change), "  ", "      ", "accent")
            for text in (text for one in change.details for text in detail_in_words(change, one)):
                yield from wrapped(text, "    ", "      ")
    if found.odds:
        yield from ([], [Styled("Odds in the examples", "strong")])
        yield from _odds_lines(found.odds)
    yield []
    if found.breaks:
        yield [Styled("What would break", "strong")]
        yield from diagnostic_lines(found.breaks)
    yield from wrapped(summary_of(found), tone="warn" if found.breaks else "good")


def _odds_lines(odds: MovedOdds) -> Iterator[Line]:
    for example, moves in groupby(odds.moves[:_MOST_MOVES], key=lambda move: move.example):
        yield from wrapped(example, "  ", "      ", "accent")
        for move in moves:
            yield from wrapped(move_in_words(move), "    ", "      ")
    for example, reason in odds.skipped[:_MOST_MOVES]:
        yield from wrapped(example, "  ", "      ", "accent")
        yield from wrapped(reason, "    ", "      ", "faint")
    if more := len(odds.moves[_MOST_MOVES:]) + len(odds.skipped[_MOST_MOVES:]):
        yield [f"  … and {more:,} more; --json lists them all."]
    yield from wrapped(odds_summary(odds) + " Give it more with --seconds." * bool(odds.unreached), "  ")

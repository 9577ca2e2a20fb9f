"""The difference between two versions of a pack, as JSON data. Each part has its words too."""

from typing import Any

from petard.changes.changelog import Change
from petard.changes.moved_odds import Move, MovedOdds
from petard.changes.versions import Difference
from petard.diagnostics import place_json
from petard.report.changes_text import (
    change_in_words,
    detail_in_words,
    move_in_words,
    odds_summary,
    summary_of,
)
from petard.report.explanation import as_json


def difference_json(found: Difference) -> dict[str, Any]:
    return {
        "changes": list(map(_change, found.changes)),
        "breaks": [one.to_json() for one in found.breaks],
        "odds": found.odds and _odds(found.odds),
        "old": {"name": found.old.name, "version": found.old.version},
        "new": {"name": found.new.name, "version": found.new.version},
        "summary": summary_of(found),
    }


def _change(change: Change) -> dict[str, Any]:
    item = change.item
    return {
        "change": change.verb,
        "sort": item.sort,
        "name": item.name,
        "within": item.within or None,
        "old_name": change.old_name,
        "text": change_in_words(change),
        "details": [{**one._asdict(), "lines": detail_in_words(change, one)} for one in change.details],
        **place_json(item.span),
    }


def _odds(odds: MovedOdds) -> dict[str, Any]:
    return {
        "moves": list(map(_move, odds.moves)),
        "unmoved": odds.unmoved,
        "skipped": [one._asdict() for one in odds.skipped],
        "unreached": odds.unreached,
        "summary": odds_summary(odds),
    }


def _move(move: Move) -> dict[str, Any]:
    return {
        "example": move.example,
        "question": move.old.question,
        "old": as_json(move.old.mean),
        "new": as_json(move.new.mean),
        "exact": move.old.exact and move.new.exact,
        "verdict": move.verdict,
        "text": move_in_words(move),
    }

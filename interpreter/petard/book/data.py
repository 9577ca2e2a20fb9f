"""A handout or its cards as plain data: the same words, for someone else to set."""

from petard.book.cards import Card, Deck
from petard.book.handout import Fact, Grid, Handout, Note, StatBlock

Data = dict[str, object]


def handout_data(handout: Handout) -> Data:
    sections = [
        {"title": one.title, "description": one.about, "parts": list(map(_part, one.parts))}
        for one in handout.sections
    ]
    return {
        "title": handout.title,
        "preamble": handout.preamble,
        "sections": sections,
        "credits": _facts(handout.credits),
    }


def deck_data(deck: Deck) -> Data:
    return {"title": deck.title, "cards": list(map(_card, deck.cards)), "credits": _facts(deck.credits)}


def _facts(facts: list[Fact]) -> list[Data]:
    return [{"label": label, "text": text} for label, text in facts]


def _rule(note: Note) -> Data:
    return {"name": note.name, "description": note.about, "lines": note.lines}


def _part(part: Grid | StatBlock | Note) -> Data:
    named = {"name": part.name, "description": part.about}
    match part:
        case Grid():
            rows = [{"cells": row.cells, "description": row.about} for row in part.rows]
            return {"type": "table", **named, "header": part.header, "rows": rows}
        case StatBlock():
            return {"type": "entry", **named, "figures": _facts(part.facts)}
        case Note():
            return {"type": "rule", **_rule(part)}


def _card(card: Card) -> Data:
    return {
        "name": card.name,
        "kind": card.kind,
        "pack": card.pack,
        "description": card.about,
        "figures": _facts(card.figures),
        "traits": list(map(_rule, card.traits)),
        "area": [strip._asdict() for strip in card.area],
    }

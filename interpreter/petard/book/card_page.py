"""Cards as one printable HTML file. Nine of 63 × 88 mm fit the part that A4 and Letter have in common.

The page runs no script, so it cannot measure its text. A card's size is chosen from an estimate, and the style sheet
only ever gives a least height: if the estimate is short, the card grows, and nothing is cut off.
"""

from math import ceil
from typing import NamedTuple

from petard.book.cards import Card, Deck
from petard.book.figures import Strip
from petard.book.handout import Note
from petard.book.page import credit_footer, document, element, facts
from petard.report.cells import width_of


class _Size(NamedTuple):
    """A class of cards.css, and about how many letters and lines of ordinary text such a card holds."""

    name: str
    letters: int
    lines: int


_SIZES = (_Size("plain", 36, 22), _Size("dense", 46, 28))
_LARGE = "large"
# Past this, the lines between tiles would be a smear.
_MOST_RULED = 41


def card_page(deck: Deck) -> str:
    # The large ones go last, so that the others keep to the same cuts on every sheet.
    sized = sorted(((_size_of(card), card) for card in deck.cards), key=lambda one: one[0] == _LARGE)
    cards = "\n".join(_card(card, size) for size, card in sized) or element("p", "There are no cards.")
    body = f'{element("h1", deck.title)}\n<div class="deck">\n{cards}\n</div>\n{credit_footer(deck.credits)}'
    return document(deck.title, "cards.css", body)


def _size_of(card: Card) -> str:
    return next((size.name for size in _SIZES if _lines_of(card, size.letters) <= size.lines), _LARGE)


def _lines_of(card: Card, letters: int) -> float:
    def lines(text: str, scale: float = 1) -> float:
        return scale * ceil(scale * width_of(text) / letters)

    widths = [max(0.9 * width_of(heading), 1.4 * width_of(text)) + 4 for heading, text in card.figures]
    rows, room = 0.0, 0.0
    for width in widths:
        if width > room:
            rows, room = rows + 1.2 + 1.2 * ceil(width / letters), letters + 4
        room -= width
    traits = sum(lines(" ".join([one.name, one.about, *one.lines])) + 0.3 for one in card.traits)
    edges = lines(card.name, 1.5) + lines(f"{card.kind} · {card.pack}", 0.8) + 2
    return edges + lines(card.about) + rows + traits + (6.5 if card.area else 0)


def _card(card: Card, size: str) -> str:
    parts = [
        element("h2", card.name),
        element("p", card.about),
        facts(card.figures) if card.figures else "",
        f"<ul>{''.join(map(_trait, card.traits))}</ul>" if card.traits else "",
        _picture(card.area) if card.area else "",
        element("small", f"{card.kind} · {card.pack}"),
    ]
    return f'<article class="{size}">{"".join(parts)}</article>'


def _trait(trait: Note) -> str:
    return f"<li>{element('b', trait.name)} {element('span', ' '.join([trait.about, *trait.lines]).strip())}</li>"


def _picture(area: list[Strip]) -> str:
    """The tiles, with a dot on [0, 0]."""
    left, right = min(one.x for one in area), max(one.x + one.length for one in area)
    top, bottom = area[0].y, area[-1].y + 1
    caption = f"{right - left} × {bottom - top} tiles"
    left, top, right, bottom = min(left, 0) - 1, min(top, 0) - 1, max(right, 1) + 1, max(bottom, 1) + 1
    width, height = right - left, bottom - top
    tiles = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in area)
    shapes = [f'<path class="tiles" d="{tiles}"/>']
    if max(width, height) <= _MOST_RULED:
        lines = [f"M{x} {top}v{height}" for x in range(left, right + 1)]
        lines += [f"M{left} {y}h{width}" for y in range(top, bottom + 1)]
        shapes.append(f'<path class="grid" d="{"".join(lines)}"/>')
    shapes.append(f'<circle cx="0.5" cy="0.5" r="{max(0.3, width / 100, height / 50):.2f}"/>')
    return (
        f'<figure><div><svg viewBox="{left} {top} {width} {height}" role="img" aria-label="Its area">'
        f"{''.join(shapes)}</svg></div>{element('figcaption', caption)}</figure>"
    )

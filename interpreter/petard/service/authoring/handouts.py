"""A pack's handout or its cards, for the page."""

from petard.book.card_page import card_page
from petard.book.cards import deck
from petard.book.composing import compose
from petard.book.page import page
from petard.project.library import Library
from petard.service.documents import Data
from petard.service.request_data import BadRequest, RequestData


def handout_json(library: Library, given: RequestData) -> Data:
    for_players = _choice(given, "for", "gm", "players") == "players"
    if _choice(given, "as", "handout", "cards") == "cards":
        return {"html": card_page(deck(library, for_players=for_players))}
    return {"html": page(compose(library, for_players=for_players))}


def _choice(given: RequestData, name: str, usual: str, other: str) -> str:
    """A misspelt `for` must not hand the GM's version to the players."""
    if (choice := given.get(name, str)) not in (None, usual, other):
        raise BadRequest(f"`{name}` should be `{usual}` or `{other}`.")
    return choice or usual

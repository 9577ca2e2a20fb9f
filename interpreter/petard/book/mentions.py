"""Finding names in an author's words, however they are spaced, marked up or made plural."""

import html
import re
import unicodedata
from collections.abc import Iterable

from petard.names import GAP, key

# An HTML tag, or the address of a Markdown link.
_MARKUP = re.compile(r"</?[a-z][^<>]*>|(?<=\])\([^()]*\)")
_WORD = re.compile(r"[^\W_]+")
_ANY_GAP = r"[\W_]*"
_PLURAL_ENDINGS = {"y": "ies", "fe": "ves", "f": "ves"}


class Mentions:
    """The longest name wins, and those of `others` count, so that `Mine` is not found in `Land Mine`."""

    def __init__(self, names: Iterable[str], others: Iterable[str]) -> None:
        sought = {name for name in names if key(name)}
        keys = set(map(key, sought))
        longer = {other for other in map(key, others) if any(one in other for one in keys)} - keys
        # Only a name that is sought has a group, and only it may have punctuation inside it.
        spellings = [(len(key(name)), f"({_loosely(name)})") for name in sought]
        spellings += [(len(other), f"{GAP}*".join(map(re.escape, other)) + "(?:e?s)?") for other in longer]
        either = "|".join(spelling for _, spelling in sorted(spellings, reverse=True))
        # Only Latin letters and digits make a longer word, as some scripts have no spaces.
        self._pattern = re.compile(f"(?<![a-z0-9])(?:{either})(?![a-z0-9])") if sought else None

    def are_in(self, text: str) -> bool:
        if not self._pattern:
            return False
        written = _fold(text)
        as_read = _fold(html.unescape(_MARKUP.sub("", written)))
        return any(found.lastindex for one in {written, as_read} for found in self._pattern.finditer(one))


def _loosely(name: str) -> str:
    words = _WORD.findall(_fold(name)) or [key(name)]
    return _ANY_GAP.join(map(_or_plural, words))


def _or_plural(word: str) -> str:
    plurals = [word.removesuffix(end) + new for end, new in _PLURAL_ENDINGS.items() if word.endswith(end)]
    forms = [f"{word}es", f"{word}s", *plurals, word]
    return f"(?:{'|'.join(_ANY_GAP.join(map(re.escape, form)) for form in forms)})"


def _fold(text: str) -> str:
    """As `key`, but with its gaps."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("‘", "'")

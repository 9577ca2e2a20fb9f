"""Names from rule files, as headings for people."""

import re


def spaced(name: str) -> str:
    return name.replace("_", " ")


def label(name: str) -> str:
    """A short word with no vowel, such as `hp`, is taken to be an abbreviation; so are `ap` and `ac`."""
    short = re.fullmatch("[^aeiouy_]{2,3}|a[cp]", name)
    return name.upper() if short else spaced(name[:1].upper() + name[1:])


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if re.search("([asu]s|x|[cs]h)$", word) else f"{word.removesuffix('s')}s"


def title(word: str) -> str:
    """The heading over a kind's entries, or a category's traits. Words such as `cargo` have no plural."""
    return label(word if word.endswith("o") else plural(word))


def pack_title(name: str) -> str:
    """`my-pack` as `My Pack`. A name with capitals is already as its author wants it."""
    return " ".join(map(str.capitalize, re.split("[-_ ]+", name))) if name.islower() else name

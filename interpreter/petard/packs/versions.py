"""Version ranges, as in `game >= 1.0, < 2`."""

import re

from petard.codes import Code
from petard.diagnostics import invalid
from petard.packs.pack import Pack
from petard.places import Span

_RANGE_START = re.compile(r"[<>=≥≤^]|[!~]=|(?<=\s)~")
_CLAUSE = re.compile(r"([<>=!~]=|[<>=])\s*(v?[0-9][\w.*+-]{0,49})[\s,]*(?:and\s+)?")
_SIGNS = str.maketrans({"≥": ">=", "≤": "<="})


def split_range(text: str) -> tuple[str, str]:
    """The pack's name or path, and the range after it, which may be empty."""
    start = match.start() if (match := _RANGE_START.search(text)) else len(text)
    return text[:start].strip(), text[start:].strip()


def check_version(pack: Pack, wanted: str, span: Span) -> None:
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

    plain = wanted.translate(_SIGNS)
    clauses = [("==" if sign == "=" else sign) + version for sign, version in _CLAUSE.findall(plain)]
    try:
        allowed = None if _CLAUSE.sub("", plain) else SpecifierSet(",".join(clauses), prereleases=True)
    except ValueError:
        allowed = None
    if allowed is None:
        hint = f"Write one such as `{pack.name} >= 1.0` or `{pack.name} >= 1.0, < 2`."
        raise invalid(Code.BAD_VALUE, span, f"`{wanted[:60]}` is not a range of versions.", hint)
    # What follows the numbers, as in `1.2-playtest`, is a label and takes no part.
    numbers = re.match(r"v?[0-9]+(\.[0-9]+)*", pack.version[:50])
    if numbers and Version(numbers[0]) not in allowed:
        message = f"This needs `{pack.name} {wanted}`, but the one found is version {pack.version}."
        hint = f"Get a version of `{pack.name}` in that range, or widen the range if this one will do."
        raise invalid(Code.VERSION, span, message, hint, [("the one found", pack.span)])

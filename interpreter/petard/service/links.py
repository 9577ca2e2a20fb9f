"""The graph that Explain follows: each link is a number, or something that gave one, with the links that it `uses`.

`run_links.py` and `field_links.py` make links from what play recorded. A link's uses are only worked out when it is
listed, and it is listed once however many others use it. So the graph is no bigger than the record behind it.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from petard.places import Span
from petard.service.documents import Data
from petard.service.views import source_json


@dataclass(frozen=True, slots=True)
class Link:
    """Links of one `sort` and `identity` are the same. docs/json-api.md has the sorts, and the `details` of each."""

    sort: str
    identity: Hashable
    name: str = ""
    text: str = ""
    source: Span | None = None
    details: Mapping[str, object] = field(default_factory=dict)
    uses: Callable[[], Iterable["Link"]] = tuple


class LinkTable:
    """Links as JSON, in which one refers to another by its index."""

    def __init__(self) -> None:
        self._links: list[Link] = []
        self._indexes: dict[Hashable, int] = {}

    def index(self, link: Link) -> int:
        index = self._indexes.setdefault((link.sort, link.identity), len(self._links))
        if index == len(self._links):
            self._links.append(link)
        return index

    def as_json(self) -> list[Data]:
        """Those that have an index, and all that they lead to."""
        # The list grows as it is read. A history of thousands of changes would be too deep for recursion.
        return [self._json(link) for link in self._links]

    def _json(self, link: Link) -> Data:
        return {
            "sort": link.sort,
            "name": link.name,
            "text": link.text,
            "source": link.source and marked_source_json(link.source),
            **link.details,
            "uses": list(dict.fromkeys(map(self.index, link.uses()))),
        }


def marked_source_json(span: Span) -> Data:
    return source_json(span) | {"column": span.column, "length": span.end - span.start}

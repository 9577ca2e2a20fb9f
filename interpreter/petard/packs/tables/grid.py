"""One table's cells, before anything is known of its headings."""

from collections.abc import Mapping
from typing import NamedTuple

from petard.packs.nodes import Scalar
from petard.places import Span


class Grid(NamedTuple):
    """A cell that is merged over several places stands in each. `separator` says how a sheet would spell its cells."""

    title: str
    rows: list[list[Scalar]]
    separator: str = ","
    # What a spreadsheet calls each cell, as `C7`.
    references: Mapping[Span, str] = {}
    is_hidden: bool = False


def distinct(row: list[Scalar]) -> list[Scalar]:
    """The cells that have something in them, each once."""
    return list({cell.span: cell for cell in row if not cell.blank}.values())

"""What an import is asked to do, and how its messages speak of the ways to ask for something else."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Controls(NamedTuple):
    """Each ends a sentence such as "To keep it, …". They are formats, with a heading and its target, or a title."""

    column: str
    sheet: str
    force: str


FLAGS = Controls('add `--column "{}={}"`', 'add `--sheet "{}"`', "add `--force`")
MENUS = Controls(
    "choose `{1}` for the column `{0}`", "tick `{}`", "tick the box that changes existing entries"
)


class Import(NamedTuple):
    """`columns` gives a heading its field, `notes`, or "" to leave it out. `sheets` has titles."""

    name: str
    data: bytes
    kind: str
    columns: Mapping[str, str]
    sheets: Sequence[str]
    force: bool
    controls: Controls

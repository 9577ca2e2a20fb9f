"""Paths as messages give them."""

import os
from pathlib import Path

from petard.places import Source, Span


def shown_path(path: Path) -> str:
    """Relative, if it is below the current folder."""
    absolute = Path(os.path.abspath(path))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def top_of(path: Path) -> Span:
    """The place for a message about a whole file or folder."""
    return Source(shown_path(path), "").top

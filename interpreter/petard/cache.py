"""The user's own cache folder."""

import os
import sys
from pathlib import Path


def cache_file(name: str) -> Path | None:
    """Where to cache `name`, or None if there is no folder to write in."""
    from platformdirs import user_cache_path

    try:
        folder = user_cache_path("petard")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return None
    return folder / f"{name}-{sys.implementation.cache_tag}" if os.access(folder, os.W_OK) else None

"""Where the grammar, the schemas and the shipped packs are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """A data folder: inside the package when installed from a wheel, else in the checkout."""
    package = Path(__file__).resolve().parent
    inside = package / folder
    return inside if inside.is_dir() else package.parent.parent / folder

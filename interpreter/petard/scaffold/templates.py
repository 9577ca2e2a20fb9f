"""What a new pack starts from: a game's starter files, or a shipped recipe."""

from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from petard.diagnostics import Problems
from petard.names import key, suggest
from petard.packs.loader import shipped_packs
from petard.packs.paths import shown_path
from petard.packs.text import decode, read_source
from petard.project.saving import Declined
from petard.project.zipping import templates_of

Files = dict[PurePosixPath, str]


class Recipe(NamedTuple):
    name: str
    home: Path

    def about(self) -> str:
        """The comment with which its rules open."""
        lines = self.files()[PurePosixPath(f"{self.name}.rules")].splitlines()
        return " ".join(line.lstrip("# ") for line in takewhile(lambda line: line.startswith("#"), lines))

    def files(self) -> Files:
        places = {
            f"{self.name}.rules": f"recipes/{self.name}.rules",
            f"{self.name}.yaml": f"recipes/{self.name}.yaml",
            f"examples/{self.name}.yaml": f"examples/{self.name}.yaml",
        }
        sources = {PurePosixPath(inner): self.home / source for inner, source in places.items()}
        return {
            inner: read_source(path, Problems()).text for inner, path in sources.items() if path.is_file()
        }


def recipes() -> list[Recipe]:
    homes = shipped_packs().values()
    return [Recipe(file.stem, home) for home in homes for file in sorted(home.glob("recipes/*.rules"))]


def recipe_called(name: str) -> Recipe:
    for recipe in recipes():
        if key(name) in (key(recipe.name), key(f"{recipe.home.name}/{recipe.name}")):
            return recipe
    raise Declined(f"There is no recipe `{name}`. {suggest(name, [one.name for one in recipes()])}")


def starter_of(game: Path) -> Files:
    """A game's `starter/**/*.template`, less that suffix; or the plain starter, if it has none."""
    return _templates(game) or _templates(Path(__file__).parent)


def _templates(home: Path) -> Files:
    return {
        inner.relative_to("starter").with_suffix(""): decode(shown_path(home / inner), data, Problems()).text
        for inner, data in templates_of(home).items()
    }

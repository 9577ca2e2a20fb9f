"""The packs that a site has besides the shipped ones. It holds them as it does those: by name, and read-only."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, invalid
from petard.loading.shelf import GuardedShelf, Shelf
from petard.names import key
from petard.packs.loader import default_game, shipped_pack
from petard.packs.pack import Pack
from petard.packs.paths import shown_path
from petard.places import Span
from petard.project.checking import check_targets
from petard.project.library import Library
from petard.project.saving import Declined
from petard.project.targets import Targets
from petard.project.zipping import tree_of
from petard.service.authoring.zips import write_tree
from petard.service.workspace import is_installed, real


class SitePacks(NamedTuple):
    """`given` are offered first. `added` has those and all that they require, less what Petard ships."""

    given: list[str]
    added: dict[str, Path]
    warnings: tuple[Diagnostic, ...]

    def copy_to(self, content: Path) -> None:
        for name, path in self.added.items():
            write_tree(tree_of(path), content / name)
        problems = Problems()
        check_targets(
            Targets([content / name for name in self.added], []), GuardedShelf(_inside(content)), problems
        )
        if mistake := next((one for one in problems.diagnostics if one.severity == "error"), None):
            place = Path(mistake.span.file).as_posix().rpartition("/content/")[2]
            raise Declined(
                f"In a site, packs lie side by side, and there {place}:{mistake.span.line} fails: {mistake.message} "
                "Ask for a pack by its name, and give this command each pack that an example uses."
            )


def _inside(content: Path) -> Callable[[Path, Span], None]:
    def permit(pack: Path, span: Span) -> None:
        if not is_installed(pack) and not real(pack).is_relative_to(real(content)):
            raise invalid(Code.OUTSIDE_PACK, span, "This path leads out of the site.", "Use the pack's name.")

    return permit


def site_packs(places: Sequence[str]) -> SitePacks:
    """Each is checked by itself, since they need not be for one game. Raises `InvalidContent` for any mistake."""
    given, added, problems, shelf = [], dict[str, Path](), Problems(), Shelf()
    for place in places:
        packs = Library([place], shelf=shelf).packs
        given.append(_name(packs[-1]))
        for pack in packs:
            if pack.path and not is_installed(pack.path):
                _add(pack, pack.path, added)
    check_targets(Targets(list(added.values()), []), shelf, problems)
    problems.stop_on_errors()
    return SitePacks(list(dict.fromkeys(given)) or [default_game()], added, problems.diagnostics)


def _name(pack: Pack) -> str:
    """That of its folder, since `../base` must still lead to it."""
    path = real(pack.path or Path())
    return path.stem if path.is_file() else path.name


def _add(pack: Pack, path: Path, added: dict[str, Path]) -> None:
    name = _name(pack)
    rival = shipped_pack(name) or next((one for other, one in added.items() if key(other) == key(name)), path)
    if real(rival) != real(path):
        raise Declined(
            f"`{shown_path(path)}` and `{shown_path(rival)}` would have one name in the site. Rename a folder."
        )
    added[name] = path

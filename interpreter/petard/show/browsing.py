"""What the words after `petard show` stand for.

The first word may be a pack. Without one, a name is looked for in the pack around the current folder, the
default game, the packs in the current folder and the other shipped packs, until one of them has it.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from petard.diagnostics import InvalidContent, Problems
from petard.names import key
from petard.packs.files import is_litter, is_pack, pack_files
from petard.packs.loader import default_game, load_packs, shipped_pack, shipped_packs
from petard.packs.nodes import Mapping
from petard.packs.pack import Pack
from petard.packs.paths import shown_path
from petard.packs.yaml_reader import read_documents
from petard.project.library import Library, current_pack, request
from petard.project.lookup import (
    fields_named,
    grouped,
    member_names,
    named,
    not_found,
    values_named,
    vocabulary,
)
from petard.project.targets import examples_of, shipped_examples
from petard.scaffold.templates import recipes
from petard.show import sheets as s
from petard.show.describing import field_sheet, hook_of, items, sheet_of


class Found(NamedTuple):
    """`library` is where the sheets were found, if any pack was loaded.

    `passed_over` are the packs that were not searched because they have errors.
    """

    sheets: list[s.Sheet]
    library: Library | None = None
    passed_over: tuple[str, ...] = ()


def browse(words: Sequence[str], packs: Sequence[str], variants: Sequence[str]) -> Found:
    if words and _is_pack(words[0]):
        library, name = Library([words[0], *packs], variants), " ".join(words[1:])
        if not name:
            return Found([_pack(library, pack) for pack in library.chosen], library)
        return Found(look_up(library, name, f"`petard show {words[0]}` lists what there is."), library)
    here = [shown_path(pack) for pack in [current_pack()] if pack]
    if words and key(" ".join(words)) not in ("packs", "recipes"):
        return _search(" ".join(words), [*here, *packs], variants)
    if not words and (here or packs):
        library = Library([*here, *packs], variants)
        return Found([*(_pack(library, pack) for pack in library.chosen), _index(brief=True)], library)
    return Found([_index()])


def look_up(library: Library, name: str, otherwise: str) -> list[s.Sheet]:
    """`otherwise` is the hint, if no name is near."""
    if found := _find(library, name):
        return found
    raise not_found(name, vocabulary(library) | member_names(library, name), otherwise)


def renamings(words: Sequence[str], sheets: Iterable[s.Sheet]) -> Iterator[str]:
    """What to tell someone who asked for these sheets by a former name."""
    asked = key(" ".join(words).replace('"', ""))
    for sheet in (one for one in sheets if isinstance(one, s.EntrySheet | s.TraitSheet)):
        fitting = [name for name in (sheet.name, *sheet.formerly) if asked.endswith(key(name))]
        if (used := max(fitting, key=len, default=sheet.name)) != sheet.name:
            yield f"`{used}` is now called `{sheet.name}`."


def _is_pack(word: str) -> bool:
    looks_like_path = word.lower().endswith(".zip") or word.startswith(("./", "../", "/", ".\\", "..\\"))
    return bool(word.strip()) and bool(shipped_pack(word) or is_pack(Path(word)) or looks_like_path)


def _nearby() -> list[str]:
    try:
        return [name for name in sorted(os.listdir()) if not is_litter(name) and is_pack(Path(name))]
    except OSError:
        return []


def _search(name: str, own: list[str], variants: Sequence[str]) -> Found:
    libraries: Iterable[Library] = _others(variants)
    if own:
        try:
            libraries = chain([Library(own, variants)], libraries)
        except InvalidContent:
            # Someone who is mending a rule still needs to look up the game's values.
            with suppress(InvalidContent):
                if required := _required_by(own):
                    game = Library(required, variants)
                    if found := _find(game, name):
                        return Found(found, game, tuple(own))
            raise
    known = {*shipped_packs(), *_nearby(), "packs", "recipes", "examples"}
    for library in libraries:
        if found := _find(library, name):
            return Found(found, library)
        known |= vocabulary(library) | member_names(library, name)
    raise not_found(name, known, "`petard show` lists the packs, and `petard show PACK` what is in one.")


def _others(variants: Sequence[str]) -> Iterator[Library]:
    """Each pack at hand that loads with these variants. If none does, the default game's errors are raised."""
    names, errors = dict.fromkeys([default_game(), *_nearby(), *shipped_packs()]), []
    for name in names:
        try:
            yield Library([name], variants)
        except InvalidContent as error:
            errors.append(error)
    if len(errors) == len(names):
        raise errors[0]


def _required_by(names: list[str]) -> list[str]:
    packs = load_packs(map(request, names), Problems())
    return [str(one.path) for one in packs if any(one in other.requires for other in packs)]


def _find(library: Library, name: str) -> list[s.Sheet]:
    if definitions := named(library, name):
        nearest_first = sorted(definitions, key=lambda one: one.pack not in library.chosen)
        return [sheet_of(library, one) for one in nearest_first]
    if group := grouped(library, name):
        return [s.GroupSheet(items(group))]
    members: list[s.Sheet] = [field_sheet(library, *one) for one in fields_named(library, name)]
    members += [s.HookSheet(one.name, hook_of(library, hook)) for one, hook in values_named(library, name)]
    if members:
        return members
    if key(name) == "examples":
        return [s.GroupSheet((), tuple(one for pack in library.chosen for one in _examples(pack)))]
    return [_pack(library, pack) for pack in library.packs if key(pack.name) == key(name)]


def _examples(pack: Pack) -> tuple[s.Example, ...]:
    short = {shown_path(path): name for name, path in shipped_examples().items()}
    titles: dict[str, list[str]] = {}
    for document in examples_of(pack, Problems()):
        file = document.root.span.file
        titles.setdefault(short.get(file, file), []).append(document.title)
    return tuple(s.Example(name, tuple(found)) for name, found in titles.items())


def _pack(library: Library, pack: Pack) -> s.PackSheet:
    return s.PackSheet(
        pack.name,
        pack.version,
        pack.description,
        shown_path(pack.path or Path()),
        tuple(one.name for one in pack.requires),
        items(one for one in library.definitions if one.pack is pack),
        items(one for one in library.definitions if library.patches(pack, one)),
        _examples(pack),
    )


def _index(brief: bool = False) -> s.IndexSheet:
    def about(path: Path) -> str:
        """From the manifest alone: parsing every pack's rules would make a mere list slow."""
        with suppress(InvalidContent):
            for file in (file for file in pack_files(path, Problems()) if file.is_manifest):
                for manifest in read_documents(file.source(Problems()), Problems()):
                    return manifest.text("description").strip() if isinstance(manifest, Mapping) else ""
        return "It cannot be read; `petard check` says why."

    examples = [] if brief else list(shipped_examples())
    packs = [
        s.Shelved(name, about(path), True, tuple(one for one in examples if one.startswith(f"{name}/")))
        for name, path in shipped_packs().items()
    ]
    packs += [s.Shelved(name, about(Path(name)), False, ()) for name in _nearby() if not shipped_pack(name)]
    return s.IndexSheet(tuple(packs), () if brief else tuple(recipe.name for recipe in recipes()))

"""What a file's name says about its part in a pack."""

import re
from pathlib import Path, PurePosixPath

from petard import limits
from petard.diagnostics import past_limit
from petard.packs.paths import top_of

DATA_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv")
MAP_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
_READ = (*DATA_SUFFIXES, *SHEET_SUFFIXES, ".rules")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_TEXT_SUFFIXES = ("", ".txt", ".md", ".markdown", ".rtf", ".doc", ".docx", ".odt", ".pages")
_OTHER_DATA_SUFFIXES = (".toml", ".xml", ".ini", ".json5", ".jsonc", ".rule")
_LITTER = ("__MACOSX", "Icon\r", "desktop.ini", "Desktop.ini", "Thumbs.db", "__pycache__")
_TOOLS_FOLDERS = (
    "venv",
    "site-packages",
    "node_modules",
    "$recycle.bin",
    "system volume information",
    "lost+found",
)
_LEFTOVER = re.compile(
    r"#.*#|.*\.(bak|orig|rej|sw[op]|tmp)|core(\.\d+)?|4913|nohup\.out|(eh)?thumbs\.db", re.IGNORECASE
)
_BARE_DOCUMENT = re.compile(r"[A-Z][A-Z\d_-]+|(?i:read.?me|licen[cs]e|notes|credits|changelog)")


def is_manifest_name(name: str) -> bool:
    return name.lower() in ("pack.yaml", "pack.yml", "pack.json")


def is_litter(name: str) -> bool:
    """Whether a file or folder is something that systems, editors and tools leave about."""
    return name.startswith((".", "~$")) or name in _LITTER or name.lower().endswith((".schema.json", "~"))


def is_clutter(place: PurePosixPath) -> bool:
    """Litter that loading does not skip, as a released pack may keep rules in a folder of any name."""
    in_tools_folder = any(folder.lower() in _TOOLS_FOLDERS for folder in place.parts[:-1])
    return in_tools_folder or bool(_LEFTOVER.fullmatch(place.name))


def is_for_sharing(place: PurePosixPath) -> bool:
    """Whether a bundle takes a file that is not read. With no ending, only its name can show it to be a document."""
    return not is_clutter(place) and bool(place.suffix or _BARE_DOCUMENT.fullmatch(place.name))


def is_template(place: PurePosixPath) -> bool:
    """Whether it is one of the files from which a game's mods start."""
    return place.parts[:1] == ("starter",) and place.suffix == ".template" and not place.name.startswith(".")


def is_read(name: str) -> bool:
    return name.lower().endswith(_READ) and not is_litter(name)


def is_map(name: str) -> bool:
    return name.lower().endswith(MAP_SUFFIXES) and not is_litter(name)


def is_document(name: str) -> bool:
    """Whether a file goes with its pack though loading does not read it: a map, or one that people write in."""
    return is_map(name) or Path(name).suffix.lower() in (
        *WORKBOOK_SUFFIXES,
        *_TEXT_SUFFIXES,
        *_OTHER_DATA_SUFFIXES,
    )


def most_bytes(name: str) -> int:
    return limits.MAP_BYTES if is_map(name) else limits.FILE_BYTES


def kind_words(stem: str) -> tuple[str, ...]:
    """The kinds that a file may be named after: `trap` for `traps`, or for a download's `My Game - Traps`."""
    tab = stem.rpartition(" - ")[2].strip().lower()
    return stem, tab, tab.removesuffix("s"), tab.removesuffix("es"), re.sub("ies$", "y", tab)


def check_totals(pack: Path, files: int, size: int) -> None:
    if files > limits.PACK_FILES:
        raise past_limit("files in a pack", limits.PACK_FILES, "Split the pack.").at(top_of(pack))
    if size > limits.PACK_BYTES:
        raise past_limit("bytes in a pack", limits.PACK_BYTES, "Split the pack.").at(top_of(pack))

"""What a file's name says about its part in a pack."""

import re
from pathlib import Path

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, past_limit
from petard.packs.paths import top_of

DATA_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv")
_READ = (*DATA_SUFFIXES, *SHEET_SUFFIXES, ".rules")
# Notepad adds `.txt` to a name, and Windows then hides it.
_MISNAMED = re.compile(r"(.+\.(?:ya?ml|json|csv|rules))\.(?:txt|rtf)|(.+\.rule)", re.IGNORECASE)


def is_manifest_name(name: str) -> bool:
    return name.lower() in ("pack.yaml", "pack.yml", "pack.json")


def is_litter(name: str) -> bool:
    """Whether a file or folder is something that systems, editors and tools leave about."""
    return name.startswith((".", "~$")) or name == "__MACOSX" or name.lower().endswith(".schema.json")


def is_read(name: str) -> bool:
    return name.lower().endswith(_READ) and not is_litter(name)


def warn_if_misnamed(path: Path, problems: Problems) -> None:
    if match := _MISNAMED.fullmatch(path.name):
        hint = f"Save it as plain text called `{match[1] or match[2] + 's'}`."
        message = f"This file is not read, because its name ends in `{path.suffix}`."
        problems.warn(Code.IGNORED_FILE, top_of(path), message, hint)


def check_totals(pack: Path, files: int, size: int) -> None:
    if files > limits.PACK_FILES:
        raise past_limit("files in a pack", limits.PACK_FILES, "Split the pack.").at(top_of(pack))
    if size > limits.PACK_BYTES:
        raise past_limit("bytes in a pack", limits.PACK_BYTES, "Split the pack.").at(top_of(pack))

"""One check of a pack or a scenario file, with the unsaved texts in place and a listener on it."""

import os
from functools import cached_property
from pathlib import Path

from petard.diagnostics import Diagnostic, Problems
from petard.loading.shelf import GuardedShelf
from petard.packs.files import is_pack
from petard.packs.layout import DATA_SUFFIXES, is_read
from petard.packs.overlay import identity_of
from petard.project.checking import check_targets
from petard.project.targets import Targets, has_scenario_keys, not_in_a_pack
from petard.service.language.occurrences import Occurrence, Occurrences
from petard.service.language.recording import Recording
from petard.service.language.results import Checkpoint
from petard.service.language.symbols import Symbols
from petard.service.language.texts import Texts
from petard.syntax.excerpt import Excerpt


def home_of(path: Path) -> Path:
    """The pack that a file is in, or else the file itself."""
    return next(filter(is_pack, path.parents), path)


def is_rules(path: Path) -> bool:
    return path.suffix.lower() == ".rules"


def is_scenario(path: Path) -> bool:
    """Of the files that are Petard's."""
    home = home_of(path)
    is_placed = home == path or path.relative_to(home).parts[0].lower() == "examples"
    return is_placed and path.suffix.lower() in DATA_SUFFIXES


def is_ours(path: Path, texts: Texts) -> bool:
    """An editor may ask about any file at all."""
    if not is_read(path.name) or not texts.may_read(path):
        return False
    if home_of(path) != path or is_rules(path):
        return True
    return is_scenario(path) and has_scenario_keys(texts.file(path).source.text)


class Analysis:
    """A check's diagnostics, and what is worked out from its recording as it is needed."""

    def __init__(self, texts: Texts, recording: Recording, diagnostics: tuple[Diagnostic, ...]) -> None:
        self.texts, self.recording, self.diagnostics = texts, recording, diagnostics

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.recording)

    @cached_property
    def occurrences(self) -> Occurrences:
        return Occurrences(self.recording, self.symbols)

    def occurrences_in(self, path: Path) -> list[Occurrence]:
        files = (file for file in self.occurrences.files if _is_file(file, path))
        return self.occurrences.in_file(next(files, ""))

    def excerpts_in(self, path: Path) -> list[Excerpt]:
        """The rule text that is embedded in a data file."""
        by_place = {(one.source.name, one.offsets[0]): one for one in self.recording.excerpts}
        files = {file for file in {file for file, _ in by_place} if _is_file(file, path)}
        return [excerpt for (file, _), excerpt in by_place.items() if file in files]


def analysed(home: Path, texts: Texts, checkpoint: Checkpoint) -> Analysis:
    checkpoint()
    recording = Recording(checkpoint)
    if is_rules(home) and not is_pack(home):
        return Analysis(texts, recording, not_in_a_pack(home).diagnostics)
    targets = Targets([home], []) if is_pack(home) else Targets([], [home])
    diagnostics = check_targets(targets, GuardedShelf(texts.permit, texts.overlay, recording), Problems())
    recording.stop()
    return Analysis(texts, recording, diagnostics)


def _is_file(file: str, path: Path) -> bool:
    return os.path.basename(file).lower() == path.name.lower() and identity_of(Path(file)) == identity_of(
        path
    )

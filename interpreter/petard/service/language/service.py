"""The language service's questions, and the unsaved texts that they are asked of."""

from collections.abc import Mapping
from pathlib import Path

from petard.packs.overlay import NOTHING_UNSAVED, Overlay, identity_of
from petard.service.language import renaming
from petard.service.language.analysis import Analysis, analysed, home_of, is_ours
from petard.service.language.colours import tokens_of
from petard.service.language.completion import completions_at
from petard.service.language.describing import description_of
from petard.service.language.findings import finding_of
from petard.service.language.former_names import Renaming, keeping_edits, renaming_of
from petard.service.language.occurrences import Occurrence, name_within
from petard.service.language.results import (
    CannotRename,
    Checkpoint,
    Completions,
    Edit,
    Finding,
    Hover,
    Place,
    Token,
    never,
)
from petard.service.language.texts import Permit, Texts, is_in_a_file, path_of


class LanguageService:
    """Paths are absolute. Offsets count code points in `text_of(path)`.

    Broken text, or a file that is none of Petard's, gets an empty answer and no error. A change is cheap: the work is
    done by the next question, and is kept until the next change. A question calls its `checkpoint` often, which may
    raise to drop the work. Make no change while a question is under way.
    """

    def __init__(self, permit: Permit | None = None, overlay: Overlay = NOTHING_UNSAVED) -> None:
        """`permit` hears of each pack and file before it is read, and may raise `InvalidContent` to refuse it."""
        self._texts = Texts(overlay, permit)
        self._analyses: dict[Path, Analysis] = {}

    def edit(self, path: Path, text: str) -> None:
        """The file now has this unsaved text. It need not be on disk."""
        if self._texts.overlay.text_of(path) != text:
            self._start_afresh(self._texts.overlay.with_texts({path: text}))

    def close(self, path: Path) -> None:
        """The file is as on disk again."""
        self._start_afresh(self._texts.overlay.without(path))

    def files_changed(self) -> None:
        """Call it whenever a file on disk may have changed, appeared or gone."""
        self._start_afresh(self._texts.overlay)

    def _start_afresh(self, overlay: Overlay) -> None:
        self._texts, self._analyses = Texts(overlay, self._texts.permit), {}

    def text_of(self, path: Path) -> str:
        """The unsaved text, or else the file's, with its own line ends. Empty if it cannot be read."""
        return self._texts.file(path).raw

    def home_of(self, path: Path) -> Path:
        """What `diagnostics` checks for this file: its pack, or the file itself."""
        return home_of(path)

    def diagnostics(self, path: Path, checkpoint: Checkpoint = never) -> tuple[Finding, ...]:
        """What `petard check` says of the file's home. So some may be in other files."""
        analysis = self._analysis(path, checkpoint)
        return tuple(finding_of(one, analysis) for one in analysis.diagnostics) if analysis else ()

    def fixes(self, path: Path, start: int, end: int, checkpoint: Checkpoint = never) -> tuple[Finding, ...]:
        """The findings in this file that touch the range and have fixes."""
        return tuple(
            one
            for one in self.diagnostics(path, checkpoint)
            if one.fixes and one.place.start <= end and start <= one.place.end
            if identity_of(one.place.path) == identity_of(path)
        )

    def completions(self, path: Path, offset: int, checkpoint: Checkpoint = never) -> Completions:
        if not is_ours(path, self._texts):
            at = min(offset, len(self.text_of(path)))
            return Completions(Place(path, at, at), ())
        return completions_at(path, offset, self._texts, checkpoint)

    def tokens(self, path: Path, checkpoint: Checkpoint = never) -> tuple[Token, ...]:
        analysis = self._analysis(path, checkpoint)
        return tokens_of(path, analysis) if analysis else ()

    def hover(self, path: Path, offset: int, checkpoint: Checkpoint = never) -> Hover | None:
        if not (found := self._named_at(path, offset, checkpoint)):
            return None
        return Hover(self._texts.place(found[0].span), *description_of(found[0].symbol))

    def definitions(self, path: Path, offset: int, checkpoint: Checkpoint = never) -> tuple[Place, ...]:
        """Usually one. There is none for what is built in."""
        symbols = (one.symbol for one in self._named_at(path, offset, checkpoint))
        spans = (name_within(one.span, one.name) or one.span for one in symbols if is_in_a_file(one.span))
        return tuple(map(self._texts.place, spans))

    def references(
        self, path: Path, offset: int, with_definition: bool = True, checkpoint: Checkpoint = never
    ) -> tuple[Place, ...]:
        """In the homes of this file and of the open ones, with their examples and all that they require."""
        if not (symbols := [one.symbol for one in self._named_at(path, offset, checkpoint)]):
            return ()
        analyses = self._open_homes([path], checkpoint).values()
        found = (one for analysis in analyses for one in renaming.occurrences_of(symbols, analysis))
        places = (self._texts.place(one.span) for one in found if with_definition or not one.is_definition)
        return tuple(sorted(set(places)))

    def renamable(self, path: Path, offset: int, checkpoint: Checkpoint = never) -> tuple[Place, str]:
        """The name's place, and the name. Raises `CannotRename`."""
        found = self._to_rename(path, offset, checkpoint)
        return self._texts.place(found.span), found.symbol.name

    def rename(self, path: Path, offset: int, name: str, checkpoint: Checkpoint = never) -> tuple[Edit, ...]:
        """The edits, which it is for the caller to make. Raises `CannotRename`."""
        symbol = self._to_rename(path, offset, checkpoint).symbol
        analyses = self._open_homes([path, path_of(symbol.span)], checkpoint)
        return renaming.renamed(symbol, name.strip(), analyses, checkpoint)

    def keepable(self, path: Path, offset: int, name: str, checkpoint: Checkpoint = never) -> Renaming | None:
        """Ask before making a rename's edits. None unless the old name could be kept as a former one."""
        return renaming_of(self._to_rename(path, offset, checkpoint).symbol, name.strip())

    def keep_former_name(self, done: Renaming, checkpoint: Checkpoint = never) -> tuple[Edit, ...]:
        """Ask once a rename's edits are made: these add the old name to `formerly`. Raises `CannotRename`."""
        if not (analysis := self._analysis(done.path, checkpoint)):
            raise CannotRename(f"{done.path.name} cannot be read.")
        return keeping_edits(done, analysis)

    def with_texts(self, texts: Mapping[Path, str]) -> "LanguageService":
        """Another service, in which these files have these unsaved texts."""
        return LanguageService(self._texts.permit, self._texts.overlay.with_texts(texts))

    def _to_rename(self, path: Path, offset: int, checkpoint: Checkpoint) -> Occurrence:
        found = self._named_at(path, offset, checkpoint)
        if not found:
            raise CannotRename("There is no known name here.")
        if len(found) > 1:
            raise CannotRename(
                f"Here `{found[0].symbol.name}` means several things. Rename one where it is defined."
            )
        renaming.check_renamable(found[0].symbol)
        return found[0]

    def _named_at(self, path: Path, offset: int, checkpoint: Checkpoint) -> list[Occurrence]:
        """A cursor just past a name is still on it."""
        if not (analysis := self._analysis(path, checkpoint)):
            return []
        at = self._texts.file(path).tidy_offset(offset)
        return [
            one
            for one in analysis.occurrences_in(path)
            if one.span.start <= at <= one.span.end and one.symbol.sort != "keyword"
        ]

    def _open_homes(self, paths: list[Path], checkpoint: Checkpoint) -> dict[Path, Analysis]:
        every = (*paths, *self._texts.overlay.paths)
        return {home_of(one): analysis for one in every if (analysis := self._analysis(one, checkpoint))}

    def _analysis(self, path: Path, checkpoint: Checkpoint) -> Analysis | None:
        if not is_ours(path, self._texts):
            return None
        home = home_of(path)
        if home not in self._analyses:
            self._analyses[home] = analysed(home, self._texts, checkpoint)
        return self._analyses[home]

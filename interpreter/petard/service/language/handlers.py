"""The language service's routes: its questions and answers as plain data.

A request brings all its unsaved texts, so the server keeps none. An offset counts in the text that the page has: the
one that it sent, or else the tidied one that it can read.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from petard.loading.shelf import Shelf
from petard.packs.overlay import Overlay
from petard.packs.text import read_bytes, tidied
from petard.service.documents import Data
from petard.service.language.results import CannotRename, Checkpoint, Finding, Place
from petard.service.language.service import LanguageService
from petard.service.language.texts import FileText, Permit, applied
from petard.service.request_data import BadRequest, RequestData
from petard.service.scenario_files import version_of
from petard.service.views import diagnostics_json
from petard.service.work import Work
from petard.service.workspace import Workspace, real


class Language:
    """Requests with the same texts share one check, until the shelf's revision says that a file has changed."""

    def __init__(self, workspace: Workspace, shelf: Shelf, permit: Permit) -> None:
        self._workspace, self._shelf, self._permit = workspace, shelf, permit
        self._asked_of: tuple[int, dict[Path, str]] | None = None
        self._service = LanguageService(permit)

    def question(self, given: RequestData) -> "Question":
        path = self._workspace.readable_in_pack(given.need("file", str))
        sent = given.get("texts", dict) or {}
        if not all(isinstance(text, str) for text in sent.values()):
            raise BadRequest("`texts` should give a text for each file.")
        texts = {self._workspace.readable_in_pack(file): text for file, text in sent.items()}
        if self._asked_of != (self._shelf.revision, texts):
            # A new one rather than an edit, since work on the old one may still be under way.
            self._service = LanguageService(self._permit, Overlay(texts))
            self._asked_of = self._shelf.revision, texts
        return Question(self._service, given, path, set(texts))


class Question:
    """Each handler reads its arguments at once, and leaves the rest as work that can be stopped."""

    def __init__(self, service: LanguageService, given: RequestData, path: Path, sent: set[Path]) -> None:
        self._service, self._given, self._path, self._sent = service, given, path, sent
        self._files: dict[Path, FileText] = {}

    def diagnostics(self) -> Work:
        return _stoppable(
            lambda checkpoint: {
                "diagnostics": list(map(self._finding, self._service.diagnostics(self._path, checkpoint)))
            }
        )

    def tokens(self) -> Work:
        def work(checkpoint: Checkpoint) -> Data:
            found = self._service.tokens(self._path, checkpoint)
            return {
                "tokens": [
                    {**self._range(Place(self._path, start, end)), "sort": sort, "defines": defines}
                    for start, end, sort, defines in found
                ]
            }

        return _stoppable(work)

    def completions(self) -> Work:
        offset = self._offset()

        def work(checkpoint: Checkpoint) -> Data:
            place, items = self._service.completions(self._path, offset, checkpoint)
            return {**self._range(place), "completions": [one._asdict() for one in items]}

        return _stoppable(work)

    def hover(self) -> Work:
        offset = self._offset()

        def work(checkpoint: Checkpoint) -> Data:
            if not (found := self._service.hover(self._path, offset, checkpoint)):
                return {"hover": None}
            words = {"heading": found.heading, "paragraphs": list(found.paragraphs), "code": found.code}
            return {"hover": self._range(found.place) | words}

        return _stoppable(work)

    def former_name(self) -> Work:
        offset = self._offset()

        def work(checkpoint: Checkpoint) -> Data:
            with suppress(CannotRename):
                # The new name is not known yet, and a blank differs from any.
                if found := self._service.keepable(self._path, offset, "", checkpoint):
                    return {"name": found.old}
            return {"name": None}

        return _stoppable(work)

    def definitions(self) -> Work:
        offset = self._offset()
        return _stoppable(
            lambda checkpoint: self._places(self._service.definitions(self._path, offset, checkpoint))
        )

    def references(self) -> Work:
        offset = self._offset()
        return _stoppable(
            lambda checkpoint: self._places(
                self._service.references(self._path, offset, checkpoint=checkpoint)
            )
        )

    def rename(self) -> Work:
        offset, name = self._offset(), self._given.need("name", str)
        keeps_old_name = self._given.get("formerly", bool)

        def work(checkpoint: Checkpoint) -> Data:
            try:
                edits = self._service.rename(self._path, offset, name, checkpoint)
                changed = applied(edits, self._service.text_of)
                if keeps_old_name and (done := self._service.keepable(self._path, offset, name, checkpoint)):
                    after = self._service.with_texts(changed)
                    changed |= applied(after.keep_former_name(done, checkpoint), after.text_of)
            except CannotRename as refusal:
                return {"ok": False, "error": str(refusal)}
            return {"files": [_to_write(path, text) for path, text in sorted(changed.items())]}

        return _stoppable(work)

    def _file(self, path: Path) -> FileText:
        if path not in self._files:
            self._files[path] = FileText(path, self._service.text_of(path))
        return self._files[path]

    def _offset(self) -> int:
        offset, file = self._given.need("offset", int), self._file(self._path)
        return offset if self._path in self._sent else file.raw_offset(min(offset, len(file.source.text)))

    def _range(self, place: Place) -> Data:
        file = self._file(place.path)
        if file.is_tidy or real(place.path) in self._sent:
            return {"start": place.start, "end": place.end}
        return {"start": file.tidy_offset(place.start), "end": file.tidy_offset(place.end)}

    def _place(self, place: Place) -> Data:
        return {"file": real(place.path).as_posix(), **self._range(place)}

    def _places(self, places: tuple[Place, ...]) -> Data:
        found = []
        for place in places:
            file = self._file(place.path)
            line = file.source.text.count("\n", 0, file.tidy_offset(place.start)) + 1
            found.append(self._place(place) | {"line": line, "source": file.source.line(line)})
        return {"places": found}

    def _finding(self, finding: Finding) -> Data:
        fixes = [
            {"title": fix.title, "edits": [self._place(place) | {"text": text} for place, text in fix.edits]}
            for fix in finding.fixes
        ]
        return diagnostics_json([finding.diagnostic])[0] | {
            "place": self._place(finding.place),
            "fixes": fixes,
        }


def _stoppable(work: Callable[[Checkpoint], Data]) -> Work:
    return lambda progress: work(lambda: progress(0, 1))


def _to_write(path: Path, text: str) -> Data:
    version = version_of(read_bytes(path)) if os.path.isfile(path) else None
    return {"file": real(path).as_posix(), "version": version, "text": tidied(text)}

"""What could stand at the cursor: whatever the checker tries when it looks up a made-up word there."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from petard.checker.scope import Scope
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, Rewrite
from petard.loading.shelf import GuardedShelf
from petard.model.types import Type
from petard.places import Span
from petard.project.targets import load_pack
from petard.scenario.document import Options, read_file
from petard.scenario.script import read_script
from petard.service.language.analysis import Analysis, home_of, is_scenario
from petard.service.language.mending import PROBE
from petard.service.language.recording import Pieces, Recording
from petard.service.language.results import Checkpoint
from petard.service.language.texts import Texts
from petard.syntax import tree as t


class Sought(NamedTuple):
    """The probe is a bare word of an expression."""

    scope: Scope
    hint: Type | None


class Probe(Recording):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint)
        # The name that has the probe in it, as it was last looked up. Some readers try several cuts of a text.
        self.name: t.Name | None = None
        self.word: Sought | None = None
        self.tried: list[Iterable[object]] = []
        self.choices: list[str] = []
        self.pieces_there: Pieces = {}
        self.innermost: tuple[t.Expr | t.Statement, Scope] | None = None

    def _hears(self, name: t.Name) -> bool:
        if PROBE in name.text:
            self.name, self.pieces_there = name, self.pieces
        return PROBE in name.text

    def entered(self, node: t.Expr | t.Statement, scope: object) -> None:
        if isinstance(scope, Scope) and has_probe(node.span):
            self.innermost = node, scope

    def sought(self, word: t.Name, scope: object, hint: object) -> None:
        super().sought(word, scope, hint)
        if isinstance(scope, Scope) and isinstance(hint, Type | None) and self._hears(word):
            self.word = Sought(scope, hint)

    def missed(self, name: t.Name, meanings: Iterable[object]) -> None:
        if self._hears(name):
            self.tried.append(list(meanings))

    def unknown(self, name: t.Name, choices: Iterable[str]) -> None:
        if self._hears(name):
            self.choices += choices


def has_probe(span: Span) -> bool:
    return span.source.text.find(PROBE, span.start, span.end) >= 0


def probed(path: Path, text: str, texts: Texts, checkpoint: Checkpoint) -> tuple[Probe, Analysis]:
    """`text` is the file, mended and with the probe in it."""
    probe, analysis = _checked(path, text, texts, checkpoint)
    if not probe.name and (with_role := _with_a_role(analysis)):
        probe, analysis = _checked(path, with_role, texts, checkpoint)
    return probe, analysis


def _checked(path: Path, text: str, texts: Texts, checkpoint: Checkpoint) -> tuple[Probe, Analysis]:
    """Only what the probe's file needs: its pack without the examples, or the one scenario."""
    checkpoint()
    probe, problems, overlay = Probe(checkpoint), Problems(), texts.overlay.with_texts({path: text})
    shelf = GuardedShelf(texts.permit, overlay, probe)
    with problems.collecting():
        if is_scenario(path):
            for document in read_file(path, problems, overlay):
                if has_probe(document.root.span):
                    read_script(document, Options(), shelf)
        elif home_of(path) != path:
            load_pack(home_of(path), shelf, problems)
    if not probe.name and probe.innermost:
        _check_parts(probe, *probe.innermost)
    probe.stop()
    return probe, Analysis(Texts(overlay, texts.permit), probe, problems.diagnostics)


def _check_parts(probe: Probe, node: t.Expr | t.Statement, scope: Scope) -> None:
    """A mistake beside the probe stopped the checker short of it. So check ever smaller expressions round it."""
    for part in t.walk(node):
        if not probe.name and isinstance(part, t.Expr) and has_probe(part.span):
            with suppress(InvalidContent):
                scope.infer(part)


def _with_a_role(analysis: Analysis) -> str | None:
    """A block is not checked until it says whose trait it is. This is the probe's file with that cured."""
    cures = [one.cures[0] for one in analysis.diagnostics if one.code is Code.ROLE and one.cures]
    above = [one for one in cures if one.span.source.text.find(PROBE, one.span.end) >= 0]
    if not above or not isinstance(cure := above[-1], Rewrite):
        return None
    source, start, end = cure.span
    return source.text[:start] + cure.text + source.text[end:]

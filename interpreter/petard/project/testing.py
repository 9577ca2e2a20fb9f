"""`test`: plays scenarios and compares what happens with what they expect."""

from collections.abc import Sequence
from typing import NamedTuple

from petard.diagnostics import Diagnostic, InvalidContent, PetardError, Problems
from petard.loading.shelf import Shelf
from petard.odds.claims import failed_claims
from petard.project.coverage import Coverage
from petard.project.targets import all_documents, find_targets, load_pack
from petard.scenario.document import Document, Options
from petard.scenario.play import play
from petard.scenario.script import read_script

# A scenario with no seed of its own gets this one under test, so that a test never passes only sometimes.
TEST_SEED = 0


class Verdict(NamedTuple):
    """`invalid` means that the scenario could not even be read."""

    title: str
    failures: tuple[Diagnostic, ...]
    warnings: tuple[Diagnostic, ...] = ()
    invalid: bool = False


def run_tests(paths: Sequence[str], coverage: Coverage | None = None) -> list[Verdict]:
    """Raises `InvalidContent` if a pack is invalid or a file unreadable."""
    problems, shelf = Problems(), Shelf()
    targets = find_targets(paths, problems)
    documents = all_documents(targets, shelf, problems)
    if coverage and not problems.failures:
        # An example that is tested alone is measured against its own pack.
        for path in dict.fromkeys([*targets.packs, *(one.home for one in documents if one.home)]):
            with problems.collecting():
                coverage.include(load_pack(path, shelf, problems))
    problems.stop_on_errors()
    return [judge(document, shelf, coverage) for document in documents]


def judge(document: Document, shelf: Shelf, coverage: Coverage | None = None) -> Verdict:
    try:
        script = read_script(document, Options(), shelf)
    except InvalidContent as error:
        return Verdict(
            document.title, tuple(one for one in error.diagnostics if one.severity == "error"), invalid=True
        )
    # A scenario that only states odds may have steps that some dice refuse, so one play proves nothing.
    is_played = script.expects or not (script.chance or script.mean)
    seed = TEST_SEED if script.seed is None else script.seed
    if coverage:
        coverage.follow_odds(script)
        if is_played:
            coverage.follow_play(script, seed)
    try:
        failures = tuple(failed_claims(script))
        if not is_played:
            return Verdict(document.title, failures, script.warnings)
        playthrough = play(script, seed)
    except PetardError as error:
        return Verdict(document.title, error.diagnostics)
    return Verdict(document.title, (*playthrough.problems, *failures), playthrough.warnings)

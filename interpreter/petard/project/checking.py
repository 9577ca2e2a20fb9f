"""`check`: every mistake that can be found without playing."""

from collections.abc import Sequence

from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems
from petard.loading.shelf import Shelf
from petard.places import whole
from petard.project.targets import Targets, all_documents, find_targets
from petard.project.together.checking import check_together
from petard.scenario.document import Options
from petard.scenario.script import read_script


def check(paths: Sequence[str], together: bool = False) -> tuple[Diagnostic, ...]:
    problems, shelf = Problems(), Shelf()
    targets = find_targets(paths, problems)
    if together and targets.packs:
        problems.add(*check_together(targets.packs, shelf))
    elif together and targets.files:
        message, hint = (
            "`--together` is for packs, and none is named.",
            "Name the packs that the scenario uses.",
        )
        problems.error(Code.UNKNOWN_PACK, whole("<command line>", " ".join(paths)), message, hint)
    return check_targets(targets, shelf, problems)


def check_targets(targets: Targets, shelf: Shelf, problems: Problems) -> tuple[Diagnostic, ...]:
    for document in all_documents(targets, shelf, problems):
        with problems.collecting():
            problems.add(*read_script(document, Options(), shelf).warnings)
    return problems.diagnostics

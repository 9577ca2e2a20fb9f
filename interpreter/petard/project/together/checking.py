"""Loads packs together, and gathers all that is wrong between them."""

import os
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from petard import limits
from petard.codes import Code
from petard.diagnostics import Diagnostic, Problems, Unfit
from petard.loading.shelf import Shelf
from petard.model.rules import Rules
from petard.project.targets import pack_request
from petard.project.together.namesakes import ambiguous_names
from petard.project.together.rivals import possible_clashes

# These leave the rules whole. After any other error they may be half built, and what was found in them an echo.
_CLASHES = (Code.CLASH, Code.PATCH_CLASH)


def check_together(paths: Sequence[Path], shelf: Shelf) -> tuple[Diagnostic, ...]:
    """What stops the packs from loading is an error, and what may go wrong in play is a warning."""
    problems = Problems()
    with problems.collecting():
        rules = shelf.program([pack_request(path) for path in paths], [], problems).rules
        if all(one.code in _CLASHES for one in problems.diagnostics if one.severity == "error"):
            _add_warnings(rules, paths, problems)
    return problems.diagnostics


def _add_warnings(rules: Rules, paths: Sequence[Path], problems: Problems) -> None:
    certain = {_places(one) for one in problems.diagnostics if one.code is Code.CLASH}
    try:
        for count, one in enumerate(one for one in _warnings(rules, paths) if _places(one) not in certain):
            if count == limits.CLASHES:
                message = (
                    f"Checking stopped here, at the limit of {limits.CLASHES} clashes and ambiguous names."
                )
                problems.error(Code.LIMIT, one.span, message, "Settle those, or check fewer packs at a time.")
                return
            problems.add(one)
    except Unfit as unfit:
        raise unfit.at(rules.packs[-2].span) from None


def _warnings(rules: Rules, paths: Sequence[Path]) -> Iterator[Diagnostic]:
    given = set(map(os.path.realpath, paths))
    chosen = [pack for pack in rules.packs if pack.path and os.path.realpath(pack.path) in given]
    return chain(possible_clashes(rules, chosen), ambiguous_names(rules))


def _places(clash: Diagnostic) -> frozenset[object]:
    return frozenset([clash.span, *(span for _, span in clash.related[:1])])

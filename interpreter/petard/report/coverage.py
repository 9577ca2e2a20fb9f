"""`petard test --coverage`'s report."""

from collections.abc import Iterator
from itertools import groupby

from petard.project.coverage import Coverable, Coverage
from petard.report.lines import Line, Styled, counted, wrapped


def coverage_lines(coverage: Coverage) -> Iterator[Line]:
    if not coverage.packs:
        yield from wrapped(
            "No pack was tested, so there is no coverage. Name a pack, or an example in one.", tone="warn"
        )
        return
    uncovered = coverage.uncovered()
    for file, rules in groupby(uncovered, lambda rule: rule.span.file):
        yield [Styled(f"Not reached in {file}", "strong")]
        for rule in rules:
            yield from wrapped(rule.span.text, f"{rule.span.line:>5}  {rule.sort:<8}  ")
        yield []
    yield from wrapped(_summary(coverage.total, len(uncovered)), tone="warn" if uncovered else "good")


def _summary(total: int, missed: int) -> str:
    if not total:
        return "There is no modifier, effect, forbid or table row to reach."
    return f"The examples reached {total - missed:,} of {counted(total, 'rule')}."


def coverage_json(coverage: Coverage) -> dict[str, object]:
    uncovered = [rule_json(rule) for rule in coverage.uncovered()]
    return {"covered": coverage.total - len(uncovered), "uncovered": uncovered}


def rule_json(rule: Coverable) -> dict[str, object]:
    return {"file": rule.span.file, "line": rule.span.line, "text": rule.span.text, "sort": rule.sort}

"""A pack's examples: making one from an encounter, and running them."""

from pathlib import Path

from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.model.showing import as_written
from petard.model.types import KIND, ON_BOARD
from petard.model.values import value_in
from petard.places import Span
from petard.project.coverage import Coverable, Coverage
from petard.project.saving import Declined
from petard.project.targets import Targets, all_documents, load_pack
from petard.project.testing import judge
from petard.report.coverage import rule_json
from petard.runtime.world import World
from petard.service.documents import Data
from petard.service.renaming import in_expression
from petard.service.replay import Replay
from petard.service.views import diagnostics_json
from petard.service.work import OnProgress
from petard.service.workspace import file_id, real


def results_of(played: Replay, pack: Path) -> list[Data]:
    """What an example could expect at the end of this play: each field of each piece, and whether play `changed` it."""
    if not any(one.path and real(one.path) == pack for one in played.opening.cast.program.rules.packs):
        raise Declined("The encounter does not use this pack. Press Play with it first.")
    end = played.after(None)
    named = [piece.id for piece in end.cast.pieces.values() if piece]
    start, world = played.opening.world, end.world
    return [result for piece in named if piece in world.rows for result in _results(piece, start, world)]


def _results(piece: str, start: World, end: World) -> list[Data]:
    row, name = end.rows[piece], in_expression(piece)
    if not row[ON_BOARD]:
        return [
            {"question": f"{name}.on_board", "value": False, "changed": start.rows.find(piece) is not None}
        ]
    kind, first = row[KIND], start.rows.find(piece) or row
    return [
        {
            "question": f"{name}.{kind.fields.label(field)}",
            "value": as_written(value_in(row, field), field.type),
            "changed": value_in(row, field) != value_in(first, field) and field not in kind.display.hidden,
        }
        for field in kind.declared
    ]


def verdicts_json(pack: Path, shelf: Shelf, progress: OnProgress) -> Data:
    """The verdict on each example, and the rules that none of them reached."""
    problems, verdicts, coverage = Problems(), [], Coverage()
    documents = all_documents(Targets([pack], []), shelf, problems)
    problems.stop_on_errors()
    coverage.include(load_pack(pack, shelf, problems))
    for done, document in enumerate(documents):
        progress(done, len(documents))
        verdict = judge(document, shelf, coverage)
        verdicts.append(
            {
                "title": verdict.title,
                "file": file_id(Path(document.root.span.file)),
                "number": document.number,
                "passed": not verdict.failures,
                "diagnostics": diagnostics_json([*verdict.failures, *verdict.warnings]),
            }
        )
    uncovered = [_rule_json(rule) for rule in coverage.uncovered()]
    return {"examples": verdicts, "covered": coverage.total - len(uncovered), "uncovered": uncovered}


def _rule_json(rule: Coverable) -> Data:
    span = rule.span
    end = Span(span.source, span.end, span.end)
    return rule_json(rule) | {
        "file": real(Path(span.file)).as_posix(),
        "column": span.column,
        "end_line": end.line,
        "end_column": end.column,
    }

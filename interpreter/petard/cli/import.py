"""`petard import`."""

from collections.abc import Iterator
from pathlib import Path

import click

from petard import limits
from petard.cli.options import json_option
from petard.cli.output import answering, show, show_json
from petard.cli.paths import one_path
from petard.cli.usage_errors import usage_errors
from petard.names import listing
from petard.packs.files import is_pack
from petard.packs.paths import shown_path
from petard.packs.text import read_bytes
from petard.project.library import current_pack
from petard.project.saving import Declined
from petard.report.lines import Line, counted, wrapped
from petard.report.problems import diagnostic_lines
from petard.service.authoring.files import carry_out, planned_at
from petard.service.importing.planning import Plan, plan_import
from petard.service.importing.request import FLAGS, Import
from petard.service.importing.views import plan_json
from petard.service.request_data import RequestData
from petard.service.workspace import is_installed

_MOST_NAMED = 12


@click.command("import")
@click.argument("file", callback=one_path)
@click.option("--into", metavar="PACK", callback=one_path, help="The default is the pack that you are in.")
@click.option("--as", "kind", metavar="KIND", required=True, help="The kind of entry that each row is.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=FIELD",
    help="Say what a column holds: a field, name or notes; or nothing, to leave it out.",
)
@click.option("--sheet", "sheets", multiple=True, metavar="TITLE", help="Take this sheet or table.")
@click.option("--force", is_flag=True, help="Change entries that the pack has already.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@json_option
def command(
    file: str,
    into: str | None,
    kind: str,
    columns: tuple[str, ...],
    sheets: tuple[str, ...],
    force: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Turn a table into a pack's entries.

    FILE is Markdown, xlsx, CSV, text with tabs, or a JSON list of objects. A row that cannot be read is
    listed, and the others are added.
    """
    mapping = dict(map(_column, columns))
    with usage_errors(), answering(as_json):
        pack, data = _pack(into), read_bytes(Path(file), limits.WORKBOOK_BYTES)
        plan = plan_import(
            pack, None, Import(shown_path(Path(file)), data, kind, mapping, sheets, force, FLAGS)
        )
        files = plan.outcome.files
        carry_out([] if dry_run else [planned_at(Path(one["file"]), RequestData(one)) for one in files])
    names = [shown_path(Path(one["file"])) for one in files]
    if as_json:
        diagnostics = [one.to_json() for one in plan.diagnostics]
        show_json({**plan_json(plan), "files": names, "diagnostics": diagnostics})
    else:
        show([*diagnostic_lines(plan.diagnostics), *_report(plan, names, dry_run)])
    raise SystemExit(1 if any(one.severity == "error" for one in plan.diagnostics) else 0)


def _column(text: str) -> tuple[str, str]:
    heading, equals, target = text.rpartition("=")
    if not equals or not heading.strip():
        raise click.BadParameter(f"{text!r} should be HEADING=FIELD.", param_hint="--column")
    return heading.strip(), target


def _pack(into: str | None) -> Path:
    path = Path(into) if into else current_pack() or Path()
    if not (path.is_dir() and is_pack(path)) or is_installed(path):
        cure = "Give `--into` a folder of yours that has a pack.yaml; `petard new` makes one."
        raise Declined(f"`{into or '.'}` is not a pack that can be written to. {cure}")
    return path.absolute()


def _report(plan: Plan, files: list[str], dry_run: bool) -> Iterator[Line]:
    renamed = [f"{heading} → {to}" for heading, to in plan.columns.items() if to not in ("notes", "")]
    outcome, did = plan.outcome, ("Would add", "Would change") if dry_run else ("Added", "Changed")
    passed_over = [one.title for one in plan.sheets if not one.is_taken]
    lists = {
        "Read": [one.title for one in plan.sheets if one.is_taken and len(plan.sheets) > 1],
        "Not read, unless named with --sheet": passed_over,
        "Columns": renamed,
        "Kept as notes": [heading for heading, to in plan.columns.items() if to == "notes"],
        "No column gave": plan.unfilled,
        "Skipped as titles or labels": [cell.text for cell in plan.labels],
        f"{did[0]} {len(outcome.added):,}": outcome.added,
        f"{did[1]} {len(outcome.changed):,}": outcome.changed,
        "Already in the pack": outcome.unchanged,
        f"Left out {counted(len(plan.left_out), 'row')}, for the errors above": [
            one.text for one in plan.left_out
        ],
    }
    for title, names in {} if plan.is_stopped else lists.items():
        if names:
            more = [f"and {len(names) - _MOST_NAMED:,} more"] * (len(names) > _MOST_NAMED)
            shown = [" ".join(name.split())[:60] for name in names[:_MOST_NAMED]]
            yield from wrapped(f"{title}: {', '.join(shown + more)}.", rest="  ")
    yield from wrapped(f"Wrote {listing(files)}." if files and not dry_run else "Nothing was written.")

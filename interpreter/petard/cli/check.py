"""`petard check`."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from petard.cli.options import json_option
from petard.cli.output import show, show_diagnostics
from petard.cli.paths import several_paths
from petard.diagnostics import Diagnostic
from petard.project.checking import check
from petard.report.lines import Styled


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...", callback=several_paths)
@click.option("--together", is_flag=True, help="Also load the packs together, and find what can clash.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved, until Ctrl-C.")
@json_option
def command(paths: tuple[str, ...], together: bool, strict: bool, watch: bool, as_json: bool) -> None:
    """Find the mistakes in packs and scenarios, without playing.

    A PATH is a pack (a folder or a zip), a scenario, a folder of them or a shipped pack's name. The default
    is this folder. A pack's entries are read from YAML files, and from spreadsheets saved as KIND.csv with a
    `name` column.

    With --together, packs that cannot be loaded with each other are an error, and what clashes only with some
    variants or in some situations is a warning.
    """
    if watch:
        with suppress(KeyboardInterrupt):
            _watch(paths, together, as_json)
        return
    found = check(paths, together)
    show_diagnostics(found, as_json)
    raise SystemExit(1 if any(strict or one.severity == "error" for one in found) else 0)


def _watch(paths: Sequence[str], together: bool, as_json: bool) -> None:
    for found in _checks(paths, together):
        if not as_json:
            click.clear()
        show_diagnostics(found, as_json)
        status = f"Checked at {time.strftime('%H:%M:%S')}. Watching for changes; Ctrl-C stops."
        show([[Styled(status, "faint")]], err=True)


def _checks(paths: Sequence[str], together: bool) -> Iterator[Sequence[Diagnostic]]:
    from petard.cli.rechecking import checks

    try:
        yield from checks(paths, together)
    except OSError as error:
        raise click.ClickException(f"Cannot watch these files: {error}. Name a smaller folder.") from None

"""`petard diff`."""

import click

from petard import limits
from petard.changes.versions import difference, version_at
from petard.cli.effort import working
from petard.cli.options import json_option
from petard.cli.output import answering, show, show_json
from petard.cli.paths import one_path
from petard.loading.shelf import Shelf
from petard.report.changes_json import difference_json
from petard.report.changes_text import difference_lines


@click.command("diff")
@click.argument("old", callback=one_path)
@click.argument("new", callback=one_path)
@click.option("--strict", is_flag=True, help="Fail if a change would break a mod or a saved scenario.")
@click.option(
    "--seconds",
    type=click.IntRange(0, 10**6),
    default=limits.DIFF_SECONDS,
    show_default=True,
    metavar="N",
    help="The most to spend on the examples' odds; 0 leaves them out.",
)
@json_option
def command(old: str, new: str, strict: bool, seconds: int, as_json: bool) -> None:
    """Say what changed between two versions of a pack.

    OLD and NEW are folders, zips or shipped packs' names. It gives a changelog, how the odds of the examples'
    questions moved, and what would break a mod or a saved scenario.
    """
    with answering(as_json), working(None, None, None) as effort:
        found = difference(version_at(old), version_at(new), Shelf(), seconds, effort.progress)
    if as_json:
        show_json(difference_json(found))
    else:
        show(difference_lines(found))
    raise SystemExit(1 if strict and found.breaks else 0)

"""`petard check`."""

import click

from petard.cli.options import json_option
from petard.cli.output import show_diagnostics
from petard.survey.checking import check


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
def command(paths: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Find the mistakes in packs and scenarios, without playing.

    A PATH is a pack, a scenario, a folder of them or a shipped pack's name. The default is this folder.
    """
    found = check(paths)
    show_diagnostics(found, as_json)
    raise SystemExit(1 if any(strict or one.severity == "error" for one in found) else 0)

"""`petard test`."""

import click

from petard.cli.options import json_option
from petard.cli.output import answering, show, show_json
from petard.cli.paths import several_paths
from petard.project.coverage import Coverage
from petard.project.testing import run_tests
from petard.report.coverage import coverage_json, coverage_lines
from petard.report.verdicts import verdict_json, verdict_lines


@click.command("test")
@click.argument("paths", nargs=-1, metavar="[PATH]...", callback=several_paths)
@click.option(
    "--coverage", "with_coverage", is_flag=True, help="Also list the rules that no example reached."
)
@json_option
def command(paths: tuple[str, ...], with_coverage: bool, as_json: bool) -> None:
    """Check what packs' examples and scenario files expect.

    A PATH is a pack, a scenario, a folder of them or a shipped pack's name. The default is this folder.
    """
    coverage = Coverage() if with_coverage else None
    with answering(as_json):
        verdicts = run_tests(paths, coverage)
    if as_json:
        show_json(verdict_json(verdicts) | (coverage_json(coverage) if coverage else {}))
    else:
        show([*(coverage_lines(coverage) if coverage else ()), *verdict_lines(verdicts)])
    raise SystemExit(1 if any(verdict.failures for verdict in verdicts) else 0)

"""`petard odds`."""

from pathlib import Path

import click

from petard.cli.effort import effort_options, working
from petard.cli.examples import WithExamples
from petard.cli.options import document_of, options_of, scenario_options, setting_of
from petard.cli.output import answering, show, show_json
from petard.cli.paths import one_path
from petard.cli.usage_errors import usage_errors
from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.odds.answers import odds_with
from petard.odds.questions import questions_for
from petard.odds.varying import BadGrid, values_for, vary
from petard.project.saving import Declined, check_free, save
from petard.report.odds_csv import cases_csv, odds_csv
from petard.report.odds_json import cases_json, odds_json
from petard.report.odds_svg import cases_svg, odds_svg
from petard.report.odds_text import cases_lines, odds_lines
from petard.report.problems import diagnostic_lines
from petard.scenario.script import read_script


@click.command("odds", cls=WithExamples)
@scenario_options
@effort_options
@click.option(
    "--vary",
    "varied",
    multiple=True,
    metavar="NAME=VALUES",
    help="Tabulate over an input, PIECE.FIELD, `variant`, or a variant's argument.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option(
    "--excel", metavar="FILE", callback=one_path, help="Also write the CSV in this file, for Excel."
)
@click.option("--svg", metavar="FILE", callback=one_path, help="Also draw a chart in this file.")
@click.option("--force", is_flag=True, help="Let --excel or --svg replace a file.")
def command(
    scenario: str,
    pick: str | None,
    variants: tuple[str, ...],
    packs: tuple[str, ...],
    settings: tuple[str, ...],
    as_json: bool,
    questions: tuple[str, ...],
    samples: int | None,
    seed: int | None,
    cores: int | None,
    varied: tuple[str, ...],
    as_csv: bool,
    excel: str | None,
    svg: str | None,
    force: bool,
) -> None:
    """Give the exact odds of how a scenario ends.

    A QUESTION is any expression, such as "PIECE.FIELD" or "PIECE.FIELD <= 0". With none, the scenario's `ask` is
    answered, or else what its packs think worth asking. VALUES are such as `0..10`, `0..60 by 15` or `A,B`.
    """
    if as_csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")
    _check_files(excel, svg, force)
    options, problems, failed = options_of(variants, packs, settings), Problems(), False
    with answering(as_json), working(samples, seed, cores) as effort:
        document = document_of(scenario, pick, problems)
        if varied:
            problems.stop_on_errors()
            try:
                grid = {
                    name: values_for(name, values)
                    for name, values in (setting_of(text, "--vary") for text in varied)
                }
                cases = vary(document, options, grid, questions, effort, problems)
            except BadGrid as bad:
                raise click.BadParameter(str(bad), param_hint="--vary") from None
        else:
            script = read_script(document, options, Shelf(on_disk=True), problems)
            odds = odds_with(script, questions_for(script, questions), effort)
            failed = 1 in odds.refused.values()
    show(diagnostic_lines(problems.diagnostics), err=True)
    if as_json:
        show_json(cases_json(cases) if varied else odds_json(odds))
    elif as_csv:
        click.echo((cases_csv(cases) if varied else odds_csv(odds)).encode(), nl=False)
    else:
        show(cases_lines(document.title, cases) if varied else odds_lines(document.title, odds))
    with usage_errors():
        if excel:
            # Excel takes a file for UTF-8 only by its byte order mark, which a script would read as part of a heading.
            sheet = cases_csv(cases) if varied else odds_csv(odds)
            save(Path(excel), sheet, force, encoding="utf-8-sig", through_link=True)
        if svg:
            chart = cases_svg(document.title, cases) if varied else odds_svg(document.title, odds)
            save(Path(svg), chart, force, through_link=True)
    raise SystemExit(1 if failed else 0)


def _check_files(excel: str | None, svg: str | None, force: bool) -> None:
    """Before the work, which may be long."""
    with usage_errors():
        if excel and not excel.lower().endswith(".csv"):
            raise Declined(
                f"--excel writes CSV, so the name must end in .csv, as in `{Path(excel).stem or 'odds'}.csv`."
            )
        for file in filter(None, (excel, svg)):
            check_free(Path(file), force)

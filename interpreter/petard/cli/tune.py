"""`petard tune`."""

import click

from petard.balance.scoring import Scorer
from petard.balance.tuning import entry_named, field_named, stated_figure, tune
from petard.cli.effort import sampling_options, working
from petard.cli.examples import WithExamples
from petard.cli.options import document_of, options_of, pack_here, range_options
from petard.cli.output import answering, show, show_json
from petard.cli.usage_errors import usage_errors
from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.report.balance_json import tuning_json
from petard.report.balance_text import tuning_lines
from petard.report.problems import diagnostic_lines


@click.command("tune", cls=WithExamples)
@click.argument("entry")
@click.argument("field")
@click.option("--like", metavar="ENTRY", help="Match this entry's score.")
@click.option("--to", "figure", metavar="FIGURE", help="Match this score, such as 12.5 or 40%.")
@range_options
@sampling_options
def command(
    entry: str,
    field: str,
    like: str | None,
    figure: str | None,
    scenario: str,
    pick: str | None,
    variants: tuple[str, ...],
    packs: tuple[str, ...],
    settings: tuple[str, ...],
    as_json: bool,
    samples: int | None,
    seed: int | None,
    cores: int | None,
) -> None:
    """Find values of a field that give an entry a wanted score.

    The score is that of `petard rank`. FIELD holds a number, a percentage or dice. Without --pack, the pack that you
    are in is loaded. No file is changed.
    """
    if (like is None) == (figure is None):
        raise click.UsageError("Say what score to match, with either --like ENTRY or --to FIGURE.")
    options, problems = options_of(variants, packs or pack_here(), settings), Problems()
    with usage_errors(), answering(as_json), working(samples, seed, cores) as effort:
        scorer = Scorer(document_of(scenario, pick, problems), options, Shelf(on_disk=True), problems)
        wanted = stated_figure(scorer, figure or "") if like is None else entry_named(scorer, like, problems)
        tuning = tune(
            scorer, entry_named(scorer, entry, problems), field_named(scorer, field), wanted, effort
        )
    show(diagnostic_lines(problems.diagnostics), err=True)
    if as_json:
        show_json(tuning_json(tuning))
    else:
        show(tuning_lines(tuning))

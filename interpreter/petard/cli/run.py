"""`petard run`."""

import click

from petard.cli.examples import WithExamples
from petard.cli.options import document_of, options_of, scenario_options
from petard.cli.output import answering, show, show_json
from petard.cli.prompts import Prompter, replay_lines
from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.report.problems import diagnostic_lines
from petard.report.story import story_json, story_lines
from petard.scenario.play import play
from petard.scenario.script import read_script


@click.command("run", cls=WithExamples)
@scenario_options
@click.option("--seed", type=int, help="Roll from this seed, not the scenario's.")
@click.option("--explain", is_flag=True, help="Show how each number arose.")
@click.option("--ask", is_flag=True, help="Prompt for each choice that the scenario does not answer.")
def command(
    scenario: str,
    pick: str | None,
    variants: tuple[str, ...],
    packs: tuple[str, ...],
    settings: tuple[str, ...],
    as_json: bool,
    seed: int | None,
    explain: bool,
    ask: bool,
) -> None:
    """Play a scenario: what happened, the board, what changed.

    SCENARIO is a file, or a shipped example as PACK/NAME; `petard show` lists those.
    """
    options, problems = options_of(variants, packs, settings), Problems()
    with answering(as_json):
        script = read_script(document_of(scenario, pick, problems), options, Shelf(on_disk=True), problems)
        playthrough = play(Prompter().asking(script) if ask else script, seed)
        if as_json:
            show(diagnostic_lines(playthrough.warnings), err=True)
            show_json(story_json(playthrough))
        else:
            remarks = list(diagnostic_lines([*playthrough.warnings, *playthrough.problems]))
            show([*story_lines(playthrough, explain), *([[], *remarks[:-1]] if remarks else [])])
        if ask:
            show(replay_lines(playthrough), err=as_json)
    raise SystemExit(1 if playthrough.problems else 0)

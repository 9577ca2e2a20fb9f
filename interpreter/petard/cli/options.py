"""Options that several commands share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from petard.cli.paths import one_path, several_paths
from petard.diagnostics import Problems
from petard.project.library import current_pack
from petard.project.targets import example_path
from petard.report.cells import safe
from petard.scenario.document import Document, Options, Setting, WhichScenario, picked, read_file

F = TypeVar("F", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def scenario_options(command: F) -> F:
    """SCENARIO, and the `scenario_flags`."""
    return click.argument("scenario", callback=one_path)(scenario_flags(command))


def range_options(command: F) -> F:
    """`--on`, and the `scenario_flags`."""
    on = click.option(
        "--on",
        "scenario",
        required=True,
        metavar="SCENARIO",
        callback=one_path,
        help="The test range: a scenario with an input that names an entry.",
    )
    return on(scenario_flags(command))


def scenario_flags(command: F) -> F:
    """`--pick`, `--variant`, `--pack`, `--set` and `--json`."""
    for decorate in (
        json_option,
        click.option(
            "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Change an input, or PIECE.FIELD."
        ),
        click.option(
            "--pack",
            "packs",
            multiple=True,
            metavar="PATH",
            callback=several_paths,
            help="Load another pack too.",
        ),
        click.option(
            "--variant",
            "variants",
            multiple=True,
            metavar="NAME",
            help="Switch a variant on, with any arguments.",
        ),
        click.option("--pick", metavar="TITLE|N", help="Which scenario, if the file has several."),
    ):
        command = decorate(command)
    return command


def setting_of(text: str, flag: str) -> Setting:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise click.BadParameter(f"{text!r} should be NAME=VALUE.", param_hint=flag)
    return Setting(name.strip(), value.strip())


def options_of(variants: Sequence[str], packs: Sequence[str], settings: Sequence[str]) -> Options:
    return Options(tuple(variants), tuple(packs), tuple(setting_of(text, "--set") for text in settings))


def pack_here() -> list[str]:
    """The pack that the current folder is in, if any, as `--pack` would name it."""
    pack = current_pack()
    return [str(pack)] if pack else []


def document_of(scenario: str, pick: str | None, problems: Problems) -> Document:
    try:
        return picked(read_file(example_path(scenario), problems), pick)
    except WhichScenario as which:
        raise click.UsageError("\n".join(map(safe, f"Use --pick. {which}".splitlines()))) from None

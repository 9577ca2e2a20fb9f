"""The `petard` command. Each subcommand is a module here, imported only when it is needed."""

from importlib import import_module

import click

from petard.cli.examples import WithExamples

COMMANDS = (
    "run",
    "check",
    "test",
    "fmt",
    "odds",
    "compare",
    "rank",
    "tune",
    "new",
    "diff",
    "show",
    "schema",
    "book",
    "serve",
    "site",
    "lsp",
)


class _Commands(WithExamples, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from petard.names import suggest

            ctx.fail(f"No such command {cmd_name!r}. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"petard.cli.{cmd_name}").command
        return command


@click.group("petard", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="petard")
def main() -> None:
    """Play, explain and check tabletop rules for explosives and area attacks, and get their exact odds."""

"""The `petard` command. Each subcommand is a module here, imported only when it is needed."""

from importlib import import_module

import click

from petard.cli.examples import WithExamples

JOBS = {
    "Play": ("serve", "run"),
    "Write a pack": ("new", "import", "show", "fmt", "schema", "lsp"),
    "Check it": ("check", "test", "diff"),
    "Balance it": ("odds", "compare", "rank", "tune"),
    "Share it": ("bundle", "book", "site"),
}
COMMANDS = tuple(name for names in JOBS.values() for name in names)


class _Commands(WithExamples, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for job, names in JOBS.items():
            summaries = [
                self.get_command(ctx, name).get_short_help_str(formatter.width - width - 4) for name in names
            ]
            with formatter.section(job):
                formatter.write_dl(list(zip((name.ljust(width) for name in names), summaries, strict=True)))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from petard.names import suggest

            ctx.fail(f"No such command {cmd_name!r}. {suggest(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"petard.cli.{cmd_name}").command
        return command


@click.group("petard", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="petard")
def main() -> None:
    """Play, explain and check tabletop rules for explosives and area attacks, and get their exact odds."""

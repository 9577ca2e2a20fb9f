"""The examples at the foot of `--help`. They name shipped content, so they are kept with it."""

import click


class WithExamples(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from petard.packs.loader import defaults
        from petard.packs.nodes import Mapping

        examples = defaults().get("help")
        if isinstance(examples, Mapping):
            with formatter.section("Examples"):
                for line in examples.text(self.name or "").splitlines():
                    formatter.write(f"  {line}\n")

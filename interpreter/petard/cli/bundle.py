"""`petard bundle`."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import click

from petard.cli.options import json_option
from petard.cli.output import answering, show, show_json
from petard.cli.paths import one_path
from petard.cli.usage_errors import usage_errors
from petard.diagnostics import Problems
from petard.packs.layout import is_document
from petard.project.bundling import Bundle, bundle, file_name
from petard.project.saving import Declined, check_free, save_bytes
from petard.report.lines import Line, counted, wrapped
from petard.report.problems import diagnostic_lines
from petard.report.verdicts import verdict_json, verdict_lines

_MOST_NAMED = 20


@click.command("bundle")
@click.argument("pack", default=".", callback=one_path)
@click.option(
    "-o", "--output", metavar="FILE.zip", callback=one_path, help="The default is NAME-VERSION.zip."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--force", is_flag=True, help="Replace FILE.zip if it exists.")
@json_option
def command(pack: str, output: str | None, strict: bool, force: bool, as_json: bool) -> None:
    """Check, test and zip a pack, to share it.

    Nothing is written unless it passes. The same files always give the same bytes. The default PACK is this
    folder.
    """
    with usage_errors(), answering(as_json):
        if output:
            _check_name(output, force)
        problems = Problems()
        made = bundle(pack, problems)
        warnings = [*problems.diagnostics, *(one for verdict in made.verdicts for one in verdict.warnings)]
        is_sound = not any(one.failures for one in made.verdicts) and not (strict and warnings)
        file = output or file_name(f"{made.pack.name}-{made.pack.version}") + ".zip"
        if is_sound:
            save_bytes(Path(file), made.data, replace=force)
    if as_json:
        own = [one.to_json() for one in problems.diagnostics]
        written = _written(made, file) if is_sound else None
        report = verdict_json(made.verdicts) if made.verdicts else verdict_json([]) | {"diagnostics": own}
        show_json({"bundle": written, **report})
    else:
        show([] if made.verdicts else diagnostic_lines(problems.diagnostics))
        show(verdict_lines(made.verdicts))
        show(_report(made, file) if is_sound else wrapped("Nothing was written. Mend those, and try again."))
    raise SystemExit(0 if is_sound else 1)


def _check_name(file: str, force: bool) -> None:
    if not file.lower().endswith(".zip"):
        raise Declined(f"Petard would not open `{file}` as a pack. Give a name that ends in .zip.")
    check_free(Path(file), force)


def _written(made: Bundle, file: str) -> dict[str, object]:
    return {
        "file": file,
        "sha256": sha256(made.data).hexdigest(),
        "files": made.files,
        "left_out": made.left_out,
        "needs": made.needs,
    }


def _report(made: Bundle, file: str) -> Iterator[Line]:
    yield from wrapped(
        f"Wrote {file}: {made.pack.name} {made.pack.version}, in {counted(len(made.files), 'file')}."
    )
    if documents := list(filter(is_document, made.files)):
        yield from wrapped(f"Documents in it: {_some(documents)}.")
    if made.left_out:
        yield from wrapped(f"Left out, as no part of a pack: {_some(made.left_out)}.")
    if made.needs:
        yield from wrapped(f"Whoever gets it also needs: {', '.join(made.needs)}.")


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more:,} more" * (more > 0)

"""`petard show`."""

import click

from petard.cli.options import json_option
from petard.cli.output import answering, show, show_json
from petard.cli.paths import several_paths
from petard.cli.warning_count import show_warning_count
from petard.report.explanation import as_json as plain
from petard.report.lines import wrapped
from petard.show.browsing import browse, renamings
from petard.show.sheet_text import sheet_lines


@click.command("show")
@click.argument("words", nargs=-1, metavar="[PACK] [NAME]", callback=several_paths)
@click.option(
    "--pack", "packs", multiple=True, metavar="PATH", callback=several_paths, help="Load another pack too."
)
@click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Switch a variant on, with any arguments."
)
@json_option
def command(words: tuple[str, ...], packs: tuple[str, ...], variants: tuple[str, ...], as_json: bool) -> None:
    """Look up what there is, and what your rules can change.

    PACK is a shipped pack's name or a path. Without it, NAME is looked for in the pack that you are in,
    and then in the default game and the other packs at hand.

    \b
    petard show             the packs, examples and recipes
    petard show PACK        everything in one pack
    petard show ENTRY       its final fields, and where each came from
    petard show TRAIT       its rule, as written and in plain words
    petard show KIND        the fields that its entries can have
    petard show FIELD       what it takes
    petard show PIPELINE    its roles and values, and who changes them
    petard show actions     a group; also entries, traits, variants, pipelines
    """
    with answering(as_json):
        answer = browse(words, packs, variants)
    for pack in answer.passed_over:
        show(
            wrapped(f"`{pack}` has errors, and was left out. `petard check` lists them.", tone="warn"),
            err=True,
        )
    for renaming in renamings(words, answer.sheets):
        show(wrapped(renaming, tone="warn"), err=True)
    if as_json:
        show_json({"found": plain(answer.sheets)})
    else:
        show(sheet_lines(answer.sheets))
    if answer.library:
        show_warning_count(answer.library)

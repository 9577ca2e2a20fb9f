"""`petard book`."""

from pathlib import Path

import click

from petard.book.composing import compose
from petard.book.markdown import markdown
from petard.book.page import page
from petard.cli.output import show
from petard.cli.paths import one_path, several_paths
from petard.cli.usage_errors import usage_errors
from petard.cli.warning_count import show_warning_count
from petard.project.library import Library, current_pack
from petard.project.saving import Declined, save
from petard.report.lines import wrapped


@click.command("book")
@click.argument("packs", nargs=-1, metavar="[PACK]...", callback=several_paths)
@click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Switch a variant on, with any arguments."
)
@click.option(
    "--only",
    multiple=True,
    metavar="WHAT",
    help="Keep only this kind, category, entry or trait; or `tables`.",
)
@click.option(
    "--notes", is_flag=True, help="Include the entries' notes, such as a spreadsheet's extra columns."
)
@click.option(
    "--html", metavar="FILE", callback=one_path, help="Write one HTML file, to open in a browser and print."
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    callback=one_path,
    help="The same; but a FILE ending in .md gets Markdown.",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(
    packs: tuple[str, ...],
    variants: tuple[str, ...],
    only: tuple[str, ...],
    notes: bool,
    html: str | None,
    output: str | None,
    force: bool,
) -> None:
    """Make a handout for your table, in Markdown or to print.

    It has the packs' entries with their final statistics, each trait in plain words, tables and credits.
    A PACK is a shipped pack's name or a path; the default is the pack that you are in.

    \b
    For example:  petard book my-pack --html handout.html
    """
    with usage_errors():
        if html and output:
            raise Declined("Give --html or --output, not both.")
        if not (places := packs or [str(pack) for pack in [current_pack()] if pack]):
            raise Declined("Name a pack, as in `petard book my-pack`. `petard show` lists the shipped ones.")
        library = Library(places, variants)
        handout = compose(library, only, notes)
        file = html or output or "-"
        as_page = bool(html) or (file != "-" and not file.lower().endswith((".md", ".markdown")))
        if as_page and file != "-" and not file.lower().endswith((".html", ".htm")):
            raise Declined(
                f"A browser would not open `{file}` as a page. Give a name that ends in .html, such as "
                "`handout.html`. For a PDF, open that and print it to a file."
            )
        text = page(handout) if as_page else markdown(handout)
        if file == "-":
            # A document, and so UTF-8 whatever the terminal's encoding.
            click.echo(text.encode(), nl=False)
        else:
            save(Path(file), text, replace=force)
            show(wrapped(f"Wrote {file}." + " Open it in a browser to read or print it." * as_page))
    show_warning_count(library)

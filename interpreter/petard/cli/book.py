"""`petard book`."""

import json
from pathlib import Path

import click

from petard.book.card_page import card_page
from petard.book.cards import Deck, deck
from petard.book.composing import compose
from petard.book.data import deck_data, handout_data
from petard.book.handout import Handout
from petard.book.markdown import markdown
from petard.book.page import page
from petard.cli.options import json_option
from petard.cli.output import answering, show
from petard.cli.paths import one_path, several_paths
from petard.cli.usage_errors import usage_errors
from petard.cli.warning_count import show_warning_count
from petard.project.library import Library, current_pack
from petard.project.saving import Declined, save
from petard.report.lines import wrapped


@click.command("book")
@click.argument("packs", nargs=-1, metavar="[PACK]...", callback=several_paths)
@click.option(
    "--for",
    "reader",
    type=click.Choice(["gm", "players"], case_sensitive=False),
    default="gm",
    help="For players, leave out what is secret and how procedures work.",
)
@click.option("--cards", is_flag=True, help="Make a card of each entry, as HTML to print on A4 or Letter.")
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
@json_option
def command(
    packs: tuple[str, ...],
    reader: str,
    cards: bool,
    variants: tuple[str, ...],
    only: tuple[str, ...],
    notes: bool,
    html: str | None,
    output: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make a handout for your table, or cards to print.

    It has the packs' entries with their final statistics, each trait in plain words, tables and credits.
    A PACK is a shipped pack's name or a path; the default is the pack that you are in.

    \b
    For example:  petard book my-pack --html handout.html
                  petard book my-pack --for players --cards --html cards.html
    """
    with usage_errors(), answering(as_json):
        if html and output:
            raise Declined("Give --html or --output, not both.")
        if html and as_json:
            raise Declined("Give --html or --json, not both.")
        if notes and reader == "players":
            raise Declined("Notes are the GM's. Leave out --notes, or --for players.")
        if not (places := packs or [str(pack) for pack in [current_pack()] if pack]):
            raise Declined("Name a pack, as in `petard book my-pack`. `petard show` lists the shipped ones.")
        library = Library(places, variants)
        content = (deck if cards else compose)(library, only, notes, reader == "players")
        file = html or output or "-"
        as_page = not as_json and _is_page(file, must_be=bool(html) or cards)
        text = _written(content, as_json, as_page)
        if file == "-":
            # A document, and so UTF-8 whatever the terminal's encoding.
            click.echo(text.encode(), nl=False)
        else:
            save(Path(file), text, replace=force)
            show(wrapped(f"Wrote {file}." + " Open it in a browser to read or print it." * as_page))
    show_warning_count(library)


def _is_page(file: str, must_be: bool) -> bool:
    as_page = must_be or (file != "-" and not file.lower().endswith((".md", ".markdown")))
    if as_page and file != "-" and not file.lower().endswith((".html", ".htm")):
        raise Declined(
            f"A browser would not open `{file}` as a page. Give a name that ends in .html, such as "
            "`handout.html`. For a PDF, open that and print it to a file."
        )
    return as_page


def _written(content: Handout | Deck, as_json: bool, as_page: bool) -> str:
    if as_json:
        data = deck_data(content) if isinstance(content, Deck) else handout_data(content)
        return json.dumps({"format": 1, **data}) + "\n"
    if isinstance(content, Deck):
        return card_page(content)
    return page(content) if as_page else markdown(content)

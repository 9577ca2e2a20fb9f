"""A handout as one printable HTML file, which runs no script and fetches nothing."""

import html
from collections.abc import Iterable
from pathlib import Path

from petard.book.handout import Fact, Grid, Handout, Note, Section, StatBlock
from petard.report.cells import safe

_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""


def page(handout: Handout) -> str:
    header = f"<header>{element('h1', handout.title)}{elements('p', handout.preamble)}</header>"
    body = "\n".join([header, *map(_section, handout.sections), credit_footer(handout.credits)])
    return document(handout.title, "handout.css", body)


def document(title: str, style_sheet: str, body: str) -> str:
    style = Path(__file__).with_name(style_sheet).read_text(encoding="utf-8")
    return _PAGE.format(title=html.escape(safe(title)), style=style, body=body)


def credit_footer(credits: list[Fact]) -> str:
    return f"<footer><h2>Credits</h2>{facts(credits)}</footer>"


def elements(tag: str, texts: Iterable[str]) -> str:
    """The only way in which text reaches the page's body."""
    return "".join(f"<{tag}>{html.escape(safe(text))}</{tag}>" for text in texts)


def element(tag: str, text: str) -> str:
    """Nothing, if there is no text."""
    return elements(tag, filter(None, [text]))


def facts(pairs: list[Fact]) -> str:
    return f"<dl>{''.join(f'<div>{_fact(fact)}</div>' for fact in pairs)}</dl>"


def _fact(fact: Fact) -> str:
    return elements("dt", fact[:1]) + elements("dd", fact[1:])


def _section(section: Section) -> str:
    first = section.parts[0]
    layout = "cards" if isinstance(first, StatBlock) else "notes" if isinstance(first, Note) else "tables"
    parts = "\n".join(map(_part, section.parts))
    return (
        f"<section><hgroup>{element('h2', section.title)}{element('p', section.about)}</hgroup>\n"
        f'<div class="{layout if first.name else "roster"}">\n{parts}\n</div></section>'
    )


def _part(part: Grid | StatBlock | Note) -> str:
    match part:
        case Grid():
            rows = "\n".join(
                f'<tr><th scope="row">{element("span", row.cells[0])}{element("small", row.about)}</th>'
                f"{elements('td', row.cells[1:])}</tr>"
                for row in part.rows
            )
            body = f"<table><thead><tr>{elements('th', part.header)}</tr></thead><tbody>\n{rows}\n</tbody></table>"
        case StatBlock():
            body = facts(part.facts)
        case Note():
            body = f"<ul>{elements('li', part.lines)}</ul>" if part.lines else ""
    return f"<article>{element('h3', part.name)}{element('p', part.about)}{body}</article>"

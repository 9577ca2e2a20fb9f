"""A handout as Markdown."""

import re
from collections.abc import Iterator

from petard.book.handout import Grid, Handout, Note, Section, StatBlock
from petard.report.cells import safe


def escaped(text: str) -> str:
    """`text` on one line, with nothing that Markdown would act on."""
    text = re.sub(r"[\\`*_\[\]<>|#&~$]|^[-+=](?!\d)|:(?=//)", r"\\\g<0>", " ".join(safe(text).split()))
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", text)


def markdown(handout: Handout) -> str:
    parts = [f"# {escaped(handout.title)}", *map(escaped, handout.preamble)]
    for section in handout.sections:
        parts += _section(section)
    parts += [
        "## Credits",
        "\n".join(f"- **{escaped(pack)}**{_after(text)}" for pack, text in handout.credits),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _after(text: str) -> str:
    return f": {escaped(text)}" if text else ""


def _section(section: Section) -> Iterator[str]:
    yield f"## {escaped(section.title)}"
    yield escaped(section.about)
    for part in section.parts:
        if part.name:
            yield f"### {escaped(part.name)}"
        yield escaped(part.about) and f"*{escaped(part.about)}*"
        match part:
            case Grid():
                yield from _grid(part)
            case StatBlock():
                yield "\n".join(f"- **{escaped(label)}**{_after(text)}" for label, text in part.facts)
            case Note():
                yield "\n".join(f"- {escaped(line)}" for line in part.lines)


def _grid(grid: Grid) -> Iterator[str]:
    described = any(row.about for row in grid.rows)
    rows = [[*grid.header, *["Description"] * described]]
    rows += [[*row.cells, *[row.about] * described] for row in grid.rows]
    lines = [f"| {' | '.join(map(escaped, row))} |" for row in rows]
    yield "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])

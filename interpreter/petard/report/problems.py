"""Diagnostics for the terminal."""

from collections.abc import Iterable, Iterator

from petard.diagnostics import Diagnostic
from petard.model.clash_cures import line_to_paste
from petard.places import Span
from petard.report.cells import clipped, width_of
from petard.report.lines import WIDTH, Line, Styled, Tone, counted, wrapped

_MOST = 100
_NEARBY = 1_000  # characters that are measured on each side of a place, since a line may be a whole file


def diagnostic_lines(diagnostics: Iterable[Diagnostic]) -> Iterator[Line]:
    found = list(diagnostics)
    for one in found[:_MOST]:
        tone: Tone = "bad" if one.severity == "error" else "warn"
        yield [
            Styled(f"{one.span}: ", "strong"),
            Styled(one.severity, tone),
            Styled(f" [{one.code}]", "faint"),
        ]
        yield from wrapped(one.message, "  ")
        yield from _excerpt(one.span, tone)
        for label, span in one.related:
            yield [Styled(f"  {span}: {label}", "faint")]
            yield from _excerpt(span, "accent")
        words, line = line_to_paste(one) or (one.hint, "")
        yield from wrapped(words, "  ", tone="good")
        if line:
            # However long: a line that was wrapped could not be pasted.
            yield [Styled(f"    {line}", "good")]
        yield []
    if len(found) > _MOST:
        yield [f"… and {len(found) - _MOST:,} more; --json lists them all."]


def _excerpt(span: Span, tone: Tone) -> Iterator[Line]:
    text, column = span.source.line(span.line), span.column - 1
    if not text.strip():
        return
    margin = f"  {span.line:>4} | "
    room = WIDTH - len(margin)
    before, after = text[:column].ljust(column)[-_NEARBY:], text[column : column + _NEARBY]
    # A line that is too long keeps a third of the room for what leads up to the place, or more if the rest is short.
    lead = max(room // 3, room - width_of(after))
    if width_of(before) > lead:
        before = "…" + clipped(before[::-1], lead - 1)[::-1]
    if width_of(before + after) > room:
        after = clipped(after, room - width_of(before) - 1) + "…"
    carets = "^" * max(width_of(after[: span.end - span.start]), 1)
    yield [Styled(margin, "faint"), before + after]
    yield [Styled(f"{'| ':>{len(margin)}}", "faint"), " " * width_of(before), Styled(carets, tone)]


def tally(diagnostics: Iterable[Diagnostic]) -> Line:
    severities = [one.severity for one in diagnostics]
    if not severities:
        return [Styled("No problems found.", "good")]
    counts = [counted(severities.count(word), word) for word in ("error", "warning") if word in severities]
    return [Styled(f"{' and '.join(counts)}.", "bad" if "error" in severities else "warn")]

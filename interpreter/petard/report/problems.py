"""Diagnostics for the terminal."""

from collections.abc import Iterable, Iterator

from petard.diagnostics import Diagnostic
from petard.places import Span
from petard.report.lines import WIDTH, Line, Styled, Tone, counted, wrapped

_MOST = 100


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
        yield from wrapped(one.hint, "  ", tone="good")
        yield []
    if len(found) > _MOST:
        yield [f"… and {len(found) - _MOST:,} more; --json lists them all."]


def _excerpt(span: Span, tone: Tone) -> Iterator[Line]:
    text, column = span.source.line(span.line), span.column - 1
    if not text.strip():
        return
    margin = f"  {span.line:>4} | "
    room = WIDTH - len(margin)
    start = max(min(column - room // 3, len(text) - room), 0)
    shown = text[start : start + room]
    shown = f"…{shown[1:]}" if start else shown
    shown = f"{shown[:-1]}…" if start + room < len(text) else shown
    length = max(min(span.end - span.start, len(shown) - (column - start)), 1)
    yield [Styled(margin, "faint"), shown]
    yield [Styled(f"{'| ':>{len(margin)}}", "faint"), " " * (column - start), Styled("^" * length, tone)]


def tally(diagnostics: Iterable[Diagnostic]) -> Line:
    severities = [one.severity for one in diagnostics]
    if not severities:
        return [Styled("No problems found.", "good")]
    counts = [counted(severities.count(word), word) for word in ("error", "warning") if word in severities]
    return [Styled(f"{' and '.join(counts)}.", "bad" if "error" in severities else "warn")]

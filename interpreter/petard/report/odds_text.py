"""Odds for the terminal: bar charts, tables and comparisons."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil
from pathlib import PurePath

from petard.names import listing
from petard.odds.comparing import Comparison
from petard.odds.results import Answer, Odds
from petard.odds.shifts import Shift
from petard.odds.varying import Case
from petard.report.cells import clipped
from petard.report.lines import Line, Styled, table, wrapped

_BAR, _MOST_BARS, _LABEL = 40, 30, 24


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what only nearly is."""
    if 0 < chance < Fraction(1, 2000):
        return "<0.1%"
    return ">99.9%" if 0 < 1 - chance < Fraction(1, 2000) else f"{float(chance):.1%}"


def figure(answer: Answer, number: Fraction | float, sign: str = "") -> str:
    """A mean, a spread or a difference, in the question's own unit."""
    return f"{float(number):{sign}.2f}" if answer.sort == "number" else f"{float(number):{sign}.1%}"


def headline(answer: Answer) -> str:
    """The one figure that stands for an answer: its mean, its chance, or its likeliest value."""
    if answer.mean is None:
        likeliest = max(answer.outcomes, key=lambda outcome: outcome.chance)
        return f"{likeliest.text} ({percent(likeliest.chance)})"
    text = percent(answer.mean) if answer.sort == "condition" else figure(answer, answer.mean)
    if not answer.interval:
        return text
    return (
        f"{text} ±{figure(answer, max(answer.interval[1] - answer.mean, answer.mean - answer.interval[0]))}"
    )


def first_look(odds: Odds) -> str:
    figures = ", ".join(f"{answer.question} {headline(answer)}" for answer in odds.answers[:3])
    return f"First {odds.samples:,} samples: {figures}{', …' if odds.answers[3:] else ''}"


def as_fraction(answer: Answer) -> str:
    """What follows a condition's chance, such as ` (7/8)`, if that is exact and short."""
    if answer.exact and answer.mean is not None and 1 < answer.mean.denominator < 10**12:
        return f" ({answer.mean})"
    return ""


def _method(several: Sequence[Odds]) -> list[Line]:
    sampled = [odds for odds in several if odds.samples]
    if not sampled:
        return [[Styled("Exact odds.", "faint")]]
    some_exact = any(answer.exact for odds in several for answer in odds.answers)
    which = "Figures with ± are sampled" if some_exact else "Sampled"
    words = (
        f"{which}, not exact: {sampled[0].samples:,} samples, seed {sampled[0].seed}. ± is a 95% interval."
    )
    return wrapped(words, tone="warn")


def _refusals(odds: Odds, prefix: str = "") -> Iterator[Line]:
    for step, chance in odds.refused.items():
        often = "always refused" if chance == 1 else f"refused {percent(chance)} of the time"
        yield from wrapped(
            f"{prefix}Step {step} is {often}, and then changes nothing: {odds.reasons[step]}",
            "",
            "  ",
            "warn",
        )


def bins(answers: Sequence[Answer]) -> list[tuple[str, list[Fraction]]]:
    """A label, and each answer's chance of it, for at most `_MOST_BARS` stretches of values."""
    outcomes = {outcome.text: outcome for answer in answers for outcome in answer.outcomes}
    chances = list(map(_chances_by_text, answers))
    texts = list(outcomes)
    if all(answer.mean is not None for answer in answers):
        texts.sort(key=lambda text: outcomes[text].value)
        size = ceil(len(texts) / _MOST_BARS)
        groups = [texts[at : at + size] for at in range(0, len(texts), size)]
        labels = [group[0] if len(group) == 1 else f"{group[0]} to {group[-1]}" for group in groups]
    else:
        common = set(sorted(texts, key=lambda text: -sum(one.get(text, 0) for one in chances))[:_MOST_BARS])
        groups, labels = (
            [[text] for text in texts if text in common],
            [text for text in texts if text in common],
        )
        if rest := [text for text in texts if text not in common]:
            groups, labels = [*groups, rest], [*labels, f"{len(rest)} others"]
    return [
        (label, [sum((one[text] for text in group if text in one), Fraction()) for one in chances])
        for label, group in zip(labels, groups, strict=True)
    ]


def _chances_by_text(answer: Answer) -> dict[str, Fraction]:
    """Two values may read alike, as two areas of "9 tiles" do."""
    chances: dict[str, Fraction] = {}
    for outcome in answer.outcomes:
        chances[outcome.text] = chances.get(outcome.text, 0) + outcome.chance
    return chances


def _chart(answers: Sequence[Answer], header: Sequence[str] = ()) -> list[Line]:
    bars = bins(answers)
    tallest, width = (
        max(chance for _, chances in bars for chance in chances),
        _BAR // len(answers) - 3 * bool(header),
    )
    rows = [
        [
            clipped(label, _LABEL),
            *(
                cell
                for chance in chances
                for cell in (
                    percent(chance) if chance else "",
                    Styled("█" * round(width * chance / tallest), "accent"),
                )
            ),
        ]
        for label, chances in bars
    ]
    return table(header, rows, right=(0, 1, 3))


def odds_lines(title: str, odds: Odds) -> Iterator[Line]:
    yield from [*wrapped(title, tone="strong"), *_method([odds]), *_refusals(odds)]
    for answer in odds.answers:
        yield from [[], *wrapped(answer.question, tone="strong")]
        if answer.sort == "condition" and answer.mean is not None:
            yield [f"  chance {headline(answer)}{as_fraction(answer)}"]
        elif len(answer.outcomes) == 1:
            yield from wrapped(
                f"{'always' if answer.exact else 'in every sample'} {answer.outcomes[0].text}", "  "
            )
            continue
        elif answer.deviation is not None:
            ends = f"from {answer.outcomes[0].text} to {answer.outcomes[-1].text}"
            yield from wrapped(
                f"mean {headline(answer)}, standard deviation {figure(answer, answer.deviation)}, {ends}",
                "  ",
            )
        yield from _chart([answer])


def cases_lines(title: str, cases: Sequence[Case]) -> Iterator[Line]:
    yield from [*wrapped(title, tone="strong"), *_method([case.odds for case in cases]), []]
    questions = list(dict.fromkeys(answer.question for case in cases for answer in case.odds.answers))
    refusals = any(case.odds.refused for case in cases)
    rows = []
    for case in cases:
        figures = {answer.question: headline(answer) for answer in case.odds.answers}
        refused = [percent(max(case.odds.refused.values())) if case.odds.refused else ""] * refusals
        rows.append(
            [*case.settings.values(), *(figures.get(question, "") for question in questions), *refused]
        )
    header = [*cases[0].settings, *questions, *["Refused"] * refusals]
    yield from table(header, rows, right=range(len(cases[0].settings), len(header)))
    yield from [[], [Styled("Each figure is a mean or, for a condition, its chance.", "faint")]]


def comparison_lines(title: str, comparison: Comparison) -> Iterator[Line]:
    without, with_ = comparison.without, comparison.with_
    yield from wrapped(title, tone="strong")
    yield from _verdict(comparison)
    yield from [*_method([without, with_]), *_refusals(without, "Without: "), *_refusals(with_, "With: "), []]
    yield from [*_touched(comparison), []]
    yield from _side_by_side(comparison)


def _verdict(comparison: Comparison) -> Iterator[Line]:
    yield from wrapped(f"With {', '.join(comparison.changes)}:", tone="strong")
    still: dict[Shift, list[str]] = {"same": [], "unclear": []}
    for a, b, shift in zip(
        comparison.without.answers, comparison.with_.answers, comparison.verdicts, strict=True
    ):
        if shift in still:
            still[shift].append(a.question)
        else:
            yield from wrapped(f"{a.question}: {shift_in_words(a, b, shift)}.", "  ", "    ")
    if len(still["same"]) == len(comparison.verdicts):
        yield ["  No answer changes."]
    elif still["same"]:
        yield from wrapped(f"No change in {listing(still['same'], 'or')}.", "  ", "    ")
    if still["unclear"]:
        words = f"These samples show no clear change in {listing(still['unclear'], 'or')}."
        yield from wrapped(words, "  ", "    ")


def shift_in_words(a: Answer, b: Answer, shift: Shift) -> str:
    if a.mean is None or b.mean is None:
        return "different odds"
    if shift == "reshaped":
        return "the same mean, but different odds"
    way = "up" if shift == "higher" else "down"
    # A share of a chance or of a percentage would read as a difference of points.
    has_share = a.sort == "number" and a.mean > 0 and b.mean >= 0
    share = f" {_share(abs(b.mean - a.mean) / a.mean)}" if has_share else ""
    return f"{way}{share}, from {headline(a)} to {headline(b)}"


def _share(part: Fraction) -> str:
    return percent(part) if part < 1 else f"{round(100 * part):,}%"


def _touched(comparison: Comparison) -> Iterator[Line]:
    yield (
        [Styled("What it touches", "strong")]
        if comparison.touches
        else ["It changes no rule and patches no entry."]
    )
    for source, touches in groupby(comparison.touches, key=lambda touch: touch.source):
        several = list(touches)
        yield from wrapped(
            source + ("" if several[0].in_play else " (nothing here holds it)"), "  ", tone="accent"
        )
        for touch in several:
            yield from wrapped(
                f"{touch.target}: {touch.text} ({PurePath(touch.file).name}:{touch.line})", "    ", "      "
            )


def _side_by_side(comparison: Comparison) -> Iterator[Line]:
    without, with_ = comparison.without, comparison.with_
    pairs = list(zip(without.answers, with_.answers, comparison.differences, strict=True))
    rows = [
        [
            a.question,
            headline(a),
            headline(b),
            "" if change is None else Styled(figure(a, change, "+"), "strong") if change else "none",
        ]
        for a, b, change in pairs
    ]
    yield from table(("Question", "Without", "With", "Difference"), rows, right=(1, 2, 3))
    for a, b, _ in pairs:
        if a.outcomes != b.outcomes and a.sort != "condition":
            yield from [
                [],
                *wrapped(a.question, tone="strong"),
                *_chart([a, b], ("", "Without", "", "With", "")),
            ]

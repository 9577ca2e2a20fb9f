"""The same questions without and with some variants or packs, and the rules that those touch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from petard.diagnostics import InvalidContent, Problems
from petard.loading.shelf import Shelf
from petard.loading.variants import arguments_written, as_switched
from petard.model.values import Held
from petard.odds.answers import Effort, odds_with
from petard.odds.questions import questions_for
from petard.odds.results import Odds
from petard.odds.shifts import Shift, shift_of
from petard.odds.touches import Touch, touches
from petard.scenario.document import Document, Options, Setting
from petard.scenario.play import fresh_seed
from petard.scenario.script import Script, argument, read_script, read_switches


@dataclass(frozen=True, slots=True)
class Comparison:
    """`changes` names what only the second side has. Each difference is of means: with, less without."""

    changes: tuple[str, ...]
    without: Odds
    with_: Odds
    differences: tuple[Fraction | None, ...]
    touches: tuple[Touch, ...]

    @property
    def verdicts(self) -> tuple[Shift, ...]:
        """What the change does to each question."""
        return tuple(map(shift_of, self.without.answers, self.with_.answers))


def compare(
    document: Document,
    common: Options,
    extra: Options,
    texts: Sequence[str],
    effort: Effort,
    problems: Problems,
    shelf: Shelf | None = None,
) -> Comparison:
    """Each setting in `extra` goes to both sides, unless settings are all that differs or only the second knows it."""
    # Further packs are read with all that they require. The first side is then read anew too, or a file that has
    # changed meanwhile would count as their doing.
    if shelf is None or extra.packs:
        shelf = Shelf()

    def first_with(settings: tuple[Setting, ...]) -> Script:
        return read_script(document, replace(common, settings=(*common.settings, *settings)), shelf)

    everything = Options(
        (*common.variants, *extra.variants),
        (*common.packs, *extra.packs),
        (*common.settings, *extra.settings),
    )
    if common.variants and (switches := read_switches(document, everything, shelf)):
        everything = switches.overriding(replace(everything, variants=common.variants), extra.variants)
    # The second side has all that the first does, and so has every warning that is worth showing.
    second = read_script(document, everything, shelf, problems)
    shared = _accepted(extra.settings, first_with) if extra.variants or extra.packs else ()
    first = first_with(shared)
    effort = effort.seeded(first.seed if first.seed is not None else fresh_seed())
    without, with_ = (
        odds_with(script, questions_for(script, texts), effort.share(at, 2))
        for at, script in enumerate((first, second))
    )
    # A mod may declare more default questions; only those that both sides answer can be compared.
    asked = {answer.question for answer in without.answers} & {answer.question for answer in with_.answers}
    without, with_ = (
        replace(side, answers=tuple(a for a in side.answers if a.question in asked))
        for side in (without, with_)
    )
    differences = tuple(
        None if a.mean is None or b.mean is None else b.mean - a.mean
        for a, b in zip(without.answers, with_.answers, strict=True)
    )
    changes = (
        *(name for text in extra.variants for name in _as_switched(text, second)),
        *extra.packs,
        *(f"{setting.name}={setting.value}" for setting in extra.settings if setting not in shared),
    )
    return Comparison(changes, without, with_, differences, tuple(touches(first, second)))


def _as_switched(text: str, script: Script) -> list[str]:
    """A variant as it was typed, or with all its arguments if it takes any."""
    program = script.cast.program
    named = arguments_written([argument(text)], program.rules)
    if not any(variant.parameters for variant in named):
        return [text]
    return [as_switched(Held(variant, program.arguments[variant])) for variant in named]


def _accepted(
    settings: tuple[Setting, ...], read: Callable[[tuple[Setting, ...]], Script]
) -> tuple[Setting, ...]:
    """`settings`, less those that `read` finds fault with.

    Some settings make sense only together, such as a piece's kind and a field of that kind. So they are not tried
    alone: it starts from all of them, and leaves one out only if that cures a mistake.
    """

    @cache
    def mistakes(tried: tuple[Setting, ...]) -> set[str]:
        try:
            read(tried)
        except InvalidContent as error:
            return {str(found) for found in error.diagnostics if found.severity == "error"}
        return set()

    while mistakes(settings):
        fewer = [tuple(other for other in settings if other != one) for one in settings]
        cures = [rest for rest in fewer if mistakes(settings) - mistakes(rest)]
        if not cures:
            break  # no setting is to blame, and reading the scenario will say what is
        settings = min(cures, key=lambda rest: len(mistakes(rest)))
    return settings

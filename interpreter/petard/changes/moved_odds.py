"""How the odds of the examples' questions moved.

One text of each example is played on both versions, so that what moves is the pack's doing and not an edit of the
example. Those that ask for odds go first. One that is slow is tried again with a few samples, and then left out.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from petard.diagnostics import PetardError, Problems
from petard.loading.shelf import Shelf
from petard.names import key
from petard.odds.answers import Effort, odds_with
from petard.odds.questions import declared_questions
from petard.odds.results import Answer, Odds, Outcome
from petard.odds.sampling import Progress
from petard.odds.shifts import Shift, shift_of
from petard.packs.nodes import Mapping, Scalar, names_in
from petard.packs.nodes import Sequence as Listed
from petard.packs.pack import Pack
from petard.packs.versions import split_range
from petard.project.targets import examples_of
from petard.project.testing import TEST_SEED
from petard.scenario.cast import Question
from petard.scenario.document import Document, Options
from petard.scenario.script import Script, read_script

# The part of the time that one try at one example may take.
_SHARE = 1 / 5
_FEW_SAMPLES = 500


class Move(NamedTuple):
    example: str
    old: Answer
    new: Answer
    verdict: Shift


class Skipped(NamedTuple):
    example: str
    reason: str


@dataclass
class MovedOdds:
    """`moves` lacks the questions whose odds are exactly the same. `unreached` counts examples that had no time."""

    moves: list[Move] = field(default_factory=list)
    unmoved: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    unreached: int = 0


class _OutOfTime(Exception):
    pass


def moved_odds(older: Pack, newer: Pack, shelf: Shelf, seconds: float, progress: Progress) -> MovedOdds:
    found, deadline = MovedOdds(), time.monotonic() + seconds
    olds, news = _examples(older), _examples(newer)
    examples = [(name, [side[name] for side in (news, olds) if name in side]) for name in news | olds]
    examples.sort(key=lambda example: not _asks_for_odds(example[1][0]))
    for done, (name, texts) in enumerate(examples):
        if time.monotonic() >= deadline:
            found.unreached += len(examples) - done
            break
        title, report = texts[0].title, partial(progress, done, len(examples))
        report()
        try:
            scripts = _on_both(texts, older, newer, shelf)
            before, after = _odds(scripts, seconds * _SHARE, deadline, report)
        except PetardError as error:
            if name not in olds:
                continue  # A new example may well need what is new.
            reasons = (one.message for one in error.diagnostics if one.severity == "error")
            found.skipped.append(Skipped(title, f"It does not play on both versions. {next(reasons, '')}"))
        except _OutOfTime:
            found.unreached += 1
        else:
            for old, new in _answers(before, after):
                if (verdict := shift_of(old, new)) == "same":
                    found.unmoved += 1
                else:
                    found.moves.append(Move(title, old, new, verdict))
    return found


def _examples(pack: Pack) -> dict[tuple[str, int], Document]:
    """By title, and by number among those that share one."""
    found = {}
    seen: Counter[str] = Counter()
    for document in examples_of(pack, Problems()):
        seen[document.title] += 1
        if freed := _without_its_pack(document, pack):
            found[document.title, seen[document.title]] = freed
    return found


def _without_its_pack(document: Document, pack: Pack) -> Document | None:
    """So that either version can be put in. None if the example does not ask for its pack."""
    root, home = document.root, os.path.abspath(pack.path or "")
    if not isinstance(root, Mapping):
        return None

    def is_own(name: Scalar) -> bool:
        text = split_range(name.text)[0]
        # A blank name is the rest of a range, which YAML has split at its comma.
        is_here = os.path.abspath(document.folder / text) == home
        return is_here or key(text) in ("", key(pack.name), key(Path(home).stem))

    names = names_in(root, "packs")
    others = tuple(name for name in names if not is_own(name))
    if names and len(others) == len(names):
        return None
    packs = [(Scalar(root.span, "packs"), Listed(root.span, others))] if others else []
    return replace(document, root=Mapping(root.span, (*root.without("packs").pairs, *packs)), home=None)


def _asks_for_odds(document: Document) -> bool:
    return isinstance(document.root, Mapping) and any(map(document.root.get, ("ask", "chance", "mean")))


def _on_both(texts: Sequence[Document], older: Pack, newer: Pack, shelf: Shelf) -> list[Script]:
    """The newer text may use what the older version lacks, such as a new name. Then the older text is tried."""
    sides = [Options(packs=(os.path.abspath(pack.path or ""),)) for pack in (older, newer)]
    try:
        return [read_script(texts[0], side, shelf) for side in sides]
    except PetardError:
        if len(texts) == 1:
            raise
    return _on_both(texts[1:], older, newer, shelf)


def _odds(scripts: list[Script], seconds: float, deadline: float, report: Callable[[], None]) -> list[Odds]:
    def attempt(samples: int | None) -> list[Odds]:
        end = min(time.monotonic() + seconds, deadline)

        def watch(done: int, total: int) -> None:
            report()
            if time.monotonic() > end:
                raise _OutOfTime

        effort = Effort(samples, scripts[0].seed or TEST_SEED, watch)
        return [odds_with(script, _questions(script), effort) for script in scripts]

    try:
        return attempt(None)
    except _OutOfTime:
        return attempt(_FEW_SAMPLES)


def _questions(script: Script) -> list[Question]:
    claimed = (claim.question for claim in (*script.chance, *script.mean, *script.expect))
    by_text = {question.text: question for question in script.ask or claimed}
    return list(by_text.values()) or declared_questions(script)


def _answers(before: Odds, after: Odds) -> Iterator[tuple[Answer, Answer]]:
    """Those that both sides have; and the chance of each refusal, which may be why the others moved."""
    for step in sorted({*before.refused, *after.refused}):
        if not (before.samples or after.samples):
            yield _refusal(before, step), _refusal(after, step)
    newer = {answer.question: answer for answer in after.answers}
    yield from ((old, newer[old.question]) for old in before.answers if old.question in newer)


def _refusal(odds: Odds, step: int) -> Answer:
    chance = odds.refused.get(step, Fraction(0))
    both = Outcome(False, "false", 1 - chance, None), Outcome(True, "true", chance, None)
    outcomes = tuple(one for one in both if one.chance)
    return Answer(f"step {step} is refused", "condition", True, outcomes, chance, chance * (1 - chance), None)

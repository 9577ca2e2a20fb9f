"""`petard run --ask`: puts each choice to whoever is at the terminal."""

import io
import re
import sys
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

import click

from petard.cli.output import show
from petard.diagnostics import Problems
from petard.names import key
from petard.packs.nodes import one_line, split_commas, truth
from petard.packs.plain_data import from_data
from petard.report.lines import Line, wrapped
from petard.report.story import step_heading
from petard.runtime.answers import Prompt, PromptedAnswers
from petard.runtime.offers import Offer, Option, Reply, answer_text
from petard.scenario.answers import ANSWERS
from petard.scenario.play import Playthrough, prompting
from petard.scenario.script import Script, argument
from petard.scenario.steps import ScriptStep

_MOST_LISTED = 200
_MOST_IN_A_COLUMN = 12
_NUMBERS = re.compile(r"[\d\s,\[\]()-]+")


class _BadReply(Exception):
    """Says what to type instead."""


class Prompter:
    """It writes to stderr, so that the report can be sent elsewhere."""

    def __init__(self) -> None:
        self._has_ended = sys.stdin is None
        # The step that was last shown, and how much of what it has said.
        self._step, self._said = 0, 0
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def asking(self, script: Script) -> Script:
        steps = (
            prompting(step, partial(self._choose, number, step))
            for number, step in enumerate(script.steps, 1)
        )
        return replace(script, steps=tuple(steps))

    def _choose(self, number: int, step: ScriptStep, prompt: Prompt) -> Reply | None:
        if self._has_ended:
            return None
        show([*self._news(number, step, prompt), *_offer_lines(prompt.offer)], err=True)
        while typed := self._read():
            try:
                return _reply(prompt.offer, typed)
            except _BadReply as bad:
                show(wrapped(str(bad), "    ", tone="warn"), err=True)
        return None

    def _news(self, number: int, step: ScriptStep, prompt: Prompt) -> Iterator[Line]:
        if self._step != number:
            self._step, self._said = number, 0
            yield from wrapped(step_heading(step), f"{number:>2}. ", tone="strong")
        said = prompt.world.trace.said if prompt.world.trace else []
        for text in said[self._said :]:
            yield from wrapped(text, "    ")
        self._said = len(said)

    def _read(self) -> str:
        click.echo("    > ", err=True, nl=False)
        line = sys.stdin.readline()
        self._has_ended = not line
        # Only a terminal echoes the end of the line.
        if not line.endswith("\n") or not sys.stdin.isatty():
            click.echo(err=True)
        return line.strip()


def _is_numbered(offer: Offer) -> bool:
    """Among options that are numbers themselves, `2` could not also mean the second."""
    return offer.node.options is not None and not any(one.text.isdecimal() for one in offer.options)


def _offer_lines(offer: Offer) -> Iterator[Line]:
    yield from wrapped(f"{offer.piece}: {offer.question}", "    ", tone="accent")
    options, is_numbered = offer.options, _is_numbered(offer)
    texts = [
        f"{at}) {one.text}" if is_numbered else one.text for at, one in enumerate(options[:_MOST_LISTED], 1)
    ]
    texts += [f"and {len(options) - _MOST_LISTED:,} more"] * (len(options) > _MOST_LISTED)
    if offer.node.options:
        for text in texts if is_numbered and len(texts) <= _MOST_IN_A_COLUMN else ["; ".join(texts)]:
            yield from wrapped(text, "      ")
    default = f": {answer_text(offer.default[0], offer.node.type)}" if offer.default else ""
    yield from wrapped(f"{_how(offer)} Enter leaves it to the rules{default}.", "    ", tone="faint")


def _how(offer: Offer) -> str:
    if offer.most is not None:
        return f"Type up to {offer.most}, with commas between, or `none`."
    return "Type one." if offer.node.options else "Type yes or no."


def _reply(offer: Offer, typed: str) -> Reply:
    left = dict(enumerate(offer.options, 1))
    is_numbered = _is_numbered(offer)
    if (whole := _meant(typed, left, is_numbered)) is not None:
        return offer.reply([left[whole]])
    if offer.most is None:
        raise _BadReply(f"`{typed}` is not on offer. {_how(offer)}")
    picked: list[Option] = []
    for word in () if key(typed) in ("none", "nothing", "[]") else _words(typed):
        if (found := _meant(word, left, is_numbered)) is None:
            raise _BadReply(f"`{word}` is not on offer{', or not again' * bool(picked)}. {_how(offer)}")
        picked.append(left.pop(found))
    if len(picked) > offer.most:
        raise _BadReply(f"That is {len(picked)}. {_how(offer)}")
    return offer.reply(picked)


def _words(typed: str) -> list[str]:
    if re.fullmatch(r"[\d\s]+", typed):
        return typed.split()
    return [one.text for one in split_commas(argument(typed))] or [typed]


def _meant(word: str, options: dict[int, Option], is_numbered: bool) -> int | None:
    if is_numbered and word.isdecimal() and len(word) < 10:
        return int(word) if int(word) in options else None
    yes_or_no = truth({"y": "yes", "n": "no"}.get(word.lower(), word))
    for number, option in options.items():
        if _spelling(word) == _spelling(option.text) or (yes_or_no is not None and option.value is yes_or_no):
            return number
    return None


def _spelling(text: str) -> Hashable:
    """A tile needs no brackets, and a minus sign is not a hyphen."""
    return tuple(re.findall(r"-?\d+", text)) if _NUMBERS.fullmatch(text) else key(text)


def replay_lines(playthrough: Playthrough) -> Iterator[Line]:
    """Each step's answers are on one line, however long, so that they can be copied."""
    lines = []
    for number, played in enumerate(playthrough.steps, 1):
        answers = played.step.step.answers
        if isinstance(answers, PromptedAnswers) and answers.has_prompted:
            text = f"{ANSWERS}: {one_line(from_data('<answers>', answers.written, Problems()))}"
            lines.append(
                [f"{number:>2}. ", f"options: {{{text}}}" if played.step.answers_is_parameter else text]
            )
    yield []
    if lines:
        yield from wrapped(f"To replay this, use seed {playthrough.end.seed} and give these steps:")
        yield from lines
    else:
        yield from wrapped("There was nothing to ask.", tone="faint")

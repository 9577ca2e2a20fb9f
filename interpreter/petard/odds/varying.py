"""The same questions over a grid of inputs, pieces' fields and variants."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse, islice, product
from math import prod

from petard.diagnostics import Problems
from petard.loading.shelf import Shelf
from petard.loading.variants import arguments_written
from petard.model.namespace import unknown
from petard.model.rules import Rules, Trait
from petard.names import key, nearest
from petard.odds.answers import Effort, odds_with
from petard.odds.questions import questions_for
from petard.odds.results import Odds
from petard.odds.variant_grid import dial_named, variants_joined, with_arguments
from petard.packs.nodes import Mapping as Written
from petard.packs.nodes import pairs_of
from petard.scenario.document import Document, Options, Setting
from petard.scenario.play import fresh_seed
from petard.scenario.script import Script, argument, read_script, read_switches
from petard.syntax.tree import Name

MOST_ROWS = 2_000
_RANGE = re.compile(r"([+-]?\d{1,15})(%?)\s*\.\.\s*([+-]?\d{1,15})(%?)(?:\s*(?:by|\.\.|:)\s*(\d{1,15})%?)?")
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|“[^”]*”"""
# Quotes count only round a whole value, so that `Ada's Jar,Bo's Jar` is two. All else goes a character at a time.
_TOKEN = re.compile(rf"(?:^|(?<=[,:\[{{]))\s*(?:{_QUOTED})(?=\s*(?:[,:\]}}]|$))|.", re.DOTALL)
_PLAIN_WITH_COMMA = re.compile(r"\w[^#:\\\"]*,[^#:\\\"]*")


@dataclass(frozen=True, slots=True)
class Case:
    """One row of a table: the value that each varied name has, as written, and the odds then."""

    settings: dict[str, str]
    odds: Odds


class BadGrid(ValueError):
    """What to vary is not well formed."""


def values_in(text: str) -> list[str]:
    """`0..10`, `0..60 by 15`, `10%..50% by 20%`, or values with commas between; quotes and brackets may hold commas."""
    values: list[str] = []
    for item in _items_in(text):
        if re.fullmatch(_QUOTED, item):
            values.append(_unquoted(item))
            continue
        if not (found := _RANGE.fullmatch(item)):
            if ".." in item and item[0] not in "[{":
                raise BadGrid(f"{item!r} is not a range. Write `0..10`, or `0..60 by 15`.")
            values.append(item)
            continue
        first, last, step = int(found[1]), int(found[3]), int(found[5] or 1) or 1
        numbers = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
        values += [f"{number}{found[2] or found[4]}" for number in numbers[: MOST_ROWS + 1]]
    return values


def values_for(name: str, text: str) -> list[str]:
    """As `values_in`. Among variants a range may also stand for an argument, as in `none,Fading 1..4`."""
    if not _lists_variants(name):
        return values_in(text)
    values: list[str] = []
    for item in _items_in(text):
        if re.fullmatch(_QUOTED, item) or not _RANGE.search(item):
            values += values_in(item)
            continue
        parts, end = [], 0
        for found in _RANGE.finditer(item):
            parts += [[item[end : found.start()]], values_in(found[0])]
            end = found.end()
        values += map("".join, islice(product(*parts, [item[end:]]), MOST_ROWS + 1))
    return values


def _items_in(text: str) -> list[str]:
    items, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if token == "," and not depth:
            items.append("")
        else:
            items[-1] += token
    return [item.strip() for item in items if item.strip()]


def _unquoted(item: str) -> str:
    """Without quotes that only held its commas. A value is YAML, in which others may matter."""
    inner = item[1:-1]
    return inner if _PLAIN_WITH_COMMA.fullmatch(inner) and "''" not in inner else item


def vary(
    document: Document,
    options: Options,
    grid: Mapping[str, Sequence[str]],
    texts: Sequence[str],
    effort: Effort,
    problems: Problems | None = None,
    shelf: Shelf | None = None,
) -> list[Case]:
    """A case for each combination. The name `variant` takes variants' names, joined by `+`, or `none`.

    A variant's own name takes values for its first parameter, and `VARIANT.PARAMETER` for any.
    The warnings of every case go to `problems`.
    """
    for name in (name for name, values in grid.items() if not values):
        raise BadGrid(f"{name!r} has no values to take.")
    if prod(map(len, grid.values())) > MOST_ROWS:
        raise BadGrid(f"That is more than the limit of {MOST_ROWS:,} rows. Vary less, or use `by`.")
    rows = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    shelf, problems = shelf or Shelf(), problems or Problems()
    scripts: list[Script] = []
    for row in rows:
        with problems.collecting():
            scripts.append(read_script(document, _options(document, options, row, shelf, problems), shelf))
            problems.add(*scripts[-1].warnings)
    problems.stop_on_errors()
    effort = effort.seeded(scripts[0].seed if scripts[0].seed is not None else fresh_seed())
    return [
        Case(row, odds_with(script, questions_for(script, texts), effort.share(at, len(rows))))
        for at, (row, script) in enumerate(zip(rows, scripts, strict=True))
    ]


def _options(
    document: Document, options: Options, row: dict[str, str], shelf: Shelf, problems: Problems
) -> Options:
    others = {name: value for name, value in row.items() if not _is_the_scenarios(name, document)}
    settings = [Setting(name, value) for name, value in row.items() if name not in others]
    options = replace(options, settings=(*options.settings, *settings))
    if not others or not (switches := read_switches(document, options, shelf)):
        return options
    rules = switches.rules
    chosen = [one for name in filter(_lists_variants, others) for one in variants_joined(others[name], rules)]
    written = switches.written | arguments_written([argument(one) for one in chosen], rules)
    options = switches.overriding(options, chosen)
    changes: dict[Trait, dict[int, str]] = {}
    for name in filterfalse(_lists_variants, others):
        if not (dial := dial_named(name, rules, problems)):
            _refuse_near_miss(name, document, rules)
            options = replace(options, settings=(*options.settings, Setting(name, others[name])))
        elif dial.at in changes.setdefault(dial.variant, {}):
            raise BadGrid(f"{name!r} is varied twice.")
        else:
            changes[dial.variant][dial.at] = others[name]
    return switches.overriding(
        options, [with_arguments(one, written.get(one, ()), changes[one], rules) for one in changes]
    )


def _lists_variants(name: str) -> bool:
    return key(name) in ("variant", "variants")


def _names_under(word: str, document: Document) -> list[str]:
    root = document.root
    return [name.text for name, _ in pairs_of(root.get(word))] if isinstance(root, Written) else []


def _is_the_scenarios(name: str, document: Document) -> bool:
    """Whether it names an input or a piece, which come before any variant."""
    known = _names_under("inputs", document)
    known += [] if _lists_variants(name) else _names_under("pieces", document)
    return name.startswith("$") or key(name.partition(".")[0]) in map(key, known)


def _refuse_near_miss(name: str, document: Document, rules: Rules) -> None:
    """A slip in a variant's name is not to be reported as an unknown input."""
    first = name.partition(".")[0]
    takers = [one.name for one in rules.traits if one.word == "variant" and one.parameters]
    if (
        nearest(first, [*takers, *_names_under("inputs", document), *_names_under("pieces", document)])
        in takers
    ):
        raise unknown(Name(argument(name).span, first), rules.top, "input or variant", takers)

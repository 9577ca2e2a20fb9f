"""From what a probe heard to the names worth offering, best first."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from petard.checker.words import CONSTANTS, before_inputs
from petard.diagnostics import InvalidContent
from petard.entries.value_reader import name_of
from petard.model import ir, operations
from petard.model.rules import NamedValue, Pipeline
from petard.model.types import Enum, Kind, ListOf, Ref, fits, present
from petard.model.values import entries_of
from petard.names import key
from petard.packs.layout import is_manifest_name
from petard.packs.loader import shipped_packs
from petard.packs.neighbours import neighbours_of
from petard.packs.nodes import Mapping, pairs_of
from petard.packs.schema import shipped_schema
from petard.scenario.inputs import ScenarioInput
from petard.service.language.analysis import home_of, is_scenario
from petard.service.language.data_places import Spot
from petard.service.language.describing import detail_of, meaning_of
from petard.service.language.probing import Probe, Sought
from petard.service.language.results import Sort
from petard.service.language.symbols import Symbol, Symbols, as_named
from petard.service.language.texts import Texts
from petard.syntax.slips import FORMS


class Candidate(NamedTuple):
    name: str
    sort: Sort
    detail: str = ""
    meaning: str = ""


def keyword(word: str) -> Candidate:
    return Candidate(word, "keyword", FORMS.get(word, ""))


def candidate_for(symbol: Symbol) -> Candidate:
    return Candidate(symbol.name, symbol.sort, detail_of(symbol), meaning_of(symbol))


def heard_by(probe: Probe, symbols: Symbols) -> list[Candidate]:
    if not probe.name:
        return []
    if probe.word and not probe.name.pack:
        return list(_for_a_word(probe, probe.word, symbols))
    meanings = (meaning for tried in probe.tried for meaning in tried)
    tried = [symbol for meaning in meanings for symbol in symbols.meant_by(meaning, probe.pieces_there)]
    if pack := probe.name.pack:
        return [candidate_for(one) for one in tried if key(_pack_of(one)) == key(pack)]
    if not probe.choices:
        return list(map(candidate_for, tried))
    # The error for an unknown name has the last word on what fits. What was tried says what each of those is.
    by_key = {key(one.name): candidate_for(one) for one in tried}
    known = [by_key[key(name)] for name in probe.choices if key(name) in by_key]
    return known + [Candidate(name, "keyword") for name in probe.choices if key(name) not in by_key]


def _pack_of(symbol: Symbol) -> str:
    pack = getattr(symbol.thing, "pack", None) or (symbol.owner and symbol.owner.pack)
    return pack.name if pack else ""


def _for_a_word(probe: Probe, word: Sought, symbols: Symbols) -> Iterator[Candidate]:
    """Members of the expected type, names in scope with those that fit it first, and then what can be called."""
    scope, hint = word

    def candidates(*meanings: object) -> list[Candidate]:
        return [
            candidate_for(one)
            for meaning in meanings
            for one in symbols.meant_by(meaning, probe.pieces_there)
        ]

    if isinstance(hint, Enum):
        yield from candidates(*hint.members)
    elif isinstance(hint, Ref) and not hint.piece:
        yield from candidates(*entries_of(hint.kind).visible(scope.pack))
    added = {one.name: one.var for tried in probe.tried for one in tried if isinstance(one, NamedValue)}
    names: dict[str, ir.Expr] = {**added, **{name: one for name, one in scope.names.items() if name and one}}
    for name in sorted(names, key=lambda name: not (hint and fits(present(names[name].type), hint))):
        yield from (one._replace(name=name) for one in candidates(as_named(name, names[name])))
    yield from candidates(
        *(one for one in scope.rules.pipelines.visible(scope.pack) if one.word == "constant")
    )
    inputs = (one for tried in probe.tried for one in tried if isinstance(one, ScenarioInput))
    yield from candidates(*(one for one in inputs if not _is_hidden(one, word)))
    if isinstance(hint, ListOf):
        yield from candidates(
            *(one for one in scope.rules.types.visible(scope.pack) if isinstance(one, Kind | Enum))
        )
    # A scenario reads the values of any pipeline, as `pipeline.value`.
    yield from candidates(
        *(one for one in scope.rules.pipelines.visible(scope.pack) if scope.at_start or _gives_a_value(one))
    )
    yield from candidates(
        *(row for row in operations.FUNCTIONS.values() if scope.at_start or row is not operations.AT_START)
    )
    yield from map(keyword, CONSTANTS)


def _is_hidden(given: ScenarioInput, word: Sought) -> bool:
    try:
        return before_inputs(word.scope, name_of(given.name), word.hint) is not None
    except InvalidContent:
        return True


def _gives_a_value(pipeline: Pipeline) -> bool:
    return bool(pipeline.result) and not (
        pipeline.effects or pipeline.guard or pipeline.word == "shared stage"
    )


def read_before_checking(path: Path, spot: Spot, texts: Texts) -> list[Candidate] | None:
    """Packs and inputs, which are settled before any checker listens. None if the spot takes neither."""
    if spot.map or not (is_scenario(path) or _is_manifest(path)):
        return None
    if spot.scalar.text.startswith("$") and isinstance(spot.root, Mapping):
        return [Candidate(name.text, "parameter", "input") for name, _ in pairs_of(spot.root.get("inputs"))]
    if not spot.path or key(str(spot.path[0])) != ("packs" if is_scenario(path) else "requires"):
        return None
    nearby = neighbours_of(path.parent, texts.may_read)
    names = [one.name for one in nearby if one.name and (is_scenario(path) or not one.is_home)]
    return [Candidate(name, "pack") for name in (*shipped_packs(), *names)]


def schema_keys(path: Path, spot: Spot) -> list[Candidate]:
    """Those of a manifest or a scenario, for a key or for an item that may be about to become a map."""
    is_item = not spot.path or isinstance(spot.path[-1], int)
    if not (spot.map or is_item) or not (is_scenario(path) or _is_manifest(path)):
        return []
    keys = shipped_schema("scenario" if is_scenario(path) else "pack").keys_at(spot.path)
    return [Candidate(name, "field", meaning=about) for name, about in keys.items() if name != "$schema"]


def _is_manifest(path: Path) -> bool:
    return is_manifest_name(path.name) and path.parent == home_of(path)

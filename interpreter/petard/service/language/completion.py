"""Completion: put a made-up word at the cursor, mend its line, check the pack, and offer what was tried for it."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from petard.names import key
from petard.packs.nodes import quoted
from petard.service.language.candidates import Candidate, heard_by, keyword, read_before_checking, schema_keys
from petard.service.language.mending import PROBE, Mended, mended
from petard.service.language.probing import probed
from petard.service.language.results import Checkpoint, Completion, Completions
from petard.service.language.spelling import allows_quotes, in_rules
from petard.service.language.surroundings import fitted
from petard.service.language.texts import FileText, Texts
from petard.syntax.tree import Name

_QUOTES = tuple('"“”„')


def completions_at(path: Path, offset: int, texts: Texts, checkpoint: Checkpoint) -> Completions:
    file = texts.file(path)
    at = file.tidy_offset(offset)
    found = None if PROBE in file.source.text else mended(path, file.source.text, at)
    if not found:
        return Completions(file.place(at, at), ())
    early = read_before_checking(path, found.spot, texts) if found.spot else None
    if early is not None:
        return _in_data(file, at, None, found, early)
    name, candidates = None, []
    if found.takes_name:
        probe, analysis = probed(path, found.text, texts, checkpoint)
        name, candidates = probe.name, fitted(heard_by(probe, analysis.symbols), probe, analysis.symbols)
    if found.excerpt:
        return _in_rules(file, at, name, found, [*candidates, *map(keyword, found.keywords)])
    if found.spot and not candidates and (keys := schema_keys(path, found.spot)):
        return _in_data(file, at, None, found, keys, are_keys=True)
    return _in_data(file, at, name, found, candidates, are_keys=bool(found.spot and found.spot.map))


def _typed(text: str, at: int, name: Name | None) -> tuple[int, int]:
    """Where the name at the cursor is: as its reader took it, or else the word there."""
    if name:
        before, _, after = name.text.partition(PROBE)
        if text.endswith(before, 0, at) and text.startswith(after, at) and "\n" not in before + after:
            return at - len(before), at + len(after)
    line_start = text.rfind("\n", 0, at) + 1
    return at - len(re.split(r"\W", text[line_start:at])[-1]), at + len(
        re.split(r"\W", text[at:], maxsplit=1)[0]
    )


def _in_rules(
    file: FileText, at: int, name: Name | None, found: Mended, candidates: list[Candidate]
) -> Completions:
    assert found.excerpt
    text = file.source.text
    start, end = _typed(text, at, name)
    if (
        name
        and name.span.source.text.endswith(_QUOTES, 0, name.span.end)
        and text.endswith(_QUOTES, 0, start)
    ):
        start, end = start - 1, end + text.startswith(_QUOTES, end)
    is_in_text = text.count('"', max(text.rfind("\n", 0, start), found.excerpt.offsets[0]), start) % 2
    takes_quotes = allows_quotes(found.excerpt, start) and not is_in_text
    # A piece's name in quotes would be text.
    return _offered(
        file, start, end, candidates, lambda one: in_rules(one.name, takes_quotes and one.sort != "piece")
    )


def _in_data(
    file: FileText,
    at: int,
    name: Name | None,
    found: Mended,
    candidates: list[Candidate],
    are_keys: bool = False,
) -> Completions:
    text, spot = file.source.text, found.spot
    start, end = _typed(text, at, name)
    if not spot:
        return _offered(file, start, end, candidates, lambda one: one.name)
    opening = found.text[spot.scalar.span.start]
    is_json = file.path.suffix.lower() == ".json"
    is_whole = spot.scalar.span.start == start
    lacks_colon = are_keys and opening not in "\"'" and not text[end:].lstrip(" ").startswith(":")
    if are_keys and spot.map:
        present = {key(other.text) for other, _ in spot.map.pairs}
        candidates = [one for one in candidates if key(one.name) not in present]

    def spelled(one: Candidate) -> str:
        if opening == "'":
            return one.name.replace("'", "''")
        in_quotes = json.dumps(one.name, ensure_ascii=False)
        if opening == '"':
            return in_quotes[1:-1]
        written = in_quotes if is_json else quoted(one.name)
        return (written if is_whole else one.name) + ": " * lacks_colon

    return _offered(file, start, end, candidates, spelled)


def _offered(
    file: FileText, start: int, end: int, candidates: list[Candidate], spelled: Callable[[Candidate], str]
) -> Completions:
    unique: dict[str, Candidate] = {}
    for one in candidates:
        if PROBE not in one.name:
            unique.setdefault(one.name, one)
    items = (Completion(one.name, one.sort, spelled(one), one.detail, one.meaning) for one in unique.values())
    return Completions(file.place(start, end), tuple(items))

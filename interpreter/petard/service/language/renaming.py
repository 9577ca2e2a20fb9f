"""Renaming a symbol wherever it is named.

No rule of scope is repeated here. The edits are tried on a copy of the texts, and refused if the check then has
anything new to say, or if any name has come to mean something else.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from petard.model.rules import Pipeline
from petard.model.types import Kind
from petard.names import key
from petard.packs.archive import is_archive
from petard.packs.overlay import identity_of
from petard.places import Span
from petard.service.language.analysis import Analysis, analysed, home_of
from petard.service.language.occurrences import Occurrence, name_within
from petard.service.language.passing import Passed, passed_in
from petard.service.language.results import CannotRename, Checkpoint, Edit
from petard.service.language.spelling import is_one_word, respelled
from petard.service.language.symbols import Symbol
from petard.service.language.texts import Texts, applied, is_in_a_file, path_of
from petard.service.workspace import is_installed

_OF_SEVERAL_WORDS = ("trait", "entry", "member", "piece")
_LONGEST_NAME = 100


def check_renamable(symbol: Symbol) -> None:
    name, path = symbol.name, path_of(symbol.span)
    if not is_in_a_file(symbol.span) or not name_within(symbol.span, name):
        raise CannotRename(f"`{name}` is built in, and cannot be renamed.")
    if is_installed(path):
        raise CannotRename(
            f"`{name}` belongs to the shipped pack `{home_of(path).name}`, which is read-only."
        )
    if is_archive(home_of(path)):
        raise CannotRename(f"`{name}` belongs to `{home_of(path).name}`. Unzip that to change it.")
    if symbol.sort == "pack":
        raise CannotRename(
            "Other packs find this one by its name. Change it by hand, in its manifest and theirs."
        )


def occurrences_of(symbols: Iterable[Symbol], analysis: Analysis) -> list[Occurrence]:
    wanted = set(map(identity, symbols))
    names = {name for *_, name in wanted}
    return [one for one in _all_in(analysis) if one.symbol.name in names and identity(one.symbol) in wanted]


def identity(symbol: Symbol) -> tuple[str, int, str, str]:
    """The same by whatever path its pack was reached."""
    file, start, sort, name = symbol.identity
    return identity_of(Path(file)), start, sort, name


def _all_in(analysis: Analysis) -> list[Occurrence]:
    return [one for file in analysis.occurrences.files for one in analysis.occurrences.in_file(file)]


def renamed(
    symbol: Symbol, name: str, analyses: dict[Path, Analysis], checkpoint: Checkpoint
) -> tuple[Edit, ...]:
    """`analyses` are by their homes, and all of the same texts."""
    _check_name(symbol, name)
    passes = {home: _passes_of(symbol, name, one) for home, one in analyses.items()}
    found = {
        home: uses
        for home, one in analyses.items()
        if (uses := occurrences_of([symbol], one)) or passes[home]
    }
    by_place: dict[tuple[str, int], Edit] = {}
    for home, uses in found.items():
        _check_ready(symbol, name, analyses[home])
        for use in (one for one in uses if not one.is_short_name):
            span, text = respelled(analyses[home], use.span, name)
            place = analyses[home].texts.place(span)
            by_place.setdefault((identity_of(place.path), place.start), Edit(place, text))
        for span, text in _written_out(passes[home], symbol, name).items():
            place = analyses[home].texts.place(span)
            by_place.setdefault((identity_of(place.path), place.start), Edit(place, text))
    edits = tuple(sorted(by_place.values()))
    for home in found:
        after = analysed(home, _edited(analyses[home].texts, edits), checkpoint)
        _check_same(name, analyses[home], after, passes[home])
    return edits


def _passes_of(symbol: Symbol, name: str, analysis: Analysis) -> list[Passed]:
    """Those that would no longer match."""
    wanted = identity(symbol)
    passes = passed_in(analysis) if name != symbol.name else []
    return [one for one in passes if wanted in map(identity, (one.parameter, *one.values))]


def _written_out(passes: list[Passed], symbol: Symbol, name: str) -> dict[Span, str]:
    texts: dict[Span, str] = {}
    for one in passes:
        old = one.parameter.name
        argument = f"{name}: {old}" if identity(one.parameter) == identity(symbol) else f"{old}: {name}"
        comma = ", " if one.place in texts or one.needs_comma else ""
        texts[one.place] = texts.get(one.place, "") + comma + argument
    return texts


def _check_name(symbol: Symbol, name: str) -> None:
    if not key(name) or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise CannotRename(f"A name is one line of at most {_LONGEST_NAME} characters, and is not blank.")
    for word in {symbol.name, name} if symbol.name != name else ():
        if meaning := _read_by_name(symbol, word):
            raise CannotRename(f"Petard takes `{word}` for {meaning}, so this would change the rules.")
    if symbol.sort not in _OF_SEVERAL_WORDS and not is_one_word(name):
        raise CannotRename("This name must be one word that starts with a letter, such as `blast_radius`.")


def _read_by_name(symbol: Symbol, name: str) -> str | None:
    """What Petard itself would make of the symbol by this name, with no use of it that could be renamed."""
    if name == "at" and symbol.sort == "field" and isinstance(symbol.owner, Kind) and symbol.owner.is_piece:
        return "a piece's place on the board"
    if name == "target" and symbol.sort == "parameter" and isinstance(symbol.owner, Pipeline):
        return "the piece whose dice are rolled"
    return None


def _check_ready(symbol: Symbol, name: str, analysis: Analysis) -> None:
    if error := next((one for one in analysis.diagnostics if one.severity == "error"), None):
        raise CannotRename(
            f"A mistake may hide uses of `{symbol.name}`, so mend it first. {error.span}: {error.message}"
        )
    if symbol.sort == "local":
        return
    for other in analysis.symbols.defined:
        is_fellow = other.sort == symbol.sort and _owner_of(other) == _owner_of(symbol)
        if is_fellow and key(other.name) == key(name) and identity(other) != identity(symbol):
            raise CannotRename(f"The name `{other.name}` is taken, at {other.span}.")


def _owner_of(symbol: Symbol) -> str:
    return str(symbol.owner.span) if symbol.owner else ""


def _edited(texts: Texts, edits: Sequence[Edit]) -> Texts:
    changed = applied(edits, lambda path: texts.file(path).raw)
    return Texts(texts.overlay.with_texts(changed), texts.permit)


def _check_same(name: str, before: Analysis, after: Analysis, written_out: list[Passed]) -> None:
    known = Counter((one.file, one.line, one.code) for one in before.diagnostics)
    for one in after.diagnostics:
        known[one.file, one.line, one.code] -= 1
        if known[one.file, one.line, one.code] < 0:
            raise CannotRename(f"With the name `{name}` there would be a problem. {one.span}: {one.message}")
    old, new = _with_passes(before, written_out), _with_passes(after, [])
    for use, was, now in zip(old, _numbered(old), [*_numbered(new), -1], strict=False):
        if was != now:
            raise CannotRename(f"With the name `{name}`, the name at {use.span} would mean something else.")


def _with_passes(analysis: Analysis, first: list[Passed]) -> list[Occurrence]:
    """Every occurrence, as if each argument that is passed on were written at the end of its call."""
    passes = sorted(passed_in(analysis), key=lambda one: one not in first)
    unwritten = (
        Occurrence(one.place, symbol, False) for one in passes for symbol in (one.parameter, *one.values)
    )
    return sorted([*_all_in(analysis), *unwritten], key=lambda one: (one.span.file, one.span.start))


def _numbered(occurrences: list[Occurrence]) -> list[int]:
    """Which of them mean the same, in a form that does not depend on names or places."""
    numbers: dict[object, int] = {}
    return [numbers.setdefault(one.symbol.identity, len(numbers)) for one in occurrences]

"""One pack: its manifest, its parsed rules and its data, before any name is resolved."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from petard.codes import Code
from petard.diagnostics import Diagnostic, InvalidContent, Problems, invalid
from petard.names import key, nearest, suggest
from petard.packs.counting import ValueCount, could_be_too_many
from petard.packs.csv_reader import Spreadsheet, read_sheet, values_in
from petard.packs.files import PackFile, contents_of
from petard.packs.layout import DATA_SUFFIXES
from petard.packs.listener import DEAF, Listener
from petard.packs.neighbours import Neighbour
from petard.packs.nodes import Mapping, Node, Scalar, names_in, scalars_of
from petard.packs.overlay import NOTHING_UNSAVED, Overlay
from petard.packs.paths import shown_path, top_of
from petard.packs.schema import shipped_schema
from petard.packs.yaml_reader import fewest_values, read_documents, salvage
from petard.places import Source, Span, whole
from petard.prepared import Remembered
from petard.syntax import tree
from petard.syntax.excerpt import Excerpt, of_file
from petard.syntax.parser import parse_rules


@dataclass(eq=False)
class Pack:
    name: str
    span: Span
    path: Path | None = None
    version: str = ""
    description: str = ""
    authors: tuple[str, ...] = ()
    license: str = ""
    wanted: list[Scalar] = field(default_factory=list)
    requires: list["Pack"] = field(default_factory=list)
    declarations: list[tree.Declaration] = field(default_factory=list)
    documents: list[Node] = field(default_factory=list)
    sheets: list[Spreadsheet] = field(default_factory=list)
    files: list[PackFile] = field(default_factory=list)
    examples: list[PackFile] = field(default_factory=list)
    # The examples that its manifest names as test ranges.
    ranges: list[PackFile] = field(default_factory=list)
    # What its manifest says that an imported map's walls, doors and objects are.
    maps: Node | None = None
    # `OWNER.NAME` for each field, value or parameter that came after its first release.
    yields: list[Scalar] = field(default_factory=list)
    # The names of what a handout for players leaves out.
    secret: list[Scalar] = field(default_factory=list)
    unread: list[PurePosixPath] = field(default_factory=list)
    # If it was found by its name: the folder from which it was sought, and all the packs that lay there.
    found_among: dict[Path, tuple[Neighbour, ...]] = field(default_factory=dict)
    # Keys of names whose definitions had mistakes, so that their absence is not reported again.
    damaged: set[str] = field(default_factory=set)
    # A file could not be read, so a name that seems to be missing may be in it.
    data_lost: bool = False
    # Hears how the names written in this pack are resolved.
    listener: Listener = DEAF

    @cached_property
    def sees(self) -> frozenset["Pack"]:
        """This pack, all that it requires at any remove, and what is built in."""
        return frozenset([self, LANGUAGE]).union(*(required.sees for required in self.requires))

    @cached_property
    def _yielded(self) -> set[tuple[str, ...]]:
        return {tuple(map(key, one.text.split("."))) for one in self.yields}

    def gives_way(self, owner: str, name: str) -> bool:
        """Whether a mod's own use of this name comes first."""
        return (key(owner), key(name)) in self._yielded

    def has_in_examples(self, span: Span) -> bool:
        return any(shown_path(file.path) == span.file for file in self.examples)

    def add_rules(self, excerpt: Excerpt, problems: Problems) -> None:
        self.listener.parsed(excerpt)
        self.add_module(parse_rules(excerpt, problems))

    def add_module(self, module: tree.Module) -> None:
        self.declarations += module.declarations
        self.damaged |= module.damaged


LANGUAGE = Pack("petard", whole("<built in>", ""))


def read_pack(path: Path, problems: Problems, overlay: Overlay = NOTHING_UNSAVED) -> Pack:
    failures = problems.failures
    files, unread = contents_of(path, problems)
    files = overlay.laid_over(path, files)
    manifests = [file for file in files if file.is_manifest]
    if not manifests:
        hint = "Add a pack.yaml with `name`, `version` and `requires`."
        missing = invalid(Code.MISSING, top_of(path), "This pack has no manifest.", hint)
        raise missing if problems.failures == failures else InvalidContent()
    manifest, lost = manifests[0], problems.failures > failures
    for other in manifests[1:]:
        problems.error(
            Code.DUPLICATE, top_of(other.path), f"This pack has a {manifest.inner} too.", "Keep one."
        )
    pack, ranges = _from_manifest(path, manifest.source(problems), problems)
    pack.files, pack.unread, pack.data_lost = files, unread, lost
    pack.examples = [file for file in files if file.is_example and file.suffix in DATA_SUFFIXES]
    pack.ranges = _examples_named(ranges, pack.examples, problems)
    count = ValueCount()
    for file, source in _sources(pack, problems):
        try:
            _read_file(pack, file, source, count, problems)
        except InvalidContent as error:
            _report(error, problems)
            if file.suffix == ".rules":
                pack.data_lost = True
            else:
                pack.damaged |= _possible_names(source.text)
    return pack


def _examples_named(names: list[Scalar], examples: list[PackFile], problems: Problems) -> list[PackFile]:
    """An example is named by its path, which may leave out `examples/` and the suffix."""
    by_key = {key(file.example_name): file for file in examples}
    found = []
    for name in names:
        bare = re.sub(r"^examples/|\.(ya?ml|json)$", "", name.text.strip(), flags=re.IGNORECASE)
        if file := by_key.get(key(bare)):
            found.append(file)
        else:
            otherwise = f"Save a scenario as examples/{bare[:200]}.yaml, or take it out of `ranges`."
            hint = suggest(bare, [file.example_name for file in examples], otherwise)
            problems.error(Code.UNKNOWN_NAME, name.span, f"This pack has no example `{name.text}`.", hint)
    return list(dict.fromkeys(found))


def _sources(pack: Pack, problems: Problems) -> list[tuple[PackFile, Source]]:
    """The text of its rules and entries. If that plainly has too many values, none of it need be read."""
    files = [file for file in pack.files if not file.is_example and not file.is_manifest]
    is_large = could_be_too_many(sum(len(file.data) for file in files))
    sources, foreseen = [], ValueCount()
    for file in files:
        try:
            source = file.source(problems)
        except InvalidContent as error:
            _report(error, problems)
            pack.data_lost = True
            continue
        sources.append((file, source))
        if is_large and file.suffix != ".rules":
            values = fewest_values(source) if file.suffix in DATA_SUFFIXES else values_in(source)
            foreseen.add(values, top_of(file.path))
    return sources


def _read_file(pack: Pack, file: PackFile, source: Source, count: ValueCount, problems: Problems) -> None:
    if file.suffix == ".rules":
        pack.add_module(_parsed(source, problems))
    elif file.suffix in DATA_SUFFIXES:
        found = salvage(source, problems, count)
        problems.add(*found.mistakes)
        pack.documents += found.documents
        pack.damaged |= _possible_names(found.skipped)
    else:
        count.add(values_in(source), source.top)
        if sheet := read_sheet(file.inner.stem, source, problems):
            pack.sheets.append(sheet)
            pack.damaged.update(key(cell.text) for cell in sheet.skipped)


def _report(error: InvalidContent, problems: Problems) -> None:
    """The other files are still read after a mistake in one, but not after a limit is passed."""
    if any(one.code is Code.LIMIT for one in error.diagnostics):
        raise error
    problems.add(*error.diagnostics)


def _parsed(source: Source, problems: Problems) -> tree.Module:
    module, found = parsed_file(source.name, source.text)
    problems.add(*found)
    return module


def _parse(name: str, text: str) -> tuple[tree.Module, tuple[Diagnostic, ...]]:
    own = Problems()
    return parse_rules(of_file(Source(name, text)), own), own.diagnostics


# A watcher loads a pack again at each save, when all but one file are as they were.
parsed_file = Remembered(_parse, longest=30_000)


def _possible_names(text: str) -> set[str]:
    """The keys of whatever may be an entry's name, in text that could not be read."""
    return {key(part.strip(" '")) for part in set(re.split(r'[][{}:,;|"#\t\n]', text))} - {""}


def _misspells_requires(manifest: Mapping) -> bool:
    known = shipped_schema("pack").known_keys
    return any(nearest(name.text, known) == "requires" for name, _ in manifest.without(*known).pairs)


def _from_manifest(path: Path, source: Source, problems: Problems) -> tuple[Pack, list[Scalar]]:
    """The pack, still with no files, and the names of its ranges."""
    manifest, *more = read_documents(source, problems) or [Mapping(source.top, ())]
    for extra in more:
        problems.error(
            Code.MISPLACED, extra.span, "A manifest has one part.", "Move this to a file of its own."
        )
    mistakes = list(shipped_schema("pack").mistakes(manifest, "a pack's manifest"))
    if later := [one for one in mistakes if one.code is Code.VERSION]:
        raise InvalidContent(*later)
    problems.add(*mistakes)
    if not isinstance(manifest, Mapping):
        raise InvalidContent
    wanted = names_in(manifest, "requires")
    if mistakes and not wanted and (manifest.get("requires") or _misspells_requires(manifest)):
        raise InvalidContent  # Without the packs that it meant to require, every name would be unknown.
    pack = Pack(
        name=manifest.text("name", path.absolute().stem).strip(),
        span=(manifest.get("name") or manifest).span,
        path=path,
        version=manifest.text("version"),
        description=manifest.text("description").strip(),
        authors=tuple(author.text for author in scalars_of(manifest.get("authors"))),
        license=manifest.text("license"),
        wanted=wanted,
        yields=names_in(manifest, "yields"),
        secret=names_in(manifest, "secret"),
        maps=manifest.get("maps"),
    )
    return pack, names_in(manifest, "ranges")

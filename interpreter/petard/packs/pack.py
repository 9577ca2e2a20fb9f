"""One pack: its manifest, its parsed rules and its data, before any name is resolved."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid
from petard.packs.files import DATA_SUFFIXES, PackFile, pack_files
from petard.packs.nodes import Mapping, Node, Scalar, scalars_of
from petard.packs.schema import shipped_schema
from petard.packs.text import shown_path
from petard.packs.yaml_reader import read_documents
from petard.places import Source, Span, whole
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
    examples: list[PackFile] = field(default_factory=list)
    # Keys of names whose definitions had mistakes, so that their absence is not reported again.
    damaged: set[str] = field(default_factory=set)
    # A file could not be read, so a name that seems to be missing may be in it.
    data_lost: bool = False

    @cached_property
    def sees(self) -> frozenset["Pack"]:
        """This pack, all that it requires at any remove, and what is built in."""
        return frozenset([self, LANGUAGE]).union(*(required.sees for required in self.requires))

    def add_rules(self, excerpt: Excerpt, problems: Problems) -> None:
        module = parse_rules(excerpt, problems)
        self.declarations += module.declarations
        self.damaged |= module.damaged


LANGUAGE = Pack("petard", whole("<built in>", ""))


def read_pack(path: Path, problems: Problems) -> Pack:
    files = pack_files(path, problems)
    manifest = next((file for file in files if file.is_manifest), None)
    if manifest is None:
        hint = "Add a pack.yaml with `name`, `version` and `requires`."
        raise invalid(Code.MISSING, Source(shown_path(path), "").top, "This pack has no manifest.", hint)
    pack = _from_manifest(path, manifest.source(problems), problems)
    for file in files:
        if file.is_example:
            pack.examples += [file] if file.suffix in DATA_SUFFIXES else []
        elif not file.is_manifest:
            _read_file(pack, file, problems)
    return pack


def _read_file(pack: Pack, file: PackFile, problems: Problems) -> None:
    try:
        source = file.source(problems)
        if file.suffix == ".rules":
            pack.add_rules(of_file(source), problems)
        else:
            pack.documents += read_documents(source, problems)
    except InvalidContent as error:
        problems.add(*error.diagnostics)
        pack.data_lost = True


def _from_manifest(path: Path, source: Source, problems: Problems) -> Pack:
    manifest = next(iter(read_documents(source, problems)), Mapping(source.top, ()))
    problems.add(*shipped_schema("pack").mistakes(manifest, "a pack's manifest"))
    if not isinstance(manifest, Mapping):
        raise InvalidContent
    return Pack(
        name=manifest.text("name", path.stem),
        span=(manifest.get("name") or manifest).span,
        path=path,
        version=manifest.text("version"),
        description=manifest.text("description").strip(),
        authors=tuple(author.text for author in scalars_of(manifest.get("authors"))),
        license=manifest.text("license"),
        wanted=scalars_of(manifest.get("requires")),
    )

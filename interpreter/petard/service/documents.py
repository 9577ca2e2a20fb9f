"""The page's scenario: its plain data to and from nodes, and to the YAML that is saved."""

from pathlib import Path
from typing import Any

import yaml

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.loading.variants import variants_in
from petard.names import key
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, pairs_of, to_data
from petard.packs.plain_data import from_data
from petard.packs.yaml_reader import read_documents
from petard.places import Source, whole
from petard.scenario.document import Document

Data = dict[str, Any]

SCENARIO, SCRATCH = "scenario", "scratch"
# A browser puts a map's whole-number keys first, and the order of pieces is that of turns. So where a name is a
# number, the page's scenario has their order under this key. No file has it.
PIECE_ORDER = "piece_order"
_LARGEST_IN_A_BROWSER = 2**53
_ORDER = (
    "format",
    "title",
    "description",
    "packs",
    "variants",
    "seed",
    "inputs",
    "board",
    "rules",
    "content",
)
_ORDER_KEYS = {key(name): name for name in (*_ORDER, "pieces", "steps", "expect", "chance", "mean", "ask")}
_STEP_KEYS = ("do", "by", "name", "dice", "expect", "if", "refused", "times", "note")


class _Flow(dict[str, Any]):
    """A map that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(_Flow, lambda out, data: out.represent_mapping("tag:yaml.org,2002:map", data, True))
_Dumper.add_representer(
    str, lambda out, text: out.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def _tidied(scenario: Data) -> Data:
    """In the usual order, and without the keys that are empty."""
    ordered = {name: scenario[name] for name in _ORDER_KEYS.values() if name in scenario} | scenario
    order, pieces = ordered.pop(PIECE_ORDER, None), ordered.get("pieces")
    if isinstance(order, list) and isinstance(pieces, dict):
        ordered["pieces"] = {name: pieces[name] for name in map(str, order) if name in pieces} | pieces
    return {name: value for name, value in ordered.items() if value not in (None, "", [], {})}


def as_text(scenario: Data) -> str:
    """YAML as a person would write it: a line for each piece and each step."""

    def flow(item: object) -> object:
        return _Flow(item) if isinstance(item, dict) else item

    tidy = _tidied(scenario)
    if isinstance(pieces := tidy.get("pieces"), dict):
        tidy["pieces"] = {name: flow(body) for name, body in pieces.items()}
    if isinstance(steps := tidy.get("steps"), list):
        tidy["steps"] = list(map(flow, steps))
    return yaml.dump(
        tidy, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=10_000
    )


def root_of(text: str) -> Mapping:
    source, problems = Source(SCENARIO, text), Problems()
    roots = read_documents(source, problems)
    problems.stop_on_errors()
    if len(roots) != 1 or not isinstance(roots[0], Mapping):
        raise invalid(
            Code.BAD_VALUE, source.top, "This is not one scenario.", "Write `packs`, `pieces` and `steps`."
        )
    return roots[0]


def are_alike(scenario: Data, other: Data) -> bool:
    return _tidied(scenario) == _tidied(other)


def as_nodes(scenario: Data, problems: Problems) -> Node:
    return from_data(SCENARIO, _tidied(scenario), problems, rows=("pieces", "steps"))


def as_document(scenario: Data, folder: Path) -> Document:
    """Mistakes in its `rules` are placed in that text alone, as the scratch pane shows it."""
    problems = Problems()
    root = as_nodes(scenario, problems)
    problems.stop_on_errors()
    pairs = tuple(
        (name, Scalar(whole(SCRATCH, value.text), value.text))
        if name.text == "rules" and isinstance(value, Scalar)
        else (name, value)
        for name, value in pairs_of(root)
    )
    return Document(Mapping(root.span, pairs), 1, folder)


def as_data(root: Mapping) -> Data:
    """With the keys that the page relies on in their usual spelling, and its lists as lists."""
    data = _respelled(_plain(root), tuple(_ORDER_KEYS.values()))
    if isinstance(names := data.get("packs"), str):
        data["packs"] = [one.strip() for one in names.split(",") if one.strip()]
    if variants := root.get("variants"):
        data["variants"] = list(map(_plain, variants_in(variants)))
    if isinstance(steps := data.get("steps"), list):
        data["steps"] = [_respelled(one, _STEP_KEYS) if isinstance(one, dict) else one for one in steps]
    names = [name.text for name, _ in pairs_of(root.get("pieces"))]
    return data | ({PIECE_ORDER: names} if any(map(str.isdecimal, names)) else {})


def _respelled(data: Data, names: tuple[str, ...]) -> Data:
    return {key(name) if key(name) in names else name: value for name, value in data.items()}


def _plain(node: Node) -> Any:
    if isinstance(node, Mapping):
        return {name.text: _plain(value) for name, value in node.pairs}
    if isinstance(node, Sequence):
        return list(map(_plain, node.items))
    value = to_data(node)
    return node.text if isinstance(value, int) and abs(value) >= _LARGEST_IN_A_BROWSER else value


def map_file_of(scenario: Data) -> str | None:
    """The map that a scenario imports."""
    imported = _inside(_inside(scenario, "board"), "import")
    file = _inside(imported, "file") if isinstance(imported, dict) else imported
    return file if isinstance(file, str) and not file.startswith("$") else None


def with_map_file(scenario: Data, file: str) -> Data:
    """A scenario that imports a map, with another path to it."""

    def replaced(data: object, names: list[str]) -> object:
        if not names or not isinstance(data, dict):
            return file
        return {
            name: replaced(one, names[1:]) if key(name) == names[0] else one for name, one in data.items()
        }

    result = replaced(scenario, ["board", "import", "file"])
    assert isinstance(result, dict)
    return result


def _inside(data: object, name: str) -> object:
    return (
        next((one for found, one in data.items() if key(found) == name), None)
        if isinstance(data, dict)
        else None
    )

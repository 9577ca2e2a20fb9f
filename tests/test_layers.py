"""Imports run one way, in the order that docs/architecture.md gives, and never in a circle."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from helpers import ROOT

PACKAGE = ROOT / "interpreter/petard"
LAYERS = """
    limits records resources writing cache prepared names places codes diagnostics numbers geometry shapes dice
    syntax packs model checker entries runtime compiler loading scenario odds
    prose project changes balance report book scaffold show service api workbench site lsp cli __main__ __init__
""".split()  # noqa: SIM905


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == "petard":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("petard."):
            yield node.module.split(".")[1]


def test_no_layer_imports_a_later_one():
    backwards = [
        (str(path.relative_to(PACKAGE)), other)
        for path in PACKAGE.rglob("*.py")
        for other in imported_by(path)
        if LAYERS.index(other) > LAYERS.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
    ]
    assert backwards == []


def modules_imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this test cannot follow."
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in names)


def circle_in(package):
    """Some modules that import one another in a circle, if there are any. Every import counts, wherever it stands."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in package.rglob("*.py")
    }
    graph = {name: set(modules_imported_by(path, paths)) for name, path in paths.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_no_modules_import_one_another_in_a_circle():
    assert circle_in(PACKAGE) == set()


@pytest.mark.parametrize(
    "closing",
    [
        "from toy.a import thing",
        "from toy import a",
        "import toy.a",
        "def late():\n    from toy.a import thing",
        "if TYPE_CHECKING:\n    from toy.a import thing",
    ],
)
def test_a_circle_is_found_however_it_is_closed(tmp_path, closing):
    package = tmp_path / "toy"
    package.mkdir()
    for name, text in {"a": "from toy import b", "b": "from toy import c", "c": closing}.items():
        (package / f"{name}.py").write_text(text)
    assert circle_in(package) == {"toy.a", "toy.b", "toy.c"}

"""What a site needs from npm and from pip, at pinned versions, kept in the user's cache folder."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from petard.cache import cache_file
from petard.project.saving import Declined
from petard.writing import writing_folder

PYODIDE, PYTHON = "314.0.8", "3.14"
# Pyodide needs `ws` to start under Node.js, and comes without the texts of its licences.
_NPM = (f"pyodide@{PYODIDE}", "ws@8.23.4", "spdx-license-list@6.12.0")
_WHEELS = {
    "pyemscripten_2026_0_wasm32": (
        "attrs==26.1.0",
        "chardet==7.8.0",
        "et-xmlfile==2.0.0",
        "jsonschema==4.26.0",
        "jsonschema-specifications==2025.9.1",
        "lark==1.3.1",
        "openpyxl==3.1.5",
        "packaging==26.4",
        "platformdirs==4.16.0",
        "referencing==0.37.0",
        "rich==15.0.0",
        "rpds-py==2026.12.2",
    ),
    # It has no wheel for Pyodide, but that of any platform holds the pure-Python one.
    "manylinux2014_x86_64": ("PyYAML==6.0.5",),
}
_NO_NODE = (
    "Building a site needs Node.js 20 or later, with npm, and there is no `{}` on PATH. "
    "Install it from https://nodejs.org, and run this again. Visitors of the site need nothing."
)
_NO_PIP = "Building a site needs pip, and there is none. Run `python -m ensurepip`, and then this again."


class Downloads(NamedTuple):
    node_modules: Path
    libraries: Path


def tool(name: str) -> str:
    if not (path := shutil.which(name)):
        raise Declined(_NO_NODE.format(name))
    return path


def run(what: str, command: Sequence[str | Path], cure: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last = " ".join(line[:300] for line in (done.stderr or done.stdout).strip().splitlines()[-8:])
        raise Declined(f"{what} failed. {cure} It said: {last}")


def downloaded(scratch: Path, say: Callable[[str], None]) -> Downloads:
    """They go in `scratch` if there is no cache folder. A folder is there whole or not at all."""
    name = f"site-{blake2b(repr((_NPM, _WHEELS)).encode(), digest_size=8).hexdigest()}"
    folder = cache_file(name) or scratch / name
    if not folder.exists():
        npm, pip = tool("npm"), _pip()
        say("Downloading Pyodide and the libraries; this happens once.")
        try:
            with writing_folder(folder) as draft:
                _fetch(npm, pip, draft)
        except OSError:
            if not folder.exists():  # Otherwise another build has just done the same.
                raise
    return Downloads(folder / "node_modules", folder / "libraries")


def _pip() -> list[str]:
    """pipx and uv install Petard where there is no pip, and any other will do."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if not (path := shutil.which("pip3") or shutil.which("pip")):
        raise Declined(_NO_PIP)
    return [path]


def _fetch(npm: str, pip: list[str], folder: Path) -> None:
    cure = "Check the connection, and run this again."
    quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    run("Downloading with npm", [npm, "install", "--prefix", folder, *quietly, *_NPM], cure)
    for platform, pins in _WHEELS.items():
        for_pyodide = ["--platform", platform, "--python-version", PYTHON, "--ignore-requires-python"]
        alone = ["--no-deps", "--no-compile", "--only-binary=:all:", "--disable-pip-version-check", "--quiet"]
        target = f"--target={folder / 'libraries'}"
        run("Downloading with pip", [*pip, "install", target, *for_pyodide, *alone, *pins], cure)

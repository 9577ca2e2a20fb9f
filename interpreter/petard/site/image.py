"""All the files that the engine needs, as one download: Python's own modules, the libraries, Petard and its packs.

The image is gzipped. It opens with one line of JSON, which lists each file's path and size; their contents follow in
that order. A browser unpacks that many times faster than Python would a zip.
"""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

from petard.resources import shipped
from petard.site.downloads import PYTHON, Downloads, run, tool
from petard.site.packs import SitePacks

_PACKAGE = Path(__file__).parent.parent
STDLIB = f"lib/python{PYTHON}"
_LIBRARIES = f"{STDLIB}/site-packages"
_LITTER = ("__pycache__", ".*")
_OTHER_WAYS_IN = ("cli", "lsp", "workbench", "static")
_UNUSED_IN_LIBRARIES = ("bin", "tests", "benchmarks", "*.dist-info", "*.pyi", "*-linux-gnu.so")
# Python's own modules for terminals, servers, mail, tests and the like, which would add a megabyte.
_UNUSED_IN_STDLIB = """
    _pyrepl bdb cProfile cmd concurrent/futures/process configparser dbm doctest ftplib http/cookiejar
    http/server imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile
    pstats pyclbr pydoc shelve smtplib socketserver sqlite3 statistics tabnanny tarfile timeit tomllib trace
    unittest wave wsgiref xml/dom xml/sax xmlrpc zipapp
""".split()  # noqa: SIM905
_USED_OF_RICH = ("__init__", "_extension", "cells")


def content_in(root: Path) -> Path:
    return root / _LIBRARIES / "petard/content"


def lay_out(root: Path, downloads: Downloads, packs: SitePacks) -> None:
    """`root` becomes the top of Pyodide's files."""
    with zipfile.ZipFile(downloads.node_modules / "pyodide/python_stdlib.zip") as stdlib:
        unused = tuple(f"{module}{end}" for module in _UNUSED_IN_STDLIB for end in (".py", "/"))
        stdlib.extractall(root / STDLIB, [name for name in stdlib.namelist() if not name.startswith(unused)])
    _copy(downloads.libraries, root / _LIBRARIES, *_UNUSED_IN_LIBRARIES)
    for module in (root / _LIBRARIES / "rich").glob("*.py"):
        if module.stem not in _USED_OF_RICH:
            module.unlink()
    _copy(_PACKAGE, root / _LIBRARIES / "petard", *_OTHER_WAYS_IN)
    for name in ("grammar", "schemas", "content"):
        _copy(shipped(name), root / _LIBRARIES / "petard" / name)
    packs.copy_to(content_in(root))
    (root / "home/pyodide").mkdir(parents=True)


def _copy(source: Path, target: Path, *unwanted: str) -> None:
    ignore = shutil.ignore_patterns(*_LITTER, *unwanted)
    # Without their modes, since an installed file may be read-only.
    shutil.copytree(source, target, ignore=ignore, copy_function=shutil.copyfile, dirs_exist_ok=True)


def prepare_in_pyodide(root: Path, downloads: Downloads) -> None:
    script, pyodide = Path(__file__).with_name("prepare.mjs"), downloads.node_modules / "pyodide/pyodide.mjs"
    cure = "It needs Node.js 20 or later."
    run("Checking the packs on Pyodide", [tool("node"), script, pyodide.as_uri(), root, STDLIB], cure)


def image_of(root: Path) -> bytes:
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    contents = {f"/{path.relative_to(root).as_posix()}": path.read_bytes() for path in paths}
    listing = json.dumps([[name, len(content)] for name, content in contents.items()])
    return gzip.compress(b"".join([listing.encode(), b"\n", *contents.values()]), mtime=0)

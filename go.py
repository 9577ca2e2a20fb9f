"""Sets Petard up in .venv, with nothing but Python, and then runs it.

python go.py run wasteland/grenade    any `petard` command
python go.py tests                    the test suite; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Installs the project, unless this same pyproject.toml has been installed here already."""
    stamp = HOME / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {HOME.name}; this happens once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.call([str(PYTHON), *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Setting up failed; pip's message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must be able to say so
        sys.exit("Petard needs Python 3.11 or later.")
    if arguments[:1] == ["tests"]:
        set_up("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    set_up("")
    return subprocess.call([str(PYTHON), "-m", "petard", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

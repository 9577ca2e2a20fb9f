"""The routes behind the page's comparison."""

import pytest

from changes.toy_versions import FILES, edited
from helpers import write_files
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace


@pytest.fixture
def ask(tmp_path, monkeypatch):
    for folder, version in (("home/a", "1.9"), ("home/b", "1.10"), ("home/c", "2"), ("outside", "3")):
        write_files(tmp_path / folder, edited(FILES, {"version: 1": f"version: '{version}'"}))
    write_files(tmp_path / "home/other", {"pack.yaml": "{name: other, version: 5}"})
    monkeypatch.chdir(tmp_path / "home")
    service = Service(Workspace(["."]))
    return lambda route, **data: answer(service, route, data)


def test_a_packs_other_versions_come_latest_first(ask):
    assert [(one["name"], one["version"]) for one in ask("versions", pack="c")["versions"]] == [
        ("b", "1.10"),
        ("a", "1.9"),
    ]


def test_only_packs_in_the_folders_given_are_compared(ask):
    assert ask("diff", pack="c", old="a")["changes"] == []
    assert [one["code"] for one in ask("diff", pack="c", old="../outside")["diagnostics"]] == ["outside-pack"]

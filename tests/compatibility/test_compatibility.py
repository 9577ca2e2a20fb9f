"""What was written against a release keeps working. The folders beside this file are never edited."""

import runpy
import shutil
from pathlib import Path

import pytest

from helpers import petard, petard_json

RELEASES = [Path(__file__).parent / name for name in ("format-1", "release-1.1")]


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def test_its_packs_and_saved_scenarios_still_check(release):
    assert [one for one in petard_json("check", release)["diagnostics"] if one["severity"] == "error"] == []


def test_they_still_give_the_same_results(release):
    report = petard_json("test", release)
    assert report["failures"] == []
    assert report["passed"] == sum(
        path.read_text("utf-8").count("title:") for path in release.rglob("*.yaml")
    )


def test_its_script_still_runs(release):
    assert "comparison" in runpy.run_path(str(release / "script.py"))


def test_a_maps_pieces_keep_their_names():
    assert "1 passed, 0 failed" in petard("test", Path(__file__).parent / "maps-1").output


def test_the_commands_of_release_1_1_still_answer(tmp_path, monkeypatch):
    shutil.copytree(RELEASES[1], tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert petard("bundle", "kiln", "-o", "old.zip").exit_code == 0
    flags = "--into", "kiln", "--as", "pot", "--column", "Bang=burst"
    assert petard_json("import", "pots.md", *flags)["added"] == ["Bowl"]
    (change,) = petard_json("diff", "old.zip", "kiln", "--strict")["changes"]
    assert (change["change"], change["name"]) == ("added", "Bowl")
    cards = {
        card["name"]: card for card in petard_json("book", "kiln", "--cards", "--for", "players")["cards"]
    }
    assert "Urn" not in cards
    assert cards["Bowl"]["figures"] == [{"label": "Burst", "text": "2d4"}, {"label": "Most", "text": "8"}]
    assert cards["Bowl"]["area"] == [{"x": -1, "y": y, "length": 3} for y in (-1, 0, 1)]
    assert "uncovered" in petard_json("test", "kiln", "--coverage")
    assert petard("check", "kiln", "glazes", "--together").exit_code == 0
    rows = petard_json("rank", "kiln", "--on", "kiln/examples/range.yaml")["rows"]
    assert "Bowl" in [row["entry"] for row in rows]

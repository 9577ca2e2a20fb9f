"""What was written against a release keeps working. The folders beside this file are never edited."""

import runpy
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

"""The shipped packs break nothing that was written against a release's. `packs-*` is never edited."""

from pathlib import Path

import pytest

from helpers import petard_json

RELEASED = sorted(Path(__file__).parent.glob("packs-*/*.zip"))


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_shipped_pack_breaks_no_mod_of_a_release(released):
    assert petard_json("diff", released, released.stem, "--seconds", 0)["breaks"] == []


def test_the_first_release_has_each_of_its_packs():
    packs = [path.stem for path in RELEASED if path.parent.name == "packs-1.0"]
    assert packs == ["cookbook", "dicepool", "mazeworld", "srd5", "wasteland"]

"""How the odds of the examples' questions moved."""

import itertools
import json
import shutil
from types import SimpleNamespace

import pytest
from jsonschema import validate

from changes.toy_versions import FILES, diff, edited, two_versions
from helpers import ROOT, petard, petard_json
from petard.changes import moved_odds
from petard.odds import answers

STRONGER = {"power: 0": "power: 2"}
AMPLE = 600


def moves(odds):
    return [(one["question"], one["old"], one["new"], one["verdict"]) for one in odds["moves"]]


@pytest.mark.parametrize("packs", ["", "packs: [toy]", "packs: [..]", "packs: [toy >= 1, < 2]"])
def test_a_question_that_moved_is_listed_however_the_example_names_its_pack(tmp_path, packs):
    old, new = two_versions(tmp_path, STRONGER, edited(FILES, {"pieces:": f"{packs}\npieces:"}))
    report = petard_json("diff", shutil.make_archive(old, "zip", old), new, "--seconds", AMPLE)
    # 20, less 1d4, and then less 2 more.
    assert (moves(report["odds"]), report["odds"]["unmoved"]) == ([("ann.hp", "35/2", "31/2", "lower")], 1)
    validate(report, json.loads((ROOT / "schemas/diff.output.schema.json").read_text("utf-8")))


def test_an_edit_of_the_example_moves_nothing(tmp_path):
    odds = diff(tmp_path, {"bomb: Pebble": "bomb: Egg", "aim = 3": "aim = 4"}, AMPLE)["odds"]
    assert (odds["moves"], odds["unmoved"]) == ([], 2)


def test_a_renamed_entry_is_played_under_its_former_name(tmp_path):
    edits = {"Pebble": "Flint", "power: 0": "formerly: [Pebble], power: 1"}
    assert moves(diff(tmp_path, edits, AMPLE)["odds"]) == [("ann.hp", "35/2", "33/2", "lower")]


def test_an_example_that_plays_on_only_one_version_is_named(tmp_path):
    (skipped,) = diff(tmp_path, {"Pebble": "Flint"}, AMPLE)["odds"]["skipped"]
    assert skipped["example"] == "A pebble" and "`Pebble`" in skipped["reason"]


def test_a_new_example_of_a_new_entry_is_left_out(tmp_path):
    example = "---\ntitle: A jar\npieces: {ann: {is: unit}}\nsteps: [{do: hit, by: ann, bomb: Jar}]"
    odds = diff(tmp_path, {"  Pebble:": "  Jar: {}\n  Pebble:", "ann.luck]": f"ann.luck]\n{example}"}, AMPLE)[
        "odds"
    ]
    assert (odds["skipped"], odds["unmoved"]) == ([], 2)


def test_a_new_refusal_is_shown(tmp_path):
    odds = diff(tmp_path, {"aim = 3": 'aim = 3; forbid "Too weak." when bomb.power == 0'}, AMPLE)["odds"]
    assert moves(odds)[0] == ("step 1 is refused", "0", "1", "higher")


def test_a_sampled_answer_is_marked(tmp_path, monkeypatch):
    monkeypatch.setattr(answers, "BUDGET", 1)
    monkeypatch.setattr(answers, "FALLBACK_SAMPLES", 200)
    move = diff(tmp_path, STRONGER, AMPLE)["odds"]["moves"][0]
    assert (move["verdict"], move["exact"]) == ("lower", False) and move["text"].endswith("(sampled)")


@pytest.mark.parametrize("tick", [3, 100], ids=["in its odds", "before it starts"])
def test_an_example_for_which_time_runs_out_is_counted(tmp_path, monkeypatch, tick):
    monkeypatch.setattr(answers, "BUDGET", 1)
    monkeypatch.setattr(moved_odds, "time", SimpleNamespace(monotonic=itertools.count(0, tick).__next__))
    done = petard("diff", *two_versions(tmp_path, STRONGER), "--seconds", 10)
    assert "No question was compared. There was no time for 1 example." in done.stdout

"""`petard bundle`."""

import hashlib
import os
import shutil
import zipfile

import pytest

from helpers import petard, petard_json, write_files
from petard import limits
from petard.packs.loader import shipped_pack

PACK = {
    "pack.yaml": "{name: toy, version: 1.2}",
    "toy.rules": "piece imp { hp: int = 5 }\naction poke(who: imp) { who.hp -= 2 }",
    "examples/poke.yaml": "pieces: {a: {is: imp}}\nsteps: [{do: poke, by: a}]\nexpect: {a.hp: 3}",
    "README.md": "Imps.",
}
LITTER = [".git/config", ".DS_Store", "desktop.ini", "Thumbs.db", "toy.rules~", "~$toy.xlsx", "x.schema.json"]


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "toy", PACK)
    return tmp_path


def test_the_zip_has_the_pack_and_no_litter_and_works_as_it_is(here):
    write_files(here / "toy", dict.fromkeys([*LITTER, "art/imp.png"], "x"))
    made = petard_json("bundle", "toy")["bundle"]
    assert zipfile.ZipFile(here / "toy-1.2.zip").namelist() == sorted(f"toy/{name}" for name in PACK)
    assert made["left_out"] == ["art/imp.png"]
    assert made["sha256"] == hashlib.sha256((here / "toy-1.2.zip").read_bytes()).hexdigest()
    assert "1 passed, 0 failed" in petard("test", "toy-1.2.zip").output


def test_the_bytes_do_not_depend_on_dates_permissions_or_the_folder(here):
    shutil.copytree(here / "toy", here / "a copy")
    os.utime(here / "a copy/toy.rules", (10**9, 10**9))
    (here / "a copy/README.md").chmod(0o700)
    for source, output in (("toy", "a.zip"), ("a copy", "b.zip"), ("a.zip", "c.zip")):
        assert petard("bundle", source, "-o", output).exit_code == 0
    assert len({(here / name).read_bytes() for name in ("a.zip", "b.zip", "c.zip")}) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"toy.rules": PACK["toy.rules"].replace("-= 2", "-= 1")}, "0 passed, 1 failed"),
        ({"toy.rules": PACK["toy.rules"].replace("who.hp", "who.hpp")}, "Did you mean `hp`?"),
    ],
)
def test_a_pack_that_fails_is_not_written(here, change, words):
    write_files(here / "toy", change)
    result = petard("bundle", "toy", "-o", "out.zip")
    assert (result.exit_code, words in result.output, (here / "out.zip").exists()) == (1, True, False)


@pytest.mark.parametrize("has_examples", [True, False])
def test_a_warning_is_shown_and_stops_it_only_under_strict(here, has_examples):
    write_files(here / "toy", {"gap.rules": "table worth(n: int): int { 1: 1, 3: 2 }"})
    if not has_examples:
        shutil.rmtree(here / "toy/examples")
    strict = petard_json("bundle", "toy", "--strict")
    assert (strict["bundle"], [one["code"] for one in strict["diagnostics"]]) == (None, ["table-gap"])
    result = petard("bundle", "toy")
    assert (result.exit_code, result.output.count("[table-gap]")) == (0, 1)


def test_a_file_is_replaced_only_with_force(here):
    (here / "out.zip").write_bytes(b"mine")
    assert petard("bundle", "toy", "-o", "out.zip").exit_code == 2
    assert (here / "out.zip").read_bytes() == b"mine"
    assert petard("bundle", "toy", "-o", "out.zip", "--force").exit_code == 0
    assert petard("bundle", "toy", "-o", "out.txt").exit_code == 2


def test_it_names_the_packs_that_must_go_with_it(here):
    write_files(here / "mod", {"pack.yaml": "{name: mod, version: 1, requires: [toy, srd5]}"})
    assert "also needs: toy." in petard("bundle", "mod").output
    assert petard("bundle", ".").exit_code == 2


MAP = '{"resolution": {"map_size": {"x": 3, "y": 3}}}'
FRIEND = {"pack.yaml": "{name: friend, version: 1}"}


def example(line):
    return {"toy/examples/poke.yaml": f"{line}\n{PACK['examples/poke.yaml']}"}


def manifest(requires):
    return {"toy/pack.yaml": f"name: toy\nversion: 1.2\nrequires: [{requires}]"}


def friend(folder):
    return {f"{folder}/{name}": text for name, text in FRIEND.items()}


def lay_out(here, files):
    write_files(here, {name: text.replace("HERE", here.as_posix()) for name, text in files.items()})


@pytest.mark.parametrize(
    ("files", "place", "cure"),
    [
        (
            example("board: {import: ../../m.dd2vtt}") | {"m.dd2vtt": MAP},
            "examples/poke.yaml:1",
            "own folder",
        ),
        (
            example("board: {import: HERE/toy/m.dd2vtt}") | {"toy/m.dd2vtt": MAP},
            "examples/poke.yaml:1",
            "path",
        ),
        (example("packs: [toy, ../../friend]") | friend("friend"), "examples/poke.yaml:1", "`requires`"),
        (example("packs: [toy, friend]") | friend("friend"), "examples/poke.yaml:1", "`requires`"),
        (example("packs: [../../toy]"), "examples/poke.yaml:1", "`toy` itself"),
        (manifest("vendor/friend") | friend("toy/vendor/friend"), "pack.yaml:3", "beside"),
        (manifest("../far/friend") | friend("far/friend"), "pack.yaml:3", "beside"),
        (manifest("HERE/friend") | friend("friend"), "pack.yaml:3", "beside"),
        (manifest(shipped_pack("dicepool").as_posix()), "pack.yaml:3", "by its name"),
    ],
)
def test_what_passes_only_on_this_machine_is_refused(here, files, place, cure):
    lay_out(here, files)
    assert petard("test", "toy").exit_code == 0
    (found,) = petard_json("bundle", "toy")["diagnostics"]
    assert f"{found['file']}:{found['line']}".replace(os.sep, "/") == f"toy/{place}"
    assert ("whoever gets the zip" in found["message"], cure in found["hint"]) == (True, True)
    assert not list(here.glob("*.zip"))


@pytest.mark.parametrize("requires", ["friend", "../friend-1", "friend >= 1", "../friend.zip"])
def test_a_sibling_and_a_map_of_its_own_are_no_obstacle(here, requires):
    lay_out(here, manifest(requires) | friend("friend-1") | {"toy/m.dd2vtt": MAP})
    lay_out(here, example("packs: [toy]\nboard: {import: ../m.dd2vtt}"))
    assert petard("bundle", "friend-1", "-o", "friend.zip").exit_code == 0
    assert petard_json("bundle", "toy")["bundle"]["needs"] == ["friend"]


def test_a_games_starter_goes_with_it(here):
    write_files(here / "toy", {"starter/deep/imps.yaml.template": "imp: {Big: {hp: 9}}"})
    assert petard("bundle", "toy", "--strict", "-o", "a.zip").exit_code == 0
    assert petard("bundle", "a.zip", "--strict", "-o", "b.zip").exit_code == 0
    assert petard("new", "mod", "--for", "./b.zip").exit_code == 0
    assert "Big: {hp: 9}" in (here / "mod/deep/imps.yaml").read_text()


def test_clutter_stays_out_but_whatever_is_read_goes_in(here):
    clutter = ["venv/lib/README.md", "venv/bin/activate", "node_modules/x/LICENSE", "$RECYCLE.BIN/x.txt"]
    clutter += ["4913", "toy.rules.bak", "toy.rules.orig", "toy.swp", "#a#", "thumbs.db", "nohup.out"]
    kept = {"LICENSE": "x", "notes/core/lore.md": "x", "venv/more.yaml": "imp: {Big: {hp: 9}}"}
    write_files(here / "toy", dict.fromkeys([*clutter, "Makefile", "handout.html"], "x") | kept)
    (here / "toy/core").write_bytes(bytes(limits.FILE_BYTES + 1))
    first = petard("bundle", "toy", "-o", "toy/old.zip")
    assert "Documents in it: LICENSE, README.md, notes/core/lore.md." in first.output
    made = petard_json("bundle", "toy")["bundle"]
    assert made["files"] == sorted(PACK | kept)
    assert made["left_out"] == ["Makefile", "handout.html", "old.zip"]
    assert (here / "toy-1.2.zip").read_bytes() == (here / "toy/old.zip").read_bytes()


def test_help_groups_the_commands_by_job():
    text = petard("--help").output
    assert text.index("Check it:") < text.index("  test ") < text.index("Share it:") < text.index("  bundle ")

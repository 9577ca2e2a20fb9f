"""The routes that make a pack, and what they may touch."""

import zipfile
from base64 import b64decode, b64encode
from io import BytesIO

import pytest

from helpers import ROOT, petard, write_files
from petard.service.handlers import Service
from petard.service.routes import answer
from petard.service.workspace import Workspace

MANIFEST = "name: mod\nversion: '1'\nrequires: [wasteland]\n"
BOMBS = b"\xef\xbb\xbf# Mine\r\nexplosive:\r\n  Egg: {damage: 2d6, radius: 1}\r\n"


@pytest.fixture
def home(tmp_path, monkeypatch):
    files = {"mod/pack.yaml": MANIFEST, "mod/bombs.yaml": BOMBS, "mod/README.md": "Hello\n"}
    write_files(tmp_path, {"outside/pack.yaml": MANIFEST.replace("mod", "outside"), "outside/a.rules": ""})
    monkeypatch.chdir(write_files(tmp_path / "home", files))
    return tmp_path / "home"


@pytest.fixture
def ask(home):
    service = Service(Workspace(["."]))
    return lambda route, **data: answer(service, route, data)


def changed(ask, old, new):
    read = ask("read", file="mod/bombs.yaml")
    return {"file": read["file"], "version": read["version"], "text": read["text"].replace(old, new)}


def test_a_write_changes_only_its_part_and_is_undone_to_the_byte(ask, home):
    files = [changed(ask, "2d6", "3d6"), {"file": "mod/new.rules", "text": "# New\n"}]
    undo = ask("write", files=files)["undo"]
    assert (home / "mod/bombs.yaml").read_bytes() == BOMBS.replace(b"2d6", b"3d6")
    assert "3d6" in str(ask("show", pack="mod", name="Egg")["lines"])
    assert ask("write", files=undo)["ok"]
    assert ((home / "mod/bombs.yaml").read_bytes(), (home / "mod/new.rules").exists()) == (BOMBS, False)


def test_nothing_is_written_if_one_file_changed_outside(ask, home):
    files = [{"file": "mod/new.rules", "text": ""}, changed(ask, "2d6", "3d6")]
    (home / "mod/bombs.yaml").write_bytes(theirs := BOMBS + b"# More\r\n")
    assert "changed outside" in ask("write", files=files)["error"]
    assert ((home / "mod/bombs.yaml").read_bytes(), (home / "mod/new.rules").exists()) == (theirs, False)
    assert "already a file" in ask("write", files=[{"file": "mod/bombs.yaml", "text": ""}])["error"]


@pytest.mark.parametrize(
    "file",
    [
        "../outside/b.rules",
        "mod/link/b.rules",
        "loose.rules",
        "mod/run.py",
        "mod/.git/a.yaml",
        "mod/a\0.rules",
        "SHIPPED",
    ],
)
def test_a_write_stays_in_the_packs_that_were_given(ask, home, file):
    (home / "mod/link").symlink_to(home.parent / "outside")
    before = sorted(home.parent.rglob("*"))
    file = file.replace("SHIPPED", str(ROOT / "content/wasteland/new.rules"))
    assert ask("write", files=[{"file": file, "text": ""}])["diagnostics"]
    assert sorted(home.parent.rglob("*")) == before
    assert not (ROOT / "content/wasteland/new.rules").exists()


@pytest.mark.parametrize("route", ["pack", "show", "book", "zip", "test"])
def test_a_pack_outside_is_not_read(ask, route):
    assert "outside the folders" in ask(route, pack="../outside")["diagnostics"][0]["message"]


def test_a_pack_outside_is_not_read_by_way_of_another(ask, home):
    (home / "mod/pack.yaml").write_text(MANIFEST.replace("wasteland", "../../outside"))
    refusals = [ask(route, pack="mod") for route in ("pack", "show", "book", "test")]
    refusals += [ask("read", file="../outside/a.rules"), ask("new_pack", name="next", game="mod")]
    assert all("outside the folders" in one["diagnostics"][0]["message"] for one in refusals)


@pytest.mark.parametrize("name", ["../up", "mod", "wasteland", ""])
def test_a_new_pack_takes_only_a_free_plain_name(ask, home, name):
    assert ask("new_pack", name=name)["error"]
    assert sorted(path.name for path in (*home.iterdir(), *home.parent.iterdir())) == [
        "home",
        "mod",
        "outside",
    ]


def test_a_pack_from_a_recipe_passes_its_example(ask):
    pack = ask("new_pack", name="fiery", recipes=["molotov"])["pack"]
    assert {one["passed"] for one in ask("test", pack=pack)["examples"]} == {True}


def test_the_game_can_be_browsed_while_the_pack_is_broken(ask, home):
    (home / "mod/broken.rules").write_text("tag {")
    assert ask("pack", pack="mod")["diagnostics"][0]["line"] == 1
    assert ask("show", pack="mod", name="blast.harm")["found"][0]["hook"]["name"] == "harm"


def test_a_zip_goes_out_and_comes_back_whole(ask, home):
    (home / "mod/notes.txt").symlink_to(home.parent / "outside/pack.yaml")
    data = ask("zip", pack="mod")["data"]
    assert zipfile.ZipFile(BytesIO(b64decode(data))).namelist() == [
        "mod/README.md",
        "mod/bombs.yaml",
        "mod/pack.yaml",
    ]
    assert ask("unzip", name="copy", data=data)["ok"]
    assert [(home / "copy" / name).read_bytes() for name in ("bombs.yaml", "README.md")] == [
        BOMBS,
        b"Hello\n",
    ]
    assert "left alone" in ask("unzip", name="copy", data=data)["error"]


@pytest.mark.parametrize("other", ["../up.rules", "big.md", None])
def test_a_bad_zip_leaves_nothing(ask, home, other):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.yaml", MANIFEST)
        archive.writestr(other or "a.rules", " " * (3_000_000 if other == "big.md" else 1))
    assert ask("unzip", name="bad", data=b64encode(data.getvalue()[: None if other else 40]).decode())[
        "error"
    ]
    assert [path.name for path in home.iterdir()] == ["mod"]


def test_an_example_may_expect_any_result_of_any_piece(ask, home):
    pieces = {
        "Bo O'Neil": {"is": "creature", "at": [0, 0], "hp": 50},
        "wall": {"is": "Low Wall", "at": [1, 0]},
    }
    throw = {
        "do": "throw",
        "by": "Bo O'Neil",
        "explosive": "Egg",
        "at": [0, 1],
        "name": "egg",
        "dice": {"attack": 20},
    }
    scenario = {
        "packs": ["mod"],
        "pieces": pieces,
        "steps": [throw, {"do": "wait", "dice": {"damage": [3, 5]}}],
    }
    results = ask("example", pack="mod", scenario=scenario)["results"]
    assert {"question": '"Bo O\'Neil".hp', "value": 42, "changed": True} in results
    text = ask("example", pack="mod", scenario=scenario, expect=[one["question"] for one in results])["text"]
    write_files(home, {"mod/examples/egg.yaml": text})
    assert "1 passed, 0 failed" in petard("test", "mod").output
    (home / "mod/bombs.yaml").write_bytes(BOMBS.replace(b"2d6", b"2d6+1"))
    assert "is 41, not 42" in str(ask("test", pack="mod")["examples"])

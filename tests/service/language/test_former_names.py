"""Former names in an editor, and the offer to keep one after a rename."""

import pytest

from editing import FILES
from helpers import write_files
from petard.service.handlers import Service
from petard.service.language.results import CannotRename
from petard.service.language.texts import applied
from petard.service.routes import answer
from petard.service.workspace import Workspace

BODY = "{ in blast { add 1 to harm } }"
RENAMED = f'tag "Red Hot"(n: int = 1) formerly Hot, "Very Red Hot" {BODY}'


@pytest.mark.parametrize(
    ("name", "text", "cured"),
    [
        ("b.yaml", "bomb: {Jar: {tags: [‸Hot 2]}}", "bomb: {Jar: {tags: [Red Hot 2]}}"),
        ("b.yaml", "bomb: {Jar: {tags: [‸mod.Hot]}}", "bomb: {Jar: {tags: [mod.Red Hot]}}"),
        ("b.rules", "variant V { disable ‸Hot }", 'variant V { disable "Red Hot" }'),
    ],
)
def test_a_quick_fix_writes_the_new_name(editor, name, text, cured):
    editor.type("a.rules", RENAMED)
    path, at = editor.type(name, text)
    (found,) = editor.service.fixes(path, at, at)
    assert [editor.after(fix.edits) for fix in found.fixes] == [{name: cured}]


def test_a_former_name_leads_to_its_definition_and_a_rename_leaves_it(editor):
    editor.type("a.rules", RENAMED)
    path, at = editor.type("b.yaml", "bomb: {Jar: {tags: [‸Very Red Hot]}, Can: {tags: [Red Hot]}}")
    assert [editor.text_at(one) for one in editor.service.definitions(path, at)] == ["Red Hot"]
    assert editor.after(editor.service.rename(path, at, "Warm")) == {
        "a.rules": RENAMED.replace('"Red Hot"', '"Warm"'),
        "b.yaml": "bomb: {Jar: {tags: [Very Red Hot]}, Can: {tags: [Warm]}}",
    }


def kept(editor, name, text, new):
    service, at = editor.service, editor.type(name, text)
    renaming = service.keepable(*at, new)
    for path, changed in applied(service.rename(*at, new), service.text_of).items():
        service.edit(path, changed)
    return editor.after(service.keep_former_name(renaming))[name]


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("a.rules", f"tag ‸Old {BODY}", f"tag New formerly Old {BODY}"),
        ("a.rules", f'tag "‸Old One" {BODY}', f'tag "New" formerly "Old One" {BODY}'),
        ("a.rules", f"tag ‸Old(n: int = (1)) {BODY}", f"tag New(n: int = (1)) formerly Old {BODY}"),
        ("a.rules", f'tag ‸Old formerly "A B" {BODY}', f'tag New formerly "A B", Old {BODY}'),
        ("a.rules", f'tag ‸Old formerly "New" {BODY}', f"tag New formerly Old {BODY}"),
        (
            "a.yaml",
            "bomb:\n  ‸Old: {radius: 1}  # Mine\n",
            "bomb:\n  New: {radius: 1, formerly: [Old]}  # Mine\n",
        ),
        (
            "a.yaml",
            "bomb:\r\n  ‸Old:\r\n    radius: 1\r\n",
            "bomb:\r\n  New:\r\n    radius: 1\r\n    formerly: [Old]\r\n",
        ),
        ("a.yaml", "bomb: {‸Old: {formerly: [A, New]}}", "bomb: {New: {formerly: [A, Old]}}"),
        (
            "a.json",
            '{"bomb": {"‸Old": {"radius": 1}}}',
            '{"bomb": {"New": {"radius": 1, "formerly": ["Old"]}}}',
        ),
        ("bomb.csv", "name,radius\n‸Old,1\n", "name,radius,formerly\nNew,1,Old\n"),
        ("bomb.csv", "Name,Formerly\n‸Old,A\n", 'Name,Formerly\nNew,"A, Old"\n'),
    ],
)
def test_the_old_name_is_kept_in_the_files_own_way(editor, name, text, result):
    assert kept(editor, name, text, "New") == result


@pytest.mark.parametrize(
    ("name", "text", "new"),
    [
        ("a.rules", "constant ‸old = 1", "new"),
        ("a.rules", f"tag ‸Old {BODY}", "OLD"),
        ("examples/a.yaml", "content: {bomb: {‸Old: {radius: 1}}}", "New"),
    ],
)
def test_nothing_is_offered_where_there_is_nothing_to_keep(editor, name, text, new):
    assert editor.service.keepable(*editor.type(name, text), new) is None


def test_a_rename_that_was_not_made_keeps_nothing(editor):
    renaming = editor.service.keepable(*editor.type("a.rules", f"tag ‸Old {BODY}"), "New")
    with pytest.raises(CannotRename, match="has no `New`"):
        editor.service.keep_former_name(renaming)


@pytest.fixture
def ask(tmp_path):
    own = {"mod/a.rules": f"tag Hot formerly Warm {BODY}", "mod/b.yaml": "bomb:\n  Jar: {formerly: [Pot]}\n"}
    service = Service(Workspace([str(write_files(tmp_path, FILES | own))]))
    return lambda route, **data: answer(service, route, {"pack": str(tmp_path / "mod"), **data})


def test_the_pages_rename_keeps_the_old_name_if_asked(ask, tmp_path):
    at = {"file": str(tmp_path / "mod/a.rules"), "offset": 5}
    assert ask("former_name", **at)["name"] == "Hot"
    assert ask("former_name", **at | {"offset": 0})["name"] is None
    (file,) = ask("rename_in_files", **at, name="Red", formerly=True)["files"]
    assert file["text"] == f"tag Red formerly Warm, Hot {BODY}"


@pytest.mark.parametrize(
    ("edit", "result"),
    [
        ({"do": "formerly", "name": "Urn, Big"}, '  Jar: {formerly: [Pot, "Urn, Big"]}\n'),
        ({"do": "set", "cells": {"formerly": "[A, B]"}}, "  Jar: {formerly: [A, B]}\n"),
    ],
)
def test_the_grid_edits_them(ask, edit, result):
    (file,) = ask("edit_entries", edits=[{"kind": "bomb", "entry": "Jar", **edit}])["files"]
    assert file["text"] == f"bomb:\n{result}"


def test_a_copy_does_not_claim_them(ask):
    (file,) = ask("edit_entries", edits=[{"kind": "bomb", "do": "copy", "entry": "Jar"}])["files"]
    assert (file["text"].count("Jar"), file["text"].count("Pot")) == (2, 1)


def test_a_trait_that_is_reopened_in_the_menus_keeps_them(ask):
    (trait,) = ask("menus")["traits"]
    choice = {
        "category": "tag",
        "name": "Hot",
        "modifiers": [],
        "formerly": list(trait["choice"]["formerly"]),
    }
    assert ask("build", choice=choice, replaces=trait["text"])["text"] == "tag Hot formerly Warm {}"

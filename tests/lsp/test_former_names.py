"""The question after a rename."""

from lsprotocol import types

from lsp.editor import PATIENCE


def test_a_rename_offers_to_keep_the_old_name(editor, pack):
    bombs = editor.open(pack / "bombs.yaml")
    params = types.RenameParams(**editor.at(bombs, "An|vil"), new_name="Brick")
    renamed = editor.after(editor.ask(types.TEXT_DOCUMENT_RENAME, params))
    editor.type(bombs, renamed[bombs])
    editor.press("Add formerly")
    assert editor.after(editor.applied.get(timeout=PATIENCE)) == {
        bombs: "bomb:\n  Brick: {power: 3, tags: [Heavy], formerly: [Anvil]}\n"
    }

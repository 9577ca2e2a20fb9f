"""Each question that an editor may ask. The emoji and CRLF make the editor's columns differ from the service's."""

import pytest
from lsprotocol import types
from markdown_it import MarkdownIt
from pygls.exceptions import JsonRpcException

from helpers import ROOT, petard, write_files
from lsp.editor import running

TAGS = '# 💥\r\ntag Heavy {\r\n  "💥💥"; in blast { add 1 to harm }\r\n}\r\n'
LAYOUT = types.FormattingOptions(tab_size=8, insert_spaces=False)


@pytest.fixture
def tags(editor, pack):
    return editor.open(pack / "tags.rules", TAGS)


@pytest.fixture
def mod(editor, tmp_path):
    files = {
        "pack.yaml": "name: mod\nversion: 1.0.0\nrequires: [srd5]\n",
        "a.yaml": "spell:\n  Big: {is: Fireball}\n",
    }
    return editor.open(write_files(tmp_path, files) / "a.yaml")


def completions(editor, path, marked):
    items = editor.ask(types.TEXT_DOCUMENT_COMPLETION, types.CompletionParams(**editor.at(path, marked)))
    return {item.label: item for item in items}


def formatting(editor, path):
    return editor.ask(
        types.TEXT_DOCUMENT_FORMATTING, types.DocumentFormattingParams(editor.document(path), LAYOUT)
    )


def test_completion_finishes_a_hook_in_broken_text(editor, tags):
    editor.type(tags, TAGS.replace("harm }", "ha"))
    harm = completions(editor, tags, "to ha|")["harm"]
    assert editor.edited(tags, [harm.text_edit]) == TAGS.replace("harm }", "harm")
    assert harm.documentation == "Hit points *lost*."


def test_completion_offers_fields_after_a_dot(editor, tags):
    editor.type(tags, TAGS.replace("add 1", "add bomb."))
    assert completions(editor, tags, "bomb.|")["power"].kind == types.CompletionItemKind.Field
    assert "." in editor.capabilities.completion_provider.trigger_characters


def test_completion_in_yaml_matches_what_is_typed_after_a_quote(editor, pack):
    bombs = editor.open(pack / "bombs.yaml", 'bomb:\n  Anvil: {tags: ["He"]}\n')
    heavy = completions(editor, bombs, '"He|"')["Heavy"]
    typed = editor.under(bombs, types.Range(heavy.text_edit.range.start, editor.position(bombs, '"He|"')))
    assert heavy.filter_text.startswith(typed)
    editor.type(bombs, editor.edited(bombs, [heavy.text_edit]))
    editor.marks(bombs, 0)


def test_hover_gives_type_meaning_formula_and_modifiers_with_the_authors_words_as_text(editor, tags):
    hover = editor.ask(types.TEXT_DOCUMENT_HOVER, types.HoverParams(**editor.at(tags, "to h|arm")))
    assert editor.under(tags, hover.range) == "harm"
    assert hover.contents.kind == types.MarkupKind.Markdown
    shown = MarkdownIt().render(hover.contents.value)
    assert [
        part for part in ("harm: int", "Hit points *lost*.", "bomb.power * 2", "Heavy") if part not in shown
    ] == []


def test_definition_leads_to_another_file(editor, tags, pack):
    [place] = editor.ask(
        types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams(**editor.at(tags, "to h|arm"))
    )
    assert editor.found(place) == (pack / "game.rules", "harm")
    assert place.range.start == editor.position(pack / "game.rules", "|harm = ")


def test_definition_leads_into_a_shipped_pack(editor, mod):
    [place] = editor.ask(
        types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams(**editor.at(mod, "Fire|ball"))
    )
    assert editor.found(place) == (ROOT / "content/srd5/spells.yaml", "Fireball")


@pytest.mark.parametrize("with_definition", [True, False])
def test_references_cover_entries_and_examples(editor, tags, pack, with_definition):
    params = types.ReferenceParams(types.ReferenceContext(with_definition), **editor.at(tags, "He|avy"))
    found = sorted(map(editor.found, editor.ask(types.TEXT_DOCUMENT_REFERENCES, params)))
    files = [pack / "bombs.yaml", pack / "examples/first.yaml", *([tags] if with_definition else [])]
    assert found == [(path, "Heavy") for path in files]


def test_rename_changes_rules_entries_and_examples_and_the_pack_still_passes(editor, tags, pack):
    at = editor.at(tags, "He|avy")
    prepared = editor.ask(types.TEXT_DOCUMENT_PREPARE_RENAME, types.PrepareRenameParams(**at))
    assert (editor.under(tags, prepared.range), prepared.placeholder) == ("Heavy", "Heavy")

    texts = editor.after(editor.ask(types.TEXT_DOCUMENT_RENAME, types.RenameParams(**at, new_name="Dense")))
    editor.press("No")
    files = [tags, pack / "bombs.yaml", pack / "examples/first.yaml"]
    assert texts == {path: editor.text(path).replace("Heavy", "Dense") for path in files}
    write_files(pack, {path: text.encode() for path, text in texts.items()})
    assert petard("test", pack).exit_code == 0


def test_a_shipped_name_is_not_renamed_and_the_reason_is_given(editor, mod):
    with pytest.raises(JsonRpcException, match="srd5") as refusal:
        editor.ask(
            types.TEXT_DOCUMENT_PREPARE_RENAME, types.PrepareRenameParams(**editor.at(mod, "Fire|ball"))
        )
    assert refusal.value.code == types.LSPErrorCodes.RequestFailed


def test_a_quick_fix_mends_a_misspelling(editor, tags):
    editor.type(tags, TAGS.replace("harm", "hram"))
    [mark] = editor.marks(tags, 1)

    def actions(only):
        params = types.CodeActionParams(
            editor.document(tags), mark.range, types.CodeActionContext([mark], only)
        )
        return editor.ask(types.TEXT_DOCUMENT_CODE_ACTION, params)

    [action] = actions(None)
    assert editor.after(action.edit) == {tags: TAGS}
    assert (action.kind, list(action.diagnostics)) == (types.CodeActionKind.QuickFix, [mark])
    assert not actions([types.CodeActionKind.SourceFixAll])


def test_tokens_say_what_each_word_is(editor, tags):
    data = editor.ask(
        types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensParams(editor.document(tags))
    ).data
    legend = editor.capabilities.semantic_tokens_provider.legend
    line = column = 0
    found = {}
    for index in range(0, len(data), 5):
        down, along, length, sort, modifiers = data[index : index + 5]
        line, column = line + down, along + (0 if down else column)
        stretch = types.Range(types.Position(line, column), types.Position(line, column + length))
        found[editor.under(tags, stretch)] = (legend.token_types[sort], modifiers)
    expected = {
        "# 💥": ("comment", 0),
        "Heavy": ("class", 1),
        '"💥💥"': ("string", 0),
        "blast": ("method", 0),
        "add": ("keyword", 0),
        "1": ("number", 0),
        "harm": ("variable", 0),
    }
    assert {text: found.get(text) for text in expected} == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_formatting_lays_rules_out_and_keeps_the_line_ends(editor, tags, line_end):
    tidy = "# 💥\ntag Heavy {\n  in blast { add 1 to harm }\n}\n".replace("\n", line_end)
    editor.type(tags, tidy.replace("  in", "in").replace(" 1 ", "   1  "))
    editor.type(tags, editor.edited(tags, formatting(editor, tags)))
    assert editor.text(tags) == tidy
    assert not formatting(editor, tags)


def test_formatting_leaves_broken_rules_and_yaml_alone(editor, tags, pack):
    editor.type(tags, "tag   Heavy { in blast { add to } }")
    assert not formatting(editor, tags)
    assert not formatting(editor, editor.open(pack / "bombs.yaml", "# Only   a comment   \n\n\n"))


def test_formatting_is_offered_only_for_rules(editor, tags):
    editor.marks(tags, 0)
    [registration] = editor.registrations
    assert registration.method == types.TEXT_DOCUMENT_FORMATTING
    assert registration.register_options == {"documentSelector": [{"pattern": "**/*.rules"}]}
    assert not editor.capabilities.document_formatting_provider


def test_a_text_that_is_no_file_gets_an_empty_answer(editor, pack):
    unsaved = editor.open(pack / "nowhere", TAGS, uri="untitled:Untitled-1")
    assert editor.ask(types.TEXT_DOCUMENT_HOVER, types.HoverParams(**editor.at(unsaved, "h|arm"))) is None


def test_an_editor_that_counts_bytes_is_answered_in_bytes(pack):
    with running("neovim@v0.11") as editor:
        tags = editor.open(pack / "tags.rules", TAGS.replace("harm", "hram"))
        [mark] = editor.marks(tags, 1)
        # Before `hram` stand 28 code points, of which two take four bytes each.
        assert (editor.encoding, str(mark.range)) == ("utf-8", "2:34-2:38")
    assert editor.client._server.returncode == 0

"""A secret stays secret when it is renamed."""

import pytest


@pytest.mark.parametrize(
    ("file", "text", "new", "result"),
    [
        (
            "a.rules",
            "tag ‸Hot { in blast { add 1 to harm } }\nextend bomb { heat: int }",
            "Warm",
            "Jar, tag Warm, bomb.heat",
        ),
        (
            "a.rules",
            "tag Hot { in blast { add 1 to harm } }\nextend bomb { ‸heat: int }",
            "glow",
            "Jar, tag Hot, bomb.glow",
        ),
        ("a.yaml", "bomb: {‸Jar: {}}", "Big Jar", "Big Jar, tag Hot, bomb.heat"),
    ],
)
def test_a_rename_reaches_the_manifest(editor, file, text, new, result):
    editor.type("a.rules", "tag Hot { in blast { add 1 to harm } }\nextend bomb { heat: int }")
    editor.type("a.yaml", "bomb: {Jar: {}}")
    editor.type("pack.yaml", "name: mod\nversion: 1\nrequires: [game]\nsecret: [Jar, tag Hot, bomb.heat]")
    texts = editor.after(editor.service.rename(*editor.type(file, text), new))
    assert texts["pack.yaml"].endswith(f"secret: [{result}]")

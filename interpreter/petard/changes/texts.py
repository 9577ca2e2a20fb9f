"""Quoted words in rules are text or a name, as the checker found. Only a name follows a rename."""

from collections.abc import Iterator, Sequence

from petard.changes.break_warning import break_at
from petard.changes.pairing import Pair
from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.model import ir
from petard.model.rules import Rules
from petard.model.types import TEXT, present
from petard.model.values import entries_of
from petard.names import key
from petard.packs.pack import Pack
from petard.syntax import tree as t

_NAME_FIELDS = (key("entry_name"), key("name"))


def plain_texts(rules: Rules) -> set[str]:
    """Whatever the rules somewhere read as text."""
    fields = [field for kind in rules.kinds for field in kind.declared]
    fields += [field for pipeline in rules.pipelines for field in pipeline.parameters]
    fields += [field for trait in rules.traits for field in trait.parameters]
    parts = [*rules.parts(), *ir.walk(*(field.default for field in fields))]
    texts = {text for part in parts if isinstance(part, ir.Const) for text in _texts_in(part.value)}
    # A checked `match` does not list its rows, so they are read from what was written.
    on_text = {one.span for one in parts if isinstance(one, ir.Choose) and present(one.subject.type) is TEXT}
    for node in t.walk(*(node for pack in rules.packs for node in pack.declarations)) if on_text else ():
        if isinstance(node, t.Match) and node.span in on_text:
            texts.update(one.text for one in _patterns(node) if isinstance(one, t.Text))
    return texts


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts_in(item)


def stale_comparisons(pairs: Sequence[Pair], rules: Rules, pack: Pack) -> Iterator[Diagnostic]:
    """Where the newer pack's own rules compare an entry's name with one that no entry has any more."""
    in_use = {entry.name for kind in rules.kinds for entry in entries_of(kind)}
    renamed = {
        old.name: new.name
        for old, new, _, _ in pairs
        if old and new and old.sort == "entry" and old.name not in in_use
    }
    texts = (text for node in t.walk(*pack.declarations) for text in _compared_with_a_name(node))
    for text in sorted((one for one in texts if one.text in renamed), key=_place):
        message = f"`{text.text}` is now called `{renamed[text.text]}`, so this text no longer matches it."
        hint = f'Write `"{renamed[text.text]}"`. A former name does not count in text.'
        yield break_at(Code.BREAK_OLD_NAME, text.span, message, hint)


def _place(text: t.Text) -> tuple[str, int]:
    return text.span.file, text.span.start


def _compared_with_a_name(node: object) -> list[t.Text]:
    sides: list[t.Expr | None] = []
    match node:
        case t.Apply(operator="==" | "!=" | "in" | "not in"):
            for side in node.operands:
                sides += side.items if isinstance(side, t.Items) else [side]
        case t.Match():
            sides = [node.subject, *_patterns(node)]
    reads_a_name = any(isinstance(one, t.Attribute) and key(one.name.text) in _NAME_FIELDS for one in sides)
    return [one for one in sides if isinstance(one, t.Text)] if reads_a_name else []


def _patterns(node: t.Match) -> list[t.Expr | None]:
    return [pattern.low for row in node.rows for pattern in row.patterns]

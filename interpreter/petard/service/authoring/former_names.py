"""Adding a name to `formerly`, in an entry's row or a trait's header."""

import re
from collections.abc import Iterable

from petard import limits
from petard.codes import Code
from petard.diagnostics import Problems, Rewrite, invalid
from petard.entries.former_names import former_names
from petard.entries.keys import FORMERLY, own_keys
from petard.names import key
from petard.packs.editing.spelling import NOWHERE, as_text
from petard.packs.nodes import Mapping, Node, Sequence
from petard.packs.pack import Pack
from petard.places import Span
from petard.service.authoring.entries_draft import RowChange
from petard.service.authoring.entries_rows import Row
from petard.service.authoring.spelling import as_name
from petard.syntax import tree as t
from petard.syntax.tokens import lex

# Words that a cell can hold between commas, with no brackets round the list.
_PLAIN_IN_A_CELL = re.compile(r"\w[\w '’-]*")


def row_keeping(row: Row, old: str, pack: Pack) -> RowChange:
    kind = row.group.kind
    if row.group.is_patch or FORMERLY not in own_keys(kind, pack):
        what = "A patch" if row.group.is_patch else f"A {kind.name} has a field called `formerly`, so it"
        hint = f"Change each use of `{old}` instead."
        raise invalid(Code.MISPLACED, row.name.span, f"{what} cannot have former names.", hint)
    pairs = ((as_text(FORMERLY), row.cells[FORMERLY].value),) if FORMERLY in row.cells else ()
    problems = Problems()
    earlier, _ = former_names(Mapping(NOWHERE, pairs), kind, pack, problems)
    problems.stop_on_errors()
    names = _with(earlier, old, row.name.text)
    value: Node = Sequence(NOWHERE, tuple(map(as_text, names)))
    if row.group.sheet and all(map(_PLAIN_IN_A_CELL.fullmatch, names)):
        value = as_text(", ".join(names))
    return RowChange(row, cells={FORMERLY: value if names else None})


def header_keeping(node: t.Trait, old: str) -> Rewrite:
    """Of a trait in a `.rules` file."""
    source = node.span.source
    if node.formerly:
        # The list is only added to, since it may have comments in it. A name that was taken back makes room.
        for name in node.formerly:
            if key(name.text) in (key(old), key(node.name.text)):
                return Rewrite(name.span, as_name(old))
        end = node.formerly[-1].span.end
        return Rewrite(Span(source, end, end), f", {as_name(old)}")
    end = _end_of_signature(node)
    return Rewrite(Span(source, end, end), f" formerly {as_name(old)}")


def _end_of_signature(node: t.Trait) -> int:
    """After its parameters or, with no brackets, after its name."""
    start, depth = node.name.span.end, 0
    for token in lex(node.span.source.text[start : node.span.end], limits.RULES_BYTES):
        depth += (token == "(") - (token == ")")
        if not depth and token.strip():
            return start + (token.end_pos or 0) if token == ")" else start
    return start


def _with(earlier: Iterable[t.Name], old: str, present: str) -> list[str]:
    by_key = {key(name): name for name in (*(one.text for one in earlier), old)}
    return [name for name in by_key.values() if key(name) not in (key(present), "")]

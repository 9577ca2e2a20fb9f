"""Reading an entry's `formerly`: the names that it had in earlier versions of its pack."""

from petard.codes import Code
from petard.diagnostics import Problems
from petard.entries.keys import FORMERLY, own_keys
from petard.model.types import Kind
from petard.packs.nodes import Mapping, Scalar, is_blank, items_of, split_commas
from petard.packs.pack import Pack
from petard.syntax.tree import Name


def former_names(body: Mapping, kind: Kind, pack: Pack, problems: Problems) -> tuple[list[Name], Mapping]:
    """The names, and the rest of the body. They may be a list, or a text with commas."""
    if FORMERLY not in own_keys(kind, pack):
        return [], body
    written, names = body.get(FORMERLY), []
    for item in split_commas(written) if isinstance(written, Scalar) else items_of(written):
        if not isinstance(item, Scalar):
            hint = "Write `formerly: [Old Name]`, with quotes round a name that has a `:` or a `,`."
            problems.error(Code.BAD_VALUE, item.span, "`formerly` takes names.", hint)
        elif not is_blank(item):
            names.append(Name(item.span, item.text.strip()))
    return names, body.without(FORMERLY)

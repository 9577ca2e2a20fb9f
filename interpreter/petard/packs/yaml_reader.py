"""YAML and JSON to nodes.

Nodes are built from the parser's events rather than by PyYAML's composer, so that nesting and alias expansion
are refused as soon as they pass their limits, and no tag is ever acted on.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from petard import limits
from petard.codes import Code
from petard.diagnostics import InvalidContent, Problems, invalid, past_limit
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, identity, is_blank, items_of
from petard.places import Source, Span

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BLANKS = frozenset(["", "~", "null", "Null", "NULL"])
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURES = (
    (
        "mapping values are not allowed",
        "This `:` does not fit here.",
        "Check the indentation, or quote the text.",
    ),
    ("could not find expected ':'", "This line needs a `:` after its key.", "Write it as `key: value`."),
    (
        "expected ',' or ']'",
        "This `[` list is not closed.",
        "Add `]`, and quote any text with brackets or colons.",
    ),
    (
        "expected ',' or '}'",
        "This `{` is not closed.",
        "Add `}`, and quote any text with brackets or colons.",
    ),
    ("end of stream", "This quotation is never closed.", "Add the closing quote."),
    ("cannot start any token", "Plain text cannot start with this character.", "Put the text in quotes."),
    ("escape", "In double quotes, `\\` starts an escape.", "Use single quotes, or write `\\\\`."),
    (
        "",
        "This does not line up with the lines above.",
        "Indent the items of one list or map alike, with spaces.",
    ),
)


def read_documents(source: Source, problems: Problems) -> list[Node]:
    """The documents of a file, less the empty ones."""
    if control := _CONTROL.search(source.text):
        message = f"The control character U+{ord(control[0]):04X} cannot stand in a file."
        raise invalid(Code.YAML_SYNTAX, Span(source, *control.span()), message, "Delete it.")
    reader = _Reader(source, problems)
    try:
        return list(reader.documents())
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from None


def as_yaml(name: str, data: object) -> str:
    """Python data as JSON, which is YAML too."""
    try:
        return json.dumps(data, indent=1, ensure_ascii=False, default=_as_json)
    except (TypeError, ValueError, RecursionError) as error:
        hint = "Use dicts with text keys, lists, text, numbers and booleans."
        raise invalid(
            Code.BAD_VALUE, Source(name, "").top, f"This is not plain data: {error}.", hint
        ) from None


def from_data(name: str, data: object, problems: Problems) -> Node:
    """Nodes for Python data. Mistakes are shown in a JSON rendering of it."""
    source = Source(name, as_yaml(name, data))
    return next(iter(read_documents(source, problems)), Scalar(source.top, "", blank=True))


def _as_json(value: Any) -> object:
    return dict(value) if hasattr(value, "keys") else str(value)


class _Reader:
    def __init__(self, source: Source, problems: Problems) -> None:
        self._source, self._problems = source, problems
        self._events: Iterator[Any] = yaml.parse(source.text, Loader=_LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = self._repeated = self._deepest = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not is_blank(document := self._node(event, 1)):
                yield document

    def _offset(self, mark: Any) -> int:
        return self._source.offset(mark.line, mark.column)

    def _node(self, event: Any, depth: int) -> Node:
        span = Span(self._source, self._offset(event.start_mark), self._offset(event.end_mark))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", span, depth)
        count, deepest, self._deepest = self._count, self._deepest, 0
        self._grow(1, depth, span)
        built: Node
        if isinstance(event, yaml.ScalarEvent):
            built = Scalar(span, event.value, not event.style and event.value in _BLANKS)
        else:
            children = []
            while not isinstance(last := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(last, depth + 1))
            span = span._replace(end=self._offset(last.end_mark))
            if isinstance(event, yaml.SequenceStartEvent):
                built = Sequence(span, tuple(children))
            else:
                built = self._mapping(span, children, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = built, self._count - count, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return built

    def _alias(self, anchor: str, span: Span, depth: int) -> Node:
        if anchor not in self._anchors:
            hint = f"Mark a value above with `&{anchor}`, or put the text in quotes."
            raise invalid(Code.YAML_SYNTAX, span, f"`*{anchor}` repeats nothing.", hint)
        found, size, height = self._anchors[anchor]
        self._repeated += size
        if self._repeated > limits.ALIAS_NODES:
            raise past_limit("values repeated by aliases", limits.ALIAS_NODES, "Inherit with `is`.").at(span)
        self._grow(size, depth + height, span)
        return found

    def _grow(self, size: int, depth: int, span: Span) -> None:
        self._count += size
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise past_limit("levels of nesting", limits.NESTING, "Flatten the data.").at(span)
        if self._count > limits.YAML_NODES:
            raise past_limit("values in one file", limits.YAML_NODES, "Split the file.").at(span)

    def _mapping(self, span: Span, children: list[Node], flow: bool) -> Mapping:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        unclosed = 0
        for name, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(name, Scalar):
                self._problems.error(Code.YAML_SYNTAX, name.span, "A key must be text.", "Put it in quotes.")
            elif unclosed or (flow and self._has_no_colon(name, value)):
                if not unclosed:
                    message = (
                        f"YAML splits this at the comma, and `{name.text}` is left as a key with no value."
                    )
                    hint = (
                        "Quote it, put a list in [ ], or give it its own line. A `:` needs a space after it."
                    )
                    self._problems.error(Code.YAML_COMMA, name.span, message, hint)
                unclosed = max(unclosed + name.text.count("(") - name.text.count(")"), 0)
            elif name.text == "<<":
                for pair in self._merged(value):
                    merged.setdefault(identity(pair[0].text), pair)
            elif (first := own.setdefault(identity(name.text), (name, value))[0]) is not name:
                related = [("first given here", first.span)]
                self._problems.error(
                    Code.DUPLICATE, name.span, f"`{name.text}` is given twice.", "Keep one.", related
                )
        return Mapping(span, tuple((merged | own).values()))

    def _has_no_colon(self, name: Scalar, value: Node) -> bool:
        return is_blank(value) and not self._source.text[
            name.span.end : name.span.end + 40
        ].lstrip().startswith(":")

    def _merged(self, value: Node) -> Iterator[tuple[Scalar, Node]]:
        for item in items_of(value):
            if not isinstance(item, Mapping):
                raise invalid(Code.YAML_SYNTAX, item.span, "`<<` merges only maps.", "Write `<<: *anchor`.")
            yield from item.pairs

    def explain(self, error: yaml.MarkedYAMLError) -> InvalidContent:
        at = self._offset(error.problem_mark) if error.problem_mark else 0
        opened = self._offset(error.context_mark) if error.context_mark else at
        problem, source = error.problem or "", self._source
        here = Span(source, at, at + 1)
        if tab := re.match(r"[ -]*\t", source.line(here.line)):
            start = source.offset(here.line - 1, tab.end() - 1)
            hint = "YAML indents only with spaces: replace each tab with two."
            return invalid(
                Code.YAML_TAB, Span(source, start, start + 1), "This line is indented with a tab.", hint
            )
        sign, message, hint = next(cure for cure in _CURES if cure[0] in problem)
        if "expected '" in sign or sign == "end of stream":
            related = [("noticed here", here)] if here.line != Span(source, opened, opened).line else []
            return invalid(Code.YAML_SYNTAX, Span(source, opened, opened + 1), message, hint, related)
        return invalid(Code.YAML_SYNTAX, here, message, hint)

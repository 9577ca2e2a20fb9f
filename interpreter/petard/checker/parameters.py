"""Parameters that modifiers change.

Such a parameter gets a value of the same name, whose formula is just what was given. Like a value that a rule adds, it
is worked out just before its first reader. The pipeline's `when` and its `before` still read what was given.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from petard.checker.scope import Context, Scope
from petard.checker.values import check_value
from petard.diagnostics import InvalidContent
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Field, Ref, holdable, present
from petard.names import key
from petard.syntax import tree as t


def can_be_modified(parameter: Field) -> bool:
    """One that may hold traits, or be a piece, says which modifiers apply and whose dice are rolled."""
    type_ = present(parameter.type)
    return not (holdable(type_, parameter.pack) or (isinstance(type_, Ref) and type_.kind.is_piece))


def modified_names(context: Context, traits: dict[Trait, t.Trait]) -> dict[Pipeline, set[str]]:
    """The keys of the names that are modified in each pipeline, less those of the values that rules add to it."""
    modified: dict[Pipeline, set[str]] = {}
    added: dict[Pipeline, set[str]] = {}
    for trait, node in traits.items():
        for block in (block for block in node.blocks if not block.trigger):
            with suppress(InvalidContent):
                if pipeline := context.rules.pipelines.find(block.pipeline, trait.pack):
                    for one in _statements(block.body):
                        if isinstance(one, t.Modifier):
                            modified.setdefault(pipeline, set()).add(key(one.value.text))
                        elif isinstance(one, t.NamedValue) and trait.word == "rule":
                            added.setdefault(pipeline, set()).add(key(one.name.text))
    return {pipeline: names - added.get(pipeline, set()) for pipeline, names in modified.items()}


def parameter_values(scope: Scope, pipeline: Pipeline, body: list[t.Statement]) -> list[NamedValue]:
    """None is made for a parameter that a value of the pipeline's own shadows: that value is the hook."""
    context = scope.context
    if not (names := context.modified.get(pipeline)):
        return []
    uses = (one.call.name.text for one in body if isinstance(one, t.StageUse))
    shared = (context.syntax[one].body for name in uses for one in context.rules.pipelines.namesakes(name))
    own = [*body, *(statement for statements in shared for statement in statements)]
    names = names - {key(one.name.text) for one in own if isinstance(one, t.NamedValue)}
    values = []
    for found in pipeline.parameters:
        if key(found.name) in names and can_be_modified(found):
            node = t.NamedValue(
                found.span, t.Name(found.span, found.name), None, t.Word(found.span, found.name), None
            )
            values.append(replace(check_value(scope, node, found.doc), is_parameter=True))
    return values


def _statements(body: Iterable[t.Statement]) -> Iterator[t.Statement]:
    for node in body:
        yield node
        if isinstance(node, t.Branch):
            yield from _statements((*node.then, *node.otherwise))
        elif isinstance(node, t.Stage):
            yield from _statements(node.body)

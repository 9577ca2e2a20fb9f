"""Where stages are named. The checker knows a stage only by its text, so the places are worked out here."""

from collections.abc import Iterator

from petard.model.rules import Pipeline, Rules, Stage
from petard.places import Span
from petard.syntax import tree as t
from petard.syntax.tokens import lex


def _syntax_of(pipeline: Pipeline) -> t.Pipeline | None:
    nodes = (one for one in pipeline.pack.declarations if isinstance(one, t.Pipeline))
    return next((one for one in nodes if one.name.span == pipeline.span), None)


def origin_of(stage: Stage, pipeline: Pipeline, rules: Rules) -> Span | Pipeline | None:
    """The place of its name, or else the shared stage that it is."""
    node = _syntax_of(pipeline)
    for one in node.body if node else ():
        if isinstance(one, t.Stage) and one.span.start <= stage.span.start < one.span.end:
            source, start, end = one.span
            name = lex(source.text[start:end], 2)[1]
            return Span(source, start + (name.start_pos or 0), start + (name.end_pos or 0))
    shared = [one for one in rules.pipelines.namesakes(stage.name) if one.word == "shared stage"]
    return next((one for one in reversed(shared) if one.pack in pipeline.pack.sees), None)


def replaced_stages(rules: Rules) -> Iterator[tuple[t.Name, Stage]]:
    """The name in each `replace stage`, and what it means."""
    for stage in (stage for pipeline in rules.pipelines for stage in pipeline.stages):
        for modifier in stage.choice.modifiers if stage.choice else ():
            source, start, end = modifier.span
            name = source.text[start:end].split()[-1]
            yield t.Name(Span(source, end - len(name), end), name), stage


class SharedStages:
    """Each is checked again wherever it is used, with its parameters standing for that pipeline's arguments."""

    def __init__(self, rule_sets: list[Rules]) -> None:
        pipelines = (one for rules in rule_sets for one in rules.pipelines if one.word == "shared stage")
        self._spans = {node.span for node in map(_syntax_of, pipelines) if node}
        self._heard: set[object] = set()

    def is_repeat(self, span: Span, name: str) -> bool:
        """Whether this name, inside one of them, has been asked about before."""
        if not any(one.start <= span.start < one.end and one.file == span.file for one in self._spans):
            return False
        heard = span.file, span.start, span.end, name
        is_known = heard in self._heard
        self._heard.add(heard)
        return is_known

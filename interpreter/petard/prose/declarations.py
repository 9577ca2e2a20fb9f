"""Traits, pipelines and fields in plain words, as whole sentences."""

from collections.abc import Sequence

from petard.checker.arguments import default_of
from petard.checker.roles import holders_of
from petard.model import types
from petard.model.rules import Pipeline, Rules, Trait
from petard.names import listing
from petard.numbers import show_number, show_percent
from petard.packs.pack import Pack
from petard.prose.expressions import Wording
from petard.prose.labels import label, spaced
from petard.prose.phrases import name_in_words
from petard.prose.statements import clauses, rounding_in_words, type_in_words
from petard.syntax import tree as t


def trait_in_words(rules: Rules, trait: Trait, node: t.Trait) -> list[str]:
    """How it is gained, what each block does, what it disables, and what its arguments are when left out."""
    wording = Wording(rules, trait.pack)
    sentences = [f"Gained when {wording.words(node.when)}."] if node.when else []
    for block in node.blocks:
        inside = Wording(rules, trait.pack, has_own_base=_has_own_base(rules, trait.pack, node, block))
        if found := clauses(inside, block.body):
            text = "; ".join(found)
            sentences.append(_sentence(text) if block.bare else f"{_opening(rules, trait, block)}: {text}.")
    if node.disables:
        sentences.append(f"Play without {listing([name_in_words(name) for name in node.disables])}.")
    return sentences + _defaults(wording, node.parameters)


def pipeline_in_words(rules: Rules, pipeline: Pipeline, node: t.Pipeline) -> list[str]:
    """When it happens, what it does, and then what it takes and gives."""
    wording, sentences = Wording(rules, pipeline.pack), []
    if node.event:
        sentences.append(_event(*node.event, node.parameters))
    if node.when:
        sentences.append(f"It does nothing unless {wording.words(node.when)}.")
    sentences += [_sentence(clause) for clause in clauses(wording, node.body)]
    if node.parameters and not node.event:
        sentences.append(
            f"It takes, in order: {', '.join(spaced(one.name.text) for one in node.parameters)}."
        )
    sentences += _defaults(wording, node.parameters)
    for parameter in node.parameters:
        if node.word == "action" and (bounds := _bounds(parameter)):
            sentences.append(f"Not allowed unless {spaced(parameter.name.text)} is {listing(bounds)}.")
    if node.word == "pipeline" and pipeline.result and not (pipeline.effects or node.when or node.event):
        sentences.append(f"Its result is {spaced(pipeline.result.name)}.")
    return sentences


def choices_in_words(action: Pipeline) -> list[str]:
    """What a player must or may say. The first parameter is whoever acts."""
    choices, lines = action.parameters[1:], []
    for heading, is_needed in (("Needs", True), ("Optional", False)):
        if names := [spaced(one.name) for one in choices if (default_of(one) is None) == is_needed]:
            lines.append(f"{heading}: {', '.join(names)}.")
    return lines + [f"{label(one.name)}: {one.doc}" for one in choices if one.doc]


def field_in_words(wording: Wording, node: t.Field) -> str:
    text = ", ".join([f"{label(node.name.text)}: {type_in_words(node.type)}", *_bounds(node)])
    if node.unit:
        text += f", in {node.unit}"
    if node.default:
        text += f"; {wording.part(node.default)} unless stated"
    return f"{text}. {node.doc}".strip()


def whole_numbers_in_words(node: t.Rounding) -> str:
    return f"A value that is a whole number is {rounding_in_words(node.way)}, after all its modifiers."


def _bounds(node: t.Field) -> list[str]:
    show = show_percent if node.type.name and node.type.name.text == types.PERCENT.name else show_number
    bounds = (("at least", node.low), ("at most", node.high))
    return [f"{words} {show(bound)}" for words, bound in bounds if bound is not None]


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _opening(rules: Rules, trait: Trait, block: t.Block) -> str:
    pipeline = name_in_words(block.pipeline)
    roles = listing([spaced(role.text) for role in block.roles], "or")
    if not block.trigger:
        return f"In {pipeline}, as the {roles}" if roles else f"In {pipeline}"
    # A trigger's roles are kinds, and narrow nothing if only one kind of piece can hold the trait.
    if roles and sum(kind.is_piece for kind in holders_of(rules, trait)) > 1:
        return f"After {pipeline}, for each {roles} that has this"
    return f"After {pipeline}"


def _has_own_base(rules: Rules, pack: Pack, trait: t.Trait, block: t.Block) -> bool:
    """Whether a value, a parameter or a loop's item is called `base`, which hides the language's own word."""
    pipeline = rules.pipelines.need(block.pipeline, pack, "pipeline")
    own = t.walk(trait.parameters, block.body)
    names = [one.name.text for one in own if isinstance(one, t.Field | t.NamedValue | t.Clause)]
    return "base" in [
        *names,
        *(one.name for one in pipeline.parameters),
        *(one.name for one in pipeline.hooks),
    ]


def _event(edge: str, clock: str, parameters: Sequence[t.Field]) -> str:
    if not parameters:
        return f"It happens at the {edge} of each {clock}."
    (piece,) = parameters
    assert piece.type.name
    kind, name = name_in_words(piece.type.name), spaced(piece.name.text)
    called = "" if piece.name.text == piece.type.name.text else f" ({name})"
    return f"It happens for each {kind}{called} at the {edge} of its {clock}."


def _defaults(wording: Wording, parameters: Sequence[t.Field]) -> list[str]:
    return [
        f"Unless stated, {spaced(one.name.text)} is {wording.words(one.default)}."
        for one in parameters
        if one.default
    ]

"""From definitions to the sheets that `petard show` prints."""

import textwrap
from collections.abc import Iterable

from petard.entries.scalars import takes
from petard.model import ir
from petard.model.rules import Forbid, Modifier, NamedValue, Pipeline, Stage, Trait
from petard.model.showing import show, show_rounding, show_step, to_json
from petard.model.types import NUMERIC, Category, Enum, Field, Kind, category_of, holdable, spell
from petard.model.values import Entry, Origin, as_traits, entries_of
from petard.places import Span
from petard.project.library import Definition, Library, value_of, word_for
from petard.prose.declarations import trait_in_words
from petard.prose.statements import rounding_in_words
from petard.show import sheets as s


def _brief(one: Definition) -> tuple[str, str, str, str, str, int]:
    about = one.description if isinstance(one, Entry) else getattr(one, "doc", "")
    return one.name, word_for(one), one.pack.name, about, one.span.file, one.span.line


def items(definitions: Iterable[Definition]) -> tuple[s.Item, ...]:
    return tuple(s.Item(*_brief(one)) for one in definitions)


def sheet_of(library: Library, one: Definition) -> s.Sheet:
    match one:
        case Entry():
            return _entry(library, one)
        case Trait():
            return _trait(library, one)
        case Pipeline():
            return _pipeline(library, one)
        case Kind():
            entries = tuple(map(entries_of(one).label, entries_of(one)))
            return s.KindSheet(*_brief(one), one.is_piece, _slots(library, one.declared), entries)
        case Category():
            fields = (
                f"{kind.name}.{field.name}" for kind in library.rules.kinds for field in kind.holding(one)
            )
            traits = items(trait for trait in library.rules.traits if trait.category is one)
            return s.CategorySheet(*_brief(one), tuple(fields), traits)
        case Enum():
            return s.EnumSheet(*_brief(one), tuple(one.names), one.short_names)


def _slots(library: Library, fields: list[Field]) -> tuple[s.Slot, ...]:
    return tuple(
        s.Slot(
            field.name,
            spell(field.type),
            takes(field.type, field),
            library.default_text(field),
            field.required,
            tuple(dict.fromkeys(category.name for category in holdable(field.type, library.rules.top))),
            field.doc,
            field.pack.name,
        )
        for field in fields
    )


def field_sheet(library: Library, kind: Kind, field: Field) -> s.FieldSheet:
    return s.FieldSheet(kind.name, kind.is_piece, _slots(library, [field])[0])


def _entry(library: Library, entry: Entry) -> s.EntrySheet:
    line = [entry]
    while parent := line[-1].parent:
        line.append(parent)

    def origin(field: Field, written: Origin) -> s.Origin:
        # An heir may have its ancestor's name, so the name alone does not say which of them it was.
        source = next(one for one in reversed(line) if written in one.origins.get(field, ()))
        span = written.span
        if written.patched_by and written.patched_by != source.pack.name:
            return s.Origin("patched", written.patched_by, span.file, span.line)
        return s.Origin("own" if source is entry else "inherited", source.name, span.file, span.line)

    def statistic(field: Field) -> s.Statistic:
        value = value_of(entry, field)
        origins = tuple(origin(field, written) for written in entry.origins.get(field, ()))
        return s.Statistic(
            entry.kind.fields.label(field),
            to_json(value, field.type),
            f"{show(value, field.type)} {field.unit if field.type in NUMERIC else ''}".strip(),
            origins or (s.Origin("default", entry.kind.name, field.span.file, field.span.line),),
        )

    held = list(dict.fromkeys(_held(entry)))
    return s.EntrySheet(
        *_brief(entry),
        tuple(one.name for one in line[1:]),
        tuple(map(statistic, entry.kind.declared)),
        items(held),
        tuple(trait.name for trait in held if trait in library.disabled),
        entry.notes,
        entry.formerly,
    )


def _held(entry: Entry) -> list[Trait]:
    lists = (value_of(entry, field) for field in entry.kind.declared if category_of(field.type))
    return [one.trait for held in lists for one in as_traits(held)]


def _is_active(library: Library, trait: Trait) -> bool:
    return trait not in library.disabled and (trait.word != "variant" or trait in library.variants)


def _trait(library: Library, trait: Trait) -> s.TraitSheet:
    source, start, end = trait.source
    indent = source.text[source.text.rfind("\n", 0, start) + 1 : start]
    askers = (
        pipeline.name
        for pipeline in library.rules.all_pipelines()
        if any(isinstance(part, ir.Holding) and part.trait is trait for part in pipeline.parts())
    )
    return s.TraitSheet(
        *_brief(trait),
        _slots(library, trait.parameters),
        _is_active(library, trait),
        textwrap.dedent(indent * indent.isspace() + source.text[start:end]),
        tuple(trait_in_words(library.rules, trait, library.trait_syntax(trait))),
        tuple(one.name for one in library.definitions if isinstance(one, Entry) and trait in _held(one)),
        tuple(dict.fromkeys(askers)),
        library.as_switched(trait) if trait in library.variants else None,
        trait.formerly,
    )


def _use(library: Library, trait: Trait, span: Span) -> s.Use:
    arguments = library.as_switched(trait).removeprefix(trait.name)
    source = f"{trait.word} {library.rules.traits.label(trait)}{arguments}"
    return s.Use(source, span.text, _is_active(library, trait), span.file, span.line)


def _modifiers(library: Library, hook: NamedValue) -> list[Modifier]:
    """A shared stage's value has those of every pipeline that uses it."""
    pipelines = library.rules.pipelines
    if not any(one.word == "shared stage" and hook in one.statements for one in pipelines):
        return hook.modifiers
    copies = (one for pipeline in pipelines for one in pipeline.hooks.namesakes(hook.name))
    return list(
        {one.span: one for copy in copies if copy.span == hook.span for one in copy.modifiers}.values()
    )


def replacements_of(library: Library, stage: Stage) -> list[s.Use]:
    return [
        _use(library, one.block.trait, one.span) for one in (stage.choice.modifiers if stage.choice else ())
    ]


def hook_of(library: Library, hook: NamedValue) -> s.ValueSheet:
    return s.ValueSheet(
        hook.name,
        spell(hook.var.type),
        hook.stage,
        hook.doc,
        hook.formula_span.text,
        show_rounding(hook.rounding) if hook.rounding else None,
        rounding_in_words(hook.rounding.way, show_step(hook.rounding)) if hook.rounding else None,
        tuple(_use(library, one.block.trait, one.span) for one in _modifiers(library, hook)),
        hook.pack.name,
        hook.span.file,
        hook.span.line,
        *library.limit_texts(hook),
        hook.is_parameter,
    )


def _used(library: Library, pipeline: Pipeline) -> list[Pipeline]:
    parts = [*pipeline.parts(), *(pipeline.before.parts() if pipeline.before else ())]
    shared = (
        [one for one in library.pipelines_used(pipeline) if one.word == "shared stage"]
        if pipeline.stages
        else []
    )
    return [*(part.pipeline for part in parts if isinstance(part, ir.Call | ir.Start)), *shared]


def _pipeline(library: Library, pipeline: Pipeline) -> s.PipelineSheet:
    forbids = [step for step in pipeline.statements if isinstance(step, Forbid)]
    effects = [_use(library, one.block.trait, one.span) for one in forbids if one.block]
    effects += [_use(library, block.trait, one.span) for block in pipeline.blocks for one in block.effects]
    effects += [_use(library, one.trait, one.body.span) for one in pipeline.triggers]
    values = [step for step in pipeline.statements if isinstance(step, NamedValue) and not step.block]
    return s.PipelineSheet(
        *_brief(pipeline),
        _slots(library, pipeline.parameters),
        tuple(hook_of(library, step) for step in sorted(values, key=lambda step: not step.is_parameter)),
        tuple(one.span.text for one in forbids if not one.block),
        tuple(dict.fromkeys(effects)),
        tuple(sorted({one.name for one in _used(library, pipeline)})),
        tuple(one.name for one in library.rules.pipelines if pipeline in _used(library, one)),
        tuple(one for stage in pipeline.stages for one in replacements_of(library, stage)),
    )

"""All that a trait can be built from, in any game, worked out from its checked rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from petard.checker.modifiers import DICE_VERBS, amount_type
from petard.checker.parameters import can_be_modified
from petard.diagnostics import InvalidContent
from petard.model import ir
from petard.model.rules import NamedValue, Pipeline, Rounding, Rules
from petard.model.types import INT, PERCENT, Category, Enum, ListOf, Ref, Type, describe, holdable, present
from petard.prose.labels import as_people_sort, spaced
from petard.service.authoring.choices import CONSTANTS, TESTS, VERBS
from petard.service.authoring.sorts import Option, Sort, Sorts, Subject
from petard.service.authoring.spelling import as_name, name_of, with_pack
from petard.syntax import tree as t

_HELD_BY_NOTHING = {
    "variant": "An optional rule, which applies when it is switched on.",
    "rule": "It always applies.",
}
_ABOUT_CONSTANTS = "Figures that are the same for everyone."
_STEPS = {"add": "move on, in steps, by", "subtract": "move back, in steps, by"}


@dataclass(frozen=True, slots=True)
class VerbMenu:
    """`sort` is that of its amount, if it takes one."""

    verb: str
    words: str
    sort: int | None
    example: str


@dataclass(frozen=True, slots=True)
class HookMenu:
    """`reads` has the places, among its pipeline's subjects, of those that are known by the time it is worked out."""

    text: str
    label: str
    type: str
    doc: str
    formula: str
    verbs: list[VerbMenu]
    reads: list[int]
    group: str = ""


@dataclass(frozen=True, slots=True)
class PipelineMenu:
    text: str
    label: str
    doc: str
    group: str
    subjects: list[Subject]
    hooks: list[HookMenu]


@dataclass(frozen=True, slots=True)
class CategoryMenu:
    """`roles` has each pipeline in which it can apply. `gained_by` are the fields that a header's `when` reads."""

    text: str
    label: str
    doc: str
    roles: dict[str, list[Option]]
    gained_by: list[Subject]


@dataclass(frozen=True, slots=True)
class Menus:
    categories: list[CategoryMenu]
    pipelines: list[PipelineMenu]
    sorts: list[Sort]
    tests: dict[str, dict[str, str | None]]

    def with_fields(self, subjects: list[Subject]) -> dict[str, Sort]:
        """By how rules write them: these subjects, and the fields of each."""
        found = {}
        for one in subjects:
            found[one.text] = sort = self.sorts[one.sort]
            found |= {f"{one.text}.{field.text}": self.sorts[field.sort] for field in sort.fields}
        return found


def menus_of(rules: Rules) -> Menus:
    sorts = Sorts(rules)
    in_order = sorted(rules.pipelines, key=lambda one: (_group(one), as_people_sort(one.name)))
    menus = {
        pipeline: _pipeline(rules, sorts, pipeline)
        for pipeline in in_order
        if pipeline.word not in ("constant", "shared stage")
    }
    menus = {pipeline: menu for pipeline, menu in menus.items() if any(hook.verbs for hook in menu.hooks)}
    # A trait's first word cannot say which pack's category it means.
    declared = [
        one
        for one in rules.types
        if isinstance(one, Category) and name_of(one, rules.types, rules.top) == as_name(one.name)
    ]
    categories = [_category(rules, sorts, category, menus) for category in declared]
    pipelines = list(menus.values())
    if constants := _constants(rules, sorts, in_order):
        pipelines.append(
            PipelineMenu(CONSTANTS, "the constants", _ABOUT_CONSTANTS, "Constants", [], constants)
        )
    categories += [
        CategoryMenu(word, word, doc, {menu.text: [] for menu in pipelines}, [])
        for word, doc in _HELD_BY_NOTHING.items()
    ]
    tests = {name: {"words": test.words, "takes": test.takes} for name, test in TESTS.items()}
    return Menus([one for one in categories if one.roles], pipelines, sorts.all, tests)


def _group(pipeline: Pipeline) -> str:
    if pipeline.word == "action":
        return "Actions"
    return "Events" if pipeline.effects else "Formulas and tables"


def _category(
    rules: Rules, sorts: Sorts, category: Category, menus: dict[Pipeline, PipelineMenu]
) -> CategoryMenu:
    roles = {}
    for pipeline, menu in menus.items():
        if able := [one for one in pipeline.parameters if category in holdable(one.type, rules.top)]:
            roles[menu.text] = [Option(one.name, spaced(one.name), one.doc) for one in able]
    holders = [kind for kind in rules.kinds if category in holdable(Ref(kind, False), rules.top)]
    fields = sorts.fields_of(holders[0], is_piece=holders[0].is_piece) if holders else []
    # A trait that is gained by having traits could come to depend on itself.
    gained_by = [one for one in fields if not sorts.all[one.sort].traits]
    return CategoryMenu(category.name, spaced(category.name), category.doc, roles, gained_by)


def _pipeline(rules: Rules, sorts: Sorts, pipeline: Pipeline) -> PipelineMenu:
    """The values come in the order in which they are worked out, and each may read whatever is known before it."""
    # A formula may be called where nobody can be asked, such as in a field's default.
    place_of = sorts.place_where_asked if pipeline.word == "action" or pipeline.effects else sorts.place_of
    subjects = [
        Subject(one.name, spaced(one.name), one.doc, place_of(one.type)) for one in pipeline.parameters
    ]
    known = {subject.text: at for at, subject in enumerate(subjects)}
    own_names = {hook.name for hook in pipeline.hooks if hook not in pipeline.added}
    hooks = []
    for hook in pipeline.statements:
        if not isinstance(hook, NamedValue) or hook.block or hook.is_parameter:
            continue
        text, label = name_of(hook, pipeline.hooks, rules.top), spaced(pipeline.hooks.label(hook))
        is_added, type_ = hook in pipeline.added, hook.var.type
        # To a value that a rule added, a parameter's name means the value that shadows it, however late that is.
        reads = [
            at
            for name, at in known.items()
            if not (is_added and name in own_names and at < len(pipeline.parameters))
        ]
        verbs = list(_verbs(sorts, hook))
        hooks.append(HookMenu(text, label, describe(type_), hook.doc, hook.formula_span.text, verbs, reads))
        is_shared = is_added and len(pipeline.hooks.namesakes(hook.name)) > 1
        read_as = with_pack(hook.pack, hook.name) if is_shared else hook.name
        known[read_as] = len(subjects)
        subjects.append(Subject(read_as, label, hook.doc, place_of(type_)))
    hooks += _parameters(sorts, pipeline)
    text, label = name_of(pipeline, rules.pipelines, rules.top), spaced(rules.pipelines.label(pipeline))
    return PipelineMenu(text, label, pipeline.doc, _group(pipeline), subjects, hooks)


def _parameters(sorts: Sorts, pipeline: Pipeline) -> Iterator[HookMenu]:
    """Each may read only those before it and those that never change, so that none can come to depend on itself."""
    # Only whether it rounds matters here, and not which way.
    rounding = (
        Rounding("down") if any(isinstance(one, t.Rounding) for one in pipeline.pack.declarations) else None
    )
    parameters = pipeline.parameters
    for at, (field, var) in enumerate(zip(parameters, pipeline.inputs, strict=True)):
        if can_be_modified(field) and all(one.is_parameter for one in pipeline.hooks.namesakes(field.name)):
            value = NamedValue(field.name, field.pack, field.span, var, var, field.span, rounding)
            reads = [place for place, one in enumerate(parameters) if place <= at or not can_be_modified(one)]
            if verbs := list(_verbs(sorts, value)):
                label, type_ = spaced(field.name), describe(field.type)
                yield HookMenu(
                    as_name(field.name), label, type_, field.doc, "", verbs, reads, "What it is given"
                )


def _constants(rules: Rules, sorts: Sorts, pipelines: list[Pipeline]) -> list[HookMenu]:
    hooks = []
    for one in pipelines:
        if one.word == "constant" and (value := one.result) and (verbs := list(_verbs(sorts, value))):
            text, label = name_of(one, rules.pipelines, rules.top), spaced(rules.pipelines.label(one))
            hooks.append(
                HookMenu(text, label, describe(value.var.type), one.doc, value.formula_span.text, verbs, [])
            )
    return hooks


def _verbs(sorts: Sorts, hook: NamedValue) -> Iterator[VerbMenu]:
    """Those that the checker allows, and whose amount can be picked or is plain to type."""
    rolls = any(isinstance(part, ir.Roll) for part in ir.walk(hook.formula))
    for verb, (words, form) in VERBS.items():
        if not _suits(hook, verb) or (verb in DICE_VERBS and not rolls):
            continue
        if "{amount}" not in form:
            yield VerbMenu(verb, words, None, "")
            continue
        if isinstance(present(hook.var.type), Enum):
            words = _STEPS.get(verb, words)
        type_, example = _amount(hook, verb)
        sort = sorts.place_of(type_)
        if not isinstance(type_, ListOf) and (example := example or sorts.all[sort].example):
            yield VerbMenu(verb, words, sort, example)


def _suits(hook: NamedValue, verb: str) -> bool:
    try:
        amount_type(hook, t.Modifier(hook.span, verb, t.Name(hook.span, hook.name), None))
    except InvalidContent:
        return False
    return True


def _amount(hook: NamedValue, verb: str) -> tuple[Type, str]:
    """The type that an amount usually has, and an example if that type's own would not do."""
    type_ = present(hook.var.type)
    if verb == "multiply":
        return (INT, "2") if type_ is INT and not hook.rounding else (PERCENT, "150%")
    is_count = verb == "reroll" or (verb in _STEPS and isinstance(type_, Enum))
    return INT if is_count else type_, ""

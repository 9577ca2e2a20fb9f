"""Checked pipelines and traits, and the rule set that holds them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from petard.codes import Code
from petard.diagnostics import Problems, invalid
from petard.model.former_names import warn_if_former
from petard.model.namespace import Namespace
from petard.model.parts import Effect, Part, walk
from petard.model.types import Category, Enum, Expr, Field, Kind, Var
from petard.names import article, key, listing
from petard.numbers import Number
from petard.packs.pack import Pack
from petard.places import Span
from petard.syntax.tree import Name


class Rounding(NamedTuple):
    way: str  # down, up or nearest
    step: Number = 1


@dataclass(eq=False)
class Trait:
    """A trait of a category or, with none, a `rule` or a `variant`. `word` is how it was declared."""

    name: str
    pack: Pack
    span: Span
    word: str
    category: Category | None
    doc: str
    source: Span
    parameters: list[Field] = field(default_factory=list)
    grants: dict[Kind, Expr] = field(default_factory=dict)
    granted_when: str = ""
    # For each kind of holder, the formula of each parameter whose default reads the holder; None for the others.
    defaults: dict[Kind, tuple[Expr | None, ...]] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)
    disables: list["Trait"] = field(default_factory=list)
    formerly: tuple[str, ...] = ()

    @cached_property
    def rank(self) -> tuple[str, str, str]:
        """Its place in an order that no order of files or tags can change."""
        return key(self.pack.name), key(self.name), key(self.word)

    @property
    def formulas(self) -> list[Expr]:
        """What is worked out to find whether, and with what arguments, something holds it."""
        return [*self.grants.values(), *(one for row in self.defaults.values() for one in row if one)]

    def __str__(self) -> str:
        return f"{self.word} {self.name}"


@dataclass(eq=False)
class Block:
    """What a trait does in one pipeline. It applies once for each holding of the trait among `roles`."""

    trait: Trait
    pipeline: "Pipeline"
    span: Span
    roles: tuple[Var, ...]
    holder: Var
    arguments: tuple[Var, ...]
    modifiers: list["Modifier"] = field(default_factory=list)
    effects: tuple[Effect, ...] = ()
    replacements: list["Replacement"] = field(default_factory=list)

    @property
    def every_effect(self) -> list[Effect]:
        return [*self.effects, *(effect for one in self.replacements for effect in one.effects)]

    def parts(self) -> Iterator[Part]:
        statements = [statement for statement in self.pipeline.statements if statement.block is self]
        statements += [statement for one in self.replacements for statement in one.statements]
        return walk(
            *(part for statement in statements for part in statement.parts),
            *self.every_effect,
            *(part for one in self.modifiers for part in (one.amount, one.when)),
        )


@dataclass(eq=False)
class Modifier:
    block: Block
    hook: "NamedValue"
    verb: str
    amount: Expr | None
    when: Expr | None
    group: str | None
    overrides: tuple[Trait, ...]
    span: Span
    amount_text: str
    # For a `set` or a `replace`, whose clash has a cure that repeats it.
    when_text: str = ""


@dataclass(eq=False)
class NamedValue:
    """A named value. One that has a `block` is that block's own, and cannot be modified."""

    name: str
    pack: Pack
    span: Span
    var: Var
    formula: Expr
    formula_span: Span
    rounding: Rounding | None
    doc: str = ""
    stage: str = ""
    block: Block | None = None
    modifiers: list[Modifier] = field(default_factory=list)
    least: Expr | None = None
    most: Expr | None = None
    # It stands for the parameter of the same name, which some rule modifies.
    is_parameter: bool = False
    # Unless this holds it is not worked out, and nothing reads it.
    only_if: Expr | None = None
    # In a stage's replacement: the block whose names it reads, and the value whose variable and modifiers it has.
    within: Block | None = None
    original: "NamedValue | None" = None

    @property
    def stands_for(self) -> "NamedValue":
        return self.original or self

    @property
    def limits(self) -> list[Expr | None]:
        return [self.least, self.most]

    @property
    def own_parts(self) -> list[Expr | None]:
        return [self.formula, self.least, self.most, self.only_if]

    @property
    def parts(self) -> list[Expr | None]:
        return [
            *self.own_parts,
            *(part for modifier in self.modifiers for part in (modifier.amount, modifier.when)),
        ]


@dataclass(eq=False)
class Forbid:
    reason: Expr
    when: Expr | None
    span: Span
    block: Block | None = None

    @property
    def parts(self) -> list[Expr | None]:
        return [self.reason, self.when]


Statement = NamedValue | Forbid


@dataclass(eq=False)
class Replacement:
    """One way of taking a stage. It is the one taken if `test` holds, which reads the stage's `choice`.

    `statements` and `effects` are as written. `course` and `outcome` are what stand in a plan: they apply only if
    `test` holds, and have whatever else had its place among the stage's values. The stage's usual way has no `block`.
    """

    block: Block | None
    span: Span
    test: Expr
    statements: list[Statement] = field(default_factory=list)
    effects: tuple[Effect, ...] = ()
    course: tuple[Statement, ...] = ()
    outcome: tuple[Effect, ...] = ()
    body_text: str = ""


@dataclass(eq=False)
class Stage:
    """`statements` and `effects` are its stretches of the pipeline's. The first is known only if it has replacements.

    `choice` is a value whose formula gives "", and which each replacement replaces with its own name. So they clash,
    and override, as modifiers do.
    """

    name: str
    span: Span
    values: list[NamedValue] = field(default_factory=list)
    effects: range = range(0)
    statements: range = range(0)
    choice: NamedValue | None = None
    usual: Replacement | None = None
    replacements: list[Replacement] = field(default_factory=list)


@dataclass(eq=False)
class Trigger:
    """`body` runs when the watched pipeline ends: once for each piece of `kind` that holds the trait.

    Its parameters are the holder and then whatever it reads of the watched pipeline.
    """

    trait: Trait
    kind: Kind | None
    body: "Pipeline"


@dataclass(eq=False)
class Pipeline:
    """`word` is how it was declared; or trigger, before or step, for the unnamed ones that those make."""

    name: str
    pack: Pack
    span: Span
    word: str
    doc: str = ""
    parameters: list[Field] = field(default_factory=list)
    inputs: tuple[Var, ...] = ()
    event: tuple[str, str] | None = None
    guard: Expr | None = None
    before: "Pipeline | None" = None
    hooks: Namespace[NamedValue] = field(default_factory=Namespace)
    statements: list[NamedValue | Forbid] = field(default_factory=list)
    # The values among `statements` that traits and rules added.
    added: set[NamedValue] = field(default_factory=set)
    result: NamedValue | None = None
    effects: tuple[Effect, ...] = ()
    blocks: list[Block] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)

    @property
    def target(self) -> Var | None:
        """The parameter that given dice can be keyed by."""
        return next((var for var in self.inputs if var.name == "target"), None)

    @property
    def every_statement(self) -> list[Statement]:
        """With those that stages have only when they are replaced."""
        choices = (stage.choice for stage in self.stages if stage.choice)
        others = (one for stage in self.stages for way in stage.replacements for one in way.statements)
        return [*self.statements, *choices, *others]

    @property
    def every_effect(self) -> list[Effect]:
        return [*self.effects, *(effect for block in self.blocks for effect in block.every_effect)]

    @property
    def roots(self) -> list[Part | None]:
        """Its guard, values, modifiers, forbids and effects."""
        return [self.guard, *(part for one in self.every_statement for part in one.parts), *self.every_effect]

    def parts(self) -> Iterator[Part]:
        return walk(*self.roots)


@dataclass(eq=False)
class Rules:
    """Everything that a set of packs defines. `top` is a pack that requires all the others."""

    packs: list[Pack]
    top: Pack
    types: Namespace[Kind | Enum | Category] = field(default_factory=Namespace)
    pipelines: Namespace[Pipeline] = field(default_factory=Namespace)
    traits: Namespace[Trait] = field(default_factory=lambda: Namespace(attrgetter("word")))

    @property
    def kinds(self) -> list[Kind]:
        return [found for found in self.types if isinstance(found, Kind)]

    @property
    def actions(self) -> list[Pipeline]:
        return [pipeline for pipeline in self.pipelines if pipeline.word == "action"]

    def all_pipelines(self) -> Iterator[Pipeline]:
        """The named pipelines, and the unnamed ones of their triggers and `before`s."""
        for pipeline in self.pipelines:
            yield pipeline
            yield from [pipeline.before] if pipeline.before else []
            yield from (trigger.body for trigger in pipeline.triggers)

    def parts(self) -> Iterator[Part]:
        for pipeline in self.all_pipelines():
            yield from pipeline.parts()
        yield from self.parts_outside_pipelines()

    def parts_outside_pipelines(self) -> Iterator[Part]:
        """Every node of the conditions that grant traits, and of what kinds display."""
        yield from walk(*(formula for trait in self.traits for formula in trait.formulas))
        yield from walk(*(formula for kind in self.kinds for formula in kind.display.formulas.values()))
        yield from walk(*(formula for kind in self.kinds for formula in kind.display.cards))


def find_trait(
    rules: Rules, name: Name, viewer: Pack, categories: list[Category], problems: Problems
) -> Trait:
    """The trait that a name means, among the categories that its holder can hold."""
    words = listing([category.name for category in categories], "or")
    if found := rules.traits.find(name, viewer, lambda trait: trait.category in categories):
        return warn_if_former(rules.traits, name, found, problems)
    for other in rules.traits.known_as(name.text):
        if other.pack in viewer.sees and other.category not in categories:
            message = f"`{other.name}` is {article(other.word)}, and {article(words)} is needed here."
            hint = f"Use it where {article(other.word)} goes, or define {article(words)} of this name."
            raise invalid(Code.UNKNOWN_NAME, name.span, message, hint, [("defined here", other.span)])
    return rules.traits.need(name, viewer, words, lambda trait: trait.category in categories)

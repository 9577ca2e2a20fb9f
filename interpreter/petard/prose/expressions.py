"""Expressions in plain words. Those of operators and built-in functions come from the table of operations."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from petard.dice.notation import Dice
from petard.dice.words import explained
from petard.model.operation import Operation
from petard.model.operations import ANY, BEST, FUNCTIONS, OPERATORS, WORST
from petard.model.rules import Rules
from petard.model.types import BOOL
from petard.names import key, listing
from petard.numbers import show_number, show_percent
from petard.packs.pack import Pack
from petard.prose.labels import plural, spaced
from petard.prose.phrases import LISTED, Binding, Phrase, name_in_words
from petard.syntax import tree as t

_BINDINGS = {
    "or": Binding.OR,
    "and": Binding.AND,
    "not": Binding.NOT,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in", "not in"), Binding.COMPARISON),
    "otherwise": Binding.OTHERWISE,
    **dict.fromkeys("+-", Binding.SUM),
    **dict.fromkeys("*/", Binding.PRODUCT),
}
# Names that take no article, as a single letter takes none.
_PRONOUNS = frozenset(
    (
        "who",
        "whom",
        "whoever",
        "what",
        "which",
        "it",
        "me",
        "you",
        "them",
        "this",
        "that",
        "each",
        "someone",
        "anyone",
    )
)
_BY_KEY = {key(name): row for name, row in FUNCTIONS.items()}


def is_test(node: t.Expr | None) -> bool:
    is_operation = isinstance(node, t.Apply) and _BINDINGS[node.operator] <= Binding.COMPARISON
    return is_operation or isinstance(node, t.Has)


@dataclass(frozen=True, slots=True)
class Wording:
    """Words for the expressions of one pack, whose pipelines may hide built-in functions.

    In a modifier, `base` is the usual value of what it changes, unless the rule has its own thing of that name.
    """

    rules: Rules
    pack: Pack
    in_modifier: bool = False
    has_own_base: bool = False

    def words(self, node: t.Expr, binding: Binding = Binding.LOOSE) -> str:
        """In brackets, if they hold together less tightly than `binding`."""
        return self._phrase(node).at_least(binding)

    def part(self, node: t.Expr) -> str:
        """Words that more of a sentence may follow."""
        return self.words(node, Binding.SENTENCE)

    def closed(self, node: t.Expr) -> str:
        return self.words(node, Binding.CLOSED)

    def the(self, node: t.Expr) -> str:
        """Something that has fields or traits: a role reads better with its article."""
        is_noun = isinstance(node, t.Word) and len(node.text) > 1 and node.text not in _PRONOUNS
        return f"the {self.words(node)}" if is_noun and self._is_role(node) else self.closed(node)

    def arguments(self, arguments: Sequence[t.Argument], binding: Binding = LISTED) -> list[str]:
        return [
            (f"{spaced(one.name.text)}: " if one.name else "") + self.words(one.value, binding)
            for one in arguments
        ]

    def with_arguments(self, call: t.Call) -> str:
        """A trait or a pipeline, as in "Burn (3)"."""
        given = self.arguments(call.arguments, LISTED if len(call.arguments) > 1 else Binding.LOOSE)
        return name_in_words(call.name) + (f" ({', '.join(given)})" if given else "")

    def clause(self, clause: t.Clause, opening: str = "for each") -> str:
        name, source = spaced(clause.name.text), clause.source
        if clause.last:
            items = f"{name} from {self.words(source, LISTED)} to {self.words(clause.last, LISTED)}"
        elif isinstance(source, t.Every):
            called = "" if clause.name.text == source.name.text else f" ({name})"
            items = f"{name_in_words(source.name)}{called}{self._at(source)}"
        else:
            items = f"{name} in {self.words(source, Binding.OPEN)}"
        return f"{opening} {items}" + (f" where {self.part(clause.where)}" if clause.where else "")

    def patterns(self, row: t.MatchRow) -> str:
        return listing([self.pattern(pattern) for pattern in row.patterns], "or") or "anything else"

    def cell(self, node: t.Expr) -> str:
        """A table's result. Plain text needs no quotes when it has a cell to itself."""
        is_plain = isinstance(node, t.Text) and all(isinstance(part, str) for part in node.parts)
        return node.text if isinstance(node, t.Text) and is_plain else self.words(node)

    def _phrase(self, node: t.Expr) -> Phrase:
        match node:
            case t.Constant():
                return Phrase(_constant(node), Binding.CLOSED)
            case t.Word():
                return Phrase("its usual value" if self._is_base(node) else spaced(node.text), Binding.CLOSED)
            case t.Text():
                parts = (part if isinstance(part, str) else f"‹{self.words(part)}›" for part in node.parts)
                return Phrase(f"“{''.join(parts)}”", Binding.CLOSED)
            case t.Attribute():
                return Phrase(f"{self.the(node.owner)}’s {self._field(node.name)}", Binding.CLOSED)
            case t.Index():
                owner = self.words(node.owner) if isinstance(node.owner, t.Index) else self.closed(node.owner)
                return Phrase(f"{owner} for {self.closed(node.key)}", Binding.OPEN)
            case t.Call():
                return self._call(node)
            case t.Apply():
                return self._operation(node)
            case t.Has():
                return Phrase(
                    f"{self.the(node.owner)} has {self.with_arguments(node.trait)}", Binding.COMPARISON
                )
            case t.Roll():
                text = f"a roll of {self.closed(node.dice)}"
                if node.until:
                    return Phrase(f"{text}, rolled until {self.part(node.until)}", Binding.LOOSE)
                return Phrase(text, Binding.OPEN)
            case t.Ask():
                return Phrase(self._ask(node), Binding.LOOSE)
            case t.Every():
                text = f"every {name_in_words(node.name)}{self._at(node)}"
                return Phrase(text, Binding.OPEN if node.places else Binding.CLOSED)
            case t.Items():
                items = ", ".join(map(self._item, node.items))
                return Phrase(f"[{items}]" if node.items else "an empty list", Binding.CLOSED)
            case t.Conditional():
                is_chain = isinstance(node.otherwise, t.Conditional)
                otherwise = self.words(node.otherwise) if is_chain else self.part(node.otherwise)
                text = (
                    f"{self.words(node.then, Binding.OPEN)} if {self.part(node.test)}, otherwise {otherwise}"
                )
                return Phrase(text, Binding.LOOSE)
            case t.Comprehension():
                return Phrase(self._comprehension(node), Binding.LOOSE)
            case t.Match():
                rows = (f"{self.words(row.result, LISTED)} for {self.patterns(row)}" for row in node.rows)
                return Phrase(f"by {self.part(node.subject)}: {', '.join(rows)}", Binding.LOOSE)
        assert_never(node)

    def _ask(self, node: t.Ask) -> str:
        text = f"{self.the(node.piece)}’s answer to {self.words(node.question)}"
        if node.options:
            how_many = f"up to {self.closed(node.most)}" if node.most else "one"
            text += f", {how_many} of {self.closed(node.options)}"
            text += f" to {self.closed(node.last)}" if node.last else ""
        return f"{text}, or with no answer {self.part(node.default)}"

    def _is_base(self, node: t.Word) -> bool:
        return self.in_modifier and not self.has_own_base and node.text == "base"

    def _is_role(self, node: t.Expr) -> bool:
        return isinstance(node, t.Word) and node.text.islower() and not self._is_base(node)

    def _field(self, name: t.Name) -> str:
        """`at` reads as "position", unless the game has a field that is really called that."""
        if name.text == "at" and not any(kind.fields.namesakes("position") for kind in self.rules.kinds):
            return "position"
        return name_in_words(name)

    def _at(self, node: t.Every) -> str:
        return f" {node.search} {' and '.join(map(self.closed, node.places))}" if node.places else ""

    def _item(self, node: t.Expr) -> str:
        """In a list of traits, `Cone(3)` is a trait, though it is written like a call of `cone`."""
        if isinstance(node, t.Call):
            traits = self.rules.traits.known_as(node.name.text)
            if any(
                one.pack in self.pack.sees and 0 < len(node.arguments) <= len(one.parameters)
                for one in traits
            ):
                return self.with_arguments(node)
        return self.words(node, LISTED)

    def pattern(self, pattern: t.Pattern) -> str:
        low, high = (self.words(end) if end else "" for end in (pattern.low, pattern.high))
        if pattern.low is pattern.high:
            return low
        if pattern.low and pattern.high:
            return f"{low} to {high}"
        return f"{low} or more" if pattern.low else f"{high} or less"

    def _comprehension(self, node: t.Comprehension, opening: str = "for each") -> str:
        match node.item, node.clauses:
            case t.Word(text=item), [only] if opening == "for each" and item == only.name.text:
                text = self.clause(only, "each")
            case _:
                clauses = (self.clause(one, opening) for one in node.clauses)
                text = " ".join([self.words(node.item, Binding.OR), *clauses])
        order = ", then of ".join(self.words(one, Binding.OPEN) for one in node.order)
        return f"{text}, in rising order of {order}" if node.order else text

    # Calls

    def _call(self, node: t.Call) -> Phrase:
        row = _BY_KEY.get(key(node.name.text))
        fits = row and len(node.arguments) >= len(row.parameters)
        if not row or not fits or self.rules.pipelines.find(node.name, self.pack):
            text = self.with_arguments(node)
            return Phrase(text if node.arguments else f"the result of {text}", Binding.CLOSED)
        given = _in_order(node, row)
        match given:
            case [t.Comprehension() as items] if row.quantifier:
                there_is = self._there_is(items) if row is ANY else None
                return there_is or Phrase(f"({self._comprehension(items, row.quantifier)})", Binding.CLOSED)
            case [t.Comprehension() as items] if row in (BEST, WORST):
                order = ", then by ".join(self.words(one, Binding.OPEN) for one in items.order)
                unordered = t.Comprehension(items.span, items.item, items.clauses, ())
                return Phrase(f"{row.words.format(self.closed(unordered))} by {order}", Binding.LOOSE)
            case [t.Every() as every]:
                texts = [f"the {plural(name_in_words(every.name))}{self._at(every)}"]
            case _:
                texts = [self.closed(one) for one in given]
        # A function of several values, such as `max`, has one parameter for them all.
        texts = [listing(texts)] if len(texts) > len(row.parameters) else texts
        binding = Binding.COMPARISON if row.result is BOOL else Binding.OPEN if given else Binding.CLOSED
        return Phrase(row.words.format(*texts), binding)

    def _there_is(self, node: t.Comprehension) -> Phrase | None:
        """`any(x.hp > 0 for x in every unit)` reads better without `x`, if that opens the test and is used once."""
        match node:
            case t.Comprehension(
                item=t.Apply(operator=sign, operands=[t.Attribute(owner=t.Word() as owner) as first, last]),
                clauses=[t.Clause(name=name, source=t.Every() as every, last=None, where=None)],
                order=[],
            ) if _BINDINGS[sign] is Binding.COMPARISON and owner.text == name.text:
                if not any(
                    isinstance(one, t.Word) and key(one.text) == key(name.text) for one in t.walk(last)
                ):
                    test = _operator(sign).format(
                        self._field(first.name), self.words(last, Binding.OTHERWISE)
                    )
                    text = f"there is some {name_in_words(every.name)}{self._at(every)} whose {test}"
                    return Phrase(text, Binding.SENTENCE)
        return None

    # Operators

    def _operation(self, node: t.Apply) -> Phrase:
        binding = _BINDINGS[node.operator]
        match node.operator, node.operands:
            case "not", [t.Has(owner=owner, trait=trait)]:
                return Phrase(f"{self.the(owner)} lacks {self.with_arguments(trait)}", Binding.COMPARISON)
            case "-", [t.Constant() as zero, negated] if zero.span == node.span:
                # The parser reads `-x` as `0 - x`, with a 0 that stands nowhere of its own.
                return Phrase(f"−{self.closed(negated)}", Binding.PRODUCT)
            case "==" | "!=" as sign, [role, t.Word(text="nothing")] if self._is_role(role):
                return Phrase(f"{self.the(role)} is {'absent' if sign == '==' else 'present'}", binding)
            case _:
                return Phrase(_operator(node.operator).format(*self._operands(node, binding)), binding)

    def _operands(self, node: t.Apply, binding: Binding) -> list[str]:
        first, last = self._phrase(node.operands[0]), self._phrase(node.operands[-1])
        if binding is Binding.NOT:
            return [first.at_least(Binding.OTHERWISE)]
        if binding is Binding.COMPARISON:
            # The verb shows where "the number of flames" ends, in "the number of flames is more than 0".
            subject = first.text if first.binding is Binding.OPEN else first.at_least(Binding.OTHERWISE)
            return [subject, last.at_least(Binding.OTHERWISE)]
        if binding is Binding.OR:
            # An `and` inside an `or` gets brackets too: in prose, nobody knows which binds first.
            return [first.text if first.binding is binding else first.at_least(LISTED), last.at_least(LISTED)]
        return [first.at_least(binding), last.at_least(Binding(binding + 1))]


def _operator(sign: str) -> str:
    """A sign has a row for each type that it takes, and they all have the same words."""
    return OPERATORS[sign][0].words


def _in_order(node: t.Call, row: Operation) -> list[t.Expr]:
    """A built-in's arguments in the order of its parameters, however they were named."""
    parameters = [key(name) for name in row.parameters]
    by_position = {
        parameters.index(key(one.name.text)) if one.name else at: one.value
        for at, one in enumerate(node.arguments)
    }
    return [by_position[at] for at in sorted(by_position)]


def _constant(node: t.Constant) -> str:
    if isinstance(node.value, Dice):
        words = explained(node.value)
        return f"{node.value} ({words})" if words else str(node.value)
    return show_percent(node.value) if node.percent else show_number(node.value)

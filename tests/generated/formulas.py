"""The evaluator's expressions: a walk over the intermediate form that works everything out afresh."""

from dataclasses import dataclass, field, replace

from generated import answers, functions, holding
from generated.state import Fault
from petard.model import ir, operations
from petard.model.showing import show
from petard.model.types import Enum, Ref, present
from petard.model.values import Entry, Held, zero


@dataclass(frozen=True)
class Scope:
    """Where an expression stands. `site` keys its dice, and `style()` gives their reroll and advantage."""

    machine: object
    names: dict = field(default_factory=dict)
    site: tuple = ("", "", None, "")
    style: object = lambda: (0, 0)
    base: object = None

    def bind(self, more):
        return replace(self, names={**self.names, **more})

    def holds(self, condition):
        return condition is None or self.value(condition)

    def each(self, nodes):
        return tuple(self.value(node) for node in nodes)

    def value(self, node):
        machine = self.machine
        machine.note(type(node).__name__)
        match node:
            case ir.Const():
                return node.value
            case ir.Var():
                return self.names[node]
            case ir.Base():
                return self.base()
            case ir.Read():
                return self.fields_of(self.value(node.owner))[node.field.name]
            case ir.Lookup():
                return self.value(node.map)[self.value(node.key)]
            case ir.Apply(operation=operations.AND):
                return all(self.value(one) for one in node.arguments)
            case ir.Apply(operation=operations.OR):
                return any(self.value(one) for one in node.arguments)
            case ir.Apply():
                machine.note(node.operation)
                return functions.apply(node.operation, machine.state, self.each(node.arguments))
            case ir.If():
                return self.value(node.then if self.value(node.test) else node.otherwise)
            case ir.Choose():
                return self.value(node.options[node.row_of(self.value(node.subject))])
            case ir.Let():
                return self.bind({node.var: self.value(node.value)}).value(node.body)
            case ir.Tuple():
                return self.each(node.items)
            case ir.Collect():
                pairs = [
                    (inner.each(node.order), inner.value(node.item)) for inner in self.loop(node.clauses)
                ]
                return tuple(item for _, item in sorted(pairs, key=lambda pair: pair[0]))
            case ir.Every(at=None):
                return machine.state.every(node.kind)
            case ir.Every():
                machine.note(f"every {node.search}")
                is_found, where = functions.SEARCHES[node.search], self.value(node.at)
                return tuple(
                    one for one in machine.state.every(node.kind) if is_found(self.fields_of(one), where)
                )
            case ir.Holding(lists=False):
                return self.has(self.value(node.owner), node.owner.type, node.trait)
            case ir.Holding():
                held = self.held(self.value(node.owner), node.owner.type, node.trait)
                return tuple(one.arguments for one in holding.each_once(held))
            case ir.Roll():
                return self._roll(node)
            case ir.Ask():
                return self._ask(node)
            case ir.Call():
                return machine.call(node.pipeline, self.each(node.arguments))
            case ir.Template():
                return "".join(self._text(part) for part in node.parts)
            case ir.Last():
                return machine.earlier.get(node.hook)
            case ir.AtStart():
                return replace(self, machine=machine.at_start()).value(node.formula)
        raise AssertionError(f"The evaluator does not know {type(node).__name__}.")

    def loop(self, clauses):
        """A scope for each turn of these nested loops."""
        if not clauses:
            yield self
            return
        for item in self.value(clauses[0].source):
            inner = self.bind({clauses[0].var: item})
            if inner.holds(clauses[0].where):
                yield from inner.loop(clauses[1:])

    def fields_of(self, reference):
        if isinstance(reference, Entry):
            return self.filled(reference.kind, reference.name, reference.name, False, reference.given)
        if isinstance(reference, dict):
            return reference
        known = {**self.machine.state.pieces, **self.machine.arriving}
        if reference not in known:
            raise Fault("no such piece")
        return known[reference]

    def filled(self, kind, name, entry_name, on_board, given):
        """The fields of a piece or an entry, with defaults for those not given."""
        piece = {"kind": kind, "name": name, "entry_name": entry_name, "on_board": on_board}
        for found in kind.declared:
            if found in given:
                piece[found.name] = given[found]
            elif found.default:
                piece[found.name] = bounded(self.bind({kind.subject: piece}).value(found.default), found)
            elif found.required and on_board:
                raise Fault("a required field is missing")
            else:
                piece[found.name] = None if found.required else zero(found.type)
        return piece

    def held(self, owner, type_, trait):
        """Each time that `owner` lists the trait or is granted it, with every argument worked out."""
        found = self._listed(owner, type_, trait)
        if self._is_granted(owner, type_, trait):
            found.append(Held(trait, tuple(one.default.value for one in trait.parameters)))
        return [self._completed(one, owner, type_) for one in found]

    def _completed(self, held, owner, type_):
        arguments = list(held.arguments)
        for at in holding.left_to_holder(held):
            self.machine.note("a holder's default")
            kind = present(type_).kind
            value = self.bind({kind.subject: owner}).value(held.trait.defaults[kind][at])
            arguments[at] = bounded(value, held.trait.parameters[at])
        return held._replace(arguments=tuple(arguments))

    def _listed(self, owner, type_, trait):
        if owner is None or trait in self.machine.disabled:
            return []
        if isinstance(present(type_), Ref):
            fields = self.fields_of(owner)
            owner = [one for found in fields["kind"].holding(trait.category) for one in fields[found.name]]
        return [one for one in owner if one.trait is trait]

    def has(self, owner, type_, trait):
        return bool(self._listed(owner, type_, trait)) or self._is_granted(owner, type_, trait)

    def _is_granted(self, owner, type_, trait):
        kind = getattr(present(type_), "kind", None)
        if owner is None or trait in self.machine.disabled or kind not in trait.grants:
            return False
        self.machine.note("granted")
        return self.bind({kind.subject: owner}).value(trait.grants[kind])

    def _roll(self, node):
        dice = self.value(node.dice)
        return self.machine.dice.roll(
            self.site, dice, *self.style(), lambda total: self.bind({node.var: total}).holds(node.until)
        )

    def _ask(self, node):
        piece, _ = self.each([node.piece, node.question])
        answer = self.machine.answers.next_for(piece, self.site[1])
        if answer is None:
            self.machine.note("no answer")
            return self.value(node.default)
        options = list(self.value(node.options)) if node.options else [True, False]
        value = answers.accepted(answer, node.type, options, node.most and self.value(node.most))
        self.machine.note(
            "several answered" if node.most else "one answered" if node.options else "yes or no"
        )
        return value

    def _text(self, part):
        text = show(self.value(part), part.type, lambda piece: self.fields_of(piece)["name"])
        return text.replace("_", " ") if isinstance(present(part.type), Enum) else text


def bounded(value, found):
    """A number stops at its field's bounds."""
    if value is None or isinstance(value, tuple | dict):
        return value
    if found.low is not None:
        value = max(value, found.low)
    return value if found.high is None else min(value, found.high)

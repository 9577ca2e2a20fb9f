"""The evaluator's effects: all are worked out against the state as the run starts, and then they apply."""

from dataclasses import replace

from generated import holding
from generated.formulas import bounded
from generated.state import (
    ENDING,
    EXPIRING,
    LAPSING,
    LONG_PAST,
    ROUND_END,
    ROUND_START,
    STARTING,
    Fault,
    turn_takers,
)
from petard.model import ir
from petard.model.types import Ref, category_of
from petard.model.values import Entry, Held, Map
from petard.names import key


class Effects:
    """`todo` has what each verb is to do. `runs` are the pipeline's own, and `later` those of traits."""

    def __init__(self, machine, working):
        self.machine, self.state, self.working = machine, machine.state, working
        self.todo = {verb: [] for verb in ("place", "write", "take", "give", "command", "start")}
        self.runs, self.later = [], []
        pipeline = working.pipeline
        working.names = self._own_effects(working.scope("effect")).names
        for block in pipeline.blocks:
            for own in working.holdings[block]:
                self._gather(block.effects, working.scope("effect", block, own), block)
        for trigger in pipeline.triggers:
            self._trigger(trigger, working)

    def _own_effects(self, scope):
        """A replacement's effects stand where the stage's did, and what they place goes by the same names."""
        effects, at = self.working.pipeline.effects, 0
        for stage in filter(self.working.ways.get, self.working.pipeline.stages):
            self.machine.note("Swap")
            way, scope = (
                self.working.ways[stage],
                self._gather(effects[at : stage.effects.start], scope, None),
            )
            inner = self._gather(way.effects, scope.bind(self.working.holdings[way.block][0]), None)
            placed = {one.var.name: inner.names[one.var] for one in way.effects if isinstance(one, ir.Place)}
            usual = [effects[one].var for one in stage.effects if isinstance(effects[one], ir.Place)]
            scope = scope.bind({var: placed[var.name] for var in usual if var.name in placed})
            at = stage.effects.stop
        return self._gather(effects[at:], scope, None)

    def _trigger(self, trigger, working):
        holder, *read = trigger.body.inputs
        for piece in self.state.every(trigger.kind) if trigger.kind else [None]:
            if not piece or trigger.trait.grants or working.scope().has(piece, holder.type, trigger.trait):
                arguments = (piece, *(working.names[var] for var in read))
                self.later.append((piece, trigger.trait, (trigger.body, arguments)))

    def _gather(self, effects, scope, block):
        for effect in effects:
            self.machine.note(
                getattr(effect, "verb", None) or getattr(effect, "operator", type(effect).__name__)
            )
            match effect:
                case ir.Write():
                    piece, keys = scope.value(effect.piece), scope.each(effect.keys)
                    self.todo["write"].append(
                        (piece, effect.field, keys, effect.operator, scope.value(effect.amount))
                    )
                case ir.Give():
                    piece, arguments = scope.value(effect.piece), scope.each(effect.arguments)
                    held = Held(effect.trait, arguments, *self._duration(effect.until, scope))
                    self.todo["give"].append((piece, held))
                case ir.Take():
                    piece = scope.value(effect.piece)
                    self.todo["take"].append((piece, effect, scope.each(effect.arguments)))
                case ir.Place():
                    name = self._arrival(effect, scope)
                    scope = scope.bind({effect.var: name})
                    self.todo["place"].append((name, *self._duration(effect.until, scope)))
                case ir.Define(value=hook):
                    pipeline, _, target, trait = scope.site
                    inner = replace(scope, site=(pipeline, key(hook.name), target, trait))
                    scope = scope.bind({hook.var: self.working.value(hook, inner)})
                case ir.Command():
                    self.todo["command"].append((effect.verb, scope.value(effect.subject)))
                case ir.Start(verb="run") if block:
                    run = effect.pipeline, scope.each(effect.arguments)
                    self.later.append((scope.names[block.holder], block.trait, run))
                case ir.Start(verb="run"):
                    self.runs.append((effect.pipeline, scope.each(effect.arguments)))
                case ir.Start():
                    run = effect.pipeline, scope.each(effect.arguments)
                    self.todo["start"].append((run, self._moment(effect.at, scope, expiry=False)))
                case ir.Loop():
                    for inner in scope.loop([effect.clause]):
                        self._gather(effect.body, inner, block)
                case ir.Branch():
                    self._gather(effect.then if scope.value(effect.test) else effect.otherwise, scope, block)
                case _:
                    raise AssertionError(f"The evaluator does not know {type(effect).__name__}.")
        return scope

    def _arrival(self, effect, scope):
        kind, arriving = effect.kind, self.machine.arriving
        source = scope.value(effect.entry) if effect.entry else None
        entry_name, given = kind.name, {}
        if isinstance(source, Entry):
            entry_name, given = source.name, dict(source.given)
        elif source:
            original = scope.fields_of(source)
            entry_name = original["entry_name"]
            for found in kind.declared:
                given[found] = original[found.name]
                if category_of(found.type):
                    given[found] = tuple(held for held in given[found] if held.until is None)
        for found, value in zip(effect.fields, effect.values, strict=True):
            given[found] = bounded(scope.value(value), found)
        piece, name = f"{entry_name}#{self.state.placed + len(arriving) + 1}", entry_name
        wanted, wanted_kind = self.machine.naming or (None, None)
        if wanted_kind is kind and wanted not in self.state.pieces and wanted not in arriving:
            piece = name = wanted
        arriving[piece] = scope.filled(kind, name, entry_name, True, given)
        return piece

    def _duration(self, until, scope):
        """A moment, and the `while`s that must fail too."""
        if isinstance(until, ir.While):
            return LONG_PAST, ((until, scope.each(until.inputs)),)
        return self._moment(until, scope, expiry=True), ()

    def _end(self, sort, piece, until, whiles):
        self.state.watches += [(sort, piece, watch) for watch in whiles]
        if until and not whiles:
            self.state.put_on_agenda(until, sort, piece)

    def _moment(self, when, scope, expiry):
        if when is None:
            return None
        self.machine.note(f"{'for' if when.stretch else when.edge} {when.clock}")
        count, piece = scope.value(when.count), when.piece and scope.value(when.piece)
        round_, here, _ = self.state.now
        if when.stretch and count <= 0:
            return self.state.now
        if when.edge == "start":
            phase, place = EXPIRING if expiry else STARTING, ROUND_START
        else:
            phase, place = LAPSING if expiry else ENDING, ROUND_END
        if when.clock == "round":
            # A length of rounds counts this one.
            return round_ + count - (1 if when.stretch else 0), place, phase
        order = turn_takers({**self.state.pieces, **self.machine.arriving})
        place = order.index(piece) if piece in order else here
        if count == 0:
            return round_ if place >= here else round_ + 1, place, phase
        next_turn = round_ if place > here else round_ + 1
        return next_turn + count - 1, place, phase

    def apply(self):
        """Changes the state, and gives the runs to start."""
        state, arrived = self.state, list(self.state.pieces)
        for name, until, whiles in self.todo["place"]:
            state.pieces[name] = self.machine.arriving.pop(name)
            state.placed += 1
            self._end("leaves", name, until, whiles)
        self._write(self.todo["write"])
        for piece, take, arguments in self.todo["take"]:
            self._take(state.pieces[piece], take, arguments)
        for piece, held in self.todo["give"]:
            fields = state.pieces[piece]
            name = fields["kind"].holding(held.trait.category)[0].name
            fields[name] = holding.each_once([*fields[name], held])
            self._end("traits", piece, held.until, held.whiles)
        for verb, subject in self.todo["command"]:
            if verb == "say":
                self.machine.said.append(subject)
            elif verb != "draw":
                {"remove": remove, "cancel": cancel}[verb](state, subject)
        for run, moment in self.todo["start"]:
            if moment:
                state.put_on_agenda(moment, "work", owner_of(run), run)
            else:
                state.queue.append(run)
        self.later.sort(key=lambda one: (arrived.index(one[0]) if one[0] in arrived else -1, one[1].rank))
        return [*self.runs, *(run for _, _, run in self.later)]

    def _take(self, fields, take, arguments):
        for found in fields["kind"].holding(take.trait.category):
            fields[found.name] = tuple(
                held for held in fields[found.name] if not holding.is_taken(held, take, arguments)
            )

    def _write(self, writes):
        cells = {}
        for piece, found, keys, operator, amount in writes:
            cells.setdefault((piece, found, keys), {"=": [], "+=": [], "-=": []})[operator].append(amount)
        for (piece, found, keys), amounts in sorted(cells.items(), key=lambda pair: len(pair[0][2])):
            if any(amount != amounts["="][0] for amount in amounts["="]):
                raise Fault("a clash")
            if amounts["="]:
                _store(self.state.pieces[piece], found, keys, amounts["="][0])
        for (piece, found, keys), amounts in cells.items():
            if amounts["+="] or amounts["-="]:
                value = self.state.pieces[piece][found.name]
                for one in keys:
                    value = value[one]
                _store(self.state.pieces[piece], found, keys, _changed(value, amounts["+="], amounts["-="]))


def _changed(value, added, taken):
    if not isinstance(value, tuple):
        return value + sum(added) - sum(taken)
    items = list(value)
    for item in (item for several in taken for item in several):
        if item in items:
            items.remove(item)
    return (*items, *(item for several in added for item in several))


def _store(fields, found, keys, value):
    def stored(container, keys):
        if not keys:
            return bounded(value, found)
        return Map(container.default, {**container, keys[0]: stored(container[keys[0]], keys[1:])}.items())

    fields[found.name] = stored(fields[found.name], keys)


def owner_of(run):
    pipeline, arguments = run
    is_piece = arguments and isinstance(pipeline.inputs[0].type, Ref) and isinstance(arguments[0], str)
    return arguments[0] if is_piece else None


def remove(state, piece):
    state.pieces[piece]["on_board"] = False
    cancel(state, piece)


def cancel(state, piece):
    state.queue = [run for run in state.queue if owner_of(run) != piece]
    state.agenda = [timer for timer in state.agenda if timer["sort"] != "work" or timer["owner"] != piece]

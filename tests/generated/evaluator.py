"""A plain evaluator of the language: a second opinion on the compiler, the runtime and the odds.

It takes checked rules and steps, and from there on shares no working with the engine. It has no cache, index,
slicing or generated code; every trait is always considered; and the odds are every sequence of rolls, played out.
"""

from collections import Counter
from fractions import Fraction

from generated import effects
from generated.answers import Answers
from generated.formulas import Scope
from generated.rolls import Chosen, Seeded, every_way
from generated.state import (
    ACTING,
    ENDING,
    ROUND_END,
    ROUND_START,
    STARTING,
    Fault,
    Refusal,
    State,
    TooLong,
    piece_from,
)
from generated.values import Working
from petard.model.types import category_of
from petard.names import key
from petard.packs.nodes import items_of, pairs_of

_MOST_RUNS = 150


class Evaluator:
    """`seen` gathers the name of each construct that was really carried out."""

    def __init__(self, script):
        program, self.seen = script.opening.program, set()
        self.rules = program.rules
        self.disabled = {trait for variant in program.variants for trait in variant.disables}
        arguments = {trait: () for trait in self.rules.traits if trait.word == "rule"} | program.arguments
        self.standing = {trait: given for trait, given in arguments.items() if trait not in self.disabled}
        pieces = {
            name: piece_from(row) for name, row in script.opening.opening_world().rows.everything().items()
        }
        self.opening = State(pieces, script.opening.board.size)

    def answer(self, state, expression):
        return Scope(_Machine(self, state.copy(), None, earlier=state.last)).value(expression)

    def take(self, state, written, dice):
        """The status, the state after the step, and what was said. With no step, play opens."""
        machine = _Machine(self, state.copy(), dice, Answers(written))
        if written is None:
            try:
                machine.advance("end_turn")
            except Refusal:
                raise Fault("the opening is refused") from None
            return "done", machine.state, machine.said
        step = written.step
        if step.condition and not self.answer(state, step.condition):
            return "skipped", state, []
        try:
            machine.take(step)
        except Refusal as refusal:
            return "refused", state, [str(refusal)]
        return "done", machine.state, machine.said

    def play(self, state, counts, written, seed):
        """As `take`, with dice from a seed; last comes how many dice each key has rolled."""
        dice = Seeded(_given(written), seed, counts)
        status, after, said = self.take(state, written, dice)
        return status, after, said, dice.counts if status == "done" else counts

    def futures(self, state, steps, most):
        """Each end with its chance, and for each step the chance that it is refused."""
        ends, refused = [(state, Fraction(1))], Counter()
        for at, written in enumerate(steps):
            following = []
            for before, chance in ends:

                def attempt(choose, before=before, written=written):
                    return self.take(before, written, Chosen(_given(written), choose))

                for (status, after, _), share in every_way(attempt, most - len(following)):
                    following.append((after, chance * share))
                    refused[at] += chance * share * (status == "refused")
            ends = following
        return ends, +refused


def _given(written):
    given = {}
    for name, faces in pairs_of(written.written.get("dice")) if written else ():
        piece, _, value = name.text.rpartition(".")
        given[piece or None, key(value)] = [int(face.text) for face in items_of(faces)]
    return given


class _Machine:
    """Takes one step. `arriving` has the pieces that the present run is placing."""

    def __init__(self, evaluator, state, dice, answers=None, earlier=None):
        self.evaluator, self.state, self.dice, self.earlier = evaluator, state, dice, earlier
        self.disabled, self.standing, self.note = evaluator.disabled, evaluator.standing, evaluator.seen.add
        self.answers = answers
        self.arriving, self.naming, self.said, self.runs = {}, None, [], 0

    def at_start(self):
        return _Machine(self.evaluator, self.evaluator.opening.copy(), None, earlier={})

    def take(self, step):
        if step.objection:
            raise Refusal("")
        for name, kind in step.pieces:
            if name not in self.state.every(kind):
                raise Refusal("")
        if step.naming and step.naming[0] in self.state.pieces:
            raise Refusal("")
        self.naming = step.naming
        for task in step.tasks:
            if isinstance(task, str):
                self.advance(task)
            else:
                self.run(*task)
                self._test_whiles()

    def call(self, pipeline, arguments):
        working = Working(self, pipeline, arguments)
        working.work_out()
        return working.names[pipeline.result.var]

    def run(self, pipeline, arguments):
        self.runs += 1
        if self.runs > _MOST_RUNS or len(self.state.pieces) > 30:
            raise TooLong
        working = Working(self, pipeline, arguments)
        if working.work_out():
            if any(working.holdings.values()) or pipeline.word != "trigger":
                self.note(" of ".join(pipeline.event) if pipeline.event else pipeline.word)
            for run in effects.Effects(self, working).apply():
                self.run(*run)

    def advance(self, how):
        state, began = self.state, self.state.now
        self._settle()
        while how != "settle" and not self._may_rest(how, began):
            state.tick()
            state.queue = self._listeners()
            self._settle()

    def _settle(self):
        state = self.state
        self._test_whiles()
        while state.queue or (state.agenda and state.agenda[0]["moment"] <= state.now):
            if state.queue:
                self.run(*state.queue.pop(0))
            else:
                timer = state.agenda.pop(0)
                self.note(f"due {timer['sort']}")
                if timer["sort"] == "work":
                    self.run(*timer["work"])
                else:
                    self._end(timer["sort"], timer["owner"])
            self._test_whiles()

    def _test_whiles(self):
        """Those that fail end together, which may make others fail."""
        while failed := [one for one in self.state.watches if not self._holds(*one[2])]:
            self.state.watches = [one for one in self.state.watches if one not in failed]
            for sort, owner, watch in failed:
                self.note(f"while fails for {sort}")
                self._end(sort, owner, watch)

    def _holds(self, condition, values):
        aside = _Machine(self.evaluator, self.state.copy(), None)
        try:
            return Scope(aside, dict(zip(condition.inputs, values, strict=True))).value(condition.test)
        except Refusal:
            return False

    def _end(self, sort, owner, failed=None):
        if sort == "leaves":
            effects.remove(self.state, owner)
            return
        piece, now = self.state.pieces[owner], self.state.now
        for name in (found.name for found in piece["kind"].declared if category_of(found.type)):
            held = [one._replace(whiles=tuple(w for w in one.whiles if w != failed)) for one in piece[name]]
            piece[name] = tuple(one for one in held if one.until is None or one.until > now or one.whiles)

    def _listeners(self):
        _, place, phase = self.state.now
        edge, acting = {STARTING: "start", ENDING: "end"}.get(phase), self.state.acting
        pipelines = self.evaluator.rules.pipelines
        if (place, phase) in ((ROUND_START, STARTING), (ROUND_END, ENDING)):
            return [(one, ()) for one in pipelines if one.event == (edge, "round")]
        listening = [one for one in pipelines if one.event == (edge, "turn")]
        return [(one, (acting,)) for one in listening if acting in self.state.every(one.inputs[0].type.kind)]

    def _may_rest(self, how, began):
        state = self.state
        if state.now[2] != ACTING:
            return False
        if (how == "end_turn" and state.now == began) or (how == "end_round" and state.now[0] == began[0]):
            return False
        if how == "wait" and any(timer["sort"] == "work" for timer in state.agenda):
            return False
        present = [name for name in state.order if state.pieces[name]["on_board"]]
        return state.acting in present if state.acting else not present

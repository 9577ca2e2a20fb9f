"""Checks one step of a scenario."""

from dataclasses import dataclass, replace

from petard.checker.arguments import default_of
from petard.checker.declarations import BUILT_IN_STEPS
from petard.codes import Code
from petard.compiler.program import traits_in
from petard.diagnostics import InvalidContent, Problems, invalid, misspelt, refusal
from petard.entries.scalars import out_of_bounds, takes
from petard.entries.value_reader import Piece, name_of
from petard.model import ir
from petard.model.namespace import unknown
from petard.model.rules import Pipeline
from petard.model.types import BOOL, TILE, Field, Kind, ListOf, Ref, present
from petard.model.values import Value, as_list, as_tile, traits_within
from petard.names import key, nearest
from petard.packs.nodes import Mapping, Scalar, truth
from petard.runtime.clock import Advance
from petard.runtime.engine import Step, Task
from petard.scenario import gm_steps
from petard.scenario.answers import ANSWERS, answers_in, read_answers
from petard.scenario.cast import Cast, check_piece_name
from petard.scenario.claims import Claim, read_claims
from petard.scenario.given_dice import read_dice
from petard.scenario.pieces import off_board

_COMMON = ("do", "dice", ANSWERS, "expect", "if", "refused", "note", "options")
_ADVANCES: dict[str, Advance] = {"endturn": "end_turn", "endround": "end_round", "wait": "wait"}


@dataclass(frozen=True)
class ScriptStep:
    """A step, with what the scenario says about it. `cast` includes any piece that it names."""

    do: str
    written: Mapping
    step: Step
    cast: Cast
    should_be_refused: bool
    claims: tuple[Claim, ...]
    # Then the step's own answers stand under `options`.
    answers_is_parameter: bool = False


def read_step(cast: Cast, written: Mapping, problems: Problems) -> ScriptStep:
    """`written` has passed the schema."""
    do = written.get("do")
    assert isinstance(do, Scalar)
    rules, verb, failures = cast.program.rules, key(do.text), problems.failures
    is_parameter = False
    if verb in _ADVANCES:
        label = _ADVANCES[verb]
        _check_keys(cast, written, label, () if verb == "wait" else ("times",), problems)
        step = Step(written.span, (_ADVANCES[verb],) * int(written.text("times", "1")))
    elif verb in gm_steps.KEYS:
        _check_keys(cast, written, verb, gm_steps.KEYS[verb], problems)
        effects, named = gm_steps.read_gm_step(cast, verb, written, problems)
        action = Pipeline(verb, rules.top, written.span, "step", effects=tuple(effects))
        pieces = tuple((piece.id, piece.kind) for piece in named)
        step = Step(
            written.span, ((action, ()), "settle"), pieces=pieces, traits=tuple(traits_in(action.parts()))
        )
    else:
        found = rules.pipelines.find(name_of(do), rules.top, lambda pipeline: pipeline.word == "action")
        if not found:
            raise unknown(
                name_of(do), rules.top, "action", [*BUILT_IN_STEPS, *(one.name for one in rules.actions)]
            )
        action, step = found, _action(cast, found, written, problems)
        is_parameter = any(key(parameter.name) == ANSWERS for parameter in action.parameters[1:])
    refused = bool(truth(written.text("refused")))
    if isinstance(condition := written.get("if"), Scalar):
        with problems.collecting():
            step = replace(step, condition=cast.question(condition, problems, BOOL).expression)
    if verb not in _ADVANCES and isinstance(name := written.get("name"), Scalar):
        piece = _named(cast, name, action, certain=verb == "add" and not step.condition and not refused)
        cast.listener.bound(name_of(name), piece)
        cast, step = cast.with_piece(name.text, piece), replace(step, naming=(piece.id, piece.kind))
    step = replace(step, given=read_dice(cast, written.get("dice"), problems))
    with problems.collecting():
        step = replace(step, answers=read_answers(cast, answers_in(written, is_parameter), problems))
    claims = read_claims(cast, written.get("expect"), problems)
    if problems.failures > failures:
        raise InvalidContent
    do_name = label if verb in _ADVANCES else action.name
    return ScriptStep(do_name, written, step, cast, refused, claims, is_parameter)


def _check_keys(cast: Cast, written: Mapping, label: str, own: tuple[str, ...], problems: Problems) -> None:
    for name, _ in written.without(*_COMMON, *own).pairs:
        cast.listener.unknown(name_of(name), own + _COMMON)
        known = own + _COMMON if nearest(name.text, _COMMON) else own
        message, otherwise = f"`{label}` takes no `{name.text}`.", "" if own else "Remove it."
        problems.add(*misspelt(Code.UNKNOWN_KEY, name.span, message, name.text, known, otherwise).diagnostics)


def _tell_of_keys(cast: Cast, written: Mapping, parameters: list[Field]) -> None:
    by_key = {key(parameter.name): parameter for parameter in parameters}
    for name, _ in written.pairs:
        if parameter := by_key.get(key(name.text)):
            cast.listener.found(name_of(name), parameter)
        else:
            cast.listener.missed(name_of(name), parameters)


def _action(cast: Cast, action: Pipeline, written: Mapping, problems: Problems) -> Step:
    names = ["by" if at == 0 else parameter.name for at, parameter in enumerate(action.parameters)]
    _tell_of_keys(cast, written, action.parameters[1:])
    _check_keys(cast, written, action.name, (*names, "name"), problems)
    strays = [name.text for name, _ in written.without(*_COMMON, *names, "name").pairs]
    arguments: list[Value] = []
    pieces: list[tuple[str, Kind]] = []
    objection = None
    for name, parameter in zip(names, action.parameters, strict=True):
        with problems.collecting():
            if node := written.get(name):
                value = cast.reader(problems).value(node, parameter.type, replace(parameter, name=name))
                if complaint := _objection(cast, value, parameter):
                    objection = objection or refusal(node.span, complaint)
                pieces += _pieces_in(value, parameter)
            elif isinstance(default := default_of(parameter), ir.Const):
                value = default.value
            elif nearest(name, strays):
                continue
            else:
                hint = f"Add `{name}:` with {takes(parameter.type, parameter)}."
                raise invalid(Code.MISSING, written.span, f"`{action.name}` needs `{name}`.", hint)
            arguments.append(value)
    tasks: tuple[Task, ...] = ((action, tuple(arguments)), "settle")
    tasks = ((action.before, tuple(arguments)), "settle", *tasks) if action.before else tasks
    return Step(
        written.span, tasks, pieces=tuple(pieces), objection=objection, traits=tuple(traits_within(arguments))
    )


def _objection(cast: Cast, value: Value, parameter: Field) -> str | None:
    if value is not None and present(parameter.type) is TILE:
        return off_board(cast.board.size, as_tile(value))
    return out_of_bounds(value, parameter.type, parameter)


def _pieces_in(value: Value, parameter: Field) -> list[tuple[str, Kind]]:
    type_ = present(parameter.type)
    type_, values = (type_.item, as_list(value or ())) if isinstance(type_, ListOf) else (type_, (value,))
    return [(one, type_.kind) for one in values if isinstance(one, str)] if isinstance(type_, Ref) else []


def _named(cast: Cast, name: Scalar, action: Pipeline, certain: bool) -> Piece:
    check_piece_name(name, 0)
    kind = placed_kind(action)
    if not kind:
        raise invalid(
            Code.UNKNOWN_KEY, name.span, f"`{action.name}` places no piece to name.", "Remove `name`."
        )
    # An earlier step may have been skipped or refused, and then its name is still free.
    if (other := cast.pieces.get(key(name.text))) and (other.certain or other.kind is not kind):
        raise invalid(
            Code.DUPLICATE, name.span, f"There is already a piece called `{other.id}`.", "Pick another name."
        )
    return Piece(other.id if other else name.text, kind, certain)


def placed_kind(action: Pipeline) -> Kind | None:
    """The kind of piece that a step's `name` names: the first that the action, or what it starts, places."""
    pipelines = [action]
    for pipeline in pipelines:
        effects = [part for part in ir.walk(*pipeline.effects) if isinstance(part, ir.Place | ir.Start)]
        for effect in sorted(effects, key=lambda effect: (isinstance(effect, ir.Start), effect.span.start)):
            if isinstance(effect, ir.Place):
                return effect.kind
            if effect.verb != "schedule" and effect.pipeline not in pipelines:
                pipelines.append(effect.pipeline)
    added = (part for one in pipelines for block in one.blocks for part in ir.walk(*block.effects))
    return next((part.kind for part in added if isinstance(part, ir.Place)), None)

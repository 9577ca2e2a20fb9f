"""Two sides on a test range: an entry and its rival, or the rival without and with a trait.

Each side is the range itself with other settings, as `--set` would give them, so its odds are those of `petard odds`.
"""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from petard.balance.tuning import tunable
from petard.checker.arguments import default_of
from petard.entries.scalars import takes
from petard.model.rules import Rules, Trait
from petard.model.types import BOOL, Enum, Field, Maybe, Ref, category_of, present
from petard.model.values import Entry, entries_of
from petard.names import article, key, listing
from petard.packs.nodes import Mapping, Node, Scalar, Sequence, items_of, one_line, pairs_of
from petard.places import whole
from petard.project.ranges import Input, Range
from petard.project.saving import Declined
from petard.prose.labels import spaced
from petard.scenario.document import Document, Options, Setting
from petard.service.authoring.spelling import with_pack
from petard.service.documents import Data
from petard.service.request_data import RequestData

_WITHOUT = "Without the trait on trial"


class Holder(NamedTuple):
    """What can be given a trait, in its `field`: the entry on trial, a `piece`, or a `step`."""

    id: str
    label: str
    field: Field
    piece: str | None = None
    step: int | None = None


class Side(NamedTuple):
    name: str
    document: Document
    options: Options


class Wishes(NamedTuple):
    """What a person has chosen. Whatever no longer suits is passed over."""

    range: str | None
    rival: str | None
    holder: str | None
    arguments: str
    inputs: dict[str, str]


@dataclass(frozen=True, slots=True)
class Trial:
    studied: Entry | Trait
    ranges: list[Range]
    range: Range
    rival: Entry
    holders: list[Holder]
    holder: Holder | None


def set_up(studied: Entry | Trait, ranges: list[Range], wishes: Wishes) -> Trial:
    """Raises `Declined` if no range can try it."""
    if isinstance(studied, Entry):
        what = studied.kind.name
        fitting = [one for one in ranges if one.entry.kind is studied.kind]
    else:
        what = studied.word
        fitting = [one for one in ranges if not studied.category or _holders(one, studied)]
    if not fitting:
        raise Declined(
            f"No test range tries {article(spaced(what))}. To make one, give an example an input that names an "
            "entry, and list the example under `ranges` in pack.yaml."
        )
    chosen = next((one for one in fitting if one.id == wishes.range), fitting[0])
    holders = _holders(chosen, studied) if isinstance(studied, Trait) else []
    holder = next((one for one in holders if one.id == wishes.holder), holders[0] if holders else None)
    return Trial(studied, fitting, chosen, _rival(chosen, studied, wishes.rival), holders, holder)


def _rival(range_: Range, studied: Entry | Trait, wished: str | None) -> Entry:
    """Unless another is wished for, an entry is set beside the one that it was made from."""
    entries = list(entries_of(range_.entry.kind))
    candidates = [one for one in entries if _label(one) == wished]
    if isinstance(studied, Entry) and studied.parent:
        candidates.append(studied.parent)
    candidates += [range_.entry, *entries]
    return next((one for one in candidates if one is not studied), range_.entry)


def _holders(range_: Range, trait: Trait) -> list[Holder]:
    """The likeliest first: the entry, and then a piece that is named for a role in which the trait applies."""
    kind, written = range_.entry.kind, pairs_of(range_.root.get("pieces"))
    # A piece's `is` takes only a name, so there the piece has to hold it.
    parents = [key(body.text("is")) for _, body in written if isinstance(body, Mapping)]
    fields = [] if key(f"${range_.on_trial.name}") in parents else kind.holding(trait.category)
    holders = [Holder("entry", f"the {spaced(range_.on_trial.name)}", field) for field in fields[:1]]
    roles = {key(role.name) for block in trait.blocks for role in block.roles}
    for piece in sorted(range_.pieces, key=lambda piece: key(piece) not in roles):
        fields = range_.pieces[piece].holding(trait.category)
        holders += [Holder(f"piece {piece}", piece, field, piece=piece) for field in fields[:1]]
    for at, action in range_.actions.items():
        fields = [
            one for one in action.parameters if trait.category and category_of(one.type) is trait.category
        ]
        label = f"step {at + 1} ({spaced(action.name)})"
        holders += [Holder(f"step {at + 1}", label, field, step=at) for field in fields[:1]]
    return holders


def _label(entry: Entry) -> str:
    return entries_of(entry.kind).label(entry)


def trial_json(trial: Trial) -> Data:
    studied, entries = trial.studied, entries_of(trial.rival.kind)
    parameters = studied.parameters if isinstance(studied, Trait) else []
    fields = map(studied.kind.fields.label, tunable(studied.kind)) if isinstance(studied, Entry) else []
    return {
        "entry": _label(studied) if isinstance(studied, Entry) else None,
        "fields": list(fields),
        "ranges": [{"id": one.id, "title": one.document.title} for one in trial.ranges],
        "range": trial.range.id,
        "description": trial.range.root.text("description").strip(),
        "rivals": [{"name": _label(one), "doc": one.description} for one in entries if one is not studied],
        "rival": _label(trial.rival),
        "holders": [{"id": one.id, "label": one.label} for one in trial.holders],
        "holder": trial.holder and trial.holder.id,
        "parameters": [{"name": one.name, "takes": takes(one.type, one)} for one in parameters],
        "inputs": list(map(_input_json, trial.range.others)),
    }


def _input_json(given: Input) -> Data:
    value = given.value.text if isinstance(given.value, Scalar) else one_line(given.value)
    return {"name": given.name, "value": value, "options": _options(given.field) if given.field else []}


def _options(field: Field) -> list[str]:
    type_ = present(field.type)
    if isinstance(type_, Enum):
        names = type_.names
    elif isinstance(type_, Ref) and not type_.piece:
        names = list(map(_label, entries_of(type_.kind)))
    else:
        names = ["true", "false"] if type_ is BOOL else []
    return ["nothing", *names] if names and isinstance(field.type, Maybe) else names


def typed_inputs(given: RequestData) -> dict[str, str]:
    inputs = given.get("inputs", dict) or {}
    typed = RequestData(inputs)
    return {name: typed.need(name, str) for name in inputs}


def input_settings(range_: Range, inputs: dict[str, str]) -> tuple[Setting, ...]:
    """What is typed in the boxes of the range's other inputs."""
    return tuple(
        Setting(
            one.name, json.dumps(typed, ensure_ascii=False) if one.field and _options(one.field) else typed
        )
        for one in range_.others
        if (typed := inputs.get(one.name, "").strip())
    )


def sides_of(trial: Trial, rules: Rules, wishes: Wishes, pack: str) -> tuple[Side, Side]:
    """The rival's, and then that of what is studied."""
    range_, studied, rival = trial.range, trial.studied, _label(trial.rival)
    settings = input_settings(range_, wishes.inputs)

    def side(name: str, root: Mapping, *more: Setting, variants: tuple[str, ...] = ()) -> Side:
        options = Options(variants, (pack,), (*settings, _setting(range_.on_trial.name, rival), *more))
        return Side(name, replace(range_.document, root=root), options)

    if isinstance(studied, Entry):
        itself = _setting(range_.on_trial.name, _label(studied))
        return side(rival, range_.root), side(_label(studied), range_.root, itself)
    label = rules.traits.label(studied)
    without, with_ = f"without {label}", f"with {label}"
    needed = [spaced(one.name) for one in studied.parameters if default_of(one) is None]
    lacking = Declined(f"Give {label} its {listing(needed)} to see its odds.") if needed else None
    if studied.word == "variant":
        if lacking and not wishes.arguments:
            raise lacking
        given = wishes.arguments if studied.parameters else ""
        switched = f"{label}({given})" if given else label
        named = f"{with_} {given}".strip()
        return side(without, range_.root), side(named, range_.root, variants=(switched,))
    # The rival may have the trait already, or a piece may qualify for it, so leaving it out is not enough.
    root = _able_to_disable(range_.root, studied)
    first = side(without, root, variants=(_WITHOUT,))
    if not (holder := trial.holder):
        return first, side(with_, root)
    if lacking and not wishes.arguments:
        raise lacking
    if holder.step is not None:
        return first, side(
            with_, _given_in_step(root, holder.step, holder.field, f"{label} {wishes.arguments}")
        )
    held = {label: wishes.arguments} if wishes.arguments else label
    path = f"{holder.piece or range_.on_trial.name}.{holder.field.name}"
    return first, side(with_, root, _setting(path, {"add": [held]}))


def _setting(name: str, value: object) -> Setting:
    """JSON is YAML, and keeps any name as text."""
    return Setting(name, json.dumps(value, ensure_ascii=False))


def _able_to_disable(root: Mapping, trait: Trait) -> Mapping:
    variant = f'variant "{_WITHOUT}" {{ disable {trait.word} {with_pack(trait.pack, trait.name)} }}'
    return _with(root, "rules", _scalar(f"{root.text('rules')}\n{variant}"))


def _given_in_step(root: Mapping, at: int, field: Field, trait: str) -> Mapping:
    steps = list(items_of(root.get("steps")))
    step = steps[at]
    assert isinstance(step, Mapping)
    held = Sequence(step.span, (*items_of(step.get(field.name)), _scalar(trait.strip())))
    steps[at] = _with(step, field.name, held)
    return _with(root, "steps", Sequence(root.span, tuple(steps)))


def _with(mapping: Mapping, name: str, value: Node) -> Mapping:
    return Mapping(mapping.span, (*mapping.without(name).pairs, (_scalar(name), value)))


def _scalar(text: str) -> Scalar:
    return Scalar(whole("<test range>", text), text)

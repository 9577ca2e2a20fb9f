"""Sheets for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePath

from petard.names import article, listing
from petard.prose.labels import as_people_sort, noted, plural, title
from petard.report.cells import width_of
from petard.report.lines import WIDTH, Line, Styled, table, text_of, wrapped
from petard.scaffold.next_steps import typed
from petard.show import sheets as s

_MOST_LISTED = 60
_GENERAL = (
    "variant",
    "rule",
    "action",
    "pipeline",
    "shared stage",
    "table",
    "constant",
    "kind",
    "category",
    "enum",
)


def sheet_lines(sheets: Sequence[s.Sheet]) -> Iterator[Line]:
    for at, sheet in enumerate(sheets):
        yield from [[]] * bool(at)
        if isinstance(sheet, s.Item):
            yield from _heading(f"{sheet.word} {sheet.name}", f"{sheet.pack}, {_place(sheet)}")
            yield from wrapped(sheet.description)
        if isinstance(sheet, s.EntrySheet | s.TraitSheet) and sheet.formerly:
            yield from wrapped(f"Formerly {listing(sheet.formerly)}.")
        yield from _body(sheet)


def _body(sheet: s.Sheet) -> Iterator[Line]:
    match sheet:
        case s.IndexSheet():
            yield from _index(sheet)
        case s.PackSheet():
            yield from _pack(sheet)
        case s.GroupSheet():
            lines = [line for word, own in _by_word(sheet.items) for line in _part(title(word), _items(own))]
            rows = [[one.name, "; ".join(one.titles)] for one in sheet.examples]
            yield from [*lines, *_part("Examples", table((), rows))][1:] or [["There are none."]]
        case s.EntrySheet():
            yield from _entry(sheet)
        case s.TraitSheet():
            yield from _trait(sheet)
        case s.KindSheet():
            yield from _part("Fields", _slots(sheet.fields, sheet.pack, sheet.piece))
            yield from _part("Entries", _sorted_names(sheet.entries))
        case s.CategorySheet():
            yield from _part("Held in", _names(sheet.held_in))
            yield from _part(title(sheet.name), _items(sheet.traits))
        case s.EnumSheet():
            yield from _part("Members, in order", _names([_member(sheet, one) for one in sheet.members]))
        case s.PipelineSheet():
            yield from _pipeline(sheet)
        case s.HookSheet():
            yield from _heading(
                f"value {sheet.pipeline}.{sheet.hook.name}", f"{sheet.hook.pack}, {_place(sheet.hook)}"
            )
            yield from _hook(sheet.hook)
        case s.FieldSheet():
            yield from _heading(f"field {sheet.kind}.{sheet.field.name}", sheet.field.pack)
            yield from _slots([sheet.field], sheet.field.pack, sheet.piece)


def _place(one: s.Item | s.Origin | s.Use | s.ValueSheet) -> str:
    """A file's name is enough beside its pack's; `--json` has the path."""
    return f"{PurePath(one.file).name}:{one.line}"


def _heading(text: str, aside: str, indent: str = "") -> list[Line]:
    if width_of(indent + text + aside) + 2 <= WIDTH:
        return [[indent, Styled(text, "strong"), "  ", Styled(aside, "faint")]]
    return [*wrapped(text, indent, tone="strong"), *wrapped(aside, f"{indent}  ", tone="faint")]


def _part(heading: str, lines: Iterable[Line]) -> list[Line]:
    body = list(lines)
    return [[], *wrapped(heading, tone="accent"), *body] if body else []


def _hint(*lines: str) -> list[Line]:
    return [[], *(line for text in lines for line in wrapped(text, "", "  ", "faint"))]


def _names(names: Sequence[str]) -> list[Line]:
    """A list in which no name is split across lines."""
    more = [f"and {len(names) - _MOST_LISTED:,} more"] if len(names) > _MOST_LISTED else []
    text = ", ".join(name.replace(" ", "\xa0") for name in [*names[:_MOST_LISTED], *more])
    return [[Styled(text_of(line[0]).replace("\xa0", " "))] for line in wrapped(text, "  ")]


def _sorted_names(names: Iterable[str]) -> list[Line]:
    return _names(sorted(names, key=as_people_sort))


def _member(sheet: s.EnumSheet, member: str) -> str:
    short_names = [short for short, full in sheet.short_names.items() if full == member]
    return f"{member} ({', '.join(short_names)})" if short_names else member


def _by_word(items: Sequence[s.Item]) -> list[tuple[str, list[s.Item]]]:
    words = sorted({one.word for one in items}, key=lambda w: (_GENERAL.index(w) if w in _GENERAL else -1, w))
    return [(word, [one for one in items if one.word == word]) for word in words]


def _items(items: Sequence[s.Item]) -> list[Line]:
    several = len({one.pack for one in items}) > 1
    return table(
        (),
        [
            [Styled(one.name, "strong"), *[Styled(one.pack, "faint")] * several, one.description]
            for one in items
        ],
    )


def _index(sheet: s.IndexSheet) -> Iterator[Line]:
    lines: list[Line] = []
    for heading, shipped in (("Shipped packs", True), ("Packs in this folder", False)):
        rows = [
            (Styled(one.name, "strong"), one.description) for one in sheet.packs if one.shipped == shipped
        ]
        lines += _part(heading, table((), rows))
    examples = [line for one in sheet.packs for line in _names(one.examples)]
    lines += _part("Shipped examples, for `petard run`", examples)
    lines += _part("Recipes, for `petard new NAME --from RECIPE`", _names(sheet.recipes))
    yield from lines[1:]
    yield from _hint("`petard show PACK` lists what is in one; `petard show NAME` explains a thing.")


def _pack(sheet: s.PackSheet) -> Iterator[Line]:
    yield from _heading(f"pack {sheet.name} {sheet.version}", sheet.path)
    yield from wrapped(sheet.description)
    yield from wrapped(f"Requires {listing(sheet.requires)}." if sheet.requires else "")
    for word, own in _by_word(sheet.items):
        yield from _part(title(word), _sorted_names(one.name for one in own))
    yield from _part("Changed by its patches", _sorted_names(one.name for one in sheet.patched))
    yield from _part("Examples, for `petard run`", _names([one.name for one in sheet.examples]))
    pack = typed(sheet.name if PurePath(sheet.path).is_absolute() else sheet.path)
    yield from _hint(
        f"`petard show {pack} NAME` explains one of these, or describes a group such as `actions`. "
        "An action or a pipeline has the values that your rules can change."
    )


def _origin(one: s.Origin) -> str:
    who = {"own": "", "inherited": f"{one.by}, ", "patched": f"patch by {one.by}, ", "default": "default, "}
    return who[one.how] + _place(one)


def _entry(sheet: s.EntrySheet) -> Iterator[Line]:
    yield from wrapped(f"Inherits from {' → '.join(sheet.ancestors[:20])}." if sheet.ancestors else "")
    rows: list[list[Styled | str]] = []
    for field in sheet.fields:
        default = field.origins[0].how == "default"
        first, *rest = (Styled(text, "faint") for text in dict.fromkeys(map(_origin, field.origins)))
        rows.append([Styled(field.name, "faint" if default else "strong"), field.text, first])
        rows += [["", "", origin] for origin in rest]
    yield from [[], *table(("Field", "Value", "From"), rows)] if rows else []
    traits = [
        [
            f"{one.word} {one.name}",
            "Disabled by a variant." if one.name in sheet.disabled else one.description,
        ]
        for one in sheet.traits
    ]
    yield from _part("Traits", table((), traits))
    yield from _part("Notes", wrapped(noted(sheet.notes), "  ") if noted(sheet.notes) else [])


def _switch(sheet: s.TraitSheet) -> str:
    if sheet.active:
        return f"It is on, as {sheet.switched}." if sheet.parameters else "It is on."
    given = ", ".join(one.name.upper() for one in sheet.parameters)
    arguments = f"({given})" if len(sheet.parameters) > 1 else f" {given}".rstrip()
    return f"Switch it on with --variant {typed(sheet.name + arguments)}."


def _trait(sheet: s.TraitSheet) -> Iterator[Line]:
    if sheet.word == "variant":
        yield from wrapped(_switch(sheet))
    elif not sheet.active:
        yield from wrapped("A variant disables it.", tone="warn")
    text: list[Line] = []
    for line in sheet.text.expandtabs(2).splitlines():
        indent = " " * min(len(line) - len(line.lstrip()) + 2, WIDTH // 2)
        text += wrapped(line.strip(), indent, f"{indent}    ") or [[]]
    yield from _part("Rule", text)
    yield from _part("In words", [line for one in sheet.in_words for line in wrapped(one, "  ", "    ")])
    yield from _part("Arguments", _slots(sheet.parameters, sheet.pack))
    yield from _part("Held by", _sorted_names(sheet.held_by))
    yield from _part("Asked about in", _names(sheet.asked_by))


def _slots(slots: Sequence[s.Slot], pack: str, piece: bool = False) -> list[Line]:
    required = "Required once it is on the board." if piece else "Required."

    def about(one: s.Slot) -> str:
        parts = [f"{one.takes[:1].upper()}{one.takes[1:]}."]
        parts += [required] * one.required + [f"Default: {one.default}."] * bool(one.default)
        return " ".join(filter(None, [one.description, *parts, f"Added by {one.pack}." * (one.pack != pack)]))

    return table((), [[Styled(one.name, "strong"), about(one)] for one in slots])


def _role(one: s.Slot) -> list[Styled | str]:
    holds = f"Holds {listing([plural(name) for name in one.holds])}." if one.holds else ""
    type_ = one.type + (f" = {one.default}" if one.default else "")
    return [Styled(one.name, "strong"), type_, f"{one.description} {holds}".strip()]


def _use(one: s.Use, indent: str) -> list[Line]:
    text = f"{one.source}{'' if one.active else ' (off)'}: {one.text}  ({_place(one)})"
    return wrapped(text, f"{indent}» ", f"{indent}    ", "good" if one.active else "faint")


def _hook(hook: s.ValueSheet) -> Iterator[Line]:
    rounding = f", {hook.rounding_in_words}" if hook.rounding_in_words else ""
    yield from _heading(hook.name, hook.type + rounding, "  ")
    yield from wrapped(hook.description, "      ")
    yield from wrapped(
        "as it is given" if hook.is_parameter else hook.formula + hook.limits, "      = ", tone="faint"
    )
    for one in hook.modifiers:
        yield from _use(one, "      ")


def _heading_over(hook: s.ValueSheet) -> str:
    if hook.is_parameter:
        return "Parameters that are modified"
    return f"Values, in stage {hook.stage}" if hook.stage else "Values"


def _pipeline(sheet: s.PipelineSheet) -> Iterator[Line]:
    first = f" (a step's `by` is the {sheet.roles[0].name})" if sheet.word == "action" and sheet.roles else ""
    yield from _part(f"Roles{first}", table((), map(_role, sheet.roles)))
    for heading, hooks in groupby(sheet.hooks, _heading_over):
        yield from [[], [Styled(heading, "accent")]]
        for hook in hooks:
            yield from _hook(hook)
    yield from _part("Stages replaced", [line for one in sheet.replacements for line in _use(one, "  ")])
    yield from _part("Refusals", [line for one in sheet.refusals for line in wrapped(one, "  ", "      ")])
    yield from _part("What else traits do here", [line for one in sheet.effects for line in _use(one, "  ")])
    yield from _part("Uses", _names(sheet.uses))
    yield from _part("Used by", _names(sheet.used_by))
    yield from _how_to_hook(sheet)


def _how_to_hook(sheet: s.PipelineSheet) -> list[Line]:
    if sheet.word == "shared stage":
        return _hint("Its values belong to the pipelines that use it, and are changed there.")
    numbers = [hook for hook in sheet.hooks if hook.type in ("int", "number")]
    if not numbers:
        return []
    value = max(reversed(numbers), key=lambda hook: (len(hook.modifiers), bool(hook.description))).name
    if sheet.word == "constant":
        example = f"rule Mine {{ add 1 to {value} }}"
        return [
            *_hint("A rule or a variant can change it. For example, in a .rules file:"),
            *wrapped(example, "  "),
        ]
    holders = [(name, role.name) for role in sheet.roles for name in role.holds]
    word, role = holders[0] if holders else ("rule", "")
    whose = f" as {role}" if sum(name == word for name, _ in holders) > 1 else ""
    return [
        *_hint(f"Any value can be changed. For example, {article(word)} in a .rules file:"),
        *wrapped(f"{word} Mine {{ in {sheet.name}{whose} {{ add 1 to {value} }} }}", "  "),
    ]

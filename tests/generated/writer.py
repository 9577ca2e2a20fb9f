"""Random well-typed expressions, as rule text.

Each type has a list of forms. In a form, `<int>` stands for an expression of that type, `$unit` for a new variable,
and `<int+>` for an expression that can read that variable. A form that cannot be filled where it stands is passed over.
"""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generated.forms import FORMS, LEAVES, WORDS
from generated.spellings import either

_HOLE = re.compile(r"<(\w+\??)([-+!]?)>")


class Unfillable(Exception):
    pass


class Signature(NamedTuple):
    """`parameters` are `(name, type)`. A quiet pipeline never rolls, asks or refuses, so any formula may call it."""

    name: str
    parameters: list
    is_quiet: bool


@dataclass(frozen=True)
class Place:
    """What an expression can use: names by type, the signatures of pipelines to call, and forms of its own.

    Where it may roll `dice`, it may ask too.
    """

    names: dict = field(default_factory=dict)
    callable: tuple = ()
    dice: bool = False
    forms: dict = field(default_factory=dict)

    def bind(self, type_, name, weight=1, lucky=False):
        """The greater its weight, the likelier a name is to be read.

        A number or a tile that dice may have decided is also `luck` or a `spot`, which many forms ask for.
        """
        place = replace(self, names={**self.names, type_: [*self.names.get(type_, ()), *[name] * weight]})
        also = {"int": "luck", "tile": "spot"}.get(type_) if lucky else None
        return place.bind(also, name) if also else place

    def without_dice(self):
        return replace(self, dice=False, callable=tuple(one for one in self.callable if one.is_quiet))


class Writer:
    """`rolls` is how many more rolls it may write, since each one multiplies the outcomes."""

    def __init__(self, rng, rolls):
        self.rng, self.rolls, self._names = rng, rolls, 0

    def chance(self, share):
        return self.rng.random() < share

    def some(self, least, most):
        return range(self.rng.randint(least, most))

    def fresh(self, stem):
        self._names += 1
        return f"{stem}{self._names}"

    def one_of(self, forms, place, depth=2):
        """Any of these forms that can be filled here."""
        for form in dict.fromkeys(self.rng.sample(forms, len(forms))):
            rolls = self.rolls
            try:
                return self.fill(form, place, depth)
            except Unfillable:
                self.rolls = rolls
        raise Unfillable

    def fill(self, form, place, depth=2):
        """`<int->` is a hole with no dice and no quotes in it; every `<unit!>` of a form is one name."""
        inner, same = place, {}
        for type_ in dict.fromkeys(re.findall(r"\$(\w+)", form)):
            name = self.fresh("x")
            form = form.replace(f"${type_}", name)
            inner = inner.bind(type_, name, weight=3)

        def filled(hole):
            type_, mark = hole.groups()
            if mark == "!":
                return same.setdefault(type_, self.write(type_, place, 0))
            if mark == "-":
                return self.write(type_, replace(place, dice=False, forms={}), 0)
            return self.write(type_, replace(inner, dice=False) if mark else place, depth)

        return _HOLE.sub(filled, form)

    def write(self, type_, place, depth=2):
        rng = self.rng
        if type_ in WORDS:
            return rng.choice(WORDS[type_])
        if type_ == "piece":
            return self.one_of(["<unit>", "<unit>", "<bomb>"], place, depth)
        if type_ == "asker":
            return self.one_of(["<unit!>"] if place.dice else [], place)
        if type_ == "call":
            return self.call(place.callable, place, depth)
        if type_ == "roll":
            if not place.dice or self.rolls <= 0:
                raise Unfillable
            self.rolls -= 1
        if type_ in ("roll", "few", "point", "shape"):
            return self.one_of(FORMS[type_], place, depth)
        names, own = place.names.get(type_, []), place.forms.get(type_, [])
        if type_ in ("luck", "spot") and (names or {"luck", "spot"} & place.names.keys()):
            return rng.choice(names) if names else self.one_of(LEAVES[type_], place, 0)
        if type_ in ("unit", "bomb", "post", "luck", "spot") and not names:
            raise Unfillable
        if depth > 0 and rng.random() < (0.1 if type_ in ("unit", "bomb", "post") else 0.5):
            return self.one_of(own if own and rng.random() < 0.3 else FORMS[type_], place, depth - 1)
        if names and (not LEAVES[type_] or rng.random() < 0.65):
            return rng.choice(names)
        return self.one_of(LEAVES[type_], place, 0)

    def call(self, pipelines, place, depth=1):
        if not pipelines:
            raise Unfillable
        called, parameters, _ = self.rng.choice(pipelines)
        passed = [
            name for name, type_ in parameters if name in place.names.get(type_, ()) and self.chance(0.4)
        ]
        given = {
            name: name if name in passed else self.write(type_, place, depth) for name, type_ in parameters
        }
        in_full = ", ".join(given.values())
        short = ", ".join(f"{name}: {text}" for name, text in given.items() if name not in passed)
        return f"{called}({either(short, in_full) if passed else in_full})"

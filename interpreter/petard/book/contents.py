"""Choosing what goes into a handout or onto cards, and what each thing is called there."""

from collections import Counter
from collections.abc import Sequence

from petard.book.handout import Fact, Note
from petard.book.secrecy import Secrets
from petard.book.statistics import Names
from petard.codes import Code
from petard.compiler.program import traits_in
from petard.diagnostics import Problems, invalid
from petard.model import ir
from petard.model.rules import Pipeline, Trait
from petard.model.showing import show
from petard.model.types import Kind
from petard.model.values import Entry, traits_within
from petard.names import key, listing
from petard.packs.pack import Pack
from petard.project.library import Definition, Library, argument, value_of, word_for
from petard.project.lookup import grouped, named, not_found, vocabulary
from petard.prose.declarations import trait_in_words
from petard.prose.labels import as_people_sort, pack_title, spaced

_LOOKED_UP = ("constant", "table")


class Contents:
    """`chosen` is in order of name. For players it has no secret, and none of a secret's workings."""

    def __init__(self, library: Library, only: Sequence[str], for_players: bool) -> None:
        self.library, self.for_players = library, for_players
        self.secrets = Secrets(library, for_players)
        # A secret variant is as if it were off.
        self.variants = [one for one in library.variants if one not in self.secrets]
        self._disabled = {trait for variant in self.variants for trait in variant.disables}
        always = [one for one in library.rules.traits if one.word == "rule" or one in self.variants]
        # The rules and variants that apply with nothing to hold them.
        self.standing = [one for one in always if not self._is_left_out(one)]
        wanted = self._asked_for(only) if only else _everything(library, self.variants)
        self.chosen = self._with_what_they_mention([*wanted, *self.variants])
        self.chosen.sort(key=lambda one: (as_people_sort(one.name), one.pack.name))
        self.names = _names(self.chosen)
        self.entries = [one for one in self.chosen if isinstance(one, Entry)]
        self.title = listing([pack_title(pack.name) for pack in library.chosen])
        self.credits = [_credit(pack) for pack in dict.fromkeys([*library.chosen, *library.packs])]

    def trait(self, trait: Trait) -> Note:
        library = self.library
        given = [spaced(one.name) for one in trait.parameters]
        if arguments := library.arguments.get(trait):
            pairs = zip(trait.parameters, arguments, strict=True)
            given = [f"{spaced(one.name)}: {show(value, one.type)}" for one, value in pairs]
        given = self.secrets.lines_told(given)
        name = self.name_of(trait) + (f" ({', '.join(given)})" if given else "")
        return Note(
            name, self.secrets.told(trait.doc), self.rules_of(trait) if self.spells_out(trait) else []
        )

    def name_of(self, trait: Trait) -> str:
        """A card may name a trait that the handout has no cause to explain."""
        return self.names.get(trait, trait.name)

    def rules_of(self, trait: Trait) -> list[str]:
        library = self.library
        return self.secrets.lines_told(trait_in_words(library.rules, trait, library.trait_syntax(trait)))

    def always_changing(self, pipeline: Pipeline) -> list[Trait]:
        """The rules in play by which a constant or a table does not give what it says."""
        changing = {block.trait for block in pipeline.blocks if block.modifiers}
        return [one for one in self.standing if one in changing] if pipeline.word in _LOOKED_UP else []

    def spells_out(self, one: Trait | Pipeline) -> bool:
        """Whether its rules are put into words, besides its description.

        An action's description is its rule; a procedure holds the figures of the trait that starts it. Players get
        a trait's rules only if it has no description, and of a pipeline's only what a constant or a table gives.
        So they also get the rules of a trait that changes one of those.
        """
        if isinstance(one, Trait):
            return not (self.for_players and one.doc) or any(
                block.pipeline.word in _LOOKED_UP for block in one.blocks
            )
        if self.for_players:
            return one.word in _LOOKED_UP
        return not (one.word == "action" and one.doc and not one.event)

    def _is_left_out(self, one: Definition) -> bool:
        if self.for_players and isinstance(one, Pipeline) and one.word in ("pipeline", "shared stage"):
            return not (one.event and one.doc) or one in self.secrets
        return one in self.secrets or one in self.secrets.workings or one in self._disabled

    def _asked_for(self, only: Sequence[str]) -> list[Definition]:
        library = self.library

        def meant(text: str) -> list[Definition]:
            group = grouped(library, text)
            single = [one for one in named(library, text) if isinstance(one, Entry | Trait | Pipeline)]
            return [*([one for one in group if _is_own(library, one)] or group), *single]

        found, problems = set(), Problems()
        for text in (part.strip() for one in only for part in ([one] if meant(one) else one.split(","))):
            with problems.collecting():
                if not (some := meant(text)):
                    raise not_found(
                        text, vocabulary(library), "Name a kind, a category, an entry or a trait."
                    )
                if all(one in self.secrets for one in some):
                    hint = "Leave out `--for players`, or take it out of `secret` in the manifest."
                    raise invalid(Code.BAD_VALUE, argument(text), "This is secret.", hint)
                found.update(some)
        problems.stop_on_errors()
        return [one for one in library.definitions if one in found]

    def _with_what_they_mention(self, chosen: list[Definition]) -> list[Definition]:
        """A handout explains each trait and constant that it mentions, from any pack, and its own packs' pipelines."""
        library, secrets = self.library, self.secrets
        entries = [one for one in chosen if isinstance(one, Entry) and one not in secrets]
        values = [
            value_of(one, field) for one in entries for field in one.kind.declared if field not in secrets
        ]
        values += [arguments for variant, arguments in library.arguments.items() if variant not in secrets]
        found: set[Definition] = set()
        pending = [*chosen, *traits_within(values)]
        while pending:
            one = pending.pop()
            if one in found or self._is_left_out(one):
                continue
            found.add(one)
            pending += self.always_changing(one) if isinstance(one, Pipeline) else []
            if isinstance(one, Trait) or (isinstance(one, Pipeline) and self.spells_out(one)):
                pending += _traits_given(one)
                pending += [
                    used
                    for used in library.pipelines_used(one)
                    if used.pack is one.pack or _is_own(library, used) or used.word == "constant"
                ]
        return [one for one in library.definitions if one in found]


def kinds_of(entries: list[Entry]) -> list[Kind]:
    """The kind with the most entries is what the pack is about, and goes first."""
    kinds = [entry.kind for entry in entries]
    return sorted(dict.fromkeys(kinds), key=kinds.count, reverse=True)


def _is_own(library: Library, one: Definition) -> bool:
    return any(one.pack is pack or library.patches(pack, one) for pack in library.chosen)


def _everything(library: Library, variants: list[Trait]) -> list[Definition]:
    """A plain pipeline is there only if something uses it. Once the table has picked its variants, the others go."""

    def is_wanted(one: Definition) -> bool:
        if isinstance(one, Pipeline):
            return one.word != "pipeline" or one.event is not None
        return not (isinstance(one, Trait) and one.word == "variant" and variants)

    return [one for one in library.definitions if _is_own(library, one) and is_wanted(one)]


def _traits_given(giver: Trait | Pipeline) -> list[Trait]:
    if isinstance(giver, Trait):
        return traits_in(part for block in giver.blocks for part in block.parts())
    return traits_in(ir.walk(*giver.effects, *(giver.before.effects if giver.before else ())))


def _names(chosen: list[Definition]) -> Names:
    """A pack's name goes in front only where the handout itself has two of one name."""
    counts = Counter((word_for(one), key(one.name)) for one in chosen)
    return {
        one: f"{one.pack.name}.{one.name}" if counts[word_for(one), key(one.name)] > 1 else one.name
        for one in chosen
    }


def _credit(pack: Pack) -> Fact:
    parts = [f"By {listing(pack.authors)}"] if pack.authors else []
    parts += [f"Licence: {pack.license.strip()}"] if pack.license else []
    return f"{pack.name} {pack.version}", " ".join(f"{part.removesuffix('.')}." for part in parts)

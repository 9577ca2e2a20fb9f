"""What the words of a command mean: one definition, several that share a name, or a whole group."""

from collections.abc import Iterable

from petard.codes import Code
from petard.diagnostics import InvalidContent, invalid
from petard.model.rules import NamedValue, Pipeline, Trait
from petard.model.types import Field, Kind
from petard.model.values import Entry
from petard.names import key, nearest
from petard.project.library import Definition, Library, argument, word_for
from petard.prose.labels import plural

# Words that an author meets early, and that name no definition.
_ELSEWHERE = {
    "patch": "A patch changes another pack's entry. In a .yaml file of yours, write "
    "`patch: {KIND: {NAME: {FIELD: VALUE}}}`.",
    "scenario": "`petard show examples` lists scenarios, and `petard new` writes some for you to copy.",
}


def named(library: Library, text: str) -> list[Definition]:
    """By name, which may follow its pack's (`alice.Sticky`) or its sort (`tag Sticky`). Former names come last."""
    if found := _called(text, [(one.name, one) for one in library.definitions]):
        return found
    if grouped(library, text) or fields_named(library, text) or values_named(library, text):
        return []
    renamed = (one for one in library.definitions if isinstance(one, Entry | Trait))
    return _called(text, [(name, one) for one in renamed for name in one.formerly])


def _called(text: str, names: list[tuple[str, Definition]]) -> list[Definition]:
    wanted = key(text.replace('"', ""))
    exact = [one for name, one in names if key(name) == wanted]
    return exact or [
        one
        for name, one in names
        if wanted.endswith(key(name))
        and wanted.removesuffix(key(name))
        in (key(word_for(one)), key(f"{one.pack.name}."), key(f"{word_for(one)} {one.pack.name}."))
    ]


def _group_words(definition: Definition) -> list[str]:
    words = [word_for(definition)]
    words += ["entry"] if isinstance(definition, Entry) else []
    words += ["trait"] if isinstance(definition, Trait) and definition.category else []
    words += ["pipeline"] if isinstance(definition, Pipeline) and definition.word == "action" else []
    return words


def grouped(library: Library, text: str) -> list[Definition]:
    """The members of a group such as `tags`, `explosive`, `variants` or `entries`."""
    return [
        one
        for one in library.definitions
        if any(key(text) in (key(word), key(plural(word))) for word in _group_words(one))
    ]


def values_named(library: Library, text: str) -> list[tuple[Pipeline, NamedValue]]:
    return [
        (pipeline, hook)
        for pipeline in library.rules.pipelines
        for hook in pipeline.hooks
        if _is_member(text, pipeline.name, hook.name)
    ]


def fields_named(library: Library, text: str) -> list[tuple[Kind, Field]]:
    return [
        (kind, field)
        for kind in library.rules.kinds
        for field in kind.declared
        if _is_member(text, kind.name, field.name)
    ]


def _is_member(text: str, owner: str, name: str) -> bool:
    """By name alone, or as `owner.name` or `owner name`."""
    return key(text.replace(".", " ")) in (key(name), key(owner + name))


def vocabulary(library: Library) -> set[str]:
    groups = {plural(word) for one in library.definitions for word in _group_words(one)}
    return groups | {one.name for one in library.definitions}


def member_names(library: Library, like: str) -> set[str]:
    """Every field and value, after its owner's name if `like` has a dot."""
    pairs = [(kind.name, field.name) for kind in library.rules.kinds for field in kind.declared]
    pairs += [(pipeline.name, hook.name) for pipeline in library.rules.pipelines for hook in pipeline.hooks]
    return {f"{owner}.{name}" if "." in like else name for owner, name in pairs}


def not_found(text: str, known: Iterable[str], otherwise: str) -> InvalidContent:
    names = sorted(set(known))
    close = nearest(text, names)
    containing = [f"`{name}`" for name in names if len(key(text)) > 2 and key(text) in key(name)]
    guesses = containing[:6] or ([f"`{close}`"] if close else [])
    hint = f"Did you mean {' or '.join(guesses)}?" if guesses else otherwise
    hint = next((cure for word, cure in _ELSEWHERE.items() if key(text) in (word, plural(word))), hint)
    return invalid(Code.UNKNOWN_NAME, argument(text), f"There is nothing called `{text}`.", hint)

"""Diagnostics as data, and the exceptions that carry them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from petard import limits
from petard.codes import Code
from petard.names import choose_from, did_you_mean, nearest
from petard.places import Span

Related = Iterable[tuple[str, Span]]

_LONGEST_QUOTE = 200


class Rewrite(NamedTuple):
    """A cure: `text` in place of all that is at `span`."""

    span: Span
    text: str


class Respelling(NamedTuple):
    """A cure: the name `meant` for the name `written`, which is inside `span`. Its place says how to quote it."""

    span: Span
    written: str
    meant: str


Cure = Rewrite | Respelling


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One mistake or warning: what, where, its cure, and any other places that bear on it."""

    code: Code
    message: str
    span: Span
    hint: str = ""
    related: tuple[tuple[str, Span], ...] = ()
    severity: Literal["error", "warning"] = "error"
    # What the hint says to do, where an editor can do it. Any one of them is enough.
    cures: tuple[Cure, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        # A message quotes what was written, and that may be a whole file.
        if len(self.message) > _LONGEST_QUOTE:
            clipped = re.sub("`([^`]*)`", lambda quote: f"`{_clipped(quote[1])}`", self.message)
            object.__setattr__(self, "message", clipped)

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    def to_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code.value,
            "message": self.message,
            **place_json(self.span),
            "hint": self.hint,
            "related": [{"message": label, **place_json(span)} for label, span in self.related],
        }

    def __str__(self) -> str:
        return f"{self.span}: {self.severity}: {self.message} {self.hint}".rstrip()


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def place_json(span: Span) -> dict[str, object]:
    return {"file": span.file, "line": span.line, "column": span.column}


class PetardError(Exception):
    """The root of Petard's exceptions. `diagnostics` says what went wrong."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class InvalidContent(PetardError):
    """A pack, a scenario or a step is ill-formed, or a rule failed in play."""


class Refused(PetardError):
    """The rules do not allow a step."""

    @property
    def reason(self) -> str:
        return self.diagnostics[0].message


def invalid(
    code: Code, span: Span, message: str, hint: str, related: Related = (), cures: Iterable[Cure] = ()
) -> InvalidContent:
    return InvalidContent(Diagnostic(code, message, span, hint, tuple(related), cures=tuple(cures)))


def advised_to_write(code: Code, span: Span, message: str, text: str) -> InvalidContent:
    """The error whose cure is to write `text` in its place."""
    return invalid(code, span, message, f"Write `{text}`.", cures=[Rewrite(span, text)])


def misspelt(
    code: Code, span: Span, message: str, word: str, candidates: Iterable[str], otherwise: str = ""
) -> InvalidContent:
    """The error for an unknown word, whose cure is the nearest valid one if any is close."""
    choices = sorted(set(candidates))
    if close := nearest(word, choices):
        return invalid(code, span, message, did_you_mean(close), cures=[Respelling(span, word, close)])
    return invalid(code, span, message, choose_from(choices, otherwise))


def advised(error: InvalidContent, hint: str, cures: Iterable[Cure] = ()) -> InvalidContent:
    """`error` with a better hint, if there is one, and with that hint's cures."""
    if not hint:
        return error
    better = tuple(cures)
    return InvalidContent(*(replace(found, hint=hint, cures=better) for found in error.diagnostics))


def refusal(span: Span, reason: str) -> Refused:
    hint = "Change the step, or add `refused: true` if this is what it should show."
    return Refused(Diagnostic(Code.REFUSED, reason, span, hint))


class Problems:
    """Collects diagnostics, so that one run reports every mistake once.

    Checks raise `InvalidContent` and callers wrap each independent unit in `collecting()`. An
    `InvalidContent` with no diagnostics abandons a unit whose cause was already reported.
    """

    def __init__(self) -> None:
        self._found: dict[tuple[str, int, Code, str], Diagnostic] = {}
        # `failures` counts repeats and abandoned units too; `errors`, only what will be shown.
        self.failures = self.errors = 0
        self._swamped = False

    def add(self, *diagnostics: Diagnostic) -> None:
        for found in diagnostics:
            self.failures += found.severity == "error"
            if (identity := (found.file, found.span.start, found.code, found.message)) not in self._found:
                self._found[identity] = found
                self.errors += found.severity == "error"

    def error(self, code: Code, span: Span, message: str, hint: str, related: Related = ()) -> None:
        self.add(Diagnostic(code, message, span, hint, tuple(related)))

    def warn(self, code: Code, span: Span, message: str, hint: str, related: Related = ()) -> None:
        self.add(Diagnostic(code, message, span, hint, tuple(related), "warning"))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except InvalidContent as error:
            self.failures += not error.diagnostics
            self.add(*error.diagnostics)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda found: (found.file, found.span.start)))

    def stop_on_errors(self) -> None:
        if self.failures:
            raise InvalidContent(*self.diagnostics)

    def stop_if_swamped(self, since: int, span: Span) -> None:
        """Gives up once `errors` is far past `since`: finding each cure takes time, and nobody reads them all."""
        if self.errors - since >= limits.ENTRY_ERRORS:
            message = f"Checking stopped here, at the limit of {limits.ENTRY_ERRORS} mistakes."
            if not self._swamped:
                self.error(Code.LIMIT, span, message, "Mend those, and check again.")
            self._swamped = True
            raise InvalidContent(*self.diagnostics)


class Unfit(ValueError):
    """A leaf computation's complaint. Whoever knows the place turns it into a diagnostic.

    Any one of `meant`, in place of the text `written`, would cure it.
    """

    def __init__(
        self,
        message: str,
        hint: str,
        code: Code = Code.BAD_VALUE,
        written: str = "",
        meant: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code
        self.written, self.meant = written, tuple(meant)

    def at(self, span: Span) -> InvalidContent:
        return invalid(
            self.code, span, self.message, self.hint, cures=rewrites(span, self.written, self.meant)
        )


def rewrites(span: Span, written: str, meant: Iterable[str]) -> tuple[Rewrite, ...]:
    """Cures for a place that holds just `written`, perhaps in quotes; but none that might need quotes."""
    cures = []
    for text in meant:
        is_quoted = span.text in (f'"{written}"', f"'{written}'")
        if is_quoted or (span.text == written and not set(text) & set(",{}")):
            cures.append(Rewrite(span, span.text.replace(written, text)))
    return tuple(cures)


def past_limit(what: str, limit: int, hint: str) -> Unfit:
    return Unfit(f"This is past the limit of {limit:,} {what}.", hint, Code.LIMIT)

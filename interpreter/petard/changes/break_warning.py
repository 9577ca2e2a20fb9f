"""The form in which every break is reported."""

from petard.codes import Code
from petard.diagnostics import Diagnostic
from petard.places import Span


def break_at(code: Code, span: Span, message: str, hint: str, was: Span | None = None) -> Diagnostic:
    related = (("as it was", was),) if was else ()
    return Diagnostic(code, message, span, hint, related, "warning")

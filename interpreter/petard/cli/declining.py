"""How the commands that write files say no."""

from collections.abc import Iterator
from contextlib import contextmanager

from petard.authoring.saving import Declined
from petard.cli.output import answering, show
from petard.report.lines import wrapped


@contextmanager
def declining() -> Iterator[None]:
    """As `answering`; and what cannot be done as asked is wrong usage, with exit status 2."""
    try:
        with answering(as_json=False):
            yield
    except Declined as declined:
        show(wrapped(str(declined), "Error: ", "  "), err=True)
        raise SystemExit(2) from None

"""Short forms that the checker turns into longer ones, so that the evaluator never sees them.

Generated text has both spellings, as `«short¦long»`. A game is written out each way, and must play alike.
"""

import re

_INNERMOST = re.compile(r"«([^«¦»]*)¦([^«¦»]*)»")


def either(short, long):
    return f"«{short}¦{long}»"


def spelt(text, in_full=False):
    while "«" in text:
        text = _INNERMOST.sub(r"\2" if in_full else r"\1", text)
    return text

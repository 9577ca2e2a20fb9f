"""Rule text made untidy by a seed, with its meaning kept. It shares nothing with the formatter."""

import random
import re

_FACES = r"(?:(?<=d)|(?<=sc))\{[^{}]*\}"
_DICE = rf"\d*d(?=[\dF{{])(?:{_FACES}|(?:(?<=!)|(?<=cs)|(?<=ro))[<>]=?-?|(?<=ro|on|mi|ma)-|!(?!=)|\w)+"
_TOKEN = re.compile(rf'"(?:[^"\\\n]|\\.)*"|#.*|{_DICE}|\d*\.\d+%?|[\w!]*\w%?|[-+=!<>]=|\S')
_BREAKS_AFTER = ("{", ",", "=", "and", "or", "then", "else", "otherwise")
_BREAKS_BEFORE = ("when", "where", "then", "}")
_SIGNS = "()[]{},:"


def untidy(text, seed, comments=True):
    """With `comments`, each new one has a number of its own. Without, only what the formatter forgets is changed."""
    rng, lines, depth = random.Random(seed), [], 0
    numbers = iter(range(10**6))

    def spaces(least):
        return rng.choice([" " * least, " " * least, " ", "   ", "\t"])

    def line_end():
        remark = f'{spaces(0)}# note {next(numbers)}: "a", {{b;' if comments and rng.random() < 0.2 else ""
        above = f"{spaces(0)}#aside {next(numbers)}\n" if comments and rng.random() < 0.1 else ""
        blanks = " \n" * rng.choice([0, 0, 0, 0, 1, 3]) if comments else ""
        return f"{remark}{spaces(0)}\n{blanks}{above}{spaces(0)}"

    for line in text.splitlines():
        tokens = _TOKEN.findall(line)
        for at, token in enumerate(tokens):
            following = tokens[at + 1] if at + 1 < len(tokens) else None
            depth += (token == "{") - (token == "}")
            lines.append(token)
            if following is None:
                continue
            may_break = token in (*_BREAKS_AFTER, "(", "[") or following in (*_BREAKS_BEFORE, ")", "]")
            if comments and depth and may_break and following[0] not in "#:" and rng.random() < 0.08:
                lines.append(line_end())
            else:
                lines.append(spaces(0 if token in _SIGNS or following in _SIGNS else 1))
        lines.append("\n" if tokens and tokens[-1][0] == "#" else line_end())
    return "".join(lines)

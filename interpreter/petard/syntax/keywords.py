"""Deciding whether a word is a keyword or a name.

No word is reserved. Where the parser could take a word either way, both readings are followed on copies of its stack
of states, a token at a time. The one that gets further wins, and the keyword wins a tie.
"""

from typing import Any

from lark import Token
from lark.parsers.lalr_analysis import Shift

END = "$END"
# Most words are settled by the next token or two. These bound the work on any that never is.
_LOOKAHEAD, _MOST_READINGS = 200, 8

Table = dict[int, dict[str, tuple[object, Any]]]


def is_keyword(token: Token) -> bool:
    return token.type != "NAME" and token.type != "DICE" and token.isidentifier()


def reads_as_name(table: Table, stack: list[int], tokens: list[Token], at: int) -> bool:
    choices = table[stack[-1]]
    if "NAME" not in choices or tokens[at].type not in choices:
        return "NAME" in choices
    as_keyword, as_name = _taking(table, [stack], [tokens[at].type]), _taking(table, [stack], ["NAME"])
    for ahead in range(at + 1, min(at + _LOOKAHEAD, len(tokens) + 1)):
        if not as_keyword or all(one in as_keyword for one in as_name):
            break
        kinds = [END] if ahead == len(tokens) else [tokens[ahead].type, *["NAME"] * is_keyword(tokens[ahead])]
        if not (as_name := _taking(table, as_name, kinds)):
            break
        as_keyword = _taking(table, as_keyword, kinds)
    return bool(as_name) and not as_keyword


def acceptable(table: Table, stack: list[int]) -> set[str]:
    """The token types that could come next."""
    return {kind for kind in table[stack[-1]] if kind.isupper() and after(table, stack, kind) is not None}


def _taking(table: Table, stacks: list[list[int]], kinds: list[str]) -> list[list[int]]:
    """The stacks that follow from these by a token that may be of any of these types."""
    following: list[list[int]] = []
    for stack in stacks:
        for kind in kinds:
            if (found := after(table, stack, kind)) and found not in following:
                following.append(found)
    return following[:_MOST_READINGS]


def after(table: Table, stack: list[int], kind: str) -> list[int] | None:
    """The stack once a token of this type has been taken, if it can be."""
    stack = stack[-_DEEPEST:]
    while kind in table[stack[-1]]:
        action, argument = table[stack[-1]][kind]
        if action is Shift:
            return [*stack, argument]
        del stack[len(stack) - len(argument.expansion) :]
        if not stack:
            return None
        stack.append(table[stack[-1]][argument.origin.name][1])
        if kind == END and len(stack) == 2 and not table[stack[-1]]:
            return stack
    return None


# Far more states than the nesting limit allows, yet few enough to copy for each keyword.
_DEEPEST = 1_000

"""The built-in functions, written again as plainly as they can be.

Geometry and the building of dice are the engine's own: tests/leaves and tests/dice hold those to brute force.
"""

import math
from fractions import Fraction

from generated.rolls import every_way, total_of
from generated.state import Fault
from petard.diagnostics import Unfit
from petard.dice.notation import Dice, times
from petard.geometry import crossings


def divide(a, b):
    if b == 0:
        raise Fault("division by zero")
    return Fraction(a) / b


def item_at(items, position):
    if position < 1 or position > len(items):
        raise Fault("no such item")
    return items[position - 1]


def rounded(number, way, step=1):
    steps = Fraction(number) / step
    whole = {"down": math.floor(steps), "up": math.ceil(steps), "nearest": math.floor(steps + Fraction(1, 2))}
    return whole[way] * step


def stepped(members, wraps, position):
    while position not in range(len(members)):
        position += (len(members) if wraps else 1) * (1 if position < 0 else -1)
    return members[position]


def matching(holdings, wanted, open_):
    def is_like(arguments):
        return all(at in open_ or one == wanted[at] for at, one in enumerate(arguments))

    return tuple(tuple(arguments[at] for at in open_) for arguments in filter(is_like, holdings))


def totals_of(dice):
    def attempt(choose):
        return total_of(dice, 0, 0, lambda sides: choose(dict.fromkeys(sides, 1)))

    return [total for total, _ in every_way(attempt, 2_000)]


def rounds_left(state, piece):
    for timer in state.agenda:
        if timer["owner"] == piece and timer["sort"] != "traits":
            round_, place, _ = timer["moment"]
            return round_ - state.now[0] + (1 if place > state.now[1] else 0)
    return None


def inside_board(state, tile):
    return state.board is None or (tile[0] in range(state.board[0]) and tile[1] in range(state.board[1]))


def fills(piece, tile):
    (left, top), (width, height) = piece["at"], piece.get("footprint", (1, 1))
    return not piece.get("along") and left <= tile[0] < left + width and top <= tile[1] < top + height


def is_within(piece, tiles):
    return any(tile in piece["along"].touched if piece.get("along") else fills(piece, tile) for tile in tiles)


def is_between(piece, ends):
    if piece.get("along"):
        return piece["along"].met_at(*ends) is not None
    return any(len(crossing) == 1 and fills(piece, crossing[0]) for crossing in crossings(*ends))


SEARCHES = {"at": fills, "within": is_within, "between": is_between}

PURE = {
    "*": lambda a, b: times(a, b) if isinstance(a, Dice) else a * b,
    "/": divide,
    "floor": lambda number: rounded(number, "down"),
    "ceil": lambda number: rounded(number, "up"),
    "round": lambda number: rounded(number, "nearest"),
    "range": lambda first, last: tuple(range(first, last + 1)),
    "in": lambda item, items: any(item == one for one in items),
    "item": item_at,
    "first": lambda items: items[0] if items else None,
    "last": lambda items: items[-1] if items else None,
    "worst": lambda items: items[0] if items else None,
    "best": lambda items: items[-1] if items else None,
    "min": lambda items: sorted(items)[0] if items else None,
    "max": lambda items: sorted(items)[-1] if items else None,
    "stepped": stepped,
    "matching": matching,
    "maximum": lambda dice: max(totals_of(dice)),
    "minimum": lambda dice: min(totals_of(dice)),
    "shift_like": lambda tile, start, end: (tile[0] + end[0] - start[0], tile[1] + end[1] - start[1]),
    "average": lambda items: Fraction(sum(items)) / len(items) if items else 0,
}

OF_THE_STATE = {
    "inside_board": inside_board,
    "current_round": lambda state: state.now[0],
    "is_turn_of": lambda state, piece: state.acting == piece,
    "rounds_left": rounds_left,
    "if placed": lambda state, piece: piece if piece in state.pieces else None,
}


def apply(row, state, arguments):
    if row.name in OF_THE_STATE:
        return OF_THE_STATE[row.name](state, *arguments)
    assert not row.reads, f"`{row.name}` reads the world: give it a meaning in OF_THE_STATE."
    try:
        return PURE.get(row.name, getattr(row.implementation, "__wrapped__", row.implementation))(*arguments)
    except Unfit as unfit:
        raise Fault(unfit.message) from None

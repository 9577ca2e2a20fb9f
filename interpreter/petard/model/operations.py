"""The table of operations: a row for each built-in function and each operator.

The checker, the compiler, the odds, the prose and the reference all read these rows, and keep no list of their own.
`operation.py` explains the columns. A pack's pipeline hides a function of the same name.
"""

import operator

from petard import geometry, shapes
from petard.dice import notation
from petard.dice.distribution import highest, lowest, mean, shown
from petard.model import computing
from petard.model.operation import AnyList, Aspect, Cost, Family, Fold, Operation
from petard.model.types import (
    BOOL,
    DICE,
    DIRECTION,
    FOOTPRINT,
    INT,
    NEVER,
    NUMBER,
    NUMERIC,
    PERCENT,
    POINT,
    TILE,
    ListOf,
    Maybe,
    Ref,
    Type,
    is_ordered,
    join,
    maybe,
    present,
)
from petard.numbers import round_half_up

FUNCTIONS: dict[str, Operation] = {}
# One sign may have several rows, for operands of different types.
OPERATORS: dict[str, list[Operation]] = {}
# Every row, with those that no rule can name, in a fixed order.
ROWS: list[Operation] = []


def _function(row: Operation) -> Operation:
    ROWS.append(FUNCTIONS.setdefault(row.name, row))
    return row


def _operator(row: Operation) -> Operation:
    ROWS.append(row)
    OPERATORS.setdefault(row.name, []).append(row)
    return row


def _internal(row: Operation) -> Operation:
    ROWS.append(row)
    return row


def _same(type_: Type, *_: Type) -> Type:
    return type_


def _sum_type(a: Type, b: Type) -> Type:
    return PERCENT if PERCENT in (a, b) else INT if a is b is INT else NUMBER


def _product_type(a: Type, b: Type) -> Type:
    return a if a is b and a in (INT, PERCENT) else NUMBER


def _quotient_type(a: Type, b: Type) -> Type:
    return PERCENT if (a, b) == (PERCENT, INT) else NUMBER


def _piece_type(entry: Ref) -> Type:
    return Maybe(Ref(entry.kind, piece=True))


_ANY, _PIECE, _SHAPE, _SHAPES = Family.ANY, Family.PIECE, Family.SHAPE, Family.SHAPES
_NUMBERS = AnyList(" of numbers", lambda item: item in NUMERIC)
_ORDERED = AnyList(" of numbers", is_ordered)
_CONDITIONS = AnyList(" of conditions", lambda item: present(item) is BOOL)
_TILES = ListOf(TILE)

# fmt: off

# Numbers

FLOOR = _function(Operation(
    "floor", {"number": NUMBER}, INT, computing.floor, "{0} rounded down", "the number, rounded down"))
CEIL = _function(Operation(
    "ceil", {"number": NUMBER}, INT, computing.ceil, "{0} rounded up", "the number, rounded up"))
ROUND = _function(Operation(
    "round", {"number": NUMBER}, INT, round_half_up, "{0} rounded", "the nearest whole number; halves go up"))
_function(Operation(
    "abs", {"number": NUMBER}, _same, abs, "{0} without its sign", "the number without its sign"))

# Lists

MIN = _function(Operation(
    "min", {"list": _ORDERED}, maybe, computing.least, "the lowest of {0}",
    "the least item, or `nothing` if there is none; also of several values, as `min(a, b)`",
    cost=Cost.ARGUMENT, fold=Fold(computing.lesser, None)))
MAX = _function(Operation(
    "max", {"list": _ORDERED}, maybe, computing.greatest, "the highest of {0}",
    "the greatest item, or `nothing` if there is none; also of several values, as `max(a, b)`",
    cost=Cost.ARGUMENT, fold=Fold(computing.greater, None)))
_function(Operation(
    "sum", {"list": _NUMBERS}, lambda item: INT if item is NEVER else item, sum, "the total of {0}",
    "the total of its items", cost=Cost.ARGUMENT, fold=Fold(operator.add, 0)))
_function(Operation(
    "average", {"list": _NUMBERS}, NUMBER, computing.average, "the average of {0}",
    "the mean of its items, or 0 if there are none", cost=Cost.ARGUMENT))
_function(Operation(
    "count", {"list": AnyList()}, INT, len, "the number of {0}",
    "how many items it has", fold=Fold(operator.add, 0, counts=True)))
ANY = _function(Operation(
    "any", {"list": _CONDITIONS}, BOOL, any, "any of {0} holds",
    "whether any of them holds", cost=Cost.ARGUMENT, fold=Fold(lambda a, b: bool(a or b), False),
    quantifier="for some"))
_function(Operation(
    "all", {"list": _CONDITIONS}, BOOL, all, "all of {0} hold",
    "whether all of them hold", cost=Cost.ARGUMENT, fold=Fold(lambda a, b: bool(a and b), True),
    quantifier="for every"))
_function(Operation(
    "first", {"list": AnyList()}, maybe, computing.first, "the first of {0}", "its first item, or `nothing`"))
_function(Operation(
    "last", {"list": AnyList()}, maybe, computing.last, "the last of {0}", "its last item, or `nothing`"))
BEST = _function(Operation(
    "best", {"list": AnyList()}, maybe, computing.last, "the best of {0}",
    "as `best(x for x in LIST by K1, K2)`: the one with the highest keys, the last among equals; or `nothing`"))
WORST = _function(Operation(
    "worst", {"list": AnyList()}, maybe, computing.first, "the worst of {0}",
    "likewise the one with the lowest keys, the first among equals"))
PICK = _function(Operation(
    "pick", {"list": AnyList()}, _same, None, "a random one of {0}",
    "a random item, on a die with a face for each"))

# Dice

_function(Operation(
    "dice", {"count": INT, "faces": INT}, DICE, notation.pool_of, "{0} dice of {1} faces", "that many dice"))
_function(Operation(
    "keep_highest", {"dice": DICE, "count": INT}, DICE, computing.keep_highest, "the highest {1} of {0}",
    "the highest of all the dice that are added, whatever their sizes; and likewise of any that are subtracted"))
_function(Operation(
    "keep_lowest", {"dice": DICE, "count": INT}, DICE, computing.keep_lowest, "the lowest {1} of {0}",
    "the same, with the lowest"))
_function(Operation(
    "exploding", {"dice": DICE, "depth": INT}, DICE, notation.exploding, "{0} exploding at most {1} times",
    "dice that are rolled again and added on their top face, at most `depth` times each"))
_function(Operation(
    "repeated", {"dice": DICE, "count": INT}, DICE, computing.repeated, "{1} lots of {0}",
    "that many lots of them: `repeated(1d6 + 1, 3)` is `3d6 + 3`, and none is 0"))
_function(Operation(
    "hits", {"dice": DICE, "face": INT}, DICE, notation.counting_hits, "{0} with each {1} or more counted as a hit",
    "dice whose roll counts those showing that face or more"))
_function(Operation(
    "mean", {"dice": DICE}, NUMBER, mean, "the average roll of {0}", "their mean"))
_function(Operation(
    "maximum", {"dice": DICE}, INT, highest, "the highest roll of {0}", "the most that they can roll"))
_function(Operation(
    "minimum", {"dice": DICE}, INT, lowest, "the lowest roll of {0}", "the least that they can roll"))
SCORED = _function(Operation(
    "scored", {"dice": DICE, "table": _ANY}, DICE, None, "{0} with each die scored by {1}",
    "dice whose roll adds up what a table of whole numbers gives for each die"))

# Geometry

_function(Operation(
    "steps", {"start": TILE, "end": TILE}, INT, geometry.steps, "the steps between {0} and {1}",
    "the distance, with a diagonal as one step"))
_function(Operation(
    "manhattan", {"start": TILE, "end": TILE}, INT, geometry.manhattan,
    "the distance along rows and columns between {0} and {1}", "the distance, with a diagonal as two steps"))
_function(Operation(
    "alternating", {"start": TILE, "end": TILE}, INT, geometry.alternating,
    "the distance (every second diagonal counting double) between {0} and {1}",
    "the distance, with diagonals as one step and two by turns"))
_function(Operation(
    "straight_down", {"start": TILE, "end": TILE}, INT, geometry.straight_down,
    "the straight distance (rounded down) between {0} and {1}", "the straight-line distance, rounded down"))
_function(Operation(
    "straight_nearest", {"start": TILE, "end": TILE}, INT, geometry.straight_nearest,
    "the straight distance (rounded) between {0} and {1}", "the straight-line distance, rounded"))
_function(Operation(
    "distance_squared", {"start": TILE, "end": TILE}, INT, geometry.distance_squared,
    "the square of the straight distance between {0} and {1}", "the square of the straight-line distance"))
_function(Operation(
    "direction_to", {"start": TILE, "end": TILE}, Maybe(DIRECTION), geometry.direction_to,
    "the direction from {0} to {1}", "the nearest compass direction, or `nothing` for the same tile"))
_function(Operation(
    "shift", {"start": TILE, "direction": DIRECTION, "steps": INT}, TILE, geometry.shift,
    "the tile {2} steps from {0} heading {1}", "the tile that many steps along a compass line"))
_function(Operation(
    "shift_straight", {"start": TILE, "direction": DIRECTION, "distance": INT}, TILE, geometry.shift_straight,
    "the tile at a straight distance of {2} from {0} heading {1}",
    "the tile on a compass line nearest to that straight distance"))
_function(Operation(
    "shift_like", {"tile": TILE, "start": TILE, "end": TILE}, TILE, geometry.shift_like,
    "{0} moved as from {1} to {2}", "the tile that is as far from it, and the same way, as `end` is from `start`"))
_function(Operation(
    "path", {"start": TILE, "end": TILE}, _TILES, geometry.path, "the path from {0} to {1}",
    "the tiles entered on the way", cost=Cost.RESULT))
_function(Operation(
    "crossings", {"start": TILE, "end": TILE}, ListOf(_TILES), geometry.crossings,
    "what the line from {0} to {1} crosses",
    "what the line between centres passes, ends aside: each a list of one tile, or of the two beside a corner",
    cost=Cost.RESULT))
_function(Operation(
    "corner", {"tile": TILE, "direction": DIRECTION}, POINT, geometry.corner, "the {1} corner of {0}",
    "a tile's corner, or the middle of a side: a point from which `square`, `circle`, `beam` or `cone` can start"))
_function(Operation(
    "square", {"centre": POINT, "radius": NUMBER}, _TILES, geometry.square, "the square of radius {1} around {0}",
    "the tiles within that many steps", cost=Cost.RESULT))
_function(Operation(
    "circle", {"centre": POINT, "radius": NUMBER}, _TILES, geometry.circle, "the circle of radius {1} around {0}",
    "the tiles within that straight distance; the edge is inside, and a radius may be a fraction",
    cost=Cost.RESULT))
_function(Operation(
    "beam", {"start": POINT, "towards": POINT, "length": NUMBER, "width": NUMBER}, _TILES, geometry.beam,
    "the beam from {0} towards {1}, {2} long and {3} wide",
    "the tiles whose centres are in a rectangle, less `start`. `towards` only gives the bearing, and there are none "
    "if it is `start`", cost=Cost.RESULT))
_function(Operation(
    "cone", {"start": POINT, "towards": POINT, "length": NUMBER, "width": NUMBER}, _TILES, geometry.cone,
    "the cone from {0} towards {1}, {2} long and {3} wide",
    "the same for a triangle, which is `width` across at its far end", cost=Cost.RESULT))
_function(Operation(
    "corridor", {"start": TILE, "direction": DIRECTION, "length": INT, "width": INT}, _TILES, geometry.corridor,
    "the corridor from {0} heading {1}, {2} long and {3} wide",
    "rows of tiles from the one ahead, with no gaps on a diagonal", cost=Cost.RESULT))

# Big pieces and thin walls

_function(Operation(
    "footprint", {"width": INT, "height": INT}, FOOTPRINT, shapes.footprint_of, "{0} by {1} tiles",
    "a value for a field of the type `footprint`"))
_function(Operation(
    "tiles_of", {"piece": _SHAPE}, _TILES, shapes.tiles_of, "the tiles of {0}",
    "the tiles that it fills; a thin wall fills none", cost=Cost.RESULT))
_function(Operation(
    "tiles_at", {"piece": _SHAPE, "tile": TILE}, _TILES, shapes.tiles_at, "the tiles that {0} would fill at {1}",
    "those that it would fill if that were its `at`", cost=Cost.RESULT))
_function(Operation(
    "nearest_tile", {"piece": _SHAPE, "to": _SHAPE}, TILE, shapes.nearest_tile, "the tile of {0} nearest to {1}",
    "its tile that is nearest to a tile or another piece; for a thin wall, one that it touches"))
_function(Operation(
    "steps_between", {"piece": _SHAPE, "other": _SHAPE}, INT, shapes.steps_between,
    "the fewest steps between {0} and {1}",
    "the `steps` between the nearest tiles of two pieces; either may be a tile"))
_function(Operation(
    "steps_before", {"start": TILE, "end": TILE, "piece": _SHAPE}, Maybe(INT), shapes.steps_before,
    "the steps from {0} towards {1} before {2}",
    "how many tiles of the `path` come before the line meets that piece, or `nothing` if it never does"))
_function(Operation(
    "flood", {"start": TILE, "tiles": _TILES, "obstacles": _SHAPES}, _TILES, shapes.flood,
    "as much of {1} as can be reached from {0} round {2}",
    "those of the tiles that steps from `start` reach without leaving them. No step touches a thin obstacle, "
    "enters any other, or squeezes between two", cost=Cost.FLOOD))
_function(Operation(
    "flood_steps", {"start": TILE, "steps": INT, "obstacles": _SHAPES}, _TILES, shapes.flood_steps,
    "the tiles within {1} steps of {0} round {2}", "the same, for at most that many steps", cost=Cost.FLOOD))

# The encounter

_function(Operation(
    "inside_board", {"tile": TILE}, BOOL, geometry.is_inside, "{0} is on the board",
    "whether the board has that tile", reads=(Aspect.BOARD,)))
CURRENT_ROUND = _function(Operation(
    "current_round", {}, INT, computing.current_round, "the number of this round",
    "the round, from 1", reads=(Aspect.CLOCK,)))
_function(Operation(
    "is_turn_of", {"piece": _PIECE}, BOOL, operator.eq, "it is the turn of {0}",
    "whether it is that piece's turn", reads=(Aspect.ACTING,)))
_function(Operation(
    "rounds_left", {"piece": _PIECE}, Maybe(INT), computing.rounds_left, "the rounds left to {0}",
    "the turns or rounds until its next scheduled work or its end, or `nothing`",
    reads=(Aspect.CLOCK, Aspect.AGENDA)))
_function(Operation(
    "piece_of", {"entry": _PIECE}, _piece_type, computing.as_piece, "{0} as a piece on the board",
    "the piece that a `KIND entry` value is, or `nothing`"))
ARGUMENT = _function(Operation(
    "argument", {"holder": _ANY, "Trait": _ANY}, NEVER, None, "the value of {1} that {0} has",
    "the first argument with which it holds the trait, or `nothing`"))
AT_START = _function(Operation(
    "at_start", {"expression": _ANY}, _same, None, "{0} as it was at the start",
    "in a scenario: its value before play opens; an error if it reads a piece that came later"))

# Operators

ADD = _operator(Operation("+", {"left": NUMBER, "right": NUMBER}, _sum_type, operator.add, "{0} + {1}"))
SUBTRACT = _operator(Operation("-", {"left": NUMBER, "right": NUMBER}, _sum_type, operator.sub, "{0} − {1}"))
MULTIPLY = _operator(Operation("*", {"left": NUMBER, "right": NUMBER}, _product_type, computing.multiply, "{0} × {1}"))
DIVIDE = _operator(Operation("/", {"left": NUMBER, "right": NUMBER}, _quotient_type, computing.divide, "{0} / {1}"))
ADD_DICE = _operator(Operation("+", {"left": DICE, "right": DICE}, DICE, notation.plus, "{0} + {1}"))
SUBTRACT_DICE = _operator(Operation("-", {"left": DICE, "right": DICE}, DICE, notation.minus, "{0} − {1}"))
MULTIPLY_DICE = _operator(Operation("*", {"left": DICE, "right": INT}, DICE, notation.times, "{0} × {1}"))
JOIN = _operator(Operation(
    "+", {"left": AnyList(), "right": AnyList()}, lambda a, b: ListOf(join(a, b) or NEVER), computing.joined,
    "{0} + {1}", cost=Cost.RESULT))
EQUAL = _operator(Operation("==", {"left": _ANY, "right": _ANY}, BOOL, operator.eq, "{0} is {1}"))
_operator(Operation("!=", {"left": _ANY, "right": _ANY}, BOOL, operator.ne, "{0} is not {1}"))
_operator(Operation("<", {"left": _ANY, "right": _ANY}, BOOL, operator.lt, "{0} is less than {1}"))
_operator(Operation("<=", {"left": _ANY, "right": _ANY}, BOOL, operator.le, "{0} is at most {1}"))
_operator(Operation(">", {"left": _ANY, "right": _ANY}, BOOL, operator.gt, "{0} is more than {1}"))
_operator(Operation(">=", {"left": _ANY, "right": _ANY}, BOOL, operator.ge, "{0} is at least {1}"))
IN = _operator(Operation(
    "in", {"item": _ANY, "list": _ANY}, BOOL, computing.is_in, "{0} is in {1}", cost=Cost.SEARCH))
_operator(Operation("not in", {"item": _ANY, "list": _ANY}, BOOL, None, "{0} is not in {1}"))
NOT = _operator(Operation("not", {"condition": BOOL}, BOOL, operator.not_, "not {0}"))
# The right side of these two is worked out only if the left leaves the matter open.
AND = _operator(Operation("and", {"left": BOOL, "right": BOOL}, BOOL, operator.and_, "{0} and {1}"))
OR = _operator(Operation("or", {"left": BOOL, "right": BOOL}, BOOL, operator.or_, "{0} or {1}"))
_operator(Operation("otherwise", {"left": _ANY, "right": _ANY}, _same, None, "{0} or failing that {1}"))

# What the checker writes other forms in terms of

RETYPE = _internal(Operation("as", {"value": _ANY}, _same, computing.itself, "{0}"))
IS_NOTHING = _internal(Operation("is nothing", {"value": _ANY}, BOOL, computing.is_nothing, "{0} is absent"))
LEAST = _internal(Operation("least", {"values": _ANY}, _same, min, "the lowest of {0}"))
GREATEST = _internal(Operation("greatest", {"values": _ANY}, _same, max, "the highest of {0}"))
AS_DICE = _internal(Operation("as dice", {"number": INT}, DICE, notation.flat, "{0}"))
FACES = _internal(Operation("faces", {"dice": DICE}, ListOf(INT), shown, "the faces of {0}", cost=Cost.RESULT))
WITH_SCORES = _internal(Operation(
    "with scores", {"dice": DICE, "faces": ListOf(INT), "scores": ListOf(INT)}, DICE, notation.scored,
    "{0} with {1} scored as {2}"))
COORDINATE = _internal(Operation("coordinate", {"tile": TILE, "axis": INT}, INT, operator.getitem, "{0}’s {1}"))
ITEM = _internal(Operation("item", {"list": AnyList(), "position": INT}, _same, computing.item_at, "item {1} of {0}"))
RANGE = _internal(Operation("range", {"first": INT, "last": INT}, ListOf(INT), computing.whole_range, "{0} to {1}"))
DIE_FOR = _internal(Operation("die for", {"list": AnyList()}, DICE, computing.die_for, "a die for {0}"))
EXTENT = _internal(Operation(
    "extent", {"list": AnyList()}, ListOf(INT), computing.extent, "all that {0} holds", cost=Cost.RESULT))
FIRST_ARGUMENT = _internal(Operation(
    "first argument", {"holdings": _ANY}, NEVER, computing.first_argument, "the value of {0}"))
MATCHING = _internal(Operation(
    "matching", {"holdings": _ANY, "wanted": _ANY, "open": _ANY}, NEVER, computing.matching,
    "those of {0} like {1}, places {2} aside"))
STEPPED = _internal(Operation(
    "stepped", {"members": _ANY, "wraps": BOOL, "position": INT}, NEVER, computing.stepped,
    "member {2} of {0}, going round if {1}"))
IF_PLACED = _internal(Operation(
    "if placed", {"piece": _PIECE}, maybe, computing.if_placed, "{0}", reads=(Aspect.ARRIVALS,)))

# fmt: on

ROUNDERS = {"down": FLOOR, "up": CEIL, "nearest": ROUND}

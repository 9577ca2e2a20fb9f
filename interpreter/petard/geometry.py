"""Distances, lines and areas on square tiles, in integer arithmetic.

x grows east and y south. Every function gives the turned or mirrored answer for a turned or mirrored
question, which is why ties always round towards the starting tile.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor, isqrt

from petard import limits
from petard.diagnostics import past_limit
from petard.numbers import Number, tidy

Tile = tuple[int, int]
# Anywhere on the board, measured so that a tile stands for its own centre.
Spot = tuple[Number, Number]

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Area(tuple[Tile, ...]):
    """Tiles in reading order, with a fast test for membership."""

    @cached_property
    def _members(self) -> frozenset[Tile]:
        return frozenset(self)

    def __contains__(self, tile: object) -> bool:
        return tile in self._members

    @cached_property
    def _hash(self) -> int:
        return tuple.__hash__(self)

    def __hash__(self) -> int:
        return self._hash


def is_inside(board: Tile | None, tile: Tile) -> bool:
    """`board` is a width and a height, from [0, 0]; with none, there is no edge."""
    return not board or (0 <= tile[0] < board[0] and 0 <= tile[1] < board[1])


def steps(a: Tile, b: Tile) -> int:
    """Distance when a diagonal step counts as one."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def manhattan(a: Tile, b: Tile) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def alternating(a: Tile, b: Tile) -> int:
    """Distance when every second diagonal step counts as two."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(across, down) + min(across, down) // 2


def distance_squared(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def straight_down(a: Tile, b: Tile) -> int:
    """Straight-line distance between centres, rounded down."""
    return isqrt(distance_squared(a, b))


def straight_nearest(a: Tile, b: Tile) -> int:
    """Straight-line distance between centres, to the nearest whole number."""
    return (isqrt(4 * distance_squared(a, b)) + 1) // 2


def shift(tile: Tile, direction: int, count: int) -> Tile:
    """The tile `count` steps away in a compass direction."""
    dx, dy = _OFFSETS[direction]
    return tile[0] + dx * count, tile[1] + dy * count


def corner(tile: Tile, direction: int) -> Spot:
    """Half a step from a tile's centre: a corner, or the middle of a side."""
    dx, dy = _OFFSETS[direction]
    return tile[0] + Fraction(dx, 2), tile[1] + Fraction(dy, 2)


def shift_like(tile: Tile, start: Tile, end: Tile) -> Tile:
    return tile[0] + end[0] - start[0], tile[1] + end[1] - start[1]


def shift_straight(tile: Tile, direction: int, distance: int) -> Tile:
    """The tile on a compass line that is nearest to `distance` away in a straight line."""
    if direction % 2:
        distance = _sign(distance) * ((isqrt(2 * distance * distance) + 1) // 2)
    return shift(tile, direction, distance)


def direction_to(a: Tile, b: Tile) -> int | None:
    """The compass direction nearest to the line from `a` to `b`; None if they are one tile."""
    if a == b:
        return None
    dx, dy = b[0] - a[0], b[1] - a[1]
    # Within 22.5° of an axis, minor < (√2 − 1) × major; squaring keeps that in integers.
    both = (abs(dx) + abs(dy)) ** 2
    return _OFFSETS.index((0 if both < 2 * dy * dy else _sign(dx), 0 if both < 2 * dx * dx else _sign(dy)))


def path(a: Tile, b: Tile) -> tuple[Tile, ...]:
    """The tiles entered on the straightest walk from `a` to `b`, ending with `b`."""
    length = checked_size(steps(a, b))

    def along(delta: int, step: int) -> int:
        return _sign(delta) * ((2 * abs(delta) * step + length - 1) // (2 * length))

    return tuple((a[0] + along(b[0] - a[0], n), a[1] + along(b[1] - a[1], n)) for n in range(1, length + 1))


def crossings(a: Tile, b: Tile) -> tuple[tuple[Tile, ...], ...]:
    """What the line between two centres passes, the two ends aside.

    Each crossing is one tile that the line runs through, or the two tiles beside a corner that it hits
    exactly.
    """
    checked_size(manhattan(a, b))
    across, down = abs(b[0] - a[0]), abs(b[1] - a[1])
    east, south = _sign(b[0] - a[0]), _sign(b[1] - a[1])
    (x, y), columns, rows = a, 0, 0
    found: list[tuple[Tile, ...]] = []
    while (x, y) != b:
        # Compares when the line meets the next vertical edge with when it meets the next horizontal one.
        lead = (2 * columns + 1) * down - (2 * rows + 1) * across
        if lead == 0:
            found.append(((x + east, y), (x, y + south)))
        if lead <= 0:
            x, columns = x + east, columns + 1
        if lead >= 0:
            y, rows = y + south, rows + 1
        found.append(((x, y),))
    return tuple(found[:-1])


@lru_cache(maxsize=16)
def square(centre: Spot, radius: Number) -> Area:
    """The tiles within `radius` steps."""
    return _select(centre, radius, lambda x, y: True)


@lru_cache(maxsize=16)
def circle(centre: Spot, radius: Number) -> Area:
    """The tiles whose centres are within `radius` in a straight line; the edge is inside."""
    most = tidy(radius * radius)
    return _select(centre, radius, lambda x, y: x * x + y * y <= most)


@lru_cache(maxsize=16)
def beam(start: Spot, towards: Spot, length: Number, width: Number) -> Area:
    """A rectangle that starts at `start`, which is outside it, and points at `towards`."""
    dx, dy = towards[0] - start[0], towards[1] - start[1]
    widest = tidy(width * width * (dx * dx + dy * dy))
    return _pointed(start, towards, length, width, lambda along, aside: 4 * aside * aside <= widest)


@lru_cache(maxsize=16)
def cone(start: Spot, towards: Spot, length: Number, width: Number) -> Area:
    """A triangle with its tip at `start`, which is outside it, and `width` wide at `length`."""
    return _pointed(start, towards, length, width, lambda along, aside: 2 * aside * length <= width * along)


@lru_cache(maxsize=16)
def corridor(start: Tile, direction: int, length: int, width: int) -> Area:
    """`length` rows of `width` tiles, from the tile ahead of `start`. An even width counts as one less.

    On a diagonal each row is bent back into an arrowhead, so that the rows nest with no gaps.
    """
    (dx, dy), half = _OFFSETS[direction], (width - 1) // 2
    checked_size(max(length, 1) * max(width, 1))
    tiles = set()
    for row in range(1, length + 1):
        x, y = shift(start, direction, row)
        for n in range(half + 1):
            if dx and dy:
                tiles |= {(x - dx * n, y), (x, y - dy * n)}
            else:
                tiles |= {(x + dy * n, y + dx * n), (x - dy * n, y - dx * n)}
    return Area(sorted(tiles, key=lambda tile: tile[::-1]))


def _pointed(
    start: Spot, towards: Spot, length: Number, width: Number, narrow: Callable[[Number, Number], bool]
) -> Area:
    """Tiles ahead of `start` that pass `narrow`. Its distances are scaled by the axis's own length."""
    dx, dy = towards[0] - start[0], towards[1] - start[1]
    longest = tidy(length * length * (dx * dx + dy * dy))

    def inside(x: Number, y: Number) -> bool:
        along = x * dx + y * dy
        return along > 0 and along * along <= longest and narrow(along, max(x * dy - y * dx, y * dx - x * dy))

    if length <= 0 or width < 0:
        return Area()
    return _select(
        start, isqrt(ceil(length * length + width * width)) + int(_is_between_tiles(start)), inside
    )


def _select(centre: Spot, reach: Number, inside: Callable[[Number, Number], bool]) -> Area:
    columns, rows = (range(ceil(middle - reach), floor(middle + reach) + 1) for middle in centre)
    checked_size(max(columns.stop - columns.start, 0) * max(rows.stop - rows.start, 0))
    across, down = (
        [(n, tidy(n - middle)) for n in ns] for ns, middle in ((columns, centre[0]), (rows, centre[1]))
    )
    return Area((x, y) for y, dy in down for x, dx in across if inside(dx, dy))


def _is_between_tiles(spot: Spot) -> bool:
    return any(number.denominator > 1 for number in spot)


def checked_size(tiles: int) -> int:
    if tiles > limits.AREA_TILES:
        raise past_limit("tiles in an area or a line", limits.AREA_TILES, "Use a smaller size or distance.")
    return tiles


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

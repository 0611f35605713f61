"""Squares as numbers, and sets of squares as the bits of one integer.

A square is `row * STRIDE + column`, counted from a1 at the bottom left. Rows are wider than any
arena, so shifting a set sideways by a pattern's reach never wraps it into the next row.
"""

from collections.abc import Iterable

from game.engine.errors import DataError
from game.engine.language import _

MAX_SIZE = 15
STRIDE = 20
MAX_REACH = STRIDE - MAX_SIZE - 1
COUNT = MAX_SIZE * STRIDE
NOWHERE = -1

COMPASS = {
    "north": STRIDE,
    "north-east": STRIDE + 1,
    "east": 1,
    "south-east": -STRIDE + 1,
    "south": -STRIDE,
    "south-west": -STRIDE - 1,
    "west": -1,
    "north-west": STRIDE - 1,
}
"""The step to each neighbour, clockwise."""
HEADINGS = tuple(COMPASS.values())
HEADING_NAMES = {step: name for name, step in COMPASS.items()}

COLUMNS = "abcdefghijklmno"
_BY_NAME = {
    f"{letter}{row + 1}": row * STRIDE + column
    for row in range(MAX_SIZE)
    for column, letter in enumerate(COLUMNS)
}


def name_of(square: int) -> str:
    row, column = divmod(square, STRIDE)
    return f"{COLUMNS[column]}{row + 1}"


def named(name: str) -> int:
    square = _BY_NAME.get(name.strip().lower())
    if square is None:
        raise DataError(_("`{name}` is not the name of a square").format(name=name))
    return square


def split_step(step: int) -> tuple[int, int]:
    """The columns to the right and rows upwards that a short step covers."""
    rows, columns = divmod(step + STRIDE // 2, STRIDE)
    return columns - STRIDE // 2, rows


def bit(square: int) -> int:
    """The set of one square; empty for a square below the first row."""
    return 1 << square if square >= 0 else 0


def mask_of(squares: Iterable[int]) -> int:
    return sum({bit(square) for square in squares})


def members(mask: int) -> list[int]:
    squares = []
    while mask:
        lowest = mask & -mask
        squares.append(lowest.bit_length() - 1)
        mask ^= lowest
    return squares


def beside(mask: int) -> int:
    """Every neighbour of any of these squares. It may spill off the arena."""
    across = mask << 1 | mask >> 1
    wide = across | mask
    return across | wide << STRIDE | wide >> STRIDE


def beside_several(mask: int, count: int) -> int:
    """The squares that have at least so many of these as neighbours."""
    at_least = [_GRID] + [0] * count
    for step in HEADINGS:
        touching = mask << step if step > 0 else mask >> -step
        for number in range(count, 0, -1):
            at_least[number] |= at_least[number - 1] & touching
    return at_least[count]


def nearer(square: int, goal: int) -> int:
    """The squares that are fewer king steps from the goal than this one is."""
    inside = 0
    while goal and not goal >> square & 1:
        inside, goal = goal, within(goal, 1)
    return inside


def within(mask: int, distance: int) -> int:
    """These squares and all that are at most so many king steps away."""
    for _step in range(distance):
        mask = (mask | beside(mask)) & _GRID
    return mask


def flood(start: int, through: int) -> int:
    """The start and all that it reaches by king steps over `through`."""
    while (grown := start | beside(start) & through) != start:
        start = grown
    return start


def waves(start: int, end: int, own: int, vacant: int) -> list[int] | None:
    """Lee's maze routing (1961), in which own pieces cost nothing to cross.

    To link two regions takes one vacant square of each wave. `None` if nothing would link them.
    """
    found = []
    reached = flood(start & own, own)
    while not reached & end:
        wave = (start | beside(reached)) & vacant & ~reached
        if not wave:
            return None
        found.append(wave)
        reached = flood(reached | wave, own)
    return found


_GRID = mask_of(_BY_NAME.values())

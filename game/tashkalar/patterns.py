"""A being's pattern, its eight orientations, and where on a board each one fits."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.errors import DataError
from game.engine.language import _
from game.tashkalar.board import COMMON, HEROIC
from game.tashkalar.squares import HEADINGS, MAX_REACH, STRIDE, mask_of

_NEEDS = {"c": COMMON, "h": HEROIC, "C": COMMON, "H": HEROIC}
_FRAMED = "@CH"
_MARK = "+"
_TARGET = "!"
_ANY = "."
_LONGEST = 1000

_LIFT = MAX_REACH * (STRIDE + 1)
"""Boards are shifted up by this much first, so that every later shift goes one way."""

TURNS = tuple(f"{mirror}{angle}" for mirror in ("", "m") for angle in (0, 90, 180, 270))
"""The names of the orientations: mirrored left to right or not, then turned clockwise."""


class Shape(NamedTuple):
    """A pattern in one orientation. Steps are counted from the framed square."""

    needs: tuple[tuple[int, int], ...]
    """The step to each piece that it needs, and that piece's lowest rank."""
    marks: tuple[int, ...]
    outline: int
    """The steps to its pieces, the framed square apart, as a lifted set of squares."""
    targets: tuple[int, ...] = ()
    """A second kind of marked square."""

    def pieces(self, square: int) -> int:
        """The pattern's pieces, apart from one on the framed square."""
        return self.outline << square >> _LIFT

    def marked(self, square: int) -> int:
        return mask_of(square + step for step in self.marks)

    @property
    def arrows(self) -> tuple[int, ...]:
        """The directions that its marks point in."""
        return tuple(step for step in HEADINGS if step in self.marks)


Holdings = tuple[int, int, int]
"""The squares that hold a piece of at least each rank, lifted; made by `holdings`."""


def holdings(pieces: int, upgraded: int) -> Holdings:
    return 0, pieces << _LIFT, (pieces & upgraded) << _LIFT


class Pattern:
    __slots__ = ("distinct", "frameless", "heroics", "rows", "shapes")

    def __init__(self, drawing: str) -> None:
        if len(drawing) > _LONGEST:
            raise DataError(_("a pattern is longer than {n} characters").format(n=_LONGEST))
        self.rows = tuple("".join(row.split()) for row in drawing.strip().splitlines())
        self.frameless = not any(sign in _FRAMED for row in self.rows for sign in row)
        """Then its steps are counted from one of its pieces."""
        cells = _cells(self.rows)
        self.shapes = tuple(_shape(cells, turn) for turn in range(len(TURNS)))
        self.distinct = tuple(
            (turn, tuple((_LIFT + step, rank) for step, rank in shape.needs))
            for turn, shape in enumerate(self.shapes)
            if self.shapes.index(shape) == turn
        )
        """The orientations that differ, each with the shifts that test it."""
        self.heroics = sum(rank == HEROIC for _step, rank in self.shapes[0].needs)
        """How many upgraded pieces it needs."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def fits(self, own: Holdings, landings: int) -> list[tuple[int, int]]:
        """Each orientation that fits, with the framed squares where it does."""
        found = []
        for turn, tests in self.distinct:
            squares = landings
            for shift, rank in tests:
                squares &= own[rank] >> shift
                if not squares:
                    break
            else:
                found.append((turn, squares))
        return found

    def one_short(self, own: Holdings, stand_ins: Holdings, landings: int) -> list[tuple[int, int]]:
        """As `fits`, where exactly one piece is missing and a stand-in is on its square."""
        found = []
        for turn, tests in self.distinct:
            whole, short = landings, 0
            for shift, rank in tests:
                held = own[rank] >> shift
                short = short & held | whole & ~held & stand_ins[rank] >> shift
                whole &= held
            if short:
                found.append((turn, short))
        return found

    def nearly(
        self, own: Holdings, stand_ins: Holdings, landings: int, most: int
    ) -> list[tuple[int, int]]:
        """As `fits`, where stand-ins may make up for at most so many pieces."""
        found = []
        for turn, tests in self.distinct:
            by_lack = [landings] * (most + 1)
            for shift, rank in tests:
                held, filled = own[rank] >> shift, stand_ins[rank] >> shift
                for lack in range(most, 0, -1):
                    by_lack[lack] = by_lack[lack] & held | by_lack[lack - 1] & filled
                by_lack[0] &= held
                if not by_lack[most]:
                    break
            else:
                found.append((turn, by_lack[most]))
        return found


def _cells(rows: Sequence[str]) -> list[tuple[int, int, str]]:
    """Each drawn sign, with its columns right of and rows above the framed square."""
    drawn = [(x, y, sign) for y, row in enumerate(rows) for x, sign in enumerate(row)]
    for _x, _y, sign in drawn:
        if sign not in (*_NEEDS, *_FRAMED, _MARK, _TARGET, _ANY):
            raise DataError(_("a pattern cannot hold `{sign}`").format(sign=sign))
    if len({len(row) for row in rows}) > 1:
        raise DataError(_("the rows of a pattern must be equally long"))
    framed = [(x, y) for x, y, sign in drawn if sign in _FRAMED]
    pieces = [(x, y) for x, y, sign in drawn if sign in _NEEDS]
    framed = framed or pieces[len(pieces) // 2 :][:1]
    if len(framed) != 1:
        raise DataError(_("a pattern needs exactly one framed square"))
    left, top = framed[0]
    cells = [(x - left, top - y, sign) for x, y, sign in drawn if sign != _ANY]
    if any(max(abs(x), abs(y)) > MAX_REACH for x, y, _sign in cells):
        raise DataError(
            _("a pattern may reach {n} squares from its framed square").format(n=MAX_REACH)
        )
    return cells


def _shape(cells: Sequence[tuple[int, int, str]], turn: int) -> Shape:
    needs, marks, targets = [], [], []
    for x, y, sign in cells:
        if turn >= 4:
            x = -x
        for _quarter in range(turn % 4):
            x, y = y, -x
        if sign == _MARK:
            marks.append(y * STRIDE + x)
        elif sign == _TARGET:
            targets.append(y * STRIDE + x)
        elif sign in _NEEDS:
            needs.append((y * STRIDE + x, _NEEDS[sign]))
    # The rarer rank first, so that a search fails early.
    needs.sort(key=lambda need: (-need[1], need[0]))
    outline = mask_of(_LIFT + step for step, _rank in needs if step)
    return Shape(tuple(needs), tuple(sorted(marks)), outline, tuple(sorted(targets)))

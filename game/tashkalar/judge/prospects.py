"""How near a side's pieces are to the pattern of a being."""

from typing import NamedTuple

from game.tashkalar.board import COMMON, HEROIC
from game.tashkalar.cards import Being
from game.tashkalar.fitting import landings
from game.tashkalar.patterns import Pattern, holdings
from game.tashkalar.state import TashKalar

FAR = 5
"""The effort of a pattern that is out of sight."""


class Prospect(NamedTuple):
    effort: int
    """The least that is missing: 1 for each common, and 2 for each heroic."""
    sites: tuple[int, ...]
    """For each distinct orientation, the framed squares that need no more than that."""


class Ground:
    """A board as a side that wants to build on it sees it."""

    __slots__ = ("fillable", "own", "side", "state")

    def __init__(self, state: TashKalar, side: int) -> None:
        board = state.board
        self.state, self.side = state, side
        self.own = holdings(board.sides[side], board.upgraded)
        # A common needs a vacant square, but a heroic can be summoned onto a common.
        squares = state.kit.arena.squares
        self.fillable = (
            0,
            holdings(squares & ~board.occupied, 0)[COMMON],
            holdings(squares & ~board.upgraded, 0)[COMMON],
        )

    def prospect(self, being: Being) -> Prospect:
        pattern = being.pattern
        if 2 * (pattern.heroics - self.own[HEROIC].bit_count()) >= FAR:
            return Prospect(FAR, ())
        squares = landings(self.state, self.side, being.level)
        if pattern.shapes[0].outline.bit_count() == len(pattern.shapes[0].needs):
            # Landing on a piece of one's own that is not asked for is nothing to plan for.
            squares &= ~self.state.board.sides[self.side]
        near = None if pattern.heroics else _nearest(self._within_one(pattern, squares))
        return near or _nearest(self._within_four(pattern, squares)) or Prospect(FAR, ())

    def _within_one(self, pattern: Pattern, squares: int) -> list[tuple[int, ...]]:
        """As `_within_four`, for commons only. It is much quicker, and usually enough."""
        own, vacant = self.own[COMMON], self.fillable[COMMON]
        found: list[tuple[int, ...]] = []
        for _turn, tests in pattern.distinct:
            by0 = by1 = squares
            for shift, _rank in tests:
                held = own >> shift
                by1 = by1 & held | by0 & vacant >> shift
                by0 &= held
            found.append((by0, by1))
        return found

    def _within_four(self, pattern: Pattern, squares: int) -> list[tuple[int, ...]]:
        """The shift-and matching with errors of Wu and Manber (1992), on every square at once.

        `by2` holds the framed squares where the pieces tested so far take an effort of 2 or less.
        """
        own, fillable = self.own, self.fillable
        found: list[tuple[int, ...]] = []
        for _turn, tests in pattern.distinct:
            by0 = by1 = by2 = by3 = by4 = squares
            for shift, rank in tests:
                held, free = own[rank] >> shift, fillable[rank] >> shift
                if rank == COMMON:
                    by4 = by4 & held | by3 & free
                    by3 = by3 & held | by2 & free
                    by2 = by2 & held | by1 & free
                    by1 = by1 & held | by0 & free
                else:
                    by4 = by4 & held | by2 & free
                    by3 = by3 & held | by1 & free
                    by2 = by2 & held | by0 & free
                    by1 &= held
                by0 &= held
                if not by4:
                    break
            found.append((by0, by1, by2, by3, by4))
        return found


def _nearest(found: list[tuple[int, ...]]) -> Prospect | None:
    for effort, sites in enumerate(zip(*found, strict=True)):
        if any(sites):
            return Prospect(effort, sites)
    return None


def pattern_squares(being: Being, prospect: Prospect) -> int:
    """The squares of the pattern's pieces, there or missing, at any of its best sites."""
    squares = 0
    for (turn, _tests), sites in zip(being.pattern.distinct, prospect.sites, strict=False):
        for step, _rank in being.pattern.shapes[turn].needs:
            squares |= sites << step if step >= 0 else sites >> -step
    return squares

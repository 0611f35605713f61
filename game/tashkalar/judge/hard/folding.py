"""Sets of squares in all eight orientations at once, side by side in one integer.

The rules turn a pattern eight ways and test each. Here the board is turned instead, so that one
shift tests a piece of a pattern on every square and in every orientation.
"""

from functools import lru_cache
from typing import NamedTuple

from game.tashkalar.board import COMMON, HEROIC, LEGENDARY
from game.tashkalar.cards import Being
from game.tashkalar.effects.changing import Convert, Destroy, DestroyAll
from game.tashkalar.effects.moving import Travel
from game.tashkalar.effects.steps import Step
from game.tashkalar.patterns import TURNS
from game.tashkalar.squares import MAX_REACH, STRIDE, beside, members, split_step
from game.tashkalar.state import TashKalar

Sites = tuple[int, ...]
"""Folded: the framed squares that are within each effort, from none. A common that is missing
takes an effort of 1, and a heroic 2."""

_MOST_BITE = 3.0


class Figure(NamedTuple):
    """A being, as the evaluation needs it."""

    level: int
    tests: tuple[tuple[int, int], ...]
    """The shift to each piece of its pattern, and that piece's lowest rank."""
    heroics: int
    stands_on_own: bool
    symmetry: int
    """In how many orientations each site shows."""
    bite: float
    """Roughly how many pieces its effect can destroy."""


class Folding:
    def __init__(self, squares: int) -> None:
        self._listed = members(squares)
        last = max(max(divmod(square, STRIDE)) for square in self._listed)
        self._stride = stride = last + 1 + MAX_REACH
        self.lift = MAX_REACH * (stride + 1)
        self._spots = {}
        for square in self._listed:
            y, x = divmod(square, STRIDE)
            flips = [(a, b) for a in (x, last - x) for b in (y, last - y)]
            images = flips + [(b, a) for a, b in flips]
            self._spots[square] = sum(
                1 << (plane * stride + b) * stride + a for plane, (a, b) in enumerate(images)
            )
        self._pairs = [(1 << square, spot) for square, spot in self._spots.items()]
        self._squares = squares
        self.fold = lru_cache(maxsize=4096)(self._fold)
        self.figure = lru_cache(maxsize=512)(self._figure)
        self.everywhere = self.fold(squares)

    def _fold(self, mask: int) -> int:
        folded, spots = 0, self._spots
        for square in members(mask & self._squares):
            folded |= spots[square]
        return folded

    def unfold(self, folded: int) -> int:
        """The squares that are in the set in any orientation."""
        return sum([square for square, spot in self._pairs if folded & spot]) if folded else 0

    def _figure(self, being: Being) -> Figure:
        pattern, tests = being.pattern, []
        needs = pattern.shapes[0].needs
        for step, rank in needs:
            x, y = split_step(step)
            tests.append((self.lift + y * self._stride + x, rank))
        return Figure(
            being.level,
            tuple(tests),
            pattern.heroics,
            any(step == 0 for step, _rank in needs),
            len(TURNS) // len(pattern.distinct),
            min(sum(map(_bite, being.effect.walk())), _MOST_BITE),
        )

    def pattern_squares(self, figure: Figure, sites: int) -> int:
        """Unfolded: the squares of the pattern's pieces, there or missing, at these sites."""
        squares = 0
        for shift, _rank in figure.tests:
            squares |= sites << shift
        return self.unfold(squares >> self.lift)


folding_of = lru_cache(maxsize=4)(Folding)


def _bite(step: Step) -> float:
    if isinstance(step, DestroyAll) or step.reason == "aim":
        return 1.5 * step.times
    if isinstance(step, Destroy | Convert):
        return step.times
    if isinstance(step, Travel):
        return step.times * {"combat": 1.0, "standard": 0.6, "quiet": 0.0}[step.strength]
    return 0.0


class Terrain:
    """A folded board, as a side that wants to build on it sees it."""

    __slots__ = (
        *("_fillable", "_held", "_heroics", "_landings"),
        *("enemies", "fray", "not_own", "prizes", "upgraded"),
    )

    def __init__(self, folding: Folding, state: TashKalar, side: int) -> None:
        board, fold, lift = state.board, folding.fold, folding.lift
        everywhere, enemies, upgraded = folding.everywhere, board.enemies(side), board.upgraded
        own, high = fold(board.sides[side]), fold(upgraded)
        self.upgraded = high
        self.enemies = fold(enemies)
        self.prizes = self.enemies & high
        self.fray = fold(enemies | beside(enemies))
        self.not_own = everywhere ^ own
        low = everywhere ^ high
        self._heroics = (board.sides[side] & upgraded).bit_count()
        self._held = 0, own << lift, (own & high) << lift
        # A common needs a vacant square, but a heroic can be summoned onto a common.
        self._fillable = 0, (self.not_own ^ self.enemies) << lift, low << lift
        self._landings = [0, low, everywhere ^ fold(board.ranks[LEGENDARY]), everywhere]
        if state.kit.house.framed_square:
            self._landings = [squares & ~self.enemies for squares in self._landings]

    def sites(self, figure: Figure) -> Sites:
        """The shift-and matching with errors of Wu and Manber (1992), on every square at once.

        It looks as far as an effort of 2, or of 4 where upgraded pieces are needed.
        """
        by0 = by1 = by2 = by3 = by4 = self._landings[figure.level]
        if not figure.heroics:
            own, vacant = self._held[COMMON], self._fillable[COMMON]
            for shift, _rank in figure.tests:
                held, free = own >> shift, vacant >> shift
                by2 = by2 & held | by1 & free
                by1 = by1 & held | by0 & free
                by0 &= held
            return by0, by1, by2
        if figure.heroics - self._heroics > 2:
            return (0,)
        for shift, rank in figure.tests:
            held, free = self._held[rank] >> shift, self._fillable[rank] >> shift
            if rank == HEROIC:
                by4 = by4 & held | by2 & free
                by3 = by3 & held | by1 & free
                by2 = by2 & held | by0 & free
                by1 &= held
            else:
                by4 = by4 & held | by3 & free
                by3 = by3 & held | by2 & free
                by2 = by2 & held | by1 & free
                by1 = by1 & held | by0 & free
            by0 &= held
        return by0, by1, by2, by3, by4

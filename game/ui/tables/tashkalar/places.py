"""Where the board, the stocks and the trays lie."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.tashkalar.arena import Arena
from game.ui.tables.layout import Layout
from game.ui.tables.tashkalar.board import Grid

STOCK = (196, 150)
_CROWDED_STOCK = 104
"""The height of a rival's stock, when there are several."""
_GUTTER = 34
"""Between a stock and the board, where the rows are numbered."""


class Places(NamedTuple):
    grid: Grid
    stocks: dict[int, FRect]
    """By side."""
    left: FRect
    """What is free between the stocks."""
    right: FRect
    """Notes hang from its top, and trays stack up from its foot."""

    @staticmethod
    def of(arena: Arena, layout: Layout, side: int, rivals: Sequence[int]) -> Places:
        play, flank = layout.play, STOCK[0] + _GUTTER
        grid = Grid.fitting(arena, play.inflate(-2 * flank, 0))
        board = grid.bounds(arena)
        left = max(play.left, play.centerx - max(board.width, 760) / 2 - flank - 20)
        height, top = STOCK[1] if len(rivals) == 1 else _CROWDED_STOCK, layout.left.top
        stocks = {
            rival: FRect(left, top + index * (height + 8), STOCK[0], height)
            for index, rival in enumerate(rivals)
        }
        below = stocks[rivals[-1]].bottom + 12
        own = stocks[side] = FRect((left, play.bottom - STOCK[1]), STOCK)
        between = FRect(left, below, STOCK[0], own.top - below - 4)
        right = FRect(2 * play.centerx - own.right, top, STOCK[0], play.bottom - top)
        return Places(grid, stocks, between, right)


def pile_of(stock: FRect) -> Vector2:
    """Where a stock's two-sided tokens lie."""
    return Vector2(stock.left + 58, stock.centery - (1 if stock.height == STOCK[1] else 13))

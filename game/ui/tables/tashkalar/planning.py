"""Help with patterns: where one fits, and what a placement of it lacks."""

from __future__ import annotations

from typing import NamedTuple

from game.tashkalar import fitting, summoning
from game.tashkalar.patterns import TURNS, Shape
from game.tashkalar.squares import NOWHERE, bit, mask_of, members
from game.tashkalar.state import TashKalar
from game.ui.tables.tashkalar.board import Grid


class Placement(NamedTuple):
    """A card's pattern, laid on the board in one orientation."""

    card: int
    square: int
    turn: int

    def rotated(self) -> Placement:
        return self._replace(turn=self.turn // 4 * 4 + (self.turn + 1) % 4)

    def mirrored(self) -> Placement:
        """Left to right, as it lies now."""
        return self._replace(turn=(4 if self.turn < 4 else 0) + -self.turn % 4)

    def shape(self, world: TashKalar) -> Shape:
        return world.kit.being(self.card).pattern.shapes[self.turn]

    def lacking(self, world: TashKalar, side: int) -> list[int]:
        """The squares on which it does not have the piece that it needs."""
        own, board = world.board.sides[side], world.board
        return [
            self.square + step
            for step, rank in self.shape(world).needs
            if not bit(self.square + step) & own & board.at_least(rank)
        ]

    def cost(self, world: TashKalar, side: int) -> tuple[int, int]:
        """How many of its squares are off the arena or hold an enemy, then how many it lacks."""
        usable = world.kit.arena.squares & ~world.board.enemies(side)
        lacking = self.lacking(world, side)
        return sum(not bit(square) & usable for square in lacking), len(lacking)


def nearest_at(world: TashKalar, side: int, card: int, square: int) -> Placement:
    """The orientation that is nearest to fitting with this framed square."""
    placements = (Placement(card, square, turn) for turn in range(len(TURNS)))
    return min(placements, key=lambda placement: placement.cost(world, side))


def nearest(world: TashKalar, side: int, card: int) -> Placement:
    """The placement that is nearest to fitting; of equals, the most central."""
    arena = world.kit.arena
    squares = members(fitting.landings(world, side, world.kit.being(card).level) or arena.squares)
    middle = Grid((0, 0), 1).centre(arena.listed[len(arena.listed) // 2])
    squares.sort(key=lambda square: middle.distance_to(Grid((0, 0), 1).centre(square)))
    placements = (nearest_at(world, side, card, square) for square in squares)
    return min(placements, key=lambda placement: placement.cost(world, side))


class Hints(NamedTuple):
    fits: int
    improvised: int
    """The squares of `fits` that take a rival's piece."""
    one_short: int
    """The framed squares of placements that lack one piece."""
    missing: int
    """The squares of the pieces that those lack."""
    lacking: int
    """How many pieces the nearest placement lacks."""


def hints(world: TashKalar, side: int, card: int) -> Hints:
    being = world.kit.being(card)
    ways = summoning.summonings(world, side, card)
    fits = mask_of(option.square for option in ways)
    unaided = mask_of(option.square for option in ways if option.origin == NOWHERE)
    short = missing = 0
    # While another colour must form the pattern, the player's own pieces are no nearer to it.
    possessed = side == world.side and world.leeway.colour is not None
    for turn, squares in () if possessed else fitting.one_short(world, side, being):
        for square in members(squares & ~unaided):
            short |= 1 << square
            missing |= 1 << Placement(card, square, turn).lacking(world, side)[0]
    lacking = 0 if fits else 1 if short else len(nearest(world, side, card).lacking(world, side))
    return Hints(fits, fits & ~unaided, 0 if being.roams else short & ~fits, missing, lacking)


def marked(shape: Shape, square: int) -> int:
    """Of both kinds."""
    return shape.marked(square) | mask_of(square + step for step in shape.targets)

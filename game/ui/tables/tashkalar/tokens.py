"""The schools' colours and the pieces. Sides differ in outline, and ranks in emblem and rim."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.engine.language import N_, _
from game.tashkalar.board import COMMON, HEROIC, LEGENDARY, rank_of, side_of
from game.tashkalar.cards import SCHOOLS
from game.ui.canvas import Canvas
from game.ui.tables.table import DeckLook
from game.ui.theme import BLACK, GOLD, PARCHMENT, Colour, darker, faded, lighter
from game.ui.widgets.seats import Badge

LEGEND = (122, 84, 184)
FLARE = (190, 142, 48)
TASK = (84, 104, 140)

RANK_LABELS = {COMMON: N_("Common"), HEROIC: N_("Heroic"), LEGENDARY: N_("Legendary")}

_IMPERIAL = N_("Disciplined soldiers and war machines, with simple patterns. A good first school.")
_SCHOOLS = {
    "northern": (Badge("crown", (52, 108, 204)), _IMPERIAL),
    "southern": (Badge("sun-symbol", (186, 56, 104)), _IMPERIAL),
    "highland": (
        Badge("mountains", (204, 114, 40)),
        N_("Fierce clans that leap and smash, and draw power from the coloured squares."),
    ),
    "sylvan": (
        Badge("pine-tree", (34, 140, 112)),
        N_("Creatures of the wood that grow, spread and win enemies over. Subtle to play."),
    ),
    "everfrost": (
        Badge("snowflake", (64, 168, 196)),
        N_("Beings of the ice, whose frozen effects wait until you choose to thaw them."),
    ),
    "nethervoid": (
        Badge("horns", (90, 86, 98)),
        N_("Demons that draw their power from one piece, which carries the Gateway."),
    ),
    "etherweave": (
        Badge("hourglass", (138, 146, 38)),
        N_("Benders of time: use a card’s warp now, and owe its summoning. Hard to master."),
    ),
}
_EMBLEMS = {COMMON: "broadsword", HEROIC: "crossed-swords", LEGENDARY: "dragon"}
_OUTLINES = (
    [Vector2(1, 0).rotate(5 * n) for n in range(72)],
    [Vector2(1.1, 0).rotate(60 * n) for n in range(6)],
    [Vector2(1.12, 0).rotate(90 * (n // 2) + (36, 54)[n % 2]) for n in range(8)],
    [Vector2((1.16, 0.92)[n % 2], 0).rotate(22.5 * n) for n in range(16)],
)
"""Of each side's pieces: a disc, a hexagon, a square and a star."""


def school_look(school: str) -> DeckLook:
    badge, summary = _SCHOOLS[school]
    return DeckLook(_(SCHOOLS[school]), badge, _(summary))


class Army(NamedTuple):
    """How the pieces of each side look."""

    colours: tuple[Colour, ...]

    def of_seat(self, seat: int) -> Colour:
        return self.colours[seat % len(self.colours)]

    def sprite(self, canvas: Canvas, piece: int, size: float) -> Surface:
        side = side_of(piece)
        return _sprite(canvas, self.colours[side], rank_of(piece), size, side)

    def draw(
        self,
        canvas: Canvas,
        piece: int,
        centre: Point,
        size: float,
        alpha: float = 1,
        swell: float = 1,
    ) -> None:
        """`swell` enlarges it for one frame, with no new painting."""
        sprite = self.sprite(canvas, piece, size)
        if swell != 1:
            sprite = pygame.transform.smoothscale_by(sprite, swell)
        canvas.blit(sprite, centre, alpha=alpha)


def token(canvas: Canvas, colour: Colour, rank: int, centre: Point, size: float) -> None:
    """As cards print a piece: always a disc."""
    canvas.blit(_sprite(canvas, colour, rank, size, side=0), centre)


def _sprite(canvas: Canvas, colour: Colour, rank: int, size: float, side: int) -> Surface:
    size = max(4, round(size))
    radius = size / 2

    def plate(layer: Canvas, at: Point, reach: float, fill: Colour) -> None:
        # The whole token is smoothed at once, at a fraction of the cost of smoothing each plate.
        outline = [(Vector2(at) + corner * reach) * layer.scale for corner in _OUTLINES[side]]
        pygame.draw.polygon(layer.surface, fill, outline)

    def paint(layer: Canvas) -> None:
        middle = Vector2(layer.rect.center)
        rim = {COMMON: darker(colour, 0.42), HEROIC: PARCHMENT, LEGENDARY: GOLD}[rank]
        plate(layer, middle + Vector2(0, size * 0.06), radius * 1.02, faded(BLACK, 95))
        plate(layer, middle, radius, darker(colour, 0.7))
        plate(layer, middle, radius * 0.96, rim)
        plate(
            layer,
            middle,
            radius * 0.8,
            lighter(colour, 0.22) if rank == COMMON else darker(colour, 0.5),
        )
        plate(layer, middle, radius * 0.75, darker(colour, 0.25) if rank == LEGENDARY else colour)
        ink = lighter(GOLD, 0.3) if rank == LEGENDARY else PARCHMENT
        layer.emblem(_EMBLEMS[rank], middle, size * 0.54, ink)

    key = ("token", colour, rank, side)
    return canvas.sprite(key, (size * 1.32, size * 1.32), paint, fine=True)

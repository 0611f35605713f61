"""The game's mark, three tables round one middle, and its name in gold."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.ui import shapes
from game.ui.cache import kept
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import BLACK, WHITE, Colour, darker, lighter

NAME = "Tre Tavoli"
GEMS: tuple[Colour, ...] = ((226, 88, 62), (126, 104, 232), (46, 190, 160))
_LIGHT = Vector2(-0.45, -0.89)
_LEAF = ((255, 246, 206), (255, 236, 170), (238, 196, 98), (196, 138, 52), (150, 96, 34))
"""The gold of the name, from top to bottom."""


def logo(
    canvas: Canvas, centre: Point, size: float, colour: Colour, gems: Sequence[Colour] = ()
) -> None:
    """Each table is set with one of the `gems`, or else with its own colour."""
    for table in range(3):
        outward = Vector2(0, -1).rotate(120 * table)
        middle = centre + outward * size * 0.265
        jewel(canvas, middle, outward * size * 0.24, colour, gems[table] if gems else colour)


def jewel(canvas: Canvas, middle: Vector2, tip: Vector2, rim: Colour, gem: Colour) -> None:
    """A square stone in its setting. `tip` goes from its middle to a corner."""
    _facets(canvas, middle, tip, rim)
    canvas.polygon([middle + tip.rotate(90 * turn) * 0.72 for turn in range(4)], darker(rim, 0.72))
    _facets(canvas, middle, tip * 0.58, gem)


def _facets(canvas: Canvas, middle: Vector2, tip: Vector2, colour: Colour) -> None:
    corners = [middle + tip.rotate(90 * turn) for turn in range(4)]
    canvas.polygon(corners, colour)
    for turn in range(4):
        lit = tip.rotate(90 * turn + 45).normalize().dot(_LIGHT)
        tone = lighter(colour, 0.38 * lit) if lit > 0 else darker(colour, -0.32 * lit)
        canvas.polygon([middle, corners[turn], corners[(turn + 1) % 4]], tone)


def gilded(canvas: Canvas, text: str, size: float, width: float | None = None) -> Surface:
    """Words in gold leaf, over their shadow."""

    def make() -> Surface:
        letters = canvas.lettering(text, size, WHITE, Face.TITLE, width)
        letters = letters.subsurface(letters.get_bounding_rect()).copy()
        strip = shapes.blank((1, len(_LEAF)))
        for row, tone in enumerate(_LEAF):
            strip.set_at((0, row), tone)
        drop = max(1, canvas.pixels(size / 24))
        sprite, shadow = shapes.blank((letters.width, letters.height + drop)), letters.copy()
        shadow.fill((*BLACK, 170), special_flags=pygame.BLEND_RGBA_MULT)
        leaf = pygame.transform.smoothscale(strip, letters.size)
        letters.blit(leaf, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        sprite.blits([(shadow, (0, drop)), (letters, (0, 0))])
        return sprite

    return kept(("gilded", text, canvas.pixels(size), width), make)

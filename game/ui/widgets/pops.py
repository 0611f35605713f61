"""Numbers and words that spring from a thing."""

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import INK, Colour, darker, lighter
from game.ui.widgets import motion


def pop(
    canvas: Canvas, text: str, centre: Point, colour: Colour, progress: float, size: float = 64
) -> None:
    """It swells, rises and fades as `progress` goes from 0 to 1."""
    width = canvas.extent(canvas.lettering(text, size, colour, Face.BOLD)).x + 16

    def paint(layer: Canvas) -> None:
        middle = Vector2(layer.rect.center)
        # A pale figure in a coloured rim stands out from a flash of the same colour.
        for reach, tone in ((size / 24 + 2, INK), (size / 24, darker(colour, 0.3))):
            for angle in range(0, 360, 30):
                at = middle + Vector2(reach, 0).rotate(angle)
                layer.text(text, at, size, tone, Face.BOLD, "center")
        layer.text(text, middle, size, lighter(colour, 0.7), Face.BOLD, "center")

    sprite = canvas.sprite(("pop", text, colour, size), (width, size * 1.4), paint)
    if (swell := motion.sprung(0.15 + 3.4 * progress)) != 1:
        sprite = pygame.transform.smoothscale_by(sprite, swell)
    place = Vector2(centre) - (0, 40 * motion.travelled(progress))
    canvas.blit(sprite, place, alpha=min(1, 14 * progress, 5 * (1 - progress)))

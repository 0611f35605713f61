"""Numbers and words that spring from a thing."""

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import INK, Colour
from game.ui.widgets import motion


def pop(
    canvas: Canvas, text: str, centre: Point, colour: Colour, progress: float, size: float = 64
) -> None:
    """It swells, rises and fades as `progress` goes from 0 to 1."""
    width = canvas.extent(canvas.lettering(text, size, colour, Face.BOLD)).x + 12

    def paint(layer: Canvas) -> None:
        middle = Vector2(layer.rect.center)
        for angle in range(0, 360, 30):
            layer.text(text, middle + Vector2(3.5, 0).rotate(angle), size, INK, Face.BOLD, "center")
        layer.text(text, middle, size, colour, Face.BOLD, "center")

    sprite = canvas.sprite(("pop", text, colour, size), (width, size * 1.4), paint)
    if (swell := motion.sprung(0.15 + 3.4 * progress)) != 1:
        sprite = pygame.transform.smoothscale_by(sprite, swell)
    place = Vector2(centre) - (0, 40 * motion.travelled(progress))
    canvas.blit(sprite, place, alpha=min(1, 14 * progress, 5 * (1 - progress)))

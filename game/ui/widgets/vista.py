"""The title's backdrop: dusk over far hills, in the manner of the cards' art."""

import math
import random

import pygame
from pygame import Surface

from game.ui.cache import kept
from game.ui.canvas import Canvas
from game.ui.theme import INK, PARCHMENT, Colour, faded, mix

_SKY: tuple[Colour, ...] = (
    (12, 15, 34),
    (22, 26, 60),
    (48, 40, 88),
    (112, 62, 98),
    (214, 118, 84),
    (246, 186, 108),
)
_HORIZON = 0.7
_HAZE: Colour = (104, 60, 92)
_RIDGES = 5
_STARS = 170


def vista(canvas: Canvas) -> None:
    canvas.blit(kept(("vista", canvas.surface.size), lambda: _paint(canvas)), (0, 0), "topleft")


def _paint(window: Canvas) -> Surface:
    width, height = window.surface.size
    canvas, seeded = Canvas(Surface((width, height)).convert(), window.scale), random.Random(3)
    strip = Surface((1, len(_SKY))).convert()
    for row, tone in enumerate(_SKY):
        strip.set_at((0, row), tone)
    canvas.surface.fill(_SKY[-1])
    canvas.surface.blit(pygame.transform.smoothscale(strip, (width, height * _HORIZON)))
    for _star in range(_STARS):
        across, down = seeded.random(), seeded.random() ** 1.4
        at = across * canvas.rect.width, down * canvas.rect.height * 0.45
        light = faded(PARCHMENT, 40 * round(1 + 4 * seeded.random() * (1 - down)))
        canvas.disc(at, seeded.choice((1, 1, 1.5, 2)), light)
    for depth in range(_RIDGES):
        _ridge(canvas.surface, depth, seeded)
    return canvas.surface


def _ridge(surface: Surface, depth: int, seeded: random.Random) -> None:
    """Far ridges are jagged and hazy; near ones roll, and are dark."""
    (width, height), near = surface.size, depth / (_RIDGES - 1)
    waves = [(seeded.uniform(5, 8) * n, seeded.uniform(0, 7), 0.03 / n) for n in (1, 2.3, 5.1)]
    outline = []
    for step in range(241):
        across, rise = step / 240, 0.0
        for pace, phase, size in waves:
            wave = math.sin(pace * across + phase)
            rise += size * (near * wave * 0.5 + (1 - near) * (1 - 2 * abs(wave)))
        valley = 0.05 * (1 - near) * (2 * across - 1) ** 2
        outline.append((across * width, height * (0.665 + 0.062 * depth - rise - valley)))
    tone = mix(_HAZE, INK, near**0.6)
    pygame.draw.polygon(surface, tone, [(0, height), *outline, (width, height)])
    pygame.draw.aalines(surface, tone, False, outline)

"""What the cards of all games have in common: their frame, their art and their back."""

import math
import random
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from game.ui import fonts, shapes
from game.ui.cache import kept
from game.ui.canvas import Canvas, centred
from game.ui.theme import BLACK, GOLD, INK, NIGHT, PARCHMENT, Colour, darker, faded, lighter, mix
from game.ui.widgets.logo import logo

SIZE = (300, 430)
"""The units that a face is designed in."""
RADIUS = 16
_REUSED = 170
"""Narrower faces, as in a hand, are kept: they are drawn again at other angles and glows."""
_HILL_STEPS = 56
_SHARP = 200
"""In pixels. An upright face as wide as this is sharp without being painted at twice the size."""


class Picture(NamedTuple):
    """A card's face, to be drawn at any size."""

    key: Hashable
    """Equal for faces that look the same."""
    paint: Callable[[Canvas], None]


class Pose(NamedTuple):
    """How a card is held for one frame of an animation. It costs no new painting."""

    zoom: float = 1
    angle: float = 0
    breadth: float = 1
    """The share of its width that shows as it turns over."""

    def of(self, sprite: Surface) -> Surface:
        size = max(1, sprite.width * self.zoom * self.breadth), max(1, sprite.height * self.zoom)
        sprite = pygame.transform.smoothscale(sprite, size)
        return pygame.transform.rotozoom(sprite, self.angle, 1) if abs(self.angle) > 0.5 else sprite


def height_for(width: float) -> float:
    return width * SIZE[1] / SIZE[0]


def draw(
    canvas: Canvas,
    picture: Picture,
    centre: Point,
    width: float,
    angle: float = 0,
    glow: Colour | None = None,
    alpha: float = 1,
    pose: Pose | None = None,
) -> FRect:
    """Draw a card over its shadow, or its glow. Returns where it would lie upright."""
    zoom, margin, turn = width / SIZE[0], 22, round(angle)
    rect = centred(centre, width, height_for(width))

    def paint(layer: Canvas) -> None:
        inner = layer.rect.inflate(-2 * margin, -2 * margin)
        if glow is None:
            layer.shadow(inner, RADIUS * zoom, 15)
        else:
            layer.glow(inner.inflate(6, 6), glow, RADIUS * zoom, 14)
        size = layer.size(inner.size)

        def face() -> Surface:
            sheet = Canvas(shapes.blank(size), layer.scale * zoom)
            picture.paint(sheet)
            return sheet.surface

        layer.blit(kept((picture.key, size), face) if width < _REUSED else face(), inner.center)

    def make() -> Surface:
        # Turned while it is twice the size, so that its lettering stays sharp.
        direct = not turn and canvas.pixels(width) >= _SHARP
        scale = canvas.scale * (1 if direct else 2)
        size = rect.inflate(2 * margin, 2 * margin).size
        layer = Canvas(shapes.blank((round(size[0] * scale), round(size[1] * scale))), scale)
        paint(layer)
        large = pygame.transform.rotozoom(layer.surface, turn, 1) if turn else layer.surface
        return large if direct else pygame.transform.smoothscale_by(large, 0.5)

    sprite = kept((picture.key, glow, canvas.pixels(width), turn), make)
    canvas.blit(sprite if pose is None else pose.of(sprite), centre, alpha=alpha)
    return rect


def frame(canvas: Canvas, colour: Colour) -> None:
    canvas.gradient(canvas.rect, darker(colour, 0.2), darker(colour, 0.68), RADIUS)
    canvas.box(canvas.rect, None, RADIUS, lighter(colour, 0.35), 2.5)


def landscape(canvas: Canvas, rect: FRect, colour: Colour, name: str, radius: float = 9) -> None:
    """A glowing sky over three hills, whose outlines are seeded by the name."""
    sky = shapes.halo(canvas.size(rect.size), lighter(colour, 0.5), darker(colour, 0.6))
    _hills(sky, colour, name)
    canvas.blit(shapes.rounded(sky, radius * canvas.scale), rect.topleft, "topleft")


@lru_cache(maxsize=256)
def _skylines(name: str) -> list[list[float]]:
    """The height of each hill at even steps across, as a share of the picture's."""
    seeded, steps = random.Random(name), [step / _HILL_STEPS for step in range(_HILL_STEPS + 1)]
    lines = []
    for depth in range(3):
        line = [0.58 + 0.13 * depth] * len(steps)
        for n in (1, 2.6):
            pace, phase = seeded.uniform(3, 6) * n, seeded.uniform(0, 7)
            line = [
                y + 0.045 / n * math.sin(pace * x + phase) for x, y in zip(steps, line, strict=True)
            ]
        lines.append(line)
    return lines


def _hills(sky: Surface, colour: Colour, name: str) -> None:
    width, height = sky.size
    for depth, line in enumerate(_skylines(name)):
        outline = [(width * step / _HILL_STEPS, height * y) for step, y in enumerate(line)]
        tone = darker(colour, 0.45 + 0.15 * depth)
        pygame.draw.polygon(sky, tone, [(0, height), *outline, (width, height)])
        pygame.draw.aalines(sky, tone, False, outline)


def figure(canvas: Canvas, emblem: str, centre: Point, size: float) -> None:
    """A card's emblem, standing out from its landscape."""
    drop = size / 36
    shadow = fonts.emblem(emblem, canvas.pixels(size), BLACK)
    canvas.blit(shadow, (centre[0] + drop, centre[1] + drop), alpha=0.55)
    canvas.emblem(emblem, centre, size, PARCHMENT)


def scene(canvas: Canvas, rect: FRect, name: str, emblem: str, colour: Colour) -> None:
    """A card's kind of art on its own, as on a deck's box."""

    def paint(layer: Canvas) -> None:
        width, height = layer.rect.size
        landscape(layer, layer.rect, colour, name)
        figure(layer, emblem, (width / 2, height * 0.56), min(width, height) * 0.68)

    key = ("scene", name, emblem, colour)
    canvas.blit(canvas.sprite(key, rect.size, paint, fine=True), rect.center)


def _paint_back(canvas: Canvas) -> None:
    canvas.gradient(canvas.rect, lighter(NIGHT, 0.04), INK, RADIUS)
    canvas.box(canvas.rect, None, RADIUS, lighter(NIGHT, 0.25), 3)
    canvas.box(canvas.rect.inflate(-32, -32), None, 8, faded(GOLD, 90), 2)
    logo(canvas, canvas.rect.center, 170, mix(GOLD, NIGHT, 0.25))


BACK = Picture("back", _paint_back)

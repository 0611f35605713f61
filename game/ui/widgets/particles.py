"""Sparks, ripples and shards. Each is a function of its progress, so none keeps any state.

They are drawn straight onto the window: they differ in every frame, and would flood the cache.
"""

import math
import random
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui import shapes
from game.ui.cache import kept
from game.ui.canvas import Canvas
from game.ui.theme import WHITE, Colour, darker, faded, lighter
from game.ui.widgets.effects import Effects
from game.ui.widgets.motion import eased

_SHARDS = 8
_BLUR = 4
"""Pixels by which a smoothed edge may pass its corners, with room for rounding."""


def fleck(canvas: Canvas, corners: Sequence[Vector2], colour: Colour) -> None:
    points = [corner * canvas.scale for corner in corners]
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - _BLUR, min(ys) - _BLUR

    def paint(surface: Surface) -> None:
        pygame.draw.polygon(surface, colour, points)
        pygame.draw.aalines(surface, colour, True, points)

    canvas.put(paint, Rect(left, top, max(xs) + _BLUR - left, max(ys) + _BLUR - top))


def star(canvas: Canvas, centre: Vector2, radius: float, colour: Colour) -> None:
    if radius > 1:
        tips = (Vector2(0, radius * (0.3 if n % 2 else 1)).rotate(45 * n) for n in range(8))
        fleck(canvas, [centre + tip for tip in tips], colour)


def _chance(centre: Point) -> random.Random:
    """Seeded by the place, so that a burst is the same from frame to frame."""
    return random.Random(round(centre[0] + 7 * centre[1]))


def _ripple(centre: Point, radius: float, colour: Colour, canvas: Canvas, progress: float) -> None:
    reach = radius * (0.6 + 0.4 * eased(progress)) * canvas.scale
    ring = shapes.blank((round(2 * reach) + 4,) * 2, colour)
    width = max(1, canvas.pixels(7 * (1 - progress)))
    pygame.draw.aacircle(ring, colour, ring.get_rect().center, reach, width)
    canvas.blit(ring, centre, alpha=0.9 * (1 - progress))


def _sparks(centre: Point, reach: float, colour: Colour, canvas: Canvas, progress: float) -> None:
    seeded = _chance(centre)
    for spark in range(16):
        way = Vector2(1, 0).rotate(22.5 * spark + seeded.uniform(-10, 10))
        head = centre + way * reach * seeded.uniform(0.55, 1) * (0.25 + 0.75 * eased(progress))
        tail, side = way * reach * 0.34 * (1 - progress), way.rotate(90) * 4.5 * (1 - progress)
        tone = lighter(colour, seeded.uniform(0, 0.7))
        fleck(canvas, [head + tail * 0.25, head + side, head - tail, head - side], tone)


def _glitter(area: FRect, colour: Colour, canvas: Canvas, progress: float) -> None:
    seeded = _chance(area.center)
    for _star in range(14):
        across, down, wait, size = (seeded.random() for _draw in range(4))
        life = (progress - 0.4 * wait) / 0.6
        if 0 < life < 1:
            at = Vector2(area.left + area.width * across, area.top + area.height * down - 46 * life)
            star(
                canvas, at, (8 + 11 * size) * math.sin(math.pi * life), lighter(colour, wait * 0.8)
            )


def _chips(centre: Point, reach: float, colour: Colour, canvas: Canvas, progress: float) -> None:
    seeded = _chance(centre)
    for chip in range(14):
        way = Vector2(reach * seeded.uniform(0.5, 1), 0).rotate(chip * 360 / 14)
        at = centre + way * (0.3 + 0.7 * eased(progress)) + Vector2(0, reach * 0.6 * progress**2)
        corner = Vector2(reach * seeded.uniform(0.07, 0.16) * (1 - progress**2), 0)
        corner.rotate_ip(seeded.uniform(-400, 400) * (1 + progress))
        tone = (lighter if chip % 2 else darker)(colour, seeded.uniform(0, 0.4))
        fleck(canvas, [at + corner.rotate(angle) for angle in (0, 110, 215)], tone)


def _flash(area: FRect, colour: Colour, canvas: Canvas, progress: float) -> None:
    light = shapes.glow(canvas.size(area.size), 12 * canvas.scale, colour, canvas.pixels(16))
    canvas.blit(light, area.center, alpha=0.6 * (1 - progress) ** 2)


def land(effects: Effects, centre: Point, radius: float, colour: Colour, delay: float = 0) -> None:
    effects.adorn(partial(_ripple, centre, radius, lighter(colour, 0.1)), 0.45, delay)


def burst(effects: Effects, centre: Point, reach: float, colour: Colour, delay: float = 0) -> None:
    effects.adorn(partial(_sparks, centre, reach, colour), 0.45, delay)


def strike(effects: Effects, area: FRect, colour: Colour, delay: float = 0) -> None:
    effects.adorn(partial(_flash, area.copy(), lighter(colour, 0.2)), 0.35, delay)
    burst(effects, area.center, min(150, 0.9 * area.height), colour, delay)


def glitter(effects: Effects, area: FRect, colour: Colour, delay: float = 0) -> None:
    effects.adorn(partial(_glitter, area.copy(), colour), 0.85, delay)


def crumble(effects: Effects, area: FRect, colour: Colour, delay: float = 0) -> None:
    effects.adorn(partial(_chips, area.center, min(170, area.width), colour), 0.6, delay)


def shatter(effects: Effects, sprite: Surface, centre: Point, delay: float = 0) -> None:
    """The picture of a thing breaks into wedges, which fly apart and fall."""

    def paint(canvas: Canvas, progress: float) -> None:
        seeded, size = _chance(centre), canvas.extent(sprite).x
        for index in range(_SHARDS):
            shard = kept(("shard", sprite, index), partial(_shard, sprite, index))
            way = Vector2(size, 0).rotate((index + 0.5) * 360 / _SHARDS)
            flown = 0.2 + seeded.uniform(0.3, 0.7) * eased(progress)
            at = centre + way * flown + Vector2(0, size * 0.55 * progress**2)
            spin = seeded.uniform(-170, 170) * progress
            turned = pygame.transform.rotozoom(shard, spin, 1 - 0.35 * progress)
            canvas.blit(turned, at, alpha=min(1, 2.5 * (1 - progress)))

    effects.adorn(paint, 0.6, delay)


def _shard(sprite: Surface, index: int) -> Surface:
    """One wedge, about its own middle."""
    step, size = 360 / _SHARDS, sprite.width
    shard = shapes.blank((round(size * 0.7),) * 2)
    apex = Vector2(shard.get_rect().center) - Vector2(0.2 * size, 0).rotate((index + 0.5) * step)
    rim = [apex + Vector2(size, 0).rotate(step * edge) for edge in (index, index + 1)]
    mask = shard.copy()
    mask.fill(faded(WHITE, 0))
    pygame.draw.polygon(mask, WHITE, [apex, *rim])
    shard.blit(sprite, sprite.get_rect(center=apex))
    shard.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return shard

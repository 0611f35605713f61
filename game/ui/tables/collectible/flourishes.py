"""What the two card games show in the middle of the table: a coin, and revealed cards."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.tables.collectible import tray
from game.ui.theme import GOLD, MUTED, PRINT, darker, lighter
from game.ui.widgets import cards, motion, particles
from game.ui.widgets.cards import Picture
from game.ui.widgets.pops import pop

_COIN = 150
_THICKNESS = 14
_LANDS = 0.6
"""The share of a flip that the coin spends in the air."""


def coin(canvas: Canvas, centre: Point, heads: bool, progress: float) -> None:
    """It is tossed, spins, and lies still with its result written under it."""
    flight = 1 if motion.reduced() else min(1, progress / _LANDS)
    angle, height = 6 * math.pi * (1 - flight), 4 * flight * (1 - flight)
    up, near = heads == (math.cos(angle) >= 0), 1 + 0.3 * height
    face = _coin_face(canvas, up)
    size = round(face.width * near), max(2, round(face.height * near * abs(math.cos(angle))))
    tilted, place = pygame.transform.smoothscale(face, size), Vector2(centre) - (0, 130 * height)
    rim, depth = tilted.copy(), _THICKNESS * max(0.3, abs(math.sin(angle)))
    rim.fill((130, 130, 130), special_flags=pygame.BLEND_RGB_MULT)
    for layer in range(round(depth), 0, -2):
        canvas.blit(rim, place + Vector2(0, layer))
    canvas.blit(tilted, place)
    if flight < 1:
        return
    rest = 1 if motion.reduced() else (progress - _LANDS) / (1 - _LANDS)
    glint = place + Vector2(_COIN * 0.3, -_COIN * 0.32)
    particles.star(canvas, glint, 34 * math.sin(math.pi * min(1, 1.5 * rest)), lighter(GOLD, 0.9))
    word, under = _("Heads") if heads else _("Tails"), place + Vector2(0, _COIN / 2 + 64)
    pop(canvas, word, under, GOLD if heads else lighter(MUTED, 0.5), min(0.3, 0.05 + rest), 48)


def _coin_face(canvas: Canvas, up: bool) -> Surface:
    def paint(layer: Canvas) -> None:
        metal, middle = GOLD if up else MUTED, Vector2(layer.rect.center)
        layer.disc(middle, _COIN / 2 - 1, darker(metal, 0.22), lighter(metal, 0.4), 3)
        for bead in range(0, 360, 12):
            layer.disc(middle + Vector2(_COIN / 2 - 9, 0).rotate(bead), 2, lighter(metal, 0.4))
        field = layer.rect.inflate(-30, -30)
        layer.gradient(field, lighter(metal, 0.4), darker(metal, 0.15), field.width / 2)
        layer.emblem("crown" if up else "feather-wing", middle, _COIN * 0.55, PRINT)

    return canvas.sprite(("coin", up), (_COIN, _COIN), paint)


def show_cards(canvas: Canvas, area: FRect, title: str, shown: Sequence[Picture]) -> None:
    """Cards held up for all to see."""
    for picture, rect in zip(shown, tray.titled(canvas, area, title, len(shown)), strict=True):
        cards.draw(canvas, picture, rect.center, rect.width)

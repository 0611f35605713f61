"""Each side's chance of winning, by turn. Lines differ in stroke and mark as well as colour."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ai.review import Point
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import CAN_PLAY, EDGE, GOLD, INK, MUTED, PARCHMENT, Colour, mix


class _Stroke(NamedTuple):
    colour: Colour
    dashes: tuple[int, ...]
    """Lengths that are drawn and left out, in turn."""
    corners: int


_STROKES = (
    _Stroke(GOLD, (1000, 0), 16),
    _Stroke((186, 164, 255), (14, 9), 4),
    _Stroke(CAN_PLAY, (4, 7), 3),
    _Stroke(PARCHMENT, (20, 7, 4, 7), 5),
)
_BLEED = 12
_LABELS = 16
"""The most turn numbers under it."""


class Graph:
    def __init__(self, rect: FRect, steps: Sequence[int]) -> None:
        """`steps` are those of all its points, though some may be still to come."""
        self.plot = FRect(rect.left + 84, rect.top + 72, rect.width - 124, rect.height - 124)
        self._rect, self._steps = rect, steps
        self._pitch = self.plot.width / max(1, len(steps) - 1)

    def nearest(self, x: float) -> int:
        """Of its points."""
        return max(0, min(round((x - self.plot.left) / self._pitch), len(self._steps) - 1))

    def x_of(self, step: int) -> float:
        at = bisect_right(self._steps, step) - 1
        span = self._steps[at : at + 2]
        share = (step - span[0]) / max(1, span[-1] - span[0])
        return self.plot.left + (at + share) * self._pitch

    def draw(
        self, canvas: Canvas, points: Sequence[Point], sides: dict[int, str], cursor: int | None
    ) -> None:
        """`sides` has a seat of each, with the side's name. The first is drawn uppermost."""
        plot = self.plot
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = plot.bottom - share * plot.height
            tone = mix(EDGE, MUTED, 0.4) if share == 0.5 else EDGE
            canvas.box((plot.left, y - 1, plot.width, 2), tone, 0)
            canvas.text(f"{share:.0%}", (plot.left - 16, y), 21, MUTED, anchor="midright")
        for before, point in list(pairwise([None, *points]))[:: ceil(len(self._steps) / _LABELS)]:
            if point is not None and (before is None or before.turn != point.turn):
                at = (self.x_of(point.step), plot.bottom + 28)
                canvas.text(str(point.turn), at, 21, MUTED, anchor="center")
        if cursor is not None:
            x = self.x_of(self._steps[cursor])
            canvas.box((x - 1.5, plot.top, 3, plot.height), PARCHMENT, 0)
        curves = tuple(tuple(round(it.chances[seat], 3) for it in points) for seat in sides)
        size = plot.inflate(2 * _BLEED, 2 * _BLEED).size
        key = ("chances", curves, len(self._steps))
        canvas.blit(canvas.sprite(key, size, lambda layer: self._paint(layer, curves)), plot.center)
        shown = points[cursor] if cursor is not None and cursor < len(points) else None
        self._draw_key(canvas, sides, shown)

    def _paint(self, layer: Canvas, curves: Sequence[Sequence[float]]) -> None:
        for stroke, curve in reversed(list(zip(_STROKES, curves, strict=False))):
            places = [
                Vector2(_BLEED + at * self._pitch, _BLEED + (1 - chance) * self.plot.height)
                for at, chance in enumerate(curve)
            ]
            _trace(layer, places, stroke)
            for place in places[:: ceil(24 / self._pitch)]:
                _mark(layer, place, stroke)

    def _draw_key(self, canvas: Canvas, sides: dict[int, str], shown: Point | None) -> None:
        room = min(400, (self.plot.width - 330) / len(sides))
        for index, (seat, name) in enumerate(sides.items()):
            left, y = self.plot.left + index * room, self._rect.top + 34

            def paint(layer: Canvas, stroke: _Stroke = _STROKES[index]) -> None:
                _trace(layer, [Vector2(0, 12), Vector2(76, 12)], stroke)
                _mark(layer, Vector2(38, 12), stroke)

            canvas.blit(canvas.sprite(("stroke", index), (76, 24), paint), (left, y), "midleft")
            end = canvas.text(name, (left + 86, y), 25, width=room - 170).right
            if shown is not None:
                figure = f"{shown.chances[seat]:.0%}"
                canvas.text(figure, (end + 10, y), 25, _STROKES[index].colour, Face.BOLD)


def _trace(layer: Canvas, places: Sequence[Vector2], stroke: _Stroke) -> None:
    dash, left = 0, float(stroke.dashes[0])
    for start, end in pairwise(places):
        while (length := start.distance_to(end)) > 0.01:
            stop = start.lerp(end, min(1, left / length))
            if dash % 2 == 0:
                ends = start * layer.scale, stop * layer.scale
                pygame.draw.aaline(layer.surface, stroke.colour, *ends, max(1, layer.pixels(4)))
            start, left = stop, left - min(left, length)
            if left <= 0:
                dash = (dash + 1) % len(stroke.dashes)
                left = stroke.dashes[dash]


def _mark(layer: Canvas, at: Vector2, stroke: _Stroke) -> None:
    radius = 6 + 12 / stroke.corners
    for size, tone in ((radius + 2, INK), (radius, stroke.colour)):
        turns = (360 * corner / stroke.corners for corner in range(stroke.corners))
        layer.polygon([at + Vector2(0, -size).rotate(turn) for turn in turns], tone)

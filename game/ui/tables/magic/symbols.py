"""Mana symbols, alone and within text."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui import fonts, shapes
from game.ui.cache import kept
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import INK, PARCHMENT, Colour, mix

_DISCS: dict[str, Colour] = {
    "W": (250, 244, 208),
    "U": (160, 204, 240),
    "B": (186, 174, 188),
    "R": (245, 160, 136),
    "G": (150, 210, 160),
}
_PLAIN: Colour = (216, 212, 206)
EMBLEMS = {"W": "sun", "U": "water-drop", "B": "skull", "R": "small-fire", "G": "pine-tree"}

_SYMBOL = re.compile(r"\{([^{}\s]{1,7})\}")
_SMALLEST = 7


def in_cost(cost: str) -> list[str]:
    """`{2}{W/U}` is `2` and `W/U`."""
    return _SYMBOL.findall(cost)


def draw_symbol(canvas: Canvas, symbol: str, centre: Point, size: float) -> None:
    canvas.blit(_sprite(symbol, canvas.pixels(size)), centre)


def draw_cost(canvas: Canvas, symbols: Sequence[str], right: Point, size: float) -> float:
    """Symbols in a row that ends at a point. Says where the row begins."""
    pitch = size * 1.06
    left = right[0] - pitch * len(symbols)
    for index, symbol in enumerate(symbols):
        centre = Vector2(left + pitch * (index + 0.5), right[1])
        canvas.disc((centre.x, centre.y + size / 22), size / 2 + 1, INK)
        draw_symbol(canvas, symbol, centre, size)
    return left


def _sprite(symbol: str, pixels: int) -> Surface:
    def make() -> Surface:
        side = max(1, pixels)
        sheet = Canvas(shapes.blank((3 * side, 3 * side), _PLAIN), 3 * side / 100)
        _paint(sheet, symbol.upper().split("/"))
        return pygame.transform.smoothscale(sheet.surface, (side, side))

    return kept(("symbol", symbol, pixels), make)


def _paint(canvas: Canvas, parts: Sequence[str]) -> None:
    """On a canvas of 100 by 100."""
    canvas.disc((50, 50), 50, _DISCS.get(parts[0], _PLAIN))
    if parts[-1] == "P":
        canvas.disc((50, 50), 25, None, INK, 9)
        canvas.box((46, 10, 9, 80), INK, 3)
    elif len(parts) > 1:
        half = [Vector2(50, 50) + Vector2(50, 0).rotate(angle) for angle in range(-45, 136, 10)]
        canvas.polygon(half, _DISCS.get(parts[1], _PLAIN))
        _paint_sign(canvas, parts[0], Vector2(34, 33), 0.52)
        _paint_sign(canvas, parts[1], Vector2(67, 67), 0.52)
    else:
        _paint_sign(canvas, parts[0], Vector2(50, 50), 1)
    canvas.disc((50, 50), 50, None, mix(_PLAIN, INK, 0.7), 3)


def _paint_sign(canvas: Canvas, sign: str, centre: Vector2, zoom: float) -> None:
    if sign in EMBLEMS:
        canvas.emblem(EMBLEMS[sign], centre, 74 * zoom, INK)
    elif sign == "S":
        canvas.emblem("snowflake", centre, 74 * zoom, INK)
    elif sign == "C":
        for reach, colour in ((36, INK), (18, _PLAIN)):
            corners = [centre + Vector2(reach * zoom, 0).rotate(90 * n) for n in range(4)]
            canvas.polygon(corners, colour)
    elif sign in ("T", "Q"):
        _paint_turn(canvas, 1 if sign == "T" else -1)
    else:
        figure = canvas.lettering(sign, 84 * zoom, INK, Face.BOLD, 80 * zoom)
        canvas.blit(figure.subsurface(figure.get_bounding_rect()), centre)


def _paint_turn(canvas: Canvas, way: int) -> None:
    def at(radius: float, angle: float) -> Point:
        turn = math.radians(angle)
        return 50 + way * (radius * math.cos(turn) - 3), 56 + radius * math.sin(turn)

    sweep = range(140, 341, 10)
    head = [at(47, 340), at(30, 392), at(6, 340)]
    canvas.polygon([*(at(34, a) for a in sweep), *head, *(at(19, a) for a in sweep[::-1])], INK)


class _Piece(NamedTuple):
    text: str
    is_symbol: bool
    reminder: bool


def write(
    canvas: Canvas,
    text: str,
    rect: FRect,
    size: float,
    colour: Colour = PARCHMENT,
    anchor: str = "topleft",
) -> FRect:
    """Like `Canvas.paragraph`, with symbols drawn and reminder text fainter."""
    sprite = wrapped(canvas, text, rect.size, size, colour, anchor == "center")
    return canvas.blit(sprite, getattr(rect, anchor), anchor)


def wrapped(
    canvas: Canvas, text: str, box: Point, size: float, colour: Colour, centred: bool = False
) -> Surface:
    room, pixels = canvas.size(box), canvas.pixels(canvas.reading(size))
    key = ("symbolic", text, room, pixels, colour, centred)
    return kept(key, lambda: _set(text, room, pixels, colour, centred))


def spelled(text: str) -> str:
    """For a line of plain lettering: `{2}{R}` as players write it, `2R`."""
    return _SYMBOL.sub(lambda found: f"({found[1]})" if "/" in found[1] else found[1], text)


def _words(paragraph: str) -> Iterator[list[_Piece]]:
    depth = 0
    for word in paragraph.replace("\0", " ").encode(errors="replace").decode().split():
        depth += word.count("(")
        parts = enumerate(_SYMBOL.split(word))
        yield [_Piece(part, index % 2 == 1, depth > 0) for index, part in parts if part]
        depth = max(0, depth - word.count(")"))


def _flow(text: str, width: int, size: int) -> tuple[list[list[tuple[int, int, _Piece]]], int]:
    """Lines of pieces, each with its left and top, and the height of them all."""
    font = fonts.font(Face.TEXT, size)
    space, leading = font.size(" ")[0], round(size * 1.1)
    lines: list[list[tuple[int, int, _Piece]]] = []
    top = 0
    for paragraph in text.splitlines():
        lines.append([])
        left = 0
        for word in _words(paragraph):
            widths = [_width(piece, size) for piece in word]
            for index, (piece, wide) in enumerate(zip(word, widths, strict=True)):
                # A word stays whole, unless it is a cost that is longer than a line.
                if left and left + (wide if index else sum(widths)) > width:
                    lines.append([])
                    left, top = 0, top + leading
                lines[-1].append((left, top, piece))
                left += wide
            left += space
        top += leading + size // 4
    return lines, top


def _width(piece: _Piece, size: int) -> int:
    return (
        round(size * 0.95) if piece.is_symbol else fonts.font(Face.TEXT, size).size(piece.text)[0]
    )


def _set(text: str, box: tuple[int, int], size: int, colour: Colour, centred: bool) -> Surface:
    lines, height = _flow(text, box[0], size)
    while height > box[1] and size > _SMALLEST:
        size -= 1 + size // 24
        lines, height = _flow(text, box[0], size)
    font = fonts.font(Face.TEXT, size)
    sheet = shapes.blank((box[0], min(height, box[1])), colour)
    for line in filter(None, lines):
        spare = box[0] - line[-1][0] - _width(line[-1][2], size) if centred else 0
        for left, top, piece in line:
            if piece.is_symbol:
                sign = _sprite(piece.text, round(size * 0.88))
                sheet.blit(sign, (left + spare // 2, top + round(size * 0.2)))
            else:
                tone = mix(colour, (128, 124, 116), 0.5) if piece.reminder else colour
                sheet.blit(font.render(piece.text, True, tone), (left + spare // 2, top))
    return sheet

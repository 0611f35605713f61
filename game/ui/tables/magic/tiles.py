"""A permanent as it lies on the battlefield: a tile with its name, its art and its figures."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui import fonts, shapes
from game.ui.cache import kept
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.tables.magic import faces, symbols
from game.ui.theme import DANGER, GOLD, INK, PARCHMENT, PRINT, Colour, darker, faded, lighter
from game.ui.widgets import cards

ASPECT = 0.85
"""A tile's height for each unit of its width."""
TAB = 0.3
"""The share of a tile's width by which each thing attached to it sticks out."""

_MARGIN = 14
_TILT = -7
_SMALLEST_NAME = 19
"""In pixels, at the double size at which a tile is painted."""
_NARROWEST_LETTERS = 0.74


class Tile(NamedTuple):
    name: str
    tints: tuple[Colour, ...]
    emblem: str
    scenery: str
    figures: str = ""
    """Power and toughness, or loyalty."""
    figures_colour: Colour = PARCHMENT
    signs: tuple[str, ...] = ()
    """The emblems of its keywords and conditions."""
    tags: tuple[tuple[str, Colour], ...] = ()
    """Damage and counters."""
    copies: int = 1
    tapped: bool = False
    attacking: bool = False
    trend: int = 0
    """1 if it is larger than printed, and -1 if smaller."""


def draw_tile(
    canvas: Canvas, tile: Tile, centre: Point, width: float, glow: Colour | None = None
) -> None:
    """The glow is a sprite of its own: lifting a card lights dozens of tiles in one frame."""

    def under(layer: Canvas, rect: FRect) -> None:
        if glow is None:
            layer.shadow(rect, 9, 10)
        else:
            layer.glow(rect.inflate(7, 7), glow, 9, 10)

    canvas.blit(_sprite(canvas, ("under a tile", glow), width, tile.tapped, under), centre)
    canvas.blit(tile_sprite(canvas, tile, width), centre)


def tile_sprite(canvas: Canvas, tile: Tile, width: float) -> Surface:
    return _sprite(canvas, tile, width, tile.tapped, lambda layer, rect: _paint(layer, rect, tile))


def _sprite(
    canvas: Canvas,
    key: Hashable,
    width: float,
    tilted: bool,
    paint: Callable[[Canvas, FRect], None],
) -> Surface:
    def make() -> Surface:
        scale, size = 2 * canvas.scale, (width + 2 * _MARGIN, width * ASPECT + 2 * _MARGIN)
        layer = Canvas(shapes.blank((round(size[0] * scale), round(size[1] * scale))), scale)
        paint(layer, layer.rect.inflate(-2 * _MARGIN, -2 * _MARGIN))
        large = pygame.transform.rotozoom(layer.surface, _TILT, 1) if tilted else layer.surface
        return pygame.transform.smoothscale_by(large, 0.5)

    return kept((key, tilted, canvas.pixels(width)), make)


def draw_tab(canvas: Canvas, tile: Tile, rect: FRect, glow: Colour | None) -> None:
    """The edge of an Aura or an Equipment, which shows from under what it is attached to."""
    whole = FRect(rect.left - 10, rect.top, rect.width + 10, rect.height)

    def paint(layer: Canvas) -> None:
        faces.paint_frame(layer, layer.rect, tile.tints, 8)
        x = layer.rect.right - rect.width / 2
        layer.emblem(tile.emblem, (x, layer.rect.centery), rect.width * 0.78, PARCHMENT)
        if tile.tapped:
            symbols.draw_symbol(layer, "T", (x, rect.width * 0.45), rect.width * 0.55)

    if glow is not None:
        canvas.glow(whole.inflate(6, 6), glow, 8, 10)
    canvas.blit(canvas.sprite(("tab", tile), whole.size, paint, fine=True), whole.center)


def _paint(canvas: Canvas, rect: FRect, tile: Tile) -> None:
    """Lettering shrinks less than the tile does, so that a crowded table stays readable."""
    unit = max(0.7, min(1.0, rect.width / 150))
    faces.paint_frame(canvas, rect, tile.tints, 9)
    name = _name(canvas, tile.name, 21 * unit, rect.width - 9)
    pitch = 0.76 * canvas.extent(name[0]).y
    heading = 27 * unit if len(name) == 1 else 2 * pitch + 5
    art = FRect(rect.left + 4, rect.top + heading, rect.width - 8, rect.height - heading - 4)
    cards.landscape(canvas, art, faces.blend(tile.tints), tile.scenery, 6)
    cards.figure(canvas, tile.emblem, art.center, art.height * 0.78)
    spent = tile.tapped and not tile.attacking
    if spent:
        canvas.box(rect, faded(INK, 135), 9)
        symbols.draw_symbol(canvas, "T", art.center, 34 * unit)
    for index, line in enumerate(name):
        middle = rect.top + heading / 2 + (index - (len(name) - 1) / 2) * pitch
        canvas.blit(line, (rect.left + 5, middle), "midleft", 1 - 0.3 * spent)
    right = rect.right + 2
    if tile.figures:
        figures = canvas.lettering(tile.figures, 29 * unit, tile.figures_colour, Face.BOLD, 100)
        plate = FRect(0, 0, canvas.extent(figures).x + 18 * unit, 32 * unit)
        plate.bottomright = (right, rect.bottom + 2)
        canvas.box(plate, INK, 8 if "/" in tile.figures else plate.height / 2, GOLD, 1.5)
        canvas.blit(figures, plate.center)
        right = plate.left
        if tile.trend:
            _draw_trend(canvas, Vector2(plate.left + 1, plate.top + 2), 9 * unit, tile.trend)
    pitch = min(28 * unit, (right - rect.left - 30 * unit) / max(1, len(tile.signs) - 1))
    for index, sign in enumerate(tile.signs):
        at = (rect.left + 15 * unit + index * max(4, pitch), rect.bottom - 15 * unit)
        canvas.disc(at, 13.5 * unit, INK)
        canvas.emblem(sign, at, 19 * unit, GOLD)
    for index, (text, colour) in enumerate(tile.tags[:3]):
        corner = (art.left, art.top + 23 * unit * index)
        _tag(canvas, text, corner, "topleft", 19 * unit, colour, art.width)
    if tile.attacking:
        # On the art, clear of the name and of the count of copies.
        corner = (rect.right - 10 * unit, art.top + (38 if tile.copies > 1 else 14) * unit)
        canvas.disc(corner, 15 * unit, darker(DANGER, 0.25), INK)
        canvas.emblem("broadsword", corner, 21 * unit, PARCHMENT)
    if tile.copies > 1:
        corner = (rect.right + 3, art.top) if tile.figures else (rect.right + 2, rect.bottom + 2)
        anchor = "topright" if tile.figures else "bottomright"
        _tag(canvas, f"×{tile.copies}", corner, anchor, max(19, 25 * unit), PARCHMENT, art.width)


def _draw_trend(canvas: Canvas, centre: Vector2, size: float, trend: int) -> None:
    for reach, colour in ((size + 4, INK), (size, PARCHMENT)):
        corners = [Vector2(0, -trend * reach).rotate(angle) for angle in (0, 120, 240)]
        canvas.polygon([centre + corner for corner in corners], colour)


def _name(canvas: Canvas, name: str, size: float, width: float) -> list[Surface]:
    """A long name loses its epithet, shrinks, takes two lines, narrows, and only then is cut."""
    least, room = max(_SMALLEST_NAME / canvas.scale, size * 0.7), canvas.pixels(width)

    def length(text: str) -> int:
        return fonts.font(Face.BOLD, canvas.pixels(least)).size(text)[0]

    def narrowed(text: str) -> Surface:
        while len(text) > 2 and length(text) * _NARROWEST_LETTERS > room:
            text = text[: min(len(text), 40) - 2].rstrip() + "…"
        line = canvas.lettering(text, least, PARCHMENT, Face.BOLD)
        return pygame.transform.smoothscale(line, (min(room, line.width), line.height))

    if length(name) > room:
        name = name.partition(",")[0]
    if length(name) <= room:
        return [canvas.lettering(name, size, PARCHMENT, Face.BOLD, width)]
    breaks = [at + 1 for at, letter in enumerate(name[:40]) if letter in " -'’"]
    layouts = [[name], *([name[:at].rstrip(), name[at:]] for at in breaks)]
    return [narrowed(line) for line in min(layouts, key=lambda lines: max(map(length, lines)))]


def _tag(
    canvas: Canvas, text: str, at: Point, anchor: str, size: float, colour: Colour, widest: float
) -> None:
    lettering = canvas.lettering(text, size, PRINT, Face.BOLD, widest - 8)
    plate = centred(at, canvas.extent(lettering).x + 10, size * 1.15)
    setattr(plate, anchor, at)
    canvas.box(plate, lighter(colour, 0.15), 6, INK, 1.2)
    canvas.blit(lettering, plate.center)

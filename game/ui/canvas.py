"""Drawing in design units, which come out sharp at any window size.

The window is at least 1920 by 1080 units; a wider or taller one has more of them.
"""

from collections.abc import Callable, Hashable, Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from game.ui import fonts, shapes
from game.ui.cache import kept
from game.ui.controls import Controls
from game.ui.fonts import Face
from game.ui.theme import BLACK, EDGE, PANEL, PARCHMENT, Colour, faded

Painter = Callable[[Surface], None]
"""Draws straight onto a surface."""

DESIGN = (1920, 1080)
OPAQUE = 255
_DIMMED = (70, 70, 70)
_HEADLINE = 28
"""Lettering above this size grows only as far as this size would."""
_LABELS_GROW = 0.5
"""A label has neighbours above and below, which a paragraph's box keeps away."""


class Canvas:
    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        self.surface = surface
        self.scale = scale or max(0.05, min(surface.width / DESIGN[0], surface.height / DESIGN[1]))
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        if scale is None:
            # A window too tiny for the least scale shows a corner: no layout has room to shrink.
            self.rect.union_ip((0, 0), DESIGN)
        self.controls = Controls()
        """Those of the scene that is being drawn."""
        self.density = 1.0
        """Pixels for each unit of a mouse event's position."""
        self.text_size = 1.0
        """The player's choice on the window's own canvas, and 1 on a sprite's."""

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def reading(self, size: float) -> float:
        """The size that the player has asked for, in place of this one."""
        return max(size, min(size, _HEADLINE) * self.text_size)

    def size(self, size: Point) -> tuple[int, int]:
        return max(1, self.pixels(size[0])), max(1, self.pixels(size[1]))

    def put(self, what: Surface | Painter, place: Rect, opacity: int = OPAQUE) -> None:
        """All drawing ends here, in pixels. A painter must keep within its place."""
        lay(self.surface, what, place, opacity)

    def blit(self, sprite: Surface, at: Point, anchor: str = "center", alpha: float = 1) -> FRect:
        """Put a surface with one of its points, named as on a `Rect`, at a place."""
        # Written out, since a crowded table comes here three hundred times a frame.
        scale, place = self.scale, sprite.get_rect()
        setattr(place, anchor, (round(at[0] * scale), round(at[1] * scale)))
        self.put(sprite, place, OPAQUE if alpha >= 1 else round(OPAQUE * max(0, alpha)))
        return FRect(place.x / scale, place.y / scale, place.w / scale, place.h / scale)

    def sprite(
        self,
        key: Hashable,
        size: Point,
        paint: Callable[["Canvas"], None],
        zoom: float = 1,
        fine: bool = False,
    ) -> Surface:
        """What `paint` draws on a canvas of `size`, made once. `fine` smooths hard edges."""
        scale = self.scale * zoom
        final = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))

        def make() -> Surface:
            times = shapes.oversampling(final) if fine else 1
            canvas = Canvas(shapes.blank((final[0] * times, final[1] * times)), scale * times)
            paint(canvas)
            return pygame.transform.smoothscale(canvas.surface, final) if fine else canvas.surface

        return kept((key, final), make)

    def backdrop(self, middle: Colour) -> None:
        self.put(shapes.backdrop(self.surface.size, middle), self.surface.get_rect())

    def dim(self) -> None:
        self.put(_dim, self.surface.get_rect())

    def box(
        self,
        rect: RectLike,
        fill: Colour | None,
        radius: float = 12,
        border: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        rect = FRect(rect)
        size = self.size(rect.size)
        shape = shapes.box(size, radius * self.scale, fill, border, width * self.scale)
        self.blit(shape, rect.topleft, "topleft")

    def panel(self, rect: RectLike, border: Colour = EDGE, radius: float = 14) -> None:
        self.box(rect, PANEL, radius, border, 1.5 if border == EDGE else 2.5)

    def gradient(self, rect: RectLike, top: Colour, bottom: Colour, radius: float = 12) -> None:
        rect = FRect(rect)
        shape = shapes.gradient(self.size(rect.size), radius * self.scale, top, bottom)
        self.blit(shape, rect.topleft, "topleft")

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        border: Colour | None = None,
        width: float = 2,
    ) -> None:
        size = self.size((2 * radius, 2 * radius))
        self.blit(shapes.box(size, size[0] / 2, fill, border, width * self.scale), centre)

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        left, top = min(xs), min(ys)
        width, height = max(1, max(xs) - left), max(1, max(ys) - top)
        shares = tuple(
            (round((x - left) / width, 3), round((y - top) / height, 3))
            for x, y in zip(xs, ys, strict=True)
        )
        self.blit(shapes.polygon(self.size((width, height)), shares, fill), (left, top), "topleft")

    def glow(self, rect: RectLike, colour: Colour, radius: float = 12, spread: float = 18) -> None:
        rect = FRect(rect)
        shape = shapes.glow(self.size(rect.size), radius * self.scale, colour, self.pixels(spread))
        self.blit(shape, rect.center)

    def shadow(self, rect: RectLike, radius: float = 12, spread: float = 20) -> None:
        self.glow(FRect(rect).move(0, spread / 3), faded(BLACK, 150), radius, spread)

    def emblem(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.blit(fonts.emblem(name, self.pixels(size), colour), centre)

    def lettering(
        self,
        text: str,
        size: float,
        colour: Colour = PARCHMENT,
        face: Face = Face.TEXT,
        width: float | None = None,
        growth: float = _LABELS_GROW,
    ) -> Surface:
        """As far as its width allows, it goes this share of the way to the player's text size."""
        limit = None if width is None else self.pixels(width)
        plain = fonts.line(text, face, self.pixels(size), colour, limit)
        if self.text_size == 1 or limit is None or plain.width > 0.9 * limit:
            return plain
        grown = min(size + growth * (self.reading(size) - size), size * limit / plain.width)
        return fonts.line(text, face, self.pixels(grown), colour, limit)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour = PARCHMENT,
        face: Face = Face.TEXT,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        return self.blit(self.lettering(text, size, colour, face, width), at, anchor)

    def wrapped(
        self, text: str, box: Point, size: float, colour: Colour = PARCHMENT, centred: bool = False
    ) -> Surface:
        pixels = self.pixels(self.reading(size))
        return fonts.paragraph(text, Face.TEXT, pixels, colour, self.size(box), centred)

    def paragraph(
        self,
        text: str,
        rect: RectLike,
        size: float,
        colour: Colour = PARCHMENT,
        anchor: str = "topleft",
    ) -> FRect:
        """Text that wraps and shrinks to stay in a rectangle, centred if its anchor is."""
        rect = FRect(rect)
        sprite = self.wrapped(text, rect.size, size, colour, anchor in ("center", "midtop"))
        return self.blit(sprite, getattr(rect, anchor), anchor)

    def extent(self, sprite: Surface) -> Vector2:
        return Vector2(sprite.size) / self.scale


def lay(surface: Surface, what: Surface | Painter, place: Rect, opacity: int) -> None:
    if not isinstance(what, Surface):
        what(surface)
    elif opacity == OPAQUE:
        surface.blit(what, place)
    else:
        what.set_alpha(opacity)
        surface.blit(what, place)
        what.set_alpha(OPAQUE)


def _dim(surface: Surface) -> None:
    surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [
        FRect(rect.left + n * (width + gap), rect.top, width, rect.height) for n in range(count)
    ]

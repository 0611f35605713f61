"""Draw the app's icon: `python -m tools.icon` rewrites `assets/icon.png`, `.ico` and `.icns`."""

import io
import struct
from functools import cache

import pygame
from pygame import Surface, Vector2

from game.engine.bundled import ASSETS
from game.ui import cache as surfaces
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, darker, lighter
from game.ui.widgets.logo import GEMS, jewel, logo

_WINDOWS = (16, 24, 32, 48, 64, 256)
_MAC = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MAC_INSET = 10
"""Per cent of the side, which macOS expects to be left clear all round."""
_SMALL = 32
"""Up to this many pixels the stones fill the icon, and lose their fine lines."""


def draw(side: int, inset: float = 0) -> Surface:
    surfaces.reset((side, side))
    times = 8 if side <= 64 else 2 if side < 512 else 1
    canvas = Canvas(shapes.blank((side * times, side * times)), side * times / 100)
    plate = canvas.rect.inflate(-2 * inset, -2 * inset)
    unit, middle = plate.width / 100, Vector2(plate.center)
    canvas.gradient(plate, (62, 48, 116), (14, 17, 36), 22 * unit)
    if side <= _SMALL:
        for table, gem in enumerate(GEMS):
            outward = Vector2(0, -unit).rotate(120 * table)
            at, tip = middle + Vector2(0, 7 * unit) + outward * 26, outward * 26
            canvas.polygon([at + tip.rotate(90 * turn) for turn in range(4)], lighter(GOLD, 0.2))
            canvas.polygon([at + tip.rotate(90 * turn) * 0.62 for turn in range(4)], gem)
    else:
        ring = plate.inflate(-7 * unit, -7 * unit)
        canvas.box(ring, None, 18.5 * unit, darker(GOLD, 0.1), 1.6 * unit)
        centre = middle + Vector2(0, 5.5 * unit)
        canvas.disc(centre, 24 * unit, None, darker(GOLD, 0.35), 1.6 * unit)
        logo(canvas, centre, 86 * unit, GOLD, GEMS)
        jewel(canvas, centre, Vector2(0, 4.5 * unit), GOLD, GOLD)
    return pygame.transform.smoothscale(canvas.surface, (side, side))


@cache
def png(side: int, inset: float = 0) -> bytes:
    file = io.BytesIO()
    pygame.image.save(draw(side, inset), file, "png")
    return file.getvalue()


def ico() -> bytes:
    """A directory of PNG pictures, in which a side of 256 is written as 0."""
    entries, offset = [struct.pack("<3H", 0, 1, len(_WINDOWS))], 6 + 16 * len(_WINDOWS)
    for side in _WINDOWS:
        length = len(png(side))
        entries.append(struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, length, offset))
        offset += length
    return b"".join([*entries, *map(png, _WINDOWS)])


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", len(content) + 8) + content

    pictures = (chunk(kind, png(side, _MAC_INSET)) for kind, side in _MAC.items())
    return chunk(b"icns", b"".join(pictures))


def main() -> None:
    for suffix, content in (("png", png(256)), ("ico", ico()), ("icns", icns())):
        (ASSETS / f"icon.{suffix}").write_bytes(content)
        print(ASSETS / f"icon.{suffix}")


if __name__ == "__main__":
    main()

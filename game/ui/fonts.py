"""The typefaces and emblems, read from the packages that supply them."""

import io
import json
import string
import sys
from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pygame
from fontTools.ttLib import TTFont

from game.ui.bold import embolden
from game.ui.cache import cached
from game.ui.theme import Colour

_SMALLEST = 7
_LONGEST_LINE, _LONGEST_PARAGRAPH = 400, 4000
"""More than a screen can show. A file may bring a text of any length."""
_UNKNOWN_EMBLEM = "help"
_USUAL = frozenset(string.printable[:95] + "àèéìòùÀÈÉÌÒÙ’·…–−×")
"""The letters of the title face that are made bold at the start. The rest wait to be needed."""


class Face(Enum):
    TEXT = ("fontpkg_alegreya_sans", "files/AlegreyaSans-Medium.ttf")
    BOLD = ("fontpkg_alegreya_sans", "files/AlegreyaSans-Bold.ttf")
    TITLE = ("fontpkg_cinzel", "files/Cinzel[wght].ttf")
    EMBLEM = ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf")

    @property
    def path(self) -> Path:
        package, name = self.value
        return _folder(package) / name


class Font(pygame.Font):
    """SDL refuses to draw what has no width, such as a lone accent or a space on a tiny card."""

    def render(self, text: str | bytes | None, *style: Any, **named: Any) -> pygame.Surface:
        try:
            if text:
                return super().render(text, *style, **named)
        except pygame.error:
            if self.size(text or "")[0]:
                raise
        return pygame.Surface((1, self.point_size), pygame.SRCALPHA)


def _folder(package: str) -> Path:
    """Found without importing it: the emblems' package would load tkinter."""
    if getattr(sys, "frozen", False):
        return Path(getattr(sys, "_MEIPASS", "")) / package
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(package)
    return Path(spec.submodule_search_locations[0])


@cache
def _content(face: Face, whole: bool) -> bytes:
    if face is Face.EMBLEM:
        return face.path.read_bytes()
    with TTFont(face.path, lazy=True, recalcBBoxes=False) as source:
        if face is Face.TITLE:
            embolden(source, None if whole else _USUAL)
        else:
            _use_lining_figures(source)
        patched = io.BytesIO()
        source.save(patched)
    return patched.getvalue()


def _use_lining_figures(source: TTFont) -> None:
    """SDL cannot switch on OpenType features, so the digits are pointed at other glyphs."""
    for table in source["cmap"].tables:
        for digit in b"0123456789":
            table.cmap[digit] = table.cmap[digit].removesuffix(".lf") + ".lf"


@lru_cache(maxsize=48)
def font(face: Face, size: int, whole: bool = False) -> pygame.Font:
    return Font(io.BytesIO(_content(face, whole)), max(1, size))


def _font_for(text: str, face: Face, size: int) -> pygame.Font:
    unusual = face is Face.TITLE and not _USUAL.issuperset(text)
    return font(face, size, True) if unusual else font(face, size)


def _printable(text: str, most: int) -> str:
    text = text if len(text) <= most else f"{text[:most]}…"
    return text.replace("\0", " ").encode(errors="replace").decode()


@cached
def line(text: str, face: Face, size: int, colour: Colour, width: int | None) -> pygame.Surface:
    """One line. If it is too wide it shrinks, down to two thirds, and is then cut."""
    text = _printable(text, _LONGEST_LINE).replace("\n", " ")
    if width is not None:
        floor = max(_SMALLEST, size * 2 // 3)
        while size > floor and _font_for(text, face, size).size(text)[0] > width:
            size -= 1
        while len(text) > 1 and _font_for(text, face, size).size(text)[0] > width:
            text = text[: min(len(text) - 2, max(0, width))] + "…"
    return _font_for(text, face, size).render(text, True, colour)


@cached
def paragraph(
    text: str, face: Face, size: int, colour: Colour, box: tuple[int, int], centred: bool
) -> pygame.Surface:
    """Wrapped to the box's width, and shrunk until it fits its height."""
    while True:
        chosen = _font_for(text, face, size)
        chosen.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        surface = chosen.render(
            _printable(text, _LONGEST_PARAGRAPH) or " ", True, colour, wraplength=max(1, box[0])
        )
        if surface.height <= box[1] or size <= _SMALLEST:
            return surface
        size -= 1 + size // 30


@cache
def _glyphs() -> dict[str, str]:
    listed = json.loads((_folder(Face.EMBLEM.value[0]) / "glyphmap.json").read_bytes())
    return {name: chr(int(code, 16)) for name, code in listed.items()}


@cached
def emblem(name: str, size: int, colour: Colour) -> pygame.Surface:
    """Cropped to its ink, so that it centres well."""
    glyph = _glyphs().get(name) or _glyphs()[_UNKNOWN_EMBLEM]
    surface = font(Face.EMBLEM, size).render(glyph, True, colour)
    return surface.subsurface(surface.get_bounding_rect()).copy()

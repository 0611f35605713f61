"""The coach's words, in a panel or on a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.controls import Key, Spot
from game.ui.fonts import Face
from game.ui.theme import INK, MUTED, PARCHMENT, Colour, lighter

_TAG = (132, 30)
_GAP = 6
_LARGEST, _SMALLEST = 27, 15


class Part(NamedTuple):
    """A move under a tag, which the move's pointer on the table may bear as well."""

    tag: str
    colour: Colour
    deed: str
    reason: str = ""


def draw_tag(canvas: Canvas, rect: FRect, text: str, colour: Colour) -> None:
    canvas.box(rect, colour, rect.height / 2, INK, 2)
    canvas.text(text, rect.center, 21, INK, Face.BOLD, "center", rect.width - 16)


def _lettered(
    canvas: Canvas, area: FRect, parts: Sequence[Part]
) -> tuple[list[list[Surface]], float]:
    """Each part's paragraphs, as large as lets all of them fit, and the height that they take."""
    for lettered in range(round(canvas.reading(_LARGEST)), _SMALLEST - 1, -2):
        size = lettered / canvas.text_size
        looks = ((size, PARCHMENT), (size - 3 / canvas.text_size, lighter(MUTED, 0.35)))
        texts = [
            [
                canvas.wrapped(text, area.size, *look)
                for text, look in zip((part.deed, part.reason), looks, strict=True)
                if text
            ]
            for part in parts
        ]
        height = sum(canvas.extent(text).y + _GAP for each in texts for text in each)
        height += len(parts) * (_TAG[1] + 2 * _GAP) - 2 * _GAP
        if height <= area.height:
            break
    return texts, height


def write(canvas: Canvas, area: FRect, parts: Sequence[Part]) -> None:
    top = area.top
    for part, texts in zip(parts, _lettered(canvas, area, parts)[0], strict=True):
        draw_tag(canvas, FRect((area.left, top), _TAG), part.tag, part.colour)
        top += _TAG[1] + _GAP
        for text in texts:
            top = canvas.blit(text, (area.left, top), "topleft").bottom + _GAP
        top += _GAP


def draw_note(
    canvas: Canvas, area: FRect, key: Key, action: Callable[[], None], parts: Sequence[Part]
) -> None:
    """No taller than it must be, so that the newest lines of the log stay in sight under it."""
    inner = area.inflate(-32, -28)
    panel = FRect(area.topleft, (area.width, _lettered(canvas, inner, parts)[1] + 28))
    canvas.controls.add(Spot(key, panel, action, stop=False))
    canvas.panel(panel, parts[-1].colour)
    write(canvas, inner, parts)

"""What a card's terms mean, shown while it is pointed at."""

from collections.abc import Callable, Sequence

from pygame import FRect, Surface
from pygame.typing import Point

from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import GOLD, MUTED, PARCHMENT, Colour

Wrap = Callable[[Canvas, str, Point, float, Colour], Surface]
"""Letters a paragraph, as `Canvas.wrapped` does."""

_SMALLEST = 17


def draw_over(
    canvas: Canvas, area: FRect, notes: Sequence[tuple[str, str]], wrap: Wrap = Canvas.wrapped
) -> None:
    """In smaller letters if that shows them all; failing that, on down to the window's foot."""
    if not notes:
        return
    inner, foot = area.inflate(-32, -20), canvas.rect.bottom - 16
    for lettered in range(round(canvas.reading(21)), _SMALLEST - 1, -2):
        size = lettered / canvas.text_size
        texts = [wrap(canvas, _(text), inner.size, size, PARCHMENT) for _term, text in notes]
        heights = [canvas.extent(text).y + lettered + 10 for text in texts]
        is_small = lettered < canvas.reading(_SMALLEST) + 2
        if inner.top + sum(heights) <= (foot if is_small else inner.bottom):
            break
    while inner.top + sum(heights) > foot:
        heights.pop()
    # No taller than it must be: the newest lines of the log stay in sight under it.
    canvas.panel(FRect(area.topleft, (area.width, sum(heights) + 16)), MUTED)
    top = inner.top
    for (term, _meaning), text, height in zip(notes, texts, heights, strict=False):
        canvas.text(_(term), (inner.left, top), size + 1, GOLD, Face.BOLD, "topleft", inner.width)
        canvas.blit(text, (inner.left, top + lettered + 4), "topleft")
        top += height

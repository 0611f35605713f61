"""What a card's terms mean, shown while it is pointed at."""

from collections.abc import Callable, Sequence

from pygame import FRect, Surface
from pygame.typing import Point

from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.theme import CAN_PLAY, GOLD, MUTED, PARCHMENT, Colour

Wrap = Callable[[Canvas, str, Point, float, Colour], Surface]
"""Letters a paragraph, as `Canvas.wrapped` does."""

_SMALLEST = 17
INVITATION = 30
"""The height of the line that says how to reach the rules."""


def invite(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.emblem("book", (rect.left + 10, rect.centery), 20, CAN_PLAY)
    canvas.text(text, (rect.left + 28, rect.centery), 18, CAN_PLAY, width=rect.width - 28)


def draw_over(
    canvas: Canvas, area: FRect, notes: Sequence[tuple[str, str]], invitation: str, wrap: Wrap
) -> None:
    """In smaller letters if that shows them all; failing that, on down to the window's foot."""
    if not notes:
        return
    inner, foot = area.inflate(-32, -20), canvas.rect.bottom - 16 - INVITATION
    for lettered in range(round(canvas.reading(21)), _SMALLEST - 1, -2):
        size = lettered / canvas.text_size
        texts = [wrap(canvas, _(text), inner.size, size, PARCHMENT) for _term, text in notes]
        heights = [canvas.extent(text).y + lettered + 10 for text in texts]
        is_small = lettered < canvas.reading(_SMALLEST) + 2
        if inner.top + sum(heights) <= (foot if is_small else inner.bottom - INVITATION):
            break
    while inner.top + sum(heights) > foot:
        heights.pop()
    # No taller than it must be: the newest lines of the log stay in sight under it.
    canvas.panel(FRect(area.topleft, (area.width, sum(heights) + 12 + INVITATION)), MUTED)
    top = inner.top
    for (term, _meaning), text, height in zip(notes, texts, heights, strict=False):
        canvas.text(_(term), (inner.left, top), size + 1, GOLD, Face.BOLD, "topleft", inner.width)
        canvas.blit(text, (inner.left, top + lettered + 4), "topleft")
        top += height
    invite(canvas, FRect(inner.left, top - 4, inner.width, INVITATION), invitation)


def draw_keywords(
    canvas: Canvas, card: FRect, keywords: Sequence[tuple[str, str]], invitation: str
) -> None:
    """What a card's terms mean, down its left side."""
    width, top, heading = 216, card.top, canvas.reading(20)
    for term, meaning in keywords:
        text = canvas.wrapped(_(meaning), (width - 24, 200 * canvas.text_size), 19, MUTED)
        box = FRect(card.left - width - 10, top, width, canvas.extent(text).y + heading + 26)
        canvas.panel(box, radius=10)
        at = (box.left + 12, top + 10 + heading / 2)
        canvas.text(_(term), at, 20, GOLD, Face.BOLD, width=width - 24)
        canvas.blit(text, (box.left + 12, top + heading + 15), "topleft")
        top = box.bottom + 8
    if keywords and top + INVITATION < canvas.rect.bottom:
        box = FRect(card.left - width - 10, top, width, INVITATION + 4)
        canvas.panel(box, radius=10)
        invite(canvas, box.inflate(-20, 0), invitation)

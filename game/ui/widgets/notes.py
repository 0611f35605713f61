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
Note = tuple[str, str]
"""A term and its meaning."""

_SMALLEST = 17
_COLUMN = 216
INVITATION = 30
"""The height of the line that says how to reach the rules."""


def invite(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.emblem("book", (rect.left + 10, rect.centery), 20, CAN_PLAY)
    words = FRect(rect.left + 28, rect.top, rect.width - 28, rect.height)
    if rect.height > INVITATION:
        canvas.paragraph(text, words, 18, CAN_PLAY, "midleft")
    else:
        canvas.text(text, words.midleft, 18, CAN_PLAY, width=words.width)


def draw_over(
    canvas: Canvas, area: FRect, notes: Sequence[Note], invitation: str, wrap: Wrap
) -> Sequence[Note]:
    """In one panel that stays within the area. Returns the notes for which it had no room."""
    if not notes:
        return ()
    inner = area.inflate(-32, -20)
    room = inner.height - INVITATION
    for lettered in range(round(canvas.reading(21)), round(canvas.reading(_SMALLEST)) - 1, -2):
        size, box = lettered / canvas.text_size, (inner.width, room - lettered - 12)
        texts = [wrap(canvas, _(text), box, size, PARCHMENT) for _term, text in notes]
        heights = [canvas.extent(text).y + lettered + 10 for text in texts]
        if sum(heights) <= room:
            break
    while sum(heights) > room:
        heights.pop()
    # No taller than it must be: the newest lines of the log stay in sight under it.
    canvas.panel(FRect(area.topleft, (area.width, sum(heights) + 12 + INVITATION)), MUTED)
    top = inner.top
    for (term, _meaning), text, height in zip(notes, texts, heights, strict=False):
        canvas.text(_(term), (inner.left, top), size + 1, GOLD, Face.BOLD, "topleft", inner.width)
        canvas.blit(text, (inner.left, top + lettered + 4), "topleft")
        top += height
    invite(canvas, FRect(inner.left, top - 4, inner.width, INVITATION), invitation)
    return notes[len(heights) :]


def beside(canvas: Canvas, rect: FRect, foot: float) -> FRect:
    """The column to the left of a rectangle, from its top down to `foot`."""
    width = _COLUMN * (1 + canvas.text_size) / 2
    return FRect(rect.left - width - 10, rect.top, width, foot - rect.top)


def _set_out(
    canvas: Canvas, area: FRect, notes: Sequence[Note], invitation: str, wrap: Wrap
) -> tuple[int, list[Surface], list[float]]:
    """The size of the letters, the texts, and the heights of the panels that have room."""
    room, width = area.height - 2 * INVITATION * bool(invitation), area.width - 24
    for lettered in range(round(canvas.reading(19)), _SMALLEST - 1, -2):
        size = lettered / canvas.text_size
        box = width, min(200 * canvas.text_size, room - lettered - 36)
        texts = [wrap(canvas, _(text), box, size, PARCHMENT) for _term, text in notes]
        heights = [canvas.extent(text).y + lettered + 35 for text in texts]
        if sum(heights) <= room:
            break
    while sum(heights) > room:
        heights.pop()
    return lettered, texts, heights


def draw_column(
    canvas: Canvas, areas: Sequence[FRect], notes: Sequence[Note], invitation: str, wrap: Wrap
) -> None:
    """A panel each, in the first area that holds them all, if need be in smaller letters.

    Failing that they are in the last area, and none passes its foot.
    """
    for area in areas:
        lettered, texts, heights = _set_out(canvas, area, notes, invitation, wrap)
        if len(heights) == len(notes):
            break
    top, size, width = area.top, lettered / canvas.text_size, area.width - 24
    for (term, _meaning), text, height in zip(notes, texts, heights, strict=False):
        canvas.panel(FRect(area.left, top, area.width, height - 8), radius=10)
        at = area.left + 12, top + 10 + lettered / 2
        canvas.text(_(term), at, size + 1, GOLD, Face.BOLD, width=width)
        canvas.blit(text, (area.left + 12, top + lettered + 16), "topleft")
        top += height
    if notes and invitation:
        # On two lines: on one, so narrow, its letters would run together.
        last = FRect(area.left, top, area.width, 2 * INVITATION)
        canvas.panel(last, radius=10)
        invite(canvas, last.inflate(-20, -8), invitation)

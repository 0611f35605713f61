"""How far long work has come."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import EDGE, GOLD, INK, darker, lighter


def progress_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    """A track, with the percentage at its end."""
    track, radius = FRect(rect.topleft, (rect.width - 90, rect.height)), rect.height / 2
    canvas.box(track, INK, radius, EDGE)
    # In whole hundredths, since each width is a cached shape.
    width = max(rect.height, round(100 * share) * track.width / 100)
    filled = FRect(track.topleft, (width, rect.height))
    if share > 0:
        canvas.gradient(filled, lighter(GOLD, 0.25), darker(GOLD, 0.16), radius)
    canvas.text(f"{share:.0%}", rect.midright, 28, GOLD, anchor="midright")

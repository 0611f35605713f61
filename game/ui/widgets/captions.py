"""Captions that stand in a row, and so should be of one size."""

from collections.abc import Iterable

from game.ui.canvas import Canvas


def even_size(canvas: Canvas, size: float, captions: Iterable[tuple[str, float]]) -> float:
    """What `size` becomes for the one that is tightest in its width. Letter with no growth."""
    ratios = (
        canvas.lettering(text, size, width=width).width / canvas.lettering(text, size).width
        for text, width in captions
    )
    return size * min(ratios, default=1)

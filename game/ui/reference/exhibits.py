"""A card shown large, over its keywords, each of which leads to its rule."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.reference.book import Book, Place
from game.ui.theme import CAN_PLAY, GOLD, MUTED, RAISED
from game.ui.widgets import cards
from game.ui.widgets.cards import Picture

_SIZES = (21, 19, 17)


class Exhibit(NamedTuple):
    picture: Picture
    notes: Sequence[tuple[str, str]]


def draw_exhibit(
    canvas: Canvas, rect: FRect, card: Exhibit, book: Book, follow: Callable[[Place], None]
) -> None:
    large = FRect(rect.topleft, (rect.width, cards.height_for(rect.width)))
    cards.draw(canvas, card.picture, large.center, large.width)
    area = FRect(rect.left, large.bottom + 12, rect.width, rect.bottom - large.bottom - 12)
    size, heights = _fitted(canvas, area, card.notes)
    heading, top = size + 10, area.top
    for (term, meaning), height in zip(card.notes, heights, strict=False):
        row, place = FRect(area.left, top, area.width, heading + height + 6), book.find(term)
        if place and canvas.controls.add(Spot(("term", term), row, partial(follow, place))):
            canvas.box(row, RAISED, 9)
        at, colour = (row.left + 10, top + heading / 2 + 2), CAN_PLAY if place else GOLD
        title = canvas.lettering(_(term), size + 2, colour, Face.BOLD, row.width - 20, growth=0)
        lettered = canvas.blit(title, at, "midleft")
        if place:
            canvas.box((lettered.left, at[1] + size * 0.55, lettered.width, 2), colour, 0)
        if height:
            box = (at[0], top + heading + 2, row.width - 20, height + 2)
            canvas.paragraph(_(meaning), box, size / canvas.text_size, MUTED)
        top = row.bottom


def _fitted(
    canvas: Canvas, area: FRect, notes: Sequence[tuple[str, str]]
) -> tuple[float, list[float]]:
    """The size of the letters and the height of each meaning. The last ones give way, with 0."""
    box = (area.width - 20, area.height)

    def overflows() -> bool:
        return sum(heights) + len(heights) * (size + 16) > area.height

    for size in (canvas.reading(_SIZES[0]), *_SIZES):
        texts = (canvas.wrapped(_(text), box, size / canvas.text_size) for _term, text in notes)
        heights = [canvas.extent(text).y for text in texts]
        if not overflows():
            break
    for index in reversed(range(len(heights))):
        heights[index] *= not overflows()
    while overflows():
        heights.pop()
    return size, heights

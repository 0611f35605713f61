"""A player's panel in the left column."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.ui.canvas import Canvas, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, RAISED, Colour
from game.ui.widgets.captions import even_size

HEIGHT = 142


class Count(NamedTuple):
    """A number under a player's name. With an action it is a pile that opens."""

    name: str
    label: str
    number: int
    action: Callable[[], None] | None = None


class Badge(NamedTuple):
    emblem: str
    colour: Colour


def badge(canvas: Canvas, centre: Point, radius: float, what: Badge) -> None:
    canvas.disc(centre, radius, what.colour)
    canvas.emblem(what.emblem, centre, radius * 1.25, PARCHMENT)


def seat_panel(
    canvas: Canvas,
    rect: FRect,
    seat: int,
    what: Badge,
    texts: tuple[str, str],
    score: int,
    counts: Sequence[Count],
    active: bool,
) -> None:
    """`texts` are the name and the line under it."""
    canvas.panel(rect, GOLD if active else EDGE)
    badge(canvas, (rect.left + 44, rect.top + 44), 30, what)
    figure = canvas.text(
        str(score), (rect.right - 18, rect.top + 44), 50, GOLD, Face.BOLD, "midright"
    )
    left, width = rect.left + 86, figure.left - rect.left - 94
    canvas.text(texts[0], (left, rect.top + 31), 24, PARCHMENT, Face.TITLE, width=width)
    canvas.text(texts[1], (left, rect.top + 60), 20, MUTED, width=width)
    row = FRect(rect.left + 10, rect.bottom - 58, rect.width - 20, 48)
    places = list(zip(columns(row, len(counts), 6), counts, strict=True))
    size = even_size(canvas, 17, [(count.label, place.width - 6) for place, count in places])
    for place, count in places:
        if count.action is None:
            canvas.box(place, INK, 8)
        else:
            spot = Spot(("pile", seat, count.name), place, count.action, stop=False)
            canvas.box(place, RAISED, 8, GOLD if canvas.controls.add(spot) else EDGE)
        canvas.text(
            str(count.number), (place.centerx, place.top + 15), 22, face=Face.BOLD, anchor="center"
        )
        label = canvas.lettering(count.label, size, MUTED, width=place.width - 6, growth=0)
        canvas.blit(label, (place.centerx, place.top + 35))

"""Decks and discard piles, and the hand across the table."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.canvas import Canvas, centred
from game.ui.controls import Key, Spot
from game.ui.tables.collectible.tray import tag
from game.ui.theme import EDGE, GOLD, INK, MUTED, WHITE, Colour, faded, lighter
from game.ui.widgets import cards
from game.ui.widgets.cards import Picture

FAN_WIDTH = 84


def card_in(area: FRect) -> FRect:
    """The largest card that an area holds, about its middle."""
    width = min(area.width, area.height * cards.SIZE[0] / cards.SIZE[1])
    return centred(area.center, width, cards.height_for(width))


def draw_space(canvas: Canvas, rect: FRect, label: str = "", border: Colour | None = None) -> None:
    """The outline, printed on the mat, of a place for a card."""
    canvas.box(rect, faded(WHITE, 9), 9, border or faded(WHITE, 34), 3 if border else 1.5)
    if label:
        canvas.paragraph(label, rect.inflate(-8, -8), 19, MUTED, "center")


def draw_pile(
    canvas: Canvas,
    area: FRect,
    key: Key,
    label: str,
    count: int,
    top: Picture = cards.BACK,
    action: Callable[[], None] | None = None,
    card: int | None = None,
    glow: Colour | None = None,
) -> None:
    """A pile, thicker as it grows. `action` opens it, and `card` is shown when it is pointed at."""
    rect = card_in(area)
    hovered = canvas.controls.add(Spot(key, rect, action, card, stop=bool(count and action)))
    glow = GOLD if hovered and action else glow
    if not count:
        draw_space(canvas, rect, label, glow)
        return
    for layer in range(min(3, (count + 8) // 10), 0, -1):
        canvas.box(rect.move(2 * layer, 2 * layer), INK, 6, lighter(EDGE, 0.1))
    cards.draw(canvas, top, rect.center, rect.width, glow=glow)
    # A label of two words is wider than its pile, which must then have no close neighbour.
    tag(canvas, rect.midbottom, f"{label} {count}", rect.width + (48 if " " in label else 16))


def draw_far_hand(
    canvas: Canvas, area: FRect, hand: Sequence[int | None], picture: Callable[[int], Picture]
) -> None:
    """It hangs from the top of the screen down to the foot of `area`. Known cards lie face up."""
    pitch = min(FAN_WIDTH * 0.7, (area.width - FAN_WIDTH) / max(1, len(hand) - 1))
    height = cards.height_for(FAN_WIDTH)
    for index, card in enumerate(hand):
        offset = (index - (len(hand) - 1) / 2) * pitch
        centre = area.centerx + offset, area.bottom - height / 2 - (offset / 70) ** 2
        face = cards.BACK if card is None else picture(card)
        rect = cards.draw(canvas, face, centre, FAN_WIDTH, 2 * round(offset / 60))
        if card is not None:
            visible = rect.clip(canvas.rect)
            canvas.controls.add(Spot(("far-hand", index), visible, card=card, stop=False))

"""A hand of cards, fanned along the bottom of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.canvas import Canvas, centred
from game.ui.controls import Key, Spot
from game.ui.theme import CAN_PLAY, GOLD, INK, PARCHMENT, Colour
from game.ui.widgets import cards
from game.ui.widgets.cards import Picture
from game.ui.widgets.motion import Glides

WIDTH = 164
_LIFT = 10
_DRAGGED_WIDTH = 112
_GRIP = Vector2(96, 118)
"""From the pointer to a dragged card's middle: aside, so that it hides nothing aimed at."""


class Held(NamedTuple):
    """A card in a hand."""

    card: int | None
    """`None` for one that is face down."""
    picture: Picture
    playable: bool = False
    note: str = ""
    """Written across it, as when it has been picked."""


def keys_of(hand: Sequence[int | None]) -> list[Key]:
    """The spot of each card: `("card", 12)`, and `("card", 12, 1)` for a second copy."""
    keys: list[Key] = []
    for index, card in enumerate(hand):
        copy = hand[:index].count(card)
        keys.append(("back", index) if card is None else ("card", card, copy)[: 3 if copy else 2])
    return keys


def draw_hand(
    canvas: Canvas, area: FRect, hand: Sequence[Held], glides: Glides, held: Key | None
) -> None:
    """A card that is being dragged is left out, for `draw_dragged` to put on top of everything."""
    controls = canvas.controls
    pitch = min(WIDTH + 8, (area.width - WIDTH) / max(1, len(hand) - 1))
    raised = []
    keys = keys_of([each.card for each in hand])
    for index, (key, each) in enumerate(zip(keys, hand, strict=True)):
        offset = (index - (len(hand) - 1) / 2) * pitch
        home = Vector2(area.centerx + offset, area.centery + (offset / 150) ** 2)
        angle = -offset / 130
        lifted = key == held or controls.is_hovered(key) or bool(each.note)
        if each.card is not None:
            rect = centred(home, WIDTH, cards.height_for(WIDTH))
            if lifted:
                # Or a ring round the spot would strike out the card's name.
                rect.union_ip(rect.move(0, -_LIFT))
            if index < len(hand) - 1:
                rect.width = min(WIDTH, pitch)
            controls.add(Spot(key, rect, card=each.card))
        if key == held and controls.dragging:
            continue
        if key in glides.away:
            glides.pin(key, home)
            continue
        below = (home.x, area.bottom + area.height)
        place = glides.towards(key, home - (0, _LIFT) if lifted else home, below)
        glow: Colour | None = GOLD if key == held or each.note else None
        glow = glow or (CAN_PLAY if each.playable else None)
        if lifted:
            # It straightens once it has risen, so not in the frame that first paints it large.
            raised.append((each, place, 0 if place.y < home.y - 4 else angle, glow))
        else:
            cards.draw(canvas, each.picture, place, WIDTH, angle, glow)
    for each, place, angle, glow in raised:
        cards.draw(canvas, each.picture, place, WIDTH, angle, glow)
        if each.note:
            ribbon = centred(place, WIDTH - 8, 40)
            canvas.box(ribbon, INK, 8, GOLD)
            canvas.text(each.note, place, 22, PARCHMENT, anchor="center", width=WIDTH - 20)


def draw_dragged(canvas: Canvas, key: Key, picture: Picture, glides: Glides) -> None:
    place = glides.pin(key, canvas.controls.pointer + _GRIP)
    cards.draw(canvas, picture, place, _DRAGGED_WIDTH, -6, alpha=0.92)

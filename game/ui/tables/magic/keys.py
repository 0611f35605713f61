"""The spots of Magic's table. Objects and players go by the ids of the rules."""

from game.magic.sight import View
from game.ui.controls import Key

BATTLEFIELD: Key = ("zone", "battlefield")
FAR_SIDE: Key = ("zone", "far side")
"""The defender's half of the battlefield, while attackers are chosen."""
FAR_HAND = -2
"""Stands for the hand across the table, among the ids of things that have a place."""


def in_hand(card: int) -> Key:
    return ("card", card)


def permanent(thing: int) -> Key:
    return ("permanent", thing)


def on_stack(item: int) -> Key:
    return ("stack", item)


def player(seat: int) -> Key:
    return ("seat", seat)


def on_table(view: View) -> dict[int, Key]:
    """The spot of everything that can be touched where it lies."""
    found = {seat: player(seat) for seat in range(len(view.sides))}
    found |= {thing.id: permanent(thing.id) for thing in view.battlefield}
    found |= {item.id: on_stack(item.id) for item in view.stack}
    if view.seat is not None:
        hand = view.sides[view.seat].hand
        found |= {each.id: in_hand(each.id) for each in hand if each}
    return found

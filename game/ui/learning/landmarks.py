"""Where on a table the things are that a lesson names. `docs/lesson-files.md` lists them."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.engine.notation import SEAT_LETTERS
from game.tashkalar.squares import members, name_of
from game.ui.canvas import Canvas
from game.ui.controls import Key, Spot
from game.ui.tables.collectible.table import CardTable
from game.ui.tables.layout import Layout
from game.ui.tables.magic.table import MagicTable
from game.ui.tables.pokemon import gestures as pokemon
from game.ui.tables.pokemon.table import PokemonTable
from game.ui.tables.table import Table, index_of
from game.ui.tables.tashkalar import gestures as arena
from game.ui.tables.tashkalar.table import TashKalarTable

_SPOTS: dict[str, Key] = {
    "button": ("button", "main"),
    "discard": arena.DISCARD,
    "plan": arena.PLAN,
    "retreat": pokemon.RETREAT,
}
_CARDS = ("card", "permanent", "pokemon", "stack", "stadium", "opening", "tray", "attached")
"""The kinds of spot that are a card, and do not just speak of one."""


class Mark(NamedTuple):
    rect: FRect
    card: int | None = None


def find(table: Table, canvas: Canvas, name: str) -> list[Mark]:
    """Ask once the table is drawn. What is not on screen gives nothing."""
    spots = list({spot.key: spot for spot in canvas.controls.spots}.values())
    layout = table.layout(canvas.rect)
    if name == "attacks" and isinstance(table, PokemonTable):
        # A plate shares its key with a row of the card, so `spots` has lost it.
        area = table.places(layout)[name]
        plates = [spot for spot in canvas.controls.spots if area.collidepoint(spot.rect.center)]
        return [Mark(rect) for rect in _around([s for s in plates if s.card is not None])]
    if rects := list(_places(table, layout, spots, name)):
        return [Mark(rect) for rect in rects]
    where, _dot, card = name.partition(".")
    if where not in ("hand", *SEAT_LETTERS):
        where, card = "", name
    return [
        Mark(spot.rect, spot.card)
        for spot in spots
        if spot.card is not None and spot.key[0] in _CARDS
        for title, place in [_identify(table, spot, spot.card)]
        if title.casefold() == card.casefold() and where in ("", place)
    ]


def _places(table: Table, layout: Layout, spots: list[Spot], name: str) -> Iterator[FRect]:
    yield from (spot.rect for spot in spots if spot.key == _SPOTS.get(name))
    if name == "hand":
        yield from _around([spot for spot in spots if _in_hand(layout, spot)])
    elif name in ("preview", "prompt"):
        yield getattr(layout, name)
    elif isinstance(table, TashKalarTable):
        yield from _in_the_arena(table, spots, name)
    elif isinstance(table, CardTable):
        letter, _dot, part = name.partition(".")
        if letter in ("A", "B"):
            name = f"{'near' if letter == SEAT_LETTERS[table.near] else 'far'}-{part or 'seat'}"
        places = table.places(layout)
        if name in places:
            yield places[name]
        elif letter in ("A", "B"):
            pile = ("pile", SEAT_LETTERS.index(letter), part)
            yield from (spot.rect for spot in spots if spot.key == pile)


def _in_the_arena(table: TashKalarTable, spots: list[Spot], name: str) -> Iterator[FRect]:
    board = table.world.kit.arena
    squares = {index_of(spot.key): spot for spot in spots if spot.key[0] == "square"}
    coloured = {"red": board.red, "green": board.green}.get(name, 0)
    for square, spot in squares.items():
        if name == name_of(square) or square in members(coloured):
            yield spot.rect.inflate(-10, -10)
    if name == "centre":
        yield from _around([squares[square] for square in members(board.central)])
    elif name == "tasks":
        yield from _around([s for s in spots if s.key[0] == "card" and s.card in table.view.tasks])
    for seat, letter in enumerate(SEAT_LETTERS[: table.world.seats]):
        if name == letter:
            yield from (spot.rect for spot in spots if spot.key == arena.seat_key(seat))
        elif name == f"{letter}.stock":
            stocks = (spot for spot in spots if spot.key[0] == "stock")
            yield from _around(
                [s for s in stocks if index_of(s.key) // 2 == table.world.side_of(seat)]
            )


def _in_hand(layout: Layout, spot: Spot) -> bool:
    return spot.key[0] == "card" and layout.hand.collidepoint(spot.rect.center)


def _around(spots: list[Spot]) -> list[FRect]:
    return [spots[0].rect.unionall([spot.rect for spot in spots])] if spots else []


def _identify(table: Table, spot: Spot, card: int) -> tuple[str, str]:
    """A card's English name, and `hand` or the letter of the seat that has it in play."""
    place = "hand" if spot.key[0] == "card" else ""
    if isinstance(table, MagicTable):
        if spot.key[0] == "permanent" and (thing := table.objects.things.get(card)):
            place = SEAT_LETTERS[thing.controller]
        printed = table.objects.card(card)
        return printed.name if printed else "", place
    if isinstance(table, PokemonTable):
        if spot.key[0] == "pokemon":
            fighter = pokemon.find(table.view, index_of(spot.key))
            if fighter is None:
                return "", ""
            card, place = fighter.card, SEAT_LETTERS[fighter.seat]
        return table.view.kit.name(card), place
    assert isinstance(table, TashKalarTable)
    return table.world.kit.cards[card].name, place

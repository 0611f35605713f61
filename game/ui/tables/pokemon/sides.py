"""The edges of the mat: each seat with its Prizes and piles, the Stadium, and the turn so far."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _
from game.pokemon.cards import Zone
from game.pokemon.opening import PRIZES
from game.ui.canvas import Canvas, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.collectible import piles, tray
from game.ui.tables.pokemon import fighters, trays
from game.ui.tables.pokemon.places import Places
from game.ui.tables.table import Heap
from game.ui.theme import CAN_PLAY, EDGE, GOLD, MUTED, PARCHMENT
from game.ui.widgets import cards
from game.ui.widgets.seats import Count, seat_panel

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable


def draw_sides(table: PokemonTable, canvas: Canvas, places: Places) -> None:
    view = table.staged
    for seat in (table.far, table.near):
        _draw_seat(table, canvas, places.of(seat, "seat"), seat)
        _draw_prizes(table, canvas, places.of(seat, "prizes"), seat)
        _draw_piles(table, canvas, places, seat)
    piles.draw_far_hand(canvas, places.named["far-hand"], view.sides[table.far].hand, table.picture)
    _draw_stadium(table, canvas, places.named["stadium"])
    _draw_played(table, canvas, places.named["played"])
    if not view.setting_up:
        _draw_turn(table, canvas, places.named["turn"])


def _browse(table: PokemonTable, seat: int, zone: Zone) -> None:
    pile = getattr(table.view.sides[seat], zone.value)
    table.host.browse(trays.pile_title(zone, table.setup.names[seat]), [Heap("", pile)])


def _draw_seat(table: PokemonTable, canvas: Canvas, rect: FRect, seat: int) -> None:
    view, sitter = table.staged, table.setup.seats[seat]
    side, look = view.sides[seat], table.deck_look(sitter.deck)
    counts = [
        Count("hand", _("Hand"), len(side.hand)),
        Count("deck", _("Deck"), len(side.deck)),
        Count(
            "discard", _("Discards"), len(side.discard), partial(_browse, table, seat, Zone.DISCARD)
        ),
    ]
    playing = view.player == seat and not view.setting_up
    texts = sitter.name, look.title
    left = (1 if view.sudden_death else PRIZES) if view.setting_up else len(side.prizes)
    seat_panel(canvas, rect, seat, table.seat_badge(seat), texts, left, counts, playing)


def _draw_prizes(table: PokemonTable, canvas: Canvas, area: FRect, seat: int) -> None:
    view = table.staged
    side = view.sides[seat]
    heading = _("Sudden Death") if view.sudden_death else _("Prizes")
    canvas.text(
        heading,
        (area.left + 4, area.top + 13),
        19,
        GOLD if view.sudden_death else MUTED,
        Face.TITLE,
    )
    for index, source in enumerate(side.effects):
        chip = FRect(area.right - 28 - 32 * index, area.top - 1, 28, 28)
        canvas.controls.add(Spot(("effect", seat, index), chip, card=source, stop=False))
        fighters.draw_hourglass(canvas, chip)
    row = FRect(area.left, area.top + 30, area.width, area.height - 30)
    count = max(1 if view.sudden_death else PRIZES, len(side.prizes))
    for index, cell in enumerate(columns(row, max(PRIZES, count), 6)[:count]):
        rect = piles.card_in(cell)
        if index >= len(side.prizes):
            piles.draw_space(canvas, rect)
            continue
        key, card = ("prize", seat, index), side.prizes[index]
        found = [] if table.animating else table.handling.between(key, None)
        hovered = canvas.controls.add(Spot(key, rect, card=card, stop=bool(found)))
        mark = table.mark(found[0].answers[0]) if found else ""
        glow = None if not found else GOLD if hovered or mark else CAN_PLAY
        picture = cards.BACK if card is None else table.picture(card)
        cards.draw(canvas, picture, rect.center, rect.width, glow=glow)
        if mark:
            tray.draw_mark(canvas, rect.center, mark)


def _draw_piles(table: PokemonTable, canvas: Canvas, places: Places, seat: int) -> None:
    side = table.staged.sides[seat]
    for zone, label, pile in (
        (Zone.DECK, _("Deck"), side.deck),
        (Zone.DISCARD, _("Discards"), side.discard),
        (Zone.LOST, _("Lost Zone"), side.lost),
    ):
        if zone is Zone.LOST and not pile:
            continue
        top = pile[-1] if pile and zone is not Zone.DECK else None
        known = zone is not Zone.DECK or any(card is not None for card in pile)
        piles.draw_pile(
            canvas,
            places.of(seat, zone.value),
            (zone.value, seat),
            label,
            len(pile),
            cards.BACK if top is None else table.picture(top),
            partial(_browse, table, seat, zone) if known else None,
            top,
        )


def _draw_stadium(table: PokemonTable, canvas: Canvas, area: FRect) -> None:
    view = table.staged
    rect = piles.card_in(FRect(area.topleft, (area.width * 0.44, area.height)).inflate(-16, -16))
    if view.stadium is None:
        piles.draw_space(canvas, area, _("Stadium"))
        return
    canvas.panel(area)
    canvas.controls.add(Spot(("stadium",), rect, card=view.stadium))
    cards.draw(canvas, table.picture(view.stadium), rect.center, rect.width)
    words = FRect(rect.right + 12, area.top + 8, area.right - rect.right - 22, area.height - 58)
    canvas.paragraph(" ".join(table.printed(view.stadium).rules), words, 19, MUTED)


def _draw_played(table: PokemonTable, canvas: Canvas, area: FRect) -> None:
    """The Trainer that is being carried out, over the cards that it has picked up."""
    view, rect = table.staged, piles.card_in(area)
    held = [card for side in view.sides for card in side.held]
    for index, card in enumerate(held):
        centre = (
            rect.left + 30 + (rect.width - 60) * index / max(1, len(held) - 1),
            rect.bottom + 40,
        )
        place = cards.draw(canvas, cards.BACK if card is None else table.picture(card), centre, 64)
        canvas.controls.add(Spot(("held", index), place, card=card, stop=False))
    if view.played is not None:
        canvas.controls.add(Spot(("played",), rect, card=view.played, stop=False))
        cards.draw(canvas, table.picture(view.played), rect.center, rect.width, glow=GOLD)


def _draw_turn(table: PokemonTable, canvas: Canvas, area: FRect) -> None:
    """The three things that may be done only once a turn."""
    view = table.staged
    canvas.panel(area)
    heading = _("Turn {n}").format(n=view.turn) + f" · {table.setup.names[view.player]}"
    canvas.text(
        heading, (area.left + 16, area.top + 24), 19, MUTED, Face.TITLE, width=area.width - 32
    )
    rows = (
        (view.attached, _("Energy attached"), _("Energy not yet attached")),
        (view.supported, _("Supporter played"), _("No Supporter played yet")),
        (view.retreated, _("Has retreated"), _("Has not retreated")),
    )
    pitch = (area.height - 52) / len(rows)
    for index, (done, after, before) in enumerate(rows):
        middle = area.top + 44 + (index + 0.5) * pitch
        canvas.disc(
            (area.left + 26, middle), 9, EDGE if done else None, MUTED if done else CAN_PLAY, 2.5
        )
        if done:
            canvas.disc((area.left + 26, middle), 4.5, MUTED)
        colour = MUTED if done else PARCHMENT
        canvas.text(
            after if done else before, (area.left + 46, middle), 22, colour, width=area.width - 60
        )

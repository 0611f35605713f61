"""The left column: each player's life, piles, poison, mana and emblems, and the switches."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _
from game.magic.sight import Side
from game.magic.state_based import LETHAL_POISON
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.collectible import piles
from game.ui.tables.magic import keys, symbols
from game.ui.tables.table import Heap
from game.ui.theme import EDGE, GOLD, INK, PARCHMENT, Colour
from game.ui.widgets.buttons import switch
from game.ui.widgets.seats import HEIGHT, Count, seat_panel

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

POISON: Colour = (170, 226, 90)
_CHIP_GAP = 6


def draw_sides(table: MagicTable, canvas: Canvas, places: dict[str, FRect]) -> None:
    view = table.stage.view
    for side, seat in (("far", table.far), ("near", table.near)):
        area = places[f"{side}-seat"]
        panel = centred(area.center, area.width, min(area.height, HEIGHT))
        _draw_seat(table, canvas, panel, seat)
        _draw_extras(table, canvas, places[f"{side}-extras"], seat)
    hand = [thing and thing.id for thing in view.sides[table.far].hand]
    piles.draw_far_hand(canvas, places["far-hand"], hand, table.picture)
    table.stage.seen_at[keys.FAR_HAND] = places["far-hand"]
    if table.sight.playing and view.deciding is not None:
        _draw_switches(table, canvas, places["switches"])


def _draw_seat(table: MagicTable, canvas: Canvas, rect: FRect, seat: int) -> None:
    view, key = table.stage.view, keys.player(seat)
    side, look = view.sides[seat], table.deck_look(table.setup.seats[seat].deck)
    offered = table.handling.is_playable(key) or key in table.handling.targets(table.handling.held)
    canvas.controls.add(Spot(key, rect, drop=True, stop=offered))
    if glow := table.stage.glow(key, canvas.controls):
        canvas.glow(rect.inflate(8, 8), glow, 14, 16)
    table.stage.seen_at[seat] = rect

    def pile(name: str, label: str, cards: list[int | None]) -> Count:
        title = f"{table.setup.names[seat]} · {label}"
        browse = partial(table.host.browse, title, [Heap("", cards)])
        # While the player can be chosen, all of their panel stands for them.
        return Count(name, label, len(cards), None if offered else browse)

    counts = [
        Count("library", _("Library"), side.library),
        pile("hand", _("Hand"), [thing and thing.id for thing in side.hand]),
        pile("graveyard", _("Graveyard"), [thing.id for thing in side.graveyard]),
        pile("exile", _("Exile"), [thing and thing.id for thing in side.exile]),
    ]
    texts, active = (table.setup.names[seat], look.title), view.turn > 0 and view.active == seat
    seat_panel(canvas, rect, seat, table.seat_badge(seat), texts, side.life, counts, active)


def _draw_extras(table: MagicTable, canvas: Canvas, rect: FRect, seat: int) -> None:
    """Chips for what a player has only now and then."""
    side: Side = table.stage.view.sides[seat]
    chips: list[tuple[str, str, Colour, int | None]] = []
    if side.poison:
        chips.append(("biohazard", f"{side.poison}/{LETHAL_POISON}", POISON, None))
    chips += [(kind, str(count), PARCHMENT, None) for kind, count in Counter(side.pool).items()]
    chips += [("crown", "", GOLD, emblem.id) for emblem in side.emblems]
    if side.top is not None:
        chips.append(("eyeball", "", GOLD, side.top.id))
    widths = [42 + 13 * len(text) + 6 * bool(text) for _sign, text, _colour, _card in chips]
    squeeze = min(1, rect.width / max(1, sum(widths) + _CHIP_GAP * len(chips)))
    left = rect.left
    for (sign, text, colour, card), width in zip(chips, widths, strict=True):
        chip = FRect(left, rect.top + 1, width, rect.height - 2)
        canvas.box(chip, INK, chip.height / 2, EDGE if colour == PARCHMENT else colour)
        if len(sign) == 1:
            symbols.draw_symbol(canvas, sign, (left + 21, chip.centery), 30)
        else:
            canvas.emblem(sign, (left + 21, chip.centery), 26, colour)
        canvas.text(text, (left + 40, chip.centery), 26, colour, Face.BOLD, width=width - 44 or 1)
        if card is not None:
            canvas.controls.add(Spot(("chip", card), chip, card=card, stop=False))
        left += (width + _CHIP_GAP) * squeeze


def _draw_switches(table: MagicTable, canvas: Canvas, rect: FRect) -> None:
    seat, pace = table.at_mouse, table.pace
    if seat is None:
        return
    row = FRect(rect.topleft, (rect.width, rect.height / 2))
    texts = _("Full control"), _("Stop at every step (F)")
    flip = partial(pace.flip_full_control, seat)
    switch(canvas, row, ("switch", "full control"), texts, pace.full_control[seat], flip)
    if pace.hot_seat:
        fast = table.settings.fast_responses
        waiting = fast[seat] and not all(fast)
        detail = _("Once you both agree") if waiting else _("Ask only who can respond")

        def agree() -> None:
            pace.flip_fast(seat)
            table.host.keep_settings()

        texts = _("Faster play"), detail
        switch(canvas, row.move(0, row.height), ("switch", "fast"), texts, fast[seat], agree)

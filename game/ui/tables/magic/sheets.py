"""Things to read: the opening hand, the note on a question, the key to signs, the verdict."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import N_, _, ngettext
from game.magic import events
from game.magic.model.terms import Type
from game.magic.options import Ask
from game.ui.canvas import Canvas, centred, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.collectible import tray
from game.ui.tables.magic import glossary, looks, questions, symbols
from game.ui.tables.magic.openers import is_opener
from game.ui.theme import GOLD, INK, MUTED, PANEL, faded, mix
from game.ui.widgets import cards
from game.ui.widgets.seats import badge

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_DEFEATS = {
    events.Why.NO_LIFE: N_("{name} has no life left."),
    events.Why.NO_CARDS: N_("{name} had to draw from an empty library."),
    events.Why.POISONED: N_("{name} has ten poison counters."),
}
_KEY_COLUMNS = 8


def draw_sheets(table: MagicTable, canvas: Canvas, field: FRect) -> None:
    if table.prompt.ask is Ask.MULLIGAN:
        _draw_opening_hand(table, canvas, field)
    elif not (table.peeking or table.slots) and (note := questions.note(table)):
        # At the foot, clear of the creatures, or else just over the choices that lie there.
        box = FRect(0, 0, min(900, field.width), 96)
        box.midbottom = field.centerx, field.bottom - 124 * bool(table.listed)
        canvas.box(box, faded(PANEL, 245), 16, mix(GOLD, PANEL, 0.35), 2)
        symbols.write(canvas, note, box.inflate(-40, -14), 26, anchor="center")


def _draw_opening_hand(table: MagicTable, canvas: Canvas, field: FRect) -> None:
    view = table.view
    hand = list(filter(None, looks.in_order(view.sides[table.near].hand)))
    lands = sum(Type.LAND in thing.card.types for thing in hand)
    order = _("You play first") if view.active == table.near else _("You play second")
    title = f"{order} · {ngettext('{n} land', '{n} lands', lands).format(n=lands)}"
    places = tray.titled(canvas, field, title, len(hand)) if hand else []
    for thing, rect in zip(hand, places, strict=True):
        offered = table.pace.hot_seat and is_opener(thing)
        marked = offered and table.openers.is_marked(thing.id)
        flip = partial(_flip_opener, table, thing.id) if offered else None
        hovered = canvas.controls.add(Spot(("opening", thing.id), rect, flip, thing.id))
        picture = table.picture(thing.id)
        cards.draw(canvas, picture, rect.center, rect.width, glow=GOLD if hovered else None)
        if marked:
            tray.draw_mark(canvas, (rect.centerx, rect.top + rect.height * 0.32), tray.TICK)
        if offered:
            caption = _("Used at the start") if marked else _("Stays in hand")
            tray.tag(canvas, (rect.centerx, rect.bottom - 8), caption, rect.width)


def _flip_opener(table: MagicTable, card: int) -> None:
    table.openers.flip(card)
    table.host.keep_settings()


def draw_call(table: MagicTable, canvas: Canvas, hand: FRect, seat: int) -> None:
    """Over the covered hand, who must take the mouse: no curtain has told them."""
    plate = centred(hand.center, 560, 132)
    canvas.shadow(plate, 18)
    canvas.box(plate, PANEL, 18, GOLD, 2.5)
    badge(canvas, (plate.left + 68, plate.centery), 44, table.seat_badge(seat))
    left, width = plate.left + 132, plate.width - 152
    name = table.setup.names[seat]
    canvas.text(name, (left, plate.top + 44), 38, GOLD, Face.TITLE, width=width)
    text = _("Take the mouse. Both hands stay covered.")
    canvas.text(text, (left, plate.bottom - 40), 24, MUTED, width=width)


def draw_key(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, INK, 14)
    terms = glossary.signed_terms()
    cells = columns(rect.inflate(-24, 0), _KEY_COLUMNS)
    for index, term in enumerate(terms):
        cell, y = cells[index % _KEY_COLUMNS], rect.top + 26 + 42 * (index // _KEY_COLUMNS)
        canvas.emblem(term.sign, (cell.left + 16, y), 26, GOLD)
        canvas.text(_(term.title), (cell.left + 38, y), 22, MUTED, width=cell.width - 40)


def verdict(table: MagicTable) -> tuple[str, Sequence[tuple[str, Sequence[int]]]]:
    sides, names = table.view.sides, table.setup.names
    reasons = [
        _(_DEFEATS.get(event.why, N_("A card makes {name} lose."))).format(name=names[event.seat])
        for event in table.sight.history
        if isinstance(event, events.Lost)
    ]
    if table.sight.world.outcome.reason == "loop":
        reasons = [_("The game is caught in an endless loop (104.4b).")]
    rows = [
        (_("Life"), [side.life for side in sides]),
        (_("Poison"), [side.poison for side in sides]),
        (_("Library"), [side.library for side in sides]),
    ]
    return " ".join(reasons), rows

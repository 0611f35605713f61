"""What lies over the whole table: a carried piece, the event being shown, and banners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.events import Event
from game.engine.language import _
from game.tashkalar import events
from game.tashkalar.board import COMMON, LEGENDARY, piece_of, side_of
from game.tashkalar.rules import RULES
from game.ui.canvas import Canvas
from game.ui.controls import Key
from game.ui.tables.layout import Layout
from game.ui.tables.table import index_of
from game.ui.tables.tashkalar import animation, glossary, journeys
from game.ui.tables.tashkalar.gestures import CONTROL, seat_key
from game.ui.tables.tashkalar.places import Places, pile_of
from game.ui.widgets import notes, notices
from game.ui.widgets.arrows import arrow

if TYPE_CHECKING:
    from game.ui.tables.tashkalar.table import TashKalarTable

_FLIGHT = ("flight",)


class CarriedPiece:
    """The piece under the pointer, which springs back if it is let go in vain."""

    def __init__(self) -> None:
        self._source: Key | None = None
        self._piece = 0

    def draw(self, table: TashKalarTable, canvas: Canvas, places: Places) -> None:
        held = table.handling.held
        if canvas.controls.dragging and held is not None and held[0] in ("square", "stock"):
            self._source, self._piece = held, _piece_at(table, held)
            place = table.glides.pin(_FLIGHT, canvas.controls.pointer)
        elif self._source is not None:
            index = index_of(self._source)
            on_board = self._source[0] == "square"
            home = places.grid.centre(index) if on_board else pile_of(places.stocks[index // 2])
            place = table.glides.towards(_FLIGHT, home)
            if place == home:
                self._source = None
                return
        else:
            return
        table.army.draw(canvas, self._piece, place, places.grid.piece * 1.08)


def _piece_at(table: TashKalarTable, key: Key) -> int:
    if key[0] == "square":
        return table.view.cells[index_of(key)]
    for target in table.handling.targets(key)[:1]:
        piece: int = table.handling.between(key, target)[0].answers[0].detail
        return piece
    side, legendary = divmod(index_of(key), 2)
    return piece_of(side, LEGENDARY if legendary else COMMON)


def draw_handing_over(table: TashKalarTable, canvas: Canvas) -> None:
    """An arrow from the control that is held, to the pointer or else to the partner."""
    controls = canvas.controls
    start = controls.find(CONTROL)
    partner = controls.find(seat_key(table.form.partner(table.near)))
    if table.handling.held == CONTROL and start is not None and partner is not None:
        end = controls.pointer if controls.dragging else partner.rect.midright
        arrow(canvas, start.rect.midleft, end)


def draw_explanation(table: TashKalarTable, canvas: Canvas) -> None:
    """What the sign under the pointer means."""
    pointed = canvas.controls.hovered
    if pointed is not None and table.handling.held is None and pointed.key[0] in glossary.SIGNS:
        term, rect = glossary.SIGNS[pointed.key[0]], pointed.rect.copy()
        layout = table.layout(canvas.rect)
        rect.top = min(rect.top, layout.prompt.top - 240 * canvas.text_size)
        column = notes.beside(canvas, rect, layout.prompt.top - 6)
        if rect.centerx < canvas.rect.centerx:
            column.left = max(rect.right, layout.left.right) + 10
        notes.draw_column(canvas, [column], [term], table.invitation, table.log.wrap)


def draw_happening(table: TashKalarTable, canvas: Canvas, layout: Layout, places: Places) -> None:
    beat, progress = table.timeline.current, table.timeline.progress
    if beat is None:
        return
    stock = pile_of(places.stocks[side_of(getattr(beat.event, "piece", piece_of(0, COMMON)))])
    animation.set_off(table.effects, canvas, places.grid, table.army, table.timeline)
    animation.draw_beat(canvas, places.grid, table.army, beat, progress, stock)
    journeys.draw_journeys(table, canvas, layout, places)
    if words := _announced(table, beat.event):
        notices.banner(canvas, layout.play, *words, progress)


def _announced(table: TashKalarTable, event: Event) -> tuple[str, str] | None:
    names = table.setup.names
    match event:
        case events.EndTriggered(seat):
            detail = _("Everyone plays one more turn, {name} last.")
            return _("Final round"), detail.format(name=names[seat])
        case events.Claimed(seat, card):
            task = table.world.kit.task(card)
            detail = _("{name} claims {task}").format(name=names[seat], task=task.wording.name)
            return f"+{task.points}", detail
        case events.Scored() | events.HandedOver():
            (line,) = RULES.narrate(table.world, [event], names)
            title = f"+{event.points}" if isinstance(event, events.Scored) else _("Hand-over")
            return title, line.text
    return None

"""The table as it is drawn now, which trails the game during an animation, and where things lie."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine.events import Event
from game.magic import events
from game.magic.model.terms import Zone
from game.magic.options import FLOAT, Ask
from game.magic.sight import View
from game.ui.controls import Controls, Key
from game.ui.tables.magic import field, keys
from game.ui.tables.magic.animation import Beat
from game.ui.tables.magic.objects import Objects
from game.ui.tables.magic.tiles import Tile
from game.ui.tables.table import index_of
from game.ui.theme import CAN_PLAY, GOLD, Colour

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable


class _Moment(NamedTuple):
    view: View
    objects: Objects
    spots: dict[int, Key]
    laid: dict[tuple[float, float], list[field.Laid]]
    """By the size of the battlefield."""


class Stage:
    def __init__(self, table: MagicTable) -> None:
        self._table = table
        self.seen_at: dict[int, FRect] = {}
        """Where each object and player was last drawn."""
        self.seen_as: dict[int, Tile] = {}
        """How each permanent was last drawn."""
        self._origins: dict[int, int] = {}
        """The id that an object had in its last zone, or else the seat that it came from."""
        self._drawn: _Moment | None = None

    @property
    def view(self) -> View:
        beat: Beat | None = self._table.timeline.current
        return self._table.view if beat is None else beat.view

    @property
    def objects(self) -> Objects:
        return self._moment.objects

    @property
    def spots(self) -> dict[int, Key]:
        return self._moment.spots

    @property
    def _moment(self) -> _Moment:
        table, view = self._table, self.view
        if self._drawn is None or self._drawn.view is not view:
            objects = table.objects if view is table.view else Objects(view, (), table.setup.names)
            self._drawn = _Moment(view, objects, keys.on_table(view), {})
        return self._drawn

    def forget(self) -> None:
        """Something has been picked, which may part a pile."""
        self._drawn = None

    def laid(self, places: dict[str, FRect]) -> list[field.Laid]:
        known, size = self._moment.laid, places["far-field"].size
        if size not in known:
            known.clear()
            known[size] = field.lay_out(self._table, places)
        return known[size]

    def note_origins(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Moved) and event.origin is not None:
                across = event.origin is Zone.HAND and event.seat == self._table.far
                source = keys.FAR_HAND if across else event.seat
                self._origins[event.what.id] = self._drawn_as(event.was, source)

    def _drawn_as(self, thing: int | None, source: int) -> int:
        """A spell that is cast and resolves in one step was last drawn as a card in hand."""
        if thing is None:
            return source
        return thing if thing in self.seen_at else self._origins.get(thing, source)

    def came_from(self, thing: int, itself: bool = False) -> tuple[float, float] | None:
        rect = self.seen_at.get(thing if itself else self._origins.get(thing, -1))
        return rect.center if rect else None

    def glow(self, key: Key, controls: Controls) -> Colour | None:
        """Gold on what is chosen or pointed at, and green on what could be."""
        table, thing = self._table, index_of(key)
        handling = table.handling
        if key == handling.held or thing in table.picked or thing == table.prompt.subject:
            return GOLD
        if table.animating:
            return None
        if handling.held is not None:
            lit = bool(handling.between(handling.held, key))
        elif table.prompt.ask is Ask.PRIORITY:
            lit = any(
                each.answers[:1] not in ((), (FLOAT,)) for each in handling.between(key, None)
            )
        else:
            lit = key[0] != "stack" or bool(handling.between(key, None))
            lit = lit and handling.is_playable(key) and thing not in self._committed()
        if not lit:
            return None
        return GOLD if controls.is_hovered(key) else CAN_PLAY

    def _committed(self) -> Container[int]:
        if self._table.is_declaring_attack:
            return self._table.attack.aims
        return [block.blocker for block in self._table.defence.blocks]

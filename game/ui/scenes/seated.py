"""What playing and watching share: a table, and the mouse and keys that handle it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from game.engine.decision import Answer
from game.engine.events import Event, Line
from game.engine.language import _
from game.engine.match import Match
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.controls import KeyHelp, Spot
from game.ui.reference import doors as reference
from game.ui.scene import COMMAND, Scene
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.sheets import Pile
from game.ui.sound import Sound
from game.ui.tables.guiding import Guiding
from game.ui.tables.kinds import TABLES
from game.ui.tables.table import Heap, Sight

if TYPE_CHECKING:
    from game.ui.app import App

_DRAG_STARTS = 10
"""How far the pointer must go, with the button down, for a click to become a drag."""


class Seated(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.table = TABLES[match.setup.game](self, match.setup, app.settings)
        self.table.log.explain = self._explain
        self._guiding = Guiding(self.table, self.controls, self.focus)
        self._pressed_at = pygame.Vector2()
        self._shown_to: int | None = None

    def play(self, answers: Sequence[Answer]) -> None:
        """Make the viewer's choices. A table asks only when its sight holds a decision."""

    def browse(self, title: str, heaps: Sequence[Heap]) -> None:
        self.app.push(Pile(self.app, self.table, title, heaps))

    def retract(self) -> bool:
        return False

    def uncover(self) -> None:
        """Only a game in play has hands to cover."""

    def keep_settings(self) -> None:
        self.app.keep_settings()

    def confirm(self, title: str, text: str, action: Callable[[], None]) -> None:
        self.app.push(Confirm(self.app, title, text, action))

    def show(self, sight: Sight, events: Sequence[Event] = ()) -> None:
        if sight.viewer != self._shown_to:
            # The last frame's spots would still name the cards of whoever looked before.
            self.controls.forget()
        self._shown_to, self.controls.outdated = sight.viewer, True
        self.table.show(sight, events)

    @property
    def moving(self) -> bool:
        return self.table.moving

    def render(self, canvas: Canvas) -> None:
        if self is not self.app.scene:
            # Time stands still under a dialog: sparks would hang in the air,
            # and cards stay where they were before a resize.
            self.table.glides.settle()
            self.table.effects.clear()
        super().render(canvas)

    def handle(self, event: pygame.Event) -> None:
        handling = self.table.handling
        held, complaint = handling.held, handling.complaint
        self._handle(event)
        if handling.complaint not in ("", complaint):
            sound.play(Sound.REFUSAL)
        elif handling.held not in (None, held):
            sound.play(Sound.CARD)

    def _handle(self, event: pygame.Event) -> None:
        controls, handling = self.controls, self.table.handling
        if (
            event.type == pygame.MOUSEMOTION
            and controls.pressed is not None
            and not controls.dragging
            and controls.pointer.distance_to(self._pressed_at) > _DRAG_STARTS
            and handling.can_hold(controls.pressed)
        ):
            handling.hold(controls.pressed)
            controls.dragging = True
        if event.type == pygame.MOUSEMOTION and self._turned_to_a_card():
            handling.complaint = ""
        focus = controls.focus
        super().handle(event)
        if event.type == pygame.KEYDOWN and controls.focus not in (focus, None):
            self._guiding.yield_to_player()
            handling.complaint = ""

    def _turned_to_a_card(self) -> bool:
        spot = self.controls.pointed()
        return spot is not None and spot.card is not None and not self.controls.is_hovered(spot.key)

    def press(self, spot: Spot | None) -> None:
        super().press(spot)
        self._pressed_at = self.controls.pointer
        if spot is None:
            self.table.handling.cancel()

    def release(self, spot: Spot | None) -> None:
        if self.controls.dragging:
            self.controls.dragging, self.controls.pressed = False, None
            self.table.handling.drop(spot.key if spot else None)
        else:
            super().release(spot)

    def activate(self, spot: Spot) -> None:
        if spot.action is None:
            self.table.handling.click(spot.key, spot.drop)
        else:
            self.table.handling.cancel()
            super().activate(spot)

    def let_go(self) -> bool:
        """Put down whatever is held. Says whether anything was."""
        self.controls.dragging, self.controls.pressed = False, None
        return self.table.handling.cancel()

    def cancel(self) -> None:
        spot = self.controls.pointed()
        if not (self.let_go() or self.retract()):
            self.look_up(spot)

    def look_up(self, spot: Spot | None) -> bool:
        """Open the rules at the terms of a card or a sign. Says whether it was either."""
        if spot is None or not ((notes := self.table.notes_at(spot)) or spot.card is not None):
            return False
        picture = None if spot.card is None else self.table.picture(spot.card)
        reference.terms(self.app, self.match.setup.game, notes, picture)
        return True

    def _explain(self, line: Line | None) -> None:
        game = self.match.setup.game
        if line is None:
            reference.rules(self.app, game)
        else:
            # The one line that tells of no event is that of a take-back.
            name = "undo" if line.event is None else self.table.subject(line.event)
            reference.subject(self.app, game, name)

    def open_rules(self) -> None:
        """At whatever is pointed at, or else at their beginning."""
        spot = self.controls.pointed()
        if self.look_up(spot):
            return
        if spot is not None and spot.key[0] == "log":
            self.activate(spot)
        else:
            self._explain(None)

    def scroll(self, lines: int) -> None:
        self.table.log.scroll(lines)

    def stops(self) -> Sequence[Spot]:
        return self._guiding.stops()

    def place_focus(self) -> None:
        self._guiding.lead()

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            ("I", _("Open the rules, at the card that is pointed at")),
            ("L", _("Read the log, a line at a time")),
            *self.table.key_help(),
        ]

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_l and not modifiers & COMMAND:
            self.app.by_keyboard = True
            self._guiding.read_log()
            return True
        if key == pygame.K_i and not modifiers & COMMAND:
            self.open_rules()
            return True
        return self.table.shortcut(key, self.controls.pointed())

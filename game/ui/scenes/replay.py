"""Watching a game, a choice at a time, forwards or backwards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.events import visible
from game.engine.language import _
from game.engine.match import Match
from game.ui.canvas import Canvas
from game.ui.controls import KeyHelp, Spot
from game.ui.learning import doors
from game.ui.scenes.seated import Seated
from game.ui.tables.sight import sight_of
from game.ui.theme import EDGE, GOLD
from game.ui.widgets.buttons import Button, button_row

if TYPE_CHECKING:
    from game.ui.app import App

_PAUSE = 0.3
"""Seconds between choices while it plays by itself."""
_SLIDER = ("slider",)


def _worth_seeing(match: Match) -> list[int]:
    """Every step but the passes after which nothing happened."""
    return [
        index
        for index, step in enumerate(match.steps)
        if not match.is_pass(step)
        or match.rules.narrate(step.state, visible(step.events, None), match.setup.names)
        or step is match.steps[-1]
    ]


class Replay(Seated):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        seats = match.setup.seats
        humans = match.setup.humans
        self._viewers: list[int | None] = [*humans] if len(humans) == 1 else [None]
        # A game that can still be continued keeps its secrets.
        if match.state.outcome is not None:
            self._viewers = [*sorted(range(len(seats)), key=lambda seat: seat not in humans)]
        self._moments = _worth_seeing(match)
        self.step, self.last = 0, len(self._moments) - 1
        """Counted among the moments."""
        self.running = False
        self._waited = 0.0
        self.go_to(0)

    def go_to(self, step: int) -> None:
        step, viewer = max(0, min(step, self.last)), self._viewers[0]
        shown = self._moments[step]
        events = visible(self.match.steps[shown].events, viewer) if step == self.step + 1 else ()
        self.step = step
        self.show(sight_of(self.match, shown, viewer), events)

    def _jump(self, steps: int) -> None:
        self.running = False
        self.go_to(self.step + steps)

    def _next_viewer(self) -> None:
        self._viewers.append(self._viewers.pop(0))
        self.go_to(self.step)

    def _make_puzzle(self) -> None:
        self.running = False
        steps, at = self.match.steps, self._moments[self.step]
        # On past the passes that nobody could help: after an attack, the puzzle is the block.
        while at + 1 < len(steps) and at + 1 not in self._moments and steps[at + 1].forced:
            at += 1
        doors.make_puzzle(self.app, self.match, steps[at].state, self._viewers[0])

    def proceed(self) -> None:
        self.running = not self.running
        if self.running and self.step == self.last:
            self.go_to(0)

    def back(self) -> None:
        if not self.let_go():
            self.app.pop()

    def update(self, seconds: float) -> bool:
        self.table.update(seconds)
        slider = self.controls.find(_SLIDER)
        if slider is not None and self.controls.pressed == _SLIDER:
            share = (self.controls.pointer.x - slider.rect.left) / slider.rect.width
            if steps := max(0, min(round(share * self.last), self.last)) - self.step:
                self._jump(steps)
        self.running &= self.step < self.last
        if self.running and not self.table.animating:
            self._waited += seconds
            if self._waited >= _PAUSE:
                self._waited = 0
                self.go_to(self.step + 1)
        return self.running or self.table.animating

    def press(self, spot: Spot | None) -> None:
        self.table.skip()
        super().press(spot)
        self.update(0)

    def activate(self, spot: Spot) -> None:
        if self.controls.focus == _SLIDER:
            self.proceed()
        else:
            super().activate(spot)

    def stops(self) -> Sequence[Spot]:
        return [*filter(None, [self.controls.find(_SLIDER)]), *super().stops()]

    def place_focus(self) -> None:
        if self.controls.focus is None:
            self.focus.put(self.stops()[0])

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            (_("Left, Right"), _("On the slider: the previous or next choice")),
            (_("Home, End"), _("The start or the end of the game")),
            (_("Space"), _("On the slider: play or pause")),
            *super().key_help(),
        ]

    def shortcut(self, key: int, modifiers: int) -> bool:
        jumps = {pygame.K_HOME: -self.last, pygame.K_END: self.last}
        if self.controls.focus in (None, _SLIDER):
            jumps |= {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        if key in jumps:
            self._jump(jumps[key])
        return key in jumps or super().shortcut(key, modifiers)

    def draw(self, canvas: Canvas) -> None:
        turn = self.match.steps[self._moments[self.step]].state.turn
        status = _("Replay: turn {turn}, choice {n} of {total}").format(
            turn=turn, n=self.step, total=self.last
        )
        self.table.draw(canvas, status, partial(self._draw_buttons, canvas))

    def _coach_button(self) -> Button:
        # Imported here because a review opens replays.
        from game.ui.coach.review import Review

        return Button("review", _("Review"), lambda: self.app.push(Review(self.app, self.match)))

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        studies = [self._coach_button(), Button("puzzle", _("Puzzle"), self._make_puzzle)]
        button_row(canvas, FRect(rect.left, rect.top - 62, rect.width, 48), studies, 6)
        track = FRect(rect.left + 10, rect.top - 6, rect.width - 20, 24)
        canvas.controls.add(Spot(_SLIDER, track))
        canvas.box(track.inflate(0, -18), EDGE, 3)
        canvas.disc(
            (track.left + track.width * self.step / max(1, self.last), track.centery), 10, GOLD
        )

        def jump(name: str, label: str, steps: int) -> Button:
            possible = self.step > 0 if steps < 0 else self.step < self.last
            return Button(name, label, partial(self._jump, steps) if possible else None)

        top = FRect(rect.left, rect.top + 24, rect.width, 48)
        earlier = [jump("first", "«", -self.last - 1), jump("previous", "‹", -1)]
        button_row(canvas, FRect(top.topleft, (106, 48)), earlier, 6)
        run = Button("run", _("Pause") if self.running else _("Play"), self.proceed)
        button_row(canvas, top.inflate(-224, 0), [run])
        later = [jump("next", "›", 1), jump("last", "»", self.last)]
        button_row(canvas, FRect(top.right - 106, top.top, 106, 48), later, 6)
        swap = self._next_viewer if len(self._viewers) > 1 else None
        others = [Button("swap", _("Other hand"), swap), Button("back", _("Close"), self.app.pop)]
        button_row(canvas, FRect(rect.left, rect.bottom - 48, rect.width, 48), others, 6)

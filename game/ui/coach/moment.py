"""The tables that a review opens: at a costly decision, and at any turn of the replay."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.language import _
from game.engine.match import Match
from game.engine.notation import pending
from game.ui.canvas import Canvas, centred
from game.ui.coach import notes
from game.ui.coach.again import try_again
from game.ui.coach.pointer import ADVICE, point_at
from game.ui.coach.study import Mistake
from game.ui.coach.touches import Touch, touches
from game.ui.controls import KeyHelp, Spot
from game.ui.scenes.replay import Replay
from game.ui.scenes.seated import Seated
from game.ui.tables.sight import sight_of
from game.ui.theme import MUTED, Colour
from game.ui.widgets.buttons import Button, button, button_row
from game.ui.widgets.log import DOOR

if TYPE_CHECKING:
    from game.ui.app import App

PLAYED: Colour = (255, 150, 84)

_OWN = {("button", name) for name in ("again", "back", "previous", "next", "peek")}
"""The buttons that work here. The table's others are drawn only to be pointed at."""


def parts_of(mistake: Mistake) -> list[notes.Part]:
    after = mistake.occasion and _("After “{deed}”.").format(deed=mistake.occasion)
    return [
        notes.Part(_("Played"), PLAYED, mistake.played.deed, after),
        notes.Part(_("Better"), ADVICE, mistake.better.deed, mistake.better.reason),
    ]


class Moment(Seated):
    """A decision as its player saw it, with both moves. The better one can be stepped through."""

    def __init__(self, app: App, match: Match, mistake: Mistake) -> None:
        super().__init__(app, match)
        self.mistake = mistake
        self._seat = pending(mistake.played.world).seat
        self._sight = sight_of(match, mistake.step, self._seat)._replace(playing=True)
        self._line = [pointing for move in mistake.better.moves for pointing in move]
        self.touches: dict[str, Sequence[Touch]] = {}
        """What was last pointed at, by its tag."""
        self.stage = 0
        self._go(0)

    def _go(self, steps: int) -> None:
        self.stage = max(0, min(self.stage + steps, len(self._line) - 1))
        world = self._line[self.stage].world
        view = world.view(self._seat)
        self.show(self._sight._replace(view=view, world=world, decision=world.decision))

    def proceed(self) -> None:
        try_again(self.app, self.match, self.mistake.step, self._seat)

    def update(self, seconds: float) -> bool:
        self.table.update(seconds)
        return self.table.animating

    def press(self, spot: Spot | None) -> None:
        if spot is None or self._admits(spot):
            super().press(spot)

    def activate(self, spot: Spot) -> None:
        if self._admits(spot):
            super().activate(spot)

    def _admits(self, spot: Spot) -> bool:
        if spot.key in _OWN or spot.key[0] == "pile":
            return True
        self.table.handling.complain(_("To play on from here, choose Try again."))
        return False

    def stops(self) -> Sequence[Spot]:
        return [spot for spot in self.controls.spots if spot.key in _OWN and spot.stop]

    def place_focus(self) -> None:
        if self.controls.focus is None:
            self.focus.put(self.controls.find(("button", "next")) or self.stops()[-1])

    def shortcut(self, key: int, modifiers: int) -> bool:
        steps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        if key in steps and self.controls.focus in (None, *_OWN):
            self._go(steps[key])
            return True
        return key == pygame.K_i and super().shortcut(key, modifiers)

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            (_("Left, Right"), _("The previous or next step of the better move")),
            (_("Ctrl+Enter"), _("Try again from here")),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.table.log_covered = self.table.wordy = True
        self.table.draw(canvas, "", partial(self._draw_buttons, canvas))
        pointing, parts = self._line[self.stage], parts_of(self.mistake)
        answers = [self.mistake.played.answers, pointing.answers]
        if self.stage:
            parts, answers = [parts[1]._replace(tag=_("Then"), deed=pointing.deed)], answers[1:]
        self._draw_note(canvas, self.table.layout(canvas.rect).log, parts)
        self.touches = {}
        for part, given in zip(parts, answers, strict=True):
            self.touches[part.tag] = touches(self.table, canvas.controls, given)
            point_at(canvas, self.touches[part.tag], part.colour)
        self._draw_tags(canvas, parts)

    def _draw_tags(self, canvas: Canvas, parts: Sequence[notes.Part]) -> None:
        """Where each move ends, so that the two are told apart without their colours."""
        taken: list[FRect] = []
        for part in parts:
            for touch in self.touches[part.tag]:
                spot = canvas.controls.find(touch.target)
                if spot is None or spot.key[0] == "zone":
                    spot = canvas.controls.find(touch.source)
                assert spot is not None
                place = centred((spot.rect.centerx, spot.rect.bottom + 12), 104, 28)
                if spot.key[0] == "button":
                    place.midleft = spot.rect.left + 8, spot.rect.top - 4
                elif spot.key[0] == "card":
                    place.center = spot.rect.center
                while place.collidelist(taken) >= 0:
                    place.y += 30
                taken.append(place.clamp(canvas.rect))
                notes.draw_tag(canvas, taken[-1], part.tag, part.colour)

    def _draw_note(self, canvas: Canvas, rect: FRect, parts: Sequence[notes.Part]) -> None:
        canvas.controls.spots = [spot for spot in canvas.controls.spots if spot.key != DOOR]
        canvas.controls.add(Spot(("note",), rect, stop=False))
        canvas.panel(rect, ADVICE)
        inner, last = rect.inflate(-32, -28), len(self._line) - 1
        if last:
            inner.height -= 50
            row = FRect(inner.left, inner.bottom + 10, inner.width, 42)
            earlier = Button("previous", "‹", partial(self._go, -1) if self.stage else None)
            later = Button("next", "›", partial(self._go, 1) if self.stage < last else None)
            button(canvas, FRect(row.topleft, (64, row.height)), earlier)
            button(canvas, FRect(row.right - 64, row.top, 64, row.height), later)
            count = _("Step {n} of {total}").format(n=self.stage + 1, total=last + 1)
            canvas.text(count, row.center, 22, MUTED, anchor="center", width=row.width - 140)
        notes.write(canvas, inner, parts)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, FRect(rect.topleft, (rect.width, 66)), self.table.main_button())
        own = [Button("again", _("Try again"), self.proceed), Button("back", _("Close"), self.back)]
        button_row(canvas, FRect(rect.left, rect.bottom - 48, rect.width, 48), own, 8)


class Visit(Replay):
    """The replay at a step that was picked on the graph."""

    def __init__(self, app: App, match: Match, step: int, seat: int | None) -> None:
        super().__init__(app, match)
        self._viewers.sort(key=lambda viewer: viewer != seat)
        self.step = bisect_right(self._moments, step) - 1
        self.go_to(self.step)

    def _coach_button(self) -> Button:
        step = self._moments[self.step]
        again = partial(try_again, self.app, self.match, step, self._viewers[0])
        over = self.match.steps[step].state.outcome is not None
        return Button("again", _("Try again"), None if over else again)

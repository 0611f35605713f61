"""Who won, and why."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.registry import rematch
from game.ui.canvas import Canvas, columns
from game.ui.coach.review import Review
from game.ui.decks import doors
from game.ui.fonts import Face
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.replay import Replay
from game.ui.theme import GOLD, INK, MUTED, PARCHMENT
from game.ui.widgets.buttons import Button
from game.ui.widgets.celebration import Celebration, Mood
from game.ui.widgets.seats import badge

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.play import Play

_ROW = 48


class Result(Dialog):
    def __init__(self, app: App, game: Play, news: bool = False) -> None:
        """`news`: the game has only just ended."""
        super().__init__(app)
        self._game = game
        self.celebration = Celebration(_mood(game))
        if news:
            self.celebration.begin()

    def update(self, seconds: float) -> bool:
        return self.celebration.update(seconds)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.celebration.skip()
        super().handle(event)

    def _rematch(self) -> None:
        try:
            self._game.start(self.app, rematch(self._game.match.setup))
        except TreTavoliError as error:
            self.app.tell(_("The game cannot start"), str(error))

    def draw(self, canvas: Canvas) -> None:
        app, match = self.app, self._game.match
        outcome, names = match.state.outcome, match.setup.names
        assert outcome is not None
        why, rows = self._game.table.verdict()
        conceding = match.steps[-1].seat
        if outcome.reason == "concession" and conceding is not None:
            why = _("{name} concedes.").format(name=names[conceding])
        buttons = [
            Button("title", _("Leave the table"), app.to_title),
            Button("table", _("See the table"), self.back),
            Button("watch", _("Watch the replay"), lambda: app.push(Replay(app, match))),
            Button("review", _("Review"), lambda: app.push(Review(app, match))),
            Button("next", _("Next game"), partial(doors.sideboard, self._game), gold=True)
            if match.setup.goes_on(outcome.winners)
            else Button("rematch", _("Rematch"), self._rematch, gold=True),
        ]
        sides = match.state.teams()
        title = _headline([names[seat] for seat in outcome.winners])
        if contest := match.setup.contest:
            rows = [*rows, (_("Games won"), contest.after(outcome.winners))]
            if contest.is_decided(outcome.winners) and outcome.winners:
                title = _("{name} wins the match").format(name=names[outcome.winners[0]])
        size = (max(1240, 300 + 230 * len(sides)), 250 + _ROW * len(rows))
        body = self.frame(canvas, title, size, buttons)
        canvas.text(why, (body.centerx, body.top + 8), 28, MUTED, anchor="center", width=body.width)
        # The labels stand between two sides, and before more.
        if len(sides) == 2:
            places, middle = columns(body.inflate(-40, 0), 2, 280), body.centerx
        else:
            after = FRect(body.left + 300, body.top, body.width - 300, body.height)
            places, middle = columns(after, len(sides)), body.left + 160
        for index, (label, _figures) in enumerate(rows):
            row = FRect(body.left, body.top + 244 + _ROW * index, body.width, _ROW - 6)
            canvas.box(row, INK, 10)
            canvas.text(label, (middle, row.centery), 24, MUTED, anchor="center", width=280)
        for side, (seats, place) in enumerate(zip(sides, places, strict=True)):
            figures = [row[side] for _label, row in rows]
            self._draw_side(canvas, place, seats, figures, seats[0] in outcome.winners)
        self.celebration.draw(canvas)

    def _draw_side(
        self, canvas: Canvas, rect: FRect, seats: Sequence[int], figures: Sequence[int], won: bool
    ) -> None:
        colour = GOLD if won else PARCHMENT
        if won:
            self.celebration.draw_rays(canvas, (rect.centerx, rect.top + 134))
            canvas.emblem("crown", (rect.centerx, rect.top + 52), 46, GOLD)
        for seat, place in zip(seats, columns(rect, len(seats)), strict=True):
            name, x = self._game.match.setup.names[seat], place.centerx
            badge(canvas, (x, rect.top + 134), 50, self._game.table.seat_badge(seat))
            width = place.width - 24
            canvas.text(name, (x, rect.top + 212), 28, colour, Face.TITLE, "center", width)
        for index, figure in enumerate(figures):
            at = (rect.centerx, rect.top + 265 + _ROW * index)
            canvas.text(str(figure), at, 30, colour, Face.BOLD, "center")


def _mood(game: Play) -> Mood:
    """A game is lost only if people played it, and none of them won."""
    outcome = game.match.state.outcome
    if outcome is None or not outcome.winners:
        return Mood.DRAW
    return Mood.LOSS if game.humans and set(game.humans).isdisjoint(outcome.winners) else Mood.WIN


def _headline(winners: Sequence[str]) -> str:
    if not winners:
        return _("A draw")
    *others, name = winners
    text = _("{others} and {name} win") if others else _("{name} wins")
    return text.format(others=", ".join(others), name=name)

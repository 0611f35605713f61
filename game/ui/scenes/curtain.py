"""Covers the table while the mouse changes hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.language import _
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.scene import Scene
from game.ui.theme import GOLD, INK, MUTED, lighter, mix
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.seats import badge

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.live import Live


class Curtain(Scene):
    def __init__(self, app: App, game: Live, seat: int) -> None:
        super().__init__(app)
        self._game, self.seat = game, seat

    def resume(self) -> None:
        if self._game.match.state.outcome is not None:
            self.app.pop()

    def proceed(self) -> None:
        self._game.seat(self.seat)
        self.app.pop()

    def back(self) -> None:
        self._game.pause()

    def draw(self, canvas: Canvas) -> None:
        seat, (x, y) = self._game.match.setup.seats[self.seat], canvas.rect.center
        look = self._game.table.seat_badge(self.seat)
        canvas.backdrop(mix(look.colour, INK, 0.68))
        badge(canvas, (x, y - 220), 96, look)
        canvas.text(seat.name, (x, y - 50), 80, GOLD, Face.TITLE, "center", 1500)
        text = _("Take the mouse. Everyone else, look away: your cards come next.")
        canvas.text(text, (x, y + 34), 32, lighter(MUTED, 0.4), anchor="center")
        ready = Button("ready", _("Show my cards"), self.proceed, gold=True)
        button(canvas, centred((x, y + 150), 480, 76), ready)
        button(canvas, centred((x, y + 244), 220, 54), Button("menu", _("Menu"), self.back))

"""After an error: what became of the game, where the report is, and the ways on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.scene import Rescue
from game.ui.scenes.dialogs import Dialog
from game.ui.theme import MUTED, NIGHT, PARCHMENT
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 1160


class Trouble(Dialog):
    overlay = False
    """What lies under it may be what cannot be drawn."""

    def __init__(self, app: App, title: str, detail: str, rescue: Rescue | None) -> None:
        super().__init__(app)
        self.title, self.detail, self._rescue = title, detail, rescue

    def rescue(self, error: BaseException) -> Rescue | None:
        return self._rescue

    def cancel(self) -> None:
        """A stray right click must not take it away unread."""

    def back(self) -> None:
        self.app.to_title()

    def proceed(self) -> None:
        if action := self._buttons()[-1].action:
            action()

    def _buttons(self) -> Sequence[Button]:
        rescue, title = self._rescue, Button("title", _("Title screen"), self.back)
        if rescue is None:
            return [Button("quit", _("Quit"), self.app.quit), title._replace(gold=True)]
        go_back = rescue.go_back and self.closing(rescue.go_back)
        return [
            title,
            Button("back", _("Go back one move"), go_back),
            Button("on", rescue.onward, self.closing(rescue.go_on), gold=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(NIGHT)
        news = self._rescue.news if self._rescue else _("Nothing that you had saved is harmed.")
        first = canvas.wrapped(news, (_WIDTH, 300), 30, PARCHMENT, centred=True)
        second = canvas.wrapped(self.detail, (_WIDTH, 260), 26, MUTED, centred=True)
        upper, lower = canvas.extent(first).y, canvas.extent(second).y
        body = self.frame(canvas, self.title, (_WIDTH, upper + lower + 28), self._buttons())
        canvas.blit(first, (body.centerx, body.top + upper / 2))
        canvas.blit(second, (body.centerx, body.bottom - lower / 2))

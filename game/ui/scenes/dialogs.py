"""Small windows over a scene: a message, a question, a name to type."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.language import _, quoted
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.scene import Scene
from game.ui.theme import GOLD, PANEL, mix
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.entry import Entry

if TYPE_CHECKING:
    from game.ui.app import App


class Dialog(Scene):
    overlay = True

    def cancel(self) -> None:
        self.back()

    def closing(self, action: Callable[[], None]) -> Callable[[], None]:
        """An action that first takes the dialog away."""
        return partial(self._close_and, action)

    def _close_and(self, action: Callable[[], None]) -> None:
        self.app.pop()
        action()

    def frame(
        self, canvas: Canvas, title: str, size: tuple[float, float], buttons: Sequence[Button] = ()
    ) -> FRect:
        """Draw a window with room for contents of this size, and say where they go."""
        footer = 96 if buttons else 0
        rect = centred(canvas.rect.center, size[0] + 88, size[1] + 144 + footer)
        canvas.box(rect, PANEL, 22, mix(GOLD, PANEL, 0.45), 2)
        canvas.text(title, (rect.centerx, rect.top + 56), 40, GOLD, Face.TITLE, "center", size[0])
        if buttons:
            width = min(size[0], 290 * len(buttons))
            button_row(canvas, centred((rect.centerx, rect.bottom - 70), width, 64), buttons, 16)
        return FRect(rect.left + 44, rect.top + 106, *size)


class Message(Dialog):
    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text

    def buttons(self) -> Sequence[Button]:
        return [Button("ok", _("OK"), self.back, gold=True)]

    def proceed(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        text = canvas.wrapped(self.text, (760, 560), 28, centred=True)
        body = self.frame(canvas, self.title, (760, canvas.extent(text).y), self.buttons())
        canvas.blit(text, body.center)


class Confirm(Message):
    def __init__(self, app: App, title: str, text: str, action: Callable[[], None]) -> None:
        super().__init__(app, title, text)
        self._confirm = self.closing(action)

    def buttons(self) -> Sequence[Button]:
        return [
            Button("cancel", _("Cancel"), self.back),
            Button("confirm", self.title, self._confirm, gold=True),
        ]

    def proceed(self) -> None:
        self._confirm()


class AskName(Dialog):
    def __init__(self, app: App, title: str, suggested: str, action: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._suggested, self._action = title, suggested, action
        self.entry = Entry(("name",), suggested, 60)
        self.entry.edit()

    def proceed(self) -> None:
        self.app.pop()
        self._action(self.entry.text.strip() or self._suggested)

    def handle(self, event: pygame.Event) -> None:
        # Enter and Escape leave the entry, and then answer the dialog as well.
        if not self.entry.handle(event) or not self.entry.editing:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        return self.entry.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("cancel", _("Cancel"), self.back),
            Button("confirm", _("Save"), self.proceed, gold=True),
        ]
        self.entry.draw(
            canvas, self.frame(canvas, self._title, (760, 60), buttons), self._suggested
        )


def spoken(message: str) -> str:
    """A message of the command line, with the capital and the quotation marks of a window."""
    text = re.sub(r"`([^`]*)`", lambda found: quoted(found[1]), message)
    return text[:1].upper() + text[1:]

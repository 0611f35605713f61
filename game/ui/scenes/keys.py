"""The sheet of keys: those that work everywhere, and those of the scene under it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _
from game.ui.canvas import Canvas, columns
from game.ui.controls import KeyHelp
from game.ui.fonts import Face
from game.ui.scenes.dialogs import Dialog
from game.ui.theme import EDGE, GOLD, PARCHMENT, RAISED
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _HEADING, _CAP = 1720, 52, 270
_TALLEST = 740


def _everywhere() -> Sequence[KeyHelp]:
    return [
        (_("Tab, Shift+Tab"), _("The next or previous thing that you can act on")),
        (_("Arrows"), _("The nearest thing that way; lists scroll")),
        (_("F6, Shift+F6"), _("The next or previous part of the screen")),
        (_("Enter, Space"), _("Click what is in focus")),
        (_("Ctrl+Enter"), _("Press the gold button")),
        (_("Escape"), _("Cancel, or go back")),
        (_("Page Up, Page Down"), _("Scroll")),
        (_("Ctrl and + or −"), _("Larger or smaller text")),
        ("F2", _("This sheet")),
        ("F11", _("Full screen")),
    ]


class KeySheet(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        under = next(scene for scene in reversed(app.scenes) if not scene.overlay)
        self._own = app.scene.key_help() or under.key_help()

    def proceed(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        parts = [(_("Everywhere"), _everywhere()), *[(_("Here"), self._own)] * bool(self._own)]
        rows = max(len(keys) for _title, keys in parts)
        pitch = min(58 * canvas.text_size, (_TALLEST - _HEADING) / rows)
        size = (_WIDTH if self._own else 960, _HEADING + rows * pitch)
        close = Button("close", _("Close"), self.back, gold=True)
        body = self.frame(canvas, _("Keys"), size, [close])
        for column, (title, keys) in zip(columns(body, len(parts), 40), parts, strict=True):
            canvas.text(title, (column.left, column.top + 18), 26, GOLD, Face.TITLE)
            for index, (key, meaning) in enumerate(keys):
                cap = FRect(column.left, column.top + _HEADING + index * pitch, _CAP, pitch - 8)
                canvas.box(cap, RAISED, 9, EDGE)
                canvas.text(key, cap.center, 23, PARCHMENT, Face.BOLD, "center", _CAP - 20)
                words = FRect(cap.right + 18, cap.top - 4, column.width - _CAP - 18, pitch)
                canvas.paragraph(meaning, words, 25, anchor="midleft")

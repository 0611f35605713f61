"""A list of sets to tick, or to pick one from."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.language import _
from game.library.records import CardSet, folded
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.scenes.dialogs import Dialog
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, PRINT, RAISED, mix
from game.ui.widgets.buttons import Button, tick
from game.ui.widgets.entry import Entry
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App


class SetList(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        sets: Sequence[CardSet],
        ticked: Container[str],
        flip: Callable[[str], None],
    ) -> None:
        super().__init__(app)
        self._title, self._sets, self._ticked, self._flip = title, sets, ticked, flip
        self._search = Entry(("search",), "", 40)
        self._pages = Pages(3, 11)

    def proceed(self) -> None:
        self.back()

    def scroll(self, lines: int) -> None:
        self._pages.scroll(2 * lines)

    def handle(self, event: pygame.Event) -> None:
        if not self._search.handle(event):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        return self._search.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        done = Button("done", _("Done"), self.back, gold=True)
        body = self.frame(canvas, self._title, (1560, 700), [done])
        self._search.draw(canvas, FRect(body.topleft, (620, 56)), _("Search by name, code or year"))
        words = folded(self._search.text).split()
        sets = [each for each in self._sets if all(word in _searched(each) for word in words)]
        area = FRect(body.left, body.top + 76, body.width, body.height - 76)
        canvas.controls.add_list(area, self._pages.scroll)
        for about, place in self._pages.shown(sets, area, 6):
            self._draw_set(canvas, place, about)
        self._pages.draw(canvas, FRect(body.right - 380, body.top, 380, 56), "sets")

    def _draw_set(self, canvas: Canvas, rect: FRect, about: CardSet) -> None:
        spot = Spot(("set", about.code), rect, partial(self._flip, about.code))
        canvas.box(rect, RAISED if canvas.controls.add(spot) else INK, 10)
        box, on = FRect(rect.left + 12, rect.centery - 14, 28, 28), about.code in self._ticked
        canvas.box(box, GOLD if on else INK, 7, GOLD if on else mix(EDGE, MUTED, 0.4))
        if on:
            tick(canvas, box.center, 18, PRINT)
        detail = " · ".join(filter(None, (about.code.upper(), (about.released or "")[:4])))
        end = canvas.text(detail, (rect.right - 12, rect.centery), 20, MUTED, anchor="midright")
        at, name = (box.right + 12, rect.centery), about.name or about.code
        canvas.text(name, at, 24, GOLD if on else PARCHMENT, width=end.left - at[0] - 10)


def _searched(about: CardSet) -> str:
    return folded(f"{about.name or ''} {about.code} {(about.released or '')[:4]}")

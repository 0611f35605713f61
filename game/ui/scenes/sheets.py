"""Things to read over a table: a pile of cards, and the help sheet."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import N_, _
from game.registry import rules_named
from game.ui.canvas import Canvas, centred, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.reference import doors as reference
from game.ui.scenes.dialogs import Dialog
from game.ui.tables.table import Heap, Table
from game.ui.theme import GOLD, MUTED
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.reference.book import Place

_HEADING = 44
_HANDLING = (
    N_("Mouse and keys"),
    N_(
        "Drag a thing, or click it and then click where it goes. A right click or Escape puts it "
        "back. Tab and the arrows point, Enter clicks, Ctrl+Z undoes. A click skips an animation."
    ),
)


class Sheet(Dialog):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self._table = table

    def proceed(self) -> None:
        self.back()

    def sheet(self, canvas: Canvas, title: str, size: tuple[float, float], *more: Button) -> FRect:
        close = Button("close", _("Close"), self.back, gold=True)
        return self.frame(canvas, title, size, [*more, close])


class Pile(Sheet):
    def __init__(self, app: App, table: Table, title: str, heaps: Sequence[Heap]) -> None:
        super().__init__(app, table)
        self._title = title
        self._heaps = [heap for heap in heaps if heap.cards]
        tops = (card for heap in self._heaps for card in reversed(heap.cards) if card is not None)
        self._inspected = next(tops, None)

    def draw(self, canvas: Canvas) -> None:
        if not self._heaps:
            body = self.sheet(canvas, self._title, (760, 60))
            canvas.paragraph(_("There are no cards here."), body, 28, MUTED, "center")
            return
        body = self.sheet(canvas, self._title, (1640, 740))
        self._draw_heaps(canvas, FRect(body.topleft, (body.width - 380, body.height)))
        # Imported here so that start-up does not load the reference.
        from game.ui.reference.book import book_of
        from game.ui.reference.exhibits import Exhibit, draw_exhibit

        card, game = self._inspected, self._table.setup.game
        shown = Exhibit(self._picture(card), () if card is None else self._table.keywords(card))

        def follow(place: Place) -> None:
            reference.rules(self.app, game, place).card = shown

        aside = FRect(body.right - 350, body.top + 8, 350, body.height + 80)
        draw_exhibit(canvas, aside, shown, book_of(game), follow)

    def _look_up(self, card: int) -> None:
        table = self._table
        reference.terms(self.app, table.setup.game, table.keywords(card), table.picture(card))

    def _draw_heaps(self, canvas: Canvas, area: FRect) -> None:
        def height(heap: Heap, across: int) -> float:
            rows = math.ceil(len(heap.cards) / across)
            return _HEADING * bool(heap.heading) + rows * cards.height_for(area.width / across)

        across = 6
        while sum(height(heap, across) for heap in self._heaps) > area.height:
            across += 1
        pitch, top = area.width / across, area.top
        for number, heap in enumerate(self._heaps):
            if heap.heading:
                canvas.text(heap.heading, (area.left + 6, top + 24), 22, MUTED, Face.TITLE)
            first = top + _HEADING * bool(heap.heading)
            for index, card in enumerate(heap.cards):
                row, column = divmod(index, across)
                at = (
                    area.left + (column + 0.5) * pitch,
                    first + cards.height_for((row + 0.5) * pitch),
                )
                rect = centred(at, pitch - 12, cards.height_for(pitch - 12))
                hovered = card is not None and canvas.controls.add(
                    Spot(("pile", number, index), rect, partial(self._look_up, card))
                )
                self._inspected = card if hovered else self._inspected
                glow = GOLD if hovered else None
                cards.draw(canvas, self._picture(card), at, rect.width, glow=glow)
            top += height(heap, across)

    def _picture(self, card: int | None) -> cards.Picture:
        return cards.BACK if card is None else self._table.picture(card)


class Guide(Sheet):
    def _open_rules(self) -> None:
        reference.rules(self.app, self._table.setup.game)

    def draw(self, canvas: Canvas) -> None:
        setup = self._table.setup
        gallery = partial(reference.gallery, self.app, setup.game)
        doors = (
            Button("rules", _("All the rules"), self.closing(self._open_rules)),
            Button("gallery", _("Card gallery"), self.closing(gallery)),
        )
        body = self.sheet(canvas, _("How to play"), (1640, 780), *doors)
        key = FRect(body.left, body.bottom - 130, body.width, 136)
        self._table.draw_key(canvas, key)
        bottom = key.top - 10
        if house := [each for each in rules_named(setup.game).switches if each.id in setup.rules]:
            bottom -= 44
            titles = " · ".join(_(each.title) for each in house)
            line = f"{_('House rules')}: {titles}"
            canvas.text(line, (body.centerx, bottom + 14), 24, GOLD, anchor="center", width=1640)
        topics = [*self._table.topics(), _HANDLING]
        _draw_topics(canvas, FRect(body.topleft, (body.width, bottom - body.top)), topics)


def _draw_topics(canvas: Canvas, area: FRect, topics: Sequence[tuple[str, str]]) -> None:
    """Two columns, in the largest letters that let all of it be of one size."""
    places, rows = columns(area, 2, 60), math.ceil(len(topics) / 2)
    halves = topics[:rows], topics[rows:]
    for lettered in range(round(canvas.reading(27)), 14, -1):
        size, box = lettered / canvas.text_size, places[0].size
        texts = [[canvas.wrapped(_(text), box, size) for _title, text in half] for half in halves]
        needs = [sum(canvas.extent(text).y + 46 for text in half) for half in texts]
        if max(needs) <= area.height:
            break
    for place, half, paragraphs, need in zip(places, halves, texts, needs, strict=True):
        top = place.top
        for (heading, _text), text in zip(half, paragraphs, strict=True):
            canvas.text(_(heading), (place.left, top + 16), 26, GOLD, Face.TITLE)
            top = canvas.blit(text, (place.left, top + 38), "topleft").bottom + 8
            top += (area.height - need) / len(half)

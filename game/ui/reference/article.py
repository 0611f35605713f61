"""An article on the screen: its heading, its lines, and the links in them."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.language import current_language
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.reference.book import Book, Place
from game.ui.reference.markup import Form
from game.ui.reference.typesetting import GROUNDED, Page, Run, typeset
from game.ui.theme import (
    CAN_PLAY,
    EDGE,
    GOLD,
    INK,
    MUTED,
    PANEL,
    PARCHMENT,
    RAISED,
    WHITE,
    Colour,
    mix,
)

_HEAD = 118


class ArticleView:
    def __init__(self, book: Book, place: Place, follow: Callable[[str], None]) -> None:
        self.place = place
        self._book, self._follow = book, follow
        self._page = Page((), [], 0)
        self._set_for: object = None
        self._top: int | None = None
        """The first row in sight, once it is known where the term lies."""
        self._end = 0

    @property
    def has_more(self) -> bool:
        return self._end < len(self._page.rows)

    def scroll(self, lines: int) -> None:
        self._top = max(0, (self._top or 0) - 2 * lines)

    def draw(self, canvas: Canvas, rect: FRect, sought: Sequence[str]) -> None:
        article = self._book.articles[self.place.article]
        canvas.panel(rect)
        inner, wording = rect.inflate(-72, 0), article.wording()
        canvas.emblem(article.emblem, (inner.left + 28, rect.top + 56), 54, GOLD)
        left, width = inner.left + 76, inner.width - 76
        canvas.text(wording.chapter, (left, rect.top + 30), 20, MUTED)
        canvas.text(wording.title, (left, rect.top + 68), 38, GOLD, Face.TITLE, width=width)
        area = FRect(inner.left, rect.top + _HEAD, inner.width, rect.height - _HEAD - 20)
        wanted = (canvas.scale, canvas.text_size, area.width, current_language(), sought)
        if wanted != self._set_for:
            blocks = self._book.blocks(self.place.article)
            self._set_for, self._page = wanted, typeset(canvas, blocks, area.width, sought)
        canvas.controls.add_list(area, self.scroll)
        self._draw_rows(canvas, area, self._window(area.height))

    def _window(self, height: float) -> range:
        """The rows that fit, never scrolled further than shows the last."""
        page = self._page

        def first_for(end: int) -> int:
            return next(row for row in range(end + 1) if page.height(row, end) <= height)

        if self._top is None:
            term = self.place.term
            ends = (n + 1 for n, row in enumerate(page.rows) if page.blocks[row.block].term == term)
            self._top = first_for(max(ends)) if term else 0
        top = self._top = min(self._top, first_for(len(page.rows)))
        self._end = next(n for n in range(len(page.rows), -1, -1) if page.height(top, n) <= height)
        return range(top, self._end)

    def _draw_rows(self, canvas: Canvas, area: FRect, shown: range) -> None:
        page = self._page
        for index, alike in itertools.groupby(shown, lambda row: page.rows[row].block):
            rows, block = list(alike), page.blocks[index]
            top = area.top + page.height(shown.start, rows[0] + 1) - page.pitch
            rect = FRect(area.left, top, area.width, len(rows) * page.pitch)
            begins = rows[0] == 0 or page.rows[rows[0] - 1].block != index
            self._draw_ground(canvas, rect, index, begins)
            tone = {Form.HEADING: GOLD, Form.TIP: mix(PARCHMENT, MUTED, 0.5)}
            for line, row in enumerate(rows):
                at = FRect(area.left, top + line * page.pitch, 0, page.pitch)
                for run in page.rows[row].label:
                    self._draw_run(canvas, at, run, row, GOLD)
                for run in page.rows[row].body:
                    self._draw_run(canvas, at, run, row, tone.get(block.form, PARCHMENT))
        if len(shown) < len(page.rows):
            step = area.height / len(page.rows)
            canvas.box((area.right + 16, area.top, 6, area.height), EDGE, 3)
            thumb = (area.right + 16, area.top + shown.start * step, 6, len(shown) * step)
            canvas.box(thumb, MUTED, 3)

    def _draw_ground(self, canvas: Canvas, rect: FRect, index: int, begins: bool) -> None:
        block, size = self._page.blocks[index], self._page.size
        middle = rect.top + self._page.pitch / 2
        if block.term is not None and block.term == self.place.term:
            canvas.box(rect.inflate(0, 14), mix(RAISED, GOLD, 0.12), 10, GOLD, 2.5)
        elif block.form in GROUNDED:
            canvas.box(rect.inflate(0, 14), INK if block.form is Form.TIP else RAISED, 10)
        if begins and block.form is Form.BULLET:
            canvas.disc((rect.left + size * 0.4, middle), 4.5, GOLD)
        elif begins and block.form is Form.TIP:
            canvas.emblem("light-bulb", (rect.left + size * 1.1, middle), size, GOLD)
        elif begins and block.form is Form.ROW:
            canvas.box((rect.left, rect.top - 7, rect.width, 1.5), EDGE, 0)

    def _draw_run(self, canvas: Canvas, line: FRect, run: Run, row: int, colour: Colour) -> None:
        rect, style = FRect(line.left + run.left, line.top, run.width, line.height), run.style
        if style.sought:
            canvas.box(rect.inflate(6, 0), mix(PANEL, GOLD, 0.3), 6)
        if style.link is not None:
            key = ("link", style.link, row, run.left)
            spot = Spot(key, rect, partial(self._follow, style.link))
            colour = WHITE if canvas.controls.add(spot) else CAN_PLAY
            canvas.box((rect.left, rect.centery + self._page.size * 0.5, rect.width, 2), colour, 0)
        canvas.text(run.text, rect.midleft, self._page.size, colour, style.face)

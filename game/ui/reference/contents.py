"""The left of the reference: a search, and a list of articles, of keywords or of what was found."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.language import _
from game.library.records import folded
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.reference.book import Book, Place
from game.ui.reference.search import search
from game.ui.theme import GOLD, MUTED, PARCHMENT, PRINT, RAISED
from game.ui.widgets.buttons import alternatives
from game.ui.widgets.entry import Entry
from game.ui.widgets.pages import Pages

_ROW = 40
_SHORTEST_MARKED = 3


class Contents:
    def __init__(self, book: Book, choose: Callable[[Place], None]) -> None:
        self.search = Entry(("search",), "", 60)
        self.pages = Pages(1, 1)
        self.found: list[Place] = []
        self._book, self._choose = book, choose
        self._searched = ""
        self._keywords = False
        self._revealed: Place | None = None

    @property
    def sought(self) -> list[str]:
        """The words to mark in an article."""
        return [word for word in folded(self._searched).split() if len(word) >= _SHORTEST_MARKED]

    def refresh(self) -> Place | None:
        """The best that a search finds, if it has changed."""
        if self.search.text.strip() == self._searched:
            return None
        self._searched, self.pages.top, self._revealed = self.search.text.strip(), 0, None
        self.found = search(self._book, self._searched)
        return next(iter(self.found), None)

    def _list(self, keywords: bool) -> None:
        self.search.text, self._keywords, self.pages.top, self._revealed = "", keywords, 0, None

    def _items(self) -> list[Place | str]:
        """Places, and the titles of chapters."""
        book = self._book
        if self._searched:
            return [*self.found]
        if self._keywords:
            return [*sorted(book.terms, key=lambda place: folded(book.title(place)))]
        chapters = ((book.articles[each.article].wording().chapter, each) for each in book.contents)
        return list(dict.fromkeys(item for pair in chapters for item in pair))

    def draw(self, canvas: Canvas, rect: FRect, open_at: Place) -> None:
        self.search.draw(canvas, FRect(rect.topleft, (rect.width, 56)), _("Search the rules"))
        labels = {False: _("Contents"), True: _("Keywords")}
        tabs = FRect(rect.left, rect.top + 66, rect.width, 50)
        chosen = None if self._searched else self._keywords
        alternatives(canvas, tabs, ("list",), labels, chosen, self._list)
        panel = FRect(rect.left, tabs.bottom + 10, rect.width, rect.bottom - tabs.bottom - 70)
        canvas.panel(panel)
        area, items = panel.inflate(-16, -16), self._items()
        current = open_at if open_at in items else Place(open_at.article)
        self.pages.down = int(area.height // (_ROW * (1 + canvas.text_size) / 2))
        if current != self._revealed and current in items:
            self._revealed = current
            self.pages.reveal(items.index(current))
        canvas.controls.add_list(area, self.pages.scroll)
        for item, row in self.pages.shown(items, area, 0):
            if isinstance(item, Place):
                self._draw_entry(canvas, row, item, item == current)
            else:
                at = (row.left + 10, row.centery + 3)
                canvas.text(item, at, 20, GOLD, Face.TITLE, width=row.width - 20)
        if not items:
            nothing = _("Nothing in the rules fits this search.")
            canvas.paragraph(nothing, area.inflate(-40, -80), 24, MUTED, "midtop")
        foot = FRect(rect.left, rect.bottom - 50, rect.width, 50)
        chapters = [index for index, item in enumerate(items) if isinstance(item, str)]
        self.pages.draw(canvas, foot, "contents", headings=chapters)

    def _draw_entry(self, canvas: Canvas, row: FRect, place: Place, is_open: bool) -> None:
        choose = partial(self._choose, place)
        spot = Spot(("entry", *place), row, choose, group=("entry",), chosen=is_open)
        if canvas.controls.add(spot) or is_open:
            canvas.box(row, GOLD if is_open else RAISED, 9)
        colour, face = (PRINT, Face.BOLD) if is_open else (PARCHMENT, Face.TEXT)
        emblem = "key-basic" if place.term else self._book.articles[place.article].emblem
        canvas.emblem(emblem, (row.left + 26, row.centery), 22, PRINT if is_open else MUTED)
        at = (row.left + 50, row.centery)
        canvas.text(self._book.title(place), at, 24, colour, face, width=row.width - 60)

"""The rules, to be read: the contents, the open article, and a card that bears on it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pygame import FRect

from game.engine.language import _
from game.ui.canvas import Canvas, columns
from game.ui.reference.article import ArticleView
from game.ui.reference.book import Place, book_of
from game.ui.reference.contents import Contents
from game.ui.reference.exhibits import Exhibit, draw_exhibit
from game.ui.tables.kinds import TABLES
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, button

_CONTENTS, _ASIDE, _GAP = 410, 350, 20


class Reader:
    def __init__(self, game: str, examples: Callable[[], Sequence[Exhibit]]) -> None:
        self.book = book_of(game)
        self.contents = Contents(self.book, self.open)
        self.view = ArticleView(self.book, self.book.contents[0], self.follow)
        self.card: Exhibit | None = None
        """The one that was looked up. Without one, an example is shown."""
        self._badge, self._list_examples = TABLES[game].badge, examples
        self._trail: list[ArticleView] = []
        self._is_glimpse = False
        """The article is only what a search has found so far, and leaves no trail."""

    def begin(self, place: Place) -> None:
        self.open(place)
        self._trail.clear()

    def open(self, place: Place) -> None:
        if place != self.view.place:
            if not self._is_glimpse:
                self._trail.append(self.view)
            self.view = ArticleView(self.book, place, self.follow)
        self._is_glimpse = False

    def follow(self, name: str) -> None:
        if (place := self.book.find(name)) is not None:
            self.open(place)

    def go_back(self) -> None:
        if self._trail:
            self.view, self._is_glimpse = self._trail.pop(), False

    def update(self, seconds: float) -> bool:
        best = self.contents.refresh()
        if best is not None and best != self.view.place:
            self.open(best)
            self._is_glimpse = True
        return self.contents.search.update(seconds)

    def scroll(self, lines: int, x: float | None) -> None:
        """`x` is where the wheel was turned, from the left edge."""
        is_listing = x is not None and x < _CONTENTS
        (self.contents.pages.scroll if is_listing else self.view.scroll)(lines)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.contents.draw(canvas, FRect(rect.topleft, (_CONTENTS, rect.height)), self.view.place)
        aside = FRect(rect.right - _ASIDE, rect.top, _ASIDE, rect.height)
        left = rect.left + _CONTENTS + _GAP
        page = FRect(left, rect.top, aside.left - _GAP - left, rect.height - 60)
        self.view.draw(canvas, page, self.contents.sought)
        back, more, onward = columns(FRect(left, rect.bottom - 50, page.width, 50), 3)
        if self._trail:
            label = _("‹ Back to {title}").format(title=self.book.title(self._trail[-1].place))
            button(canvas, back, Button("previous", label, self.go_back))
        if self.view.has_more:
            button(canvas, more, Button("more", _("Read on"), partial(self.view.scroll, -5)))
        following = self.book.contents.index(Place(self.view.place.article)) + 1
        for place in self.book.contents[following : following + 1]:
            label = f"{self.book.title(place)} ›"
            button(canvas, onward, Button("next", label, partial(self.open, place)))
        self._draw_aside(canvas, aside)

    @cached_property
    def _examples(self) -> Sequence[Exhibit]:
        return self._list_examples()

    def _example(self) -> Exhibit | None:
        """The plainest built-in card with the term that is read, or with one of the article's."""
        place = self.view.place
        for term in [place.term] if place.term else self.book.articles[place.article].terms:
            names = {term, _(term)}
            bearers = [each for each in self._examples if names & dict(each.notes).keys()]
            if bearers:
                return min(bearers, key=lambda each: len(each.notes))
        return None

    def _draw_aside(self, canvas: Canvas, rect: FRect) -> None:
        if (card := self.card or self._example()) is not None:
            draw_exhibit(canvas, rect, card, self.book, self.open)
            return
        name = self.view.place.article
        plate = FRect(rect.topleft, (rect.width, cards.height_for(rect.width)))
        cards.scene(canvas, plate, name, self.book.articles[name].emblem, self._badge.colour)

"""The reference: a game's rules on one tab, and its cards on the other.

It is given no match. All that it can show of one is the card that was looked up.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.language import _
from game.registry import GAMES, collectibles
from game.ui.canvas import DESIGN, Canvas, centred
from game.ui.controls import KeyHelp
from game.ui.fonts import Face
from game.ui.reference import collection, schools
from game.ui.reference.book import Place
from game.ui.reference.collection import Binder, Collection
from game.ui.reference.exhibits import draw_exhibit
from game.ui.reference.reader import Reader
from game.ui.scene import COMMAND, Scene
from game.ui.theme import GOLD, MUTED, NIGHT
from game.ui.widgets.buttons import Button, alternatives, button
from game.ui.widgets.entry import Entry

if TYPE_CHECKING:
    from game.ui.app import App

_ASIDE = 350


class Reference(Scene):
    def __init__(self, app: App, game: str, *, at_cards: bool = False) -> None:
        super().__init__(app)
        self.at_cards = at_cards
        self._left = 0.0
        self._choose_game(game)

    def _choose_game(self, game: str) -> None:
        rules = collectibles().get(game)
        self.game = game
        self.reader = Reader(
            game, partial(collection.built_in, rules) if rules else schools.built_in
        )
        self.chosen: str | None = None
        self._cards: Collection | None = None

    @property
    def cards(self) -> Collection:
        """Opened when first wanted: the rules alone need no library."""
        if self._cards is None:
            rules = collectibles().get(self.game)
            self._cards = Binder(self.app, rules) if rules else schools.Schools()
        return self._cards

    @property
    def _search(self) -> Entry:
        return self.cards.search if self.at_cards else self.reader.contents.search

    def _choose_tab(self, at_cards: bool) -> None:
        self.at_cards = at_cards

    def _choose_card(self, key: str) -> None:
        self.chosen = key

    def _read(self, key: str, place: Place) -> None:
        self.at_cards, self.reader.card = False, self.cards.exhibit(key)
        self.reader.open(place)

    def resume(self) -> None:
        if isinstance(self._cards, Binder) and self._cards.catalogue.is_outdated:
            self._cards = None

    def proceed(self) -> None:
        self.back()

    def cancel(self) -> None:
        self.back()

    def update(self, seconds: float) -> bool:
        return (self.cards if self.at_cards else self.reader).update(seconds)

    def handle(self, event: pygame.Event) -> None:
        if self._search.handle(event):
            return
        if event.type == pygame.MOUSEWHEEL and not self.at_cards:
            self.reader.scroll(event.y, self.controls.pointer.x - self._left)
        else:
            super().handle(event)

    def scroll(self, lines: int) -> None:
        if self.at_cards:
            self.cards.pages.scroll(lines)
        else:
            self.reader.scroll(lines, None)

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_f and modifiers & COMMAND:
            self._search.edit()
        elif key == pygame.K_BACKSPACE and not self.at_cards:
            self.reader.go_back()
        else:
            return False
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            ("Ctrl+F", _("Search, in English or Italian")),
            (_("Backspace"), _("The article that you came from")),
        ]

    def place_focus(self) -> None:
        if self.controls.focus is None:
            kind = "card" if self.at_cards else "entry"
            self.focus.enter([it for it in self.stops() if it.key[0] == kind] or self.stops())

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(NIGHT)
        sheet = centred(canvas.rect.center, DESIGN[0] - 48, DESIGN[1] - 40)
        self._left = sheet.left
        head = FRect(sheet.topleft, (sheet.width, 60))
        body = FRect(sheet.left, head.bottom + 18, sheet.width, sheet.height - 78)
        games = {game: _(entry.rules.title) for game, entry in GAMES.items()}
        if self.app.scenes[1] is self:
            place = FRect(head.topleft, (600, head.height))
            alternatives(canvas, place, ("game",), games, self.game, self._choose_game)
        else:
            canvas.text(games[self.game], head.midleft, 42, GOLD, Face.TITLE, width=600)
        tabs = {False: _("Rules"), True: _("Card gallery")}
        place = centred(head.center, 520, head.height)
        alternatives(canvas, place, ("tab",), tabs, self.at_cards, self._choose_tab)
        if self.at_cards:
            self._draw_cards(canvas, body)
        else:
            self.reader.draw(canvas, body)
        close = FRect(head.right - _ASIDE, head.top, _ASIDE, head.height)
        button(canvas, close, Button("close", _("Close"), self.back, gold=True))

    def _draw_cards(self, canvas: Canvas, rect: FRect) -> None:
        cards, left = self.cards, FRect(rect.topleft, (rect.width - _ASIDE - 24, rect.height))
        cards.draw(canvas, left, self._choose_card)
        if isinstance(cards, Binder) and cards.problem:
            canvas.paragraph(cards.problem, (left.left, left.bottom - 50, 1080, 50), 21, MUTED)
        # The chosen card stays, so that the pointer can cross others on its way to a keyword.
        key = self.chosen if self.chosen in cards.keys else next(iter(cards.keys), None)
        if (spot := self.controls.find(("card", key))) is not None:
            canvas.box(spot.rect.inflate(10, 10), None, 16, GOLD, 3.5)
        pointed = self.controls.hovered
        if pointed is not None and pointed.key[0] == "card" and pointed.key[1] in cards.keys:
            key = str(pointed.key[1])
        if key is not None and (exhibit := cards.exhibit(key)) is not None:
            aside = FRect(rect.right - _ASIDE, rect.top, _ASIDE, rect.height)
            draw_exhibit(canvas, aside, exhibit, self.reader.book, partial(self._read, key))

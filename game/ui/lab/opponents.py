"""The lab's first page: which decks to play against, how often, and how well."""

from __future__ import annotations

import secrets
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.lab.trial import Trial
from game.ai.rates import interval
from game.engine.errors import TreTavoliError
from game.engine.language import _, ngettext
from game.library.decklists.verdict import bring
from game.library.decks import Origin, Shelved, shelf
from game.ui.canvas import Canvas, centred
from game.ui.decks.draft import Draft
from game.ui.decks.tiles import Tiles, draw_nothing, draw_origins
from game.ui.fonts import Face
from game.ui.lab.results import Results
from game.ui.scene import Scene
from game.ui.scenes.dialogs import spoken
from game.ui.theme import GOLD, INK, MUTED, NIGHT, PARCHMENT, PRINT, faded
from game.ui.widgets.buttons import Button, alternatives, button, button_row, tick
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App

_GAMES = (100, 200, 500, 1000)


class Opponents(Scene):
    def __init__(self, app: App, draft: Draft) -> None:
        """The draft plays as it stands, saved or not."""
        super().__init__(app)
        self._draft = draft
        self._decks = shelf(draft.catalogue)
        self._tiles = Tiles(draft.catalogue)
        self._pages = Pages(4, 3)
        self.origin = Origin.BUILT_IN
        self.ticked = {deck.name for deck in self._shown if not self._is_mirror(deck)}
        self.games, self.level = 200, "normal"

    @property
    def _shown(self) -> list[Shelved]:
        return [deck for deck in self._decks if deck.origin is self.origin]

    def _is_mirror(self, deck: Shelved) -> bool:
        other = self._tiles.opened(deck)
        return isinstance(other, Draft) and other.deck.slots == self._draft.deck.slots

    def _can_play(self, deck: Shelved) -> bool:
        other = self._tiles.opened(deck)
        return isinstance(other, Draft) and other.verdict.ready

    def _flip(self, deck: Shelved) -> None:
        if self._can_play(deck):
            self.ticked ^= {deck.name}
        else:
            text = _("“{name}” cannot be played until it is mended, under Decks.")
            self.app.tell(_("Deck lab"), text.format(name=deck.name))

    def _tick_all(self) -> None:
        self.ticked |= {deck.name for deck in self._shown if self._can_play(deck)}

    def _choose_origin(self, origin: Origin) -> None:
        self.origin, self._pages.top = origin, 0

    def _choose_games(self, games: int) -> None:
        self.games = games

    def _choose_level(self, level: str) -> None:
        self.level = level

    def scroll(self, lines: int) -> None:
        self._pages.scroll(lines)

    def proceed(self) -> None:
        catalogue = self._draft.catalogue
        opened = (self._tiles.opened(deck) for deck in self._decks if deck.name in self.ticked)
        lists = [self._draft.deck, *(each.deck for each in opened if isinstance(each, Draft))]
        try:
            own, *rivals = (bring(deck, catalogue)[0] for deck in lists)
        except TreTavoliError as error:
            self.app.tell(_("Deck lab"), spoken(str(error)))
            return
        if rivals:
            trial = Trial(catalogue.rules.id, own, tuple(rivals), self.level, secrets.randbits(53))
            self.app.push(Results(self.app, trial, self.games))
        else:
            self.app.tell(_("Deck lab"), _("Tick at least one deck to play against."))

    @property
    def moving(self) -> bool:
        return self._tiles.behind

    def draw(self, canvas: Canvas) -> None:
        self._tiles.begin_frame()
        canvas.backdrop(NIGHT)
        window = centred(canvas.rect.center, 1860, 1040)
        left = FRect(window.topleft, (window.width - 444, window.height))
        heading = _("Test “{name}” against…").format(name=self._draft.deck.name)
        canvas.text(heading, (left.left + 4, left.top + 34), 54, GOLD, Face.TITLE, width=left.width)
        tabs = FRect(left.left, left.top + 88, 840, 56)
        draw_origins(canvas, tabs, self._decks, self.origin, self._choose_origin)
        self._draw_decks(canvas, FRect(left.left, left.top + 166, left.width, 776))
        self._pages.draw(canvas, FRect(left.right - 340, tabs.top, 340, 56), "decks")
        buttons = [
            Button("back", _("Back"), self.back),
            Button("all", _("Tick these"), self._tick_all if self._shown else None),
            Button("none", _("Untick all"), self.ticked.clear if self.ticked else None),
        ]
        button_row(canvas, FRect(left.left, left.bottom - 66, 720, 66), buttons, 12)
        self._draw_terms(canvas, FRect(window.right - 420, window.top, 420, window.height - 82))
        start = Button("start", _("Play the games"), self.proceed, gold=True)
        button(canvas, FRect(window.right - 420, window.bottom - 66, 420, 66), start)

    def _draw_decks(self, canvas: Canvas, area: FRect) -> None:
        canvas.controls.add_list(area, self._pages.scroll)
        for deck, place in self._pages.shown(self._shown, area, 16):
            on = deck.name in self.ticked
            self._tiles.draw(canvas, place, deck, on, partial(self._flip, deck))
            box = centred((place.right - 36, place.top + 36), 38, 38)
            canvas.box(box, GOLD if on else faded(INK, 205), 8, GOLD if on else MUTED, 2)
            if on:
                tick(canvas, box.center, 24, PRINT)
        if not self._shown:
            draw_nothing(canvas, area, self.origin)

    def _draw_terms(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        inner = rect.inflate(-40, -32)

        def row(top: float, height: float) -> FRect:
            return FRect(inner.left, inner.top + top, inner.width, height)

        canvas.text(_("Deck lab"), row(0, 56).center, 38, GOLD, Face.TITLE, "center", inner.width)
        about = _(
            "The AI plays both sides, on every core. Your deck meets each opponent in turn, "
            "and goes first in half of the games."
        )
        canvas.paragraph(about, row(70, 170), 25, PARCHMENT)
        canvas.text(_("Games"), row(262, 30).midleft, 25, GOLD, Face.BOLD, width=inner.width)
        counts = {count: str(count) for count in _GAMES}
        alternatives(canvas, row(298, 58), ("games",), counts, self.games, self._choose_games)
        spread = _("The win rate will be known to within about {n} points either way.")
        low, high = interval(self.games / 2, self.games)
        canvas.paragraph(spread.format(n=round(50 * (high - low))), row(368, 96), 23, MUTED)
        canvas.text(_("Played by"), row(486, 30).midleft, 25, GOLD, Face.BOLD, width=inner.width)
        levels = {"normal": _("Normal AI"), "hard": _("Hard AI")}
        alternatives(canvas, row(522, 58), ("level",), levels, self.level, self._choose_level)
        pace = _("Quick, and good enough to compare decks.")
        if self.level == "hard":
            pace = _("Gets more out of a tricky deck, but takes far longer.")
        canvas.paragraph(pace, row(592, 96), 23, MUTED)
        count = len(self.ticked)
        chosen = ngettext("{n} opponent", "{n} opponents", count).format(n=count)
        at = (inner.centerx, inner.bottom - 24)
        canvas.text(chosen, at, 30, PARCHMENT, Face.BOLD, "center", inner.width)

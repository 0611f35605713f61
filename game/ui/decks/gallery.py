"""The builder's left side: a search, its filters, and the cards that they find."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.engine.language import _
from game.library.database import TOP_COST, Query
from game.library.records import MAGIC
from game.library.traits import COLOURS, KINDS
from game.ui.canvas import Canvas, centred, columns
from game.ui.controls import Spot
from game.ui.decks.draft import Draft
from game.ui.decks.getting import GetCards
from game.ui.decks.looks import LOOKS
from game.ui.decks.sets import SetList
from game.ui.fonts import Face
from game.ui.theme import CAN_PLAY, DANGER, GOLD, INK, MUTED, PARCHMENT, PRINT, darker, faded
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, alternatives, button, chip
from game.ui.widgets.entry import Entry
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App

_CARD = 208
"""The width that a card would like."""
_SIFTING = 0.012
"""Seconds of each frame for finding out which cards play."""


class Gallery:
    def __init__(self, app: App, draft: Draft) -> None:
        self._app, self._draft = app, draft
        self._game = draft.catalogue.rules.id
        self._looks = LOOKS[self._game]
        self.search = Entry(("search",), "", 80)
        self.query = Query()
        keys = [slot.key for slot in draft.deck.slots if slot.key]
        is_built_in = bool(keys) and all(map(draft.catalogue.is_built_in, keys))
        self.real = bool(draft.catalogue.sets) and not is_built_in
        self.only_playable = False
        self.pages = Pages(5, 2)
        self.keys: list[str] = []
        self._unsifted: Iterator[str] | None = None
        self._asked: object = None
        self._elsewhere = 0
        """How many cards a search that finds none would find among the other cards."""

    def update(self, seconds: float) -> bool:
        self._refresh()
        catalogue, until = self._draft.catalogue, time.perf_counter() + _SIFTING
        while self._is_sifting and self._unsifted and time.perf_counter() < until:
            key = next(self._unsifted, None)
            if key is None:
                self._unsifted = None
            elif catalogue.refusal(key) is None:
                self.keys.append(key)
        return self.search.update(seconds) or self._is_sifting

    @property
    def _is_sifting(self) -> bool:
        """A page ahead of the player, since compiling a whole library takes many seconds."""
        ahead = self.pages.across * self.pages.down
        return self._unsifted is not None and len(self.keys) < self.pages.end + ahead

    def _refresh(self) -> None:
        catalogue = self._draft.catalogue
        self.query = self.query._replace(text=self.search.text)
        asked = (self.query, self.real, self.only_playable, catalogue)
        if asked != self._asked:
            self._asked, self.pages.top = asked, 0
            found = self._found(real=self.real)
            self.keys, self._unsifted = ([], iter(found)) if self.only_playable else (found, None)
            self._elsewhere = 0 if found else len(self._found(real=not self.real))

    def _found(self, *, real: bool) -> list[str]:
        catalogue = self._draft.catalogue
        return catalogue.search(self.query) if real else catalogue.search_built_in(self.query)

    def _flip(self, field: str, value: object) -> None:
        changed: dict[str, Any] = {field: getattr(self.query, field) ^ {value}}
        self.query = self.query._replace(**changed)

    def _flip_playable(self) -> None:
        self.only_playable ^= True

    def choose_source(self, real: bool) -> None:
        self.real = real

    def clear(self) -> None:
        self.query, self.search.text, self.only_playable = Query(), "", False

    def _choose_set(self) -> None:
        def pick(code: str) -> None:
            self._app.pop()
            self.query = self.query._replace(set=None if code == self.query.set else code)

        sets = sorted(self._draft.catalogue.sets, key=lambda each: each.released or "")
        self._app.push(
            SetList(self._app, _("Cards of one set"), sets, [self.query.set or ""], pick)
        )

    # Drawing

    def draw(self, canvas: Canvas, rect: FRect, take: Callable[[str], None]) -> None:
        self._refresh()
        canvas.controls.add(Spot(("gallery",), rect, drop=True, stop=False))
        self._draw_search(canvas, FRect(rect.topleft, (rect.width, 56)))
        self._draw_kinds(canvas, FRect(rect.left, rect.top + 68, rect.width, 44))
        self._draw_colours(canvas, FRect(rect.left, rect.top + 124, rect.width, 44))
        area = FRect(rect.left, rect.top + 186, rect.width, rect.height - 248)
        self.pages.across = max(1, int(area.width // (_CARD + 12)))
        self.pages.down = max(1, int(area.height // (cards.height_for(_CARD) + 40)))
        canvas.controls.add_list(area, self.pages.scroll)
        for key, place in self.pages.shown(self.keys, area, 12):
            self._draw_card(canvas, place, key, take)
        if not self.keys and not self._is_sifting:
            self._draw_nothing(canvas, area)
        pager = FRect(rect.right - 380, rect.bottom - 50, 380, 50)
        self.pages.draw(canvas, pager, "cards", more=self._unsifted is not None)

    def _draw_search(self, canvas: Canvas, rect: FRect) -> None:
        catalogue = self._draft.catalogue
        has_sets = self.real and bool(catalogue.sets)
        place = FRect(rect.topleft, (rect.width - 352 - 252 * has_sets, rect.height))
        self.search.draw(canvas, place, _("Search names and text"))
        if has_sets:
            title = catalogue.set_title(self.query.set) if self.query.set else _("All sets")
            place = FRect(place.right + 12, rect.top, 240, rect.height)
            button(canvas, place, Button("set", title, self._choose_set))
        sources = {False: _("Built-in"), True: _("Real cards")}
        place = FRect(rect.right - 340, rect.top, 340, rect.height)
        alternatives(canvas, place, ("source",), sources, self.real, self.choose_source)

    def _draw_kinds(self, canvas: Canvas, rect: FRect) -> None:
        kinds = KINDS[self._game]
        *places, last = columns(rect, len(kinds) + 1, 8)
        for kind, place in zip(kinds, places, strict=True):
            flip = partial(self._flip, "kinds", kind)
            chip(canvas, place, ("kind", kind), _(kind), kind in self.query.kinds, flip)
        chip(canvas, last, ("playable",), _("Playable"), self.only_playable, self._flip_playable)

    def _draw_colours(self, canvas: Canvas, rect: FRect) -> None:
        place, chosen = FRect(rect.topleft, (rect.height, rect.height)), self.query.colours
        for colour in COLOURS[self._game]:
            spot = Spot(("colour", colour), place, partial(self._flip, "colours", colour))
            if canvas.controls.add(spot) or colour in chosen:
                canvas.disc(place.center, 24, INK, GOLD if colour in chosen else MUTED, 3)
            self._looks.draw_colour(canvas, colour, place.center, 36)
            if chosen and colour not in chosen:
                canvas.disc(place.center, 19, faded(INK, 150))
            place.x += 52
        place.x = canvas.text(_("Cost"), (place.left + 16, rect.centery), 22, MUTED).right + 12
        for cost in range(TOP_COST + 1 if self._game == MAGIC else 6):
            label, flip = f"{cost}{'+' * (cost == TOP_COST)}", partial(self._flip, "costs", cost)
            chip(canvas, place, ("cost", cost), label, cost in self.query.costs, flip)
            place.x += 50
        if self.query != Query() or self.only_playable:
            place = FRect(rect.right - 170, rect.top, 170, rect.height)
            button(canvas, place, Button("clear", _("Clear filters"), self.clear))

    def _draw_card(
        self, canvas: Canvas, rect: FRect, key: str, take: Callable[[str], None]
    ) -> None:
        catalogue = self._draft.catalogue
        record = catalogue.record(key)
        if record is None:
            return
        width = min(rect.width, (rect.height - 34) * cards.SIZE[0] / cards.SIZE[1])
        place = centred((rect.centerx, rect.centery - 17), width, cards.height_for(width))
        hovered = canvas.controls.add(Spot(("card", key), place, partial(take, key)))
        glow = CAN_PLAY if hovered else None
        cards.draw(canvas, self._looks.picture(record), place.center, width, glow=glow)
        if catalogue.refusal(key) is not None:
            canvas.box(place, faded(INK, 130), 11)
            ribbon = centred((place.centerx, place.top + place.height * 0.3), width - 24, 34)
            canvas.box(ribbon, darker(DANGER, 0.6), 17, DANGER)
            text = _("Not playable")
            canvas.text(text, ribbon.center, 21, PARCHMENT, Face.BOLD, "center", width - 40)
        if copies := self._draft.copies(key):
            pill = centred((place.centerx, place.bottom + 18), 76, 28)
            canvas.box(pill, GOLD, 14)
            canvas.text(f"× {copies}", pill.center, 22, PRINT, Face.BOLD, "center", 66)

    def _draw_nothing(self, canvas: Canvas, area: FRect) -> None:
        text, offer = (
            _("No card fits this search."),
            Button("reset", _("Clear filters"), self.clear),
        )
        if self.real and not self._draft.catalogue.sets:
            text = _("No real cards have been downloaded yet.")
            get = partial(self._app.push, GetCards(self._app, self._game))
            offer = Button("get", _("Get real cards"), get)
        elif self._elsewhere:
            label = _("Look among built-in cards") if self.real else _("Look among real cards")
            offer = Button("elsewhere", label, partial(self.choose_source, not self.real))
        canvas.text(text, (area.centerx, area.centery - 50), 30, MUTED, anchor="center")
        button(canvas, centred((area.centerx, area.centery + 24), 400, 60), offer)

"""All of a game's decks: built in, ready-made and the player's own. Set-up picks from it too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.library.catalogue import usable_catalogue
from game.library.decklists.deck import Decklist
from game.library.decklists.reading import tidy_name
from game.library.decks import Origin, Shelved, keep, shelf
from game.registry import collectibles
from game.storage.decks import delete_deck, restore_deck
from game.ui.canvas import Canvas, centred
from game.ui.controls import KeyHelp
from game.ui.decks import bringing
from game.ui.decks.builder import Builder
from game.ui.decks.doors import is_command
from game.ui.decks.draft import Draft
from game.ui.decks.getting import GetCards
from game.ui.decks.listing import Listing, row_key
from game.ui.decks.looks import LOOKS
from game.ui.decks.sharing import Export
from game.ui.decks.tiles import Tiles, draw_nothing, draw_origins
from game.ui.fonts import Face
from game.ui.scene import Scene
from game.ui.scenes.dialogs import AskName, spoken
from game.ui.theme import DANGER, GOLD, NIGHT, lighter
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, alternatives, button, button_row
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from pathlib import Path

    from game.ui.app import App


class Shelf(Scene):
    def __init__(self, app: App, game: str, pick: Callable[[str], None] | None = None) -> None:
        """With `pick`, a deck is chosen for a seat, and the game cannot be changed."""
        super().__init__(app)
        self._pick = pick
        self._pages = Pages(4, 3)
        self._deleted: list[tuple[str, Path, bytes]] = []
        self._choose_game(game)

    def _choose_game(self, game: str) -> None:
        self.game, self._looks, self._listing = game, LOOKS[game], Listing(game)
        self.catalogue, self._problem = usable_catalogue(collectibles()[game])
        self._read()
        origins = [deck.origin for deck in self.decks]
        liked = (Origin.SAVED, Origin.READY_MADE, Origin.BUILT_IN)
        self._choose_origin(next(each for each in liked if each in origins))

    def _read(self) -> None:
        if self.catalogue.is_outdated:
            self.catalogue, self._problem = usable_catalogue(self.catalogue.rules)
        self.decks = shelf(self.catalogue)
        self._tiles = Tiles(self.catalogue)

    def _choose_origin(self, origin: Origin) -> None:
        self.origin, self._pages.top = origin, 0
        self.chosen = next(iter(self._shown), None)

    @property
    def _shown(self) -> list[Shelved]:
        return [deck for deck in self.decks if deck.origin is self.origin]

    def resume(self) -> None:
        before, chosen = self.decks, self.chosen
        self._read()
        known = {deck.path for deck in before}
        saved = [deck for deck in self.decks if deck.path not in known]
        same = [
            d for d in self.decks if chosen and (d.path or d.name) == (chosen.path or chosen.name)
        ]
        self._choose(next(iter(saved or same or self._shown), None))

    def _choose(self, deck: Shelved | None) -> None:
        self.chosen = deck
        if deck is not None:
            self.origin = deck.origin
            self._pages.reveal(self._shown.index(deck))

    # What can be done

    def use_deck(self, name: str) -> None:
        if self._pick is not None:
            self.app.pop()
            self._pick(name)
        else:
            bringing.set_up(self.app, self.game, name)

    def proceed(self) -> None:
        draft = self._tiles.opened(self.chosen) if self.chosen else None
        if self.chosen is None or not isinstance(draft, Draft):
            return
        if draft.verdict.ready:
            self.use_deck(self.chosen.name)
        else:
            self._edit(draft.deck, draft).greet()

    def _edit(self, deck: Decklist, over: Draft | None = None) -> Builder:
        file = (over.path, over.seen) if over else (None, None)
        builder = Builder(self.app, Draft(self.catalogue, deck, *file), self.use_deck)
        self.app.push(builder)
        return builder

    def _click(self, deck: Shelved) -> None:
        if deck is self.chosen:
            self.proceed()
        self.chosen = deck

    def _trying(self, change: Callable[[], object]) -> None:
        try:
            change()
        except TreTavoliError as error:
            self.app.tell(_("The deck could not be saved"), str(error))
        self.resume()

    def _rename(self, draft: Draft, name: str) -> None:
        renamed = draft.deck._replace(name=tidy_name(name) or draft.deck.name)
        self._trying(partial(keep, renamed, self.catalogue, draft.path, draft.seen))

    def _delete(self, deck: Shelved) -> None:
        if (path := deck.path) is not None:
            self._trying(lambda: self._deleted.append((deck.name, path, delete_deck(path))))

    def _undelete(self) -> None:
        def restore() -> None:
            restore_deck(*self._deleted[-1][1:])
            self._deleted.pop()

        if self._deleted:
            self._trying(restore)

    def scroll(self, lines: int) -> None:
        pointed = self.controls.pointed()
        (self._listing.pages if pointed and pointed.key[0] == "row" else self._pages).scroll(lines)

    def shortcut(self, key: int, modifiers: int) -> bool:
        if is_command(key, modifiers, pygame.K_v):
            bringing.paste(self.app)
        elif is_command(key, modifiers, pygame.K_z):
            self._undelete()
        elif key == pygame.K_DELETE and self.chosen is not None:
            self._delete(self.chosen)
        else:
            return False
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            ("Ctrl+V", _("Paste a list")),
            (_("Del"), _("Delete the chosen deck")),
            ("Ctrl+Z", _("Bring back a deleted deck")),
        ]

    # Drawing

    @property
    def moving(self) -> bool:
        return self._tiles.behind

    def draw(self, canvas: Canvas) -> None:
        self._tiles.begin_frame()
        canvas.backdrop(NIGHT)
        window = centred(canvas.rect.center, 1860, 1040)
        left = FRect(window.topleft, (window.width - 444, window.height))
        self._draw_top(canvas, left)
        area = FRect(left.left, left.top + 166, left.width, 776)
        canvas.controls.add_list(area, self._pages.scroll)
        for deck, place in self._pages.shown(self._shown, area, 16):
            self._tiles.draw(canvas, place, deck, deck is self.chosen, partial(self._click, deck))
        self._pages.draw(canvas, FRect(left.right - 340, left.top + 88, 340, 56), "decks")
        if not self._shown:
            draw_nothing(canvas, area, self.origin, self._problem)
        self._draw_footer(canvas, FRect(left.left, left.bottom - 66, left.width, 66))
        self._draw_chosen(canvas, FRect(window.right - 420, window.top, 420, window.height))

    def _draw_top(self, canvas: Canvas, rect: FRect) -> None:
        heading = _("Choose a deck") if self._pick else _("Decks")
        canvas.text(heading, (rect.left + 4, rect.top + 34), 54, GOLD, Face.TITLE, width=700)
        if self._pick is None:
            games = {game: _(rules.title) for game, rules in collectibles().items()}
            place = FRect(rect.right - 620, rect.top + 4, 620, 60)
            alternatives(canvas, place, ("game",), games, self.game, self._choose_game)
        place = FRect(rect.left, rect.top + 88, 840, 56)
        draw_origins(canvas, place, self.decks, self.origin, self._choose_origin)

    def _draw_footer(self, canvas: Canvas, rect: FRect) -> None:
        app = self.app
        buttons = [
            Button("back", _("Back"), self.back),
            Button("new", _("New deck"), self._new),
            Button("paste", _("Paste a list"), partial(bringing.paste, app)),
            Button("get", _("Get real cards"), lambda: app.push(GetCards(app, self.game))),
        ]
        button_row(canvas, FRect(rect.topleft, (940, rect.height)), buttons, 12)
        place = FRect(rect.left + 952, rect.top, rect.width - 952, rect.height)
        if self._deleted:
            label = _("Undo: bring back “{name}”").format(name=self._deleted[-1][0])
            button(canvas, place, Button("undo", label, self._undelete))
            canvas.box(place, None, 12, GOLD, 2)
        elif self._problem:
            warning = _("Real cards cannot be read. Ready-made says why.")
            canvas.paragraph(warning, place, 22, lighter(DANGER, 0.4), "midleft")

    def _new(self) -> None:
        self._edit(Decklist(_("New deck")))

    def _draw_chosen(self, canvas: Canvas, rect: FRect) -> None:
        panel = FRect(rect.topleft, (rect.width, rect.height - 196))
        canvas.panel(panel)
        deck = self.chosen
        if deck is None:
            return
        draft, inner = self._tiles.opened(deck), panel.inflate(-24, -20)
        delete = Button("delete", _("Delete"), partial(self._delete, deck) if deck.path else None)
        rows = [FRect(rect.left, panel.bottom + 12 + 58 * n, rect.width, 50) for n in range(2)]
        if not isinstance(draft, Draft):
            canvas.paragraph(spoken(draft), inner, 24, lighter(DANGER, 0.4), "center")
            button(canvas, rows[0], delete)
            return
        app, listed = self.app, draft.deck
        at = (inner.centerx, inner.top + 24)
        canvas.text(listed.name, at, 28, GOLD, Face.TITLE, "center", inner.width)
        area = FRect(inner.left, inner.top + 50, inner.width, inner.height - 50)
        self._listing.draw(canvas, area, listed.part(side=False), draft.faults, None)

        def edit() -> None:
            self._edit(listed, draft)

        def rename() -> None:
            app.push(AskName(app, _("Rename"), listed.name, partial(self._rename, draft)))

        copy = partial(self._trying, partial(keep, listed, self.catalogue))
        first = [
            Button("edit", _("Edit"), edit),
            Button("copy", _("Duplicate"), copy),
            Button("export", _("Export"), lambda: app.push(Export(app, listed, self.catalogue))),
        ]
        button_row(canvas, rows[0], first, 8)
        button_row(
            canvas,
            rows[1],
            [Button("rename", _("Rename"), rename if deck.path else None), delete],
            8,
        )
        label = _("Choose") if self._pick else _("Play this deck")
        main = Button("play", label if draft.verdict.ready else _("Mend it"), self.proceed, True)
        button(canvas, FRect(rect.left, rect.bottom - 66, rect.width, 66), main)
        for slot in listed.slots:
            if slot.key and canvas.controls.is_hovered(row_key(slot)):
                cards.draw(
                    canvas, self._looks.picture(slot.record), (rect.left - 200, rect.centery), 360
                )

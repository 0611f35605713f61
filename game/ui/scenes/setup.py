"""Who plays, with what, and by which rules. It opens as it was last left."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.collectible.rules import CollectibleRules
from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.engine.setup import HUMAN
from game.registry import GAMES
from game.ui.canvas import Canvas, columns
from game.ui.controls import KeyHelp, Spot
from game.ui.decks import doors
from game.ui.fonts import Face
from game.ui.learning import doors as learning
from game.ui.scene import Scene
from game.ui.scenes import arenas, opening, seating
from game.ui.scenes.choices import Choices
from game.ui.scenes.page import page
from game.ui.tables.kinds import TABLES
from game.ui.theme import CAN_PLAY, DANGER, EDGE, GOLD, MUTED, PARCHMENT, lighter
from game.ui.widgets.buttons import Button, alternatives, button, button_row, switch

if TYPE_CHECKING:
    from game.ui.app import App

_SEATS = 408
"""The height that the seats share."""
_RULES = 290


class SetUp(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.table = game, TABLES[game]
        self.choices = Choices(game, app.settings.setups.get(game), app.maps)
        self._newcomer = False

    def resume(self) -> None:
        self._newcomer = learning.is_newcomer(self.app, self.game)
        self.choices.read_decks()

    def use_deck(self, name: str, seat: int | None = None) -> None:
        """A deck that comes from elsewhere goes to the first person at the table."""
        players = self.choices.players[: self.choices.count]
        seat = (players.index(HUMAN) if HUMAN in players else 0) if seat is None else seat
        self.choices.choose_deck(seat, name)
        self.choices.read_decks()

    def _browse(self, seat: int) -> None:
        doors.shelf(self.app, self.game, partial(self.use_deck, seat=seat))

    def shortcut(self, key: int, modifiers: int) -> bool:
        return doors.paste_key(self.app, key, modifiers)

    def key_help(self) -> Sequence[KeyHelp]:
        return [("Ctrl+V", _("Paste a list"))]

    def handle(self, event: pygame.Event) -> None:
        if not any([entry.handle(event) for entry in self.choices.names]):  # noqa: C419 - all hear
            super().handle(event)

    def update(self, seconds: float) -> bool:
        return any(entry.update(seconds) for entry in self.choices.names)

    def proceed(self) -> None:
        try:
            opening.start(self.app, self.choices.setup())
        except TreTavoliError as error:
            self.app.tell(_("The game cannot start"), str(error))
            return
        self.app.settings.setups[self.choices.rules.id] = self.choices.remembered()
        self.app.keep_settings()

    def draw(self, canvas: Canvas) -> None:
        choices, rules = self.choices, self.choices.rules
        body, footer = page(canvas, _(rules.title), 1820)
        top = body.top + 96 if rules.switches or choices.offers else body.centery - _SEATS / 2
        seats = FRect(body.left, top, body.width, _SEATS)
        if isinstance(rules, CollectibleRules):
            seats.update(body.left, body.top + 20, body.width, body.height - 150)
        if len(rules.modes) > 1:
            self._draw_modes(canvas, FRect(body.left, seats.top - 108, body.width, 60))
        pitch, notes = seats.height / choices.count, []
        for seat in choices.seats:
            row = FRect(seats.left, seats.top + seat * pitch, seats.width, pitch - 8)
            notes.append(seating.draw_seat(choices, canvas, row, seat, self._browse))
        pointed, caution = "".join(notes), " ".join(choices.cautions())
        at, colour = (seats.centerx, seats.bottom + 14), MUTED if pointed else lighter(DANGER, 0.4)
        canvas.text(pointed or caution, at, 23, colour, anchor="center", width=seats.width)
        lower = FRect(body.left, body.bottom - _RULES + 4, body.width, _RULES)
        if choices.offers:
            self._draw_arena(canvas, FRect(lower.topleft, (330, lower.height)))
            lower.update(lower.left + 342, lower.top, lower.width - 342, lower.height)
        if rules.switches:
            self._draw_rules(canvas, lower)
        if isinstance(rules, CollectibleRules):
            self._draw_decks(canvas, FRect(seats.left, seats.bottom + 44, seats.width, 60))
        self._draw_footer(canvas, footer)
        if self._newcomer:
            self._draw_offer(canvas, FRect(body.right - 540, body.top - 108, 540, 80))

    def _draw_offer(self, canvas: Canvas, rect: FRect) -> None:
        canvas.glow(rect, CAN_PLAY, 14, 14)
        canvas.panel(rect, CAN_PLAY)
        words = FRect(rect.left + 20, rect.top + 8, rect.width - 230, rect.height - 16)
        canvas.paragraph(
            _("New to this game? Learn it in ten minutes."), words, 25, anchor="midleft"
        )
        teach = Button("teach", _("Teach me"), partial(learning.first_lesson, self.app, self.game))
        button(canvas, FRect(rect.right - 196, rect.top + 12, 184, rect.height - 24), teach)

    def _draw_decks(self, canvas: Canvas, rect: FRect) -> None:
        app, choices = self.app, self.choices
        if choices.has_sideboard:
            lengths = {False: _("One game"), True: _("Best of three, with sideboards")}
            place = FRect(rect.topleft, (760, rect.height))
            alternatives(
                canvas, place, ("length",), lengths, choices.best_of_three, choices.choose_length
            )
        buttons = [
            Button("paste", _("Paste a list"), partial(doors.paste, app)),
            Button("get", _("Get real cards"), partial(doors.get_cards, app, self.game)),
        ]
        button_row(canvas, FRect(rect.right - 600, rect.top, 600, rect.height), buttons, 12)

    def _draw_modes(self, canvas: Canvas, rect: FRect) -> None:
        choices, mode = self.choices, self.choices.mode
        titles = {each.id: _(each.title) for each in choices.rules.modes}
        place = FRect(rect.topleft, (rect.width - 532, rect.height))
        alternatives(canvas, place, ("mode",), titles, mode.id, choices.choose_mode)
        counts = {
            count: _("Two teams")
            if self.table.teams(mode.id, count)
            else _("{n} players").format(n=count)
            for count in mode.seats
        }
        place = FRect(rect.right - 520, rect.top, 520, rect.height)
        alternatives(canvas, place, ("count",), counts, choices.count, choices.choose_count)
        summary = self.table.mode_summary(mode.id, choices.count)
        canvas.text(summary, (rect.left + 8, rect.bottom + 23), 23, MUTED, width=rect.width - 16)

    def _draw_arena(self, canvas: Canvas, rect: FRect) -> None:
        offer = self.choices.arena
        picker = partial(self.app.push, arenas.Arenas(self.app, self.choices))
        hovered = canvas.controls.add(Spot(("button", "arena"), rect, picker))
        canvas.panel(rect, GOLD if hovered else DANGER if offer.problem else EDGE)
        canvas.text(_("Arena"), (rect.left + 20, rect.top + 28), 22, MUTED, Face.TITLE)
        canvas.text(_("Change…"), (rect.right - 20, rect.top + 28), 22, GOLD, anchor="midright")
        picture = FRect(rect.left + 20, rect.top + 52, rect.width - 40, rect.height - 100)
        arenas.draw_thumbnail(self.choices, canvas, picture, offer)
        at = (rect.centerx, rect.bottom - 26)
        canvas.text(offer.name, at, 24, PARCHMENT, Face.BOLD, "center", rect.width - 24)

    def _draw_rules(self, canvas: Canvas, rect: FRect) -> None:
        choices, rules = self.choices, self.choices.rules
        canvas.panel(rect)
        canvas.text(_("House rules"), (rect.left + 28, rect.top + 42), 22, MUTED, Face.TITLE)
        presets = {"published": _("As published"), "house": _("All house rules")}
        chosen = [name for name in presets if set(rules.switches_named([name])) == choices.switches]
        place = FRect(rect.centerx + 12, rect.top + 14, rect.width / 2 - 28, 56)
        alternatives(canvas, place, ("rules",), presets, "".join(chosen), choices.choose_preset)
        for index, each in enumerate(rules.switches):
            row = FRect(rect.left + 16, rect.top + 80 + 66 * (index // 2), rect.width - 32, 64)
            texts, flip = (_(each.title), _(each.summary)), partial(choices.flip, each.id)
            place = columns(row, 2)[index % 2]
            switch(canvas, place, ("switch", each.id), texts, each.id in choices.switches, flip)

    def _draw_footer(self, canvas: Canvas, rect: FRect) -> None:
        choices = self.choices
        button(canvas, FRect(rect.topleft, (200, 68)), Button("back", _("Back"), self.back))
        labels: dict[int | None, str] = {None: _("Toss for it")}
        labels.update(enumerate(choices.shown_names))
        place = FRect(0, rect.top + 6, 190 * len(labels), 56)
        place.centerx = rect.centerx + 30
        at = (place.left - 18, rect.centery)
        canvas.text(_("Who starts"), at, 22, MUTED, Face.TITLE, "midright")
        alternatives(canvas, place, ("first",), labels, choices.first, choices.choose_first)
        start = Button("start", _("Start"), self.proceed, gold=True)
        button(canvas, FRect(rect.right - 340, rect.top, 340, 68), start)


def offer_map(app: App, path: Path) -> None:
    """Open the set-up screen with a map chosen, or say what is wrong with the map."""
    open_already = [each for each in app.scenes if isinstance(each, SetUp) and each.choices.offers]
    if open_already:
        scene = open_already[0]
        while app.scene is not scene:
            app.pop()
    else:
        # A game that is being played stays underneath, until another is started.
        scene = SetUp(app, next(game for game, entry in GAMES.items() if entry.levels))
        app.push(scene)
    path, choices = path.absolute(), scene.choices
    choices.maps = app.maps = list(dict.fromkeys([*app.maps, path]))
    choices.read_arenas()
    arenas.choose(app, choices, next(each for each in choices.offers if each.path == path))

"""Between the games of a best of three: each player sideboards, and the loser says who starts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.collectible import contest
from game.collectible.contest import Lineup
from game.collectible.rules import CollectibleRules, read_in_use
from game.engine.errors import DataError, TreTavoliError
from game.engine.language import _, ngettext
from game.engine.setup import Setup
from game.library.decklists.deck import Decklist, Slot
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.decks import insight
from game.ui.decks.carrying import Carrying
from game.ui.decks.listing import Listing
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.scenes.dialogs import spoken
from game.ui.scenes.page import page
from game.ui.theme import CAN_PLAY, DANGER, EDGE, GOLD, MUTED, NIGHT, PARCHMENT, lighter
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, button, button_row

if TYPE_CHECKING:
    from game.ui.app import App


class Between(Carrying):
    def __init__(
        self,
        app: App,
        rules: CollectibleRules,
        setup: Setup,
        winners: Sequence[int],
        start: Callable[[Setup], None],
    ) -> None:
        super().__init__(app, LOOKS[rules.id])
        assert setup.contest is not None
        self._rules, self._setup, self._winners, self._start = rules, setup, winners, start
        self._contest, self._records = setup.contest, read_in_use(setup).cards
        seats = range(len(setup.seats))
        self.decks = [self._deck(contest.lineup(setup, seat)) for seat in seats]
        self._humans = setup.humans
        self.waiting = [seat for seat in self._humans if self.decks[seat].size(side=True)]
        """Those who have yet to sideboard. The AI keeps its deck."""
        self.covered = len(self._humans) > 1
        self._listings = {False: Listing(rules.id, across=2), True: Listing(rules.id)}
        self._previewed: Slot | None = None
        self._complaint = ""

    def _deck(self, lineup: Lineup) -> Decklist:
        slots = [
            Slot(count, key, self._records[key], side)
            for side, part in ((False, lineup.cards), (True, lineup.sideboard))
            for key, count in part.items()
        ]
        return Decklist("", tuple(slots))

    @property
    def _chooser(self) -> int:
        return contest.chooser(self._contest, self._winners)

    @property
    def _surplus(self) -> int:
        """100.4a: cards are swapped one for one."""
        seat = self.waiting[0]
        return self.decks[seat].size() - sum(contest.lineup(self._setup, seat).cards.values())

    # Input

    def proceed(self) -> None:
        if not self.waiting:
            self._begin(self._chooser)
        elif self.covered:
            self.covered = False
        elif not self._surplus:
            del self.waiting[0]
            self.covered, self._previewed, self._complaint = len(self._humans) > 1, None, ""

    def back(self) -> None:
        if not self.let_go():
            super().back()

    def _begin(self, first: int) -> None:
        def listed(deck: Decklist, side: bool) -> dict[str, int]:
            return {slot.key or "": slot.copies for slot in deck.part(side=side)}

        lineups = [Lineup(listed(deck, False), listed(deck, True)) for deck in self.decks]
        try:
            self._start(contest.next_game(self._rules, self._setup, self._winners, lineups, first))
        except TreTavoliError as error:
            self.app.tell(_("The game cannot start"), str(error))

    def _move(self, slot: Slot) -> None:
        try:
            self._rules.compile(slot.record)
        except DataError as error:
            why = _("`{name}` cannot be played: {reason}").format(name=slot.name, reason=error)
            self._complaint = spoken(why)
            return
        seat, there = self.waiting[0], slot._replace(copies=1, side=not slot.side)
        self.decks[seat] = self.decks[seat].plus(slot._replace(copies=-1), there)
        self._listings[there.side].reveal(there)
        self._complaint = ""

    def _reset(self) -> None:
        seat = self.waiting[0]
        self.decks[seat] = self._deck(contest.lineup(contest.again(self._setup), seat))

    def slot_at(self, spot: Spot | None) -> Slot | None:
        if spot is None or spot.key[0] != "row" or not self.waiting:
            return None
        return next((s for s in self.decks[self.waiting[0]].slots if s.place == spot.key[1:]), None)

    def drop(self, slot: Slot, target: Spot | None) -> None:
        if target is not None and target.key == ("pile", not slot.side):
            self._move(slot)

    def scroll(self, lines: int) -> None:
        slot = self.slot_at(self.controls.pointed())
        self._listings[bool(slot and slot.side)].pages.scroll(3 * lines)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        names = self._setup.names
        if not self.waiting:
            self._draw_start(canvas)
        elif self.covered:
            text = _("Take the mouse. Everyone else, look away: your cards come next.")
            ready = Button("ready", _("Show my cards"), self.proceed, gold=True)
            self._draw_call(canvas, names[self.waiting[0]], text, [ready])
        else:
            self._draw_sideboarding(canvas, self.waiting[0])

    def _draw_start(self, canvas: Canvas) -> None:
        seat, names = self._chooser, self._setup.names
        if seat in self._humans:
            text = _("{name} chooses who plays first. The first player skips their first draw.")
            buttons = [
                Button(
                    f"first {each}",
                    _("{name} starts").format(name=names[each]),
                    begin,
                    each == seat,
                )
                for each in (1 - seat, seat)
                for begin in [partial(self._begin, each)]
            ]
        else:
            text = _("{name} chooses to play first.")
            buttons = [Button("start", _("Start"), self.proceed, gold=True)]
        title = _("Game {n}").format(n=self._contest.game + 1)
        self._draw_call(canvas, title, text.format(name=names[seat]), buttons)

    def _draw_call(self, canvas: Canvas, title: str, text: str, buttons: Sequence[Button]) -> None:
        canvas.backdrop(NIGHT)
        x, y = canvas.rect.center
        canvas.emblem("crossed-swords", (x, y - 250), 130, GOLD)
        canvas.text(title, (x, y - 100), 80, GOLD, Face.TITLE, "center", 1500)
        canvas.text(self._score(), (x, y - 14), 38, PARCHMENT, Face.BOLD, "center", 1500)
        canvas.text(text, (x, y + 54), 30, MUTED, anchor="center", width=1700)
        button_row(canvas, centred((x, y + 170), 460 * len(buttons), 76), buttons, 20)
        button(canvas, centred((x, y + 264), 220, 54), Button("back", _("Back"), self.back))

    def _score(self) -> str:
        (one, other), wins = self._setup.names, self._contest.after(self._winners)
        return f"{one}  {wins[0]} – {wins[1]}  {other}"

    def _draw_sideboarding(self, canvas: Canvas, seat: int) -> None:
        title = _("{name}'s sideboard").format(name=self._setup.names[seat])
        body, footer = page(canvas, title, 1820)
        deck, surplus = self.decks[seat], self._surplus
        self._previewed = self.slot_at(self.controls.hovered) or self._previewed
        for side, left, width in ((False, body.left, 900), (True, body.left + 916, 480)):
            self._draw_part(canvas, FRect(left, body.top, width, body.height), deck, side)
        middle = body.right - 200
        canvas.text(self._score(), (middle, body.top + 20), 28, anchor="center", width=400)
        shown = self._previewed or deck.slots[-1]
        cards.draw(canvas, self.looks.picture(shown.record), (middle, body.top + 330), 380)
        place = FRect(middle - 190, body.bottom - 190, 380, 180)
        insight.draw_curve(canvas, place, deck, self._rules.id)
        text, colour = _("Click or drag cards to swap them, one for one."), MUTED
        if surplus > 0:
            text = ngettext("Take {n} more card out.", "Take {n} more cards out.", surplus)
        elif surplus < 0:
            text = ngettext("Bring {n} more card in.", "Bring {n} more cards in.", -surplus)
        if surplus or self._complaint:
            colour = lighter(DANGER, 0.5) if self._complaint else GOLD
        line = FRect(footer.left + 540, footer.top, footer.width - 900, footer.height)
        canvas.paragraph(self._complaint or text.format(n=abs(surplus)), line, 26, colour, "center")
        buttons = [
            Button("back", _("Back"), self.back),
            Button("reset", _("As in game 1"), self._reset),
        ]
        button_row(canvas, FRect(footer.topleft, (520, 68)), buttons)
        done = Button("done", _("Done"), None if surplus else self.proceed, gold=True)
        button(canvas, FRect(footer.right - 340, footer.top, 340, 68), done)
        self.draw_carried(canvas)

    def _draw_part(self, canvas: Canvas, rect: FRect, deck: Decklist, side: bool) -> None:
        aimed = canvas.controls.add(Spot(("pile", side), rect, drop=True, stop=False))
        canvas.panel(rect, CAN_PLAY if aimed and self.carried else EDGE)
        title = (_("Sideboard: {n}") if side else _("Deck: {n}")).format(n=deck.size(side=side))
        canvas.text(title, (rect.centerx, rect.top + 34), 30, GOLD, Face.TITLE, "center")
        area = FRect(rect.left + 12, rect.top + 62, rect.width - 24, rect.height - 72)
        self._listings[side].draw(canvas, area, deck.part(side=side), (), self._move)

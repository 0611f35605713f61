"""What the lab has found so far: win rates, dead cards, and the games themselves."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.lab.findings import Dead, Score, dead_cards, score
from game.ai.lab.run import Run
from game.ai.lab.trial import Bout, Ending, Trial
from game.engine.errors import TreTavoliError
from game.engine.language import _, ngettext
from game.ui.canvas import Canvas, centred
from game.ui.controls import Key, Spot
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.lab import rates
from game.ui.scene import Scene
from game.ui.scenes.dialogs import spoken
from game.ui.scenes.replay import Replay
from game.ui.theme import (
    CAN_PLAY,
    DANGER,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PARCHMENT,
    RAISED,
    Colour,
    lighter,
    mix,
)
from game.ui.widgets import cards
from game.ui.widgets.bars import progress_bar
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App

ALL: Key = ("rate", "all")
_FIRST: Key = ("rate", "first", True)
_SECOND: Key = ("rate", "first", False)
_ROW = 58
_DEAD_SHOWN = 9


class Results(Scene):
    def __init__(self, app: App, trial: Trial, games: int) -> None:
        super().__init__(app)
        self._trial, self._batch, self._looks = trial, games, LOOKS[trial.game]
        self._rivals, self._games = Pages(1, 6), Pages(1, 11)
        self.chosen = ALL
        """The row of the chart whose games the other two panels are about."""
        self.played: list[Bout] = []
        self.scores: dict[Key, Score] = {}
        self.shown: list[Bout] = []
        self.dead: list[Dead] = []
        self._tally()
        self.run = Run(trial, app.wake)
        self.run.play(games)

    def close(self) -> None:
        self.run.cancel()

    def back(self) -> None:
        """Escape stops the games first, so that a slip does not throw the results away."""
        if self.run.running:
            self.run.cancel()
        else:
            self.app.pop()

    def proceed(self) -> None:
        if not self.run.running:
            self.run.play(self._more)

    @property
    def _more(self) -> int:
        return self.run.wanted - len(self.played) or self._batch

    def update(self, seconds: float) -> bool:
        if len(played := self.run.played) != len(self.played):
            self.played = list(played)
            self._tally()
        if (failure := self.run.take_failure()) is not None:
            self.app.tell(_("The games have stopped"), spoken(failure))
        return False

    def _tally(self) -> None:
        groups: dict[Key, list[Bout]] = {ALL: self.played, _FIRST: [], _SECOND: []}
        groups |= {("rate", "rival", index): [] for index in range(len(self._trial.rivals))}
        for game in self.played:
            groups["rate", "first", game.went_first].append(game)
            groups["rate", "rival", game.rival].append(game)
        self.scores = {key: score(games) for key, games in groups.items()}
        self.shown = groups[self.chosen]
        self.dead = dead_cards(self.shown)[:_DEAD_SHOWN]

    def _choose(self, key: Key) -> None:
        self.chosen, self._games.top = key, 0
        self._tally()

    def _watch(self, game: Bout) -> None:
        try:
            self.app.push(Replay(self.app, self._trial.replay(game)))
        except TreTavoliError as error:
            self.app.tell(_("Deck lab"), spoken(str(error)))
        else:
            if game.failure is not None:
                self.app.tell(_("This game did not end"), spoken(game.failure))

    def scroll(self, lines: int) -> None:
        pointed = self.controls.pointed()
        (self._rivals if pointed and pointed.key[0] == "rate" else self._games).scroll(lines)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(NIGHT)
        window = centred(canvas.rect.center, 1860, 1040)
        heading = _("Deck lab: {name}").format(name=self._trial.deck.name)
        at = (window.left + 4, window.top + 34)
        canvas.text(heading, at, 54, GOLD, Face.TITLE, width=window.width)
        chart = FRect(window.left, window.top + 88, 940, 866)
        dead = FRect(chart.right + 16, chart.top, 444, chart.height)
        games = FRect(dead.right + 16, chart.top, 444, chart.height)
        self._draw_chart(canvas, chart)
        self._draw_games(canvas, games)
        self._draw_footer(canvas, FRect(window.left, window.bottom - 66, window.width, 66))
        self._draw_dead(canvas, dead)

    def _draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        inner = rect.inflate(-24, -24)
        self._draw_headline(canvas, FRect(inner.left + 14, inner.top, inner.width - 28, 130))

        def rate(row: FRect, key: Key, label: str) -> None:
            spot = (key, key == self.chosen, partial(self._choose, key))
            rates.draw_rate(canvas, row, label, self.scores[key], spot)

        rates.draw_scale(canvas, FRect(inner.left, inner.top + 150, inner.width, 28))
        sides = {ALL: _("All games"), _FIRST: _("Going first"), _SECOND: _("Going second")}
        for at, (key, label) in enumerate(sides.items()):
            rate(FRect(inner.left, inner.top + 182 + _ROW * at, inner.width, _ROW - 4), key, label)
        bar = FRect(inner.left + 14, inner.top + 376, inner.width - 14, 46)
        canvas.text(_("By opponent"), bar.midleft, 28, GOLD, Face.TITLE, width=500)
        area = FRect(inner.left, bar.bottom + 10, inner.width, _ROW * self._rivals.down)
        canvas.controls.add_list(area, self._rivals.scroll)
        for (index, deck), row in self._rivals.shown([*enumerate(self._trial.rivals)], area, 4):
            rate(row, ("rate", "rival", index), deck.name)
        self._rivals.draw(canvas, FRect(bar.right - 300, bar.top, 300, bar.height), "rivals")
        note = _(
            "The whisker is the 95% confidence interval, and a draw counts as half a win. "
            "Choose a row to see its games and dead cards."
        )
        place = FRect(bar.left, area.bottom + 2, inner.width - 28, inner.bottom - area.bottom - 2)
        canvas.paragraph(note, place, 22, MUTED, "midleft")

    def _draw_headline(self, canvas: Canvas, rect: FRect) -> None:
        total = self.scores[ALL]
        if not total.games:
            text = _("Shuffling…") if self.run.running else _("No game has been finished.")
            canvas.text(text, rect.center, 34, MUTED, anchor="center", width=rect.width)
            return
        canvas.text(f"{total.rate:.0%}", rect.midleft, 104, GOLD, Face.BOLD, width=240)
        left, width = rect.left + 256, rect.width - 256
        sure = _("Win rate, between {low:.0%} and {high:.0%}").format(
            low=total.interval[0], high=total.interval[1]
        )
        canvas.text(sure, (left, rect.centery - 22), 32, PARCHMENT, Face.BOLD, width=width)
        counts = [
            _("Wins: {n}").format(n=total.wins),
            _("Losses: {n}").format(n=total.losses),
            _("Draws: {n}").format(n=total.draws),
        ]
        if failed := len(self.played) - total.games:
            counts.append(_("Unfinished: {n}").format(n=failed))
        canvas.text(" · ".join(counts), (left, rect.centery + 24), 25, MUTED, width=width)

    def _draw_dead(self, canvas: Canvas, rect: FRect) -> None:
        inner = _titled_panel(canvas, rect, _("Dead in hand"))
        about = _("Turns per game in which a card was held but could not be played.")
        canvas.paragraph(about, FRect(inner.topleft, (inner.width, 60)).inflate(-16, 0), 22, MUTED)
        area = FRect(inner.left, inner.top + 70, inner.width, inner.height - 70)
        if self.shown and not self.dead:
            canvas.paragraph(_("No card has sat dead."), area, 26, MUTED, "center")
        pitch, raised = area.height / _DEAD_SHOWN, None
        for at, dead in enumerate(self.dead):
            row = FRect(area.left, area.top + at * pitch, area.width, pitch - 4)
            if canvas.controls.add(Spot(("dead", dead.key), row, group=("dead",))):
                canvas.box(row, RAISED, 10)
                raised = self._trial.deck.records[dead.key]
            self._draw_dead_card(canvas, row.inflate(-16, -8), dead)
        if raised is not None:
            cards.draw(canvas, self._looks.picture(raised), (rect.left - 200, rect.centery), 360)

    def _draw_dead_card(self, canvas: Canvas, row: FRect, dead: Dead) -> None:
        name, top = self._looks.name(self._trial.deck.records[dead.key]), row.top + 16
        canvas.text(name, (row.left, top), 25, PARCHMENT, width=row.width - 64)
        whole, tenths = f"{dead.turns:.1f}".split(".")
        turns = _("{whole}.{tenths}").format(whole=whole, tenths=tenths)
        canvas.text(turns, (row.right, top), 26, GOLD, anchor="midright")
        track = FRect(row.left, row.top + 42, row.width - 170, 12)
        canvas.box(track, INK, 6)
        width = max(1, round(25 * dead.turns / self.dead[0].turns)) * track.width / 25
        canvas.box((track.topleft, (width, track.height)), mix(MUTED, PARCHMENT, 0.2), 6)
        often = _("in {share:.0%} of games").format(share=dead.games)
        canvas.text(often, (row.right, track.centery), 20, MUTED, anchor="midright", width=162)

    def _draw_games(self, canvas: Canvas, rect: FRect) -> None:
        inner = _titled_panel(canvas, rect, _("Watch a game"))
        area = FRect(inner.topleft, (inner.width, inner.height - 58))
        canvas.controls.add_list(area, self._games.scroll)
        for game, row in self._games.shown(self.shown, area, 4):
            self._draw_game(canvas, row, game, partial(self._watch, game))
        self._games.draw(canvas, FRect(inner.left, inner.bottom - 48, inner.width, 48), "games")

    def _draw_game(self, canvas: Canvas, row: FRect, game: Bout, watch: Callable[[], None]) -> None:
        hovered = canvas.controls.add(Spot(("game", game.number), row, watch, group=("games",)))
        canvas.box(row, RAISED if hovered else INK, 10, GOLD if hovered else None)
        verdict, colour = _verdict(game.ending)
        canvas.text(verdict, (row.left + 12, row.centery), 24, colour, Face.BOLD, width=98)
        left, width = row.left + 120, row.width - 156
        rival = self._trial.rivals[game.rival].name
        canvas.text(rival, (left, row.centery - 12), 24, PARCHMENT, width=width)
        details: Sequence[str] = (
            _("Going first") if game.went_first else _("Going second"),
            ngettext("{n} turn", "{n} turns", game.turns).format(n=game.turns),
        )
        canvas.text(" · ".join(details), (left, row.centery + 14), 20, MUTED, width=width)
        x, y = row.right - 26, row.centery
        canvas.polygon([(x, y - 9), (x + 14, y), (x, y + 9)], GOLD if hovered else MUTED)

    def _draw_footer(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, FRect(rect.topleft, (232, 66)), Button("back", _("Back"), self.app.pop))
        track = FRect(rect.left + 260, rect.centery - 14, 680, 28)
        done, wanted = len(self.played), self.run.wanted
        progress_bar(canvas, track, done / wanted)
        status = [_("{n} of {total} games").format(n=done, total=wanted)]
        left = track.right + 16
        if self.run.running:
            # Not where the last page's gold button was: a double click would cancel.
            cancel = Button("cancel", _("Cancel"), self.run.cancel)
            button(canvas, FRect(left, rect.top, 232, 66), cancel)
            left += 240
            status += _time_left(self.run.seconds_left)
        else:
            label = ngettext("Play {n} more", "Play {n} more", self._more).format(n=self._more)
            more = Button("more", label, self.proceed, gold=True)
            button(canvas, FRect(rect.right - 444, rect.top, 444, 66), more)
        canvas.text(" · ".join(status), (left + 8, rect.centery), 25, MUTED, width=436)


def _titled_panel(canvas: Canvas, rect: FRect, title: str) -> FRect:
    """Returns the room under the title."""
    canvas.panel(rect)
    canvas.text(title, (rect.left + 20, rect.top + 38), 28, GOLD, Face.TITLE, width=rect.width - 40)
    return FRect(rect.left + 12, rect.top + 72, rect.width - 24, rect.height - 84)


def _verdict(ending: Ending) -> tuple[str, Colour]:
    return {
        Ending.WON: (_("Win"), CAN_PLAY),
        Ending.LOST: (_("Loss"), lighter(DANGER, 0.25)),
        Ending.DRAWN: (_("Drawn"), PARCHMENT),
        Ending.UNFINISHED: (_("Unfinished"), MUTED),
    }[ending]


def _time_left(seconds: float | None) -> list[str]:
    if seconds is None:
        return []
    if seconds > 90:
        return [_("about {n} min left").format(n=round(seconds / 60))]
    return [_("about {n} s left").format(n=5 * max(1, math.ceil(seconds / 5)))]

"""A game being played: its autosave, its menu and its result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.faults import Choosing, Thinking, clue_of
from game.engine.language import _
from game.engine.match import Match, Step
from game.engine.setup import Setup
from game.storage import progress
from game.storage.autosaves import Autosave
from game.ui.canvas import Canvas
from game.ui.coach.hint import Hint
from game.ui.controls import KeyHelp
from game.ui.scene import COMMAND, Rescue
from game.ui.scenes.live import Live
from game.ui.scenes.pause import Pause
from game.ui.scenes.result import Result
from game.ui.widgets.buttons import Button, button, button_row

if TYPE_CHECKING:
    from game.ui.app import App


class Play(Live):
    def __init__(
        self, app: App, match: Match, autosave: Autosave, start: Callable[[App, Setup], None]
    ) -> None:
        """`start` opens a new game, for a rematch."""
        super().__init__(app, match)
        self.start = start
        self.hint = Hint(self)
        self._autosave = autosave
        self.is_saved = True
        self._opened = False
        self._announced: Step | None = None
        """The ending that has been celebrated."""

    def resume(self) -> None:
        super().resume()
        if not (self._opened or self.over):
            # Continue opens the newest save, which must be this game even if nothing is chosen.
            self._opened = True
            self._save()

    def close(self) -> None:
        self.hint.dismiss()
        super().close()
        if self.match.state.outcome is None:
            with suppress(TreTavoliError):
                self._autosave.write(self.match)

    def rescue(self, error: BaseException) -> Rescue:
        self._autosave.salvaging = True
        try:
            self._autosave.write(self.match)
            news = [_("Your game is saved.")]
        except TreTavoliError as failure:
            news = [_("Your game could not be saved ({cause}).").format(cause=failure)]
        if clue_of(error, Thinking):
            self.thinker.forgiving = True
            if self.thinking:
                news.append(_("If you carry on, a simpler AI decides wherever this one fails."))
        elif clue_of(error, Choosing):
            news.append(_("The move that failed was not made."))
        movers = self.humans or range(self.match.state.seats)
        seat = max(movers, key=self.match.last_choice)
        go_back = partial(self._sit_again, seat) if self.match.can_take_back(seat) else None
        return Rescue(" ".join(news), _("Carry on"), self._sit_again, go_back)

    def _sit_again(self, taking_back: int | None = None) -> None:
        """At a new table, since the error may have left this one in any state."""
        fresh = Play(self.app, self.match, self._autosave, self.start)
        fresh.thinker.forgiving = self.thinker.forgiving
        if taking_back is not None:
            self.match.take_back(taking_back)
            while fresh._is_midway(taking_back):
                self.match.undo(taking_back)
            fresh.shown = len(self.match.steps) - 1
            fresh._asked = self.match.steps[-1] if self.humans else None
        self.app.push(fresh)

    def play_next(self, setup: Setup) -> None:
        """The next game of a best of three, which is saved before this one is closed."""
        following = Play(self.app, Match(self.match.rules, setup), Autosave(), self.start)
        self.app.to_title()
        self.app.push(following)
        if following.is_saved:
            with suppress(TreTavoliError):
                self._autosave.close_contest(self.match)

    def concede(self, seat: int) -> None:
        self._stop_thinking()
        self.match.concede(seat)
        self.shown = len(self.match.steps) - 1
        self._changed()

    def _show_result(self) -> None:
        last = self.match.steps[-1]
        self.app.push(Result(self.app, self, news=self._announced is not last))
        self._announced = last

    def _changed(self) -> None:
        super()._changed()
        try:
            progress.count_game(self.match)
        except TreTavoliError as error:
            self.app.tell(_("Your progress could not be saved"), str(error))

    def _save(self) -> None:
        try:
            moved = self._autosave.write(self.match)
        except TreTavoliError as error:
            # Said once, not at every choice; it is tried again each time.
            if self.is_saved:
                self.is_saved = False
                self.app.tell(_("The game is not being saved"), str(error))
            return
        self.is_saved = True
        if moved:
            text = _("From here on they are two games, and both are in Saved games.")
            self.app.tell(_("Another window is playing this game"), text)

    def pause(self) -> None:
        self.app.push(Pause(self.app, self))

    def update(self, seconds: float) -> bool:
        busy = super().update(seconds)
        self.hint.update()
        return busy

    def back(self) -> None:
        if not (self.let_go() or self.hint.dismiss()):
            super().back()

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key != pygame.K_h or modifiers & COMMAND:
            return super().shortcut(key, modifiers)
        self._skip()
        self.hint.toggle()
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        return [("H", _("Show a hint, or put it away")), *super().key_help()]

    def place_focus(self) -> None:
        super().place_focus()
        self.hint.lead_focus()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.hint.draw(canvas)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, FRect(rect.topleft, (rect.width - 96, 66)), self._main_button())
        self.hint.draw_button(canvas, FRect(rect.right - 88, rect.top, 88, 66))
        small = [
            self._undo_button(),
            Button("help", _("Help"), self._help),
            Button("menu", _("Menu"), self.pause),
        ]
        button_row(canvas, FRect(rect.left, rect.bottom - 48, rect.width, 48), small, 8)

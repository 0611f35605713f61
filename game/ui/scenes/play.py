"""A game being played: whose eyes the table is for, the AI's turns, undo and autosave."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.thinking import Thinker
from game.engine import chance
from game.engine.decision import Answer, Decision
from game.engine.errors import TreTavoliError
from game.engine.events import Event, visible
from game.engine.language import _
from game.engine.match import Match, Step
from game.engine.setup import HUMAN, Setup
from game.registry import entry_named
from game.storage import saves
from game.ui.canvas import Canvas
from game.ui.controls import KeyHelp, Spot
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.pause import Pause
from game.ui.scenes.result import Result
from game.ui.scenes.seated import Seated
from game.ui.scenes.sheets import Guide
from game.ui.tables.sight import sight_of
from game.ui.widgets.buttons import Button, button, button_row

if TYPE_CHECKING:
    from game.ui.app import App


class Play(Seated):
    def __init__(
        self, app: App, match: Match, autosave: Path, start: Callable[[App, Setup], None]
    ) -> None:
        """`start` opens a new game, for a rematch."""
        super().__init__(app, match)
        self.start = start
        self.humans = [n for n, seat in enumerate(match.setup.seats) if seat.player == HUMAN]
        self.viewer = self.humans[0] if len(self.humans) == 1 else None
        self.shown = len(match.steps) - 1
        """The step that is on the table. It trails the match while animations play."""
        self._autosave = autosave
        self._saving = True
        self.thinker = Thinker(app.wake)
        self.thinking = False
        self._result_seen = False
        self._asked: Step | None = None
        """A step after which a person has been asked: the table no longer answers for them."""
        self._watched = 0
        """The last step that was shown with the hands covered, so that everyone saw it."""

    def resume(self) -> None:
        self.let_go()
        self._show()
        self._hand_over()

    def close(self) -> None:
        self._stop_thinking()
        if self.match.state.outcome is None:
            # Continue opens the newest save, which must be this game even if nothing was chosen.
            with suppress(TreTavoliError):
                saves.autosave(self.match, self._autosave)

    def play_next(self, setup: Setup) -> None:
        """The next game of a best of three, which is saved before this one is closed."""
        following = Play(
            self.app, Match(self.match.rules, setup), saves.new_autosave_path(), self.start
        )
        self.app.to_title()
        self.app.push(following)
        following._save()
        if following._saving:
            with suppress(TreTavoliError):
                saves.close_contest(self._autosave)

    def seat(self, viewer: int) -> None:
        """Give the table to a person, who is first shown what happened while they looked away."""
        self.viewer, self.shown = viewer, max(self.match.last_choice(viewer), self._watched)

    def uncover(self) -> None:
        decision = self.table.sight.decision
        if decision is not None and self.viewer is None:
            self.app.push(Curtain(self.app, self, decision.seat))

    @property
    def chooser(self) -> int | None:
        """The person at the mouse."""
        decision = self.table.sight.decision
        return self.viewer if decision is None else decision.seat

    # Time

    def update(self, seconds: float) -> bool:
        self.table.update(seconds)
        self._think()
        if self.table.animating:
            return True
        if self.shown < len(self.match.steps) - 1:
            self._advance()
        elif self.thinking and self.thinker.done:
            self.thinking = False
            self.match.play(self.thinker.result())
            self._changed()
        elif answers := self._unasked():
            self.match.play(answers[0])
            if self.match.steps[-1].seat in self.humans:
                self.match.mark_automatic()
            self._changed()
        elif self.match.state.outcome is not None and not self._result_seen:
            self._show_result()
        elif self._person_asked() is not None and self._asked is not self.match.steps[-1]:
            # The table meant to answer, until a stop was set while it animated.
            self._show()
        else:
            return self._hand_over()
        return True

    def _unasked(self) -> Sequence[Answer]:
        """The answer to the pending decision, if it takes neither a person nor any thought."""
        state, decision = self.match.state, self.match.state.decision
        if decision is None or self._asked is self.match.steps[-1]:
            return ()
        if decision.seat not in self.humans:
            return (decision.first_answer(),) if decision.forced else ()
        return self.table.unasked(decision, state.view(decision.seat))

    def _person_asked(self) -> Decision | None:
        """The decision that the table has come to, if it waits for a person."""
        decision = self.match.state.decision
        if decision is None or decision.seat not in self.humans:
            return None
        return None if self.shown < len(self.match.steps) - 1 or self._unasked() else decision

    def _think(self) -> None:
        match, decision = self.match, self.match.state.decision
        if decision and decision.seat not in self.humans and not (self.thinking or decision.forced):
            self.thinking = True
            level, judge = (
                match.setup.seats[decision.seat].player,
                entry_named(match.rules.id).judge,
            )
            seed = chance.derive(match.setup.seed, decision.seat, len(match.steps))
            self.thinker.start(level, judge, match.state, seed)

    def _stop_thinking(self) -> None:
        self.thinker.cancel()
        self.thinking = False

    def _hand_over(self) -> bool:
        """Cover the hand if another person must take the mouse. Says whether it did."""
        decision = self._person_asked()
        if decision is None or decision.seat == self.chooser:
            return False
        self.viewer = None
        self._show()
        if self.table.sight.decision is None:
            self.app.push(Curtain(self.app, self, decision.seat))
        return True

    def _advance(self) -> None:
        """Put the next step on the table, or all that one gesture of the viewer's made."""
        steps, events = self.match.steps, []
        while self.shown < len(steps) - 1:
            self.shown += 1
            events += visible(steps[self.shown].events, self.viewer)
            if steps[self.shown].seat != self.viewer:
                break
        self._show(events)

    def _show(self, events: Sequence[Event] = ()) -> None:
        sight = sight_of(self.match, self.shown, self.viewer, playing=True)
        decision = self._person_asked()
        if decision is not None:
            self._asked = self.match.steps[-1]
            if self.viewer is None:
                decision = self.table.in_the_open(decision, self.match.state.view(decision.seat))
            elif self.viewer != decision.seat:
                decision = None
        if self.viewer is None and (events or decision is not None):
            self._watched = self.shown
        self.show(sight._replace(decision=decision), events)

    def _show_result(self) -> None:
        self._result_seen = True
        self.app.push(Result(self.app, self))

    # Choices

    def play(self, answers: Sequence[Answer]) -> None:
        chooser = self.chooser
        for answer in answers:
            decision = self.match.state.decision
            # A later answer of a gesture is needless where the rules ran on by themselves.
            if decision is not None and decision.seat == chooser and decision.allows(answer):
                self.match.play(answer)
        self._changed()

    def concede(self, seat: int) -> None:
        self._stop_thinking()
        self.match.concede(seat)
        self.shown = len(self.match.steps) - 1
        self._changed()

    def _undo(self, undo: Callable[[int], None], seat: int) -> None:
        self._stop_thinking()
        undo(seat)
        while self._is_midway(seat):
            self.match.undo(seat)
        self.shown = len(self.match.steps) - 1
        self._watched = min(self._watched, self.shown)
        self._asked, self._result_seen = self.match.steps[-1], False
        self.table.undone()
        self._changed()

    def _is_midway(self, seat: int) -> bool:
        state = self.match.state
        return (
            state.decision is not None
            and self.match.can_undo(seat)
            and self.table.is_midway(state.decision, state.view(seat))
        )

    def retract(self) -> bool:
        seat = self.chooser
        if seat is None or not self._is_midway(seat):
            return False
        self._undo(self.match.undo, seat)
        return True

    def _changed(self) -> None:
        self._advance()
        last = self.match.steps[-1]
        # A run of passes is saved once, where it ends.
        if not self.match.is_pass(last) or last is self._asked or last.state.outcome is not None:
            self._save()

    def _save(self) -> None:
        try:
            saves.autosave(self.match, self._autosave)
            self._saving = True
        except TreTavoliError as error:
            # Said once, not at every choice; it is tried again each time.
            if self._saving:
                self._saving = False
                self.app.tell(_("The game is not being saved"), str(error))

    def _undo_button(self) -> Button:
        match, seat = self.match, self.chooser
        if seat is not None and match.can_undo(seat):
            return Button("undo", _("Undo"), partial(self._undo, match.undo, seat))
        if seat is not None and self.humans == [seat] and match.can_take_back(seat):
            text = _(
                "This goes back to before your last choice, past cards that have been seen. "
                "The record of the game will show it."
            )
            action = partial(self._undo, match.take_back, seat)
            ask = partial(self.app.push, Confirm(self.app, _("Take back"), text, action))
            return Button("undo", _("Take back"), ask)
        refusal = partial(self.table.handling.complain, _("There is nothing to undo."))
        return Button("undo", _("Undo"), None, refusal=refusal)

    def _main_button(self) -> Button:
        if self.match.state.outcome is not None:
            return Button("main", _("Result"), self._show_result, gold=True)
        return self.table.main_button()

    # Input and drawing

    def press(self, spot: Spot | None) -> None:
        # The click that skips a rival's move must not also make one.
        idle = (
            spot is not None and spot.action is None and not self.table.handling.can_hold(spot.key)
        )
        super().press(None if self._skip() and idle else spot)

    def proceed(self) -> None:
        if not self._skip():
            _push(self._main_button())

    def _skip(self) -> bool:
        """Catch up with the match. Says whether someone else's doing was being shown."""
        last = len(self.match.steps) - 1
        behind = self.shown < last
        watching = self.table.animating and self.match.steps[self.shown].seat != self.viewer
        self.table.skip()
        if behind:
            self.shown = last
            self._show()
        return behind or watching

    def back(self) -> None:
        if not (self.let_go() or self.retract()):
            self._pause()

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_z and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.let_go()
            _push(self._undo_button())
        elif key == pygame.K_F1:
            self._help()
        else:
            return super().shortcut(key, modifiers)
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        return [("F1", _("How to play")), ("Ctrl+Z", _("Undo")), *super().key_help()]

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self))

    def _help(self) -> None:
        self.app.push(Guide(self.app, self.table))

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self._status(), partial(self._draw_buttons, canvas))

    def _status(self) -> str:
        step = self.match.steps[self.shown]
        decision = step.state.decision
        if self.table.animating and step.seat is None:
            return _("The cards are being dealt…")
        seat = step.seat if self.table.animating else decision.seat if decision else None
        if seat is None:
            return _("The game is over.")
        return _("{name} is playing…").format(name=self.match.setup.names[seat])

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, FRect(rect.topleft, (rect.width, 66)), self._main_button())
        small = [
            self._undo_button(),
            Button("help", _("Help"), self._help),
            Button("menu", _("Menu"), self._pause),
        ]
        button_row(canvas, FRect(rect.left, rect.bottom - 48, rect.width, 48), small, 8)


def _push(what: Button) -> None:
    action = what.action or what.refusal
    if action is not None:
        action()

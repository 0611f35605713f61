"""A match that people are playing: whose eyes the table is for, the AI's turns, and undo."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.thinking import Thinker
from game.engine import chance
from game.engine.decision import Answer, Decision
from game.engine.events import Event, visible
from game.engine.faults import Thinking, marking
from game.engine.language import _
from game.engine.match import Match, Step
from game.registry import entry_named
from game.ui.canvas import Canvas
from game.ui.controls import KeyHelp, Spot
from game.ui.scene import COMMAND
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.seated import Seated
from game.ui.scenes.sheets import Guide
from game.ui.tables.sight import sight_of
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Live(Seated):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.humans = match.setup.humans
        self.viewer = self.humans[0] if len(self.humans) == 1 else None
        self.shown = len(match.steps) - 1
        """The step that is on the table. It trails the match while animations play."""
        self.thinker = Thinker(app.wake, app.budget)
        self.thinking = False
        self._thought: Thinking | None = None
        self._result_seen = False
        self._asked: Step | None = None
        """A step after which a person has been asked: the table no longer answers for them."""
        self._watched = 0
        """The last step that was shown with the hands covered, so that everyone saw it."""

    # What a game, a lesson or a puzzle supplies

    def _show_result(self) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        """Escape, with nothing to put down."""
        raise NotImplementedError

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        raise NotImplementedError

    def _save(self) -> None:
        """The match has changed."""

    @property
    def over(self) -> bool:
        return self.match.state.outcome is not None

    # The scene

    def close(self) -> None:
        self._stop_thinking()
        self.thinker.close()

    def resume(self) -> None:
        if not self.over:
            self.thinker.expect([seat.player for seat in self.match.setup.seats])
        self.let_go()
        self._show()
        self._hand_over()

    def retranslate(self) -> None:
        self._show()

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
            with marking(self._thought):
                answer = self.thinker.result()
            self.thinking = False
            self.match.play(answer)
            self._changed()
        elif answers := self._unasked():
            self.match.play(answers[0])
            if self.match.steps[-1].seat in self.humans:
                self.match.mark_automatic()
            self._changed()
        elif self.over and not self._result_seen:
            # The last blow is seen out first.
            if not self.table.effects.busy:
                self._result_seen = True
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
            self._thought = Thinking(level, seed, len(match.steps) - 1)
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

    # Choices

    def play(self, answers: Sequence[Answer]) -> None:
        chooser = self.chooser
        for answer in answers:
            decision = self.match.state.decision
            # A later answer of a gesture is needless where the rules ran on by themselves.
            if decision is not None and decision.seat == chooser and decision.allows(answer):
                self.match.play(answer)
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
        # A run of passes that nobody chose is saved once, where it ends.
        unchosen = last.automatic or (last.forced and last.seat not in self.humans)
        if not (unchosen and self.match.is_pass(last)) or last is self._asked or self.over:
            self._save()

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
            self.pause()

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_z and modifiers & COMMAND:
            self.let_go()
            _push(self._undo_button())
        elif key == pygame.K_F1:
            self._help()
        else:
            return super().shortcut(key, modifiers)
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        return [("F1", _("How to play")), ("Ctrl+Z", _("Undo")), *super().key_help()]

    def _help(self) -> None:
        self.app.push(Guide(self.app, self.table))

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self._status(), partial(self._draw_buttons, canvas))

    def _status(self) -> str:
        if activity := self.table.activity:
            return activity
        step = self.match.steps[self.shown]
        decision = step.state.decision
        if self.table.animating and step.seat is None:
            return _("The cards are being dealt…")
        seat = step.seat if self.table.animating else decision.seat if decision else None
        if seat is None:
            return _("The game is over.")
        return _("{name} is playing…").format(name=self.match.setup.names[seat])


def _push(what: Button) -> None:
    action = what.action or what.refusal
    if action is not None:
        action()

"""A puzzle: a goal, a rival who defends as well as can be, and help for those who ask."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ai.errand import Errand
from game.ai.players import choose
from game.engine.cancelling import Stop
from game.engine.decision import Answer, Decision
from game.engine.language import N_, _
from game.engine.match import Step
from game.learning import guide, moves, search
from game.learning.exercises import RIVAL, Exercise
from game.learning.format import Puzzle, said
from game.learning.goals import Aim, in_words
from game.registry import entry_named
from game.ui.controls import KeyHelp
from game.ui.learning.practice import Note, Practice
from game.ui.scene import COMMAND
from game.ui.theme import CAN_PLAY, DANGER
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

GRADES = (N_("Ungraded"), N_("Gentle"), N_("Tricky"), N_("Fiendish"))


def goal_of(puzzle: Puzzle) -> str:
    return said(puzzle.ask) or in_words(puzzle.goal)


class PuzzleScene(Practice):
    def __init__(self, app: App, path: Path, exercise: Exercise, puzzle: Puzzle) -> None:
        super().__init__(app, path, exercise)
        self.puzzle = puzzle
        self.aim = Aim(puzzle.goal, self.match.rules, self.match.state, self.own_seat)
        self.demonstrating = False
        """The solution is being shown, so reaching the goal earns nothing."""
        self.adviser = Errand[list[Answer] | None](app.wake)
        self._tipped = False
        self._advised: Step | None = None
        """The step after which the next move has been asked for."""
        self._advice: Sequence[Answer] = ()

    @property
    def verdict(self) -> bool | None:
        return self.aim.verdict(self.match.state)

    @property
    def over(self) -> bool:
        return self.verdict is not None

    def close(self) -> None:
        super().close()
        self.adviser.cancel()

    def await_work(self) -> bool:
        return self.adviser.wait()

    # Whose move it is

    def _think(self) -> None:
        state, decision = self.match.state, self.match.state.decision
        if decision is None or decision.seat in self.humans or decision.forced:
            return
        if not (self.thinking or self.over):
            self.thinking = True
            judge, aim, state = entry_named(self.match.rules.id).judge, self.aim, state.clone()

            def defend(cancelled: Stop) -> Answer:
                several = any(True for _answer in islice(moves.distinct(state), 1, 2))
                liked = [choose(RIVAL, judge, state, 0, cancelled)] if several else []
                return search.defend(aim, state, liked, cancelled)

            self.thinker.run(defend)

    def _person_asked(self) -> Decision | None:
        return None if self.over else super()._person_asked()

    def _unasked(self) -> Sequence[Answer]:
        state = self.match.state
        if self.over:
            return ()
        if self.demonstrating and self.aim.is_solvers(state):
            # The table's own stops could pass the very moment that the solution needs.
            passing = moves.passes(state, self.match.rules)
            worked_out = self._advised is self.match.steps[-1]
            return passing if worked_out and list(self._advice[:1]) == passing else ()
        return super()._unasked()

    def update(self, seconds: float) -> bool:
        last = self.match.steps[-1]
        if self._advised is not last:
            self._forget_advice()
            if self.demonstrating and not self.over and self.aim.is_solvers(last.state):
                self._seek_advice()
        elif self.adviser.done:
            self._take_advice(self.adviser.result())
        return super().update(seconds) or self.adviser.done

    def play(self, answers: Sequence[Answer]) -> None:
        self.remark = ""
        super().play(answers)

    def _show_result(self) -> None:
        if self.verdict and not self.demonstrating:
            self.achieve(_("Solved!"), said(self.puzzle.title))

    # Going back

    def retry(self, demonstrating: bool = False) -> None:
        self.demonstrating, self.viewer = demonstrating, self.own_seat
        self._forget_advice()
        self.rewind(self.opening)

    def _is_midway(self, seat: int) -> bool:
        return self.match.last_choice(seat) >= self.opening and super()._is_midway(seat)

    def _take_back(self, seat: int) -> None:
        del self.match.steps[self.match.last_choice(seat) :]

    def _undo_button(self) -> Button:
        seat = self.own_seat if self.chooser is None else self.chooser
        possible = self.match.last_choice(seat) >= self.opening
        undo = partial(self._undo, self._take_back, seat)
        return Button("undo", _("Undo"), undo if possible else None)

    # Help

    def nudge(self) -> None:
        """First the author's tip, then the pointer."""
        if said(self.puzzle.tip) and not self._tipped:
            self._tipped = True
        elif self.table.sight.decision is not None:
            self._seek_advice()

    def _seek_advice(self) -> None:
        self._advised, steps = self.match.steps[-1], self.match.steps[self.opening - 1 :]

        def work(cancelled: Stop) -> list[Answer] | None:
            try:
                return guide.next_move(self.puzzle, self.aim, steps, cancelled)
            except search.ExhaustedError:
                return None

        self.adviser.run(work)

    def _take_advice(self, found: Sequence[Answer] | None) -> None:
        self.adviser.cancel()
        self._advice = found or ()
        if found is None:
            self.remark = _("No way to the goal was found from here, though there may be one.")
        elif not found:
            self.remark = _("The goal is out of reach from here. Undo, or start again.")

    def _forget_advice(self) -> None:
        self.adviser.cancel()
        self._advised, self._advice = None, ()

    def pointed(self) -> Sequence[Answer]:
        return self._advice if self._advised is self.match.steps[-1] else ()

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_h and not modifiers & COMMAND and not self.over:
            self.nudge()
            return True
        return super().shortcut(key, modifiers)

    def key_help(self) -> Sequence[KeyHelp]:
        return [("H", _("A nudge: first a tip, then the next move")), *super().key_help()]

    # What is shown

    def note(self) -> Note:
        puzzle = self.puzzle
        grade = _(GRADES[puzzle.grade]) if puzzle.grade else ""
        note = Note(said(puzzle.title), grade, said(puzzle.story), goal_of(puzzle))
        if self._result_seen and self.verdict:
            lead = _("That is one way.") if self.demonstrating else _("Solved!")
            return note._replace(lead=lead, text=said(puzzle.ending), colour=CAN_PLAY)
        if self._result_seen:
            text = _("The goal was: {goal}. Undo a move, or try another way.")
            text = text.format(goal=note.lead.rstrip("."))
            return note._replace(lead=_("Not this time"), text=text, colour=DANGER)
        if self.demonstrating:
            return note._replace(
                text=_("The solution, a move at a time. Follow the pointer, or press Next move.")
            )
        return note._replace(text=said(puzzle.tip)) if self._tipped else note

    def _status(self) -> str:
        if self._result_seen:
            return self.note().lead
        return super()._status()

    def _main_button(self) -> Button:
        if not self._result_seen:
            return self.table.main_button()
        if self.demonstrating or not self.verdict:
            label = _("Your turn to try") if self.demonstrating else _("Try again")
            return Button("main", label, self.retry, gold=True)
        return self.onward(_("Next puzzle")) or Button("main", _("Done"), self.app.pop, gold=True)

    def _lesser_buttons(self) -> list[Button]:
        retry = Button("retry", _("Retry"), self.retry)
        solution = Button("solution", _("Solution"), partial(self.retry, True))
        if self._result_seen:
            skip = (
                None if self.verdict and not self.demonstrating else self.onward(_("Next puzzle"))
            )
            others = [skip._replace(name="skip", gold=False)] if skip else [retry]
            return [*others, solution]
        if self.demonstrating:
            ready = self.pointed() and self.table.sight.decision is not None
            move = partial(self._make, self.pointed()) if ready else None
            return [retry, Button("step", _("Next move"), move)]
        nudge = Button("nudge", _("Nudge"), None if self.adviser.busy else self.nudge)
        return [retry, nudge, solution]

    def _make(self, answers: Sequence[Answer]) -> None:
        """Not `play` itself, or the pointer would take its button for the move."""
        self.play(answers)

"""A lesson: one idea at a time, with the table waiting for the move that it teaches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import notation
from game.engine.decision import Answer, Decision
from game.engine.language import _
from game.engine.setup import HUMAN
from game.engine.state import State, Words
from game.learning import moves
from game.learning.exercises import Exercise
from game.learning.format import Lesson, said
from game.learning.lessons import Turn, Tutor
from game.registry import entry_named, make_setup
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.learning import landmarks
from game.ui.learning.practice import Note, Practice
from game.ui.scenes import opening
from game.ui.theme import CAN_PLAY, GOLD, faded
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App


class LessonScene(Practice):
    def __init__(self, app: App, path: Path, exercise: Exercise, lesson: Lesson) -> None:
        super().__init__(app, path, exercise)
        self.lesson, self._tutor = lesson, Tutor(self.match.rules, lesson)
        self._way = self._tutor.way(self.match.state)
        """Every choice from here to the end."""
        self._starts: list[tuple[int, list[Turn]]] = []
        """For each step so far, the length of the match and the way as it began."""
        self._led = -1
        """The last step at whose start the focus was put on Next."""
        self._drawn_large: int | None = None
        self._begin_step()

    @property
    def step(self) -> int:
        return len(self._starts) - 1

    @property
    def over(self) -> bool:
        return self.step == len(self.lesson.steps)

    @property
    def begun(self) -> bool:
        return self.step > 0 or super().begun

    @property
    def _turn(self) -> Turn | None:
        """The choice that is due, unless the step is played out or waits for Next."""
        due = self._way and self._way[0].step == self.step and not self.reading
        return self._way[0] if due else None

    def _begin_step(self) -> None:
        self._starts.append((len(self.match.steps), self._way))
        self.reading = not self.over and not any(
            turn.asked for turn in self._way if turn.step == self.step
        )
        """The step asks for no move, and waits for Next."""
        self._walked = len(self.match.steps)
        self._asked, self._featured = None, False

    def _read_on(self) -> None:
        self.reading = False

    def _return_to(self, step: int) -> None:
        length, self._way = self._starts[step]
        del self._starts[step:], self.match.steps[length:]
        self._begin_step()
        self.rewind(length)

    # Whose move it is

    def update(self, seconds: float) -> bool:
        busy = super().update(seconds)
        at_rest = not self.table.animating and self.shown == len(self.match.steps) - 1
        if at_rest and not (self.over or self.reading) and self._turn is None:
            self._begin_step()
            self._show()
            if not self.over:
                sound.play(sound.Sound.STEP)
            return True
        return busy

    def _think(self) -> None:
        """The rival's choices are written in the lesson."""

    def _person_asked(self) -> Decision | None:
        turn = self._turn
        return super()._person_asked() if turn is not None and turn.asked else None

    def _unasked(self) -> Sequence[Answer]:
        turn, state = self._turn, self.match.state
        if turn is None:
            return ()
        if not turn.asked:
            return (notation.read(state, turn.words),)
        # Such as the target that a spell was dropped on. A pass is for the learner to press.
        given = [
            each for each in super()._unasked() if each not in moves.passes(state, self.match.rules)
        ]
        return [each for each in given if self._tutor.way_after(state, turn, each) is not None]

    def _changed(self) -> None:
        for before, step in pairwise(self.match.steps[self._walked - 1 :]):
            self._way = self._way_after(before.state, self._way, step.words) or []
        self._walked = len(self.match.steps)
        super()._changed()

    def _way_after(self, state: State, way: list[Turn], words: Words) -> list[Turn] | None:
        if words == way[0].words:
            return way[1:]
        return self._tutor.way_after(state, way[0], notation.read(state, words))

    def play(self, answers: Sequence[Answer]) -> None:
        """A gesture is taken whole, as far as the step goes, or springs back whole."""
        state, way, taken = self.match.state, self._way, []
        for answer in answers:
            decision = state.decision
            if not way or way[0].step != self.step or not way[0].asked:
                break
            if decision is not None and decision.allows(answer):
                rest = self._way_after(state, way, notation.spell(state, answer))
                if rest is None:
                    self.ask_afresh()
                    self.remark = self._tutor.kind_word(state, self.step, answer)
                    sound.play(sound.Sound.REFUSAL)
                    return
                state, way = state.after(answer), rest
                taken.append(answer)
        self.remark = ""
        super().play(taken)

    def retract(self) -> bool:
        if midway := self._turn is not None and self._is_midway(self.own_seat):
            self._return_to(self.step)
        return midway

    def confirm(self, title: str, text: str, action: Callable[[], None]) -> None:
        """A move needs no warning: it is either what the note asks for, or springs back."""
        action()

    def activate(self, spot: Spot) -> None:
        super().activate(spot)
        self._excuse()

    def release(self, spot: Spot | None) -> None:
        super().release(spot)
        self._excuse()

    def _excuse(self) -> None:
        """The table would say that it is not the learner's turn."""
        if self.reading and self.table.handling.complaint:
            self.table.handling.complaint = ""
            self.remark = _("Nothing to play just yet. Read the note, then press Next.")

    # The end

    def _show_result(self) -> None:
        self.achieve(_("Lesson complete"), said(self.lesson.title))

    def _play_for_real(self) -> None:
        game = self.match.rules.id
        decks = entry_named(game).first_decks
        opening.start(self.app, make_setup(game, [HUMAN, "easy"], decks=decks))

    # What is shown

    def note(self) -> Note:
        title, steps = said(self.lesson.title), self.lesson.steps
        if self.over:
            return Note(title, "", said(self.lesson.ending), _("Well done!"), CAN_PLAY)
        return Note(title, f"{self.step + 1} / {len(steps)}", said(steps[self.step].say))

    def pointed(self) -> Sequence[Answer]:
        state, answers = self.match.state, []
        for turn in self._way if self.table.sight.decision else ():
            if turn.step != self.step or not turn.asked:
                break
            answers.append(notation.read(state, turn.words))
            state = state.after(answers[-1])
        return answers

    def _draw_marks(self, canvas: Canvas) -> None:
        names = () if self.over else self.lesson.steps[self.step].point
        found = [mark for name in names for mark in landmarks.find(self.table, canvas, name)]
        for rect, _card in found:
            canvas.box(rect.inflate(20, 20), None, 20, faded(GOLD, 80), 8)
            canvas.box(rect.inflate(10, 10), None, 15, GOLD, 4)
        cards = [card for _rect, card in found if card is not None]
        if cards and not self._featured:
            self._featured, self.table.inspected = True, cards[0]

    @property
    def moving(self) -> bool:
        return super().moving or self._drawn_large != self.table.inspected

    def draw(self, canvas: Canvas) -> None:
        self._drawn_large = self.table.inspected
        super().draw(canvas)

    def _status(self) -> str:
        if self.over:
            return _("Lesson complete")
        return _("Read the note, then press Next") if self.reading else super()._status()

    def _main_button(self) -> Button:
        if self.over:
            real = Button("main", _("Play a real game"), self._play_for_real, gold=True)
            return self.onward(_("Next lesson")) or real
        if self.reading:
            return Button("main", _("Next"), self._read_on, gold=True)
        return self.table.main_button()

    def _undo_button(self) -> Button:
        begun = len(self.match.steps) > self._starts[-1][0]
        step = self.step if begun else self.step - 1
        return Button("undo", _("Back"), partial(self._return_to, step) if step >= 0 else None)

    def _lesser_buttons(self) -> list[Button]:
        again = Button("again", _("Start again"), partial(self._return_to, 0))
        return [again] if self.over else []

    def place_focus(self) -> None:
        gold = self.controls.find(("button", "main"))
        if (self.reading or self.over) and gold and self._led != self.step:
            self._led = self.step
            self.focus.put(gold)
        else:
            super().place_focus()

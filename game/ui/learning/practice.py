"""What a lesson and a puzzle share: the real table, with a note in the place of its log."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from game.engine.decision import Answer
from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.learning.exercises import Exercise
from game.storage import courses, progress
from game.ui.canvas import Canvas, centred
from game.ui.coach.pointer import ADVICE, show_move
from game.ui.controls import KeyHelp, Spot
from game.ui.fonts import Face
from game.ui.learning import doors
from game.ui.scene import COMMAND, Rescue
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.live import Live
from game.ui.sound import Sound
from game.ui.tables.layout import Layout
from game.ui.theme import GOLD, INK, MUTED, PARCHMENT, Colour, mix
from game.ui.widgets import notices
from game.ui.widgets.buttons import Button, button, button_row
from game.ui.widgets.celebration import Celebration, Mood
from game.ui.widgets.log import DOOR

if TYPE_CHECKING:
    from game.ui.app import App

_CHEER = 2.2
"""Seconds for which the banner stays."""


class Note(NamedTuple):
    heading: str
    corner: str
    text: str
    lead: str = ""
    """Stands out above the text."""
    colour: Colour = ADVICE


class Practice(Live):
    def __init__(self, app: App, path: Path, exercise: Exercise) -> None:
        match, self.own_seat = exercise.begin()
        super().__init__(app, match)
        self.path, self.exercise = path, exercise
        self.viewer = self.own_seat
        self.table.log_covered = self.table.wordy = True
        self.opening = len(match.steps)
        """How many steps the file's own script made. Nothing goes back past them."""
        self.remark = ""
        """Said where the table asks its question, until the player does something else."""
        self._cheer: tuple[str, str] | None = None
        self._cheered = 0.0
        self._confetti = Celebration(Mood.WIN)

    # What each supplies

    def note(self) -> Note:
        raise NotImplementedError

    def pointed(self) -> Sequence[Answer]:
        """The move that the pointer shows."""
        raise NotImplementedError

    def _lesser_buttons(self) -> list[Button]:
        raise NotImplementedError

    def _draw_marks(self, canvas: Canvas) -> None:
        """Over the table, and under the pointer."""

    # What each uses

    def achieve(self, title: str, detail: str) -> None:
        self._cheer, self._cheered = (title, detail), 0
        self._confetti.begin(Sound.SOLVED)
        try:
            if (mark := courses.mark_of(self.path)) is not None:
                progress.mark_done(mark)
        except TreTavoliError as error:
            self.app.tell(_("Your progress could not be saved"), str(error))

    def onward(self, label: str) -> Button | None:
        """To the next of its course."""
        following = courses.following(self.path)
        if following is None:
            return None
        return Button("main", label, partial(doors.practise, self.app, following, True), gold=True)

    def rewind(self, steps: int) -> None:
        """Go back to when the match had so many."""
        self._stop_thinking()
        del self.match.steps[steps:]
        self.shown = self._watched = steps - 1
        self._asked, self._result_seen, self._cheer, self.remark = None, False, None, ""
        self.let_go()
        self.table.skip()
        self.ask_afresh()

    def ask_afresh(self) -> None:
        """Whatever was picked, drafted or planned is forgotten."""
        self.table.undone()
        self.show(self.table.sight._replace(decision=None))
        self._show()

    # The scene

    def update(self, seconds: float) -> bool:
        self._cheered += seconds
        if self._cheered >= _CHEER:
            self._cheer = None
        falling = self._confetti.update(seconds)
        return super().update(seconds) or falling or self._cheer is not None

    def rescue(self, error: BaseException) -> Rescue:
        again, back = partial(doors.practise, self.app, self.path), self._undo_button().action
        go_back = back and partial(self._come_back, back)
        return Rescue(_("Your progress is safe."), _("Start again"), again, go_back)

    def _come_back(self, undo: Callable[[], None]) -> None:
        self.app.scenes.append(self)
        self.table.skip()
        undo()
        self.resume()

    def press(self, spot: Spot | None) -> None:
        self.remark, self._cheer = "", None
        super().press(spot)

    def activate(self, spot: Spot) -> None:
        """Enter comes here with no press."""
        self.remark, self._cheer = "", None
        super().activate(spot)

    @property
    def begun(self) -> bool:
        """Whether leaving now would lose anything."""
        return self.match.last_choice(self.own_seat) >= self.opening

    def back(self) -> None:
        """Escape also puts things down, so one press too many must not end the exercise."""
        if self.let_go() or self.retract():
            return
        if self.begun and not self.over:
            text = _("You will start this one from the beginning next time.")
            self.app.push(Confirm(self.app, _("Leave"), text, self.pause))
        else:
            self.pause()

    def pause(self) -> None:
        """There is no menu, so it leaves, from behind a partner's curtain too."""
        # Uncovered by `pop`, the table would only draw the curtain again.
        while self.app.scene is not self:
            self.app.scenes.pop().close()
        self.app.pop()

    def shortcut(self, key: int, modifiers: int) -> bool:
        if key == pygame.K_l and not modifiers & COMMAND:
            self._flip_log()
            return True
        return super().shortcut(key, modifiers)

    def key_help(self) -> Sequence[KeyHelp]:
        others = [each for each in super().key_help() if each[0] != "L"]
        return [*others, ("L", _("Show the log, or the note again"))]

    def _flip_log(self) -> None:
        self.table.log_covered ^= True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout = self.table.layout(canvas.rect)
        if self.table.log_covered:
            self._draw_note(canvas, layout)
        if not self.table.animating:
            self._draw_marks(canvas)
            show_move(canvas, self.table, self.pointed())
        if self.remark:
            self._draw_remark(canvas, layout.prompt)
        if self._cheer is not None:
            notices.banner(canvas, layout.play, *self._cheer, self._cheered / _CHEER)
        self._confetti.draw(canvas)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        button(canvas, FRect(rect.topleft, (rect.width - 100, 66)), self._main_button())
        rules = Button("rules", _("Rules"), partial(self.table.log.explain, None))
        button(canvas, FRect(rect.right - 92, rect.top, 92, 66), rules)
        log = Button("log", _("Log") if self.table.log_covered else _("Note"), self._flip_log)
        small = [self._undo_button(), log, Button("leave", _("Leave"), self.app.pop)]
        button_row(canvas, FRect(rect.left, rect.bottom - 48, rect.width, 48), small, 8)

    def _draw_note(self, canvas: Canvas, layout: Layout) -> None:
        controls, rect, note = canvas.controls, layout.log, self.note()
        controls.spots = [spot for spot in controls.spots if spot.key[0] not in ("log", *DOOR)]
        canvas.box(rect, mix(INK, note.colour, 0.07), 14, note.colour, 2.5)
        inner = rect.inflate(-32, -24)
        line = inner.top + 14
        corner = canvas.text(note.corner, (inner.right, line), 20, MUTED, anchor="midright")
        width = corner.left - inner.left - 10
        canvas.text(note.heading, (inner.left, line), 21, note.colour, Face.TITLE, width=width)
        top, bottom = inner.top + 36, inner.bottom
        if lesser := self._lesser_buttons():
            bottom -= 50
            button_row(canvas, FRect(inner.left - 4, bottom + 6, inner.width + 8, 44), lesser, 8)
        if note.lead:
            lead = FRect(inner.left, top, inner.width, min(92, (bottom - top) * 0.36))
            top = canvas.paragraph(note.lead, lead, 27, GOLD).bottom + 8
        canvas.paragraph(note.text, (inner.left, top, inner.width, bottom - top), 26, PARCHMENT)

    def _draw_remark(self, canvas: Canvas, prompt: FRect) -> None:
        text = canvas.wrapped(self.remark, (prompt.width - 60, 64), 26, PARCHMENT, centred=True)
        bubble = centred(prompt.center, prompt.width, max(52, canvas.extent(text).y + 16))
        canvas.box(bubble, mix(INK, ADVICE, 0.22), 20, ADVICE, 3)
        canvas.blit(text, bubble.center)

"""Saving a position as a puzzle: its title, its goal, and where the file went."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.errand import Errand
from game.engine import notation
from game.engine.errors import TreTavoliError
from game.engine.files import Data
from game.engine.language import _
from game.engine.match import Match
from game.learning.capture import capture
from game.learning.format import Goal
from game.learning.goals import in_words
from game.learning.lead_in import LeadIn
from game.learning.measures import goals_for
from game.storage import courses
from game.ui.canvas import Canvas, columns
from game.ui.fonts import Face
from game.ui.learning import doors, folder
from game.ui.scenes.dialogs import Dialog, Message
from game.ui.theme import DANGER, MUTED, lighter
from game.ui.widgets.buttons import Button, alternatives
from game.ui.widgets.entry import Entry

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 62


class MakePuzzle(Dialog):
    def __init__(self, app: App, match: Match, lead: LeadIn) -> None:
        super().__init__(app)
        self._match = match
        self._secret = match.state.outcome is None
        """The game can still be continued, so the file must not give its hidden cards away."""
        self._lead, state = lead, lead.state
        self._seat = notation.pending(state).seat
        self.goals = goals_for(state, self._seat)
        self._chosen = 0
        players = " – ".join(match.setup.names)
        self._suggested = f"{players}, {_('turn {n}').format(n=state.turn)}"
        self.entry = Entry(("name",), self._suggested, 60)
        self.checker = Errand[Data](app.wake)
        self._problem = ""

    def close(self) -> None:
        self.checker.cancel()

    def await_work(self) -> bool:
        return self.checker.wait()

    def _choose(self, index: int) -> None:
        self.checker.cancel()
        self._chosen, self._problem = index, ""

    def proceed(self) -> None:
        self._problem = ""
        title, goal = self.entry.text.strip() or self._suggested, self.goals[self._chosen]
        self.checker.run(partial(capture, self._match, self._lead, goal, title))

    def handle(self, event: pygame.Event) -> None:
        if not self.entry.handle(event):
            super().handle(event)

    def update(self, seconds: float) -> bool:
        if self.checker.done:
            self._save()
        return self.entry.update(seconds)

    def _save(self) -> None:
        try:
            data = self.checker.result()
            path = courses.save_puzzle(data, data["puzzle"]["title"])
        except TreTavoliError as error:
            self._problem = str(error)
        else:
            self.app.pop()
            self.app.push(Saved(self.app, path, "solution" in data["puzzle"]))
        self.checker.cancel()

    def draw(self, canvas: Canvas) -> None:
        busy = self.checker.busy
        buttons = [
            Button("cancel", _("Cancel"), self.back),
            Button("confirm", _("Save"), None if busy else self.proceed, gold=True),
        ]
        rows = (len(self.goals) + 1) // 2
        body = self.frame(canvas, _("Make a puzzle"), (1160, 200 + _ROW * rows), buttons)
        self.entry.draw(canvas, FRect(body.topleft, (body.width, 60)), self._suggested)
        heading = _("The goal for {name}").format(name=self._match.setup.names[self._seat])
        canvas.text(heading, (body.left, body.top + 98), 24, MUTED, Face.TITLE, width=body.width)
        for index, goal in enumerate(self.goals):
            row = FRect(body.left, body.top + 124 + _ROW * (index // 2), body.width, _ROW - 8)
            self._draw_goal(canvas, columns(row, 2)[index % 2], index, goal)
        note = _("Cards that you have not seen are dealt again.") if self._secret else ""
        note = _("Looking for a solution…") if busy else self._problem or note
        colour = lighter(DANGER, 0.4) if self._problem else MUTED
        canvas.paragraph(note, (body.left, body.bottom - 70, body.width, 70), 25, colour, "center")

    def _draw_goal(self, canvas: Canvas, rect: FRect, index: int, goal: Goal) -> None:
        alternatives(canvas, rect, ("goal",), {index: in_words(goal)}, self._chosen, self._choose)


class Saved(Message):
    def __init__(self, app: App, path: Path, solved: bool) -> None:
        found = _("It has a solution, which is in the file.")
        if not solved:
            found = _("It is too deep for a quick search, so it may have no solution.")
        where = _("Send this file to a friend, who drops it on their window:")
        super().__init__(app, _("The puzzle is saved"), f"{found}\n{where}\n{path}")
        self.path = path

    def buttons(self) -> Sequence[Button]:
        play = self.closing(partial(doors.practise, self.app, self.path))
        return [folder.button(self.app), Button("try", _("Try it"), play), *super().buttons()]

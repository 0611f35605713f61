"""A game's lessons and puzzles, with what is done."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.learning.format import GRADES as GRADE_COUNT
from game.learning.format import Lesson, Puzzle, said
from game.registry import rules_named
from game.storage import courses, progress
from game.storage.courses import LESSONS, PUZZLES, Listed
from game.ui.canvas import Canvas, columns
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.learning import doors, folder
from game.ui.learning.puzzle import GRADES, goal_of
from game.ui.scene import Scene
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.page import page
from game.ui.tables.collectible.tray import TICK, draw_mark
from game.ui.theme import DANGER, EDGE, GOLD, INK, MUTED, PANEL, PARCHMENT, RAISED, lighter
from game.ui.widgets.buttons import Button, alternatives, button
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App

_OWN_ROWS = 7
_HEADING = 68


class Course(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self._lessons = courses.shipped(LESSONS, game)
        self._puzzles = courses.shipped(PUZZLES, game)
        self._showing_own = False
        self._pages = Pages(1, _OWN_ROWS)

    def resume(self) -> None:
        self._done = set(progress.load().progress.done)
        self._own = courses.own(self.game) if self._showing_own else []
        self._next = courses.next_undone(LESSONS, self.game, self._done)
        self._next = self._next or courses.next_undone(PUZZLES, self.game, self._done)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:
            # The player may be back from putting files in the folder.
            self.resume()
        super().handle(event)

    def proceed(self) -> None:
        if self._next is not None:
            doors.practise(self.app, self._next)

    def scroll(self, lines: int) -> None:
        self._pages.scroll(lines)

    def _choose_shelf(self, own: bool) -> None:
        self._showing_own = own
        self.resume()

    def _ask_to_delete(self, listed: Listed) -> None:
        text = _("Delete “{title}” for good?").format(title=listed.path.stem)
        self.app.push(Confirm(self.app, _("Delete"), text, partial(self._delete, listed)))

    def _delete(self, listed: Listed) -> None:
        try:
            courses.delete(listed.path)
        except TreTavoliError as error:
            self.app.tell(_("It could not be deleted"), str(error))
        self.resume()

    def _is_done(self, listed: Listed) -> bool:
        return courses.mark_of(listed.path) in self._done

    def draw(self, canvas: Canvas) -> None:
        title = _("Learn {game}").format(game=_(rules_named(self.game).title))
        body, footer = page(canvas, title, 1820)
        left = FRect(body.topleft, (680, body.height))
        right = FRect(left.right + 40, body.top, body.right - left.right - 40, body.height)
        rows = self._draw_heading(canvas, left, _("Lessons"), self._lessons)
        self._draw_list(canvas, rows, self._lessons, self._lessons)
        rows = self._draw_heading(
            canvas, right, _("Puzzles"), self._own if self._showing_own else self._puzzles
        )
        shelves = {False: _("Graded"), True: _("Yours")}
        place = FRect(right.right - 400, right.top, 400, 52)
        alternatives(canvas, place, ("shelf",), shelves, self._showing_own, self._choose_shelf)
        (self._draw_own if self._showing_own else self._draw_graded)(canvas, rows)
        button(canvas, FRect(footer.topleft, (240, 68)), Button("back", _("Back"), self.back))
        if self._next is not None:
            lesson = any(each.path == self._next for each in self._lessons)
            label = _("Next lesson") if lesson else _("Next puzzle")
            if self._lessons and not any(map(self._is_done, self._lessons)):
                label = _("First lesson")
            place = FRect(footer.right - 400, footer.top, 400, 68)
            button(canvas, place, Button("next", label, self.proceed, gold=True))

    def _draw_heading(self, canvas: Canvas, rect: FRect, text: str, listed: list[Listed]) -> FRect:
        heading = canvas.text(text, (rect.left + 4, rect.top + 26), 32, PARCHMENT, Face.TITLE)
        count = f"{sum(map(self._is_done, listed))} / {len(listed)}"
        canvas.text(count, (heading.right + 20, rect.top + 26), 26, MUTED)
        return FRect(rect.left, rect.top + _HEADING, rect.width, rect.height - _HEADING)

    def _draw_graded(self, canvas: Canvas, rect: FRect) -> None:
        graded = [
            [e for e in self._puzzles if isinstance(e.content, Puzzle) and e.content.grade == grade]
            for grade in range(1, GRADE_COUNT + 1)
        ]
        most = max(map(len, graded))
        for grade, place in enumerate(columns(rect, GRADE_COUNT, 14), 1):
            name = canvas.text(
                _(GRADES[grade]), (place.left + 4, place.top + 16), 24, GOLD, Face.TITLE
            )
            for pip in range(GRADE_COUNT):
                centre = (name.right + 22 + 22 * pip, name.centery)
                canvas.disc(centre, 7, GOLD if pip < grade else None, GOLD)
            place.update(place.left, place.top + 42, place.width, place.height - 42)
            self._draw_list(canvas, place, graded[grade - 1], self._puzzles, most)

    def _draw_list(
        self, canvas: Canvas, rect: FRect, shown: list[Listed], course: list[Listed], room: int = 0
    ) -> None:
        pitch = min(146, (rect.height + 10) / max(1, room, len(shown)))
        for row, listed in enumerate(shown):
            place = FRect(rect.left, rect.top + row * pitch, rect.width, pitch - 10)
            self._draw_entry(canvas, place, listed, course.index(listed) + 1)

    def _draw_own(self, canvas: Canvas, rect: FRect) -> None:
        rows = FRect(rect.topleft, (rect.width - 170, rect.height - 86))
        canvas.controls.add_list(rect, self.scroll)
        for (index, listed), place in self._pages.shown([*enumerate(self._own)], rows, 10):
            self._draw_entry(canvas, place, listed, index + 1)
            delete = partial(self._ask_to_delete, listed)
            aside = FRect(place.right + 10, place.centery - 27, 160, 54)
            button(canvas, aside, Button(f"delete {index}", _("Delete"), delete))
        if not self._own:
            text = _(
                "Make a puzzle of any position, from the menu of a game or from a replay. To play "
                "one that a friend has sent, drop its file on this window, or put it in the folder."
            )
            canvas.paragraph(text, rect.inflate(-240, -200), 30, MUTED, "center")
        foot = FRect(rect.left, rect.bottom - 58, 300, 58)
        button(canvas, foot, folder.button(self.app))
        self._pages.draw(canvas, FRect(rect.right - 340, foot.top, 340, 58), "puzzles")

    def _draw_entry(self, canvas: Canvas, rect: FRect, listed: Listed, number: int) -> None:
        content, is_next = listed.content, listed.path == self._next
        key = ("exercise", courses.mark_of(listed.path))
        hovered = canvas.controls.add(
            Spot(key, rect, partial(doors.practise, self.app, listed.path))
        )
        canvas.box(rect, RAISED if hovered else PANEL, 14, GOLD if hovered or is_next else EDGE, 2)
        centre = (rect.left + 40, rect.centery)
        if self._is_done(listed):
            draw_mark(canvas, centre, TICK)
        else:
            canvas.disc(centre, 23, INK, GOLD if is_next else EDGE)
            canvas.text(str(number), centre, 25, PARCHMENT, Face.BOLD, "center", 38)
        title, detail = listed.path.name, listed.problem
        if content is not None:
            title = said(content.title) or listed.path.stem
            detail = said(content.summary) if isinstance(content, Lesson) else goal_of(content)
        left, width = rect.left + 78, rect.width - 90
        colour = MUTED if content else lighter(DANGER, 0.3)
        heading = 32 + 10 * (canvas.text_size - 1)
        text = canvas.wrapped(detail, (width, rect.height - heading - 10), 22, colour)
        top = rect.centery - (canvas.extent(text).y + heading) / 2
        canvas.text(title, (left, top + heading / 2), 27, PARCHMENT, Face.BOLD, width=width)
        canvas.blit(text, (left, top + heading), "topleft")

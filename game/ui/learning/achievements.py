"""The Progress page: for each game, what has been learnt, solved and won."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _, ngettext
from game.engine.setup import HUMAN
from game.learning.format import said
from game.registry import GAMES, PLAYERS
from game.storage import courses, progress
from game.storage.progress import Tally
from game.ui.canvas import Canvas, columns
from game.ui.fonts import Face
from game.ui.learning import doors
from game.ui.scene import Scene
from game.ui.scenes.page import page
from game.ui.tables.kinds import TABLES
from game.ui.theme import DANGER, GOLD, INK, MUTED, PARCHMENT, lighter
from game.ui.widgets.bars import progress_bar
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.pages import Pages
from game.ui.widgets.seats import badge

if TYPE_CHECKING:
    from game.ui.app import App

_DECK_ROWS = 7
_ROW = 44


class Achievements(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = Pages(1, _DECK_ROWS)

    def resume(self) -> None:
        self._progress, _path, self._notice = progress.load()
        self._marks = {
            (kind, game): [courses.mark_of(path) for path in courses.paths_of(kind, game)]
            for kind in (courses.LESSONS, courses.PUZZLES)
            for game in GAMES
        }
        self._pages.window(max(map(self._progress.decks, GAMES), key=len))

    def proceed(self) -> None:
        self.back()

    def scroll(self, lines: int) -> None:
        self._pages.scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, _("Progress"), 1820)
        for game, place in zip(GAMES, columns(body, len(GAMES), 20), strict=True):
            self._draw_game(canvas, place, game)
        button(canvas, FRect(footer.topleft, (240, 68)), Button("back", _("Back"), self.back))
        note = self._notice or _("Games won, of those finished against the AI. Each counts once.")
        colour = lighter(DANGER, 0.4) if self._notice else MUTED
        canvas.paragraph(note, footer.inflate(-700, 10), 23, colour, "center")
        self._pages.draw(canvas, FRect(footer.right - 340, footer.top, 340, 68), "decks")

    def _draw_game(self, canvas: Canvas, rect: FRect, game: str) -> None:
        canvas.panel(rect)
        inner = rect.inflate(-44, -36)
        badge(canvas, (inner.left + 34, inner.top + 34), 34, TABLES[game].badge)
        at, title = (inner.left + 84, inner.top + 34), _(GAMES[game].rules.title)
        canvas.text(title, at, 36, PARCHMENT, Face.TITLE, width=inner.width - 84)
        kinds = {courses.LESSONS: _("Lessons"), courses.PUZZLES: _("Puzzles")}
        for row, (kind, label) in enumerate(kinds.items()):
            marks, top = self._marks[kind, game], inner.top + 100 + 74 * row
            done = sum(mark in self._progress.done for mark in marks)
            canvas.text(f"{label}  {done} / {len(marks)}", (inner.left, top), 25)
            bar = FRect(inner.left, top + 20, inner.width, 18)
            progress_bar(canvas, bar, done / max(1, len(marks)))
        self._draw_wins(canvas, FRect(inner.left, inner.top + 252, inner.width, 460), game)
        learn = partial(doors.course, self.app, game)
        foot = FRect(inner.left, inner.bottom - 54, inner.width, 54)
        if count := self._progress.between_people(game):
            text = ngettext("{n} game between people", "{n} games between people", count)
            at = (foot.centerx, foot.top - 26)
            canvas.text(text.format(n=count), at, 24, anchor="center", width=foot.width)
        button(canvas, foot, Button(f"learn {game}", _("Lessons and puzzles"), learn))

    def _draw_wins(self, canvas: Canvas, rect: FRect, game: str) -> None:
        """A row for each deck, and a column for each level."""
        tally, decks = partial(self._progress.tally, game), self._progress.decks(game)
        at = (rect.left, rect.top + 14)
        canvas.text(_("Wins against the AI"), at, 26, GOLD, Face.TITLE, width=rect.width)
        if not decks:
            text = _("Finish a game against the AI, and it is counted here.")
            canvas.paragraph(text, rect.inflate(-60, -100), 25, MUTED, "center")
            return
        levels = [each for each in PLAYERS if each != HUMAN]
        levels = [each for each in levels if each != "random" or tally(level=each).played]
        cells = columns(FRect(rect.left + 190, rect.top, rect.width - 190, _ROW), len(levels), 0)
        for level, cell in zip(levels, cells, strict=True):
            at = (cell.centerx, rect.top + 56)
            canvas.text(_(PLAYERS[level]), at, 20, MUTED, anchor="center", width=cell.width - 8)
        top = max(0, min(self._pages.top, len(decks) - _DECK_ROWS))
        for row, deck in enumerate([None, *decks[top : top + _DECK_ROWS]]):
            line = FRect(rect.left, rect.top + 78 + _ROW * row, rect.width, _ROW - 5)
            canvas.box(line, INK, 8)
            face = Face.BOLD if deck is None else Face.TEXT
            at = (line.left + 12, line.centery)
            canvas.text(_deck_title(game, deck), at, 23, face=face, width=176)
            for level, cell in zip(levels, cells, strict=True):
                _draw_tally(
                    canvas, cell.move(0, line.centery - cell.centery), tally(deck, level), face
                )


def _deck_title(game: str, deck: str | None) -> str:
    if deck is None:
        return _("Every deck")
    return TABLES[game].deck_look(deck).title if deck in GAMES[game].rules.decks() else said(deck)


def _draw_tally(canvas: Canvas, rect: FRect, tally: Tally, face: Face) -> None:
    text = f"{tally.won} / {tally.played}" if tally.played else "–"
    canvas.text(text, rect.center, 23, GOLD if tally.won else MUTED, face, "center", rect.width - 6)

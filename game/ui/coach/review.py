"""The review of a game: a graph of the chances, and a player's costliest decisions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.errand import Errand
from game.ai.review import SHOWN, turning_points
from game.engine.language import _, ngettext
from game.engine.match import Match
from game.ui.canvas import Canvas, columns
from game.ui.coach import notes
from game.ui.coach.again import try_again
from game.ui.coach.graph import Graph
from game.ui.coach.moment import PLAYED, Moment, Visit, parts_of
from game.ui.coach.study import Mistake, Study
from game.ui.controls import KeyHelp, Spot
from game.ui.fonts import Face
from game.ui.scene import Scene
from game.ui.scenes.page import page
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, faded
from game.ui.widgets.bars import progress_bar
from game.ui.widgets.buttons import Button, alternatives, button, button_row

if TYPE_CHECKING:
    from game.ui.app import App

GRAPH = ("graph",)
_GRAPH_HEIGHT = 410


def reviewable(match: Match) -> list[int]:
    """The seats whose cards may be shown: people first, and of those, who did not win."""
    seats, outcome = match.setup.seats, match.state.outcome
    humans = match.setup.humans
    if outcome is None and humans:
        # A game that can still be continued keeps its secrets.
        return humans if len(humans) == 1 else []
    winners = outcome.winners if outcome else ()
    return sorted(range(len(seats)), key=lambda seat: (seat not in humans, seat in winners))


class Review(Scene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.thinker = Errand[None](app.wake)
        self._seats = reviewable(match)
        self._steps = turning_points(match)
        self._studies: dict[int | None, Study] = {}
        self._graph: Graph | None = None
        self.cursor = 0
        self._take_up(self._seats[0] if self._seats else None)

    def _take_up(self, seat: int | None) -> None:
        known = self._studies.get(seat)
        if known is not None and known is self.study:
            return
        self.thinker.cancel()
        self.study: Study = known if known and known.finished else Study(self.match, seat)
        self._studies[seat] = self.study
        if not self.study.finished:
            self.thinker.run(partial(self.study.work, self.app.wake))

    def close(self) -> None:
        self.thinker.cancel()

    def update(self, seconds: float) -> bool:
        if self.thinker.done:
            # What went wrong on its thread is raised here.
            self.thinker.result()
        return False

    def _pointed(self) -> int | None:
        """The point of the graph that the mouse or the keyboard is on."""
        controls = self.controls
        if self._graph is None or (spot := controls.pointed()) is None or spot.key != GRAPH:
            return None
        if controls.focus is None:
            self.cursor = self._graph.nearest(controls.pointer.x)
        return self.cursor

    def _visit(self) -> None:
        self._pointed()
        self.app.push(Visit(self.app, self.match, self._steps[self.cursor], self.study.seat))

    def _show(self, mistake: Mistake) -> None:
        self.app.push(Moment(self.app, self.match, mistake))

    def proceed(self) -> None:
        for mistake in self.study.mistakes[:1]:
            self._show(mistake)

    def shortcut(self, key: int, modifiers: int) -> bool:
        last = len(self._steps) - 1
        jumps = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -last, pygame.K_END: last}
        if key in jumps and self.controls.focus in (None, GRAPH):
            self.app.by_keyboard, self.controls.focus = True, GRAPH
            self.cursor = max(0, min(self.cursor + jumps[key], last))
            return True
        return False

    def key_help(self) -> Sequence[KeyHelp]:
        return [
            (_("Left, Right"), _("On the graph: the previous or next turn")),
            (_("Home, End"), _("The start or the end of the game")),
            (_("Enter, Space"), _("On the graph: go to that turn")),
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        study, (body, footer) = self.study, page(canvas, _("Review"), 1760)
        share, mistakes = study.share, study.mistakes
        self._draw_graph(canvas, FRect(body.topleft, (body.width, _GRAPH_HEIGHT)), mistakes)
        top = body.top + _GRAPH_HEIGHT + 16
        row = FRect(body.left, top, body.width, body.bottom - top)
        places = columns(row, SHOWN, 16)
        for index, mistake in enumerate(mistakes):
            self._draw_mistake(canvas, places[index], index, mistake)
        if rest := places[len(mistakes) :]:
            free = rest[0].union(rest[-1])
            canvas.box(free, faded(INK, 110), 14, EDGE)
            canvas.paragraph(self._remark(), free.inflate(-80, -40), 28, MUTED, "center")
        button(canvas, FRect(footer.topleft, (240, 68)), Button("back", _("Back"), self.back))
        if len(self._seats) > 1:
            names = {seat: self.match.setup.names[seat] for seat in sorted(self._seats)}
            place = FRect(0, footer.top + 5, 200 * len(names), 58)
            place.right = footer.right
            alternatives(canvas, place, ("whose",), names, study.seat, self._take_up)
            at = (place.left - 16, place.centery)
            canvas.text(_("Decisions of"), at, 24, MUTED, anchor="midright", width=200)
        if share < 1:
            progress_bar(canvas, FRect(footer.left + 280, footer.centery - 12, 440, 24), share)

    def _remark(self) -> str:
        study = self.study
        if study.seat is None:
            return _("The decisions are reviewed once the game is over: they would show the hands.")
        if not study.finished:
            return _("Each decision is being played again, from what was known at the time…")
        if study.mistakes:
            return _("No other decision was clearly a mistake.")
        if not study.decisions:
            return _("There was no decision to review.")
        text = ngettext(
            "The one decision was not clearly a mistake.",
            "None of the {n} decisions was clearly a mistake.",
            study.decisions,
        )
        return text.format(n=study.decisions)

    def _sides(self) -> dict[int, str]:
        state, names, first = self.match.state, self.match.setup.names, self.study.seat or 0
        teams = sorted(state.teams(), key=lambda team: first not in team)
        return {team[0]: " & ".join(names[seat] for seat in team) for team in teams}

    def _draw_graph(self, canvas: Canvas, rect: FRect, mistakes: Sequence[Mistake]) -> None:
        graph = self._graph = Graph(rect, self._steps)
        canvas.panel(rect)
        canvas.controls.add(Spot(GRAPH, rect, self._visit))
        cursor, plot = self._pointed(), graph.plot
        for mistake in mistakes:
            x = graph.x_of(mistake.step)
            canvas.box((x - 1, plot.top, 2, plot.height), faded(PLAYED, 170), 0)
        graph.draw(canvas, self.study.points, self._sides(), cursor)
        for index, mistake in enumerate(mistakes):
            place = _number(canvas, (graph.x_of(mistake.step), plot.top + 22 + 30 * index), index)
            spot = Spot(("mistake", index), place, partial(self._show, mistake), stop=False)
            canvas.controls.add(spot)
        caption = _("Chance of winning, by turn")
        if cursor is not None:
            turn = self.match.steps[self._steps[cursor]].state.turn
            caption = _("Go to turn {n}").format(n=turn) if turn else _("Go to the start")
            caption = _("Go to the end") if cursor == len(self._steps) - 1 else caption
        at, tone = (plot.right, rect.top + 34), MUTED if cursor is None else PARCHMENT
        canvas.text(caption, at, 24, tone, anchor="midright", width=320)

    def _draw_mistake(self, canvas: Canvas, rect: FRect, index: int, mistake: Mistake) -> None:
        canvas.panel(rect)
        inner = rect.inflate(-40, -32)
        y = inner.top + 18
        _number(canvas, (inner.left + 17, y), index)
        turn = _("Turn {n}").format(n=mistake.turn) if mistake.turn else _("Opening")
        end = canvas.text(turn, (inner.left + 46, y), 28, GOLD, Face.TITLE, width=170).right
        odds = mistake.odds if mistake.checked else _("Being checked…")
        canvas.text(
            odds, (inner.right, y), 23, MUTED, anchor="midright", width=inner.right - end - 16
        )
        words = FRect(inner.left, inner.top + 50, inner.width, inner.height - 112)
        notes.write(canvas, words, parts_of(mistake))
        again = partial(try_again, self.app, self.match, mistake.step, self.study.seat)
        buttons = [
            Button(f"show {index}", _("Show on the table"), partial(self._show, mistake)),
            Button(f"again {index}", _("Try again from here"), again),
        ]
        button_row(canvas, FRect(inner.left, inner.bottom - 52, inner.width, 52), buttons)


def _number(canvas: Canvas, at: tuple[float, float], index: int) -> FRect:
    canvas.disc(at, 17, PLAYED, INK)
    canvas.text(str(index + 1), at, 23, INK, Face.BOLD, "center")
    return FRect(at[0] - 17, at[1] - 17, 34, 34)

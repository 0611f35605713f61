"""The hint at a table: it thinks, points at a move, and follows the player through it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect

from game.ai.budget import AT_THE_TABLE, Budget
from game.ai.crew import CREW
from game.ai.errand import Errand
from game.engine import notation
from game.engine.cancelling import Stop
from game.engine.chance import derive
from game.engine.faults import Thinking, marking
from game.engine.language import _, current_language
from game.engine.match import Step
from game.registry import entry_named
from game.ui.canvas import Canvas
from game.ui.coach import notes
from game.ui.coach.advice import Advice, Adviser, Pointing
from game.ui.coach.pointer import ADVICE, show_move
from game.ui.coach.touches import Touch
from game.ui.coach.voices.kinds import voice_for
from game.ui.controls import Key, Spot
from game.ui.theme import EDGE, MUTED, PANEL, PARCHMENT, RAISED, lighter, mix

if TYPE_CHECKING:
    from game.ui.scenes.live import Live

BUTTON: Key = ("button", "hint")


class Hint:
    budget: ClassVar[Budget] = AT_THE_TABLE

    def __init__(self, scene: Live) -> None:
        self._scene, self._match = scene, scene.match
        self.thinker = Errand[Advice | None](scene.app.wake)
        self.advice: Advice | None = None
        self.pointing: Pointing | None = None
        """The decision of the advised move that the table has come to."""
        self.touches: Sequence[Touch] = ()
        self._trail: Sequence[Step] = ()
        """The match from where the hint was asked, as last seen. Empty while there is no hint."""
        self._start = 0
        self._seat = 0
        self._language = ""
        self._led: Key | None = None

    @property
    def active(self) -> bool:
        return bool(self._trail)

    def toggle(self) -> None:
        if self.active:
            self.dismiss()
        elif refusal := self._refusal():
            self._scene.table.handling.complain(refusal)
        else:
            self._think()

    def dismiss(self) -> bool:
        """Says whether there was a hint."""
        active = self.active
        self.thinker.cancel()
        self.advice = self.pointing = self._led = None
        self._trail = self.touches = ()
        return active

    def _refusal(self) -> str:
        sight = self._scene.table.sight
        if sight.decision is None:
            return _("There is nothing for you to decide now.")
        return _("Show your cards first: a hint may name them.") if sight.viewer is None else ""

    def _think(self) -> None:
        self.dismiss()
        match = self._match
        self._start, self._trail = len(match.steps) - 1, match.steps[-1:]
        self._seat, self._language = notation.pending(match.state).seat, current_language()
        judge, voice = entry_named(match.setup.game).judge, voice_for(match, self._seat)
        seed, state = derive(match.setup.seed, self._start), match.state.clone()
        thought = Thinking("hard", seed, self._start)

        def advise(cancelled: Stop) -> Advice | None:
            with marking(thought), nullcontext() if self.budget.ms is None else CREW.desk() as desk:
                return Adviser(judge, voice, seed, cancelled).advise(state, self.budget, desk)

        self.thinker.run(advise)

    def update(self) -> None:
        """Call it once the scene has taken in what happened since the last frame."""
        if not self.active:
            return
        steps, sight = self._match.steps[self._start :], self._scene.table.sight
        undone = len(steps) < len(self._trail) or steps[len(self._trail) - 1] is not self._trail[-1]
        if undone or sight.viewer != self._seat or self._language != current_language():
            self.dismiss()
        elif len(steps) > len(self._trail):
            self._follow(steps)
        elif self.advice is None and self.thinker.done:
            self.advice = self.thinker.result()
            self.pointing = self.advice.moves[0][0] if self.advice else None

    def _follow(self, steps: Sequence[Step]) -> None:
        """Play has gone on: the hint stays only for the rest of its own move."""
        match, self.pointing = self._match, None
        left = None if self.advice is None else self._left(self.advice.moves[0], steps[1:])
        decision = self._scene.table.sight.decision
        if left is None or match.state.turn != steps[0].state.turn or match.state.decision is None:
            self.dismiss()
        elif decision is None:
            return
        elif left and decision.allows(left[0].answers[0]):
            self._trail, self.pointing = steps, left[0]
        elif voice_for(match, self._seat).is_midway(steps[0].state, match.state):
            # Cards have turned up that the first thought could not count on.
            self._think()
        else:
            self.dismiss()

    def _left(self, move: Sequence[Pointing], steps: Sequence[Step]) -> Sequence[Pointing] | None:
        """What these steps leave of a move, unless they have strayed from it."""
        for step in steps:
            if move and step.seat == self._seat and _is_given(move[0], step):
                move = move[1:]
            elif not self._is_aside(step):
                return None
        return move

    def _is_aside(self, step: Step) -> bool:
        """Whether it only let play go on, and was no choice of the player's."""
        passed = self._match.is_pass(step) and (step.automatic or step.seat != self._seat)
        return step.forced or passed

    def lead_focus(self) -> None:
        """For the keyboard: go to what is to be touched next, once, so that Enter does it."""
        scene, key = self._scene, None
        for touch in self.touches[:1]:
            held = scene.table.handling.held == touch.source
            key = touch.target if held and touch.target else touch.source
        if key != self._led and (spot := scene.controls.find(key)):
            scene.focus.put(spot)
        self._led = key

    def draw_button(self, canvas: Canvas, rect: FRect) -> None:
        able = self.active or not self._refusal()
        hovered = canvas.controls.add(Spot(BUTTON, rect, self.toggle, stop=able)) and able
        fill = lighter(RAISED, 0.1) if hovered else RAISED if able else PANEL
        lit = hovered or self.active
        canvas.box(rect, fill, 12, ADVICE if lit else EDGE, 3 if self.active else 1.5)
        grey = mix(MUTED, PANEL, 0.3)
        canvas.emblem("light-bulb", (rect.centerx, rect.top + 23), 32, ADVICE if able else grey)
        at, width = (rect.centerx, rect.bottom - 16), rect.width - 20
        canvas.text(_("Hint"), at, 20, PARCHMENT if able else grey, anchor="center", width=width)

    def draw(self, canvas: Canvas) -> None:
        """Over a table that has just been drawn."""
        table, self.touches = self._scene.table, ()
        area, table.log_covered = table.layout(canvas.rect).log, self.active
        note = partial(notes.draw_note, canvas, area, ("hint",), self.toggle)
        if self.active and self.advice is None:
            note([notes.Part(_("Hint"), ADVICE, "", _("Thinking…"))])
        elif self.advice is not None and self.pointing is not None:
            note([notes.Part(_("Hint"), ADVICE, self.pointing.deed, self.advice.reason)])
            if not table.animating:
                self.touches = show_move(canvas, table, self.pointing.answers)


def _is_given(pointing: Pointing, step: Step) -> bool:
    world, advised = pointing.world, notation.spell(pointing.world, pointing.answers[0])
    return notation.sense(world, step.words) == notation.sense(world, advised)

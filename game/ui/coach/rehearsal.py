"""A plan played through on a re-dealt copy, move by move, for as far as a player could foresee."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from game.engine.decision import Answer
from game.engine.notation import pending
from game.engine.state import State
from game.ui.coach.voices.voice import Move, Voice

Prompter = Callable[[State], Answer]

_MOVES = 8
_ANSWERS = 80
"""The most in one move, since triggers can go round for ever."""


class Rehearsal:
    def __init__(self, voice: Voice[Any], plan: Sequence[Answer], prompter: Prompter | None):
        """The prompter answers where the plan ends. With none, the rehearsal ends there too."""
        self._voice, self._prompter = voice, prompter
        self._plan = deque(plan)

    def line(self, world: State) -> list[Move[Any]]:
        """The moves of this turn, up to the first whose outcome is not sure."""
        moves = [self.move(world, self._plan.popleft())]
        while len(moves) < _MOVES and not moves[-1].guesses:
            state = moves[-1].after.clone()
            state.events = []
            for _answer in range(_ANSWERS):
                if state.turn != world.turn or not self._wait(state, between=True):
                    break
            surprised = any(map(self._voice.unveils, state.events))
            if surprised or state.turn != world.turn or not (answer := self._next(state)):
                break
            moves.append(self.move(state, answer[0]))
        return moves

    def move(self, before: State, answer: Answer) -> Move[Any]:
        voice, stages = self._voice, [(before, answer)]
        state = before.clone()
        events = state.events = []
        state.apply(answer)
        while len(stages) < _ANSWERS and not any(map(voice.unveils, events)):
            own = state.decision is not None and state.decision.seat == voice.seat
            if own and voice.is_midway(before, state):
                if not (following := self._next(state)):
                    break
                stages.append((state.clone(), following[0]))
                state.apply(following[0])
            elif len(events) > _ANSWERS * 10 or not self._wait(state, between=False):
                break
        state.events = None
        sure = next((at for at, event in enumerate(events) if voice.unveils(event)), len(events))
        return Move(stages, events[:sure], events[sure:], state)

    def _next(self, state: State) -> Sequence[Answer]:
        decision = state.decision
        if decision is None or decision.seat != self._voice.seat:
            return ()
        if decision.forced:
            return (decision.first_answer(),)
        if self._plan and decision.allows(self._plan[0]):
            return (self._plan.popleft(),)
        self._plan.clear()
        return () if self._prompter is None else (self._prompter(state),)

    def _wait(self, state: State, *, between: bool) -> bool:
        """Let things take their course, by one answer. Says whether there was any to give."""
        if state.decision is None or not (idle := self._voice.idle(state, between=between)):
            return False
        decision = pending(state)
        own = decision.seat == self._voice.seat and not decision.forced
        if own and self._plan and self._plan[0] == idle[0]:
            self._plan.popleft()
        state.apply(idle[0])
        return True

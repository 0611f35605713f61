"""`hard` at the window's table: on every core, and within its time for a turn."""

import time

from game.ai.budget import Budget
from game.ai.crew import CREW, Crew
from game.ai.players import choose
from game.ai.search import Memory
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.state import State

_DECISIONS_A_TURN = 4.5
"""A turn has the time of so many decisions, and each may take that share of what is left of it.

It is short of five by what choices cost that are made with no time left.
"""


class Sitting:
    """What is kept between decisions: the plan, and the time that the turn has taken."""

    def __init__(self, budget: Budget, crew: Crew = CREW) -> None:
        self._budget, self._crew = budget, crew
        self._memory = Memory()
        self._turn, self._spent_ms = 0, 0.0

    def choose(self, judge: Judge, state: State, seed: int, cancelled: Stop) -> Answer:
        start = time.perf_counter()
        if state.turn != self._turn:
            self._turn, self._spent_ms = state.turn, 0.0
        budget = self._budget
        if budget.ms is not None:
            budget = Budget(ms=max(1.0, budget.ms - self._spent_ms / _DECISIONS_A_TURN))
        try:
            with self._crew.desk() as desk:
                return choose("hard", judge, state, seed, cancelled, budget, self._memory, desk)
        finally:
            self._spent_ms += (time.perf_counter() - start) * 1000

"""How much `hard` may think about one decision, and the clock that holds it to that."""

import math
from collections.abc import Callable
from typing import NamedTuple

_MS_AN_EFFORT = 250
_STEPS_AN_EFFORT = 60
"""About as many playouts as fit in `_MS_AN_EFFORT`."""


MOST_MS = 600_000
MOST_STEPS = 1_000_000


class Budget(NamedTuple):
    """Either time, or steps, which give the same answer on any machine."""

    ms: float | None = None
    steps: int | None = None
    """Playouts."""

    @property
    def effort(self) -> float:
        if self.steps is not None:
            return self.steps / _STEPS_AN_EFFORT
        return (self.ms or 0) / _MS_AN_EFFORT

    def __str__(self) -> str:
        return f"{self.ms:g}ms" if self.steps is None else f"{self.steps}steps"


AT_THE_TABLE = Budget(ms=1000)
SIMULATED = Budget(ms=250)
REPEATABLE = Budget(steps=120)


class Clock:
    """What is left of a budget. A budget of steps never runs out of time."""

    def __init__(self, budget: Budget, now: Callable[[], float]) -> None:
        self.now = now
        self._start = now()
        self.allowed = math.inf if budget.steps is not None else (budget.ms or 0) / 1000
        self._steps = budget.steps
        self._played = 0
        self._playing = 0.0

    @property
    def seconds(self) -> float:
        return self.allowed - (self.now() - self._start)

    def count(self, playouts: int, seconds: float) -> None:
        self._played += playouts
        self._playing += seconds

    @property
    def playouts(self) -> float:
        """How many more there is room for, going by those that have been played."""
        if self._steps is not None:
            return self._steps - self._played
        if not self._playing:
            # Nothing has been played, or less than one tick of a coarse clock.
            return math.inf if self.seconds > 0 else 0
        return self.seconds * self._played / self._playing

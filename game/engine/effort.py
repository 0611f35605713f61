"""A bound on the work of playing what a file says: a save's history, or a script."""

import time

from game.engine.errors import DataError
from game.engine.language import _
from game.engine.match import Step

MOST_CHOICES = 20_000
MOST_WORK = 100_000
"""Events, and the bulk of each snapshot. It is counted, so that every machine agrees."""
PATIENCE_SECONDS = 10.0
"""Of this thread's processor time: the last resort, for rules that are slow and show nothing."""


class Effort:
    def __init__(self, seconds: float = PATIENCE_SECONDS) -> None:
        self._work = 0
        self._deadline = time.thread_time() + seconds

    def is_overdue(self) -> bool:
        return time.thread_time() > self._deadline

    def foresee(self, choices: int) -> None:
        if choices > MOST_CHOICES:
            raise DataError(_("there are more than {n} choices").format(n=MOST_CHOICES))

    def spend(self, step: Step) -> None:
        self._work += step.state.bulk + len(step.events)
        if self._work > MOST_WORK or self.is_overdue():
            raise DataError(_("playing it takes far more work than any real game"))

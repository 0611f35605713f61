"""A trial under way on every core, behind a window that must stay alive."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from game.ai import workers
from game.ai.errand import Errand
from game.ai.lab.trial import Bout, Trial, play
from game.engine.cancelling import Stop
from game.engine.errors import TreTavoliError

_Inbox = deque[tuple[Bout, float]]
"""The games of one press of Play that are yet to be taken in, each with when it came."""


class Run:
    """Call it from one thread."""

    def __init__(self, trial: Trial, wake: Callable[[], None]) -> None:
        """`wake` is called, from another thread, whenever there is news."""
        self._trial, self._wake = trial, wake
        self._errand = Errand[None](wake)
        self._played: list[Bout] = []
        self._inbox = _Inbox()
        self._arrivals: list[float] = []
        self.wanted = 0

    @property
    def played(self) -> Sequence[Bout]:
        """In the order of their numbers, so that quick games are no likelier to be counted."""
        self._take_in()
        return self._played

    @property
    def running(self) -> bool:
        return self._errand.busy

    @property
    def seconds_left(self) -> float | None:
        arrivals = self._arrivals
        if len(arrivals) < 2 * workers.cores() + 2:
            return None
        pace = (arrivals[-1] - arrivals[0]) / (len(arrivals) - 1)
        return pace * (self.wanted - len(self._played))

    def play(self, games: int) -> None:
        """Add so many games to those that have been played."""
        self.cancel()
        self.wanted = len(self._played) + games
        self._errand.run(partial(self._gather, range(len(self._played), self.wanted), self._inbox))

    def cancel(self) -> None:
        self._errand.cancel()
        self._take_in()
        # Cancelled work may outlive the start of the next, and must add nothing to it.
        self._inbox, self._arrivals = _Inbox(), []

    def take_failure(self) -> str | None:
        """What stopped the games, said once. An error that nobody expects is raised."""
        if self._errand.done:
            try:
                self._errand.result()
            except (TreTavoliError, OSError) as error:
                return str(error)
            finally:
                self.cancel()
        return None

    def _take_in(self) -> None:
        while self._inbox:
            game, arrival = self._inbox.popleft()
            self._played.append(game)
            self._arrivals.append(arrival)

    def _gather(self, numbers: range, inbox: _Inbox, cancelled: Stop) -> None:
        pairings = [self._trial.pairing(number) for number in numbers]
        with closing(workers.in_workers(play, pairings, workers.cores(), cancelled)) as games:
            for game in games:
                inbox.append((game, time.monotonic()))
                self._wake()

"""A trial under way on every core, behind a window that must stay alive."""

import threading
import time
from collections.abc import Callable
from contextlib import closing

from game.ai import workers
from game.ai.lab.trial import Played, Trial, play
from game.engine.errors import TreTavoliError


class _Batch:
    """One press of Play. A cancelled batch may outlive the start of the next, and adds nothing."""

    def __init__(self) -> None:
        self.over = threading.Event()
        self.arrivals: list[float] = []


class Run:
    def __init__(self, trial: Trial, wake: Callable[[], None]) -> None:
        """`wake` is called, from another thread, whenever there is news."""
        self._trial, self._wake = trial, wake
        self._lock = threading.Lock()
        self._played: list[Played] = []
        self._failure: str | None = None
        self._batch = _Batch()
        self._batch.over.set()
        self.wanted = 0

    @property
    def played(self) -> list[Played]:
        """In the order of their numbers, so that quick games are no likelier to be counted."""
        return self._played.copy()

    @property
    def running(self) -> bool:
        return not self._batch.over.is_set()

    @property
    def seconds_left(self) -> float | None:
        arrivals = self._batch.arrivals.copy()
        if len(arrivals) < 2 * workers.cores() + 2:
            return None
        pace = (arrivals[-1] - arrivals[0]) / (len(arrivals) - 1)
        return pace * (self.wanted - len(self._played))

    def play(self, games: int) -> None:
        """Add so many games to those that have been played."""
        self.cancel()
        self._batch, self.wanted = _Batch(), len(self._played) + games
        numbers = range(len(self._played), self.wanted)
        threading.Thread(target=self._gather, args=(self._batch, numbers), name="lab").start()

    def cancel(self) -> None:
        with self._lock:
            self._batch.over.set()

    def take_failure(self) -> str | None:
        failure, self._failure = self._failure, None
        return failure

    def _gather(self, batch: _Batch, numbers: range) -> None:
        pairings = [self._trial.pairing(number) for number in numbers]
        games = workers.in_workers(play, pairings, workers.cores(), batch.over.is_set)
        try:
            with closing(games):
                for game in games:
                    self._keep(batch, game)
        except (TreTavoliError, OSError) as error:
            self._failure = None if batch.over.is_set() else str(error)
        finally:
            batch.over.set()
            self._wake()

    def _keep(self, batch: _Batch, game: Played) -> None:
        with self._lock:
            if not batch.over.is_set():
                self._played.append(game)
                batch.arrivals.append(time.monotonic())
        self._wake()

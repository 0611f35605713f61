"""The workers that think for the window, on every core and against the wall clock."""

import atexit
import math
import pickle
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from game.ai.courier import Worker
from game.ai.question import Desk, Question
from game.ai.workers import cores
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.tactics import Plan

MOST_WORKERS = 6
"""With the window, so many stay under 500 MB."""

_GLANCE = 0.01
"""The seconds between two looks at whether the work has been cancelled."""
_POST = 0.01
"""The seconds that a job and its reply spend on the way."""
_GRACE = 0.25
"""How late a reply may be before the search goes on without it."""
_UNTIMED = 20.0
"""How long a reply is waited for under a budget of steps, before the work is done again."""
_HUNG = 30.0
"""A worker that has not started, or not stopped when told to, for so long is replaced."""
_CHANCES = 3
"""After so many workers for each place have come to nothing, no more are started."""


class Crew:
    def __init__(self, size: int | None = None) -> None:
        self.size = size or min(cores(), MOST_WORKERS)
        self.workers: list[Worker] = []
        self._failures = 0
        self._hiring = threading.Lock()
        self._at_work = threading.Lock()

    def warm(self) -> None:
        """Start the workers that are missing, without waiting for them."""
        with self._hiring:
            for worker in self.workers:
                if not worker.idle and time.monotonic() - worker.since > _HUNG:
                    worker.kill()
            self._failures += sum(each.gone and not each.proven for each in self.workers)
            self.workers = [each for each in self.workers if not each.gone]
            if self._failures < _CHANCES * self.size:
                self.workers += [Worker() for _place in range(self.size - len(self.workers))]

    def dismiss(self) -> None:
        """End the workers at once. They start again when they are next wanted."""
        with self._hiring:
            for worker in self.workers:
                worker.kill()
            self.workers, self._failures = [], 0

    @contextmanager
    def desk(self) -> Iterator[Desk]:
        """For one search, on any thread. While no worker is free, that thread does the work."""
        # A search that has just been cancelled takes a moment to notice.
        if not self._at_work.acquire(timeout=10 * _GLANCE):
            yield _SharedDesk(())
            return
        try:
            self.warm()
            yield _SharedDesk(self.workers)
        finally:
            self._at_work.release()


class _SharedDesk(Desk):
    now = staticmethod(time.perf_counter)

    def __init__(self, workers: Sequence[Worker]) -> None:
        self._workers = workers
        self._packed: tuple[Question, bytes] | None = None
        self.lanes = max(1, len(self._idle()))

    def _idle(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.idle and not worker.gone]

    def propose(
        self, question: Question, include: Sequence[Answer], seconds: float, stop: Stop
    ) -> list[tuple[Plan, float]]:
        end = self.now() + seconds
        for worker in self._idle()[:1]:
            (reply,) = self._ask(question, Question.propose, {worker: include}, end, stop)
            if reply.done() and reply.result() is not None:
                return list(reply.result())
            if stop() or (not reply.done() and end < math.inf):
                return question.plainly(include, stop)
        return super().propose(question, include, end - self.now(), stop)

    def play_out(
        self, question: Question, trials: Sequence[tuple[int, Plan]], seconds: float, stop: Stop
    ) -> Sequence[float | None]:
        end, workers = self.now() + seconds, self._idle()[: len(trials)]
        if not workers:
            return super().play_out(question, trials, seconds, stop)
        # Dealt round like cards, so that the first worlds are whole when time runs out.
        lanes = len(workers)
        shares = {worker: trials[lane::lanes] for lane, worker in enumerate(workers)}
        values: list[float | None] = [None] * len(trials)
        for lane, reply in enumerate(self._ask(question, Question.play_out, shares, end, stop)):
            share, found = trials[lane::lanes], reply.result() if reply.done() else None
            if found is None:
                found = super().play_out(question, share, end - self.now(), stop)
            values[lane : lane + len(found) * lanes : lanes] = found
        return values

    def _ask(
        self,
        question: Question,
        method: Callable[..., Any],
        shares: dict[Worker, Any],
        end: float,
        stop: Stop,
    ) -> list[Future[Any]]:
        """The replies, once all are in, or late, or no longer wanted."""
        if self._packed is None or self._packed[0] is not question:
            self._packed = question, pickle.dumps(question)
        packed, seconds = self._packed[1], end - self.now() - _POST
        replies = [worker.ask(packed, method, what, seconds) for worker, what in shares.items()]
        limit = max(end, self.now()) + _GRACE if end < math.inf else self.now() + _UNTIMED
        while wait(replies, _GLANCE).not_done and not stop() and self.now() < limit:
            if all(reply.done() or it.gone for it, reply in zip(shares, replies, strict=True)):
                break
        for worker in shares:
            worker.call_off()
        return replies


CREW = Crew()
"""The window's. It has no workers until it is first wanted."""

atexit.register(CREW.dismiss)

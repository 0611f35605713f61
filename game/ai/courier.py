"""One process that works on `hard`'s questions, and the thread that carries its messages.

Only that thread ever waits on the process, so one that dies or hangs can hold up nothing else.
"""

import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from ctypes import c_longlong
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, NamedTuple

from game.ai.question import Question
from game.ai.workers import SPAWN, interrupts_held, settle_in


class Job(NamedTuple):
    ticket: int
    """The work stops once the worker's own ticket is another."""
    question: bytes | None
    """Pickled. `None` is the one that the worker had last."""
    method: Callable[..., Any]
    """One of `Question`'s, which takes `what`, seconds, a clock and a way to stop."""
    what: Any
    seconds: float


class Worker:
    def __init__(self) -> None:
        """Returns at once: the process takes a while to be `idle`."""
        self.idle = False
        self.gone = False
        self.proven = False
        """Whether it has ever finished a job."""
        self.since = time.monotonic()
        """When it began to start, or was last given a job."""
        self._jobs: SimpleQueue[tuple[Job, Future[Any]] | None] = SimpleQueue()
        self._question: bytes | None = None
        self._ticket = c_longlong()
        self._process: Any = None
        threading.Thread(target=self._carry, name="courier", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return None if self._process is None else int(self._process.pid)

    def ask(
        self, question: bytes, method: Callable[..., Any], what: Any, seconds: float
    ) -> Future[Any]:
        """The result is `None` if the work fails or the process dies."""
        news = None if question is self._question else question
        self.idle, self.since, self._question = False, time.monotonic(), question
        reply: Future[Any] = Future()
        self._jobs.put((Job(self._ticket.value, news, method, what, seconds), reply))
        return reply

    def call_off(self) -> None:
        self._ticket.value += 1

    def kill(self) -> None:
        self.idle, self.gone = False, True
        self._jobs.put(None)
        if self._process is not None:
            # It may have ended and been reaped already.
            with suppress(OSError, ValueError):
                self._process.kill()

    def _carry(self) -> None:
        reply: Future[Any] | None = None
        try:
            with self._start() as line:
                self.idle = not self.gone and line.recv()
                while not self.gone and (order := self._jobs.get()):
                    job, reply = order
                    line.send(job)
                    result = line.recv()
                    self.idle = self.proven = True
                    reply.set_result(result)
        except (OSError, EOFError, RuntimeError, pickle.PickleError):
            pass
        finally:
            self.kill()
            if reply is not None and not reply.done():
                reply.set_result(None)
            if self._process is not None:
                self._process.join()

    def _start(self) -> Connection:
        ours, theirs = SPAWN.Pipe()
        self._ticket = SPAWN.RawValue(c_longlong)
        process = SPAWN.Process(target=_serve, args=(theirs, self._ticket), daemon=True)
        with theirs, interrupts_held():
            process.start()
        self._process = process
        return ours


def _serve(line: Connection, ticket: c_longlong) -> None:
    settle_in()
    # The games are loaded now, or the first question would wait for them.
    import game.registry  # noqa: F401

    question: Question | None = None
    with suppress(OSError, EOFError):
        line.send(True)
        while True:
            job: Job = line.recv()
            start, result = time.perf_counter(), None
            # The asker does failed work again, and so meets the fault where it can be reported.
            with suppress(Exception):
                if job.question is not None:
                    question = None
                    question = pickle.loads(job.question)
                result = _do(job, question, ticket, job.seconds - (time.perf_counter() - start))
            line.send(result)


def _do(job: Job, question: Question | None, ticket: c_longlong, seconds: float) -> Any:
    return job.method(
        question, job.what, seconds, time.perf_counter, lambda: ticket.value != job.ticket
    )

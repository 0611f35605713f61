"""An AI's thinking, off the main loop."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from game.ai.players import choose
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.state import State


class Thinker:
    """Thinks about one decision at a time. Call it from one thread."""

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        """`wake` is called, on the thinking thread, when an answer or a failure is ready."""
        self._wake = wake
        self._answer: Future[Answer] | None = None
        self._cancelled = threading.Event()

    @property
    def busy(self) -> bool:
        """Whether it has been started and is still thinking."""
        return self._answer is not None and not self._answer.done()

    @property
    def done(self) -> bool:
        """Whether `result` is ready. It stays so until the next `start` or `cancel`."""
        return self._answer is not None and self._answer.done()

    def start(self, level: str, judge: Judge, state: State, seed: int) -> None:
        """Begin on the state's pending decision, dropping any earlier thought."""
        snapshot = state.clone()
        self.run(lambda cancelled: choose(level, judge, snapshot, seed, cancelled))

    def run(self, work: Callable[[Callable[[], bool]], Answer]) -> None:
        """Begin any search. It is given a way to ask whether it has been cancelled."""
        self.cancel()
        answer: Future[Answer] = Future()
        cancelled = threading.Event()
        self._answer, self._cancelled = answer, cancelled

        def think() -> None:
            try:
                answer.set_result(work(cancelled.is_set))
            except Exception as error:
                answer.set_exception(error)
            if not cancelled.is_set():
                self._wake()

        threading.Thread(target=think, name="thinker", daemon=True).start()

    def result(self) -> Answer:
        """The answer, waited for if need be. What the thinking raised is raised here."""
        if self._answer is None:
            raise RuntimeError("the thinker has not been started")
        return self._answer.result()

    def cancel(self) -> None:
        """Drop the thought, finished or not, without waiting for its thread."""
        self._cancelled.set()
        self._answer = None

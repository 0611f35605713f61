"""Work that is done off the main loop, and may be dropped."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.engine.cancelling import Stop

T = TypeVar("T")


class Errand(Generic[T]):
    """Does one piece of work at a time, on a thread. Call it from one thread."""

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        """`wake` is called, on the working thread, when a result or a failure is ready."""
        self._wake = wake
        self._outcome: Future[T] | None = None
        self._cancelled = threading.Event()

    @property
    def busy(self) -> bool:
        """Whether it has been started and is still at work."""
        return self._outcome is not None and not self._outcome.done()

    @property
    def done(self) -> bool:
        """Whether `result` is ready. It stays so until the next `run` or `cancel`."""
        return self._outcome is not None and self._outcome.done()

    def run(self, work: Callable[[Stop], T]) -> None:
        """Begin, and drop any work that is still under way."""
        if self.busy:
            self.cancel()
        outcome: Future[T] = Future()
        cancelled = threading.Event()
        self._outcome, self._cancelled = outcome, cancelled

        def do() -> None:
            try:
                outcome.set_result(work(cancelled.is_set))
            except Exception as error:
                outcome.set_exception(error)
            if not cancelled.is_set():
                self._wake()

        threading.Thread(target=do, name="thinker", daemon=True).start()

    def result(self) -> T:
        """Waited for if need be. What the work raised is raised here."""
        if self._outcome is None:
            raise RuntimeError("the work has not been started")
        return self._outcome.result()

    def wait(self) -> bool:
        """Until the work is finished, however it ends. Says whether there is any."""
        if self._outcome is not None:
            self._outcome.exception()
        return self._outcome is not None

    def cancel(self) -> None:
        """Drop the work, finished or not, without waiting for its thread."""
        self._cancelled.set()
        self._outcome = None

"""An AI's thinking, off the main loop."""

import threading
from collections.abc import Callable, Container
from concurrent.futures import Future

from game.ai.budget import AT_THE_TABLE, Budget
from game.ai.crew import CREW
from game.ai.players import LEVELS, choose
from game.ai.sitting import Sitting
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.state import State


class Thinker:
    """Thinks about one decision at a time. Call it from one thread."""

    def __init__(
        self, wake: Callable[[], None] = lambda: None, budget: Budget = AT_THE_TABLE
    ) -> None:
        """`wake` is called, on the thinking thread, when an answer or a failure is ready."""
        self.forgiving = False
        """Whether a level that fails leaves the decision to the one below it."""
        self._wake = wake
        self._budget = budget
        self._sitting = Sitting(budget)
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
        if self.busy:
            self.cancel()
        sitting, forgiving = self._sitting, self.forgiving

        def think(cancelled: Callable[[], bool], level: str = level) -> Answer:
            try:
                if level == "hard":
                    return sitting.choose(judge, snapshot, seed, cancelled)
                return choose(level, judge, snapshot, seed, cancelled)
            except Exception:
                if not forgiving or level not in LEVELS[1:]:
                    raise
                return think(cancelled, LEVELS[LEVELS.index(level) - 1])

        self._run(think)

    def run(self, work: Callable[[Callable[[], bool]], Answer]) -> None:
        """Begin any search. It is given a way to ask whether it has been cancelled."""
        self.cancel()
        self._run(work)

    def _run(self, work: Callable[[Callable[[], bool]], Answer]) -> None:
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

    def wait(self) -> bool:
        """Until the thought is finished, however it ends. Says whether there is one."""
        if self._answer is not None:
            self._answer.exception()
        return self._answer is not None

    def cancel(self) -> None:
        """Drop the thought, finished or not, without waiting for its thread."""
        self._cancelled.set()
        self._answer = None
        self._sitting = Sitting(self._budget)

    def expect(self, levels: Container[str]) -> None:
        """These levels will be asked for. Workers that they need start in the background."""
        if "hard" in levels:
            CREW.warm()

    def close(self) -> None:
        """Cancel, and give back the workers' memory."""
        self.cancel()
        CREW.dismiss()

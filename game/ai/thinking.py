"""An AI's thinking, off the main loop."""

from collections.abc import Callable, Container

from game.ai.budget import AT_THE_TABLE, Budget
from game.ai.crew import CREW
from game.ai.errand import Errand
from game.ai.players import LEVELS, choose
from game.ai.sitting import Sitting
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.state import State


class Thinker(Errand[Answer]):
    """Thinks about one decision at a time."""

    def __init__(
        self, wake: Callable[[], None] = lambda: None, budget: Budget = AT_THE_TABLE
    ) -> None:
        super().__init__(wake)
        self.forgiving = False
        """Whether a level that fails leaves the decision to the one below it."""
        self._budget = budget
        self._sitting = Sitting(budget)

    def start(self, level: str, judge: Judge, state: State, seed: int) -> None:
        """Begin on the state's pending decision, dropping any earlier thought."""
        snapshot = state.clone()
        if self.busy:
            self.cancel()
        sitting, forgiving = self._sitting, self.forgiving

        def think(cancelled: Stop, level: str = level) -> Answer:
            try:
                if level == "hard":
                    return sitting.choose(judge, snapshot, seed, cancelled)
                return choose(level, judge, snapshot, seed, cancelled)
            except Exception:
                if not forgiving or level not in LEVELS[1:]:
                    raise
                return think(cancelled, LEVELS[LEVELS.index(level) - 1])

        self.run(think)

    def cancel(self) -> None:
        super().cancel()
        self._sitting = Sitting(self._budget)

    def expect(self, levels: Container[str]) -> None:
        """These levels will be asked for. Workers that they need start in the background."""
        if "hard" in levels:
            CREW.warm()

    def close(self) -> None:
        """Cancel, and give back the workers' memory."""
        self.cancel()
        CREW.dismiss()

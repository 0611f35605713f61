"""What a game brings to the `hard` level. The search in `game.ai` knows it only through this.

The search asks for candidates in one re-dealt world and scores them in others, so a plan that
counts on a card which the first world happened to deal earns nothing by it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.decision import Answer, Decision
from game.engine.state import State

S = TypeVar("S", bound=State)

Plan = tuple[Answer, ...]
"""The seat's next answers, the pending one first. Forced decisions and other seats' are left out.

The policy takes over where a plan ends, or where its next answer is not allowed.
"""


class Brief(NamedTuple):
    """What the search tells a tactician."""

    seat: int
    random: Random
    """Seeded again before each playout, alike for all candidates in a world."""
    effort: float
    """1 for 250 ms on one core, 4 for a second. Sizes grow with this, never with the clock."""
    hurry: Callable[[], bool]
    """Whether the time for finding candidates is up. Ask it in any long loop."""
    log_odds: Callable[[Any, int], float]
    """The learnt evaluation of a state for a seat."""
    thorough: bool = False
    """A hint or a review wants alternatives even where the choice is obvious."""


class Tactician(ABC, Generic[S]):
    """One seat's thinking about one decision.

    Each worker makes its own from the same world, and only one is asked for candidates. So what
    a playout needs is set in `__init__` or `begin`, and no playout may depend on an earlier one.
    """

    worlds = 20
    """The most re-deals that a candidate is scored on at an effort of 1. It grows with effort."""
    margin = 0.005
    """The chance of winning that a candidate must gain to overrule the first..."""
    caution = 1.0
    """...after so many standard errors are taken off its gain."""
    planning = 0.5
    """The share of the time after which `hurry` says yes."""

    def __init__(self, world: S, brief: Brief) -> None:
        self.brief = brief
        self.seat = brief.seat
        self.random = brief.random
        self.turn = world.turn

    @abstractmethod
    def candidates(self, world: S, decision: Decision) -> Sequence[Plan]:
        """Plans, the likeliest first. The first is played unless another proves better.

        A lone plan is played at once. With none, `normal` decides. Leave `world` as it is.
        """

    @abstractmethod
    def policy(self, state: S, decision: Decision) -> Answer:
        """A quick answer for any seat in a playout, from what that seat could know."""

    def finishers(self, world: S, decision: Decision) -> Iterable[Plan]:
        """Plans that may win this turn. One that does in every world tried is played at once."""
        return ()

    def identity(self, state: S) -> Hashable | None:
        """Candidates whose plans end in the same identity are merged. `None` merges nothing."""
        return None

    def begin(self, state: S) -> None:
        """A playout is about to start in this copy, which may be changed."""

    def at_horizon(self, state: S) -> bool:
        """Whether a playout ends here: by default, once the next turn is over."""
        return state.turn > self.turn + 1

    def value(self, state: S) -> float:
        """The log-odds that the seat wins an unfinished game, at the horizon."""
        return self.brief.log_odds(state, self.seat)

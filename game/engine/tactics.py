"""What a game brings to the `hard` level. The search in `game.ai` knows it only through this.

The search asks for candidates in one re-dealt world and scores them in others, so a plan that
counts on a card which the first world happened to deal earns nothing by it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.cancelling import Stop
from game.engine.decision import Answer, Decision
from game.engine.state import State

S = TypeVar("S", bound=State)

Plan = tuple[Answer, ...]
"""The seat's next answers, the pending one first. Forced decisions and other seats' are left out.

The policy takes over where a plan ends, or where its next answer is not allowed.
"""

SURE = 10.0
"""The log-odds beyond which an evaluation is not believed. Only a finished game is worth more."""

_LONGEST = 600
"""The most answers in a playout, since a policy can go round for ever."""


def believed(log_odds: float) -> float:
    return max(-SURE, min(SURE, log_odds))


class Brief(NamedTuple):
    """What the search tells a tactician."""

    seat: int
    random: Random
    """Seeded again before each playout, alike for all candidates in a world."""
    effort: float
    """1 for 250 ms on one core, 4 for a second. Sizes grow with this, never with the clock."""
    hurry: Stop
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

    def lean(self, plan: Plan) -> float:
        """A chance of winning to add to a candidate's score, for what playouts cannot tell."""
        return 0.0

    def playout(self, state: S, plan: Plan) -> float:
        """The log-odds of a win once the plan and the policy reach the horizon, in `state` itself.

        One of these is one step of a repeatable budget.
        """
        self.begin(state)
        self.follow(state, plan)
        for _answer in range(_LONGEST):
            decision = state.decision
            if decision is None or self.at_horizon(state):
                break
            state.apply(self.answer(state, decision))
        if state.outcome is not None:
            return self.verdict(state)
        return believed(self.value(state))

    def follow(self, state: S, plan: Plan) -> bool:
        """Play as much of the plan as is allowed, and say whether that was all of it."""
        for answer in plan:
            decision = self.next_decision(state)
            if decision is None or not decision.allows(answer):
                return False
            state.apply(answer)
        return True

    def next_decision(self, state: S) -> Decision | None:
        """Play on to the seat's next real choice, if there is one."""
        for _answer in range(_LONGEST):
            decision = state.decision
            if decision is None or (decision.seat == self.seat and not decision.forced):
                return decision
            state.apply(self.answer(state, decision))
        return None

    def answer(self, state: S, decision: Decision) -> Answer:
        return decision.first_answer() if decision.forced else self.policy(state, decision)

    def verdict(self, state: S) -> float:
        """The log-odds of a finished game. A win is better sooner, and a loss later."""
        if state.outcome is None or not state.outcome.winners:
            return 0.0
        size = SURE + max(1, 6 - (state.turn - self.turn))
        return size if state.has_won(self.seat) else -size

    def begin(self, state: S) -> None:
        """A playout is about to start in this copy, which may be changed."""

    def at_horizon(self, state: S) -> bool:
        """Whether a playout ends here: by default, once the next turn is over."""
        return state.turn > self.turn + 1

    def value(self, state: S) -> float:
        """The log-odds that the seat wins an unfinished game, at the horizon."""
        return self.brief.log_odds(state, self.seat)

"""What a game brings to the AI. The search in `game.ai` knows a game only through this."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.decision import Answer, Decision, Kind
from game.engine.odds import Features, odds_of
from game.engine.state import State
from game.engine.tactics import Brief, Tactician

S = TypeVar("S", bound=State)

WIN = 1_000_000.0
"""The value of a game that is won. No evaluation comes near it."""

_ANSWERS = 32


class Style(NamedTuple):
    """How hard a level searches. Work is counted, never timed, so a seed repeats its games."""

    width: int
    """How many lines of each stage are followed."""
    steps: int
    """How many answers are tried in a world before only the best line is played out."""
    depth: int = 40
    """The most decisions of its own in one line."""
    worlds: int = 1
    """How many re-deals the best answers are averaged over. One suits a turn without chance."""
    noise: float = 0.0
    """How far it may misjudge an answer: a standard deviation, in the evaluation's units."""


class Appraiser(ABC, Generic[S]):
    """One seat's opinion of the states that can follow one decision in one re-dealt world.

    Cards that the search goes on to draw are inventions of the re-deal. An appraiser that
    should not count on them notes, when it is made, which cards the seat really knows.
    """

    def __init__(self, world: S, seat: int, random: Random) -> None:
        self.seat = seat
        self.turn = world.turn
        self.random = random

    @abstractmethod
    def value(self, state: S) -> float:
        """How good a state is for the seat. The search adds `WIN` for a win, less for a loss."""

    def candidates(self, state: S, decision: Decision) -> Sequence[Answer]:
        """The seat's answers that are worth trying: at least one. The earlier wins a tie."""
        return some_answers(decision, _ANSWERS, self.random)

    def reply(self, state: S, decision: Decision) -> Answer:
        """What another seat is expected to answer in the middle of a line."""
        return decision.first_answer()

    def at_horizon(self, state: S) -> bool:
        """Whether a line ends here."""
        return state.turn != self.turn

    def stage(self, state: S) -> Hashable:
        """Lines compete for the beam only within a stage, where their values are comparable."""
        return None

    def identity(self, state: S) -> Hashable | None:
        """Lines of one length that reach the same identity are merged. `None` merges nothing."""
        return None


class Judge(ABC):
    game = ""
    """Names the file of weights in `assets/ai`."""

    @abstractmethod
    def style(self, level: str, world: Any) -> Style:
        """How hard the level thinks about the pending decision. `world` is a re-dealt copy."""

    @abstractmethod
    def appraiser(self, level: str, world: Any, seat: int, random: Random) -> Appraiser[Any]:
        """The level's opinions in one re-dealt world, in which the seat must decide."""

    def tactician(self, world: Any, brief: Brief) -> Tactician[Any] | None:
        """How `hard` thinks about the pending decision. With `None`, `normal` decides."""
        return None

    def restrained(self, state: Any, answer: Answer) -> Answer:
        """A random answer, or another where random play would keep the game from going on.

        `state` is not re-dealt, so only what is public may be read.
        """
        return answer

    def features(self, state: Any, seat: int) -> Features:
        """What the seat's chance of winning is learnt from, at any decision of any mode.

        In play the state is re-dealt, so hidden cards may be read: they average out over worlds.
        """
        return {}

    def log_odds(self, state: State, seat: int) -> float:
        """That the seat wins a game which is not over."""
        features = self.features(state, seat)
        return odds_of(self.game).log_odds(features) if features else 0.0


def some_answers(decision: Decision, limit: int, random: Random) -> list[Answer]:
    """Every answer if there are at most `limit`; otherwise the two extremes and a sample."""
    answers = list(itertools.islice(decision.answers(), limit + 1))
    if len(answers) <= limit:
        return answers
    sample = [decision.random_answer(random) for _draw in range(limit)]
    return list(dict.fromkeys([answers[0], _last_answer(decision), *sample]))[:limit]


def _last_answer(decision: Decision) -> Answer:
    if decision.kind is Kind.ONE:
        return decision.options[-1]
    if decision.kind is Kind.NUMBER:
        return decision.most
    if decision.kind is Kind.ORDER:
        return tuple(reversed(decision.options))
    return tuple(decision.options[-decision.sizes()[-1] :])

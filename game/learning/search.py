"""A puzzle as a small game: the best defence, a solution where none is written, and luck.

The search sees every card, so the rival defends as if it knew the solver's hand.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random

from game.engine import chance, notation
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer
from game.engine.state import State
from game.learning import moves
from game.learning.format import Lines
from game.learning.goals import Aim

DEFENCE_BUDGET = 30_000
_ROOMY = 5
"""The bulk of the largest position that gets all of it. In a more crowded one each position costs
more and there are more decisions, such as one for each blocker, so the budget falls twice over."""
_DEEPEST = 200
"""Choices in one line. Some abilities can be used for ever."""
_WIDEST = 2000
"""The defences that are weighed at one decision."""
_ROUNDS = (40, 400, 4000, DEFENCE_BUDGET)
"""What each open defence may cost, round by round, so that no deep one starves the others."""
_LUCK_BUDGET = 3000


class ExhaustedError(Exception):
    """The search has done all the work that it may."""


class Budget:
    """Work is counted, never timed, so a position always gets the same defence."""

    def __init__(self, positions: int, cancelled: Stop = never) -> None:
        self.left = positions
        self._cancelled = cancelled

    def spend(self, depth: int) -> None:
        self.left -= 1
        if self.left < 0 or depth > _DEEPEST or self._cancelled():
            raise ExhaustedError


Tries = Callable[[State, int], Iterable[Answer]]
"""The answers that the solver tries in a state, after so many choices of their own."""


def _every(state: State, _made: int) -> Iterable[Answer]:
    return moves.distinct(state)


def _forced(
    aim: Aim, state: State, budget: Budget, tries: Tries = _every, depth: int = 0, made: int = 0
) -> list[Lines] | None:
    """The solver's lines that between them meet every defence, or `None` if there are none."""
    budget.spend(depth)
    verdict = aim.verdict(state)
    if verdict is not None:
        return [()] if verdict else None
    if aim.is_solvers(state):
        letter = notation.SEAT_LETTERS[notation.pending(state).seat]
        for answer in tries(state, made):
            lines = _forced(aim, state.after(answer), budget, tries, depth + 1, made + 1)
            if lines is not None:
                return [((letter, *notation.spell(state, answer)), *line) for line in lines]
        return None
    every: dict[Lines, None] = {}
    for answer in moves.distinct(state):
        lines = _forced(aim, state.after(answer), budget, tries, depth + 1, made)
        if lines is None:
            return None
        every |= dict.fromkeys(lines)
    return list(every)


def solve(aim: Aim, state: State, budget: Budget) -> list[Lines] | None:
    """A solution and its variations; `None` if there is none. It may raise `ExhaustedError`."""
    return _forced(aim, state, budget)


def defend(
    aim: Aim,
    state: State,
    favoured: Sequence[Answer] = (),
    cancelled: Stop = never,
) -> Answer:
    """A defence that is proved to hold; else one that may; else the hardest to break.

    `favoured` answers are tried first, and taken where nothing is known to be better.
    """
    open_ = list(dict.fromkeys([*favoured, *islice(moves.distinct(state), _WIDEST)]))
    if len(open_) == 1:
        return open_[0]
    left = DEFENCE_BUDGET * _ROOMY**2 // max(_ROOMY, state.bulk) ** 2
    broken: dict[Answer, int] = {}
    for allowance in _ROUNDS:
        for answer in open_[:]:
            if left <= 0 or cancelled():
                break
            granted = min(allowance, left)
            budget = Budget(granted, cancelled)
            try:
                if _forced(aim, state.after(answer), budget) is None:
                    return answer
                open_.remove(answer)
                broken[answer] = granted - budget.left
            except ExhaustedError:
                pass
            left -= granted - budget.left
    if open_:
        return open_[0]
    return favoured[0] if favoured else max(broken, key=broken.__getitem__)


def lucky(aim: Aim, state: State, attempts: int, seed: int = 0) -> int:
    """How many of so many attempts at random no defence was found against."""

    def solves(attempt: int) -> bool:
        def at_random(state: State, made: int) -> Iterable[Answer]:
            # The same dice against each defence: the rival gets no second throw by trying more.
            random = Random(chance.derive(seed, attempt, made))
            return [random.choice(list(islice(moves.distinct(state), _WIDEST)))]

        try:
            return _forced(aim, state, Budget(_LUCK_BUDGET), at_random) is not None
        except ExhaustedError:
            return True

    return sum(map(solves, range(attempts)))

"""The levels of the AI, and the choice that each one makes."""

from random import Random

from game.ai import planner, search
from game.ai.budget import REPEATABLE, Budget
from game.ai.question import Desk
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.language import _
from game.engine.notation import pending
from game.engine.rules import one_of
from game.engine.state import State

LEVELS = ("random", "easy", "normal", "hard")


def choose(
    level: str,
    judge: Judge,
    state: State,
    seed: int,
    cancelled: Stop = never,
    budget: Budget = REPEATABLE,
    memory: search.Memory | None = None,
    desk: Desk | None = None,
) -> Answer:
    """An answer to the pending decision, from nothing but the seed and what its seat may know.

    `state` is left as it is. Once `cancelled` says so, a legal answer comes back at once.
    The last three are for `hard`: how long it thinks, where it keeps its plan, and who works.
    """
    if level not in LEVELS:
        one_of(level, LEVELS, _("unknown player"))
    decision = pending(state)
    if decision.forced:
        return decision.first_answer()
    if level == "random":
        return judge.restrained(state, decision.random_answer(Random(seed)))
    if level == "hard":
        return search.choose(judge, state, seed, budget, cancelled, memory, desk)
    return planner.choose(level, judge, state, seed, cancelled)

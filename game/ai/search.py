"""The `hard` level: one search for every game, and the memory of the plan that it chose."""

from collections import deque
from typing import Any, NamedTuple

from game.ai.budget import Budget, Clock
from game.ai.question import Desk, Question
from game.ai.race import Race
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer, Decision
from game.engine.judge import Judge
from game.engine.notation import pending
from game.engine.state import State
from game.engine.tactics import Plan

_RESERVE = 0.02
"""The share of the time that is kept back, for the playout that runs long."""


class _Expected(NamedTuple):
    decision: Decision
    view: Any
    answer: Answer


class Memory:
    """The rest of each seat's plan. It holds only views, so only what the seat may know."""

    def __init__(self) -> None:
        self._plans: dict[int, deque[_Expected]] = {}

    def recall(self, state: State) -> Plan:
        """The next answer, if the seat sees just what it expected to; or else nothing."""
        decision = pending(state)
        rest = self._plans.get(decision.seat)
        if rest and rest[0].decision == decision and rest[0].view == state.view(decision.seat):
            return (rest.popleft().answer,)
        self._plans.pop(decision.seat, None)
        return ()

    def keep(self, question: Question, plan: Plan) -> None:
        if len(plan) == 1:
            return
        rest: deque[_Expected] = deque()
        state = question.world.after(plan[0])
        for answer in plan[1:]:
            decision = question.next_decision(state)
            if decision is None or not decision.allows(answer):
                break
            rest.append(_Expected(decision, state.view(question.seat), answer))
            state.apply(answer)
        self._plans[question.seat] = rest


def choose(
    judge: Judge,
    state: State,
    seed: int,
    budget: Budget,
    cancelled: Stop = never,
    memory: Memory | None = None,
    desk: Desk | None = None,
) -> Answer:
    if memory is not None and (known := memory.recall(state)):
        return known[0]
    desk = desk or Desk()
    clock = Clock(budget, desk.now)
    clock.allowed *= 1 - _RESERVE
    question = Question(judge, state, seed, budget.effort)
    plans = desk.propose(question, (), clock.seconds, cancelled)
    plan = Race(question, plans).run(clock, desk, cancelled).plan if plans[1:] else plans[0][0]
    if memory is not None and not cancelled():
        memory.keep(question, plan)
    return plan[0]

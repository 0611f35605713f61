"""The work of a search that can be done in any process: proposing plans and playing them out."""

import time
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from game.ai import planner
from game.engine import chance
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer, Decision
from game.engine.judge import Judge, some_answers
from game.engine.notation import pending
from game.engine.state import State
from game.engine.tactics import Brief, Plan, Tactician

_PROOFS = 6
"""The worlds in which a finisher must win."""
_FINISHING = 150
"""The most answers that may follow a finisher's own."""
_SEQUELS = 3
"""How many ways to go on are tried after an answer that a review asks about."""
_ALTERNATIVES = 6

_PLANNING, _INSTINCT, _WORLDS, _LUCK = range(4)
"""The branches of a decision's seed."""


class _Shallow(Tactician[State]):
    """Stands in for a game that has none: it plays as `normal`, and looks one answer ahead."""

    def candidates(self, world: State, decision: Decision) -> Sequence[Plan]:
        return ()

    def policy(self, state: State, decision: Decision) -> Answer:
        return decision.first_answer()

    def at_horizon(self, state: State) -> bool:
        return True


class Question:
    """A pending decision as its seat knows it. The real state goes no further than `__init__`."""

    def __init__(
        self, judge: Judge, state: State, seed: int, effort: float, thorough: bool = False
    ) -> None:
        self.judge, self.seed, self.effort, self.thorough = judge, seed, effort, thorough
        self.seat = pending(state).seat
        self.world = state.redeal(self.seat, chance.derive(seed, _PLANNING))
        # Lines are the same whether or not the real table waits at its stops.
        self.world.stopping = True

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "tactician"}

    @cached_property
    def tactician(self) -> Tactician[Any]:
        return self._tactician_in(self.world)

    def _tactician_in(self, world: State) -> Tactician[Any]:
        random = Random(chance.derive(self.seed, _INSTINCT))
        brief = Brief(
            self.seat,
            random,
            self.effort,
            lambda: self._hurry(),
            self.judge.log_odds,
            self.thorough,
        )
        return self.judge.tactician(world, brief) or _Shallow(world, brief)

    _hurry: Stop = staticmethod(never)

    def _dealt(self, number: int) -> State:
        return self.world.redeal(self.seat, chance.derive(self.seed, _WORLDS, number))

    def _reseed(self, number: int) -> None:
        self.tactician.random.seed(chance.derive(self.seed, _LUCK, number))

    def next_decision(self, state: State) -> Decision | None:
        """Play on to the seat's next real choice, whatever playouts have gone before."""
        self._reseed(0)
        return self.tactician.next_decision(state)

    def propose(
        self, include: Sequence[Answer], seconds: float, now: Callable[[], float], stop: Stop
    ) -> list[tuple[Plan, float]]:
        """Distinct plans, each with the tactician's lean. The first is the one to beat."""
        start = now()
        tactician, decision = self.tactician, pending(self.world)
        deadline = start + seconds * tactician.planning
        self._hurry = lambda: stop() or now() > deadline
        try:
            plans = self._finisher(decision)
            if self.thorough or not plans:
                plans += tactician.candidates(self.world, decision) or self._usual(decision, stop)
            plans = self._distinct(plans)
            deadline = now() + seconds * tactician.planning / 2
            for answer in include:
                plans += self._opened_by(answer)
        finally:
            del self._hurry
        plans = list(dict.fromkeys(plans))
        return [(plan, tactician.lean(plan) if plans[1:] else 0.0) for plan in plans]

    def plainly(self, include: Sequence[Answer], stop: Stop) -> list[tuple[Plan, float]]:
        """What stands in for a proposal that never came: `normal`'s answer."""
        usual = planner.choose("normal", self.judge, self.world, self.seed, stop)
        return [((answer,), 0.0) for answer in dict.fromkeys([usual, *include])]

    def _finisher(self, decision: Decision) -> list[Plan]:
        for plan in self.tactician.finishers(self.world, decision):
            if all(self._wins_now(plan, number) for number in range(_PROOFS)):
                return [plan]
            if self._hurry():
                break
        return []

    def _wins_now(self, plan: Plan, number: int) -> bool:
        state, tactician = self._dealt(number), self.tactician
        self._reseed(number)
        tactician.begin(state)
        tactician.follow(state, plan)
        for _answer in range(_FINISHING):
            if state.decision is None or state.turn != self.world.turn:
                break
            state.apply(tactician.answer(state, state.decision))
        return state.has_won(self.seat)

    def _usual(self, decision: Decision, stop: Stop) -> list[Plan]:
        answers = [planner.choose("normal", self.judge, self.world, self.seed, stop)]
        if self.thorough:
            answers += some_answers(decision, _ALTERNATIVES, self.tactician.random)
        return [(answer,) for answer in answers]

    def _distinct(self, plans: list[Plan]) -> list[Plan]:
        if len(plans) == 1 or type(self.tactician).identity is Tactician.identity:
            return plans
        found: dict[Hashable, Plan] = {}
        for plan in plans:
            identity = None
            if not self._hurry():
                state = self.world.clone()
                self.tactician.follow(state, plan)
                identity = self.tactician.identity(state)
            found.setdefault((plan,) if identity is None else (None, identity), plan)
        return list(found.values())

    def _opened_by(self, answer: Answer) -> list[Plan]:
        """An answer is judged by the best that could follow it, not by the policy alone."""
        state = self.world.after(answer)
        while (decision := state.decision) and decision.forced and state.turn == self.world.turn:
            state.apply(decision.first_answer())
        if decision is None or decision.seat != self.seat or state.turn != self.world.turn:
            return [(answer,)]
        tactician = self._tactician_in(state)
        sequels = [
            *list(tactician.finishers(state, decision))[:1],
            *tactician.candidates(state, decision)[:_SEQUELS],
        ]
        return [*((answer, *sequel) for sequel in sequels), (answer,)]

    def play_out(
        self,
        trials: Sequence[tuple[int, Plan]],
        seconds: float,
        now: Callable[[], float],
        stop: Stop,
    ) -> list[float]:
        """The log-odds of each plan in its numbered world, for as many as there is time for."""
        values: list[float] = []
        start, dealt, world = now(), None, self.world
        for number, plan in trials:
            # One is begun only if, at twice the usual length, it would end in time.
            if stop() or (now() - start) * (1 + 2 / max(1, len(values))) >= seconds:
                break
            if number != dealt:
                dealt, world = number, self._dealt(number)
            self._reseed(number)
            values.append(self.tactician.playout(world.clone(), plan))
        return values


class Desk:
    """Does a search's work in the calling thread, against that thread's processor time."""

    lanes = 1
    now: Callable[[], float] = staticmethod(time.thread_time)

    def propose(
        self, question: Question, include: Sequence[Answer], seconds: float, stop: Stop
    ) -> list[tuple[Plan, float]]:
        return question.propose(include, seconds, self.now, stop)

    def play_out(
        self, question: Question, trials: Sequence[tuple[int, Plan]], seconds: float, stop: Stop
    ) -> Sequence[float | None]:
        """A value for each trial, or `None` where time ran out."""
        values = question.play_out(trials, seconds, self.now, stop)
        return [*values, *[None] * (len(trials) - len(values))]

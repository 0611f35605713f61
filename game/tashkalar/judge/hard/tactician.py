"""How `hard` thinks about a decision: it plans the turn, and may try its plans against replies."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random

from game.engine.decision import Answer, Decision
from game.engine.tactics import Brief, Plan, Tactician, believed
from game.tashkalar.judge.hard.appraisal import Appraisal
from game.tashkalar.judge.hard.beliefs import Beliefs
from game.tashkalar.judge.hard.diving import Line
from game.tashkalar.judge.hard.planning import TurnPlanner, care_for
from game.tashkalar.state import TashKalar

_HASTY = care_for(0.01)
"""How a turn is played in a playout."""
_REPLYING = 8.0
"""The effort above which there is time for enough replies to tell plans apart..."""
_LAST_REPLYING = 2.0
"""...and where the reply ends the game, so that each says won or lost."""
_RIVALS = 4
"""How many plans are tried against replies."""
_BEHIND = 0.6
"""The log-odds by which a plan may trail the best and still be tried."""
_ALTERNATIVES = 6
_TRUST = 0.2
"""The chance of winning that a plan is granted for each unit of its own log-odds, since a few
hasty replies are a noisier guide than the appraisal."""


class TurnTactician(Tactician[TashKalar]):
    caution = 0.5

    def __init__(self, world: TashKalar, brief: Brief, weights: Mapping[str, float]) -> None:
        super().__init__(world, brief)
        self._world, self._weights = world, weights
        self._last_turn = world.turns_left == 0
        self._last_reply = world.turns_left == 1 and brief.effort > _LAST_REPLYING
        self._replies = self._last_reply or (brief.effort > _REPLYING and not self._last_turn)
        self._effort = brief.effort / 2 if self._replies else brief.effort
        self.planning = 0.4 if self._replies else 0.6 if brief.thorough else 0.8
        self._appraised: dict[Plan, float] = {}

    @cached_property
    def _lines(self) -> list[Line]:
        planner = TurnPlanner(self._world, self.random, self._weights, care_for(self._effort))
        return planner.best_lines(self.brief.hurry)

    @cached_property
    def _appraisal(self) -> Appraisal:
        beliefs = Beliefs(self._world, self.seat)
        beliefs.afresh = True
        return Appraisal(self._world, beliefs, self._weights)

    def finishers(self, world: TashKalar, decision: Decision) -> Iterable[Plan]:
        """Only the last turn can win."""
        wins = self._last_turn and self._lines[0].state.has_won(self.seat)
        return [self._lines[0].plan] if wins else []

    def candidates(self, world: TashKalar, decision: Decision) -> Sequence[Plan]:
        best = self._lines[0]
        close = [line for line in self._lines if line.value > best.value - _BEHIND]
        plans = [line.plan for line in close[: _RIVALS if self._replies else 1]]
        if self.brief.thorough:
            return plans + self._alternatives(plans)
        return plans if plans[1:] else [self._first_action(best.plan)]

    def _alternatives(self, plans: list[Plan]) -> list[Plan]:
        """The best line for each of the other good openings."""
        opened: dict[Answer, Plan] = {}
        for line in self._lines:
            opened.setdefault(line.plan[0], line.plan)
        return [plan for plan in opened.values() if plan not in plans][:_ALTERNATIVES]

    def _first_action(self, plan: Plan) -> Plan:
        """The rest is planned again, when a whole budget can go on it."""
        state = self._world.clone()
        for count, answer in enumerate(plan):
            decision = self.next_decision(state)
            if decision is None or (decision.reason == "action" and count):
                return plan[:count]
            state.apply(answer)
        return plan

    def policy(self, state: TashKalar, decision: Decision) -> Answer:
        return self._hasty_plan(state, self.random)[0]

    def _hasty_plan(self, state: TashKalar, random: Random) -> Plan:
        return TurnPlanner(state, random, self._weights, _HASTY).best_lines()[0].plan

    def lean(self, plan: Plan) -> float:
        return _TRUST * self._worth(plan) if self._replies and not self._last_reply else 0.0

    def playout(self, state: TashKalar, plan: Plan) -> float:
        if not self._replies:
            return self._worth(plan)
        self._play(state, plan, self.turn + 1, self.random)
        return self.value(state)

    def _worth(self, plan: Plan) -> float:
        """As the turn ends. That is the same in every world, so it is worked out once."""
        if plan not in self._appraised:
            state = self._world.clone()
            self._play(state, plan, self.turn, Random(0))
            self._appraised[plan] = self.value(state)
        return self._appraised[plan]

    def _play(self, state: TashKalar, plan: Plan, last: int, random: Random) -> None:
        """The plan, and then hasty ones, until the turn `last` is over."""
        seat, rest = self.seat, list(plan)
        while (decision := state.decision) and state.turn <= last:
            if decision.forced:
                state.apply(decision.first_answer())
                continue
            if not (rest and decision.seat == seat and decision.allows(rest[0])):
                seat, rest = decision.seat, list(self._hasty_plan(state, random))
            state.apply(rest.pop(0))

    def value(self, state: TashKalar) -> float:
        if state.outcome is not None:
            return self.verdict(state)
        return believed(self._appraisal.value(state, state.side_of(self.seat)))

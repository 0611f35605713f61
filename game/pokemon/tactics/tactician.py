"""Pokémon's side of the `hard` search."""

import itertools
import math
from collections.abc import Hashable, Iterable, Sequence

from game.engine.decision import Answer, Decision
from game.engine.odds import chance_of
from game.engine.tactics import SURE, Brief, Plan, Tactician
from game.pokemon.options import Option, Reason, Verb
from game.pokemon.state import Battle
from game.pokemon.tactics import answers
from game.pokemon.tactics.book import book_of
from game.pokemon.tactics.finishing import finishers
from game.pokemon.tactics.lines import Lines, picture
from game.pokemon.tactics.policy import Turn

_ANSWERS = 6
"""How many answers to a question are tried."""
_LONGEST = 400
"""The most answers in a playout."""
_RELUCTANCE = 0.008
"""The chance of winning that a card must gain if the rules of thumb would keep it."""
_LEAST_EFFORT = 0.05
"""With less there is no time to compare plans, and the policy plays alone."""
_LEAST = chance_of(-SURE)
_OBVIOUS = (Reason.PRIZE, Reason.EXTRA, Reason.SET_UP, Reason.ORDER)


class Trainer(Tactician[Battle]):
    worlds = 40
    margin = 0.002
    caution = 0.6
    planning = 0.3

    horizons = (0.2, 0.4, 0.4)
    """What the position counts for after the seat's turn, after the reply, and a turn later."""

    def __init__(self, world: Battle, brief: Brief) -> None:
        super().__init__(world, brief)
        self.world, self.book = world, book_of(world)
        self._is_hasty = brief.effort < _LEAST_EFFORT and not brief.thorough
        self._own_turn = world.turn + (world.player != self.seat)
        if world.setting_up:
            self._own_turn = world.turn + 2

    def candidates(self, world: Battle, decision: Decision) -> Sequence[Plan]:
        thorough = self.brief.thorough
        if self._is_hasty:
            return [(self.policy(world, decision),)]
        if decision.reason is Reason.ACTION:
            return list(Lines(self.book, world, decision.options).plans(thorough))
        obvious = decision.reason in _OBVIOUS and not thorough
        ranked = answers.ranked(self.book, world, decision)
        return [(each,) for each in itertools.islice(ranked, 1 if obvious else _ANSWERS)]

    def finishers(self, world: Battle, decision: Decision) -> Iterable[Plan]:
        if decision.reason is not Reason.ACTION or self._is_hasty:
            return ()
        return finishers(Lines(self.book, world, decision.options), self.brief.hurry)

    def policy(self, state: Battle, decision: Decision) -> Answer:
        return answers.answer(self.book, state, decision)

    def identity(self, state: Battle) -> Hashable | None:
        """Where the policy would stand as it attacks, since the order of actions seldom matters."""
        if state.setting_up:
            return None
        for _answer in range(_LONGEST):
            decision = state.decision
            if decision is None or state.over or state.turn != self.turn:
                break
            answer = self.policy(state, decision)
            if decision.reason is Reason.ACTION and answer.verb in (Verb.ATTACK, Verb.END):
                return picture(state), answer
            state.apply(answer)
        return None

    def lean(self, plan: Plan) -> float:
        """A card that is kept may be worth more after the horizon."""
        first = plan[0]
        if not isinstance(first, Option) or first.verb not in (Verb.PLAY, Verb.RETREAT):
            return 0.0
        turn = Turn(self.book, self.world, self.seat)
        if first.verb is Verb.RETREAT:
            return -_RELUCTANCE / 2
        purpose = turn.purpose(first)
        return -_RELUCTANCE if purpose and turn.worth(first, purpose) <= 0 else 0.0

    def begin(self, state: Battle) -> None:
        state.stopping = False
        state.sketch = self.random.getrandbits(48) + 1

    def playout(self, state: Battle, plan: Plan) -> float:
        """A blend of the evaluations on the way: the early are steadier, the late know more."""
        self.begin(state)
        self.follow(state, plan)
        total, left = 0.0, 1.0
        for later, share in enumerate(self.horizons):
            self._play_through(state, self._own_turn + later)
            if state.outcome is not None:
                verdict = self.verdict(state)
                return verdict if left == 1 else _log_odds(total + left * (verdict > 0))
            total += share * chance_of(self.value(state))
            left -= share
        return _log_odds(total)

    def _play_through(self, state: Battle, turn: int) -> None:
        for _answer in range(_LONGEST):
            decision = state.decision
            if decision is None or state.turn > turn:
                return
            state.apply(self.policy(state, decision))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _LEAST), 1 - _LEAST)
    return math.log(chance / (1 - chance))

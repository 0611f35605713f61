"""Pokémon's side of the `hard` search."""

import itertools
from collections.abc import Hashable, Iterable, Sequence

from game.engine.decision import Answer, Decision
from game.engine.tactics import Brief, Plan, Tactician
from game.pokemon.judge.hard import answers
from game.pokemon.judge.hard.book import book_of
from game.pokemon.judge.hard.doubts import doubt
from game.pokemon.judge.hard.finishing import finishers
from game.pokemon.judge.hard.lines import Lines, picture
from game.pokemon.options import Reason, Verb
from game.pokemon.state import Battle

_ANSWERS = 6
"""How many answers to a question are tried."""
_LONGEST = 100
"""The most answers in a turn."""
_A_RANK, _A_POINT, _MOST_POINTS = 0.002, 0.0004, 100
"""The chance of winning that a plan must gain for each place or point that it lies behind."""
_DEEP_EFFORT = 3
"""From here on, two more turns in each playout buy more than more worlds do."""
_LEAST_EFFORT = 0.05
"""With less there is no time to compare plans, and the policy plays alone."""


class PokemonTactician(Tactician[Battle]):
    worlds = 40
    margin = 0.003
    caution = 0.5
    planning = 0.3

    def __init__(self, world: Battle, brief: Brief) -> None:
        super().__init__(world, brief)
        self.world, self.book = world, book_of(world)
        self._is_hasty = brief.effort < _LEAST_EFFORT and not brief.thorough
        own_turn = world.turn + (world.setting_up or world.player != self.seat)
        self._last_turn = own_turn + (4 if brief.effort >= _DEEP_EFFORT else 2)

    def candidates(self, world: Battle, decision: Decision) -> Sequence[Plan]:
        thorough = self.brief.thorough
        if self._is_hasty:
            return [(self.policy(world, decision),)]
        if decision.reason is Reason.ACTION:
            return list(Lines(self.book, world, decision.options).plans(thorough))
        obvious = not thorough and answers.is_obvious(self.book, world, decision)
        return [(each,) for each in self._likeliest(world, decision)[: 1 if obvious else None]]

    def _likeliest(self, world: Battle, decision: Decision) -> list[Answer]:
        return list(itertools.islice(answers.ranked(self.book, world, decision), _ANSWERS))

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
        """What the rules of thumb hold against a plan. A few playouts alone are too noisy."""
        decision = self.world.decision
        if decision is None:
            return 0.0
        if decision.reason is not Reason.ACTION:
            ranked = self._likeliest(self.world, decision)
            return -_A_RANK * (ranked.index(plan[0]) if plan[0] in ranked else _ANSWERS)
        lines = Lines(self.book, self.world, decision.options)
        return -_A_POINT * min(_MOST_POINTS, doubt(lines, plan))

    def begin(self, state: Battle) -> None:
        state.stopping = False
        state.sketch = self.random.getrandbits(48) + 1

    def at_horizon(self, state: Battle) -> bool:
        """After the reply and the seat's next turn, which shows what this turn prepared."""
        return state.turn > self._last_turn

"""How the AI plays Pokémon. `docs/ai-pokemon.md` describes the levels."""

from collections.abc import Hashable, Sequence
from random import Random

from game.engine import chance
from game.engine.decision import Answer, Decision
from game.engine.judge import Appraiser, Judge, Style
from game.engine.odds import Features
from game.engine.tactics import Brief
from game.pokemon import figures
from game.pokemon.cards import ENERGY
from game.pokemon.judge import instincts, planning
from game.pokemon.judge.evaluation import Evaluation, Weights
from game.pokemon.judge.hard.book import book_of
from game.pokemon.judge.hard.features import features
from game.pokemon.judge.hard.tactician import PokemonTactician
from game.pokemon.options import END, Option, Reason, Verb
from game.pokemon.state import Battle

_OVERSIGHT = 60
"""In how many turns of a hundred a beginner forgets a Trainer or an Ability that would help."""


class Planner(Appraiser[Battle]):
    """Rehearses each action. The search weighs the choices within one."""

    weights = Weights()

    def __init__(self, world: Battle, seat: int, random: Random) -> None:
        super().__init__(world, seat, random)
        self.evaluation = Evaluation(world, seat, self.weights)

    def value(self, state: Battle) -> float:
        return self.evaluation.value(state)

    def candidates(self, state: Battle, decision: Decision) -> Sequence[Answer]:
        if decision.reason == Reason.ACTION:
            return [planning.next_action(state, decision.options, self.evaluation, branchings=2)]
        return instincts.ranked(state, decision, self.evaluation)

    def reply(self, state: Battle, decision: Decision) -> Answer:
        return instincts.ranked(state, decision, self.evaluation)[0]

    def at_horizon(self, state: Battle) -> bool:
        return state.decision is None or state.decision.reason in (Reason.ACTION, Reason.START)

    def stage(self, state: Battle) -> Hashable:
        """Half-done effects cannot be compared, so every line stands alone."""
        return id(state)


class Beginner(Planner):
    """Feeds its Active Pokémon, never retreats, forgets cards and sees no blow coming."""

    weights = Weights(threat=0.0, strike=0.3)

    def candidates(self, state: Battle, decision: Decision) -> Sequence[Answer]:
        if decision.reason != Reason.ACTION:
            return instincts.ranked(state, decision, self.evaluation)[:1]
        noticed = [each for each in decision.options if self._notices(state, each)]
        return [planning.next_action(state, noticed, self.evaluation, branchings=0)]

    def _notices(self, state: Battle, option: Option) -> bool:
        if option == END or option.verb in (Verb.ATTACK, Verb.BENCH, Verb.EVOLVE):
            return True
        if option.verb is Verb.RETREAT:
            return False
        if state.kit.cards[option.card].kind not in ENERGY:
            return chance.roll(chance.derive(state.turn, option.card), 100)[0] >= _OVERSIGHT
        active = state.sides[self.seat].team[0]
        costs = (len(attack.cost) for attack in state.kit.cards[active.card].attacks)
        fed = len(figures.energy_of(state, active)) >= max(costs, default=0)
        return fed or option.pokemon == active.id


class PokemonJudge(Judge):
    game = "pokemon"

    def style(self, level: str, world: Battle) -> Style:
        return Style(width=3, steps=200)

    def appraiser(self, level: str, world: Battle, seat: int, random: Random) -> Planner:
        return (Beginner if level == "easy" else Planner)(world, seat, random)

    def tactician(self, world: Battle, brief: Brief) -> PokemonTactician:
        return PokemonTactician(world, brief)

    def features(self, state: Battle, seat: int) -> Features:
        return features(book_of(state), state, seat)


JUDGE = PokemonJudge()

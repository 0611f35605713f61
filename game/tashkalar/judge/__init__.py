"""How the AI plays Tash-Kalar. `docs/ai-tash-kalar.md` describes the levels."""

from collections.abc import Hashable, Sequence
from random import Random

from game.engine.decision import Answer, Decision
from game.engine.judge import Appraiser, Judge, Style
from game.engine.odds import Features, odds_of
from game.engine.tactics import Brief
from game.tashkalar.judge.candidates import Breadth, shortlist
from game.tashkalar.judge.evaluation import Evaluation, Weights
from game.tashkalar.judge.hard.appraisal import Appraisal
from game.tashkalar.judge.hard.beliefs import Beliefs
from game.tashkalar.judge.hard.tactician import TurnTactician
from game.tashkalar.judge.lines import identity, stage
from game.tashkalar.options import Option, Verb
from game.tashkalar.squares import beside
from game.tashkalar.state import TashKalar

_STEPS = 500
_OVERSIGHT = 0.4
"""How often a beginner misses that a card can be summoned."""


class Planner(Appraiser[TashKalar]):
    """Plans its whole turn."""

    weights = Weights()
    breadth = Breadth(placings=10, summonings=5, lifts=4, others=12)

    def __init__(self, world: TashKalar, seat: int, random: Random) -> None:
        super().__init__(world, seat, random)
        self.evaluation = Evaluation(world, seat, self.weights)
        self.actor = world.actor

    def value(self, state: TashKalar) -> float:
        return self.evaluation.value(state)

    def candidates(self, state: TashKalar, decision: Decision) -> Sequence[Answer]:
        return shortlist(state, decision, self.evaluation, self.breadth, self.random)

    def at_horizon(self, state: TashKalar) -> bool:
        """What a partner does with a hand-over depends on a hand that the seat cannot see."""
        return state.actor != self.actor or super().at_horizon(state)

    def stage(self, state: TashKalar) -> Hashable:
        return stage(state)

    def identity(self, state: TashKalar) -> Hashable:
        return identity(state, self.seat)


class Beginner(Planner):
    """Takes one action at a time, minds only its own plans and overlooks squares and patterns."""

    weights = Weights(rival_tasks=0.0, next_task=0.0, flare=0.0, tasks=0.3, legend=1.0, ending=0.0)
    breadth = Breadth(placings=3, summonings=2, lifts=3, others=4, blur=1.2, hands_over=False)

    def __init__(self, world: TashKalar, seat: int, random: Random) -> None:
        super().__init__(world, seat, random)
        self.overlooked = [card for card in world.hand(seat) if random.random() < _OVERSIGHT]

    def candidates(self, state: TashKalar, decision: Decision) -> Sequence[Answer]:
        flares = [option for option in decision.options if option.verb is Verb.FLARE]
        near = beside(beside(state.board.occupied))
        noticed = [option for option in decision.options if self._notices(option, near)]
        return flares[:1] or super().candidates(
            state, decision._replace(options=noticed or decision.options)
        )

    def _notices(self, option: Option, near: int) -> bool:
        if option.verb is Verb.PLACE:
            # A piece in a far corner would look like a fault, not like a mistake.
            return not near or bool(near >> option.square & 1)
        return option.verb is not Verb.SUMMON or option.card not in self.overlooked

    def at_horizon(self, state: TashKalar) -> bool:
        between_actions = state.decision is not None and state.decision.reason in ("action", "end")
        return between_actions or super().at_horizon(state)


class TashKalarJudge(Judge):
    game = "tash-kalar"

    def style(self, level: str, world: TashKalar) -> Style:
        in_effect = world.scope is not None
        if level == "easy":
            # A poor choice of action looks human; shooting one's own piece does not.
            return Style(width=1, steps=60, noise=0.1 if in_effect else 0.5)
        # Each decision plans the rest of the turn again, so a long turn thinks less as it goes.
        flared = all(map(world.kit.is_being, world.hand(world.active)))
        done = len(world.summoned) + world.discarded + flared + len(world.warped) + in_effect
        return Style(width=3, steps=_STEPS // (1 + done))

    def appraiser(self, level: str, world: TashKalar, seat: int, random: Random) -> Planner:
        return (Beginner if level == "easy" else Planner)(world, seat, random)

    def tactician(self, world: TashKalar, brief: Brief) -> TurnTactician:
        return TurnTactician(world, brief, odds_of(self.game).weights)

    def features(self, state: TashKalar, seat: int) -> Features:
        return Appraisal(state, Beliefs(state, None), {}).features(state, state.side_of(seat))


JUDGE = TashKalarJudge()

"""A tactician for the engine's toy game. Worker processes import it too."""

from game.engine.tactics import Tactician
from tests.ai.market_judge import MarketJudge

FIELD, MILL, SELL, BET, DRAW = ("work", "field"), ("work", "mill"), ("sell",), ("bet",), ("draw",)


class Trader(Tactician):
    """In one action, work gives 1, a bet 3 or nothing, and a sale of two cards 2."""

    def candidates(self, world, decision):
        if decision.reason != "act":
            return [(answer,) for answer in decision.answers()]
        return [(FIELD,), (MILL,), (BET, 3), (SELL, world.hands[self.seat][:2])]

    def policy(self, state, decision):
        return decision.first_answer()

    def at_horizon(self, state):
        return state.turn > self.turn


class TradingJudge(MarketJudge):
    def __init__(self, tactician=Trader):
        super().__init__()
        self._tactician = tactician

    def tactician(self, world, brief):
        return self._tactician(world, brief)

    def features(self, state, seat):
        return {"lead": state.points[seat] - state.points[1 - seat]}

    def log_odds(self, state, seat):
        return self.features(state, seat)["lead"] / 4

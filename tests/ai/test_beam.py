from random import Random

from game.engine.beam import search
from game.engine.cancelling import never
from game.engine.judge import WIN, Style
from tests.ai.market_judge import Counting
from tests.engine.toy import market

WORK, SELL, SPIN = ("work", "field"), ("sell",), ("spin",)
GOODS = {"A": {"hand": ["Apple", "Bread", "Cheese", "Egg"]}}


class Steady(Counting):
    """Never bets, and counts the states that it is shown."""

    shown = 0

    def value(self, state):
        self.shown += 1
        return super().value(state)

    def candidates(self, state, decision):
        return [each for each in super().candidates(state, decision) if each != ("bet",)]


def run(openings, appraiser=Steady, position=GOODS, cancelled=never, **style):
    world = market(position=position).state
    judging = appraiser(world, 0, Random(0))
    style = Style(**{"width": 20, "steps": 1000} | style)
    return search(world, openings, judging, style, cancelled), judging


def test_an_opening_is_worth_its_best_line_to_the_end_of_the_turn():
    assert run([WORK, SELL])[0] == {0: 3, 1: 4}


def test_a_line_that_pays_later_survives_a_narrow_beam_in_a_stage_of_its_own():
    class Staged(Steady):
        def stage(self, state):
            return state.decision.reason, len(state.sold)

    assert run([WORK, SELL], width=1)[0] == {0: 2}
    assert run([WORK, SELL], Staged, width=1)[0][1] == 4


def test_with_no_steps_left_one_line_is_still_played_out():
    values, spent = run([WORK, SELL], steps=0)
    assert values == {0: 2}
    assert spent.shown < run([WORK, SELL])[1].shown / 4


def test_a_line_is_judged_where_its_depth_runs_out():
    assert run([WORK, SELL], depth=1)[0] == {0: 1, 1: 0}


def test_lines_that_reach_one_identity_are_merged():
    class Merging(Steady):
        def identity(self, state):
            return state.points[0], state.hands[0], state.decision.reason

    assert run([WORK, ("work", "mill")], Merging)[0] == {0: 3}


def test_a_win_outweighs_any_evaluation_and_a_draw_is_worth_nothing():
    values, _appraiser = run([WORK, SPIN], position={"A": {"points": 9}})
    assert values == {0: WIN + 10, 1: 0}


def test_the_rival_answers_as_the_appraiser_expects_and_can_win():
    class Wary(Steady):
        def at_horizon(self, state):
            return state.turn > self.turn + 1

        def reply(self, state, decision):
            return WORK if decision.reason == "act" else decision.first_answer()

    assert run([SELL], Wary)[0] == {0: 4 - 2}
    assert run([SELL], Wary, GOODS | {"B": {"points": 8}})[0] == {0: -WIN + 4 - 10}


def test_a_cancelled_search_tries_nothing_more():
    calls = iter([False, False, False, True])
    values, appraiser = run([WORK, SELL], cancelled=lambda: next(calls))
    assert (values, appraiser.shown) == ({}, 3)

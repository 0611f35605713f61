import pytest

from game.ai import search
from game.ai.analysis import analyse, chances
from game.ai.budget import Budget
from game.ai.question import Desk
from game.ai.rates import interval
from game.engine.odds import chance_of
from tests.ai.market_tactics import BET, DRAW, FIELD, MILL, SELL, Trader, TradingJudge
from tests.engine.toy import market

STEPS = Budget(steps=400)


def spied(base=Trader):
    """A judge, and the plan and the rival's hand of each playout that it makes."""
    seen = []

    class Spy(base):
        def playout(self, state, plan):
            seen.append((plan, state.hands[1]))
            return super().playout(state, plan)

    return TradingJudge(Spy), seen


def offering(*plans, **settings):
    return type("Offering", (Trader,), {"candidates": lambda *_asked: plans} | settings)


class Ticking(Desk):
    """Its clock moves a millisecond with each playout."""

    def __init__(self, playouts):
        self.now = lambda: len(playouts) / 1000


def test_a_better_plan_overrules_the_first_and_one_lucky_coin_does_not():
    state = market().state
    answers = [search.choose(TradingJudge(), state, seed, STEPS) for seed in range(20)]
    # On one world, the bet would be taken half the time.
    assert answers.count(SELL) >= 18


def test_a_plan_that_is_no_better_does_not_overrule_the_first():
    judge = TradingJudge(offering((MILL,), (FIELD,)))
    assert search.choose(judge, market().state, 0, STEPS) == MILL


def test_a_lean_tips_the_scales():
    judge = TradingJudge(offering((MILL,), (FIELD,), lean=lambda _self, plan: FIELD in plan))
    assert search.choose(judge, market().state, 0, STEPS) == FIELD


def test_all_plans_meet_the_same_worlds_and_the_weak_meet_fewer():
    judge, seen = spied(offering((FIELD,), (DRAW,), (BET, 3), (BET, 2)))
    search.choose(judge, market().state, 0, STEPS)
    worlds = {plan: [hand for each, hand in seen if each == plan] for plan, _hand in seen}
    longest = max(worlds.values(), key=len)
    assert len(set(longest)) > 5
    assert all(hands == longest[: len(hands)] for hands in worlds.values())
    assert len(worlds[(DRAW,)]) < len(worlds[(BET, 3)])


def test_plans_that_end_alike_are_merged():
    same = offering((FIELD,), (MILL,), (DRAW,), identity=lambda _self, it: tuple(it.points))
    judge, seen = spied(same)
    search.choose(judge, market().state, 0, STEPS)
    assert {plan for plan, _hand in seen} == {(FIELD,), (DRAW,)}


def test_a_lone_plan_is_played_with_no_playout():
    judge, seen = spied(offering((DRAW,)))
    assert (search.choose(judge, market().state, 0, STEPS), seen) == (DRAW, [])


def test_a_sure_win_is_played_at_once_and_a_gamble_is_not_taken_for_one():
    wins = offering((DRAW,), finishers=lambda *_asked: [(BET, 3), (MILL,)])
    judge, seen = spied(wins)

    def choice(points):
        state = market("A draw", position={"deck": ["Egg", "Ham"], "A": {"points": points}}).state
        return search.choose(judge, state, 0, STEPS)

    assert (choice(9), choice(7), seen) == (MILL, DRAW, [])


@pytest.mark.parametrize("size", [2, 7, 30, 100])
def test_a_budget_is_kept_in_steps_and_in_time(size):
    close = offering((BET, 2), (FIELD,), (BET, 3), (BET, 1), worlds=10_000)
    judge, seen = spied(close)
    search.choose(judge, market().state, 0, Budget(steps=size))
    assert size / 3 <= len(seen) <= size
    seen.clear()
    search.choose(judge, market().state, 0, Budget(ms=size), desk=Ticking(seen))
    assert size / 3 <= len(seen) <= size


def test_a_plan_is_followed_with_no_new_thought_until_something_unforeseen():
    def second_choice(first):
        match, memory = market(), search.Memory()
        match.play(
            search.choose(
                TradingJudge(offering((first, MILL))), match.state, 0, STEPS, memory=memory
            )
        )
        return search.choose(TradingJudge(offering((SELL,))), match.state, 1, STEPS, memory=memory)

    assert (second_choice(FIELD), second_choice(DRAW)) == (MILL, SELL)


def test_with_no_candidates_normal_decides():
    answer = search.choose(TradingJudge(offering()), market("A sell").state, 0, STEPS)
    assert len(answer) == 2


def test_an_analysis_gives_each_answer_its_chance_best_first():
    lines = analyse(TradingJudge(), market().state, 0, STEPS, include=[DRAW])
    found = {line.answer: line.chance for line in lines}
    assert lines[0].answer == SELL
    assert list(found.values()) == sorted(found.values(), reverse=True)
    # The policy works with its second action, but what is asked about gets its best sequel.
    assert found[SELL] == pytest.approx(chance_of(3 / 4))
    assert found[DRAW] == pytest.approx((0.5 + chance_of(3 / 4)) / 2, abs=0.02)
    assert next(each for each in lines if each.answer == DRAW).worlds == lines[0].worlds


def test_what_was_really_played_is_credited_though_the_tactician_misses_it():
    state = market().state
    played = (SELL, state.hands[0][:2])
    best, *_others = analyse(TradingJudge(offering((FIELD,))), state, 0, STEPS, played=played)
    assert best.plan[:2] == played


def test_a_cancelled_analysis_is_empty():
    assert analyse(TradingJudge(), market().state, 0, cancelled=lambda: True) == []


def test_the_sides_chances_add_up_to_one_and_are_sure_at_the_end():
    judge, ahead = TradingJudge(), market("A work field").state
    assert chances(judge, ahead, 0, 0) == pytest.approx((chance_of(0.25), chance_of(-0.25)))
    assert chances(judge, market("A concede").state, 1, 0)[1] == 1


def test_the_interval_is_wilson_s():
    assert interval(160, 200) == pytest.approx((0.7391, 0.8495), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(0, 0) == (0, 1)

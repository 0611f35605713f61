"""The parts of `hard`. Its moves are tested in `tests/ai/tactics/tash-kalar`."""

from random import Random

import pytest

from game.ai import analysis
from game.ai.budget import Budget
from game.ai.players import choose
from game.ai.playing import dealt
from game.engine.odds import odds_of
from game.registry import make_setup
from game.tashkalar import fitting
from game.tashkalar.judge import JUDGE
from game.tashkalar.judge.hard.folding import Terrain, folding_of
from game.tashkalar.judge.hard.planning import TurnPlanner, care_for
from game.tashkalar.options import Verb
from game.tashkalar.squares import mask_of
from tests.tashkalar.story import Story

TABLES = [("high-form", 2), ("high-form", 4), ("duel", 2), ("duel", 4), ("melee", 3), ("melee", 4)]
every_table = pytest.mark.parametrize(("mode", "seats"), [*TABLES, ("first-game", 2)])
WEIGHTS = odds_of(JUDGE.game).weights
QUICK = Budget(steps=3)


def random_game(mode, seats, every, seed=1, rules=()):
    state = dealt(make_setup("tash-kalar", ["random"] * seats, mode=mode, seed=seed, rules=rules))
    random, met = Random(seed), []
    while state.decision is not None:
        met.append(state.clone())
        state.apply(state.decision.random_answer(random))
    return met[::every]


@every_table
def test_at_any_table_its_choice_is_legal_and_blind_to_hidden_cards(mode, seats):
    for seed, state in enumerate(random_game(mode, seats, 53)):
        answer = choose("hard", JUDGE, state, seed, budget=QUICK)
        assert state.decision.allows(answer)
        other = state.redeal(state.decision.seat, seed)
        assert choose("hard", JUDGE, other, seed, budget=QUICK) == answer


def test_its_plans_do_not_count_on_the_cards_of_the_world_that_it_was_dealt():
    for state in random_game("high-form", 2, 61):
        worlds = [state.redeal(state.decision.seat, seed) for seed in (1, 2)]
        one, other = (
            TurnPlanner(world, Random(0), WEIGHTS, care_for(0.05)).best_lines()[0]
            for world in worlds
        )
        assert (one.plan, one.value) == (other.plan, pytest.approx(other.value))


@every_table
def test_every_feature_has_a_weight_and_partners_share_a_chance(mode, seats):
    for state in random_game(mode, seats, 11):
        assert set(JUDGE.features(state, 0)) <= set(WEIGHTS)
        if state.kit.form.teams:
            assert JUDGE.features(state, 0) == JUDGE.features(state, 2)


@pytest.mark.parametrize("rules", [(), ("house",)])
def test_the_folded_board_finds_the_sites_that_the_rules_do(rules):
    found = 0
    for state in random_game("high-form", 2, 17, rules=rules):
        folding = folding_of(state.kit.arena.squares)
        terrain = Terrain(folding, state, state.side)
        for card in filter(state.kit.is_being, range(len(state.kit.cards))):
            being = state.kit.being(card)
            framed = mask_of(fit.square for fit in fitting.fits(state, state.side, being))
            if state.leeway == type(state.leeway)():
                assert folding.unfold(terrain.sites(folding.figure(being))[0]) == framed
                found += bool(framed)
    assert found > 20


def chance(story):
    return analysis.chances(JUDGE, story.match.state, 0, seed=1)[0]


@pytest.mark.parametrize("mode", ["high-form", "duel"])
def test_a_lead_is_worth_more_as_the_end_nears(mode):
    def leading(points, **table):
        return chance(Story("e5", "e7", mode=mode, A={"points": points}, **table))

    assert 0.35 < leading(0) < 0.7
    assert leading(0) < leading(2) < leading(2, turns_left=1) < 1


def test_the_chance_does_not_jump_when_a_task_that_is_met_is_claimed():
    story = Story("e4 e5 e6 d5 f5", "c3 c4 d3 g7", tasks=["Center Cross"], actions=0)
    before = chance(story)
    story.play("end", "claim 'Center Cross'")
    assert before > 0.6
    assert chance(story) == pytest.approx(before, abs=0.1)


@pytest.mark.parametrize("table", [{}, {"turns_left": 1}])
def test_an_analysis_has_alternatives_and_sees_what_a_wasted_action_costs(table):
    story = Story(
        "e4 e5 e6 d5", "c3 c4", tasks=["Center Cross"], actions=1, B={"points": 1}, **table
    )
    state = story.match.state
    wasted = next(each for each in state.decision.options if each.verb is Verb.PLACE)
    best, *others = analysis.analyse(JUDGE, state, 1, Budget(steps=30), include=[wasted])
    assert state.words(best.answer)[:2] == ("place", "f5")
    assert len(others) >= 3
    assert next(line for line in others if line.answer == wasted).chance < best.chance - 0.1


def test_with_time_to_spare_it_tries_its_plans_against_the_last_reply():
    story = Story(
        "b3", "e4 e5 e6 d5", tasks=["Center Cross"], actions=1, turns_left=1, A={"points": 1}
    )
    state = story.match.state
    wasted = next(each for each in state.decision.options if each.verb is Verb.PLACE)
    lines = analysis.analyse(JUDGE, state, 1, Budget(steps=130), include=[wasted])
    chances = {state.words(line.answer)[1]: line.chance for line in lines}
    assert chances["f5"] > 0.99
    assert chances[state.words(wasted)[1]] < 0.01

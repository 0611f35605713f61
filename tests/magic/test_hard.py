"""The parts of `hard`. Its play in whole positions is in `tests/ai/tactics/magic`."""

from random import Random

import pytest

from game.ai.analysis import analyse
from game.ai.budget import Budget
from game.engine.odds import chance_of, odds_of
from game.engine.tactics import Brief
from game.magic.judge import JUDGE
from game.magic.judge.hard.mulligans import is_worth_keeping
from game.magic.judge.hard.policy import Policy
from game.magic.judge.hard.reading import deal_plausibly
from game.magic.options import PASS, Cast
from game.magic.rules import RULES
from game.registry import make_setup
from tests.magic.cast import BEAR, GIANT, GROW, MOUSE, OGRE, SLAY, WALL, ZAP
from tests.magic.story import Story, aura, creature

ELF = creature("Elf", 2, 2, cost="{1}{G}")
ELK = creature("Elk", 4, 4, cost="{2}{G}{G}")


def candidates(state, thorough=False):
    brief = Brief(state.decision.seat, Random(0), 1, lambda: False, JUDGE.log_odds, thorough)
    return JUDGE.tactician(state, brief).candidates(state, state.decision)


def dealt(seed, decks):
    state = RULES.create(make_setup("magic", ["hard", "hard"], decks=decks, seed=seed))
    state.run()
    return state


@pytest.mark.parametrize(
    ("hand", "keeps"),
    [
        (["Forest"] * 3 + [ELF, ELF, ELK, ELK], True),
        (["Forest"] * 2 + [ELF, ELF, ELF, ELK, ELK], True),
        (["Forest"] + [ELK] * 6, False),
        ([ELF] * 7, False),
        ([ELK] * 4, True),
    ],
)
def test_a_hand_is_kept_if_it_will_cast_its_spells(hand, keeps):
    state = Story(A={"hand": hand, "library": ["Forest"] * 21 + [ELF, ELK] * 16}).state
    assert is_worth_keeping(state, 0, Random(0)) == keeps


@pytest.mark.parametrize("decks", [("banners", "tides"), ("embers", "fens"), ("groves", "tides")])
def test_the_policy_plays_legally_and_blind_to_the_other_hand(decks):
    state = dealt(3, decks)
    for number in range(2000):
        if (decision := state.decision) is None:
            break
        answer = Policy().answer(state, decision)
        assert decision.allows(answer)
        assert Policy().answer(state.redeal(decision.seat, number), decision) == answer
        state.apply(answer)
    assert state.outcome.winners


def test_a_pass_with_nothing_to_gain_has_no_rival_unless_a_review_asks():
    state = Story(A={"hand": [SLAY], "battlefield": [BEAR]}).state
    assert candidates(state) == [(PASS,)]
    assert any(isinstance(plan[0], Cast) for plan in candidates(state, thorough=True))


def test_a_curse_on_its_own_creature_is_never_proposed():
    irons = aura("Irons", "Enchanted creature can't attack.\nWhen enchanted creature dies, scry 1.")
    assert candidates(Story(A={"hand": [irons], "battlefield": [WALL]}).state) == [(PASS,)]


def test_the_same_plays_in_another_order_are_one_plan():
    state = Story(A={"hand": [ELF, ELF, ELK], "battlefield": ["8 Forest"]}).state
    (plan,) = candidates(state)
    assert sum(isinstance(each, Cast) for each in plan) == 3


def test_an_analysis_puts_a_blunder_well_behind():
    before = Story(A={"hand": [SLAY], "battlefield": [GIANT]}, B={"battlefield": [OGRE]}).state
    before.apply(next(each for each in before.decision.options if isinstance(each, Cast)))
    giant, ogre = ((each,) for each in before.decision.options)
    lines = analyse(JUDGE, before, 0, Budget(steps=24), include=[giant])
    chances = {line.answer: line.chance for line in lines}
    assert lines[0].answer == ogre
    assert chances[ogre] > chances[giant] + 0.2


def chance(**sides):
    return chance_of(JUDGE.log_odds(Story(**sides).state, 0))


def test_the_chance_of_winning_grows_with_what_a_player_has():
    even = chance(A={"battlefield": [BEAR]}, B={"battlefield": [BEAR]})
    assert 0.35 < even < 0.7
    assert chance(A={"battlefield": [BEAR, OGRE]}, B={"battlefield": [BEAR]}) > even + 0.05
    assert chance(A={"battlefield": [BEAR], "life": 5}, B={"battlefield": [BEAR]}) < even - 0.05
    assert chance(A={"battlefield": [BEAR], "poison": 8}, B={"battlefield": [BEAR]}) < even - 0.05
    assert chance(A={"hand": [ZAP]}, B={"life": 3, "battlefield": [GIANT]}) > 0.95


def test_the_chance_of_winning_does_not_dip_while_a_spell_is_on_the_stack():
    sides = {"A": {"hand": [GIANT, GROW]}, "B": {"battlefield": [MOUSE]}}
    casting, cast = Story(**sides).cast(GIANT), Story(**sides).cast(GIANT).resolve()
    assert JUDGE.log_odds(casting.state, 0) == pytest.approx(JUDGE.log_odds(cast.state, 0))


def test_every_feature_has_a_weight_and_is_the_opposite_for_the_other_seat():
    state, policy = dealt(1, ("banners", "tides")), Policy()
    while state.turn < 9:
        state.apply(policy.answer(state, state.decision))
    ours, theirs = JUDGE.features(state, 0), JUDGE.features(state, 1)
    assert ours == {name: -value for name, value in theirs.items()}
    assert ours.keys() <= odds_of("magic").weights.keys()


@pytest.mark.parametrize(("lands", "expected"), [("2 Forest", False), ("5 Forest", True)])
def test_an_opponent_who_has_missed_a_land_drop_is_seldom_dealt_a_land(lands, expected):
    rival = {"hand": [ZAP], "battlefield": [lands], "library": ["Forest", ZAP] * 10}
    state, held = Story(B=rival, turn=9).state, 0
    for seed in range(60):
        world = state.redeal(0, seed)
        census = world.census()
        deal_plausibly(world, 0, Random(seed))
        assert world.census() == census
        held += world.card(world.hand(1)[0]).name == "Forest"
    assert (held > 15) == expected

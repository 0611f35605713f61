from functools import cache, partial
from random import Random

import pytest

from game.ai import players
from game.ai.analysis import analyse, chances
from game.ai.budget import Budget
from game.ai.players import LEVELS
from game.ai.playing import dealt
from game.ai.search import Memory
from game.engine.errors import DataError, IllegalChoiceError
from game.registry import GAMES, collectibles, make_setup
from tests.ai.market_judge import Counting, MarketJudge
from tests.engine.toy import market

BRIEF = Budget(steps=6)
choose = partial(players.choose, budget=BRIEF)

every_level = pytest.mark.parametrize("level", LEVELS)
every_game = pytest.mark.parametrize("game", GAMES)


def states(game, seed, every, rules=()):
    """The judge, and decisions from all through a random game."""
    return GAMES[game].judge, random_game(game, seed, rules)[::every]


@cache
def random_game(game, seed, rules):
    entry, random = GAMES[game], Random(seed)
    state = entry.rules.create(make_setup(game, ["random"] * 2, seed=seed, rules=rules))
    state.stopping = True
    state.run()
    met = []
    while state.decision is not None:
        met.append(state.clone())
        state.apply(state.decision.random_answer(random))
    return met


@every_game
@every_level
@pytest.mark.parametrize("rules", [(), ("house",)])
def test_cards_that_a_seat_cannot_see_never_change_its_choice(game, level, rules):
    judge, met = states(game, 1, 37, rules)
    for seed, state in enumerate(met):
        other = state.redeal(state.decision.seat, 1000 + seed)
        assert other != state
        assert choose(level, judge, other, seed) == choose(level, judge, state, seed)


@every_game
def test_cards_that_a_seat_cannot_see_never_change_its_hint_its_chance_or_its_plan(game):
    judge, met = states(game, 1, 1)
    choices = [state for state in met if not state.decision.forced]
    for seed, state in enumerate(choices[5 :: len(choices) // 4]):
        seat, opinions = state.decision.seat, []
        for world in (state, state.redeal(seat, 1000 + seed)):
            memory = Memory()
            choose("hard", judge, world, seed, memory=memory)
            lines = analyse(judge, world, seed, BRIEF, include=[world.decision.first_answer()])
            opinions.append((lines, chances(judge, world, seat, seed), vars(memory)))
        assert opinions[0] == opinions[1]


@pytest.mark.parametrize(("mode", "seats"), [("melee", 3), ("duel", 4), ("high-form", 4)])
def test_hard_plays_at_a_table_of_more_than_two_and_sees_no_other_hand(mode, seats):
    judge, state = (
        GAMES["tash-kalar"].judge,
        dealt(make_setup("tash-kalar", ["hard"] * seats, mode=mode, seed=1)),
    )
    random = Random(1)
    for seed in range(50):
        if seed % 12 == 0:
            answer = choose("hard", judge, state, seed)
            assert state.decision.allows(answer)
            assert choose("hard", judge, state.redeal(state.decision.seat, seed), seed) == answer
        state.apply(state.decision.random_answer(random))


@every_game
@every_level
def test_a_choice_is_legal_and_leaves_the_state_alone(game, level):
    judge, met = states(game, 2, 19)
    for seed, state in enumerate(met):
        before = state.clone()
        assert state.decision.allows(choose(level, judge, state, seed))
        assert state == before


@every_game
@every_level
def test_the_seed_alone_varies_the_opening(game, level):
    judge, (state, *_later) = states(game, 3, 1)
    answers = [choose(level, judge, state, seed) for seed in range(8)]
    assert answers == [choose(level, judge, state, seed) for seed in range(8)]
    # In a game of decks the deal does that, and one hand has one best opening.
    assert len(set(answers)) > 1 or (game in collectibles() and level != "random")


@every_game
@every_level
def test_a_cancelled_choice_is_still_legal(game, level):
    judge, met = states(game, 4, 10)
    assert all(state.decision.allows(choose(level, judge, state, 0, lambda: True)) for state in met)


def test_the_search_is_never_shown_the_real_hidden_cards():
    hands = set()

    class Prying(Counting):
        def value(self, state):
            hands.add(frozenset(state.hands[1]))
            return 0

    state = market().state
    for seed in range(10):
        choose("normal", MarketJudge(Prying, steps=0), state, seed)
    assert len(hands) > 5


@every_level
def test_a_forced_decision_needs_no_judge(level):
    state = market("A work field", "A work field").state
    assert choose(level, None, state, 0) == ("end",)


def test_the_search_answers_with_a_selection():
    assert len(choose("normal", MarketJudge(depth=1), market("A sell").state, 0)) == 2


def test_the_search_answers_with_an_order():
    state = market("A stack", position={"deck": ["Egg", "Fish", "Ham"]}).state

    class Tidy(Counting):
        def value(self, world):
            return world.deck[0] - world.deck[2]

    order = choose("normal", MarketJudge(Tidy, depth=1), state, 0)
    assert order == tuple(sorted(state.deck, reverse=True))


def test_several_worlds_keep_one_lucky_coin_from_deciding():
    state = market("A work field", position={"A": {"hand": ["Egg", "Ham"]}}).state

    def picks(worlds):
        return {choose("normal", MarketJudge(worlds=worlds), state, seed) for seed in range(8)}

    # A sale is sure to give 2; a bet gives 3 or nothing.
    assert picks(1) == {("sell",), ("bet",)}
    assert picks(60) == {("sell",)}


def test_noise_makes_a_level_misjudge():
    state = market("A sell").state

    def sizes(noise):
        judge = MarketJudge(depth=1, noise=noise)
        return {len(choose("easy", judge, state, seed)) for seed in range(20)}

    assert (sizes(0), sizes(3)) == ({2}, {1, 2})


def test_an_unknown_level_is_refused():
    with pytest.raises(DataError, match="`genius`"):
        choose("genius", MarketJudge(), market().state, 0)


def test_there_is_nothing_to_choose_in_a_finished_game():
    with pytest.raises(IllegalChoiceError):
        choose("normal", MarketJudge(), market("A concede").state, 0)

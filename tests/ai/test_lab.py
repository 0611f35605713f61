from collections import Counter
from types import SimpleNamespace

import pytest

from game.ai.lab import findings
from game.ai.lab.trial import Bout, Ending, HandWatch, Trial, play
from game.collectible.rules import Brought, Holding
from game.engine.cancelling import never
from game.registry import collectibles


def trial(game, level="random"):
    rules = collectibles()[game]
    records = rules.built_in_cards()
    own, *rivals = (
        Brought(name, deck.cards, {}, {key: records[key] for key in deck.cards})
        for name, deck in rules.built_in_decks().items()
    )
    return Trial(game, own, tuple(rivals[:3]), level, 5)


def dead_after(*moments):
    """Each moment is a turn, the hand, and what of it is on offer. Odd turns are the seat's."""
    watch = HandWatch(SimpleNamespace(holding=lambda state, _seat: state.hand), 0)
    for turn, cards, playable in moments:
        hand = Holding(frozenset(cards), frozenset(playable), turn % 2 == 1)
        watch.see(SimpleNamespace(turn=turn, hand=hand))
    return watch.dead


def test_every_rival_is_met_equally_often_from_either_start():
    setups = [trial("magic").pairing(number).setup() for number in range(12)]
    met = Counter((setup.seats[1].name, setup.first) for setup in setups)
    assert list(met.values()) == [2] * 6
    assert len({setup.seed for setup in setups}) == 12


def test_a_card_is_dead_only_if_it_is_held_a_whole_round_and_never_on_offer():
    stuck, kept, answer, lost, late = "skaly"
    own_turn = [(1, "skal", kept), (1, "skal" + late, "")]
    rivals_turn = [(2, "skaly", answer), (2, "skay", "")]
    assert dead_after(*own_turn, *rivals_turn) == {}
    assert lost not in (dead := dead_after(*own_turn, *rivals_turn, (3, "skay", "")))
    assert dead == {stuck: 1}


def test_an_extra_turn_is_a_round_of_its_own():
    assert dead_after((1, "s", ""), (3, "s", ""), (4, "s", ""), (5, "s", "s"), (7, "", "")) == {
        "s": 2
    }


@pytest.mark.parametrize("game", collectibles())
def test_a_game_replays_to_the_ending_that_was_counted(game):
    series = trial(game)
    for number in range(3):
        played = play(series.pairing(number), never)
        match = series.replay(played)
        assert (match.state.outcome.winners == (0,)) == (played.ending is Ending.WON)
        assert played.went_first == (match.setup.first == 0) == (number != 1)
        assert match.setup.seats[1].name == series.rivals[played.rival].name
        assert 0 <= match.state.turn - played.turns <= 1
        assert played.dead.keys() <= series.deck.cards.keys()


def test_in_a_deck_with_no_land_every_spell_sits_dead():
    series = trial("magic")
    key, record = next(each for each in series.deck.records.items() if each[1].get("manaCost"))
    landless = series._replace(deck=Brought("Landless", {key: 60}, {}, {key: record}))
    played = play(landless.pairing(0), never)
    assert played.dead == {key: (played.turns - 1) // 2}


def test_draws_are_half_and_unfinished_games_nothing():
    def game(ending, **dead):
        return Bout(0, 0, True, ending, 10, dead)

    games = [game(Ending.WON, a=1, b=4), game(Ending.WON, a=1), game(Ending.DRAWN)]
    games += [game(Ending.LOST), game(Ending.UNFINISHED, c=900)]
    score = findings.score(games)
    assert (score.games, score.rate) == (4, 0.625)
    assert findings.dead_cards(games) == [("b", 1.0, 0.25), ("a", 0.5, 0.5)]
    assert findings.Score(120, 80, 0).interval == pytest.approx((0.531, 0.665), abs=0.001)

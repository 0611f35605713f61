"""What `hard` brings to Pokémon. Its tactical scenarios are in `tests/ai/tactics`."""

import pytest

from game.ai.analysis import analyse, chances
from game.ai.budget import Budget
from game.ai.players import choose
from game.pokemon.judge import JUDGE
from game.pokemon.judge.hard.answers import answer
from game.pokemon.judge.hard.book import book_of
from game.pokemon.options import Verb
from game.pokemon.rules import RULES
from game.registry import make_setup
from tests.pokemon.story import Story, attack, pokemon, trainer
from tools import pokemon_habits


def moments(decks, seed, sketch=0):
    """Each decision of a game that the policy plays against itself."""
    state = RULES.create(make_setup("pokemon", ["hard"] * 2, decks=decks, seed=seed))
    state.sketch = sketch
    state.run()
    book = book_of(state)
    while (decision := state.decision) is not None:
        choice = answer(book, state, decision)
        yield state, choice
        state.apply(choice)


def policy_turn(story):
    said, number = [], story.state.turn
    while (decision := story.state.decision) and story.state.turn == number:
        step = story.match.play(answer(book_of(story.state), story.state, decision))
        said.append(" ".join(step.words))
    return said


@pytest.mark.parametrize("decks", [("dusk", "storm"), ("forge", "quarry")])
def test_the_policy_answers_legally_from_what_its_seat_knows(decks):
    for number, (state, choice) in enumerate(moments(decks, 1)):
        decision = state.decision
        assert decision.allows(choice)
        assert answer(book_of(state), state.redeal(decision.seat, number), decision) == choice
        assert number < 500


def test_the_shuffles_of_a_playout_lose_no_card():
    assert len({state.census() for state, _choice in moments(("storm", "forge"), 2, 7)}) == 1


def test_the_two_seats_chances_add_up_to_one_at_every_decision():
    for state, _choice in moments(("quarry", "dusk"), 3):
        assert JUDGE.log_odds(state, 0) + JUDGE.log_odds(state, 1) == pytest.approx(0, abs=0.01)


def test_a_knock_out_counts_before_the_attack_and_while_its_prize_is_taken():
    story = Story("A.prizes = 3; B.prizes = 3; B.active.damage = 70; B.bench = ['2 Cub']")
    seen = [chances(JUDGE, story.state, 0, 1)[0]]
    while story.state.turn == 3:
        story.match.play(choose("normal", JUDGE, story.state, 1))
        seen.append(chances(JUDGE, story.state, 0, 1)[0])
    assert len(seen) > 3
    assert max(seen) - min(seen) < 0.2


def test_a_lead_in_prizes_is_a_better_chance():
    leads = [Story(f"A.prizes = {count}; B.prizes = 4").state for count in (6, 4, 2)]
    behind, level, ahead = (chances(JUDGE, state, 0, 1)[0] for state in leads)
    assert behind + 0.1 < level < ahead - 0.1


def test_an_analysis_weighs_alternatives_to_an_obvious_move():
    lines = analyse(JUDGE, Story("A.hand = ['Cub', 'Fire']").state, 1, Budget(steps=40))
    assert {Verb.BENCH, Verb.END} <= {line.answer.verb for line in lines}


def test_the_policy_discards_no_more_energy_than_a_knock_out_needs():
    text = (
        "Discard as many Fire Energy cards as you like attached to your Pokémon in play."
        " This attack does 50 damage times the number of Fire Energy cards you discarded."
    )
    burner = pokemon(attacks=[attack(text, "50×")])
    story = Story("A.active.energy = ['5 Fire']; B.active.damage = 20", Tester=burner)
    policy_turn(story)
    assert len(story.state.sides[0].team[0].energy) == 3
    assert story.state.sides[0].taken == 1


def test_the_policy_feeds_an_attack_that_grows_with_energy():
    text = "Does 20 more damage for each Energy attached to this Pokémon."
    grower = pokemon(attacks=[attack(text, "20+")])
    hungry = pokemon(attacks=[attack(damage=60, cost=["Fire", "Fire"])])
    position = "A.hand = ['Fire']; A.active.energy = ['2 Fire']; B.active.damage = 20"
    story = Story(position, Tester=grower, Ally=hungry)
    assert policy_turn(story)[0] == "attach Fire Energy Tester"


def test_the_policy_keeps_a_search_that_can_find_nothing():
    ball = trainer(
        "Search your deck for a Pokémon and put it into your hand. Shuffle your deck afterward."
    )
    assert policy_turn(Story("A.hand = ['Ball']; A.deck = ['30 Fire']", Ball=ball)) == [
        "attack Try"
    ]


def test_the_tuner_keeps_shares_below_one_and_prints_every_number(capsys):
    assert 0.65 < pokemon_habits.scaled({"wound": 3.0}).wound < 1
    assert pokemon_habits.main(["--rounds", "1"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(pokemon_habits.HABITS.__struct_fields__)

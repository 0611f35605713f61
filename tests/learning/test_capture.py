import random

import pytest

from game.engine.errors import DataError
from game.engine.match import Match
from game.learning import proof
from game.learning.capture import capture
from game.learning.format import Goal
from game.learning.lead_in import lead_in
from game.registry import GAMES, make_setup
from game.storage.courses import save_puzzle
from game.storage.scenarios import open_exercise
from tests.magic.cast import BEAR, DENY, GROW, MOUSE, WALL, ZAP
from tests.magic.story import Story, creature, sorcery

TABLES = [
    (game, mode.id, max(mode.seats)) for game, entry in GAMES.items() for mode in entry.rules.modes
]


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    monkeypatch.setattr(proof, "BUDGET", 0)


def reopened(match, state, viewer):
    data = capture(match, lead_in(match, state, viewer), Goal(win=True), "Perché")
    return open_exercise(save_puzzle(data, "Perché")).begin()


def ended(state):
    twin = state.clone()
    twin.finish((), "loop")
    return twin


@pytest.mark.parametrize(("game", "mode", "seats"), TABLES)
def test_a_position_at_rest_comes_back_from_its_file(home, game, mode, seats):
    setup = make_setup(game, ["human"] * seats, mode=mode, seed=5, first=1)
    match, dice = Match(GAMES[game].rules, setup), random.Random(5)
    while match.state.turn < 7 or match.state.position() is None:
        match.play(dice.choice(list(match.state.decision.answers())))
    state = match.state
    match.steps.append(match.steps[-1]._replace(state=ended(state)))
    opened, seat = reopened(match, state, None)
    assert opened.state.position() == state.position()
    assert seat == state.decision.seat


def combat():
    """Bear is blocked by two, and its player must order them."""
    game = Story(A={"battlefield": [BEAR], "hand": [GROW]}, B={"battlefield": [MOUSE, WALL]})
    return game.attack(BEAR).block((MOUSE, BEAR), (WALL, BEAR))


def test_a_question_between_positions_is_reached_by_a_script(home):
    game = combat()
    assert (game.asked, game.state.position()) == ("order", None)
    opened, seat = reopened(game.match, game.state, 0)
    assert (seat, opened.state.decision.reason) == (0, "order")
    assert opened.state.facts() == game.state.facts()


def test_a_spell_on_the_stack_is_kept_and_the_rest_of_its_caster_s_hand_is_not(home):
    cards = [creature(f"Beast {letter}", 1, 1, cost="{9}") for letter in "abcdefgh"]
    game = Story(A={"hand": [ZAP, *cards[:3]], "library": cards[3:]}, B={"hand": [DENY]})
    game.cast(ZAP, "B").pass_()
    opened, seat = reopened(game.match, game.state, 1)
    facts = opened.state.facts()
    assert (seat, facts["stack"], facts["B"]["hand"]) == (1, ["Zap"], ["Deny"])
    assert facts["A"]["hand"] != game.state.facts()["A"]["hand"]


def test_a_script_never_names_a_card_that_the_rival_chose_unseen():
    text = "Search your library for a card, put it into your hand, then shuffle. Discard a card."
    quest = sorcery("Quest", text)
    game = Story(A={"hand": [quest, ZAP], "library": [BEAR, MOUSE]})
    game.cast(quest).resolve().say("search", "Bear")
    assert ("A", "search", "Bear") in lead_in(game.match, game.state, 0).script
    with pytest.raises(DataError, match="still being decided"):
        lead_in(game.match, game.state, 1)

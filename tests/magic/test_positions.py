"""Positions, as scenarios state them and as saves keep them."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine import notation, scenario
from game.engine.errors import DataError
from game.engine.files import read_toml
from game.engine.match import Match
from game.magic.rules import RULES
from game.registry import make_setup
from tests.magic.cast import BEAR, GROW, MIGHT, SHATTER, ZAP
from tests.magic.story import Story, creature, enchantment, instant, placed, sorcery

HERE = Path(__file__).parent


def resumed(match):
    position = json.loads(json.dumps(match.state.position()))
    twin = Match(RULES, replace(match.setup, position=position))
    twin.state.seed = match.state.seed
    return twin


def after_a_checkpoint(game):
    game.match = resumed(game.match)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_game_resumed_from_any_turn_goes_on_exactly_as_the_original(seed):
    match, random = Match(RULES, make_setup("magic", ["random"] * 2, seed=seed)), Random(seed)
    twin, turns = None, set()
    while match.state.decision and match.state.turn < 22:
        if match.state.turn not in turns and match.state.position() is not None:
            twin = resumed(match)
            turns.add(match.state.turn)
        seat = notation.SEAT_LETTERS[match.state.decision.seat]
        step = match.play(match.state.decision.random_answer(random))
        if twin is not None:
            assert twin.play_words([seat, *step.words]).state.facts() == step.state.facts()
    assert len(turns) > 15


def test_a_position_keeps_lasting_effects_tokens_and_copies():
    theft = sorcery("Theft", "Gain control of target creature.")
    ooze = sorcery("Ooze", "Create an X/X green Ooze creature token.", "{X}")
    text = (
        "You may have this creature enter as a copy of any creature on the battlefield, "
        "except it's 7/7."
    )
    mimic = creature("Mimic", 0, 0, text)
    game = Story(
        A={"hand": [theft, mimic, ooze, GROW], "battlefield": ["2 Forest"]},
        B={"battlefield": [BEAR]},
    )
    game.cast(theft).resolve().cast(GROW).resolve().cast(mimic).resolve().say("yes")
    before = game.cast(ooze).say("x", 2).resolve().state.facts()
    assert after_a_checkpoint(game).state.facts() == before
    assert (game.next_turn()[BEAR].size, game[BEAR].controller) == ((2, 2), "A")


def test_a_position_keeps_a_delayed_trigger_and_what_it_is_about():
    text = (
        "Exile target creature. Return it to the battlefield at the beginning of the next end step."
    )
    wisp = instant("Wisp", text)
    game = Story(A={"hand": [wisp], "battlefield": [BEAR]}).cast(wisp).resolve()
    assert BEAR in after_a_checkpoint(game).next_turn()


def test_a_position_keeps_what_a_permanent_has_exiled():
    text = (
        "When this enchantment enters, exile target creature.\nWhen this enchantment leaves the "
        "battlefield, return the exiled card to the battlefield under its owner's control."
    )
    ring = enchantment("Ring", text)
    game = Story(A={"hand": [ring, SHATTER]}, B={"battlefield": [BEAR]}).cast(ring).resolve()
    assert BEAR in after_a_checkpoint(game).cast(SHATTER).resolve()


def test_there_is_no_position_while_anything_is_on_the_stack():
    assert Story(A={"hand": [BEAR]}).cast(BEAR).state.position() is None


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"A": {"hand": ["Nothing Much"]}}, "Nothing Much"),
        ({"A": {"battlefield": [ZAP]}}, "can't be on the battlefield"),
        ({"A": {"battlefield": [placed(MIGHT, attached_to="Yeti")]}}, "Yeti"),
        ({"A": {"battlefield": [{"tapped": True}]}}, "needs a `card`"),
        ({"A": {"battlefield": [{"made_by": BEAR}]}}, "no clause 1"),
        ({"A": {"battlefield": [placed(BEAR, chosen={"colour": "pink"})]}}, "pink"),
        ({"A": {"battlefield": ["2000 Forest"]}}, "at most"),
        ({"A": {"pool": "Q"}}, "pool"),
        ({"A": {"lives": 3}}, "lives"),
        ({"step": "blockers"}, "blockers"),
    ],
)
def test_a_faulty_position_is_refused_with_its_cause(position, complaint):
    with pytest.raises(DataError, match=complaint):
        Story(**position)


@pytest.mark.parametrize("path", sorted(HERE.glob("scenarios/*.toml")), ids=lambda path: path.stem)
def test_a_scenario_file_holds(path):
    read = scenario.decode(read_toml(path))
    assert scenario.run(read, scenario.set_up(read, RULES, None)) == []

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
from game.magic.turns import COMBAT
from game.registry import make_setup
from tests.magic.cast import BEAR, GROW, MIGHT, MOUSE, OGRE, SHATTER, SLAY, WALKER, WALL, ZAP
from tests.magic.story import Story, artifact, creature, enchantment, instant, placed, sorcery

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


def test_every_moment_of_combat_with_an_empty_stack_is_a_position_that_plays_on_alike():
    match, random = Match(RULES, make_setup("magic", ["random"] * 2, seed=1)), Random(1)
    twin, met = None, set()
    while (state := match.state).decision and state.turn < 22:
        asked = state.decision.reason
        if (
            state.step in COMBAT[1:]
            and not state.stack
            and asked in {"priority", "attack", "block"}
        ):
            twin = resumed(match)
            assert twin.state.position() == state.position()
            met.add((state.step, asked, state.decision.seat == state.active))
        step = match.play(state.decision.random_answer(random))
        if twin is not None:
            words = [notation.SEAT_LETTERS[step.seat], *step.words]
            assert twin.play_words(words).state.facts() == step.state.facts()
            twin = twin if step.state.step in COMBAT else None
    # Both declarations, and each player's priority in the four steps of a plain combat.
    assert len(met) >= 10


def test_a_combat_can_be_written_by_hand():
    game = Story(
        step="blockers",
        A={"battlefield": [placed(OGRE, attacking="B"), placed(BEAR, attacking="B")]},
        B={"battlefield": [placed(MOUSE, blocking=["Ogre"])]},
    ).until("second-main")
    assert (game.b.life, MOUSE in game, game[OGRE].damage) == (18, False, 1)


def test_blocks_that_are_due_are_asked_for():
    attack = {"battlefield": [placed(OGRE, attacking="B")]}
    game = Story(step="blockers", due=True, A=attack, B={"battlefield": [WALL]})
    assert (game.deciding, game.asked) == ("B", "block")


def test_an_attacker_whose_blocker_has_gone_stays_blocked():
    game = Story(A={"battlefield": [OGRE], "hand": [SLAY]}, B={"battlefield": [WALL]})
    game.attack(OGRE).block((WALL, OGRE)).cast(SLAY, WALL).resolve()
    assert after_a_checkpoint(game).until("second-main").b.life == 20


def test_a_first_striker_does_not_strike_again():
    lancer = creature("Lancer", 2, 2, "First strike")
    game = Story(A={"battlefield": [lancer]}).attack(lancer).until("first-strike")
    assert after_a_checkpoint(game).until("second-main").b.life == 18


def test_a_position_keeps_that_a_loyalty_ability_was_used():
    game = Story(A={"battlefield": [WALKER]})
    assert game.allows("activate", WALKER, 1)
    game.activate(WALKER, ability=1).resolve()
    assert not after_a_checkpoint(game).allows("activate", WALKER, 1)


def test_a_position_keeps_what_has_happened_this_turn():
    feast = instant("Feast", "You gain 1 life for each creature that died this turn.")
    game = Story(A={"hand": [SLAY, feast]}, B={"battlefield": [BEAR]}).cast(SLAY).resolve()
    assert after_a_checkpoint(game).cast(feast).resolve().a.life == 21


def test_a_position_keeps_a_second_land_s_permission():
    ramble = sorcery("Ramble", "You may play an additional land this turn.")
    game = Story(A={"hand": [ramble, "3 Forest"]}).cast(ramble).resolve().say("play", "Forest")
    after_a_checkpoint(game).say("play", "Forest")
    assert not after_a_checkpoint(game).allows("play", "Forest")


def test_a_position_keeps_what_mana_may_be_spent_on():
    shrine = artifact("Shrine", "{T}: Add {G}. Spend this mana only to cast a creature spell.")
    elf, boon = creature("Elf", 1, 1, cost="{G}"), instant("Boon", "You gain 1 life.", "{G}")
    game = Story(A={"battlefield": [shrine], "hand": [elf, boon]}).say("float")
    game = after_a_checkpoint(game.say("mana", shrine) if game.asked == "mana" else game)
    assert (game.a.pool, game.allows("cast", elf), game.allows("cast", boon)) == ("G", True, False)


def test_a_position_keeps_a_copy_that_lasts_for_the_turn():
    text = "Each other creature becomes a copy of target creature until end of turn."
    mirror = instant("Mirror", text)
    game = Story(A={"hand": [mirror], "battlefield": [MOUSE, OGRE]}).cast(mirror, OGRE).resolve()
    assert after_a_checkpoint(game)[MOUSE].size == (3, 3)
    assert game.next_turn()[MOUSE].size == (1, 1)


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


def fight(attacker, blocker=WALL):
    return {"step": "blockers", "A": {"battlefield": [attacker]}, "B": {"battlefield": [blocker]}}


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
        ({"step": "blockers"}, "needs an attacker"),
        ({"A": {"battlefield": [placed(BEAR, attacking="B")]}}, "in the step `main`"),
        (fight(placed(BEAR, attacking="A")), "`Bear` cannot be attacking"),
        (fight(BEAR, placed(OGRE, attacking="A")), "`Ogre` cannot be attacking"),
        (fight(BEAR, placed(OGRE, blocking=["Bear"])), "`Ogre` cannot be blocking"),
        (fight(placed(BEAR, attacking="B", blocked_by=["Wall"])), "all the blockers"),
        ({"A": {"battlefield": [placed(BEAR, blocked=True)]}}, "is not attacking"),
        ({"step": "attackers", "due": True, "priority": "B"}, "nobody has priority"),
        ({"used": [{"source": "Bear"}], "A": {"battlefield": [BEAR]}}, "no ability 1"),
        ({"happened": [{"event": "casts", "subject": "Yeti"}]}, "Yeti"),
        ({"gone": [{"label": "A"}]}, "of its own"),
    ],
)
def test_a_faulty_position_is_refused_with_its_cause(position, complaint):
    with pytest.raises(DataError, match=complaint):
        Story(**position)


@pytest.mark.parametrize("path", sorted(HERE.glob("scenarios/*.toml")), ids=lambda path: path.stem)
def test_a_scenario_file_holds(path):
    read = scenario.decode(read_toml(path))
    assert scenario.run(read, scenario.set_up(read, RULES, None)) == []

"""What `normal` does in positions whose answer any player would see."""

import pytest

from game.ai.players import choose
from game.engine.decision import Decision
from game.magic.judge import JUDGE
from game.magic.judge.answers import worth_trying
from game.magic.options import KEEP, MULLIGAN
from tests.magic.cast import (
    BEAR,
    BIRD,
    DENY,
    GIANT,
    GROW,
    MIGHT,
    MOUSE,
    OGRE,
    SLAY,
    TROLL,
    WALL,
    WIPE,
    ZAP,
)
from tests.magic.story import Story, aura, card, creature, instant, placed


def played(game, seat="A", until="end"):
    """The AI takes one seat. The other passes, and neither attacks nor blocks."""
    while not game.finished and (game.step != until or game.stack) and game.match.choices < 200:
        state = game.state
        mine = game.deciding == seat
        game.match.play(
            choose("normal", JUDGE, state, 0) if mine else state.decision.first_answer()
        )
    return game


def test_it_curves_out_with_the_land_that_lets_it():
    one, two, four = (
        creature(f"Size {n}", n, n, cost=cost)
        for n, cost in ((1, "{G}"), (2, "{1}{G}"), (4, "{4}"))
    )
    gate = card("Gate", "Land", "This land enters tapped.\n{T}: Add {G}.")
    game = played(Story(A={"hand": [one, two, four, gate, "Forest"], "battlefield": ["2 Forest"]}))
    assert game.a.hand == ["Gate", "Size 4"]


def test_it_aims_removal_at_the_greatest_threat_and_keeps_it_from_a_trifle():
    game = played(Story(A={"hand": [SLAY]}, B={"battlefield": [MOUSE, GIANT, WALL]}))
    assert game.b.graveyard == ["Giant"]
    assert played(
        Story(A={"hand": [SLAY], "battlefield": [GIANT]}, B={"battlefield": [MOUSE]})
    ).a.hand == ["Slay"]


def test_it_burns_a_player_only_to_win():
    assert played(Story(A={"hand": [ZAP]})).a.hand == ["Zap"]
    assert played(Story(A={"hand": [ZAP]}, B={"life": 3, "battlefield": [OGRE]})).winners == ["A"]


def test_it_adds_up_two_spells_to_lethal():
    assert played(Story(A={"hand": [ZAP, ZAP]}, B={"life": 6, "battlefield": [OGRE]})).winners == [
        "A"
    ]


def test_it_sees_lethal_through_a_blocker_and_a_trick():
    game = Story(
        A={"hand": [GROW], "battlefield": [BEAR, BIRD]}, B={"life": 4, "battlefield": [WALL]}
    )
    assert played(game).winners == ["A"]


def test_it_does_not_attack_into_a_bigger_blocker():
    assert not played(Story(A={"battlefield": [BEAR]}, B={"battlefield": [OGRE]}))[BEAR].tapped


def test_it_keeps_a_blocker_home_when_the_answer_would_be_lethal():
    game = Story(
        A={"life": 3, "battlefield": [BEAR]}, B={"battlefield": [placed(OGRE, tapped=True)]}
    )
    assert not played(game)[BEAR].tapped


@pytest.mark.parametrize(("life", "blocks"), [(20, False), (4, True)])
def test_it_throws_a_creature_away_only_to_live(life, blocks):
    game = Story(A={"battlefield": [GIANT]}, B={"life": life, "battlefield": [BEAR]}).attack(GIANT)
    assert (BEAR not in played(game, "B")) == blocks


def test_it_gangs_up_on_an_attacker():
    game = Story(A={"battlefield": [GIANT]}, B={"battlefield": [OGRE, creature("Yak", 2, 3)]})
    assert GIANT not in played(game.attack(GIANT), "B")


def test_it_counters_a_threat_and_saves_a_creature_from_burn():
    assert played(Story(A={"hand": [GIANT]}, B={"hand": [DENY]}).cast(GIANT), "B").a.graveyard == [
        "Giant"
    ]
    game = Story(A={"hand": [ZAP]}, B={"hand": [GROW], "battlefield": [OGRE]}).cast(ZAP, OGRE)
    assert OGRE in played(game, "B")


def test_it_regenerates_when_that_is_needed():
    assert TROLL in played(Story(A={"hand": [SLAY]}, B={"battlefield": [TROLL]}).cast(SLAY), "B")


def test_it_puts_a_blessing_on_its_own_creature_and_a_curse_on_the_other():
    curse = aura("Curse", "Enchanted creature can't attack or block.")
    game = played(
        Story(A={"hand": [MIGHT, curse], "battlefield": [BEAR]}, B={"battlefield": [OGRE]})
    )
    assert (game[MIGHT].attached_to, game[curse].attached_to) == ("Bear", "Ogre")


def test_it_sweeps_the_board_only_when_behind():
    assert played(
        Story(A={"hand": [WIPE], "battlefield": [GIANT]}, B={"battlefield": [BEAR]})
    ).a.hand
    assert not played(Story(A={"hand": [WIPE]}, B={"battlefield": [GIANT, BEAR]})).b.battlefield


@pytest.mark.parametrize(("lands", "answer"), [(0, "mulligan"), (3, "keep"), (7, "mulligan")])
def test_it_keeps_only_a_hand_with_lands_and_spells(lands, answer):
    state = Story(A={"hand": ["Forest"] * lands + [BEAR] * (7 - lands)}).state
    asked = Decision(0, "mulligan", (KEEP, MULLIGAN))
    assert worth_trying(state, asked) == [answer]


def test_it_buys_nothing_for_this_turn_that_helps_only_in_the_next():
    eel = creature("Eel", 5, 5, "{1}: This creature can't be blocked this turn.")
    game = Story(A={"battlefield": [WALL], "life": 4}, B={"battlefield": [eel, "Island"]})
    assert "activates" not in played(game, "B").log()


def test_it_uses_a_burst_of_mana_only_when_that_casts_something_bigger():
    rite, demon = instant("Rite", "Add {B}{B}{B}.", "{B}"), creature("Demon", 5, 5, cost="{3}{B}")
    assert demon in played(Story(A={"hand": [rite, demon], "battlefield": ["2 Swamp"]}))
    assert len(played(Story(A={"hand": [rite, demon], "battlefield": ["Swamp"]})).a.hand) == 2


def test_it_knows_an_aura_by_what_its_trigger_will_do():
    sleep = aura("Sleep", "At the beginning of each upkeep, tap enchanted creature.")
    game = Story(A={"hand": [sleep], "battlefield": [BEAR]}, B={"battlefield": [MOUSE, GIANT]})
    assert played(game)[sleep].attached_to == "Giant"


def test_it_keeps_an_enchantment_that_removes_until_there_is_something_to_remove():
    ring = card(
        "Ring", "Enchantment", "When this enchantment enters, exile target creature.", "{2}"
    )
    side = {"hand": [ring], "battlefield": ["2 Plains"]}
    assert played(Story(A=side)).a.hand == ["Ring"]
    assert played(Story(A=side, B={"battlefield": [OGRE]})).b.exile == ["Ogre"]


def test_it_does_not_copy_a_copying_spell_for_ever():
    text = "Copy target instant or sorcery spell. You may choose new targets for the copy. Scry 1."
    twin = instant("Twin", text)
    game = Story(A={"hand": [ZAP, twin, twin]}).cast(ZAP, "B").cast(twin).cast(twin, twin)
    assert len(played(game.resolve()).match.steps) < 80


def test_random_players_do_not_pile_up_free_abilities_for_ever():
    trolls = {"battlefield": [TROLL, creature("Ghoul", 1, 1, "{0}: Regenerate this creature.")]}
    game, deepest = Story(A=trolls, B=trolls), 0
    turn = game.state.turn
    while game.state.turn == turn and game.match.choices < 1000:
        game.match.play(choose("random", JUDGE, game.state, game.match.choices))
        deepest = max(deepest, len(game.state.stack))
    assert game.state.turn == turn + 1
    assert deepest == 2

"""The golden rules, the turn, lands and priority (101, 116, 305, 500-514)."""

from game.magic.events import StepBegan
from tests.magic.cast import BEAR, BOUNCE, GROW, OGRE, PONDER, ZAP
from tests.magic.story import Story, card, creature, enchantment, instant, placed, sorcery

EXTRA_LAND = sorcery("Roam", "You may play an additional land this turn.")


def steps(game):
    return [it.step for step in game.match.steps for it in step.events if isinstance(it, StepBegan)]


def test_a_card_beats_a_rule():
    game = Story(A={"hand": [EXTRA_LAND, "3 Forest"]}).say("play", "Forest")
    assert not game.allows("play", "Forest")
    game.cast(EXTRA_LAND).resolve().say("play", "Forest")
    assert not game.allows("play", "Forest")


def test_cannot_beats_can():
    drought = instant("Drought", "Target player can't play lands this turn.")
    game = Story(A={"hand": [EXTRA_LAND, drought, "Forest"]})
    game.cast(EXTRA_LAND).resolve().cast(drought, "A").resolve()
    assert not game.allows("play", "Forest")


def test_the_impossible_is_ignored_and_the_rest_is_done():
    rot = sorcery("Rot", "Target player discards two cards and loses 2 life.")
    game = Story(A={"hand": [rot]}, B={"hand": [BEAR]}).cast(rot, "B").resolve()
    assert (game.b.graveyard, game.b.life) == (["Bear"], 18)


def test_the_active_player_chooses_first_and_then_it_happens_to_both_at_once():
    cull = sorcery("Cull", "Each player sacrifices a creature.")
    both = {"battlefield": [BEAR, OGRE]}
    game = Story(A=both, B=both | {"hand": [cull]}, active="B").cast(cull).resolve()
    assert game.deciding == "B"
    game.say("sacrifice", "Bear #2")
    assert (game.deciding, game.b.graveyard) == ("A", [])
    game.say("sacrifice", OGRE)
    assert (game.a.battlefield, game.b.battlefield) == (["Bear"], ["Ogre"])


def test_a_player_who_cannot_lose_can_still_concede_even_while_a_spell_resolves():
    saint = enchantment("Grace", "You can't lose the game and your opponents can't win the game.")
    cull = sorcery("Cull", "Each player sacrifices a creature.")
    game = Story(A={"life": 0, "hand": [cull], "battlefield": [saint, BEAR, OGRE]})
    assert game.cast(cull).resolve().asked == "sacrifice"
    game.match.concede(0)
    assert game.winners == ["B"]


def test_doubling_a_negative_life_total_takes_it_further_below_zero():
    saint = enchantment("Grace", "You can't lose the game and your opponents can't win the game.")
    twice = sorcery("Twice", "Double your life total.")
    game = Story(A={"life": -3, "hand": [twice], "battlefield": [saint]})
    assert game.cast(twice).resolve().a.life == -6


def test_a_turn_with_no_attack_skips_the_steps_of_blockers_and_damage():
    game = Story().next_turn()
    assert steps(game) == [
        *("begin-combat", "attackers", "end-combat", "second-main", "end", "cleanup"),
        *("untap", "upkeep", "draw", "main"),
    ]
    assert game.b.hand == ["Plains"]


def test_first_strike_adds_a_damage_step():
    knight = creature("Knight", 2, 2, "First strike")
    game = Story(A={"battlefield": [knight]}).attack(knight).until("second-main")
    assert steps(game)[2:-1] == ["blockers", "first-strike", "damage", "end-combat"]


def test_nobody_has_priority_in_the_untap_step_or_a_quiet_cleanup():
    game = Story(A={"hand": [ZAP]}, B={"battlefield": [placed(BEAR, tapped=True)]}).next_turn()
    assert not {"untap", "cleanup"} & {step.state.step for step in game.match.steps}
    assert not game[BEAR].tapped


def test_a_trigger_in_cleanup_gives_priority_and_then_there_is_another_cleanup():
    spite = enchantment("Spite", "Whenever an opponent discards a card, you gain 1 life.")
    game = Story(A={"hand": ["8 Forest"]}, B={"battlefield": [spite]}).until("cleanup")
    game.say("discard", "Forest")
    assert (game.step, game.stack, game.deciding) == ("cleanup", ["Spite ability"], "A")
    assert steps(game.next_turn()).count("cleanup") == 2


def test_damage_and_effects_of_the_turn_end_together():
    game = Story(A={"hand": [GROW, ZAP], "battlefield": [BEAR]})
    game.cast(GROW).resolve().cast(ZAP, BEAR).resolve().next_turn()
    assert (game[BEAR].size, game[BEAR].damage) == ((2, 2), 0)


def test_a_land_is_played_only_in_ones_own_main_phase_with_the_stack_empty():
    game = Story(A={"hand": ["Forest", PONDER]}, B={"hand": ["Forest"]}, step="upkeep")
    assert not game.allows("play", "Forest")
    assert not game.until("main").cast(PONDER).allows("play", "Forest")
    assert not game.resolve().pass_().allows("play", "Forest")


def test_playing_a_land_uses_no_stack_and_keeps_priority():
    game = Story(A={"hand": ["Forest"]}).say("play", "Forest")
    assert (game.stack, game.deciding, game.a.battlefield) == ([], "A", ["Forest"])


def test_each_land_is_played_under_a_permission_of_its_own():
    guide = creature("Guide", 1, 2, "You may play an additional land on each of your turns.")
    game = Story(A={"hand": [BOUNCE, "4 Forest"], "battlefield": [guide]})
    game.say("play", "Forest").cast(BOUNCE).resolve().say("play", "Forest")
    assert not game.allows("play", "Forest")
    assert game.cast(guide).resolve().allows("play", "Forest")


def test_basic_land_types_give_their_mana_but_do_not_make_a_land_basic():
    dual = card("Glade", "Land — Forest Plains")
    ruin = sorcery("Ruin", "Destroy target nonbasic land.", "{W}")
    game = Story(A={"hand": [ruin], "battlefield": [dual]}).cast(ruin).resolve()
    assert dual not in game


def test_the_caster_keeps_priority_and_the_active_player_gets_it_after_a_resolution():
    game = Story(A={"hand": [PONDER]}, B={"hand": [ZAP]}).cast(PONDER)
    assert game.deciding == "A"
    assert game.pass_().cast(ZAP, "A").deciding == "B"
    game.resolve_one()
    assert (game.deciding, game.a.life, game.stack) == ("A", 17, ["Muse"])


def test_sorceries_and_creatures_wait_for_an_empty_stack_but_flash_does_not():
    sneak = creature("Sneak", 1, 1, "Flash")
    game = Story(A={"hand": [PONDER, BEAR, sneak, ZAP]}).cast(ZAP, "B")
    assert [game.allows("cast", each) for each in (PONDER, BEAR, sneak)] == [False, False, True]


def test_an_extra_turn_comes_before_the_opponents():
    warp = sorcery("Warp", "Take an extra turn after this one.")
    game = Story(A={"hand": [warp]}).cast(warp).resolve()
    assert [game.next_turn().state.active for _turn in range(3)] == [0, 1, 0]


def test_an_endless_loop_of_triggers_is_a_draw():
    ghost = creature("Ghost", 0, 0, "When this creature dies, return it to the battlefield.")
    game = Story(A={"hand": [ghost]}, B={"hand": [ZAP]}).cast(ghost).resolve()
    assert (game.winners, game.state.outcome.reason) == ([], "loop")
    assert "104.4b" in game.log()


def test_a_loop_that_grows_for_ever_is_a_draw_too():
    text = "When this creature dies, you gain 1 life and return it to the battlefield."
    ghost = creature("Ghost", 0, 0, text)
    state = Story(A={"hand": [ghost]}).cast(ghost).state.clone()
    state.stopping = False
    state.apply(state.decision.first_answer())
    assert state.outcome.reason == "loop"


def test_a_long_chain_that_ends_is_no_draw():
    bond = enchantment("Bond", "Whenever you gain life, each opponent loses 1 life.")
    blood = enchantment("Blood", "Whenever an opponent loses life, you gain 1 life.")
    game = Story(A={"hand": [ZAP], "battlefield": [bond, blood]}).cast(ZAP, "B").resolve()
    assert game.winners == ["A"]


def test_a_loop_that_a_player_may_stop_is_no_draw():
    text = "When this creature dies, you may return it to the battlefield."
    ghost = creature("Ghost", 0, 0, text)
    game = Story(A={"hand": [ghost]}).cast(ghost)
    for _time in range(20):
        game.resolve().say("yes")
    assert game.resolve().say("no").a.graveyard == ["Ghost"]


def test_a_loop_that_another_target_would_end_is_no_draw():
    text = (
        "When this enchantment enters, exile another target nonland permanent.\n"
        "When this enchantment leaves the battlefield, return the exiled card to the battlefield "
        "under its owner's control."
    )
    first, second, third = (enchantment(name, text) for name in ("One", "Two", "Three"))
    game = Story(A={"hand": [first, second, BEAR, third]})
    for spell in (first, second, BEAR, third):
        game.cast(spell).resolve()
    for _round in range(30):
        game.say("target", next(each for each in game.options if each != "Bear")).resolve()
    assert not game.say("target", BEAR).resolve().finished

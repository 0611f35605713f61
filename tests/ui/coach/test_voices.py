"""What is said of a move is true of it, whichever way the unseen cards lie."""

import os
from random import Random

import pytest

from game.ai.analysis import Line
from game.engine import notation
from game.engine.cancelling import never
from game.engine.match import Match
from game.magic.options import NO, PASS, YES, Block, PlayLand
from game.registry import GAMES, make_setup
from game.tashkalar.options import Verb
from game.tashkalar.squares import name_of
from game.ui.coach.advice import Adviser
from game.ui.coach.rehearsal import Rehearsal
from game.ui.coach.voices.kinds import voice_for
from tests.ui.coach.positions import position

SEEDS = range(int(os.environ.get("COACH_GAMES", "1")))
BEASTS = {
    f"{power}/{toughness}": {"type": "Creature — Beast", "power": power, "toughness": toughness}
    for power, toughness in ("11", "22", "33", "04")
}


def words(match, answer, seed):
    state = match.state
    voice = voice_for(match, state.decision.seat)
    line = Rehearsal(voice, [answer], None).line(state.redeal(voice.seat, seed))
    return voice.deed(line[0].stages), list(voice.reasons(line))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_the_words_for_any_answer_are_the_same_in_every_deal(game, seed):
    random, rules = Random(seed), GAMES[game].rules
    mode = rules.modes[seed % len(rules.modes)]
    match = Match(rules, make_setup(game, ["human"] * max(mode.seats), seed=seed, mode=mode.id))
    while (decision := match.state.decision) and len(match.steps) < 80 * len(SEEDS[:6]):
        answer = decision.random_answer(random)
        deed, reasons = words(match, answer, 1)
        assert deed
        assert (deed, reasons) == words(match, answer, 2)
        match.play(answer)


@pytest.mark.parametrize(
    ("attackers", "blockers", "life", "reason"),
    [
        (
            ["2/2"],
            [],
            20,
            "B has nothing that can block. Unblocked, it takes B from 20 life to 18.",
        ),
        (["2/2"], ["0/4"], 20, "No blocker can kill an attacker by itself. Unblocked, it takes"),
        (["2/2"], ["2/2"], 20, "A lone blocker that kills an attacker dies too. Unblocked, it"),
        (["2/2"], ["3/3"], 20, "Unblocked, it takes B from 20 life to 18."),
        (["2/2", "1/1"], ["3/3"], 1, "Unblocked, the attack is lethal."),
    ],
)
def test_what_is_said_of_an_attack_holds_for_every_block(attackers, blockers, life, reason):
    sides = {"A": {"battlefield": attackers}, "B": {"battlefield": blockers, "life": life}}
    match = position("magic", sides | {"cards": BEASTS})
    while match.state.decision.reason != "attack":
        match.play(PASS)
    adviser = Adviser(GAMES["magic"].judge, voice_for(match, 0), 0, never)
    attack = Line((tuple(match.state.decision.options),), 0.5, 0, 4)
    assert adviser.explain(match.state, [attack]).reason.startswith(reason)


def test_a_block_that_only_buys_life_says_what_it_costs():
    sides = {"A": {"battlefield": ["3/3"]}, "B": {"battlefield": ["1/1"]}}
    match = position("magic", sides | {"cards": BEASTS})
    while (decision := match.state.decision).reason != "block":
        match.play(tuple(decision.options) if decision.reason == "attack" else PASS)
    block = next(option for option in decision.options if isinstance(option, Block))
    assert words(match, block, 0)[1] == ["It saves 3 life.", "It costs you 1/1."]


def test_a_payment_is_advised_in_the_words_of_its_buttons():
    match = position("magic", {"A": {"hand": ["Volcanic Vineyard"]}})
    match.play(next(it for it in match.state.decision.options if isinstance(it, PlayLand)))
    assert [words(match, answer, 0)[0] for answer in (YES, NO)] == ["Pay", "Don’t pay"]


def test_each_card_that_is_fetched_gets_a_reason():
    deck = ["Drizzlet", "Brinefin", "Pinchip", "Water Energy"]
    own = {"active": "Drizzlet", "hand": ["Shepherd Lia", "Brinefin"], "deck": deck}
    match = position("pokemon", {"turn": 5, "A": own, "B": {"active": "Wickit"}})
    match.play_words(["A", "play", "Shepherd Lia"])
    state = match.state
    options = {state.kit.title(option.card): option for option in state.decision.options}
    first, second, *_more = words(match, (options["Drizzlet"], options["Pinchip"]), 0)[1]
    assert first.startswith("Drizzlet can go")
    assert second.startswith("Pinchip can go")


def summoned(card, common):
    own = {"school": "sylvan", "hand": [card], "common": common}
    match = position("tash-kalar", {"turn": 5, "A": own, "B": {"common": ["f6"]}})
    summons = (it for it in match.state.decision.options if it.verb is Verb.SUMMON)
    match.play(next(it for it in summons if name_of(it.square) == "e5"))
    return match, match.state.decision.options


def test_an_enemy_piece_that_is_to_be_placed_is_called_one():
    match, options = summoned("Forest Ancient", ["e6", "d5", "f5", "d4"])
    for option in options:
        deed, reasons = words(match, option, 0)
        assert deed == f"Place an enemy piece on {name_of(option.square)}"
        assert not any("their patterns" in reason for reason in reasons)


def test_a_reason_does_not_repeat_its_deed():
    match, options = summoned("Sylvan Princess", ["e4", "f3", "e2"])
    deed, reasons = words(match, next(it for it in options if it.verb is Verb.CONVERT), 0)
    assert deed == "Convert the piece on f6"
    assert not any("f6" in reason for reason in reasons)


@pytest.mark.parametrize(
    ("damage", "done", "hope"),
    [
        (60, [], ["Hot Tail is one Energy short of Knocking Out Pinchip."]),
        (0, [], []),
        (60, ["energy"], []),
    ],
)
def test_a_draw_is_advised_for_the_knock_out_that_it_may_bring(damage, done, hope):
    own = {"active": {"card": "Sootnewt", "energy": ["Fire Energy"]}, "hand": ["Innkeeper Marta"]}
    rival = {"active": {"card": "Pinchip", "damage": damage}}
    sides = {"A": own | {"deck": ["5 Fire Energy"]}, "B": rival}
    match = position("pokemon", sides | {"turn": 5, "done": done})
    draw = notation.read(match.state, ["play", "Innkeeper Marta"])
    assert words(match, draw, 0)[1] == ["You draw 3 cards.", *hope]


def test_cards_that_come_back_are_told_together():
    own = {"active": "Sootnewt", "hand": ["Salvage Cart"], "discard": ["Wickit", "Fire Energy"]}
    match = position("pokemon", {"turn": 5, "A": own, "B": {"active": "Pinchip"}})
    cart = notation.read(match.state, ["play", "Salvage Cart"])
    assert words(match, cart, 0)[1] == ["You get Wickit and Fire Energy back."]

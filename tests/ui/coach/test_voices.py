"""What is said of a move is true of it, whichever way the unseen cards lie."""

import os
from random import Random

import pytest

from game.ai.analysis import Line
from game.engine.cancelling import never
from game.engine.match import Match
from game.magic.options import PASS
from game.registry import GAMES, make_setup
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

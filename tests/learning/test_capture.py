import random

import pytest

from game.engine.match import Match
from game.learning import proof
from game.learning.capture import capture, obstacle
from game.learning.format import Goal
from game.registry import GAMES, make_setup
from game.storage.courses import save_puzzle
from game.storage.scenarios import open_exercise

TABLES = [
    (game, mode.id, max(mode.seats)) for game, entry in GAMES.items() for mode in entry.rules.modes
]


@pytest.mark.parametrize(("game", "mode", "seats"), TABLES)
def test_a_position_at_rest_comes_back_from_its_file(home, monkeypatch, game, mode, seats):
    monkeypatch.setattr(proof, "BUDGET", 0)
    setup = make_setup(game, ["human"] * seats, mode=mode, seed=5, first=1)
    match, dice = Match(GAMES[game].rules, setup), random.Random(5)
    while match.state.turn < 7 or obstacle(match.state):
        match.play(dice.choice(list(match.state.decision.answers())))
    path = save_puzzle(capture(match, match.state, Goal(win=True), "Perché"), "Perché")
    opened, seat = open_exercise(path).begin()
    assert opened.state.position() == match.state.position()
    assert seat == match.state.decision.seat

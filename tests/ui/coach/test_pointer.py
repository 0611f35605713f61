"""The pointer shows how to give any answer, on any table."""

from random import Random

import pytest

from game.engine import notation
from game.engine.decision import Kind
from game.engine.match import Match
from game.registry import GAMES, make_setup
from game.ui.coach.touches import touches
from tests.ui import mouse
from tests.ui.coach.following import follow

CHOICES = 14


def random_move(state, random):
    """One answer, or a whole declaration of blockers, which a table confirms at once."""
    state, answers = state.clone(), []
    reason = state.decision.reason
    while not answers or (state.decision and state.decision.reason == reason == "block"):
        answers.append(state.decision.random_answer(random))
        state.apply(answers[-1])
    return answers


@pytest.mark.parametrize("game", GAMES)
def test_doing_what_is_pointed_at_gives_the_answer(robot, game):
    random = Random(1)
    match = Match(GAMES[game].rules, make_setup(game, ["human", "random"], seed=1))
    robot.sit(match)
    for _choice in range(CHOICES):
        mouse.take_seat(robot)
        before, steps = match.state, len(match.steps)
        if before.decision is None:
            break
        answers = random_move(before, random)
        follow(robot, answers)
        tidy = sorted if before.decision.kind is Kind.SOME else tuple
        assert tidy(match.steps[steps].words) == tidy(notation.spell(before, answers[0]))


def test_nothing_is_pointed_at_for_an_answer_that_is_not_allowed(robot):
    game = "tash-kalar"
    robot.sit(Match(GAMES[game].rules, make_setup(game, ["human", "random"], seed=1, first=0)))
    mouse.take_seat(robot)
    assert touches(robot.play.table, robot.play.controls, ["nonsense"]) == []

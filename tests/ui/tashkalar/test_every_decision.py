"""Whatever the rules ask, in any mode and of any school, can be answered on the table."""

from random import Random

import pytest

from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.tashkalar.options import END, SKIP
from game.ui.tables.tashkalar.gestures import for_decision
from tests.ui import mouse

RULES = rules_named("tash-kalar")
TABLES = [(mode.id, seats) for mode in RULES.modes for seats in mode.seats]


def random_decisions(games):
    """The match at each decision of random games that take turns with modes, rules and schools."""
    schools = RULES.decks()
    for seed in range(games):
        mode, seats = TABLES[seed % len(TABLES)]
        first = seed // len(TABLES) + seed
        setup = make_setup(
            RULES.id,
            ["human"] * seats,
            decks=[schools[(first + 2 * seat) % len(schools)] for seat in range(seats)],
            mode=mode,
            rules=["house"] * (seed % 5 == 4),
            seed=seed,
        )
        match, random = Match(RULES, setup), Random(seed)
        while (decision := match.state.decision) is not None:
            yield match
            # Most options are placings; choosing the verb first makes cards come into play.
            verb = random.choice(sorted({option.verb for option in decision.options}))
            alike = [option for option in decision.options if option.verb is verb]
            match.play(random.choice(alike) if decision.reason != "return" else ())


def answer_by_mouse(robot, match, random):
    twin = Match(match.rules, match.setup)
    twin.steps[:] = match.steps
    robot.sit(twin)
    mouse.take_seat(robot)
    decision = match.state.decision
    assert mouse.out_of_reach(robot) == [], decision.reason
    answer = decision.random_answer(random)
    mouse.give(robot, answer, random)
    expected = match.state.clone()
    expected.apply(answer)
    assert twin.steps[len(match.steps)].state == expected


@pytest.mark.slow
def test_every_option_has_a_gesture_and_every_kind_of_decision_is_made_by_mouse(robot):
    robot.app.settings.animation_speed = 0
    random, kinds = Random(0), set()
    for match in random_decisions(21):
        decision = match.state.decision
        handled = {gesture.answers[0] for gesture in for_decision(match.state, decision)}
        assert handled | {END, SKIP} >= set(decision.options)
        new = {(decision.reason, option.verb) for option in decision.options} - kinds
        if new:
            kinds |= new
            answer_by_mouse(robot, match, random)
    assert len(kinds) > 50

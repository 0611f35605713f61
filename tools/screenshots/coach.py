"""A hint, and the review of a game."""

import pygame

from game.engine.match import Match
from game.ui.coach.hint import BUTTON
from game.ui.coach.review import GRAPH, Review
from tools.screenshots.tour import Shots, Tour


def _has_a_choice(match: Match) -> bool:
    decision = match.state.decision
    return bool(match.state.turn >= 9 and decision and decision.seat == 0 and decision.options[4:])


def hint(tour: Tour) -> Shots:
    robot = tour.robot
    tour.sit(_has_a_choice)
    robot.settle()
    robot.click(BUTTON)
    yield "hint-thinking"
    robot.play.hint.thinker.result()
    robot.settle()
    yield "hint"


def review(tour: Tour) -> Shots:
    robot = tour.robot
    tour.sit(lambda match: match.state.outcome)
    robot.settle()
    robot.click(("button", "review"))
    scene = tour.app.scene
    assert isinstance(scene, Review)
    yield "review-working"
    scene.thinker.result()
    robot.point(GRAPH)
    yield "review"
    for index in range(len(scene.study.mistakes)):
        robot.click(("button", f"show {index}"))
        robot.move(pygame.Vector2())
        robot.settle()
        yield f"review-moment-{index + 1}"
        robot.key(pygame.K_ESCAPE)
    robot.click(GRAPH)
    robot.settle()
    yield "review-replay"


TOURS = (hint, review)

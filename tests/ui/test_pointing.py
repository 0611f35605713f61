"""What is pointed at is found among the last frame's spots, which a new position outdates."""

import pygame
import pytest

from game.registry import GAMES
from game.ui.bench import mid_game
from game.ui.scenes.replay import Replay


@pytest.fixture(params=GAMES)
def replay(request, robot):
    robot.app.push(Replay(robot.app, mid_game(request.param, 1, 5)))
    robot.key(pygame.K_END)
    robot.settle()
    return robot.app.scene


def cards_in_hand(scene):
    return [spot for spot in scene.controls.spots if spot.key[0] == "card"]


def help_asked_for(scene, monkeypatch):
    asked = []
    monkeypatch.setattr(scene.table, "keywords", lambda card: asked.append(card) or ())
    return asked


def test_a_table_is_not_asked_about_a_card_that_has_gone(robot, replay, monkeypatch):
    held = cards_in_hand(replay)
    replay.go_to(0)
    robot.settle()
    at_first = {spot.card for spot in replay.controls.spots}
    gone = next(spot for spot in held if spot.card not in at_first)
    replay.go_to(replay.last)
    robot.settle()
    robot.point(gone.key)
    asked = help_asked_for(replay, monkeypatch)
    robot.key(pygame.K_HOME)
    robot.settle()
    assert gone.card not in asked


def test_the_help_for_a_card_that_stays_does_not_blink(robot, replay, monkeypatch):
    spot = cards_in_hand(replay)[-1]
    robot.point(spot.key)
    robot.settle()
    asked = help_asked_for(replay, monkeypatch)
    replay.go_to(replay.step)
    assert robot.frame(), "what was drawn before the card needs another frame"
    assert asked == [spot.card]

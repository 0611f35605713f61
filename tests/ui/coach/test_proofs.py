"""The coach's scenes, in Italian in the smallest window."""

import pygame
import pytest

from game.ui.robot import Robot
from tests.ui import proofs
from tests.ui.coach.positions import thrown_away, winnable
from tests.ui.coach.test_hint import ask, sit
from tests.ui.coach.test_review import opened
from tests.ui.test_every_scene import app, faults_of, known  # noqa: F401


@pytest.mark.parametrize("game", ["tash-kalar", "pokemon"])
def test_they_are_translated_unclipped_and_within_the_reach_of_keys(app, monkeypatch, game):  # noqa: F811
    robot, reader = Robot(app), proofs.Proofreader(monkeypatch, known())
    sit(robot, winnable(game))
    ask(robot)
    assert faults_of(app, monkeypatch, reader) == {}
    opened(robot, thrown_away(game))
    assert faults_of(app, monkeypatch, reader) == {}
    robot.key(pygame.K_RETURN)
    assert faults_of(app, monkeypatch, reader) == {}

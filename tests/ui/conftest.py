"""A window without a screen, a robot at its mouse, and a camera on what it draws."""

import os

import pytest

from game.engine.language import current_language
from game.ui import cache
from game.ui.app import App
from game.ui.robot import Robot
from tests.ui.camera import Camera

SMALL = (640, 360)
"""Layouts are in design units, so a small window behaves alike and draws faster."""
_TITLES = {}


@pytest.fixture
def app(home, monkeypatch):
    # Every choice is autosaved, and waiting for the disk would be most of a test's time.
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    window = App(SMALL)
    yield window
    window.close()


@pytest.fixture
def robot(app):
    # Hundreds of tests begin at the same title screen, whose cards are slow to paint.
    painted = _TITLES.setdefault(current_language(), {})
    for key, surface in painted.items():
        cache._finished.put(key, surface)
    robot = Robot(app)
    if not painted:
        painted.update(cache._finished.surfaces)
    return robot


@pytest.fixture
def camera(robot, monkeypatch):
    return Camera(robot, monkeypatch)

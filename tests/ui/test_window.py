"""Full screen, and displays on which a point is several pixels."""

import os

import pygame
import pytest

from game.storage.settings import load_settings
from game.ui import window
from game.ui.app import App
from game.ui.scenes.settings import SettingsScene
from tests.ui.conftest import SMALL


def test_full_screen_is_remembered_and_leaving_it_restores_the_size(home):
    f11 = [pygame.Event(kind, key=pygame.K_F11, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    app = App(SMALL)
    desktop = pygame.display.get_desktop_sizes()[0]
    app.step(f11, 0)
    assert app.canvas.surface.size == desktop
    app.close()
    assert (load_settings()[0].fullscreen, load_settings()[0].window) == (True, SMALL)
    app = App()
    try:
        app.step([], 0)
        assert app.canvas.surface.size == desktop
        app.step(f11, 0)
        assert app.canvas.surface.size == SMALL
    finally:
        app.close()


def click_in_points(robot, key):
    robot.move(robot.place_of(key) / 2)
    robot.press()
    robot.release()


def test_on_a_dense_display_the_pointer_is_read_in_points(robot, monkeypatch):
    monkeypatch.setattr(window.Window, "density", 2)
    click_in_points(robot, ("button", "settings"))
    assert isinstance(robot.app.scene, SettingsScene)


def test_on_a_dense_display_a_click_in_an_entry_does_not_leave_it(robot, monkeypatch):
    robot.click(("game", "magic"))
    monkeypatch.setattr(window.Window, "density", 2)
    click_in_points(robot, ("name", 1))
    robot.press()
    assert robot.app.scene.choices.names[1].editing


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((3840, 2160), (3264, 1836)), ((1440, 900), (1280, 720)), ((1024, 768), (1024, 576))],
)
def test_a_first_window_is_large_and_fits_the_desktop(desktop, size):
    assert window.first_size(desktop) == size


def test_a_wayland_that_cannot_be_opened_gives_way_to_the_usual_driver(monkeypatch):
    tried, start = [], pygame.display.init

    def init():
        tried.append(os.environ.get("SDL_VIDEODRIVER"))
        if tried[-1] == "wayland":
            raise pygame.error("wayland not available")
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        start()

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window, "prefers_wayland", lambda: True)
    monkeypatch.setattr(pygame.display, "init", init)
    window.Window(SMALL, fullscreen=False).close()
    assert tried[:2] == ["wayland", None]


def test_a_driver_that_the_player_names_is_kept(monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "absent")
    monkeypatch.setattr(window.ctypes, "CDLL", lambda _name: None)
    monkeypatch.setattr(window.sys, "platform", "linux")
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    assert not window.prefers_wayland()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert window.prefers_wayland()

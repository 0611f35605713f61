"""Preferences, the language and the window's size."""

import pytest

from game.storage.settings import load_settings
from game.ui.app import App
from game.ui.robot import Robot
from game.ui.widgets import cards
from tests.tashkalar.story import Story, ready
from tests.ui.conftest import SMALL
from tests.ui.tashkalar.sitting import Sitting, at


def test_the_first_screen_follows_the_systems_language(robot, camera, monkeypatch):
    assert camera.shot().says("Choose your table")
    monkeypatch.setenv("LANGUAGE", "it_IT")
    with camera.rolling() as film:
        Robot(App(SMALL))
    assert film.says("Scegli il tuo tavolo")


def test_a_change_of_language_reaches_the_cards_and_the_log_and_is_kept(robot, camera):
    sitting = Sitting(robot, ready("Knight"))
    sitting.click("c3")
    sitting.push("menu", "settings")
    with camera.rolling() as film:
        sitting.click(("language", "it"))
        sitting.push("done", "resume")
    assert film.says("Cavaliere")
    assert camera.shot().says("mette una pedina semplice in c3")
    assert load_settings()[0].language == "it"


def test_each_preference_is_saved_at_once(robot):
    for key in (("button", "settings"), ("speed", 2.0), ("hints",)):
        robot.click(key)
    settings = load_settings()[0]
    assert (settings.animation_speed, settings.pattern_hints) == (2, False)


@pytest.mark.parametrize(("speed", "animated"), [(1, True), (0, False)])
def test_animations_can_be_switched_off(robot, speed, animated):
    robot.app.settings.animation_speed = speed
    sitting = Sitting(robot, Story())
    robot.click(at("c3"))
    assert sitting.table.animating is animated


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
def test_a_resized_table_is_laid_out_again_with_nothing_off_the_screen(robot, size):
    sitting = Sitting(robot, ready("Knight", hand=["Bomb", "Herald", "Titan", "Flare 2"]))
    robot.app.window.native.size = size
    robot.settle()
    screen = robot.app.canvas.rect
    assert robot.app.canvas.surface.size == size
    assert all(screen.contains(spot.rect) for spot in robot.play.controls.spots)
    sitting.drag("Knight", "e5")
    assert sitting.choices == ["summon Knight e5"]


def test_volume_motion_and_text_size_are_saved_at_once(robot):
    for key in (("button", "settings"), ("volume", 0.25), ("motion",), ("text", 1.4)):
        robot.click(key)
    settings = load_settings()[0]
    assert (settings.volume, settings.reduced_motion, settings.text_size) == (0.25, True, 1.4)


def test_the_table_under_the_settings_changes_language_with_them(robot, camera):
    sitting = Sitting(robot, ready("Knight"))
    sitting.click("c3")
    sitting.push("menu", "settings")
    with camera.rolling() as film:
        sitting.click(("language", "it"))
    assert film.says("mette una pedina semplice in c3")


def test_the_hand_under_a_dialog_follows_a_resize(robot, monkeypatch):
    sitting = Sitting(robot, ready("Knight"))
    sitting.push("menu")
    drawn = []
    monkeypatch.setattr(
        cards, "draw", lambda _canvas, _face, at, *_rest, **_named: drawn.append(at)
    )
    robot.app.window.native.size = (720, 720)
    robot.settle()
    hand = sitting.table.layout(robot.app.canvas.rect).hand
    assert hand.center in [tuple(place) for place in drawn]

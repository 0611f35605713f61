"""Games played with no mouse, the focus, and the sheet of keys."""

import secrets

import pygame
import pytest

from game.ui.scenes.keys import KeySheet
from game.ui.scenes.result import Result
from game.ui.theme import WHITE
from tests.ui import mouse
from tests.ui.keyboard import Typist
from tests.ui.magic import sitting as magic
from tests.ui.pokemon.test_whole_games import answer_eagerly

GAMES = {
    "tash-kalar": (7, [("mode", "first-game"), ("player", 1, "easy")], mouse.random_answer),
    "pokemon": (1, [("player", 1, "easy")], answer_eagerly),
    "magic": (7, [("player", 1, "easy")], magic.random_answer),
}


@pytest.fixture
def robot(app):
    return Typist(app)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_from_the_title_to_its_result_by_keys_alone(robot, monkeypatch, game):
    seed, choices, answer = GAMES[game]
    monkeypatch.setattr(secrets, "randbits", lambda _bits: seed)
    robot.app.canvas.surface.set_clip((0, 0, 1, 1))
    for key in (("game", game), *choices, ("button", "start")):
        robot.click(key)
    mouse.play_out(robot, answer=answer)
    assert isinstance(robot.app.scene, Result)
    assert robot.app.scene.focus.spot is not None


def test_the_focus_is_ringed_in_white(robot):
    robot.point(("button", "settings"))
    canvas, rect = robot.app.canvas, robot.app.scene.focus.spot.rect

    def brightest():
        over = range(canvas.pixels(rect.top - 8), canvas.pixels(rect.top))
        return max(min(canvas.surface.get_at((canvas.pixels(rect.centerx), y))[:3]) for y in over)

    assert brightest() > 0.7 * min(WHITE)
    robot.point(("button", "saved"))
    assert brightest() < 0.4 * min(WHITE)


def test_f2_shows_the_keys_of_the_table_and_puts_them_away(robot, camera):
    for key in (("game", "tash-kalar"), ("button", "start")):
        robot.click(key)
    robot.key(pygame.K_F2)
    assert isinstance(robot.app.scene, KeySheet)
    assert camera.shot().texts >= {"Full screen", "Rotate or mirror the pinned pattern"}
    robot.key(pygame.K_F2)
    assert robot.app.scene is robot.play


def test_ctrl_and_plus_or_minus_step_the_text_size_and_stop_at_its_ends(robot):
    sizes = []
    for key in (*[pygame.K_PLUS] * 3, *[pygame.K_MINUS] * 3):
        robot.key(key, pygame.KMOD_CTRL)
        sizes.append(robot.app.settings.text_size)
    assert sizes == [1.2, 1.4, 1.4, 1.2, 1, 1]

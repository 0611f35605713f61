"""Tash-Kalar, played from the title screen to its result by mouse events alone."""

import secrets

import pytest

from game.storage import saves
from game.ui.scenes.result import Result
from tests.ui import mouse

GAMES = {
    "against the AI": [("player", 1, "random")],
    "melee of four": [
        *(("mode", "melee"), ("count", 4)),
        *(("player", 1, "random"), ("player", 2, "human"), ("player", 3, "random")),
    ],
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_whole_game_is_played_by_mouse(robot, camera, monkeypatch, game):
    monkeypatch.setattr(secrets, "randbits", lambda _bits: 7)
    for key in (("game", "tash-kalar"), *GAMES[game], ("button", "start")):
        robot.click(key)
    mouse.play_out(robot)
    assert isinstance(robot.app.scene, Result)
    assert camera.shot().says("Rematch")
    (save,) = saves.list_saves()
    assert saves.read_save(save.path).match.state == robot.play.match.state

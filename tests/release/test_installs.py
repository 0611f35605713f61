"""The game as pip installs it."""

import json
import os
import shutil
import sys

import pytest

from tests.release.building import GAMES, PROGRAM, call, copy_source

pytestmark = pytest.mark.release

UV = os.environ.get("UV", "uv")
"""`uv run` says where it is, which may be off the path."""

_DRAW_A_TABLE = """
import sys
from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.ui.app import App
from game.ui.robot import Robot

robot, game = Robot(App((640, 360))), sys.argv[1]
robot.sit(Match(rules_named(game), make_setup(game, ["human", "easy"], seed=1)))
robot.settle()
print(sum(spot.card is not None for spot in robot.play.controls.spots))
"""


def check_that_it_plays(requirement, source):
    """With its source gone: the AI in workers, the tables and the Italian."""
    folder, environment = source.parent, source.with_name("environment")
    call(UV, "venv", "--python", sys.executable, environment, folder=folder)
    call(UV, "pip", "install", "--python", environment, requirement, folder=folder)
    shutil.rmtree(source)
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    empty = folder / "empty"
    empty.mkdir()
    options = ("--games=2", "--jobs=2", "--seats=easy,random", "--seed=1", "--lang=it", "--json")
    for game in GAMES:
        tally = json.loads(call(scripts / PROGRAM, "simulate", game, *options, folder=empty))
        assert (sum(tally["wins"]) + tally["draws"], tally["errors"]) == (2, 0)
        assert int(call(scripts / "python", "-c", _DRAW_A_TABLE, game, folder=empty)) > 0
    assert not list(empty.iterdir())


def test_a_wheel_plays_all_three_games_from_any_folder(tmp_path):
    source = copy_source(tmp_path)
    call(UV, "build", "--wheel", "--python", sys.executable, "-o", tmp_path, folder=source)
    [wheel] = tmp_path.glob("*.whl")
    check_that_it_plays(wheel, source)


def test_so_does_an_install_from_a_git_address(tmp_path):
    source = copy_source(tmp_path)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    call(*git, "init", folder=source)
    call(*git, "add", ".", folder=source)
    call(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Everything", folder=source)
    check_that_it_plays(f"git+{source.as_uri()}", source)

import multiprocessing
import threading
import time

import pygame
import pytest

from game.ai.lab.trial import Ending
from game.ui.decks.builder import Builder
from game.ui.lab.opponents import Opponents
from game.ui.lab.results import ALL, Results
from game.ui.scenes.dialogs import Message
from game.ui.scenes.replay import Replay
from tests.ui.decks.hands import press


def to_the_lab(robot, game):
    press(robot, "decks")
    robot.click(("game", game))
    press(robot, "edit", "lab")
    return robot.app.scene


def start(robot, games):
    """With players that take no time to think."""
    robot.app.scene.games, robot.app.scene.level = games, "random"
    robot.key(pygame.K_RETURN, pygame.KMOD_CTRL)
    return robot.app.scene


def until(robot, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    robot.frame()


@pytest.mark.parametrize("game", ["pokemon", "magic"])
def test_a_deck_meets_the_ticked_decks_and_any_game_can_be_watched(robot, game):
    opponents = to_the_lab(robot, game)
    names = [spot.key[1] for spot in opponents.controls.spots if spot.key[0] == "deck"]
    assert opponents.ticked == set(names[1:]), "all but the deck itself"
    press(robot, "none")
    for name in names[:2]:
        robot.click(("deck", name))
    results = start(robot, 8)
    until(robot, lambda: not results.run.running)

    wins = sum(each.ending is Ending.WON for each in results.played)
    assert results.scores[ALL].wins == wins
    assert [score.games for score in results.scores.values()] == [8, 4, 4, 4, 4]
    robot.click(("rate", "rival", 1))
    assert [each.number for each in results.shown] == [2, 3, 6, 7]
    robot.point(("dead", results.dead[0].key))

    robot.click(("game", 3))
    assert isinstance(robot.app.scene, Replay)
    match = robot.app.scene.match
    assert match.setup.first == 1
    assert (match.state.outcome.winners == (0,)) == (results.played[3].ending is Ending.WON)


@pytest.mark.slow
def test_cancel_keeps_the_games_so_far_and_leaving_ends_the_workers(robot):
    before = set(multiprocessing.active_children())
    to_the_lab(robot, "pokemon")
    results = start(robot, 1000)
    until(robot, lambda: results.run.played)
    press(robot, "cancel")
    kept = results.played
    assert not results.run.running
    assert 0 < len(kept) < 1000

    press(robot, "more")
    until(robot, lambda: len(results.run.played) > len(kept))
    assert results.played[: len(kept)] == kept
    assert [each.number for each in results.played] == list(range(len(results.played)))
    assert results.run.wanted == 1000
    robot.key(pygame.K_ESCAPE)
    assert isinstance(robot.app.scene, Results)
    robot.key(pygame.K_ESCAPE)
    assert isinstance(robot.app.scene, Opponents)
    until(robot, lambda: all(thread.name != "thinker" for thread in threading.enumerate()))
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.slow
def test_a_worker_that_dies_stops_the_games_with_a_word(robot):
    before = set(multiprocessing.active_children())
    to_the_lab(robot, "pokemon")
    results = start(robot, 1000)
    until(robot, lambda: results.run.played)
    (set(multiprocessing.active_children()) - before).pop().kill()
    until(robot, lambda: not results.run.running)
    assert "ended from outside" in robot.app.scene.text
    press(robot, "ok")
    assert results.played
    assert results.controls.find(("button", "more"))


def test_the_lab_says_what_it_lacks(robot):
    to_the_lab(robot, "magic")
    press(robot, "none", "start")
    assert "at least one deck" in robot.app.scene.text
    press(robot, "ok", "back", "back", "new")
    assert isinstance(robot.app.scene, Builder)
    press(robot, "lab")
    assert isinstance(robot.app.scene, Message)
    assert "not legal" in robot.app.scene.title

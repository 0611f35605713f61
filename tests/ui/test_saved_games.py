"""Autosave, Continue, the list of saves and the replay viewer."""

import json

import pygame
import pytest

from game.storage import saves
from game.ui.app import App
from game.ui.robot import Robot
from game.ui.scenes.dialogs import Message
from game.ui.scenes.replay import Replay
from tests.tashkalar.story import Story, ready
from tests.ui.conftest import SMALL
from tests.ui.tashkalar.sitting import Sitting


def _saved(story, title="Mine"):
    return saves.save_as(story.match, title)


def test_every_choice_is_autosaved_even_within_an_effect(robot):
    sitting = Sitting(robot, ready("Knight"))
    for source, target in (("Knight", "e5"), ("e5", "e6")):
        sitting.drag(source, target)
        (save,) = saves.list_saves()
        assert saves.read_save(save.path).match.state == sitting.match.state


def test_continue_is_one_click_in_the_next_window(robot):
    sitting = Sitting(robot, Story())
    sitting.click("c3")
    robot.app.close()
    again = Robot(App(SMALL))
    again.click(("button", "continue"))
    assert again.play.match.state == sitting.match.state
    again.app.close()
    assert len(saves.list_saves()) == 1


def test_a_finished_game_is_not_offered_to_continue(robot):
    Sitting(robot, Story()).push("menu", "concede", "confirm", "title")
    assert robot.app.scene.controls.find(("button", "continue")) is None


def test_a_game_saved_by_name_is_loaded_and_playing_on_leaves_its_file_alone(robot):
    sitting = Sitting(robot, Story())
    sitting.click("c3")
    sitting.push("menu")
    robot.click(("button", "save"))
    robot.type("Sunday")
    robot.key(pygame.K_RETURN)
    path = saves.saves_folder() / "Sunday.json"
    content = path.read_bytes()
    sitting.push("load")
    row = [save.path for save in saves.list_saves()].index(path)
    sitting.push(f"load {row}")
    sitting.click("d3")
    assert [step.words[1] for step in robot.play.match.steps[1:]] == ["c3", "d3"]
    assert path.read_bytes() == content


def test_a_save_is_listed_with_its_mode_and_turn(robot, camera):
    _saved(Story(mode="duel", turn=7))
    robot.click(("button", "saved"))
    assert camera.shot().says("Tash-Kalar · Deathmatch duel · turn 7")


def test_deleting_a_save_asks_first(robot):
    path = _saved(Story())
    for button in ("saved", "delete 0", "cancel", "delete 0"):
        robot.click(("button", button))
    assert path.exists()
    robot.click(("button", "confirm"))
    assert not path.exists()


def test_a_long_list_of_saves_is_paged(robot, camera):
    story = Story()
    for number in range(10):
        _saved(story, f"Game {number}")
    robot.click(("button", "saved"))
    first = camera.shot().texts
    robot.click(("button", "saves after"))
    assert first | camera.shot().texts >= {f"Game {number}" for number in range(10)}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "the file is damaged: it stops before its end"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "a newer Tre Tavoli"),
        (lambda text: "", "the file is empty"),
    ],
)
def test_a_bad_save_is_named_with_its_cause_and_left_untouched(robot, camera, spoil, cause):
    path = _saved(Story())
    spoilt = spoil(path.read_text("utf-8"))
    path.write_text(spoilt, "utf-8")
    robot.click(("button", "saved"))
    assert camera.shot().says(cause)
    robot.click(("button", "why 0"))
    assert isinstance(robot.app.scene, Message)
    assert str(path) in robot.app.scene.text
    assert cause in robot.app.scene.text
    robot.app.close()
    assert path.read_text("utf-8") == spoilt


def test_a_save_dropped_on_the_window_opens(robot):
    story = Story().play("place c3")
    robot.drop(_saved(story))
    assert robot.play.match.state == story.state


@pytest.fixture
def replay(robot):
    story = Story(hand=["Knight"], B={"school": "sylvan", "hand": ["Sapling"]})
    story.play("place c3", "place d3", "end", "place g7").match.concede(1)
    robot.drop(_saved(story))
    assert isinstance(robot.app.scene, Replay)
    return robot.app.scene


def test_a_replay_steps_both_ways(robot, replay):
    pieces = []
    for button in ("next", "next", "previous", "last", "first"):
        robot.click(("button", button))
        pieces.append(sum(map(bool, replay.table.view.cells)))
    for key in (pygame.K_END, pygame.K_LEFT, pygame.K_LEFT, pygame.K_HOME, pygame.K_RIGHT):
        robot.key(key)
        pieces.append(sum(map(bool, replay.table.view.cells)))
    assert pieces == [1, 2, 1, 3, 0, 3, 3, 2, 0, 1]


def test_a_replay_plays_by_itself_to_the_end(robot, replay):
    robot.click(("button", "run"))
    robot.settle()
    assert (replay.step, replay.running) == (replay.last, False)


def test_the_replay_of_a_finished_game_shows_either_hand(robot, replay):
    hands = []
    for _seat in range(2):
        hands += [replay.match.state.kit.name(held.card) for held in replay.table.hand()]
        robot.click(("button", "swap"))
    assert hands == ["Knight", "Sapling"]


def test_the_replay_of_a_game_that_two_people_can_continue_shows_no_hand(robot):
    _saved(Story(hand=["Knight"]))
    for button in ("saved", "watch 0", "swap"):
        robot.click(("button", button))
    assert [held.card for held in robot.app.scene.table.hand()] == [None]

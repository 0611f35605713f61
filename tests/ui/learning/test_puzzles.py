import pygame
import pytest

from game.engine import notation
from game.engine.match import Match
from game.registry import GAMES, make_setup, rules_named
from game.storage import courses, progress
from game.storage.courses import PUZZLES, mark_of
from game.storage.scenarios import open_scenario, run_scenario
from game.ui.learning import doors
from game.ui.learning.puzzle import PuzzleScene
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.dialogs import Message
from game.ui.scenes.replay import Replay
from tests.magic.cast import OGRE, WALL
from tests.magic.story import Story
from tests.ui.keyboard import Typist
from tests.ui.learning.pupil import every, first, obey, push, sit, solve_by_nudges

TWO_WAYS = """
version = 1
game = "tash-kalar"
tasks = ["Imprisonment"]
A.common = ["d4", "e4", "f4", "d5"]
B.common = ["e5"]

[puzzle]
title = "Walls"
goal = { task = 1 }
solution = [["A", "place", "d6"], ["A", "place", "e6"], ["A", "end"], ["A", "claim"]]
"""


@pytest.fixture
def walls(tmp_path):
    path = tmp_path / "from a stranger.toml"
    path.write_text(TWO_WAYS)
    return path


def play(robot, scene, *lines):
    for line in lines:
        obey(robot, scene, [notation.read(scene.match.state, line.split())])


@pytest.mark.parametrize("path", every(PUZZLES), ids=mark_of)
def test_the_table_shows_a_solution_to_its_end_which_earns_nothing(app, path):
    doors.practise(app, path)
    scene = app.scene
    scene.retry(demonstrating=True)
    # No frame is drawn, which would take ten times as long.
    for _frame in range(1000):
        if (scene.thinking and scene.thinker.wait()) | scene.await_work() | scene.update(5):
            continue
        if scene.over:
            break
        scene.play(scene.pointed())
    assert scene.note().lead == "That is one way."
    assert progress.load().progress.done == []


@pytest.mark.parametrize("game", GAMES)
def test_nudges_lead_to_the_goal_by_keyboard_and_next_opens_the_next(app, game):
    robot, path = Typist(app), first(PUZZLES, game)
    scene = sit(robot, path)
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_h)
    assert scene.note().text == scene.puzzle.tip.en
    solve_by_nudges(robot, scene)
    assert progress.load().progress.done == [mark_of(path)]
    push(robot, "main")
    assert getattr(app.scene, "path", None) == courses.following(path)


def test_any_line_that_reaches_the_goal_counts_and_a_dropped_file_is_kept_once(robot, walls):
    for _time in range(2):
        robot.drop(walls)
    scene = robot.app.scene
    robot.settle()
    play(robot, scene, "place f5", "place f6", "end", "claim Imprisonment")
    assert scene.verdict is True
    assert [each.path.name for each in courses.own("tash-kalar")] == [walls.name]
    assert progress.load().progress.done == ["own/from a stranger"]


def test_a_miss_can_be_undone_or_tried_again(robot, walls):
    scene = sit(robot, walls)
    start = scene.match.state
    play(robot, scene, "place f5", "place c3", "end")
    assert scene.note().lead == "Not this time"
    push(robot, "undo", "undo")
    assert scene.match.steps[-1].words == ("place", "f5")
    play(robot, scene, "place c3", "end")
    push(robot, "main")
    assert (scene.match.state, scene.verdict) == (start, None)


def test_a_nudge_finds_its_way_off_the_written_line_or_says_that_all_is_lost(robot, walls):
    scene = sit(robot, walls)
    play(robot, scene, "place c3")
    push(robot, "nudge")
    assert "out of reach" in scene.remark
    push(robot, "retry")
    play(robot, scene, "place f6")
    solve_by_nudges(robot, scene)
    assert scene.verdict is True


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 2", "newer Tre Tavoli"),
        ('"tash-kalar"', '"chess"', "unknown game `chess`"),
        ("task = 1", "prizes = 1", "`goal.prizes` has no meaning"),
        ("task = 1", "position = { tsaks = [] }", "`tsaks`"),
        ("task = 1", "", "asks for nothing"),
        ('title = "Walls"', "", "`title`"),
        ("[puzzle]", "[puzzle", "not valid TOML"),
        ('"e5"', '"z99"', "z99"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_is_not_kept(robot, walls, old, new, cause):
    walls.write_text(TWO_WAYS.replace(old, new))
    robot.drop(walls)
    assert isinstance(robot.app.scene, Message)
    assert cause in robot.app.scene.text
    assert walls.name in robot.app.scene.text
    assert courses.own("tash-kalar") == []


def test_the_folder_is_listed_with_its_damaged_files_which_can_be_deleted(robot):
    courses.own_folder().mkdir(parents=True)
    (courses.own_folder() / "a.toml").write_text("version =")
    (courses.own_folder() / "b.TOML").write_text(TWO_WAYS)
    push(robot, "learn tash-kalar")
    robot.click(("shelf", True))
    push(robot, "delete 0", "confirm")
    assert [path.name for path in courses.own_folder().iterdir()] == ["b.TOML"]
    robot.click(("exercise", "own/b"))
    assert isinstance(robot.app.scene, PuzzleScene)


def test_a_game_s_position_is_saved_as_a_puzzle_with_a_goal_that_can_be_reached(robot, walls):
    robot.sit(open_scenario(walls)[1])
    robot.settle()
    push(robot, "menu", "puzzle")
    dialog = robot.app.scene
    robot.click(("goal", len(dialog.goals) - 1))
    push(robot, "confirm")
    assert robot.app.scene is dialog
    assert courses.own("tash-kalar") == []
    robot.click(("goal", 0))
    robot.click(("name",))
    robot.type("Mura / 1")
    push(robot, "confirm")
    path = courses.own_folder() / "Mura 1.toml"
    assert str(path) in robot.app.scene.text
    assert run_scenario(path) == []
    push(robot, "try")
    solve_by_nudges(robot, robot.app.scene)
    assert robot.app.scene.verdict is True


def test_a_replay_says_why_a_position_cannot_be_a_puzzle(robot):
    match = Match(rules_named("magic"), make_setup("magic", ["human", "easy"], seed=1))
    robot.app.push(Replay(robot.app, match))
    robot.settle()
    push(robot, "puzzle")
    assert "first turn has not begun" in robot.app.scene.text


def test_a_replay_s_attack_makes_a_puzzle_of_the_block(robot):
    game = Story(A={"battlefield": [OGRE]}, B={"battlefield": [WALL], "life": 3}).attack(OGRE)
    game.block((WALL, OGRE)).match.concede(0)
    replay = Replay(robot.app, game.match)
    robot.app.push(replay)
    replay.go_to(next(n for n, at in enumerate(replay._moments) if attacks(game.match.steps[at])))
    robot.settle()
    push(robot, "puzzle")
    robot.click(("goal", 2))
    push(robot, "confirm")
    push(robot, "try")
    puzzle = robot.app.scene
    assert (puzzle.own_seat, puzzle.match.state.decision.reason) == (1, "block")
    solve_by_nudges(robot, puzzle)
    assert puzzle.verdict is True


def attacks(step):
    return step.words[:1] == ("attack",)


def test_escape_leaves_a_team_s_puzzle_from_behind_the_partner_s_curtain(robot, walls):
    teams = TWO_WAYS.replace("[puzzle]", "C = {}\nD = {}\n[puzzle]")
    walls.write_text(teams)
    scene = sit(robot, walls)
    play(robot, scene, "hand-over")
    assert isinstance(robot.app.scene, Curtain)
    robot.key(pygame.K_ESCAPE)
    assert len(robot.app.scenes) == 1

"""Unexpected errors, with the robot's frames going through the guard as `App.run`'s do."""

import json
import threading

import pygame
import pytest

from game.ai import planner, review, search
from game.ai.budget import Budget
from game.engine.errors import FileError
from game.engine.match import Match
from game.engine.state import State
from game.registry import GAMES, make_setup, rules_named
from game.storage import reports, saves
from game.storage.autosaves import Autosave
from game.storage.courses import LESSONS, PUZZLES, paths_of
from game.ui import alert
from game.ui.app import App
from game.ui.coach.hint import Hint
from game.ui.coach.study import Study
from game.ui.decks.working import Working
from game.ui.guard import Guard
from game.ui.learning import doors
from game.ui.scenes import opening
from game.ui.scenes.play import Play
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import Title
from game.ui.scenes.trouble import Trouble
from game.ui.tables.tashkalar.table import TashKalarTable
from tests.tashkalar.story import Story, ready
from tests.ui import mouse
from tests.ui.coach.positions import thrown_away
from tests.ui.decks.hands import finish_work, press
from tests.ui.learning.pupil import obey
from tests.ui.tashkalar.sitting import Sitting
from tools.release import labels

FAULT = "ZeroDivisionError: division by zero"


def broken(*_arguments, **_named):
    return 1 / 0


@pytest.fixture
def robot(robot, monkeypatch):
    guard = Guard(robot.app)
    monkeypatch.setattr(robot, "frame", lambda *events, seconds=0.02: guard.step(events, seconds))
    with guard.watching_threads():
        yield robot


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(alert, "alert", shown.append)
    return shown


def the_report(robot=None):
    (path,) = reports.reports_folder().iterdir()
    assert reports.read_report(path).error == FAULT
    if robot is not None:
        assert isinstance(robot.app.scene, Trouble)
        assert str(path) in robot.app.scene.detail
    return path


def replayed(run, path, status):
    return run("replay", path, "--json", status=status).data["fault"]["met"]


def dealt(game, *players):
    return Match(rules_named(game), make_setup(game, players, seed=3, first=0))


def wait_for_trouble(robot, thinker):
    for _frame in range(200):
        thinker.wait()
        robot.frame(seconds=5)
        if isinstance(robot.app.scene, Trouble):
            return


@pytest.mark.parametrize("game", GAMES)
def test_a_fault_in_the_rules_saves_the_game_replays_and_can_be_gone_back_from(
    robot, run, monkeypatch, game
):
    match, apply = dealt(game, "human", "human"), State.apply
    robot.sit(match)
    mouse.take_seat(robot)
    while len(match.steps) < 3:
        robot.play.play([match.state.decision.first_answer()])
        mouse.take_seat(robot)
    steps, answer = match.steps[:], match.state.decision.first_answer()

    def faulty(state, given):
        return broken() if (state, given) == (steps[-1].state, answer) else apply(state, given)

    with monkeypatch.context() as patch:
        patch.setattr(State, "apply", faulty)
        Guard(robot.app).call(lambda: robot.play.play([answer]))
        path = the_report(robot)
        assert replayed(run, path, status=1) == FAULT
    assert replayed(run, path, status=0) is None
    assert saves.read_save(saves.latest_unfinished().path).match.steps == steps
    press(robot, "back")
    mouse.take_seat(robot)
    assert match.steps == steps[: len(match.steps)] != steps
    assert robot.play.table.sight.decision == match.state.decision
    (save,) = saves.list_saves()
    assert save.record.take_backs == (len(match.steps) - 1,)


def test_a_fault_of_the_rules_in_a_preview_replays_and_opening_the_report_meets_it(
    robot, run, monkeypatch
):
    sitting, apply = Sitting(robot, ready("Knight")), State.apply

    def faulty(state, answer):
        is_summon = state.decision.kind.name == "ONE" and state.words(answer)[0] == "summon"
        return broken() if is_summon else apply(state, answer)

    monkeypatch.setattr(State, "apply", faulty)
    robot.lift(sitting.key("Knight"))
    if not isinstance(robot.app.scene, Trouble):
        robot.point(sitting.key("e5"))
    path = the_report(robot)
    assert reports.read_report(path).doing is None
    assert replayed(run, path, status=1) == FAULT
    robot.drop(path)
    assert f"Replaying it meets {FAULT}" in robot.app.scene.text
    assert robot.play.match.state == sitting.match.state


@pytest.mark.parametrize(("level", "module"), [("normal", planner), ("hard", search)])
def test_a_fault_in_the_ai_replays_and_a_simpler_one_then_plays_on(
    robot, run, monkeypatch, level, module
):
    monkeypatch.setattr(module, "choose", broken)
    monkeypatch.setattr("game.ai.crew.Crew.warm", lambda _crew: None)
    match = dealt("tash-kalar", level, "human")
    robot.app.push(Play(robot.app, match, Autosave(), opening.start))
    wait_for_trouble(robot, robot.play.thinker)
    path = the_report(robot)
    assert reports.read_report(path).doing.level == level
    assert replayed(run, path, status=1) == FAULT
    press(robot, "on")
    robot.settle()
    assert match.state.decision.seat == 1
    assert isinstance(robot.app.scene, Play)


def test_a_fault_in_a_hint_is_put_down_to_the_search(robot, monkeypatch):
    monkeypatch.setattr("game.ui.coach.advice.Adviser.advise", broken)
    monkeypatch.setattr(Hint, "budget", Budget(steps=1))
    Sitting(robot, Story())
    hint = robot.play.hint
    robot.key(pygame.K_h)
    wait_for_trouble(robot, hint.thinker)
    assert reports.read_report(the_report(robot)).doing.level == "hard"


def test_a_fault_in_a_review_is_reported_with_its_game_and_the_decision(robot, monkeypatch):
    monkeypatch.setattr(review, "analyse", broken)
    monkeypatch.setattr(Study, "effort", review.Effort(jobs=1, steps=12))
    match = thrown_away("pokemon")
    path = saves.save_as(match, "Lost")
    content = path.read_bytes()
    opening.open_save(robot.app, path, review=True)
    wait_for_trouble(robot, robot.app.scene.thinker)
    report = reports.read_report(the_report(robot))
    assert report.save["choices"] == json.loads(content)["choices"]
    assert report.doing.level == "hard"
    press(robot, "title")
    assert [type(scene) for scene in robot.app.scenes] == [Title]
    assert path.read_bytes() == content


def test_a_fault_at_every_frame_leaves_a_way_back_and_a_way_out(robot, camera, monkeypatch):
    sitting, draw = Sitting(robot, Story()), TashKalarTable.draw
    sitting.click("c3")

    def faulty(*arguments):
        return broken() if len(sitting.match.steps) > 2 else draw(*arguments)

    monkeypatch.setattr(TashKalarTable, "draw", faulty)
    sitting.click("d3")
    stated = json.loads(the_report(robot).read_bytes())
    assert camera.shot().says("Your game is saved.")
    assert stated["save"]["choices"][-1] == ["A", "place", "d3"]
    assert stated["context"]["input"][-1].startswith("MouseButtonUp pos=")
    assert any("in faulty" in line for line in stated["traceback"])
    press(robot, "on")
    assert isinstance(robot.app.scene, Trouble)
    press(robot, "back")
    mouse.take_seat(robot)
    assert (robot.app.scene, sitting.choices) == (robot.play, ["place c3"])
    monkeypatch.setattr(TashKalarTable, "draw", broken)
    robot.frame()
    press(robot, "title")
    assert [type(scene) for scene in robot.app.scenes] == [Title]


def test_a_position_that_cannot_be_written_loses_no_choice(robot, run, monkeypatch):
    sitting = Sitting(robot, Story())
    with monkeypatch.context() as patch:
        patch.setattr(type(sitting.match.state), "position", broken)
        sitting.click("c3")
        assert replayed(run, the_report(robot), status=1) == FAULT
        press(robot, "on")
        mouse.take_seat(robot)
        sitting.click("d3")
    assert saves.read_save(saves.latest_unfinished().path).match.steps == sitting.match.steps
    assert sitting.choices == ["place c3", "place d3"]


@pytest.mark.parametrize("kind", [LESSONS, PUZZLES])
def test_a_lesson_or_a_puzzle_goes_back_or_starts_again(robot, monkeypatch, kind):
    doors.practise(robot.app, paths_of(kind, "tash-kalar")[0])
    scene = robot.app.scene
    robot.settle()
    while getattr(scene, "reading", False):
        press(robot, "main")
        robot.settle()
    obey(robot, scene, scene.pointed() or [scene.match.state.decision.first_answer()])
    assert len(scene.match.steps) > scene.opening
    Guard(robot.app).call(broken)
    assert reports.read_report(the_report(robot)).save is not None
    press(robot, "back")
    assert (robot.app.scene, len(scene.match.steps)) == (scene, scene.opening)
    Guard(robot.app).call(broken)
    press(robot, "on")
    assert robot.app.scene is not scene
    assert robot.app.scene.path == scene.path


def test_a_fault_in_a_menu_leads_back_to_the_title(robot, run, monkeypatch):
    monkeypatch.setattr(SettingsScene, "draw", broken)
    press(robot, "settings")
    assert "meets no error" in run("replay", the_report(robot)).out
    press(robot, "title")
    assert [type(scene) for scene in robot.app.scenes] == [Title]


def test_a_title_screen_that_fails_can_still_be_quit(robot, monkeypatch):
    monkeypatch.setattr(Title, "draw", broken)
    robot.frame()
    press(robot, "title", "quit")
    assert not robot.app.running


def test_closing_the_window_is_heard_in_a_frame_that_fails(robot, monkeypatch):
    monkeypatch.setattr(Title, "handle", broken)
    robot.frame(pygame.Event(pygame.TEXTINPUT, text="a"), pygame.Event(pygame.QUIT))
    assert not robot.app.running


def test_a_fault_in_a_download_is_reported(robot):
    robot.app.push(Working(robot.app, ("Downloading", "It failed"), broken, print))
    finish_work(robot)
    the_report(robot)


def test_a_thread_that_dies_is_reported(robot):
    thread = threading.Thread(target=broken)
    thread.start()
    thread.join()
    robot.frame()
    the_report(robot)


def test_a_file_that_fails_anywhere_is_named_and_needs_no_report(robot, home):
    def fail():
        raise FileError(home / "library.sqlite", "the library is damaged")

    Guard(robot.app).call(fail)
    assert robot.app.scene.detail.endswith("library.sqlite: the library is damaged")
    assert not reports.reports_folder().exists()


def test_a_game_that_cannot_be_dealt_or_opened_is_what_the_report_holds(robot, run, monkeypatch):
    match = dealt("pokemon", "human", "human")
    path = saves.save_as(match, "Mine")
    Sitting(robot, Story())
    monkeypatch.setattr(type(match.rules), "create", broken)
    for fail in (lambda: opening.start(robot.app, match.setup), lambda: robot.drop(path)):
        Guard(robot.app).call(fail)
        assert replayed(run, the_report(robot), status=1) == FAULT
        the_report().unlink()


def test_with_no_room_in_the_data_folder_the_report_goes_to_the_temporary_one(
    robot, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.write_text("in the way")
    Guard(robot.app).call(broken)
    (path,) = tmp_path.iterdir()
    assert reports.read_report(path).error == FAULT
    assert str(path) in robot.app.scene.detail


def test_the_robots_own_frames_still_raise(app, monkeypatch):
    monkeypatch.setattr(Title, "draw", broken)
    with pytest.raises(ZeroDivisionError):
        app.step((), 0)


def _quit_at_once(app, _step):
    app.quit()


@pytest.mark.parametrize(
    "faults",
    [
        [(App, "_fit_canvas")],
        [(Play, "update"), (Trouble, "draw")],
        [(App, "_keep_size")],
    ],
    ids=["at start-up", "with no way to draw", "on closing"],
)
def test_where_the_window_cannot_say_it_there_is_one_line_and_a_system_box(
    run, alerts, monkeypatch, faults
):
    monkeypatch.setattr(App, "loop", _quit_at_once)
    monkeypatch.setattr("game.ui.window.first_size", lambda _desktop: (640, 360))
    for owner, name in faults:
        monkeypatch.setattr(owner, name, broken)
    (line,) = run("play", "tash-kalar", "--seats", "human,easy", status=3).err.splitlines()
    assert line == f"tretavoli: {alerts[0]}"
    assert line.endswith(f"({FAULT}). A report is in {the_report()}")
    assert len(saves.list_saves()) == (faults != [(App, "_fit_canvas")])


def test_a_window_that_cannot_open_says_so_in_a_system_box(run, alerts, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")
    assert "cannot open a window" in run(status=2).err
    assert "cannot open a window" in alerts[0]


def test_a_bad_file_opened_from_the_desktop_entry_is_refused_in_a_system_box(
    run, alerts, monkeypatch, tmp_path
):
    path = tmp_path / "save.json"
    path.write_text("{")
    run(str(path), status=2)
    assert alerts == []
    monkeypatch.setenv(*labels.DESKTOP_ENTRY.partition("Exec=env ")[2].split()[0].split("="))
    assert run(str(path), status=2).err == f"tretavoli: {alerts[0]}\n"


def test_a_command_that_fails_gives_one_line_and_a_report(run, alerts, monkeypatch):
    monkeypatch.setattr("game.cli.commands.find_scenarios", broken)
    (line,) = run("scenario", "caff\udce8", status=3).err.splitlines()
    assert line.endswith(str(the_report()))
    assert reports.read_report(the_report()).context == {"command": ["scenario", "caff?"]}
    assert alerts == []


def test_damaged_progress_is_told_of_when_the_window_opens(run, home, monkeypatch):
    shown = []
    monkeypatch.setattr(App, "loop", lambda app, _step: shown.append(app.scene.text))
    monkeypatch.setattr("game.ui.window.first_size", lambda _desktop: (640, 360))
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text("{")
    run()
    assert "starts afresh in progress-2.json" in shown[0]

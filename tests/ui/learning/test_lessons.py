import pygame
import pytest

from game.engine import notation
from game.engine.match import Match
from game.registry import GAMES, make_setup
from game.storage import courses, progress, saves
from game.storage.courses import LESSONS, mark_of
from game.ui.coach import pointer
from game.ui.learning import landmarks
from game.ui.learning.lesson import LessonScene
from game.ui.scenes.play import Play
from game.ui.widgets import notices
from tests.ui.keyboard import Typist
from tests.ui.learning.pupil import every, finish_lesson, first, obey, push, sit


def try_move(robot, scene, *words):
    obey(robot, scene, [notation.read(scene.match.state, words)])


@pytest.mark.parametrize("path", every(LESSONS), ids=mark_of)
def test_following_the_pointer_finishes_a_lesson_and_all_that_it_names_is_ringed(robot, path):
    scene = sit(robot, path)

    def rings():
        for name in scene.lesson.steps[scene.step].point:
            assert landmarks.find(scene.table, robot.app.canvas, name), (scene.step + 1, name)

    finish_lesson(robot, scene, rings)
    assert progress.load().progress.done == [mark_of(path)]
    assert saves.list_saves() == []
    push(robot, "main")
    if following := courses.following(path):
        assert robot.app.scene.path == following
    else:
        assert isinstance(robot.app.scene, Play)
        setup = robot.play.match.setup
        assert setup.game == path.parent.name
        assert [seat.player for seat in setup.seats] == ["human", "easy"]


@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_alone_goes_from_the_title_through_a_lesson(app, game):
    robot = Typist(app)
    robot.key(pygame.K_TAB)
    push(robot, f"learn {game}", "next")
    finish_lesson(robot, app.scene)
    assert app.scene.controls.focus == ("button", "main")
    robot.key(pygame.K_ESCAPE)
    assert progress.load().progress.done == [mark_of(first(LESSONS, game))]


def test_a_wrong_move_springs_back_with_a_kind_word(robot):
    scene = sit(robot, first(LESSONS, "tash-kalar"))
    before = scene.match.state
    try_move(robot, scene, "place", "c3")
    assert scene.match.state is before
    assert scene.remark.startswith("In a real game that would do as well")
    obey(robot, scene)
    assert (scene.step, scene.remark) == (1, "")


def test_back_returns_to_the_step_before_with_its_position(robot):
    scene = sit(robot, first(LESSONS, "tash-kalar"))
    obey(robot, scene)
    placed = scene.match.state
    obey(robot, scene)
    assert scene.step == 2
    push(robot, "undo")
    assert (scene.step, scene.match.state) == (1, placed)
    finish_lesson(robot, scene)


def test_a_lesson_left_half_way_is_not_done(robot):
    obey(robot, sit(robot, first(LESSONS, "tash-kalar")))
    push(robot, "leave")
    assert progress.load().progress.done == []


def test_a_first_visit_offers_the_lessons_and_still_starts_a_game_at_once(robot):
    robot.click(("game", "pokemon"))
    push(robot, "teach")
    assert isinstance(robot.app.scene, LessonScene)
    assert robot.app.scene.path == first(LESSONS, "pokemon")
    robot.app.to_title()
    robot.frame()
    robot.click(("game", "pokemon"))
    robot.click(("button", "start"))
    assert isinstance(robot.app.scene, Play)
    robot.app.to_title()
    robot.frame()
    robot.click(("game", "pokemon"))
    assert robot.app.scene.controls.find(("button", "teach")) is None


def test_a_game_won_at_the_table_shows_on_the_progress_page(robot, camera):
    setup = make_setup("tash-kalar", ["human", "easy"], decks=["sylvan"], seed=1, first=0)
    robot.sit(Match(GAMES["tash-kalar"].rules, setup))
    robot.play.concede(1)
    robot.app.to_title()
    robot.frame()
    push(robot, "progress")
    shot = camera.shot()
    assert shot.says("Sylvan")
    assert shot.says("1 / 1")


def test_the_progress_page_draws_a_deck_whose_name_has_control_characters(robot, camera, home):
    home.mkdir(parents=True, exist_ok=True)
    game = '{"game": "magic", "deck": "My\\u0000deck", "level": "easy", "result": "won"}'
    (home / "progress.json").write_text(f'{{"version": 1, "games": {{"a": {game}}}}}')
    push(robot, "progress")
    assert camera.shot().says("My deck")


def test_the_arrow_for_a_land_ends_on_the_learners_side_and_under_the_question(robot, monkeypatch):
    scene = sit(robot, first(LESSONS, "magic"))
    push(robot, "main")
    drawn = []
    monkeypatch.setattr(pointer, "_arrow", lambda _canvas, _start, end, *_rest: drawn.append(end))
    monkeypatch.setattr(notices, "prompt", lambda *_all: drawn.append("question"))
    robot.frame(seconds=0)
    places = scene.table.places(scene.table.layout(robot.app.canvas.rect))
    assert places["near-field"].collidepoint(drawn[-2])
    assert drawn[-1] == "question"


@pytest.mark.parametrize("game", GAMES)
def test_larger_text_never_leaves_the_note_less_room(robot, game):
    table, window = sit(robot, first(LESSONS, game)).table, robot.app.canvas.rect
    plain = table.layout(window).log
    robot.app.settings.text_size = 1.4
    large = table.layout(window).log
    assert (large.height, large.width > plain.width) == (plain.height, True)


def test_escape_asks_before_it_throws_away_a_lesson_half_done(robot):
    scene = sit(robot, first(LESSONS, "tash-kalar"))
    obey(robot, scene)
    robot.key(pygame.K_ESCAPE)
    push(robot, "cancel")
    assert (robot.app.scene, scene.step) == (scene, 1)
    robot.key(pygame.K_ESCAPE)
    push(robot, "confirm")
    assert scene not in robot.app.scenes


@pytest.mark.parametrize("game", GAMES)
def test_the_line_over_the_hand_says_to_read_a_note_that_waits(robot, camera, game):
    scene = sit(robot, first(LESSONS, game))
    while not scene.reading:
        obey(robot, scene)
    assert camera.shot().says("Read the note, then press Next")


def test_the_next_key_that_does_something_takes_a_kind_word_away(app):
    robot = Typist(app)
    scene = sit(robot, first(LESSONS, "tash-kalar"))
    robot.key(pygame.K_TAB)
    try_move(robot, scene, "place", "c3")
    assert scene.remark
    push(robot, "log")
    assert not scene.remark


def test_a_lesson_does_not_warn_against_the_move_that_it_asks_for(robot):
    scene = sit(robot, courses.paths_of(LESSONS, "pokemon")[1])
    obey(robot, scene)
    obey(robot, scene)
    push(robot, "main")
    assert (robot.app.scene, scene.step) == (scene, 2)


def test_the_ring_round_the_attacks_goes_when_they_do(robot):
    scene = sit(robot, courses.paths_of(LESSONS, "pokemon")[1])
    while scene.step < 3:
        obey(robot, scene)
    [ring] = landmarks.find(scene.table, robot.app.canvas, "attacks")
    plate = next(spot for spot in scene.controls.spots if spot.key == scene.table.plates[0].key)
    assert tuple(ring.rect) == pytest.approx(tuple(plate.rect))
    obey(robot, scene)
    assert (scene.step, landmarks.find(scene.table, robot.app.canvas, "attacks")) == (3, [])

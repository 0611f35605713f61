"""Lessons, puzzles and progress."""

from collections.abc import Iterator

import pygame

from game.engine import notation
from game.engine.match import Match
from game.engine.setup import HUMAN
from game.registry import make_setup
from game.storage import courses, progress
from game.ui.learning import doors
from game.ui.learning.lesson import LessonScene
from game.ui.learning.puzzle import PuzzleScene
from game.ui.robot import Robot
from tools.screenshots.tour import Shots, Tour


def _steps(robot: Robot) -> Iterator[int]:
    """Play the open lesson through, stopping at the start of each step."""
    scene, seen = robot.app.scene, -1
    assert isinstance(scene, LessonScene)
    while True:
        robot.settle()
        if scene.step != seen:
            seen = scene.step
            yield seen
        if scene.over:
            return
        if scene.reading:
            scene.proceed()
        else:
            scene.play(scene.pointed()[:1])


def lessons(tour: Tour) -> Shots:
    for path in courses.paths_of(courses.LESSONS, tour.game):
        doors.practise(tour.app, path)
        for step in _steps(tour.robot):
            yield f"lesson-{path.stem}-{step + 1:02}"
        tour.app.pop()


def puzzles(tour: Tour) -> Shots:
    for path in courses.paths_of(courses.PUZZLES, tour.game):
        doors.practise(tour.app, path)
        tour.robot.settle()
        yield f"puzzle-{path.stem}"
        tour.app.pop()


def learning(tour: Tour) -> Shots:
    robot, app = tour.robot, tour.app
    robot.click(("game", tour.game))
    yield "first-visit"
    app.to_title()
    for kind in (courses.LESSONS, courses.PUZZLES):
        progress.mark_done(courses.mark_of(courses.paths_of(kind, tour.game)[0]) or "")
    doors.course(app, tour.game)
    yield "learn"
    robot.click(("shelf", True))
    yield "learn-yours"
    doors.practise(app, courses.paths_of(courses.LESSONS, tour.game)[0])
    lesson = app.scene
    assert isinstance(lesson, LessonScene)
    next(step for step in _steps(robot) if not lesson.reading)
    yield "lesson"
    decision = notation.pending(lesson.match.state)
    for answer in decision.answers():
        if answer not in lesson.pointed() and not lesson.remark:
            lesson.play([answer])
    yield "lesson-wrong-move"
    app.pop()
    doors.practise(app, courses.paths_of(courses.PUZZLES, tour.game)[0])
    scene = app.scene
    assert isinstance(scene, PuzzleScene)
    robot.settle()
    for _time in range(2):
        robot.key(pygame.K_h)
    robot.settle()
    yield "puzzle-nudge"
    robot.click(("button", "solution"))
    robot.settle()
    yield "puzzle-solution"
    while not scene.over:
        robot.click(("button", "step"))
        robot.settle()
    yield "puzzle-shown"
    scene.retry()
    doors.make_puzzle(app, scene.match, scene.match.state, 0)
    yield "make-puzzle"
    app.to_title()
    setup = make_setup(tour.game, [HUMAN, "easy"], seed=1)
    match = Match(scene.match.rules, setup)
    match.concede(1)
    progress.count_game(match)
    doors.achievements(app)
    yield "progress"


TOURS = (learning, lessons, puzzles)

"""The ways from other scenes into these. Each loads late, so start-up pays nothing."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import effort
from game.engine.errors import DataError, FileError, TreTavoliError
from game.engine.files import blaming
from game.engine.language import _
from game.engine.match import Match
from game.engine.state import State
from game.learning.format import Lesson
from game.storage import courses, progress
from game.storage.scenarios import open_exercise

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.learning.practice import Practice


def course(app: App, game: str) -> None:
    from game.ui.learning.course import Course

    app.push(Course(app, game))


def achievements(app: App) -> None:
    from game.ui.learning.achievements import Achievements

    app.push(Achievements(app))


def is_newcomer(app: App, game: str) -> bool:
    """Whether they have neither started a game of this kind nor finished one of its lessons."""
    lessons = map(courses.mark_of, courses.paths_of(courses.LESSONS, game))
    return game not in app.settings.setups and set(progress.load().progress.done).isdisjoint(
        lessons
    )


def first_lesson(app: App, game: str) -> None:
    course(app, game)
    app.scene.proceed()


def practise(app: App, path: Path, instead: bool = False) -> None:
    """Open a lesson or a puzzle, over the scene on top or instead of it."""
    if (scene := _scene_for(app, path)) is not None:
        if instead:
            app.pop()
        app.push(scene)


def receive(app: App, path: Path) -> None:
    """Play a file that came from elsewhere, and keep a copy among the player's own."""
    if (scene := _scene_for(app, path)) is None:
        return
    # A copy would not find a map that lies beside the file. And one that fails spoils no play.
    if scene.exercise.stated.level is None:
        with suppress(FileError):
            scene.path = courses.adopt(path)
    app.push(scene)


def make_puzzle(app: App, match: Match, state: State, viewer: int | None) -> None:
    from game.learning.lead_in import lead_in
    from game.ui.learning.making import MakePuzzle

    try:
        lead = lead_in(match, state, viewer)
    except DataError as error:
        app.tell(_("This position cannot be a puzzle"), str(error))
    else:
        app.push(MakePuzzle(app, match, lead))


def _scene_for(app: App, path: Path) -> Practice | None:
    from game.ui.learning.lesson import LessonScene
    from game.ui.learning.puzzle import PuzzleScene

    try:
        with blaming(path), effort.opening():
            exercise = open_exercise(path)
            if isinstance(exercise.content, Lesson):
                return LessonScene(app, path, exercise, exercise.content)
            return PuzzleScene(app, path, exercise, exercise.content)
    except TreTavoliError as error:
        app.tell(_("This file cannot be played"), str(error))
        return None

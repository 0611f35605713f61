"""What holds for every lesson and puzzle that ships."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from game.engine.bundled import LEVELS
from game.learning.format import Lesson, Mistake, Puzzle, Step, Translated
from game.learning.goals import Aim
from game.learning.search import lucky
from game.storage.courses import mark_of
from game.storage.scenarios import open_exercise, run_scenario

LESSONS = sorted((LEVELS / "lessons").glob("*/*.toml"))
PUZZLES = sorted((LEVELS / "puzzles").glob("*/*.toml"))
TEXTS = {
    Lesson: ("title", "summary", "ending"),
    Step: ("say", "wrong"),
    Mistake: ("say",),
    Puzzle: ("title", "ask", "story", "tip", "ending"),
}
LONGEST = {"title": 40, "summary": 110, "ask": 90, "wrong": 170}
"""What the panel and the Learn page have room for. Any other text may have 260 characters."""


def each_of(paths):
    return pytest.mark.parametrize("path", paths, ids=mark_of)


def texts_in(value):
    if isinstance(value, Struct):
        fields = asdict(value)
        yield from ((key, fields[key]) for key in TEXTS.get(type(value), ()) if fields[key])
        value = tuple(fields.values())
    if isinstance(value, tuple):
        for each in value:
            yield from texts_in(each)


@each_of(LESSONS + PUZZLES)
def test_a_lesson_plays_through_and_a_solution_beats_every_defence(path):
    assert run_scenario(path) == []


@each_of(LESSONS + PUZZLES)
def test_every_text_has_its_italian_and_fits_its_place(path):
    for key, text in texts_in(open_exercise(path).content):
        assert isinstance(text, Translated), text
        assert text.it, text.en
        assert text.it != text.en or key == "title"
        assert max(len(text.en), len(text.it)) <= LONGEST.get(key, 260), text.en


@each_of(LESSONS + PUZZLES)
def test_it_lies_in_its_own_folder_and_uses_built_in_cards(path):
    stated, content, _match = open_exercise(path)
    assert stated.game == path.parent.name
    assert isinstance(content, Lesson) == (path in LESSONS)
    assert not stated.cards
    assert not stated.printed


@each_of(PUZZLES)
def test_a_puzzle_has_a_grade_a_tip_and_a_solution(path):
    puzzle = open_exercise(path).content
    assert puzzle.grade
    assert puzzle.tip
    assert puzzle.solution
    assert puzzle.ask or not puzzle.goal.position


@each_of(PUZZLES)
def test_random_play_rarely_solves_a_puzzle(path):
    exercise = open_exercise(path)
    match, seat = exercise.begin()
    assert lucky(Aim(exercise.content.goal, match.rules, match.state, seat), match.state, 60) <= 3


def test_progress_tells_every_file_apart():
    assert len(set(map(mark_of, LESSONS + PUZZLES))) == len(LESSONS + PUZZLES)

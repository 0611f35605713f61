"""Scenario files on disk."""

from collections.abc import Iterable
from pathlib import Path

from game.engine import effort, scenario
from game.engine.bundled import LEVELS
from game.engine.errors import DataError, FileError
from game.engine.files import blaming, named_by, read_toml
from game.engine.language import _
from game.engine.match import Match
from game.learning.exercises import Exercise, content_of
from game.learning.format import Lesson
from game.learning.goals import Aim
from game.learning.lessons import Tutor
from game.registry import entry_named
from game.storage import arenas


def open_scenario(path: Path) -> tuple[scenario.Scenario, Match]:
    """A scenario, and the match at its position, before its script."""
    with blaming(path), effort.opening():
        stated = scenario.decode(read_toml(path))
        entry = entry_named(stated.game.casefold())
        level = _level(path, stated.level) if stated.level else None
        mode = entry.rules.mode_named((stated.mode or entry.rules.modes[0].id).casefold())
        return stated, scenario.set_up(stated, entry.rules, entry.arena_for(mode.id, level))


def _level(path: Path, written: str) -> Path:
    level = named_by(path, written, LEVELS, arenas.folder())
    if level is None:
        message = _("`{name}` is not a file in this one’s folder, or under it: copy it there")
        raise DataError(message.format(name=written))
    return level


def run_scenario(path: Path) -> list[str]:
    """What went otherwise than the file says. A file that makes no sense is a `FileError`."""
    with blaming(path):
        stated, match = open_scenario(path)
        content = content_of(stated)
        if content is None:
            with effort.history():
                return scenario.run(stated, match)
        return Exercise(stated, content, match).faults()


def open_exercise(path: Path) -> Exercise:
    with blaming(path):
        stated, match = open_scenario(path)
        content = content_of(stated)
        if content is None:
            raise DataError(_("this scenario has no `[puzzle]` or `[lesson]` to play"))
        return Exercise(stated, content, match)


def try_exercise(path: Path) -> None:
    """Refuse a lesson or a puzzle that the window would."""
    with blaming(path), effort.opening():
        exercise = open_exercise(path)
        match, seat = exercise.begin()
        if isinstance(exercise.content, Lesson):
            Tutor(match.rules, exercise.content).way(match.state)
        else:
            Aim(exercise.content.goal, match.rules, match.state, seat)


def find_scenarios(paths: Iterable[Path]) -> list[Path]:
    """These files, and the `.toml` files anywhere under these folders, each once."""
    found = []
    for path in paths:
        with blaming(path):
            inside = _under(path) if path.is_dir() else [path]
        if not inside:
            raise FileError(path, _("this folder holds no scenario (.toml) files"))
        found += inside
    return list(dict.fromkeys(found))


def _under(folder: Path) -> list[Path]:
    return sorted(
        path for path in folder.rglob("[!.]*") if path.suffix.lower() == ".toml" and path.is_file()
    )

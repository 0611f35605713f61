"""The lessons and puzzles on disk: those that ship with the game, and the player's own."""

from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine import scenario
from game.engine.bundled import LEVELS
from game.engine.errors import DataError, FileError
from game.engine.files import MOST_TOML_BYTES, Data, blaming, read_bytes, read_toml
from game.engine.language import _
from game.learning.exercises import content_of
from game.learning.format import Lesson, Puzzle
from game.registry import rules_named
from game.storage.folders import home
from game.storage.naming import write_new

SUFFIX = ".toml"
LESSONS, PUZZLES = "lessons", "puzzles"
_SHIPPED = (LEVELS.resolve() / LESSONS, LEVELS.resolve() / PUZZLES)


class Listed(NamedTuple):
    path: Path
    game: str
    """Empty if the file cannot be read."""
    content: Lesson | Puzzle | None
    problem: str = ""


def own_folder() -> Path:
    return home() / PUZZLES


def paths_of(kind: str, game: str) -> list[Path]:
    """Those that ship, in the order of their names."""
    return sorted((LEVELS / kind / game).glob(f"*{SUFFIX}"))


def shipped(kind: str, game: str) -> list[Listed]:
    return _listing(paths_of(kind, game))


def own(game: str) -> list[Listed]:
    """With the files that cannot be read, since nothing says which game those are for."""
    found = (path for path in own_folder().glob("[!.]*") if path.suffix.lower() == SUFFIX)
    paths = sorted(found, key=lambda path: path.stem.casefold())
    return [each for each in _listing(paths) if each.game in (game, "")]


def next_undone(kind: str, game: str, done: Container[str]) -> Path | None:
    return next((path for path in paths_of(kind, game) if mark_of(path) not in done), None)


def mark_of(path: Path) -> str | None:
    """What progress knows a shipped or own file by. A shipped one's number may change."""
    path = path.resolve()
    if path.parent.parent in _SHIPPED:
        name = path.stem.lstrip("0123456789").lstrip("-")
        return f"{path.parent.parent.name}/{path.parent.name}/{name}"
    return f"own/{path.stem}" if path.parent == own_folder().resolve() else None


def following(path: Path) -> Path | None:
    """The next in a shipped course."""
    path = path.resolve()
    if path.parent.parent not in _SHIPPED:
        return None
    return min((each for each in path.parent.glob(f"*{SUFFIX}") if each > path), default=None)


def save_puzzle(data: Data, title: str) -> Path:
    """Among the player's own. If the title is taken, a number is added."""
    import tomli_w

    return _keep(tomli_w.dumps(data).encode(), title)


def adopt(path: Path) -> Path:
    """Copy a file among the player's own, unless it or its twin is there already."""
    if mark_of(path) is not None:
        return path
    content = read_bytes(path)
    for each in own_folder().glob(f"[!.]*{SUFFIX}"):
        with suppress(FileError):
            if read_bytes(each) == content:
                return each
    return _keep(content, path.stem)


def _keep(content: bytes, title: str) -> Path:
    if len(content) > MOST_TOML_BYTES:
        raise DataError(_("the file is larger than {n} MB").format(n=MOST_TOML_BYTES >> 20))
    return write_new(own_folder(), title, SUFFIX, _("Puzzle"), content)


def delete(path: Path) -> None:
    with blaming(path):
        path.unlink(missing_ok=True)


def _listing(paths: Iterable[Path]) -> list[Listed]:
    found = []
    for path in paths:
        try:
            with blaming(path):
                stated = scenario.decode(read_toml(path))
                rules_named(stated.game.casefold())
                content = content_of(stated)
                if content is None:
                    raise DataError(_("this scenario has no `[puzzle]` or `[lesson]` to play"))
            found.append(Listed(path, stated.game.casefold(), content))
        except FileError as error:
            found.append(Listed(path, "", None, error.cause))
    return found

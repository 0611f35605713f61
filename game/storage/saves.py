"""Saved games on disk: the player's own, and an autosave for each game played."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import FileError
from game.engine.faults import marking
from game.engine.files import Data, blaming, read_json
from game.engine.language import _
from game.engine.match import Match
from game.engine.record import Record, Restored, decode, encode, record_of, restore
from game.registry import check_players, rules_named
from game.storage.folders import home, write_atomically
from game.storage.locks import locked
from game.storage.naming import write_new

SUFFIX = ".json"
FINISHED_KEPT = 20
"""How many autosaves of finished games are kept. Unfinished ones are all kept."""


class Listed(NamedTuple):
    path: Path
    title: str
    modified: datetime
    automatic: bool
    record: Record | None
    problem: str | None
    """Why there is no record."""


def saves_folder() -> Path:
    return home() / "saves"


def autosaves_folder() -> Path:
    return home() / "autosaves"


def write_save(match: Match, path: Path) -> None:
    write_atomically(path, encode(record_of(match)))


def read_save(path: Path) -> Restored:
    record = _read_record(path)
    with blaming(path), marking(record):
        return restore(record, rules_named)


def new_autosave_path() -> Path:
    return autosaves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}{SUFFIX}"


def prune(keeping: Path) -> None:
    """Remove the oldest autosaves of finished games."""
    finished = [
        save
        for save in _listing(autosaves_folder(), automatic=True)
        if save.path != keeping and save.record and save.record.is_over
    ]
    for save in _newest_first(finished)[FINISHED_KEPT - 1 :]:
        # Tidying that fails is no reason to say that the game was not saved.
        with suppress(FileError), locked():
            # Another window may have taken its last move back since.
            if _read_record(save.path) == save.record:
                delete_save(save.path)


def save_as(match: Match, title: str) -> Path:
    """Save under a title. If it is taken, a number is added."""
    return write_new(saves_folder(), title, SUFFIX, _("Saved game"), encode(record_of(match)))


def list_saves() -> list[Listed]:
    """Every save, newest first, unreadable ones included. None is replayed."""
    return _newest_first(
        _listing(saves_folder(), automatic=False) + _listing(autosaves_folder(), automatic=True)
    )


def latest_unfinished() -> Listed | None:
    return next((save for save in list_saves() if save.record and not save.record.is_over), None)


def delete_save(path: Path) -> None:
    with blaming(path):
        path.unlink(missing_ok=True)


def checked(data: Data) -> Record:
    record = decode(data)
    rules_named(record.setup.game).check(record.setup)
    check_players([seat.player for seat in record.setup.seats])
    return record


def _read_record(path: Path) -> Record:
    with blaming(path):
        return checked(read_json(path))


def _listing(folder: Path, automatic: bool) -> list[Listed]:
    saves = []
    for path in folder.glob(f"[!.]*{SUFFIX}"):
        try:
            modified = datetime.fromtimestamp(path.stat().st_mtime)
        except OSError:
            continue
        try:
            record = _read_record(path)
        except Exception as error:
            # The title screen lists saves, so no file may break this. Opening it makes a report.
            cause = error.cause if isinstance(error, FileError) else repr(error)
            saves.append(Listed(path, path.stem, modified, automatic, None, cause))
            continue
        title = " – ".join(record.setup.names) if automatic else path.stem
        saves.append(Listed(path, title, modified, automatic, record, None))
    return saves


def _newest_first(saves: list[Listed]) -> list[Listed]:
    return sorted(saves, key=lambda save: (save.modified, save.path), reverse=True)

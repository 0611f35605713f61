"""The user's data folder, and writing that never leaves half a file."""

import itertools
import os
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.engine.errors import FileError
from game.engine.files import blaming
from game.engine.language import _

T = TypeVar("T")

_DRAFT = re.compile(r"\.(\d{1,9})-[0-9a-f]{16}\.tmp")
"""A file that is being written, and the process that writes it."""
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.3) if os.name == "nt" else ()
"""Seconds between tries at a rename.

Windows refuses one while a virus scanner, an indexer or another copy has either file open.
"""


def home() -> Path:
    """Where saves and settings are kept. It may not exist yet."""
    chosen = os.environ.get("TRETAVOLI_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("tretavoli", appauthor=False)


def make_folder(folder: Path) -> None:
    with blaming(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError as error:
            raise FileError(folder, _("this is a file, not a folder")) from error


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever goes wrong, `path` holds either all of its old content or all of the new."""
    make_folder(path.parent)
    draft = path.parent / f".{os.getpid()}-{secrets.token_hex(8)}.tmp"
    with blaming(path):
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                # Without it, a power cut can leave the new name on an empty file.
                os.fsync(file.fileno())
            _rename(draft, path)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def _rename(draft: Path, path: Path) -> None:
    for wait in _WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def sweep() -> None:
    """Remove the half-written files of copies that were killed."""
    import psutil

    with suppress(OSError):
        for path in home().rglob(".*.tmp"):
            if (draft := _DRAFT.fullmatch(path.name)) and not psutil.pid_exists(int(draft[1])):
                with suppress(OSError):
                    path.unlink()


def first_usable(name: str, read: Callable[[Path], T]) -> tuple[Path, T | None, FileError | None]:
    """The first of `name.json`, `name-2.json`… that is readable or absent, and what it holds.

    One that is not is left alone: its owner may mend it, or a newer release may be using it.
    Its fault is given too, until a later file has been saved beside it.
    """
    passed_over: list[FileError] = []
    later = (f"{name}-{number}.json" for number in itertools.count(2))
    path, content = home() / f"{name}.json", None
    while content is None and os.path.lexists(path):
        try:
            content = read(path)
        except FileError as error:
            passed_over.append(error)
            path = home() / next(later)
    news = [error for error in passed_over if _modified(error.path) > _modified(path)]
    return path, content, news[-1] if news else None


def _modified(path: Path) -> int:
    try:
        return path.lstat().st_mtime_ns
    except OSError:
        return -1

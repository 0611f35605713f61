"""Taking turns with other copies of the game that use the same folder.

SQLite's locks work alike on every system, and end with a process that is killed.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.engine.errors import FileError
from game.engine.language import _
from game.storage.folders import home, make_folder

PATIENCE = 2.0
"""Seconds to wait for another copy, which holds the lock for milliseconds."""

_thread = threading.local()


@contextmanager
def locked() -> Iterator[None]:
    """For reading a file and then writing it. It may be nested.

    Where no lock can be made, the block runs without: if the folder is at fault, the write says
    so in better words.
    """
    if getattr(_thread, "holds", False):
        yield
        return
    with closing(_connect(home() / ".write.lock", PATIENCE)) as lock:
        if not _take(lock):
            raise FileError(home(), _("another copy of the game is writing here, and is stuck"))
        _thread.holds = True
        try:
            yield
        finally:
            _thread.holds = False


@contextmanager
def presence() -> Iterator[bool]:
    """For as long as a window is open. Says whether another was open before it."""
    with closing(_connect(home() / ".window.lock", 0)) as lock:
        company = not _take(lock)
        with suppress(sqlite3.Error):
            # A reader's lock, which any number of windows can hold, and which stops `_take`.
            lock.rollback()
            lock.execute("BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield company


def _connect(path: Path, patience: float) -> sqlite3.Connection:
    try:
        make_folder(path.parent)
        # It never holds anything, and SQLite would refuse what a stray program put there.
        if path.is_file() and path.stat().st_size:
            path.write_bytes(b"")
        return sqlite3.connect(path, patience, isolation_level=None)
    except (FileError, OSError, sqlite3.Error):
        return sqlite3.connect(":memory:", isolation_level=None)


def _take(lock: sqlite3.Connection) -> bool:
    """False only if another holds it."""
    try:
        # A journal would need room on the disk.
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY
    return True

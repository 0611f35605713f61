"""The file that one game at a table is kept in, which another window may have opened too."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.engine.errors import FileError
from game.engine.files import read_bytes
from game.engine.match import Match
from game.engine.record import Record, encode, record_of, salvaged_record_of
from game.storage import saves
from game.storage.folders import write_atomically
from game.storage.locks import locked


class Autosave:
    def __init__(self, path: Path | None = None) -> None:
        """A new one, or one to go on with. Make it before that file is read."""
        self.path = path or saves.new_autosave_path()
        self.salvaging = False
        """After an error in the rules: a checkpoint that cannot be made is left out."""
        self._content = _content(self.path)
        """What this window last knew the file to hold."""

    def write(self, match: Match) -> bool:
        """Says whether another window had played on in the file, so that this took a new one."""
        record = salvaged_record_of(match) if self.salvaging else record_of(match)
        moved = self._write(record)
        if record.summary.finished:
            saves.prune(keeping=self.path)
        return moved

    def close_contest(self, match: Match) -> None:
        """The next game has begun, so this one is kept as a replay and no longer as a way to it."""
        record = salvaged_record_of(match)
        self._write(replace(record, setup=replace(record.setup, contest=None)))

    def _write(self, record: Record) -> bool:
        content = encode(record)
        with locked():
            taken = _content(self.path) not in (None, self._content, content)
            if taken and content == self._content:
                # Nothing has been played here that the other window did not start from.
                return False
            path = saves.new_autosave_path() if taken else self.path
            write_atomically(path, content)
        self.path, self._content = path, content
        return taken


def _content(path: Path) -> bytes | None:
    with suppress(FileError):
        return read_bytes(path)
    return None

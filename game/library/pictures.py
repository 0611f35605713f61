"""Real cards' pictures, fetched one at a time in the background and kept on disk."""

import io
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.errors import TreTavoliError
from game.engine.files import Data
from game.library import dimensions, fetching
from game.library.fetching import BusyError, MissingError
from game.storage.folders import home, write_atomically
from game.storage.settings import Addresses

PAUSE_SECONDS = 0.1
"""Between requests. Scryfall asks this of its API's clients, and less of its picture host's."""
REST_SECONDS = 60.0
"""After a host has failed, unless it asks for longer."""

_MOST_WAITING = 200
_SCRYFALL_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_POKEMON_ID = re.compile(r"([a-z0-9]{1,16})-([A-Za-z0-9]{1,16})")


class _Picture(NamedTuple):
    source: str
    """The name of its base address."""
    remote: str
    file: str


def _picture(record: Data) -> _Picture | None:
    """Made from checked ids alone. A record may be from a stranger's save, and names no host."""
    if known := _SCRYFALL_ID.fullmatch(str(record.get("scryfallId"))):
        name = known[0]
        return _Picture(
            "magic_pictures", f"large/front/{name[0]}/{name[1]}/{name}.jpg", f"{name}.jpg"
        )
    known = _POKEMON_ID.fullmatch(str(record.get("id")))
    if known and "images" in record:
        return _Picture("pokemon_pictures", f"{known[1]}/{known[2]}_hires.png", f"{known[0]}.png")
    return None


def pictures_folder() -> Path:
    return home() / "pictures"


class Pictures:
    def __init__(self, addresses: Addresses, arrived: Callable[[], None]) -> None:
        """`arrived` is called from another thread."""
        self._addresses, self._arrived = addresses, arrived
        self._folder = pictures_folder()
        self._known: dict[_Picture, Path | None] = {}
        self._waiting: list[_Picture] = []
        self._lock = threading.Lock()
        self._stop = threading.Event()
        self._worker: threading.Thread | None = None

    def path(self, record: Data) -> Path | None:
        """The picture's file, if it is here. If not, it is sent for."""
        picture = _picture(record)
        if picture is None:
            return None
        with self._lock:
            if picture not in self._known:
                path = self._folder / picture.file
                self._known[picture] = path if path.is_file() else None
                if self._known[picture] is None:
                    self._send_for(picture)
            return self._known[picture]

    def discard(self, record: Data) -> None:
        """For a file that turns out to be no picture. The next run fetches it again."""
        if picture := _picture(record):
            self._known[picture] = None
            with suppress(OSError):
                (self._folder / picture.file).unlink()

    def close(self) -> None:
        self._stop.set()

    def _send_for(self, picture: _Picture) -> None:
        self._waiting.append(picture)
        if len(self._waiting) > _MOST_WAITING:
            del self._known[self._waiting.pop(0)]
        if self._worker is None:
            self._worker = threading.Thread(target=self._work, name="pictures", daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while picture := self._next():
            self._stop.wait(self._fetch(picture))

    def _next(self) -> _Picture | None:
        """The one asked for last, which is the likeliest to be on screen."""
        with self._lock:
            if self._waiting and not self._stop.is_set():
                return self._waiting.pop()
            self._worker = None
            return None

    def _fetch(self, picture: _Picture) -> float:
        """How long to wait before the next request."""
        url = f"{fetching.address(self._addresses, picture.source)}/{picture.remote}"
        content, path = io.BytesIO(), self._folder / picture.file
        try:
            fetching.fetch(url, content, most_bytes=dimensions.MOST_BYTES, stop=self._stop)
            if dimensions.is_picture(content.getvalue()):
                write_atomically(path, content.getvalue())
                self._known[picture] = path
                self._arrived()
        except MissingError:
            pass
        except TreTavoliError as error:
            # It is sent for again if it is still being shown after the rest.
            self._known.pop(picture, None)
            return max(REST_SECONDS, error.seconds if isinstance(error, BusyError) else 0)
        return PAUSE_SECONDS

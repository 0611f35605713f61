"""What a file is that a player has dropped on the window or named on the command line."""

import re
from enum import Enum, auto
from pathlib import Path

from game.engine.files import MAX_BYTES
from game.engine.record import FORMAT as SAVE
from game.library import unpacking
from game.library.decklists.reading import decoded
from game.storage.decks import FORMAT as DECK
from game.storage.reports import FORMAT as REPORT

_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
_DATABASE = re.compile(r'"(meta|data|object|id|baseSetSize|cards|name)"\s*:')
_FORMAT = re.compile(rb'"format"\s*:\s*"([a-z-]+)"')
_OPENING = 4096
_OURS = (".json", ".toml", ".tmx")


class Sort(Enum):
    DATABASE = auto()
    DECKLIST = auto()
    REPORT = auto()
    OTHER = auto()


def sort_of(path: Path) -> Sort:
    """By its content. Our own files say what they are, though a formatter may move that key."""
    try:
        if path.is_dir():
            return Sort.DATABASE
        with path.open("rb") as file:
            content = file.read(MAX_BYTES)
    except (OSError, ValueError):
        return Sort.OTHER
    start = content[:_OPENING]
    if unpacking.is_packed(start):
        return Sort.DATABASE
    text = decoded(start).lstrip("\ufeff")
    if not _JSON.match(text):
        return Sort.OTHER if path.suffix.lower() in _OURS else Sort.DECKLIST
    # Without its zero bytes, UTF-16 spells these words as UTF-8 does.
    stated = {each.decode() for each in _FORMAT.findall(content.replace(b"\0", b""))}
    for name, sort in ((REPORT, Sort.REPORT), (DECK, Sort.DECKLIST), (SAVE, Sort.OTHER)):
        if name in stated:
            return sort
    return Sort.DATABASE if _DATABASE.search(text) else Sort.OTHER

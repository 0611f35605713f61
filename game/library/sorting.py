"""What a file is that a player has dropped on the window or named on the command line."""

import re
from enum import Enum, auto
from pathlib import Path

from game.engine.record import FORMAT as SAVE
from game.library import unpacking
from game.library.decklists.reading import decoded
from game.storage.decks import FORMAT as DECK
from game.storage.reports import FORMAT as REPORT

_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
_DATABASE = re.compile(r'"(meta|data|object|id|baseSetSize|cards|name)"\s*:')
_OURS = (".json", ".toml", ".tmx")


class Sort(Enum):
    DATABASE = auto()
    DECKLIST = auto()
    REPORT = auto()
    OTHER = auto()


def sort_of(path: Path) -> Sort:
    """By its content, as far as its opening tells."""
    try:
        if path.is_dir():
            return Sort.DATABASE
        with path.open("rb") as file:
            start = file.read(4096)
    except (OSError, ValueError):
        return Sort.OTHER
    if unpacking.is_packed(start):
        return Sort.DATABASE
    text = decoded(start).lstrip("\ufeff")
    if not _JSON.match(text):
        return Sort.OTHER if path.suffix.lower() in _OURS else Sort.DECKLIST
    if f'"{REPORT}"' in text:
        return Sort.REPORT
    if f'"{DECK}"' in text:
        return Sort.DECKLIST
    return Sort.DATABASE if f'"{SAVE}"' not in text and _DATABASE.search(text) else Sort.OTHER

"""New files, named after what a player typed."""

import itertools
import os
import re
import unicodedata
from pathlib import Path

from game.storage.folders import write_atomically
from game.storage.locks import locked

_LONGEST_NAME = 120
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def write_new(folder: Path, title: str, suffix: str, fallback: str, content: bytes) -> Path:
    """If the name is taken, a number is added. The file appears whole or not at all."""
    name = _file_name(title) or fallback
    names = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
    with locked():
        paths = (folder / f"{each}{suffix}" for each in names)
        path = next(each for each in paths if not os.path.lexists(each))
        write_atomically(path, content)
    return path


def _file_name(title: str) -> str:
    """A name that Linux, macOS and Windows all take, so that files can be copied among them."""
    name = " ".join(_FORBIDDEN.sub(" ", unicodedata.normalize("NFC", title)).split())
    name = name.encode()[:_LONGEST_NAME].decode(errors="ignore").strip(". ")
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name

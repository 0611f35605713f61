"""Reading what people save or type, with errors that name the file and the cause."""

import codecs
import errno
import os
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine import bounds
from game.engine.errors import DataError, FileError
from game.engine.flaws import explained
from game.engine.language import N_, _

T = TypeVar("T")

Data = dict[str, Any]
"""Plain data as JSON and TOML hold it."""

MAX_BYTES = 8 * 2**20
MOST_JSON_VALUES = 500_000
MOST_TOML_BYTES = 2**20
MOST_TOML_VALUES = 50_000
"""TOML is parsed in Python, some fifty times slower than JSON."""

_CAUSES: dict[int | None, str] = {
    errno.EACCES: N_("Permission denied"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EIO: N_("Input/output error"),
    errno.ENOSPC: N_("No space left on device"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EROFS: N_("Read-only file system"),
}
"""The system gives these in English, whatever the player's language."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn the faults of reading or writing `path` into a `FileError`."""
    try:
        yield
    except FileNotFoundError as error:
        raise FileError(path, _("there is no such file")) from error
    except IsADirectoryError as error:
        raise FileError(path, _("this is a folder, not a file")) from error
    except OSError as error:
        known = _CAUSES.get(error.errno)
        raise FileError(path, _(known) if known else error.strerror or str(error)) from error
    except RecursionError as error:
        raise FileError(path, str(bounds.too_deep())) from error
    except DataError as error:
        raise FileError(path, str(error)) from error


def named_by(file: Path, written: str, *others: Path) -> Path | None:
    """The file that another names, unless it is outside that one's folder and these others.

    The name is judged before the disk is asked: on Windows, to ask about one may call a host.
    """
    folders = (file.parent, *others)
    path = file.parent / written.replace("\\", "/")
    if "\0" in written:
        return None
    for resolve in (os.path.abspath, os.path.realpath):
        if not any(Path(resolve(path)).is_relative_to(resolve(each)) for each in folders):
            return None
    # A pipe or a device, as an archive may hold, would be read for ever.
    return path if os.path.isfile(path) or not os.path.lexists(path) else None  # noqa: PTH113


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    if "\0" in str(path):
        raise FileError(path, _("there is no such file"))
    with blaming(path), path.open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise FileError(path, _("the file is larger than {n} MB").format(n=most >> 20))
    if not content.strip():
        raise FileError(path, _("the file is empty"))
    return content


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    return decode_text(path, read_bytes(path, most))


def decode_text(path: Path, content: bytes) -> str:
    """UTF-8, or UTF-16 with a byte-order mark as Windows editors write it; any line ends."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(path, _("line {n} is not UTF-8 text").format(n=line)) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> Data:
    with blaming(path):
        text = read_text(path, MOST_TOML_BYTES)
        bounds.check_marks(text, ",.=[{\n\\", MOST_TOML_VALUES)
        bounds.check_dotted_keys(text)
        try:
            data = tomllib.loads(text)
        except ValueError as error:
            cause = _lookalike(text, error) or explained(error)
            raise DataError(_("not valid TOML: {cause}").format(cause=cause)) from error
        bounds.check_data(data)
        return data


def _lookalike(text: str, error: ValueError) -> str | None:
    """Web pages and word processors put these in, and nobody can see what is wrong."""
    if not (place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error))):
        return None
    line, column = map(int, place.groups())
    found = text.split("\n")[line - 1][column - 1 : column]
    if found in ("“", "”", "‘", "’"):
        message = _(
            "line {line} has a curly quotation mark in column {column}: type a straight one"
        )
    elif found.isspace() and not found.isascii():
        message = _("line {line} has a special space in column {column}: type an ordinary one")
    else:
        return None
    return message.format(line=line, column=column)


def read_json(path: Path) -> Data:
    with blaming(path):
        return parse_json(read_text(path))


def parse_json(text: str) -> Data:
    bounds.check_marks(text, ",[{", MOST_JSON_VALUES)
    try:
        data = msgspec.json.decode(text, type=Data)
    except RecursionError as error:
        raise bounds.too_deep() from error
    except msgspec.DecodeError as error:
        cause = _flaw(text, error)
        raise DataError(_("the file is damaged: {cause}").format(cause=cause)) from error
    bounds.check_data(data)
    return data


def _flaw(text: str, error: msgspec.DecodeError) -> str:
    if place := re.search(r"\(byte (\d+)\)", str(error)):
        line = text.encode().count(b"\n", 0, int(place[1])) + 1
        return _("it is not valid JSON near line {n}").format(n=line)
    return _("it stops before its end") if "truncated" in str(error) else explained(error)


def convert(data: object, shape: type[T], hook: Callable[[type, Any], Any] | None = None) -> T:
    """Check plain data against a typed record."""
    try:
        return msgspec.convert(data, shape, dec_hook=hook)
    except msgspec.ValidationError as error:
        raise DataError(explained(error)) from error


def check_version(data: Data, newest: int) -> int:
    """The format version of a file, which must be one that this release reads."""
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise DataError(_("`version` is missing or is not a whole number from 1 up"))
    if version > newest:
        raise DataError(
            _(
                "made by a newer Tre Tavoli (format {found}; this one reads up to {newest}): "
                "update the game to open it"
            ).format(found=version, newest=newest)
        )
    return version

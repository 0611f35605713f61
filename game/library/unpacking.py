"""Files as text streams, whether plain or packed, within limits that stop a bomb early."""

import bz2
import codecs
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from game.engine.errors import DataError
from game.engine.language import _

MOST_BYTES = 4 * 2**30
"""Of one file or archive, unpacked. The largest public database is about half of it."""
MOST_SWELLING = 250
"""How many times its own size an archive may unpack to. Card databases reach about 20."""
MOST_MEMBERS = 20_000
MOST_DIRECTORY_BYTES = 4 * 2**20
"""Of a zip archive's list of its files, which is read whole."""

_ALWAYS_ALLOWED = 32 * 2**20
_XZ_MEMORY = 80 * 2**20
"""The strongest of xz's presets needs 65 MB."""


class _Xz(io.RawIOBase):
    """As `lzma.open`, which would let a file ask for gigabytes of dictionary."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source = source
        self._unpacker = lzma.LZMADecompressor(memlimit=_XZ_MEMORY)

    def read(self, size: int = -1) -> bytes:
        while True:
            packed = b""
            if self._unpacker.eof:
                packed = (self._unpacker.unused_data + self._source.read(_CHUNK)).lstrip(b"\0")
                if not packed:
                    return b""
                self._unpacker = lzma.LZMADecompressor(memlimit=_XZ_MEMORY)
            elif self._unpacker.needs_input and not (packed := self._source.read(_CHUNK)):
                raise EOFError(_("it stops before its end"))
            if chunk := self._unpacker.decompress(packed, size):
                return chunk


_CHUNK = 2**13
_PACKERS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": _Xz,
    b"BZh": bz2.open,
}
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")


class LimitError(DataError):
    """An archive unpacks to too much."""


class Allowance:
    """Counts what one file on disk has unpacked to."""

    def __init__(self, watch: Callable[[], None]) -> None:
        self._packed = self._used = 0
        self._watch = watch

    def earn(self, packed: int) -> None:
        """Only bytes that have been read count, so padding at its end does not excuse a bomb."""
        self._packed += packed

    def check(self, more: int, packed: int = 0) -> None:
        swollen = (self._packed + packed) * MOST_SWELLING
        if self._used + more > min(MOST_BYTES, max(_ALWAYS_ALLOWED, swollen)):
            raise LimitError(
                _("it unpacks to more than {n} GB or {times} times its own size").format(
                    n=MOST_BYTES >> 30, times=MOST_SWELLING
                )
            )

    def spend(self, more: int) -> None:
        self.check(more)
        self._used += more
        self._watch()


class Packed(io.BufferedReader):
    """A file on disk, whose reading earns an allowance."""

    def __init__(self, path: Path, read_to: Callable[[int], None]) -> None:
        super().__init__(io.FileIO(path))
        self.allowance = Allowance(lambda: read_to(self.tell()))

    def read(self, size: int | None = -1, /) -> bytes:
        # Everything else is read in chunks.
        if (size or 0) > MOST_DIRECTORY_BYTES:
            raise _too_many_files()
        content = super().read(size)
        self.allowance.earn(len(content))
        return content


def _too_many_files() -> LimitError:
    return LimitError(_("it holds more than {n} files").format(n=MOST_MEMBERS))


class _Metered(io.RawIOBase):
    def __init__(self, source: IO[bytes], allowance: Allowance) -> None:
        self._source, self._allowance = source, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._source.read(len(buffer))
        self._allowance.spend(len(chunk))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def is_zip(start: bytes) -> bool:
    return start.startswith(_ZIP)


def is_packed(start: bytes) -> bool:
    return start.startswith((*_PACKERS, *_ZIP))


def members(file: IO[bytes], allowance: Allowance) -> Iterator[tuple[Path, Any]]:
    """The files of a zip archive, each open in its turn. None is written to disk."""
    with explaining(), zipfile.ZipFile(file) as archive:
        listed = [each for each in archive.infolist() if not each.is_dir()]
        if len(listed) > MOST_MEMBERS:
            raise _too_many_files()
        allowance.check(sum(each.file_size for each in listed), file.seek(0, io.SEEK_END))
        for each in sorted(listed, key=lambda info: info.filename):
            if each.flag_bits & 1:
                raise DataError(_("it needs a password: unpack it first"))
            if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # zipfile unpacks the other methods with no bound on memory.
                raise DataError(_("it is packed by an unusual method: unpack it first"))
            with archive.open(each) as member:
                yield Path(each.filename.lstrip("/")), member


def json_text(file: Any, allowance: Allowance) -> IO[str] | None:
    """`None` if it does not start as JSON does."""
    start = file.peek(8)
    unpack = next((each for magic, each in _PACKERS.items() if start.startswith(magic)), None)
    stream = io.BufferedReader(_Metered(unpack(file) if unpack else file, allowance), 2**18)
    start = stream.peek()
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if wide else "utf-8-sig"
    opening = start.decode(encoding, errors="ignore").lstrip()
    if opening and not opening.startswith(("[", "{")):
        return None
    return io.TextIOWrapper(stream, encoding=encoding, newline="")


@contextmanager
def explaining() -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise DataError(_("it is not UTF-8 text")) from error
    except (
        gzip.BadGzipFile,
        zipfile.BadZipFile,
        lzma.LZMAError,
        zlib.error,
        EOFError,
        NotImplementedError,
    ) as error:
        raise DataError(_("the file is damaged: {cause}").format(cause=error)) from error

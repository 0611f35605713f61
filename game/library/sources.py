"""Finding card databases among a player's files and archives."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.errors import DataError, FileError
from game.engine.files import blaming
from game.engine.language import _
from game.library import formats, unpacking
from game.library.formats import pokemon_tcg_data
from game.library.records import Batch

Watch = Callable[[float], None]
"""Told the share that is done, often. It may raise, to stop the work."""


class Found(NamedTuple):
    path: Path
    batch: Batch


class Skipped(NamedTuple):
    path: Path
    cause: str


def unwatched(_share: float) -> None:
    return


def read_sources(paths: Iterable[Path], watch: Watch = unwatched) -> Iterator[Found | Skipped]:
    """Each file at or under these paths, once.

    A damaged database is an error. So is any other file, if it was asked for by name.
    """
    seen: set[Path] = set()
    named = list(paths)
    listed = [each for path in named for each in _walk(path, seen, path)]
    files = [each for each in listed if isinstance(each, Path)]
    beside = filter(None, map(pokemon_tcg_data.sets_beside, files))
    files += [each for each in beside if _is_new(each, seen)]
    yield from (each for each in listed if isinstance(each, Skipped))
    sizes = [_size(path) for path in files]
    done, total = 0, max(1, sum(sizes))
    for path, size in zip(files, sizes, strict=True):

        def read_to(offset: int, before: int = done) -> None:
            watch((before + offset) / total)

        found, cause = False, _("the archive is empty")
        for source in _read_file(path, read_to):
            found |= isinstance(source, Found)
            cause = source.cause if isinstance(source, Skipped) else cause
            yield source
        if not found and path in named:
            raise FileError(path, cause)
        done += size


def _walk(path: Path, seen: set[Path], top: Path) -> Iterator[Path | Skipped]:
    with blaming(path):
        if "\0" in str(path):
            raise FileNotFoundError
        if not _is_new(path, seen):
            return
        entries = sorted(path.iterdir()) if path.is_dir() else None
    if entries is None:
        is_file = path.is_file() or (path == top and not path.exists())
        yield path if is_file else Skipped(path, _("not a card database"))
        return
    if not entries:
        yield Skipped(path, _("the folder is empty"))
    for entry in entries:
        if entry.name.startswith("."):
            yield Skipped(entry, _("hidden"))
        elif not Path(os.path.realpath(entry)).is_relative_to(os.path.realpath(top)):
            yield Skipped(entry, _("a link that leads out of the folder"))
        else:
            yield from _walk(entry, seen, top)


def _is_new(path: Path, seen: set[Path]) -> bool:
    # Links may lead to a file twice, or round in a circle.
    real = Path(os.path.realpath(path))
    new = real not in seen
    seen.add(real)
    return new


def _size(path: Path) -> int:
    with blaming(path):
        return path.stat().st_size


def _read_file(path: Path, read_to: Callable[[int], None]) -> Iterator[Found | Skipped]:
    with blaming(path), unpacking.Packed(path, read_to) as file:
        allowance = file.allowance
        if not unpacking.is_zip(file.peek()):
            yield from _read_stream(path, file, allowance)
            return
        for name, member in unpacking.members(file, allowance):
            if any(part.startswith((".", "__MACOSX")) for part in name.parts):
                yield Skipped(path / name, _("hidden"))
            else:
                yield from _read_stream(path / name, member, allowance)


def _read_stream(
    path: Path, file: Any, allowance: unpacking.Allowance
) -> Iterator[Found | Skipped]:
    found = False
    with blaming(path):
        # Forge's decks and TOML files open with a bracket too.
        meant = bool({".json", ".jsonl"} & set(map(str.lower, path.suffixes)))
        with unpacking.explaining():
            meant |= unpacking.is_packed(file.peek(8)[:8])
        try:
            with unpacking.explaining():
                text = unpacking.json_text(file, allowance)
                for batch in formats.read_json(text) if text else ():
                    found = True
                    yield Found(path, batch)
        except DataError:
            if found or meant:
                raise
    if not found:
        yield Skipped(path, _("not a card database of MTGJSON, Scryfall or pokemon-tcg-data"))

"""Adding card databases to the library, all or nothing."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.engine.errors import DataError, FileError
from game.engine.files import Data
from game.engine.language import _
from game.library import database
from game.library.records import POKEMON, Batch, CardSet, ReadyMade, superseding
from game.library.sources import Found, Skipped, Watch, read_sources, unwatched
from game.library.writing import Change, Writer, writing

MOST_LISTED = 16 * 2**20
"""Bytes of the sets and decks of one import, which wait in memory."""

_READING = 0.7
"""About how much of an import's time is spent before the library is written."""


class Imported(NamedTuple):
    cards: int
    """Read, whether new or not."""
    new: int
    updated: int
    decks: int
    games: list[str]
    skipped: list[Skipped]
    notices: list[str]


class _Tray:
    """What has been read so far. It waits in a temporary file, so memory does not grow with it.

    Where two files give one print, the library is so written once, and again not at all.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.executescript(
            """CREATE TABLE cards (
                game, id COLLATE NOCASE, outdated, record, PRIMARY KEY (game, id));
            CREATE TABLE aliases (game, alias, id, PRIMARY KEY (game, alias))"""
        )
        self.sets: dict[tuple[str, str], CardSet] = {}
        self.decks: dict[tuple[str, str, str], ReadyMade] = {}
        self.filled: set[tuple[str, str]] = set()
        """The sets that cards were read of."""
        self.count = self._listed = 0

    def add(self, batch: Batch) -> None:
        game = batch.game
        fresh = [each for each in batch.sets if (game, each.code) not in self.sets]
        if fresh or batch.decks:
            self._listed += len(msgspec.json.encode((fresh, batch.decks)))
            if self._listed > MOST_LISTED:
                message = _("its sets and decks come to more than {n} MB")
                raise DataError(message.format(n=MOST_LISTED >> 20))
        for about in batch.sets:
            self.sets[game, about.code] = about.over(self.sets.get((game, about.code)))
        self.decks |= {(game, deck.set, deck.name): deck for deck in batch.decks}
        self.count += batch.entries
        for card in batch.cards:
            self.filled.add((game, card["set"]))
            self._put(game, card, batch.outdated)
        if batch.aliases:
            rows = [(game, *pair) for pair in batch.aliases.items()]
            self._connection.executemany("REPLACE INTO aliases VALUES (?, ?, ?)", rows)

    def write(self, library: Writer, watch: Watch) -> Counter[Change]:
        for (game, _code), about in self.sets.items():
            library.put_set(game, about)
        changes: Counter[Change] = Counter()
        for done, (game, card) in enumerate(self._cards()):
            changes[library.put_card(game, card)] += 1
            watch(min(1.0, done / max(1, self.count)))
        library.put_aliases(self._connection.execute("SELECT game, alias, id FROM aliases"))
        for (game, _code, _name), deck in self.decks.items():
            library.put_deck(game, deck)
        return changes

    def _cards(self) -> Iterator[tuple[str, Data]]:
        for game, record in self._connection.execute("SELECT game, record FROM cards"):
            yield game, msgspec.json.decode(record)

    def _put(self, game: str, card: Data, outdated: bool) -> None:
        run, key = self._connection.execute, (game, card["id"])
        row = run("SELECT outdated, record FROM cards WHERE game = ? AND id = ?", key).fetchone()
        if row:
            if outdated and not row[0]:
                return
            card = superseding(card, msgspec.json.decode(row[1]))
        run("REPLACE INTO cards VALUES (?, ?, ?, ?)", (*key, outdated, msgspec.json.encode(card)))


def import_cards(paths: Sequence[Path], watch: Watch = unwatched) -> Imported:
    """Every file is read before the library is written, in one transaction."""
    # A library that cannot take the cards says so before they are read.
    database.open_library().close()
    with closing(sqlite3.connect("")) as connection:
        try:
            tray = _Tray(connection)
            skipped = _fill(tray, paths, lambda share: watch(share * _READING))
        except sqlite3.OperationalError as error:
            raise DataError(
                _("a temporary file cannot be written: {cause}").format(cause=error)
            ) from error
        with writing(lambda: watch(1.0)) as library:
            changes = tray.write(library, lambda share: watch(_READING + share * (1 - _READING)))
            undated = [
                each.code
                for each in library.sets(POKEMON)
                if each.name is None and (POKEMON, each.code) in tray.filled
            ]
    notice = _("the dates of these sets are unknown until you import `sets/en.json`: {codes}")
    return Imported(
        tray.count,
        changes[Change.NEW],
        changes[Change.UPDATED],
        len(tray.decks),
        sorted({game for game, _code in tray.filled}),
        skipped,
        [notice.format(codes=", ".join(undated))] if undated else [],
    )


def _fill(tray: _Tray, paths: Sequence[Path], watch: Watch) -> list[Skipped]:
    skipped, found = [], False
    for source in read_sources(paths, watch):
        if isinstance(source, Found):
            found = True
            try:
                tray.add(source.batch)
            except DataError as error:
                raise FileError(source.path, str(error)) from error
            except UnicodeError as error:
                raise FileError(source.path, _("it is not UTF-8 text")) from error
        else:
            skipped.append(source)
    if not found:
        path, cause = skipped[0]
        raise FileError(path, _("{cause}; no cards were found").format(cause=cause))
    return skipped

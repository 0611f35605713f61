"""Changing the library, in one transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto

import msgspec

from game.engine.files import Data
from game.library import database
from game.library.database import TOP_COST, Library
from game.library.records import CardSet, ReadyMade, folded, names_of, squeezed, superseding
from game.library.traits import identity, newest_front, searched_names, searched_text, traits
from game.storage.folders import make_folder


class Change(Enum):
    NEW = auto()
    UPDATED = auto()
    NONE = auto()


class Writer(Library):
    """Writes only what differs, so that importing the same again leaves the file as it is."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self._touched: set[tuple[str, str, str]] = set()
        """The game, name and identity of each card whose place on the shelf is out of date."""

    def put_set(self, game: str, about: CardSet) -> None:
        rows = self._run("SELECT * FROM sets WHERE game = ? AND code = ?", game, about.code)
        old = CardSet._make(rows[0][1:]) if rows else None
        if about.over(old) != old:
            self._run("REPLACE INTO sets VALUES (?, ?, ?, ?, ?, ?)", game, *about.over(old))

    def put_card(self, game: str, record: Data) -> Change:
        key = (game, record["id"])
        rows = self._run("SELECT record FROM cards WHERE game = ? AND id = ?", *key)
        old = msgspec.json.decode(rows[0][0]) if rows else {}
        new = superseding(record, old)
        if new == old:
            return Change.NONE
        self._touched |= {(game, each["name"], identity(each)) for each in (old, new) if each}
        row = (*key, new["set"], new["name"], identity(new), msgspec.json.encode(new).decode())
        self._run("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)", *row)
        self._run("DELETE FROM names WHERE game = ? AND id = ?", *key)
        for name in names_of(new):
            self._run("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", *key, squeezed(name), name)
        return Change.UPDATED if old else Change.NEW

    def put_aliases(self, rows: Iterable[tuple[str, str, str]]) -> None:
        self._connection.executemany(
            """INSERT INTO aliases VALUES (?, ?, ?)
            ON CONFLICT (game, alias) DO UPDATE SET id = excluded.id WHERE id != excluded.id""",
            rows,
        )

    def put_deck(self, game: str, deck: ReadyMade) -> None:
        self._run(
            """INSERT INTO decks VALUES (?, ?, ?, ?) ON CONFLICT (game, set_code, name)
            DO UPDATE SET deck = excluded.deck WHERE deck != excluded.deck""",
            *(game, deck.set, deck.name, msgspec.json.encode(deck).decode()),
        )

    def shelve(self, watch: Callable[[], None]) -> None:
        """Bring the search index up to date: one row for each card, whatever its prints."""
        for game, name, card in sorted(self._touched):
            watch()
            self._run("DELETE FROM shelf WHERE identity = ? AND game = ?", card, game)
            prints = [each for each in self.namesakes(game, name) if identity(each) == card]
            if prints:
                self._shelve(game, card, prints)

    def _shelve(self, game: str, card: str, prints: list[Data]) -> None:
        # The newest print of each face, and the newest that has Italian.
        faces = {(each.get("side", ""), "it" in each): each for each in prints}.values()
        front = newest_front(prints)
        names = " ".join(dict.fromkeys(map(searched_names, (front, *faces))))
        kind, colours, cost = traits(front)
        cost = None if cost is None else min(cost, TOP_COST)
        words = " ".join([names, *map(searched_text, faces)]).split()
        italian = [each["it"].get("name") for each in prints if "it" in each]
        shown = folded(next(filter(None, reversed(italian)), front["name"]))
        row = (game, names, card, front["id"], kind, " ".join(colours), cost, shown)
        self._run(
            "INSERT INTO shelf VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *row,
            " ".join(dict.fromkeys(words)),
        )


@contextmanager
def writing(watch: Callable[[], None] = lambda: None) -> Iterator[Writer]:
    """Unless the block ends well, nothing that it wrote is kept. `watch` may raise to stop it."""
    path = database.library_path()
    make_folder(path.parent)
    with database.explaining(), closing(database.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = -32768")
        connection.execute("BEGIN IMMEDIATE")
        if not database.has_schema(connection):
            database.create_schema(connection)
        elif (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        writer = Writer(connection)
        yield writer
        writer.shelve(watch)
        connection.execute("COMMIT")

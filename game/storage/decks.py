"""The player's own decks, one JSON file each. `docs/decks.md` has the format."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import DataError, FileError
from game.engine.files import Data, blaming, check_version, convert, read_json
from game.engine.language import _
from game.storage.folders import home, write_atomically
from game.storage.naming import write_new

FORMAT = "tretavoli-deck"
FORMAT_VERSION = 1
MOST_CARDS = 10_000


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The name finds the card again in a library that lacks this print."""

    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)]
    name: str = ""
    id: str = ""


class SavedDeck(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    game: str
    name: str
    cards: tuple[Entry, ...]
    sideboard: tuple[Entry, ...] = ()


class Stored(NamedTuple):
    path: Path
    deck: SavedDeck | None
    problem: str | None = None
    """Why there is no deck."""


def decks_folder(game: str) -> Path:
    return home() / "decks" / game


def decode_deck(data: Data) -> SavedDeck:
    if data.get("format") != FORMAT:
        raise DataError(_("this is not a Tre Tavoli deck"))
    check_version(data, FORMAT_VERSION)
    return convert(data, SavedDeck)


def list_decks(game: str) -> list[Stored]:
    """By file name, unreadable ones included."""
    found = []
    for path in sorted(decks_folder(game).glob("[!.]*.json")):
        try:
            with blaming(path):
                found.append(Stored(path, decode_deck(read_json(path))))
        except FileError as error:
            found.append(Stored(path, None, error.cause))
    return found


def save_deck(deck: SavedDeck, path: Path | None = None) -> Path:
    """Over `path`, or as a new file that is named after the deck."""
    content = msgspec.json.format(msgspec.json.encode(deck)) + b"\n"
    if path is None:
        return write_new(decks_folder(deck.game), deck.name, ".json", _("Deck"), content)
    write_atomically(path, content)
    return path


def delete_deck(path: Path) -> bytes:
    """Returns what `restore_deck` needs."""
    with blaming(path):
        content = path.read_bytes()
        path.unlink()
    return content


def restore_deck(path: Path, content: bytes) -> None:
    """Beside, and never over, a deck that has taken its file's name since."""
    write_new(path.parent, path.stem, path.suffix, _("Deck"), content)

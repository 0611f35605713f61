"""A decklist as it is written, before any name is looked up."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.errors import DataError
from game.engine.language import _
from game.storage.decks import MOST_CARDS, Entry

MOST_BYTES = 2**18
LONGEST_ROW = 400
MOST_ENTRIES = 1000
"""Lines that name a card. Each may be looked up in a dozen spellings."""


class Line(NamedTuple):
    number: int
    """Counting from 1; 0 where the deck is not a text."""
    copies: int
    text: str
    """The card's name, with whatever says which print it is."""
    side: bool = False
    id: str = ""


class Written(NamedTuple):
    title: str
    lines: list[Line]
    notes: list[str]
    """What became of each line that is neither a card, a heading nor a comment."""


def of_entries(title: str, cards: Iterable[Entry], sideboard: Iterable[Entry]) -> Written:
    lines = [
        Line(0, entry.count, entry.name[:LONGEST_ROW], side, entry.id[:LONGEST_ROW])
        for side, entries in ((False, cards), (True, sideboard))
        for entry in entries
    ]
    return Written(title, lines, [])


def at_line(number: int, message: str) -> str:
    return _("line {n}: {message}").format(n=number, message=message) if number else message


def quoted(text: str) -> str:
    """Short enough for a message, and with nothing that a terminal would obey."""
    plain = "".join(each if each.isprintable() else " " for each in text[:81])
    return plain if len(plain) <= 80 else f"{plain[:79]}…"


def check_entries(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise DataError(_("the list has more than {n} entries").format(n=MOST_ENTRIES))


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise DataError(_("the list has more than {n} cards").format(n=MOST_CARDS))

"""What the library keeps, whatever format it came in. See `docs/library.md`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.engine.files import Data
from game.storage.decks import Entry

POKEMON = "pokemon"
MAGIC = "magic"

Name = Annotated[str, Meta(pattern=r"\S", max_length=500)]

_EXTRAS = ("it", "images", "scryfallId")
"""Fields that only some databases have."""

ENERGY_LETTERS = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
    "N": "Dragon",
    "C": "Colorless",
}

_SPELLED_OUT = str.maketrans({"æ": "ae", "&": " and ", "♀": " f", "♂": " m"})
_MARKS = re.compile("[\u0300-\u036f'’‘`ʼ]")  # noqa: RUF001
_PUNCTUATION = re.compile(r"[^\w!?+]+")
_SYMBOL = re.compile("|".join(ENERGY_LETTERS.values()))
_SYMBOLS = re.compile(f"(?:{_SYMBOL.pattern}){{2,}}")
_LETTER = {word: letter for letter, word in ENERGY_LETTERS.items()}


class CardSet(NamedTuple):
    code: str
    name: str | None = None
    released: str | None = None
    """An ISO date."""
    online_code: str | None = None
    """What the game's online client calls the set, and so what decklists do."""
    printed_total: int | None = None
    """The 102 of a card numbered 92/102."""

    def over(self, old: "CardSet | None") -> "CardSet":
        """With what it leaves unsaid taken from an earlier description."""
        pairs = zip(old or self, self, strict=True)
        return CardSet._make(was if now is None else now for was, now in pairs)


class ReadyMade(NamedTuple):
    """A deck that was sold as a product."""

    set: str
    name: str
    cards: Sequence[Entry]
    sideboard: Sequence[Entry] = ()
    sets: Sequence[str] = ()
    """Those that its cards are of, where the database gives the cards no names."""


class Batch(NamedTuple):
    """A part of what one file holds."""

    game: str
    sets: Sequence[CardSet] = ()
    cards: Sequence[Data] = ()
    decks: Sequence[ReadyMade] = ()
    aliases: Mapping[str, str] = MappingProxyType({})
    """Our id for each of the database's own, by which its decks name their cards."""
    entries: int = 0
    """How many cards the file lists here, where each may make a record for each face."""
    outdated: bool = False
    """Its wording is older than that of any other format."""


def folded(text: str) -> str:
    """Words without the differences that typing makes: case, accents, punctuation.

    The library stores text in this form, so a change here needs a new schema version.
    """
    letters = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()  # noqa: RUF001
    return _PUNCTUATION.sub(" ", _MARKS.sub("", letters.translate(_SPELLED_OUT))).strip()


@lru_cache(256)
def squeezed(name: str) -> str:
    """What names are compared by. Spaces go too: people write `Plus Power` and `Mewtwo EX`."""
    return folded(name).replace(" ", "")


def names_of(record: Data) -> list[str]:
    """What a card answers to: its name first, then its face's, then the same in Italian."""
    sources = (record, record.get("it", {}))
    names = [each[field] for each in sources for field in ("name", "faceName") if each.get(field)]
    # The database spells out the symbols in a name, which decklists give as letters.
    lettered = _SYMBOLS.sub(lambda run: _SYMBOL.sub(lambda m: _LETTER[m[0]], run[0]), names[0])
    return names if lettered == names[0] else [*names, lettered]


def dated(record: Data, released: str | None) -> Data:
    """A print is as old as its set, unless it has a date of its own."""
    return record if released is None or "released" in record else record | {"released": released}


def superseding(new: Data, old: Data) -> Data:
    """A print's new record, with those extras of the old one that it lacks."""
    return {field: old[field] for field in _EXTRAS if field in old} | new


def magic_id(code: str, number: str, side: str | None = None) -> str:
    """Every database and decklist knows a print by its set and number."""
    return "-".join(filter(None, (code, number, side))).lower()

"""The cards of one match, shared by all copies of its state. A card is an index into them."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from game.collectible.printed import check_record, text_length
from game.collectible.rules import NO_DECK, InUse, read_in_use
from game.engine.errors import DataError
from game.engine.files import Data
from game.engine.language import _, current_language
from game.engine.setup import Setup

C = TypeVar("C")

MOST_RECORDS = 1000
MOST_TEXT = 100_000
"""Characters of rules text, on all the different cards of a game."""


class _Compiled(dict[int, C]):
    """Compiles a card when it is first needed: a position brings every built-in card along."""

    def __init__(self, records: tuple[Data, ...], compile_card: Callable[[Data], C]) -> None:
        self._records = records
        self._compile = compile_card

    def __missing__(self, card: int) -> C:
        record = self._records[card]
        try:
            self[card] = compiled_once(self._compile, record)
        except DataError as error:
            raise DataError(f"{record.get('name')}: {error}") from error
        return self[card]


class Kit(Generic[C]):
    def __init__(self, compile_card: Callable[[Data], C], encoded: bytes) -> None:
        self._source = compile_card, encoded
        used = msgspec.json.decode(encoded, type=InUse)
        _check(used.cards)
        self.keys = tuple(sorted(used.cards))
        self.records = tuple(used.cards[key] for key in self.keys)
        """What is printed on each card."""
        self.cards: dict[int, C] = _Compiled(self.records, compile_card)
        printed = [str(used.cards[key].get("name", key)) for key in self.keys]
        namesakes = Counter(name.casefold() for name in printed)
        self._names = tuple(
            name if namesakes[name.casefold()] == 1 else key
            for name, key in zip(printed, self.keys, strict=True)
        )
        self._named = {
            word.casefold(): card
            for words in (self._names, self.keys)
            for card, word in enumerate(words)
        }
        self._lists = used.decks

    def name(self, card: int) -> str:
        """A card's word in the notation: its English name, or its key if others share the name."""
        return self._names[card]

    def title(self, card: int) -> str:
        """The name to show, in the current language where the card has it."""
        record = self.records[card]
        translated = record.get(current_language(), {}).get("name")
        return str(translated or record.get("name", self.keys[card]))

    def knows(self, name: str) -> bool:
        return name.strip().casefold() in self._named

    def named(self, name: str) -> int:
        """The card that a word of the notation stands for. It is refused if it cannot be played."""
        if not self.knows(name):
            raise DataError(_("there is no card called `{name}`").format(name=name))
        card = self._named[name.strip().casefold()]
        self.cards[card]
        return card

    def deck(self, name: str) -> tuple[int, ...]:
        """Every card of a seat's deck, in an order that depends on nothing but the list."""
        counts = {} if name == NO_DECK else self._lists[name]
        return tuple(self.named(key) for key in sorted(counts) for _copy in range(counts[key]))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Kit) and self._source == other._source)

    def __hash__(self) -> int:
        return hash(self._source)

    def __reduce__(self) -> tuple[Any, ...]:
        return _kit, self._source


def _check(records: dict[str, Data]) -> None:
    if len(records) > MOST_RECORDS:
        raise DataError(_("a game has at most {n} different cards").format(n=MOST_RECORDS))
    for key, record in records.items():
        try:
            check_record({"name": key} | record)
        except DataError as error:
            raise DataError(f"{record.get('name', key)}: {error}") from error
    if sum(map(text_length, records.values())) > MOST_TEXT:
        message = _("the cards of a game have at most {n} characters of text")
        raise DataError(message.format(n=MOST_TEXT))


def kit_for(setup: Setup, compile_card: Callable[[Data], C]) -> Kit[C]:
    """`compile_card` must be a function of a module, so that a state can be pickled."""
    return _kit(compile_card, msgspec.json.encode(read_in_use(setup), order="sorted"))


def compiled_once(compile_card: Callable[[Data], C], record: Data) -> C:
    """Recent records are remembered: compiled cards are immutable, so matches can share them."""
    card: C = _compiled(compile_card, msgspec.json.encode(record, order="sorted"))
    return card


@lru_cache(maxsize=64)
def _kit(compile_card: Callable[[Data], Any], encoded: bytes) -> Kit[Any]:
    return Kit(compile_card, encoded)


@lru_cache(maxsize=4096)
def _compiled(compile_card: Callable[[Data], Any], record: bytes) -> Any:
    return compile_card(msgspec.json.decode(record))

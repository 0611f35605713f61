"""Rules for a game whose players bring decks, and whose cards are compiled from their text."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import Meta, Struct

from game.collectible.counts import check_owned, spelled_out
from game.collectible.legality import Counted, Ruling
from game.engine.bundled import ASSETS
from game.engine.errors import DataError
from game.engine.files import Data, blaming, convert, read_toml
from game.engine.language import _, current_language
from game.engine.notation import SEAT_LETTERS
from game.engine.rules import Rules, one_of
from game.engine.setup import Setup

NO_DECK = "-"
"""The deck of a seat whose cards a position lists."""

DeckList = dict[str, Annotated[int, Meta(ge=1, le=10_000)]]
"""How many of each card, by its key: a built-in card's name, or an imported print's id."""


class Blurb(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    summary: str


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """A file of `assets/decks`. Its name, without the suffix, is the deck's."""

    title: str
    summary: str
    it: Blurb
    emblem: str
    colour: str
    """A type or colour of the game's own, which its table turns into a tint."""
    cards: DeckList
    sideboard: DeckList = {}

    @property
    def blurb(self) -> Blurb:
        return self.it if current_language() == "it" else Blurb(self.title, self.summary)


class Brought(NamedTuple):
    """A deck that is not built in, with the record to compile for each of its cards."""

    name: str
    cards: DeckList
    sideboard: DeckList
    records: dict[str, Data]


class Holding(NamedTuple):
    """A hand at one moment. Cards are given by their keys."""

    cards: frozenset[str]
    playable: frozenset[str]
    """Those that the pending decision offers to play or use."""
    own_turn: bool


class InUse(Struct, frozen=True, forbid_unknown_fields=True):
    """The `cards` of a set-up."""

    decks: dict[str, DeckList]
    cards: dict[str, Data]
    """The printed record of each card, by its key."""
    sideboards: dict[str, DeckList] = {}
    """By deck. They wait for the next game of a match: no game compiles or deals them."""


class CollectibleRules(Rules):
    counts_prints: ClassVar[bool]
    """Whether cards of one name can differ, so that coverage counts prints and not names."""
    has_sideboard: ClassVar[bool] = False

    @abstractmethod
    def compile(self, record: Data) -> Any:
        """The playable card. `NotUnderstoodError` names the words that it is refused for."""

    @abstractmethod
    def in_plain_words(self, card: Any) -> list[str]:
        """What a compiled card does, in English lines made from its effects and not its text."""

    def as_played(self, record: Data, prints_of: Callable[[str], Sequence[Data]]) -> Data:
        """The record to compile for an imported print, given a way to every print of a name."""
        return record

    @abstractmethod
    def deck_rulings(self, cards: Counted, sideboard: Counted) -> list[Ruling]:
        """Every rule of deck building, kept or broken. It reads records and compiles none."""

    @abstractmethod
    def holding(self, state: Any, seat: int) -> Holding:
        """The seat's hand at the pending decision."""

    def deck_problems(self, cards: Counted, sideboard: Counted = ()) -> list[str]:
        return [each.problem for each in self.deck_rulings(cards, sideboard) if each.problem]

    def comparable(self, expected: Data) -> Data:
        plain: Data = spelled_out(expected)
        return plain

    def built_in_cards(self) -> dict[str, Data]:
        return _built_in_cards(self.id)

    def built_in_decks(self) -> dict[str, Deck]:
        return _built_in_decks(self.id)

    def decks(self) -> tuple[str, ...]:
        return tuple(self.built_in_decks())

    def deck_of(self, position: Data, seat: int) -> str:
        side = position.get(SEAT_LETTERS[seat])
        return str(side.get("decklist", NO_DECK)).casefold() if isinstance(side, dict) else NO_DECK

    def printed(self, decks: Sequence[str], defined: Data) -> Data:
        """A position may name any card, so a seat without a deck brings them all along."""
        added = convert(defined, dict[str, Data])
        records = self.built_in_cards() | {key: {"name": key} | added[key] for key in added}
        known = self.built_in_decks()
        named = [name for name in decks if name != NO_DECK]
        picked = {name: known[one_of(name, list(known), _("unknown deck"))] for name in named}
        lists = {name: deck.cards for name, deck in picked.items()}
        if NO_DECK in decks or added:
            return {"decks": lists, "cards": records}
        return in_use(lists, records, {name: deck.sideboard for name, deck in picked.items()})

    def printed_with(self, decks: Sequence[str], brought: Sequence[Brought]) -> Data:
        """As `printed`, where some of the names are those of decks that were brought."""
        own = {deck.name: deck for deck in brought}
        used = convert(self.printed([name for name in decks if name not in own], {}), InUse)
        return in_use(
            used.decks | {name: deck.cards for name, deck in own.items()},
            used.cards | {key: deck.records[key] for deck in brought for key in deck.records},
            used.sideboards | {name: deck.sideboard for name, deck in own.items()},
        )


def in_use(
    decks: Mapping[str, DeckList],
    records: Mapping[str, Data],
    sideboards: Mapping[str, DeckList] | None = None,
) -> Data:
    """The `cards` of a set-up in which these decks play."""
    sides = {name: side for name, side in (sideboards or {}).items() if side}
    keys = dict.fromkeys(key for deck in (*decks.values(), *sides.values()) for key in deck)
    _check_present(keys, records)
    used = {"decks": dict(decks), "cards": {key: records[key] for key in keys}}
    return used | {"sideboards": sides} if sides else used


def read_in_use(setup: Setup) -> InUse:
    used = convert(setup.cards, InUse)
    for deck in (*used.decks.values(), *used.sideboards.values()):
        check_owned(sum(deck.values()))
        _check_present(deck, used.cards)
    for seat in setup.seats:
        if seat.deck != NO_DECK or setup.position is None:
            one_of(seat.deck, list(used.decks), _("unknown deck"))
    return used


def _check_present(keys: Mapping[str, object], records: Mapping[str, Data]) -> None:
    for key in keys:
        if key not in records:
            raise DataError(_("there is no card called `{name}`").format(name=key))


@cache
def _built_in_cards(game: str) -> dict[str, Data]:
    cards: dict[str, Data] = {}
    for path in sorted((ASSETS / "cards" / game).glob("*.toml")):
        cards |= {key: {"name": key} | record for key, record in read_toml(path).items()}
    return cards


@cache
def _built_in_decks(game: str) -> dict[str, Deck]:
    decks = {}
    for path in sorted((ASSETS / "decks" / game).glob("*.toml")):
        with blaming(path):
            decks[path.stem] = convert(read_toml(path), Deck)
    return decks

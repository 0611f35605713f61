"""What never changes during a game, shared by all copies of its state."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _
from game.engine.rules import one_of
from game.engine.setup import Setup
from game.tashkalar import zones
from game.tashkalar.arena import Arena
from game.tashkalar.board import COMMON, piece_of
from game.tashkalar.cards import SCHOOLS, Being, Card, Flare, Task, check_size, deck_for, read_card
from game.tashkalar.forms import Form, form_of
from game.tashkalar.options import Option, Verb

_SHARED_HOMES = {"legends": zones.LEGEND_DECK, "flares": zones.FLARE_DECK, "tasks": zones.TASK_DECK}


class House(NamedTuple):
    """The house rules that are on. A switch's id is its name here, with hyphens."""

    framed_square: bool
    flare_gap: bool
    legend_point: bool
    free_claims: bool
    no_discard: bool


@dataclass(frozen=True, slots=True)
class Kit:
    form: Form
    arena: Arena
    house: House
    schools: tuple[str, ...]
    cards: tuple[Card, ...]
    """A card in play is an index into this: each seat's school, legends, flares, then tasks."""
    homes: tuple[int, ...]
    """The deck that each card comes from."""
    placings: tuple[tuple[Option, ...], ...] = field(compare=False)
    """For each side, the option of placing a common on each square."""
    warping: frozenset[int] = field(compare=False)
    """The cards that have a warp effect."""

    def name(self, card: int) -> str:
        return self.cards[card].name

    def is_being(self, card: int) -> bool:
        return isinstance(self.cards[card], Being)

    def being(self, card: int) -> Being:
        return cast("Being", self.cards[card])

    def flare(self, card: int) -> Flare:
        return cast("Flare", self.cards[card])

    def task(self, card: int) -> Task:
        return cast("Task", self.cards[card])

    def of_deck(self, home: int) -> tuple[int, ...]:
        return tuple(card for card, each in enumerate(self.homes) if each == home)


def kit_for(setup: Setup) -> Kit:
    form, arena = form_of(setup.mode, len(setup.seats)), Arena.from_data(setup.arena)
    arena.check_starts(form.id)
    schools = tuple(one_of(seat.deck, list(SCHOOLS), _("unknown school")) for seat in setup.seats)
    decks = convert(setup.cards, dict[str, list[Data]])
    homes = [(school, zones.deck(seat)) for seat, school in enumerate(schools)]
    shared = [(card, home) for deck, home in _SHARED_HOMES.items() for card in _read(decks, deck)]
    cards = [(card, home) for deck, home in homes for card in _read(decks, deck)] + shared
    cards = [(card, home) for card, home in cards if _suits(card, form, arena)]
    for _school, own in homes:
        _check_names([card for card, home in cards if home in (own, *_SHARED_HOMES.values())])
    return Kit(
        form,
        arena,
        House(*(name.replace("_", "-") in setup.rules for name in House._fields)),
        schools,
        tuple(card for card, _home in cards),
        tuple(home for _card, home in cards),
        tuple(
            tuple(Option(Verb.PLACE, at, detail=piece_of(side, COMMON)) for at in arena.listed)
            for side in range(form.sides)
        ),
        frozenset(
            number
            for number, (card, _home) in enumerate(cards)
            if isinstance(card, Being) and card.warp.steps
        ),
    )


def _read(decks: dict[str, list[Data]], deck: str) -> list[Card]:
    if deck not in decks:
        raise DataError(_("the cards of `{deck}` are missing").format(deck=deck))
    check_size(decks[deck])
    cards = [read_card(record) for record in decks[deck]]
    for card in cards:
        if deck_for(card) != (deck if deck in _SHARED_HOMES else "school"):
            raise DataError(
                _("`{name}` does not belong in `{deck}`").format(name=card.name, deck=deck)
            )
    return cards


def _suits(card: Card, form: Form, arena: Arena) -> bool:
    """Tasks that the mode or the arena makes impossible are left out."""
    if not isinstance(card, Task):
        return form.legends or deck_for(card) != "legends"
    return not form.deathmatch and (any if card.any_one else all)(
        need.possible(arena) and (form.legends or not need.takes_a_legend) for need in card.needs
    )


def _check_names(cards: list[Card]) -> None:
    seen = set()
    for card in cards:
        if card.name.casefold() in seen:
            raise DataError(_("two cards are called `{name}`").format(name=card.name))
        seen.add(card.name.casefold())

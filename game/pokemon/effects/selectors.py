"""Noun phrases: which Pokémon in play, and which cards."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from game.collectible.hidden import card_of
from game.pokemon.cards import Zone
from game.pokemon.effects.base import Number, Trait, Whose

if TYPE_CHECKING:
    from game.collectible.hidden import Pile
    from game.pokemon.board import Pokemon, Scope, Window
    from game.pokemon.state import Battle


class Role(StrEnum):
    THIS = "this"
    IT = "it"
    ATTACKER = "attacker"


class Pokemons(Struct, frozen=True):
    role: Role | None = None
    whose: Whose = Whose.BOTH
    zone: Zone | None = None
    trait: Trait | None = None
    choose: Number | None = None
    """How many of them a player picks. `None` means them all."""
    up_to: bool = False

    @property
    def is_one(self) -> bool:
        """Whether it speaks of one Pokémon, with nothing to choose."""
        return self.role is not None or (self.zone is Zone.ACTIVE and self.whose is not Whose.BOTH)

    def all(self, state: Battle, scope: Scope) -> list[Pokemon]:
        """Those that it speaks of, before any choice among them."""
        if self.role is not None:
            found = [each for number in self._ids(scope) if (each := state.find(number))]
        else:
            found = []
            for seat in self.whose.seats(scope):
                side = state.sides[seat]
                if self.zone is None:
                    found += side.team
                elif self.zone == "bench":
                    found += side.bench
                elif not side.vacant:
                    found.append(side.team[0])
        trait = self.trait
        if trait is None:
            return found
        return [each for each in found if trait.fits(state, scope, each.card, each)]

    def includes(self, state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
        if self.role is not None:
            if pokemon.id not in self._ids(scope):
                return False
        elif pokemon.seat not in self.whose.seats(scope) or (
            self.zone is not None and self.zone is not state.zone_of(pokemon)
        ):
            return False
        return self.trait is None or self.trait.fits(state, scope, pokemon.card, pokemon)

    def _ids(self, scope: Scope) -> tuple[int, ...]:
        if self.role == "this":
            return (scope.this,)
        return scope.it if self.role == "it" else (scope.attacker,)


THIS = Pokemons(Role.THIS)
IT = Pokemons(Role.IT)
ATTACKER = Pokemons(Role.ATTACKER)
DEFENDER = Pokemons(whose=Whose.OPPONENTS, zone=Zone.ACTIVE)
EVERY = Pokemons()


class Source(StrEnum):
    HAND = "hand"
    DISCARD = "discard"
    LOST = "lost"
    PRIZES = "prizes"
    DECK = "deck"
    """Anywhere in it: a search."""
    TOP = "top"
    BOTTOM = "bottom"
    ATTACHED = "attached"
    STADIUM = "stadium"
    LOOKED_AT = "looked at"
    HELD = "held"
    """Those that were just chosen: "it", "them"."""
    DISCARDED = "discarded"
    """Those that this text has discarded."""
    THIS_CARD = "this card"


class Found(NamedTuple):
    """A card where it lies."""

    card: int
    seat: int
    zone: Zone
    holder: Pokemon | None = None


class Cards(Struct, frozen=True):
    source: Source
    whose: Whose = Whose.YOURS
    trait: Trait | None = None
    count: Number | None = None
    """`None` means them all."""
    up_to: bool = False
    on: Pokemons | None = None
    """What they are attached to."""
    by_units: bool = False
    """It counts Energy and not Energy cards, so that one card may count for two."""
    at_random: bool = False
    different: bool = False
    """No two of one name."""

    def all(self, state: Battle, scope: Scope) -> list[Found]:
        """Those that it speaks of, before any choice among them."""
        trait = self.trait
        if trait is not None and self.source in _WHOLE_PILES:
            zone = _ZONES[self.source]
            found = []
            for seat in self.whose.seats(scope):
                pile = self._pile(state, scope, seat)
                fitting = {
                    card: Found(card, seat, zone)
                    for card in set(pile)
                    if trait.fits(state, scope, card, None)
                }
                found += [fitting[card] for card in pile if card in fitting]
            return found
        found = self.unfiltered(state, scope)
        if trait is None:
            return found
        return [each for each in found if trait.fits(state, scope, each.card, each.holder)]

    def size(self, state: Battle, scope: Scope) -> int:
        """How many `unfiltered` gives. Whole piles are counted without being listed."""
        pile = _WHOLE_PILES.get(self.source)
        if pile is None:
            return len(self.unfiltered(state, scope))
        seats = self.whose.seats(scope)
        size = sum([len(getattr(state.sides[seat], pile)) for seat in seats])
        return size - (pile == "hand" and scope.seat in seats and _is_considered(state, scope))

    def unfiltered(self, state: Battle, scope: Scope) -> list[Found]:
        source = self.source
        if self.on is not None:
            return [
                Found(card, holder.seat, Zone.ATTACHED, holder)
                for holder in self.on.all(state, scope)
                for card in holder.attached
            ]
        if source is Source.STADIUM:
            owned = state.stadium is not None and state.stadium[1] in self.whose.seats(scope)
            return [Found(*state.stadium, Zone.STADIUM)] if state.stadium and owned else []
        if source is Source.THIS_CARD:
            return [Found(scope.card, scope.seat, scope.zone)] if scope.zone else []
        if source is Source.LOOKED_AT:
            window = scope.window
            shown = looked_at(state, window) if window else ()
            return [Found(card_of(held), window.seat, window.zone) for held in shown if window]
        seats = (0, 1) if source is Source.HELD else self.whose.seats(scope)
        zone = _ZONES[source]
        return [
            Found(card, seat, zone) for seat in seats for card in self._pile(state, scope, seat)
        ]

    def _pile(self, state: Battle, scope: Scope, seat: int) -> list[int]:
        side = state.sides[seat]
        match self.source:
            case Source.HAND:
                cards = [card_of(held) for held in side.hand]
                if seat == scope.seat and _is_considered(state, scope):
                    cards.remove(scope.card)
                return cards
            case Source.DISCARD:
                return list(side.discard)
            case Source.LOST:
                return list(side.lost)
            case Source.DISCARDED:
                return list(scope.moved)
            case Source.PRIZES:
                return [card_of(held) for held in side.prizes]
            case Source.HELD:
                return [card_of(held) for held in side.held]
        return [card_of(held) for held in side.deck]


THEM = Cards(Source.HELD)

_ZONES = {
    Source.HAND: Zone.HAND,
    Source.DISCARD: Zone.DISCARD,
    Source.DISCARDED: Zone.DISCARD,
    Source.LOST: Zone.LOST,
    Source.PRIZES: Zone.PRIZES,
    Source.HELD: Zone.HELD,
    Source.DECK: Zone.DECK,
    Source.TOP: Zone.DECK,
    Source.BOTTOM: Zone.DECK,
}


_WHOLE_PILES: dict[Source, str] = {
    source: zone.value
    for source, zone in _ZONES.items()
    if source not in (Source.DISCARDED, Source.HELD)
}


def _is_considered(state: Battle, scope: Scope) -> bool:
    """A Trainer that is only being considered has yet to leave the hand, and does not count."""
    return scope.zone == "played" and state.played is None


def looked_at(state: Battle, window: Window) -> Pile:
    side = state.sides[window.seat]
    if window.zone is Zone.HAND:
        return side.hand
    if window.zone is Zone.PRIZES:
        return side.prizes
    return side.deck[len(side.deck) - window.size :] if window.bottom else side.deck[: window.size]

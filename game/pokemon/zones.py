"""Moving cards and Pokémon about. Nothing here asks a question or checks a rule of play."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.collectible import hidden
from game.collectible.hidden import EVERYONE, Pile, card_of, entry, viewer_bit
from game.engine import chance
from game.pokemon import triggers
from game.pokemon.board import HEALTHY, IDS_A_SEAT, Pokemon
from game.pokemon.cards import Kind, Zone
from game.pokemon.effects.standing import Moment
from game.pokemon.events import Evolved, Moved, Place, Shuffled, Switched

if TYPE_CHECKING:
    from game.pokemon.state import Battle

DECK, HAND, PRIZES = Place(Zone.DECK), Place(Zone.HAND), Place(Zone.PRIZES)


def tell(
    state: Battle, seat: int, entries: Sequence[int], origin: Place, to: Place, drawn: bool = False
) -> None:
    """Announce a move of entries, each to those who know it."""
    if state.events is not None and entries:
        knowers = tuple(map(hidden.knowers_of, entries))
        secret = any(each != EVERYONE for each in knowers)
        cards = tuple(map(card_of, entries))
        state.events.append(Moved(seat, cards, origin, to, knowers if secret else (), drawn))


def in_the_open(cards: Iterable[int]) -> list[int]:
    return [entry(card, EVERYONE) for card in cards]


def shuffle(state: Battle, seat: int) -> None:
    side = state.sides[seat]
    if state.sketch:
        side.deck, state.seed = _scattered(side.deck, state.seed)
        return
    order = state.shuffle(sorted(map(card_of, side.deck)), state.kit.name)
    side.deck = tuple(map(entry, order))
    state.emit(Shuffled, seat)


def _scattered(deck: Pile, seed: int) -> tuple[Pile, int]:
    """A fair shuffle that moves only the cards whose places someone knows.

    The others lie in a random order already. Leaving them be gives the candidates of one world
    the same draws, whichever of them searches the deck, so that luck cancels out between them.
    """
    order = [held for held in deck if not held & EVERYONE]
    if len(order) < len(deck):
        for card in sorted([card_of(held) for held in deck if held & EVERYONE]):
            place, seed = chance.roll(seed, len(order) + 1)
            order.insert(place, entry(card))
    return tuple(order), seed


def draw(state: Battle, seat: int, count: int) -> int:
    """Draw as many of so many as there are, and say how many."""
    side = state.sides[seat]
    drawn, side.deck = side.deck[:count], side.deck[count:]
    drawn = tuple(held | viewer_bit(seat) for held in drawn)
    side.hand = hidden.as_hand(side.hand + drawn)
    tell(state, seat, drawn, DECK, HAND, drawn=True)
    return len(drawn)


def put(
    state: Battle, seat: int, entries: Sequence[int], origin: Place, zone: Zone, top: bool = False
) -> None:
    """Add cards to a pile. In a deck they go to the bottom, unless to the `top`."""
    side = state.sides[seat]
    if zone == "hand":
        bit = viewer_bit(seat)
        entries = [held | bit for held in entries]
        side.hand = hidden.as_hand((*side.hand, *entries))
    elif zone == "deck":
        side.deck = (*entries, *side.deck) if top else (*side.deck, *entries)
    elif zone == "prizes":
        side.prizes += tuple(entries)
    else:
        entries = [held | EVERYONE for held in entries]
        if zone == "discard":
            side.discard += tuple(map(card_of, entries))
        else:
            side.lost += tuple(map(card_of, entries))
    if state.events is not None:
        tell(state, seat, entries, origin, Place(zone))


def take_from_hand(state: Battle, seat: int, card: int) -> int:
    """Of two copies, the one that the opponent has seen goes: they cannot tell that it did not."""
    side = state.sides[seat]
    hand = side.hand
    at = next(at for at in range(len(hand) - 1, -1, -1) if card_of(hand[at]) == card)
    side.hand = hand[:at] + hand[at + 1 :]
    return hand[at]


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def enter(state: Battle, seat: int, card: int, under: tuple[int, ...] = ()) -> Pokemon:
    """A new Pokémon at the end of the team."""
    team = state.sides[seat].team
    taken = {each.id for each in team}
    number = next(n for n in range(seat * IDS_A_SEAT, (seat + 1) * IDS_A_SEAT) if n not in taken)
    team.append(Pokemon(number, seat, card, under, new=True))
    if state.kit.cards[card].abilities:
        state.index = None
    return team[-1]


def bench(
    state: Battle, seat: int, card: int, origin: Place, under: tuple[int, ...] = ()
) -> Pokemon:
    pokemon = enter(state, seat, card, under)
    if state.events is not None:
        state.emit(Moved, seat, (card, *under), origin, Place(Zone.BENCH, pokemon.who))
    if origin.zone is Zone.HAND:
        triggers.fire(state, Moment.BENCHED, pokemon, card)
    return pokemon


def attach(state: Battle, pokemon: Pokemon, card: int, origin: Place) -> None:
    printed = state.kit.cards[card]
    if printed.kind is Kind.TOOL:
        pokemon.tool = card
    else:
        pokemon.energy += (card,)
    if printed.abilities:
        state.index = None
    if state.events is not None:
        state.emit(Moved, pokemon.seat, (card,), origin, Place(Zone.ATTACHED, pokemon.who))
    if origin.zone is Zone.HAND:
        triggers.fire(state, Moment.THIS_ATTACHED, pokemon, card)
        if printed.kind is not Kind.TOOL:
            triggers.fire(state, Moment.GIVEN_ENERGY, pokemon, card)


def detach(state: Battle, pokemon: Pokemon, card: int) -> Place:
    if pokemon.tool == card:
        pokemon.tool = None
    else:
        pokemon.energy = without(pokemon.energy, card)
    if state.kit.cards[card].abilities:
        state.index = None
    return Place(Zone.ATTACHED, pokemon.who)


def evolve(state: Battle, pokemon: Pokemon, card: int, origin: Place) -> None:
    state.emit(Moved, pokemon.seat, (card,), origin, Place(Zone.ATTACHED, pokemon.who))
    pokemon.under += (pokemon.card,)
    _become(state, pokemon, card)
    if origin.zone is Zone.HAND:
        triggers.fire(state, Moment.EVOLVED, pokemon, card)


def devolve(state: Battle, pokemon: Pokemon) -> None:
    """The highest Stage goes to its owner's hand."""
    top, origin = pokemon.card, Place(Zone.ATTACHED, pokemon.who)
    put(state, pokemon.seat, in_the_open([top]), origin, Zone.HAND)
    pokemon.under, lower = pokemon.under[:-1], pokemon.under[-1]
    _become(state, pokemon, lower)


def _become(state: Battle, pokemon: Pokemon, card: int) -> None:
    was, pokemon.card = pokemon.card, card
    pokemon.new = True
    pokemon.used = ()
    _refresh(state, pokemon)
    state.index = None
    state.emit(Evolved, pokemon.who, was)


def _refresh(state: Battle, pokemon: Pokemon) -> None:
    """End its Special Conditions and the effects of attacks."""
    pokemon.statuses, pokemon.poison, pokemon.numb = HEALTHY, 1, False
    if pokemon.marks:
        pokemon.marks = tuple(mark for mark in pokemon.marks if not mark.by_attack)
        state.index = None


def bring_forward(state: Battle, pokemon: Pokemon, retreat: bool = False) -> None:
    """A Benched Pokémon becomes Active, and the Active one, if any, takes its place."""
    side = state.sides[pokemon.seat]
    team, former = side.team, side.active
    at = next(at for at, each in enumerate(team) if each is pokemon)
    if former is None:
        team.insert(0, team.pop(at))
        side.vacant = False
    else:
        team[0], team[at] = pokemon, former
        _refresh(state, former)
    if state.events is not None:
        state.emit(Switched, pokemon.who, former and former.who, retreat)


def remove(state: Battle, pokemon: Pokemon, zone: Zone, attached_to: Zone) -> None:
    """A Pokémon leaves play for one pile, and its attached cards for the same or another."""
    side = state.sides[pokemon.seat]
    origin = Place(state.zone_of(pokemon), pokemon.who)
    side.vacant = side.vacant or side.team[0] is pokemon
    side.team = [each for each in side.team if each is not pokemon]
    state.index = None
    if state.scope.this == pokemon.id and state.scope.attack is not None:
        state.departed = pokemon
    own = (*pokemon.under, pokemon.card)
    if zone is attached_to:
        put(state, pokemon.seat, in_the_open(pokemon.every_card), origin, zone)
    else:
        holder = Place(Zone.ATTACHED, pokemon.who)
        put(state, pokemon.seat, in_the_open(pokemon.attached), holder, attached_to)
        put(state, pokemon.seat, in_the_open(own), origin, zone)


def discard_stadium(state: Battle) -> None:
    if state.stadium is not None:
        (card, seat), state.stadium, state.index = state.stadium, None, None
        put(state, seat, in_the_open([card]), Place(Zone.STADIUM), Zone.DISCARD)

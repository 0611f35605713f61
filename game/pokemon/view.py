"""What a seat, or an onlooker, may see. A card is an index into the kit; a hidden one is `None`."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.pokemon.cards import Card, Status, Type, Unit, Zone

if TYPE_CHECKING:
    from game.collectible.kit import Kit

Cards = tuple[int | None, ...]


class Fighter(NamedTuple):
    """A Pokémon in play, with its current figures."""

    id: int
    """Its own for as long as it stays in play, whether it moves or evolves."""
    seat: int
    card: int
    """The highest Stage, or a LEGEND's top half."""
    cards: tuple[int, ...]
    """From the lowest Stage up. A LEGEND's are its bottom half and its top."""
    energy: tuple[int, ...]
    units: tuple[tuple[Unit, ...], ...]
    """What each of `energy` provides now."""
    tool: int | None
    hp: int
    """The maximum."""
    damage: int
    statuses: frozenset[Status]
    poison: int
    """The counters that Poison puts on it."""
    types: tuple[Type, ...]
    retreat: int
    effects: tuple[int, ...]
    """The cards whose lasting effects lie on it."""


class SideView(NamedTuple):
    active: Fighter | None
    bench: tuple[Fighter, ...]
    starters: Cards
    """During set-up, the face-down Pokémon: the Active, then the Bench."""
    hand: Cards
    deck: Cards
    """Top first."""
    prizes: Cards
    discard: tuple[int, ...]
    """Oldest first."""
    lost: tuple[int, ...]
    held: Cards
    """Picked up by the effect that is being carried out."""
    effects: tuple[int, ...]
    """The cards whose lasting effects lie on this player."""


class Browsing(NamedTuple):
    """Cards that are spread out for the deciding seat alone. Its options are among them."""

    seat: int
    zone: Zone
    cards: tuple[int, ...]
    """A whole deck is sorted; the top of one is in order."""


class View(NamedTuple):
    kit: Kit[Card]
    sides: tuple[SideView, ...]
    turn: int
    player: int
    """Whose turn it is."""
    setting_up: bool
    sudden_death: bool
    stadium: int | None
    played: int | None
    """The Trainer that is being carried out."""
    attached: bool
    """Whether this turn's Energy has been attached."""
    supported: bool
    retreated: bool
    browsing: Browsing | None

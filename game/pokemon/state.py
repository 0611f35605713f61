"""A game of Pokémon at one moment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from game.collectible import hidden
from game.collectible.hidden import card_of
from game.collectible.kit import Kit
from game.engine.files import Data
from game.engine.state import State, Words
from game.pokemon import notation, opening, position, seeing
from game.pokemon.board import IDS_A_SEAT, Pokemon, Side
from game.pokemon.cards import Card, Kind, Status, Zone
from game.pokemon.effects.standing import Index
from game.pokemon.events import Flipped
from game.pokemon.options import Option
from game.pokemon.triggers import NO_SCOPE, Fired
from game.pokemon.view import View

_ACTIVE, _BENCH = Zone.ACTIVE, Zone.BENCH


class Battle(State):
    __slots__ = (
        *("attached", "built", "coins", "departed", "doomed", "felled", "index", "kit", "opening"),
        *("outsiders", "over", "pending", "played", "player", "retreated", "scope", "sides"),
        *("sketch", "stadium", "supported", "visited"),
    )

    def __init__(self, kit: Kit[Card], seed: int, first: int) -> None:
        super().__init__(seed)
        self.kit = kit
        self.sides: tuple[Side, ...] = (Side([]), Side([]))
        self.player = first
        self.opening = 0
        """The turns that were played before Sudden Death began."""
        self.stadium: tuple[int, int] | None = None
        """The card and its owner."""
        self.coins: tuple[bool, ...] = ()
        """How the next flips must land."""
        self.outsiders: tuple[tuple[int, int, Zone], ...] = ()
        """The Abilities that are used from a hand or a discard pile: card, index and zone."""
        self.index: Index | None = None
        """The rules in force, once they have been gathered. Whatever changes them drops it."""

        self.sketch = 0
        """In a playout of the AI, a seed from which each turn's luck starts afresh."""

        self.scope = NO_SCOPE
        self.played: int | None = None
        self.departed: Pokemon | None = None
        """The attacker, if its attack has taken it out of play."""
        self.pending: tuple[Fired, ...] = ()
        self.felled: tuple[tuple[int, int], ...] = ()
        """Each Pokémon to which an attack has just done lethal damage, and its attacker."""
        self.doomed: tuple[int, ...] = ()
        """Those that are Knocked Out, whatever their damage."""
        self.clear_turn()

    def clear_turn(self) -> None:
        self.attached = self.supported = self.retreated = False
        self.built = False
        """Whether a Stadium has been played."""
        self.visited = False
        """Whether the Stadium has been used."""
        self.over = False
        """Whether the turn ends once play has settled."""

    def note_outsiders(self) -> None:
        self.outsiders = tuple(
            (card, index, ability.use.zone)
            for card in sorted({card for owned in self.census() for card in owned})
            for index, ability in enumerate(self.kit.cards[card].abilities)
            if ability.use is not None and ability.use.zone is not None
        )

    @property
    def seats(self) -> int:
        return 2

    @property
    def toil(self) -> int:
        return 40 + sum(
            len(side.hand) + len(side.deck) // 10 + sum(len(each.attached) for each in side.team)
            for side in self.sides
        )

    @property
    def first_turn(self) -> bool:
        """Whether it is the first turn of the player whose turn it is."""
        return self.turn - self.opening <= 2

    @property
    def setting_up(self) -> bool:
        return self.turn == self.opening

    def find(self, number: int) -> Pokemon | None:
        if number >= 0:
            for pokemon in self.sides[number // IDS_A_SEAT].team:
                if pokemon.id == number:
                    return pokemon
        return None

    def zone_of(self, pokemon: Pokemon) -> Zone:
        side = self.sides[pokemon.seat]
        if pokemon is self.departed:
            return _ACTIVE
        return _BENCH if side.vacant or side.team[0] is not pokemon else _ACTIVE

    def basic_of(self, card: int) -> str:
        """The Basic at the foot of a Stage 2's line: as its record says, or as the kit shows."""
        printed = self.kit.cards[card]
        if printed.basic or printed.kind is not Kind.STAGE_2:
            return printed.basic
        middles = (each for each in self.kit.records if each.get("name") == printed.evolves_from)
        return str(next(middles, {}).get("evolvesFrom", ""))

    def toss(self, seat: int, status: Status | None = None) -> bool:
        """A player flips a coin: whether it is heads."""
        if self.coins:
            self.fixed = self.fixed or (("heads" if self.coins[0] else "tails",),)
            self.coins = self.coins[1:]
        heads = self.flip()
        self.emit(Flipped, seat, heads, status)
        return heads

    def sudden_death(self) -> None:
        opening.begin_again(self)

    def clone(self) -> Self:
        twin = self._blank_clone()
        twin.kit = self.kit
        twin.sides = (self.sides[0].clone(), self.sides[1].clone())
        twin.player = self.player
        twin.opening = self.opening
        twin.stadium = self.stadium
        twin.coins = self.coins
        twin.outsiders = self.outsiders
        twin.index = self.index
        twin.sketch = self.sketch
        twin.scope = self.scope if self.scope is NO_SCOPE else replace(self.scope)
        twin.played = self.played
        twin.departed = self.departed
        twin.pending = self.pending
        twin.felled = self.felled
        twin.doomed = self.doomed
        twin.attached = self.attached
        twin.supported = self.supported
        twin.retreated = self.retreated
        twin.built = self.built
        twin.visited = self.visited
        twin.over = self.over
        return twin

    def view(self, seat: int | None) -> View:
        return seeing.view_of(self, seat)

    def _deal_hidden_again(self, seat: int | None) -> None:
        self.coins = ()
        for owner, side in enumerate(self.sides):
            piles = (side.deck, side.hand, side.prizes, side.starters, side.held)
            dealt, self.seed = hidden.redealt(piles, seat, self.seed)
            side.deck, side.hand, side.prizes, side.starters, side.held = dealt
            if self.setting_up and owner != seat:
                opening.keep_basics(self, owner, seat)
            side.hand = hidden.as_hand(side.hand)

    def words(self, option: Option) -> Words:
        return notation.words(self, option)

    def position(self) -> Data | None:
        return position.written(self)

    def facts(self) -> Data:
        return position.facts(self)

    def census(self) -> tuple[Sequence[int], ...]:
        """Each player's cards."""
        return tuple(tuple(sorted(self._owned(seat))) for seat in (0, 1))

    def _owned(self, seat: int) -> list[int]:
        side = self.sides[seat]
        piles = (side.deck, side.hand, side.prizes, side.starters, side.held)
        cards = [card_of(held) for pile in piles for held in pile]
        cards += [*side.discard, *side.lost]
        cards += [card for pokemon in side.team for card in pokemon.every_card]
        if self.stadium is not None and self.stadium[1] == seat:
            cards.append(self.stadium[0])
        if self.played is not None and self.player == seat:
            cards.append(self.played)
        return cards

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Battle):
            return False
        one, two = self.clone(), other.clone()
        one.index = two.index = None
        return State.__eq__(one, two)

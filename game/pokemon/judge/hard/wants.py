"""What a card in hand is worth to its owner, and an Energy to the Pokémon that holds it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.collectible.hidden import card_of
from game.pokemon import refusals
from game.pokemon.board import HEALTHY, Pokemon, Scope
from game.pokemon.cards import Status
from game.pokemon.effects.base import find
from game.pokemon.effects.selectors import Cards, Pokemons, Source
from game.pokemon.judge.hard import book as sorts
from game.pokemon.judge.hard.blows import Blows
from game.pokemon.judge.hard.book import ANY, Book, Energy
from game.pokemon.state import Battle

_MAY_RETREAT = (None, refusals.Refusal.RETREAT_COST)
_REPEATS = (1.0, 0.5, 0.25, 0.12)
"""What the second of a kind is worth beside the first, and so on."""
_NEWCOMERS = (2.5, 2.2, 1.1, 0.65, 0.4, 0.25, 0.03)
"""What one more Basic is worth to a team of so many."""


class Wants(Blows):
    """One seat's view of a moment. It reads no card that the seat could not."""

    __slots__ = ("foe", "hand", "seat", "side")

    def __init__(self, book: Book, state: Battle, seat: int) -> None:
        super().__init__(book, state)
        self.seat = seat
        self.side = side = state.sides[seat]
        self.hand = list(map(card_of, side.hand))
        self.foe = (state.sides[1 - seat].team or side.team)[0]

    def want(self, card: int, hand: Sequence[int]) -> float:
        """What the card adds to these."""
        all_facts, habits, team = self.facts, self.habits, self.side.team
        facts = all_facts[card]
        sort = facts.sort
        if sort == sorts.ENERGY:
            held = sum([all_facts[each].sort == sort for each in hand])
            return habits.first_energy * _REPEATS[min(3, held)] + (len(facts.units[0]) > 1)
        if sort == sorts.SUPPORTER:
            if not facts.draws:
                return 4 if card in hand else 0.5 * habits.first_supporter
            held = sum([all_facts[each].draws for each in hand])
            return habits.first_supporter * _REPEATS[min(3, held)]
        if sort == sorts.EVOLUTION:
            return self._evolution(card, hand)
        if sort == sorts.BASIC:
            size = len(team) + sum([all_facts[each].sort == sort for each in hand])
            copies = hand.count(card) + sum([each.card == card for each in team])
            fit = 0.5 + facts.ceiling / 160 + 0.4 * any(heir in hand for heir in facts.heirs)
            return habits.basic * _NEWCOMERS[min(6, size)] * fit * 0.8**copies
        if sort == sorts.LEGEND:
            name = facts.card.name
            halves = {all_facts[each].card.half for each in hand if self._name(each) == name}
            if facts.card.half in halves or len(team) > 5:
                return 2
            return 4 * habits.half if halves else habits.half
        return 1 if sort == sorts.RESTORED else habits.card * (0.7 if card in hand else 1.1)

    def _name(self, card: int) -> str:
        return self.facts[card].card.name

    def _evolution(self, card: int, hand: Sequence[int]) -> float:
        all_facts, copies = self.facts, hand.count(card)
        ready = later = energy = 0
        for pokemon in self.side.team:
            lower = all_facts[pokemon.card]
            if card in lower.heirs:
                ready += 1
                energy = max(energy, len(pokemon.energy))
            elif card in lower.elders:
                later += 1
        worth = self.habits.evolution * (0.6 + all_facts[card].ceiling / 200)
        if copies < ready:
            return worth * (1 + 0.15 * min(3, energy)) * 0.8**copies
        if copies < ready + later or (
            not copies and any(card in all_facts[each].heirs for each in hand)
        ):
            return 0.4 * worth
        return 3 if copies else 4

    def worths(self, hand: Sequence[int]) -> list[float]:
        return [self.want(card, hand[:at]) for at, card in enumerate(hand)]

    def findable(self, cards: Cards) -> set[int]:
        """Face-down Prizes count as part of the deck, since their owner cannot tell them apart."""
        side = self.side
        if cards.source is Source.DISCARD:
            there = set(side.discard)
        else:
            there = set(map(card_of, side.deck + side.prizes))
        fitting = self.book.fitting.get(id(cards))
        if fitting is None:
            fitting = self.book.fitting[id(cards)] = frozenset(self._fitting(cards))
        return there & fitting

    def _fitting(self, cards: Cards) -> Iterable[int]:
        trait, scope = cards.trait, Scope(self.seat, ANY)
        if trait is None or find(trait, Pokemons):
            return self.facts
        return (card for card in self.facts if trait.fits(self.state, scope, card, None))

    def future(self, pokemon: Pokemon, energy: Energy) -> float:
        """What it will do in later turns with this Energy, if it is left alone."""
        habits, promise, foe = self.habits, self.book.promise, self.foe.card
        worth = promise(pokemon.card, energy, foe).worth
        for heir in self.facts[pokemon.card].heirs:
            if heir in self.hand:
                worth = max(worth, habits.heir_in_hand * promise(heir, energy, foe).worth)
        return habits.future * worth * (1 - habits.frailty * pokemon.damage / self.hp(pokemon))

    def holding(self, pokemon: Pokemon, energy: Energy) -> float:
        """The worth of a Pokémon with this Energy, in this turn and later."""
        side, foe = self.side, self.foe
        if pokemon is not side.team[0] or side.vacant:
            return self.future(pokemon, energy)
        gain, kills = self.strike(pokemon, energy, foe)
        doom = self.habits.doom * self.danger(pokemon, foe)[1] * (1 - 0.6 * kills)
        return (1 - doom) * self.future(pokemon, energy) + (0 if self.state.over else gain)

    def feeding(self, pokemon: Pokemon, card: int) -> float:
        """What one more Energy gains on a Pokémon."""
        energy = pokemon.energy
        return self.holding(pokemon, (*energy, card)) - self.holding(pokemon, energy)

    def starving(self, pokemon: Pokemon, card: int) -> float:
        """What a Pokémon loses with one of its Energy cards."""
        energy = pokemon.energy
        at = energy.index(card)
        return self.holding(pokemon, energy) - self.holding(pokemon, energy[:at] + energy[at + 1 :])

    def energy_in_hand(self) -> list[int]:
        """The kinds that can still be attached before the seat next attacks."""
        state = self.state
        if state.attached and state.player == self.seat and not state.over:
            return []
        return [card for card in dict.fromkeys(self.hand) if self.facts[card].units]

    def may_retreat(self, active: Pokemon) -> bool:
        """In the seat's next chance to, if it has the Energy."""
        state = self.state
        if state.player == self.seat and not state.over:
            return refusals.retreat_refusal(state, active) in _MAY_RETREAT
        return Status.PARALYZED not in active.statuses

    def forms(self, pokemon: Pokemon) -> list[Pokemon]:
        """The Pokémon, and what the hand can evolve it into before the seat next attacks."""
        state = self.state
        waits = state.player != self.seat or state.over
        if (pokemon.new and not waits) or state.turn + waits - state.opening <= 2:
            return [pokemon]
        heirs = [heir for heir in self.facts[pokemon.card].heirs if heir in self.hand]
        return [pokemon, *(replace(pokemon, card=h, statuses=HEALTHY, marks=()) for h in heirs)]

    def readiness(self, pokemon: Pokemon, foe: Pokemon, energies: Sequence[int]) -> float:
        """Its stance once it has the best of these Energy cards."""
        if not energies:
            return self.stance(pokemon, pokemon.energy, foe)
        return max([self.stance(pokemon, (*pokemon.energy, card), foe) for card in energies])

"""How good a position is for a seat, in points of about one damage each."""

from collections import Counter
from typing import NamedTuple

from game.collectible.hidden import card_of
from game.pokemon import cards as printed
from game.pokemon import figures, forecast, refusals
from game.pokemon.board import COUNTER, Pokemon, Side
from game.pokemon.cards import Attack, Kind, Status, Type, Unit
from game.pokemon.effects.standing import Aspect, rules_on
from game.pokemon.effects.traits import evolves, same_name
from game.pokemon.profiles import HINDRANCE, Punch, profiles_of
from game.pokemon.refusals import Refusal
from game.pokemon.state import Battle

_ANY_ENERGY: Unit = frozenset(Type)
_ATTACKERS = (1.0, 0.75, 0.4, 0.2, 0.1, 0.1)
"""How much the best attacker counts, the second best, and so on."""
_BODIES = (0, 0, 90, 120, 140, 154, 162)
"""What a team of so many is worth in itself: a lone Pokémon is one Knock Out from defeat."""
_LOW_DECK = 12


class Weights(NamedTuple):
    prize: float = 130
    wound: float = 0.65
    """The share of its Prizes that a Pokémon has given away when it is all but Knocked Out."""
    hp: float = 0.12
    stage: float = 22
    energy: float = 4
    ability: float = 14
    tool: float = 3
    stadium: float = 7
    potential: float = 1.0
    waiting: float = 0.62
    """What is left of an attack's worth for each Energy that it lacks."""
    strike: float = 0.95
    threat: float = 0.5
    victory: float = 1500
    card: float = 5


class Evaluation:
    def __init__(self, world: Battle, seat: int, weights: Weights) -> None:
        self.seat = seat
        self.weights = weights
        self.cards = world.kit.cards
        self.profiles = profiles_of(world.kit)
        side = world.sides[seat]
        owned = {card_of(held) for pile in (side.deck, side.hand, side.prizes) for held in pile}
        self._evolutions = [c for c in sorted(owned) if self.cards[c].kind in printed.EVOLUTIONS]
        self._heirs: dict[int, list[int]] = {}
        self._potentials: dict[tuple[int, bool, tuple[Unit, ...]], float] = {}

    def value(self, state: Battle) -> float:
        seat = self.seat
        mine, theirs = state.sides[seat], state.sides[1 - seat]
        value = self._side(state, seat) - self._side(state, 1 - seat)
        value += self._hand(state, mine) - 0.6 * self.weights.card * len(theirs.hand)
        if state.outcome is None and not (mine.vacant or theirs.vacant):
            value += self._exchange(state) * (1 if state.player == seat else -1)
        return value

    # What stands on the table

    def _side(self, state: Battle, seat: int) -> float:
        side, weights = state.sides[seat], self.weights
        value = weights.prize * -len(side.prizes) + _BODIES[len(side.team)]
        potentials = []
        for pokemon in side.team:
            hp = figures.max_hp(state, pokemon)
            value += self._body(pokemon, hp)
            potentials.append(self.potential(state, pokemon) * (1 - 0.5 * pokemon.damage / hp))
        potentials.sort(reverse=True)
        value += weights.potential * sum(map(float.__mul__, _ATTACKERS, potentials))
        if state.stadium is not None and state.stadium[1] == seat:
            value += weights.stadium
        short = _LOW_DECK - len(side.deck)
        if short > 0:
            value -= 1.5 * short**2 + (weights.victory if not side.deck else 0)
        lost = sum(self.cards[card].kind in printed.POKEMON for card in side.lost)
        return value - 2 * lost**2

    def _body(self, pokemon: Pokemon, hp: int) -> float:
        weights, card = self.weights, self.cards[pokemon.card]
        value = weights.hp * hp + weights.energy * len(pokemon.energy)
        value += weights.stage * (2 if card.kind is Kind.STAGE_2 else len(pokemon.under))
        value += weights.ability * self.profiles[pokemon.card].helps
        value += 2 * len(pokemon.marks)
        if pokemon.tool is not None:
            value += weights.tool * (1 + min(3, len(pokemon.energy)))
        damage = pokemon.damage
        if pokemon.statuses:
            damage += 2 * COUNTER * pokemon.poison * (Status.POISONED in pokemon.statuses)
            damage += 2 * COUNTER * (Status.BURNED in pokemon.statuses)
            value -= 4 * len(pokemon.statuses)
        return value - weights.wound * weights.prize * card.prizes * min(1.0, damage / hp)

    def potential(self, state: Battle, pokemon: Pokemon) -> float:
        """What it will do as an attacker, or once it has evolved."""
        units = figures.energy_of(state, pokemon)
        return self.promise(pokemon.card, pokemon.seat == self.seat, units)

    def promise(self, card: int, own: bool, units: tuple[Unit, ...]) -> float:
        key = (card, own, units)
        if key not in self._potentials:
            worths = [
                punch.power * self.weights.waiting ** len(figures.lacking(punch.attack.cost, units))
                for punch in self.profiles[card].punches
            ]
            heirs = [0.6 * self.promise(heir, own, units) for heir in self.heirs(card) if own]
            # The strongest attack counts by itself too, so that Energy towards it always helps.
            best, dearest = max([0.0, *worths, *heirs]), max([0.0, *worths[-1:], *heirs])
            self._potentials[key] = 0.6 * best + 0.4 * dearest
        return self._potentials[key]

    def heirs(self, card: int) -> list[int]:
        if card not in self._heirs:
            lower = self.cards[card]
            self._heirs[card] = [
                heir
                for heir in self._evolutions
                if evolves(self.cards[heir], lower)
                and lower.kind is not Kind.STAGE_2
                and self.cards[heir].kind is not lower.kind
            ]
        return self._heirs[card]

    # The hand

    def _hand(self, state: Battle, side: Side) -> float:
        value = sum(self.wants(state, [card_of(held) for held in side.hand]))
        if state.player == self.seat:
            # What a turn allows once is lost unless it is used.
            value += 11 * state.attached + 9 * state.supported
        return value

    def wants(self, state: Battle, hand: list[int]) -> list[float]:
        """What each card adds to the cards before it."""
        seen: Counter[object] = Counter()
        worths = []
        for card in hand:
            kind = self.cards[card].kind
            group = Kind.BASIC_ENERGY if kind in printed.ENERGY else kind
            key = group if group in (Kind.BASIC_ENERGY, Kind.SUPPORTER) else card
            worths.append(self._want(state, card, seen[key], hand))
            seen[key] += 1
        return worths

    def _want(self, state: Battle, card: int, before: int, hand: list[int]) -> float:
        one, each = self.cards[card], self.weights.card
        team = state.sides[self.seat].team
        if one.kind in printed.ENERGY:
            return (13, 7, 4)[before] if before < 3 else 2
        if one.kind is Kind.SUPPORTER:
            return (13, 7)[before] if before < 2 else 3
        if one.kind in printed.EVOLUTIONS:
            ready = sum(card in self.heirs(pokemon.card) for pokemon in team)
            line = any(same_name(one.basic, self.cards[pokemon.card].name) for pokemon in team)
            soon = line or any(card in self.heirs(h) for p in team for h in self.heirs(p.card))
            return 21 if before < ready else (8 if soon and not before else 3)
        if one.kind is Kind.BASIC:
            size = len(team) + before
            return 0.55 * (_BODIES[size + 1] - _BODIES[size]) if 0 < size < 6 else 2
        if one.half is not None:
            halves = {self.cards[c].half for c in hand if self.cards[c].name == one.name}
            return 2 if before else (15 if len(halves) == 2 else 7)
        return each if one.kind is not Kind.RESTORED else 1

    # The next two attacks

    def _exchange(self, state: Battle) -> float:
        """What the player to move stands to gain by attacking, less the other's answer."""
        mover, other = state.sides[state.player], state.sides[1 - state.player]
        attacker, defender = mover.team[0], other.team[0]
        own_move = state.player == self.seat
        spare = not (own_move or state.attached)
        gain, kills = self.strike(state, attacker, defender, spare)
        if refusals.retreat_refusal(state, attacker) in (None, Refusal.RETREAT_COST):
            cost = figures.retreat_cost(state, attacker)
            short = max(0, cost - len(figures.energy_of(state, attacker)))
            for relief in mover.team[1:]:
                if relief.energy or spare:
                    blow = self.strike(state, relief, defender, spare)[0]
                    # However dear the retreat, Energy towards it beats waiting for ever.
                    after = max(0.8 * blow - 5 - 14 * cost, 0.45 * blow)
                    gain = max(gain, after * 0.6**short)
        answer = self.strike(state, defender, attacker, spare=True)[0] * (1 - 0.7 * kills)
        weights = self.weights
        if own_move:
            return weights.strike * gain - weights.threat * answer
        return weights.threat * gain - 0.4 * weights.threat * answer

    def strike(
        self, state: Battle, attacker: Pokemon, defender: Pokemon, spare: bool
    ) -> tuple[float, float]:
        """Its best attack's gain and chance of a Knock Out. `spare` allows one more Energy."""
        units = figures.energy_of(state, attacker)
        best = (0.0, 0.0)
        for card, index, attack in figures.attacks_of(state, attacker):
            cost = figures.attack_cost(state, attacker, attack)
            chance = 1.0
            if figures.lacking(cost, units):
                if not spare or figures.lacking(cost, (*units, _ANY_ENERGY)):
                    continue
                chance = 0.75
            if chance := chance * _freedom(state, attacker, attack):
                gain, kills = self._gain(
                    state, attacker, self.profiles[card].punches[index], defender
                )
                best = max(best, (gain * chance, kills * chance))
        return best

    def _gain(
        self, state: Battle, attacker: Pokemon, punch: Punch, defender: Pokemon
    ) -> tuple[float, float]:
        weights, hp = self.weights, figures.max_hp(state, defender)
        prizes = self.cards[defender.card].prizes
        at_stake = weights.prize * prizes
        team = state.sides[defender.seat].team
        last = len(team) == 1 or prizes >= len(state.sides[attacker.seat].prizes)
        gain, kills = 0.5 * punch.extra, 0.0
        for chance, damage in forecast.outcomes(state, attacker, punch.attack, defender):
            if damage and damage >= hp - defender.damage:
                kills += chance
            else:
                gain += chance * weights.wound * at_stake * damage / hp
        if kills:
            loss = at_stake + self._body(defender, hp) + 0.5 * self.potential(state, defender) + 15
            gain += kills * (weights.victory if last else loss)
        return gain, kills


def _freedom(state: Battle, pokemon: Pokemon, attack: Attack) -> float:
    """The chance that it can make the attack when its turn comes."""
    if refusals.is_barred(state, pokemon, attack):
        return 0.0
    chance = 0.5 if pokemon.marks and rules_on(state, Aspect.FLIPS_TO_ATTACK, pokemon) else 1.0
    for status in pokemon.statuses - attack.despite:
        wakes = status is Status.ASLEEP and pokemon.seat != state.player
        chance *= 0.5 if wakes else HINDRANCE.get(status, 1.0)
    return chance

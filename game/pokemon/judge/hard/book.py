"""What `hard` remembers of a match's cards, so that a playout works nothing out twice."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.collectible.kit import Kit
from game.pokemon import cards as printed
from game.pokemon import figures
from game.pokemon.cards import Attack, Card, Kind, Type, Unit
from game.pokemon.effects import amounts
from game.pokemon.effects.base import Amount, Condition, Step, Whose, find, walk
from game.pokemon.effects.control import Flip, If
from game.pokemon.effects.selectors import Role
from game.pokemon.effects.standing import Aspect
from game.pokemon.effects.striking import Shaping
from game.pokemon.effects.traits import evolves, same_name
from game.pokemon.judge.hard.habits import HABITS, Habits
from game.pokemon.judge.hard.purposes import Purpose
from game.pokemon.profiles import profiles_of
from game.pokemon.state import Battle

BASIC, EVOLUTION, LEGEND, ENERGY, SUPPORTER, ITEM, TOOL, STADIUM, RESTORED = range(9)
"""The sorts of card, as numbers, which compare faster than the members of an enum."""
_SORTS = {
    Kind.BASIC: BASIC,
    Kind.STAGE_1: EVOLUTION,
    Kind.STAGE_2: EVOLUTION,
    Kind.LEGEND: LEGEND,
    Kind.BASIC_ENERGY: ENERGY,
    Kind.SPECIAL_ENERGY: ENERGY,
    Kind.SUPPORTER: SUPPORTER,
    Kind.ITEM: ITEM,
    Kind.TOOL: TOOL,
    Kind.STADIUM: STADIUM,
    Kind.RESTORED: RESTORED,
}
ANY = -1
"""An Energy card that is yet to be drawn, and may be of any type."""
_LUCK_ALONE = (Flip, If, Shaping, amounts.Times, amounts.Coins, amounts.Landed, amounts.Not)
_OVERKILL = 130
_SURPLUS = 3

Energy = tuple[int, ...]


class Technique(Struct, eq=False):
    attack: Attack
    purpose: Purpose
    power: float
    """What it is worth in an ordinary position, in points of damage."""
    steady: bool
    """Its base damage depends on nothing but coins."""
    growth: int
    """The damage that it gains for each Energy on the attacker."""
    bases: list[tuple[float, int]] | None = None
    """Each base damage with its chance, once a steady one has been forecast."""


class Facts(Struct):
    card: Card
    sort: int
    techniques: tuple[Technique, ...]
    play: Purpose | None
    uses: tuple[Purpose | None, ...]
    units: tuple[Unit, ...]
    stage: int
    helps: bool
    draws: bool
    heirs: tuple[int, ...] = ()
    """The cards of the match that evolve from it."""
    elders: tuple[int, ...] = ()
    """The Stage 2 cards of a Basic's line."""
    ceiling: float = 0.0
    """The power of the best attack of its line."""


class Promise(NamedTuple):
    """What a Pokémon with certain Energy is worth as an attacker."""

    worth: float
    ready: float
    """The power of the best attack that it can pay for."""


class Book:
    def __init__(self, kit: Kit[Card], cards: tuple[int, ...], habits: Habits = HABITS) -> None:
        self.kit, self.habits = kit, habits
        self.facts = {card: _facts(kit, card) for card in cards}
        self._payable: dict[tuple[int, Energy], tuple[Technique, ...]] = {}
        self._promises: dict[tuple[int, Energy, int], Promise] = {}
        self._affinities: dict[tuple[int, int], tuple[int, int]] = {}
        self._purposes: dict[tuple[Step, ...], Purpose] = {}
        self.fitting: dict[int, frozenset[int]] = {}
        """The cards that a search can find, by the identity of its noun phrase."""
        for facts in self.facts.values():
            self._trace(facts)
        for facts in self.facts.values():
            line = [facts, *(self.facts[heir] for heir in facts.heirs + facts.elders)]
            facts.ceiling = max((t.power for each in line for t in each.techniques), default=0.0)

    def _trace(self, lower: Facts) -> None:
        if lower.card.kind not in printed.POKEMON:
            return
        higher = {card: each.card for card, each in self.facts.items() if each.stage > lower.stage}
        lower.heirs = tuple(card for card, each in higher.items() if evolves(each, lower.card))
        names = [higher[heir].name for heir in lower.heirs]
        lower.elders = tuple(
            card
            for card, each in higher.items()
            if each.kind is Kind.STAGE_2
            and (same_name(each.basic, lower.card.name) or each.evolves_from in names)
        )

    def purpose_of(self, steps: tuple[Step, ...]) -> Purpose:
        if steps not in self._purposes:
            self._purposes[steps] = Purpose(steps)
        return self._purposes[steps]

    def units(self, energy: Energy) -> tuple[Unit, ...]:
        units: tuple[Unit, ...] = ()
        for card in energy:
            units += (frozenset(Type),) if card == ANY else self.facts[card].units
        return units

    def payable(self, card: int, energy: Energy) -> tuple[Technique, ...]:
        found = self._payable.get((card, energy))
        if found is None:
            units, known = self.units(energy), self.facts[card].techniques
            found = tuple(each for each in known if not figures.lacking(each.attack.cost, units))
            self._payable[card, energy] = found
        return found

    def affinity(self, attacker: int, defender: int) -> tuple[int, int]:
        """What Weakness multiplies damage by, and what it and Resistance then add."""
        found = self._affinities.get((attacker, defender))
        if found is None:
            types, target = self.facts[attacker].card.types, self.facts[defender].card
            times, plus = 1, 0
            for each in (*target.weaknesses, *target.resistances):
                if each.type in types:
                    times, plus = times * each.times, plus + each.plus
            found = self._affinities[attacker, defender] = times, plus
        return found

    def promise(self, card: int, energy: Energy, foe: int) -> Promise:
        """Against Pokémon like `foe`. What the card may evolve into counts too."""
        found = self._promises.get((card, energy, foe))
        if found is None:
            found = self._promises[card, energy, foe] = self._promise(card, energy, foe)
        return found

    def _promise(self, card: int, energy: Energy, foe: int) -> Promise:
        facts, units, habits = self.facts[card], self.units(energy), self.habits
        times, plus = self.affinity(card, foe)
        attacks = []
        for each in facts.techniques:
            damage = each.purpose.damage
            bonus = min(_OVERKILL, damage * times + plus) - min(_OVERKILL, damage) if damage else 0
            lacks = len(figures.lacking(each.attack.cost, units))
            surplus = min(_SURPLUS, len(units) + lacks - len(each.attack.cost))
            power = each.power + habits.matchup * bonus + 0.6 * each.growth * surplus
            attacks.append((max(0.0, power), lacks))
        worths = [power * habits.waiting**lacks for power, lacks in attacks]
        strongest, lacks = max(attacks, default=(0.0, 0))
        heirs = [
            habits.heir * self.promise(heir, energy, foe).worth
            for heir in facts.heirs or facts.elders
        ]
        # The strongest attack counts by itself too, so that Energy towards it always helps.
        best, aim = max([0.0, *worths, *heirs]), max([strongest * habits.waiting**lacks, *heirs])
        burnt = max((each.purpose.burns for each in facts.techniques), default=0)
        reserve = (habits.reserve + 4 * burnt) * min(len(units), 5) ** 0.7
        ready = max((power for power, lacks in attacks if not lacks), default=0.0)
        return Promise(0.5 * (best + aim) + reserve, ready)


def _facts(kit: Kit[Card], number: int) -> Facts:
    card, profile = kit.cards[number], profiles_of(kit)[number]
    rules = (rule for ability in card.abilities for rule in ability.rules)
    provision = (rule.units for rule in rules if rule.aspect is Aspect.ENERGY_PROVIDES)
    play = Purpose(card.play.steps) if card.play else None
    return Facts(
        card=card,
        sort=_SORTS[card.kind],
        techniques=tuple(_technique(punch.attack, punch.power) for punch in profile.punches),
        play=play,
        uses=tuple(Purpose(each.use.steps) if each.use else None for each in card.abilities),
        units=next(provision, card.provides) if card.provides else (),
        stage={Kind.STAGE_1: 1, Kind.STAGE_2: 2}.get(card.kind, 0),
        helps=profile.helps,
        draws=bool(play and sum(_usual(draw.count) for _chance, draw in play.draws) > 1),
    )


def _usual(number: object) -> int:
    return number if isinstance(number, int) else 4


def _technique(attack: Attack, power: float) -> Technique:
    parts = (each for each in walk(attack.before) if isinstance(each, Step | Amount | Condition))
    steady = all(isinstance(each, _LUCK_ALONE) for each in parts)
    purpose = Purpose((*attack.before, *attack.after), attack.damage)
    products = find(attack.before, amounts.Times)
    growth = max((each.each for each in products if _counts_own_energy(each)), default=0)
    return Technique(attack, purpose, power, steady, growth)


def _counts_own_energy(product: amounts.Times) -> bool:
    holders = (each.cards.on for each in find(product, amounts.NumberOfCards))
    return any(
        on.role is Role.THIS or (on.role is None and on.whose is not Whose.OPPONENTS)
        for on in holders
        if on is not None
    )


def book_of(state: Battle) -> Book:
    """A re-dealt world holds both decks, whose lists are taken to be open."""
    return _book(state.kit, tuple(sorted({card for owned in state.census() for card in owned})))


@lru_cache(maxsize=16)
def _book(kit: Kit[Card], cards: tuple[int, ...]) -> Book:
    return Book(kit, cards)

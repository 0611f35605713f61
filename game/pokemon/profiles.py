"""What a card is good for, read once from its effects. Worth is counted in points of damage."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.collectible.kit import Kit
from game.pokemon.board import COUNTER
from game.pokemon.cards import Attack, Card, Status
from game.pokemon.effects import amounts, control, fighting, striking
from game.pokemon.effects.base import Condition, Number, Step, Whose, find
from game.pokemon.effects.looking import Draw
from game.pokemon.effects.moving import Move
from game.pokemon.effects.placing import Goal
from game.pokemon.effects.selectors import Pokemons, Role, Source
from game.pokemon.effects.standing import Aspect

HINDRANCE = {Status.PARALYZED: 0.0, Status.ASLEEP: 0.0, Status.CONFUSED: 0.45}
"""What is left of an attack's worth under each Special Condition."""
STATUS_WORTH = {
    Status.PARALYZED: 35,
    Status.ASLEEP: 12,
    Status.CONFUSED: 18,
    Status.POISONED: 18,
    Status.BURNED: 18,
}
_TYPICAL_COUNT = 2.5
_CROWD = 2.5
"""How many Pokémon "each of" usually means."""
_SELF_IMPOSED = frozenset({Aspect.CANNOT_ATTACK, Aspect.CANNOT_RETREAT})


class Punch(NamedTuple):
    attack: Attack
    damage: float
    """To the Defending Pokémon, in an ordinary position."""
    extra: float
    """What its other effects are worth."""

    @property
    def power(self) -> float:
        return max(0.0, self.damage + self.extra)


class Profile(NamedTuple):
    punches: tuple[Punch, ...]
    helps: bool
    """It has an Ability that does it or its side good."""
    draws: bool
    spends_hand: bool
    """It throws the hand away, or draws more the smaller that is."""


class Profiles(dict[int, Profile]):
    def __init__(self, kit: Kit[Card]) -> None:
        self._kit = kit

    def __missing__(self, card: int) -> Profile:
        printed = self._kit.cards[card]
        draws, moves = find(printed.play, Draw), find(printed.play, Move)
        hinders = any(r.aspect in _SELF_IMPOSED for a in printed.abilities for r in a.rules)
        self[card] = Profile(
            punches=tuple(map(_punch, printed.attacks)),
            helps=bool(printed.abilities) and not hinders,
            draws=bool(draws),
            spends_hand=any(each.until for each in draws)
            or any(each.cards.source is Source.HAND for each in moves),
        )
        return self[card]


@lru_cache(maxsize=16)
def profiles_of(kit: Kit[Card]) -> Profiles:
    return Profiles(kit)


def _punch(attack: Attack) -> Punch:
    tally = Tally(attack.damage)
    tally.add((*attack.before, *attack.after), 1.0)
    return Punch(attack, tally.damage * tally.works, tally.extra * tally.works)


class Tally:
    def __init__(self, damage: float) -> None:
        self.damage = damage
        self.extra = 0.0
        self.works = 1.0
        self.coins = 1.0
        self.last = 1.0
        """Whose Pokémon "it" is: 1 for the opponent's, -1 for the attacker's own."""

    def add(self, steps: Iterable[Step], chance: float) -> None:
        for step in steps:
            match step:
                case control.Flip(coins):
                    self.coins = 2.0 if coins is None else self._typical(coins)
                case control.If(condition, then):
                    self.add(then, chance * self._chance(condition))
                case control.Repeat(times, inner):
                    self.add(inner, chance * self._typical(times))
                case control.Either(modes):
                    self.add(modes[0].steps, chance)
                case control.May() | control.By() | striking.AfterDamage():
                    self.add(step.steps, chance)
                case fighting.Choose(who, inner):
                    self.last = self._reach(who)
                    self.add(inner, chance)
                case striking.SetDamage(amount):
                    self.damage += chance * (self._typical(amount) - self.damage)
                case striking.AddDamage(amount):
                    self.damage += chance * self._typical(amount)
                case striking.Nothing():
                    self.works *= 1 - chance
                case _:
                    self.extra += chance * self._worth(step)

    def _chance(self, condition: Condition) -> float:
        if isinstance(condition, amounts.Landed):
            return float(0.5**self.coins)
        if isinstance(condition, amounts.Not):
            return 0.15 if isinstance(condition.condition, amounts.Done) else 0.5
        return 0.9 if isinstance(condition, amounts.Done) else 0.4

    def _typical(self, number: Number) -> float:
        match number:
            case int():
                return number
            case amounts.Times(each, count):
                return each * self._typical(count)
            case amounts.Coins():
                return self.coins / 2
            case amounts.Dealt():
                return self.damage
        return _TYPICAL_COUNT

    def _reach(self, who: Pokemons) -> float:
        """How many of the opponent's Pokémon, less how many of one's own."""
        if who.role is not None:
            return self.last if who.role is Role.IT else -1.0
        count = 1.0 if who.is_one else self._typical(who.choose) if who.choose else _CROWD
        return count * {Whose.OPPONENTS: 1.0, Whose.BOTH: 0.3}.get(who.whose, -1.0)

    def _worth(self, step: Step) -> float:
        match step:
            case striking.Hit(who, amount):
                return self._harm(who, self._typical(amount))
            case fighting.PutCounters(who, counters):
                return self._harm(who, COUNTER * self._typical(counters))
            case fighting.Afflict(who, statuses):
                return self._reach(who) * sum(STATUS_WORTH[each] for each in statuses)
            case fighting.Heal(who, amount):
                return -0.3 * self._reach(who) * (60 if amount is None else self._typical(amount))
            case fighting.KnockOut(who) | fighting.LeaveHp(who):
                return self._harm(who, 80)
            case striking.ChooseAttack(copied=True):
                return 50
            case control.Lasting(rule, _during, marks):
                on_itself = marks is not None and marks.role is Role.THIS
                return -15 if on_itself and rule.aspect in _SELF_IMPOSED else 10
            case Draw(count):
                return 4 * min(3, self._typical(count))
            case Move():
                return self._moved(step)
        return 0

    def _harm(self, who: Pokemons, damage: float) -> float:
        reach = self._reach(who)
        return damage * reach * (0.8 if reach > 0 else 0.4)

    def _moved(self, move: Move) -> float:
        cards = move.cards
        count = min(3, _TYPICAL_COUNT if cards.count is None else self._typical(cards.count))
        if cards.on is not None:
            return 0 if move.to.onto else count * (15 if self._reach(cards.on) > 0 else -9)
        gain = {Goal.ATTACHED: 12, Goal.EVOLVING: 15, Goal.BENCH: 8, Goal.HAND: 6}
        return count * gain.get(move.to.goal, 0)

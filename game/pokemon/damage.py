"""Damage, healing and Special Conditions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.pokemon import figures, triggers
from game.pokemon.board import COUNTER, Pokemon
from game.pokemon.cards import Attack, Ignored, Status
from game.pokemon.effects.standing import Aspect, Moment, Standing, amount_of, rules_on
from game.pokemon.effects.traits import same_name
from game.pokemon.events import Afflicted, Cause, Damaged, Healed, Recovered, Used

if TYPE_CHECKING:
    from game.pokemon.state import Battle

_EXCLUSIVE = frozenset({Status.ASLEEP, Status.CONFUSED, Status.PARALYZED})
NOTHING: frozenset[Ignored] = frozenset()


class Blow(NamedTuple):
    amount: int
    weak: bool = False
    resisted: bool = False


def is_about(standing: Standing, attack: Attack) -> bool:
    return not standing.attack or same_name(standing.attack, attack.name)


def base_damage(state: Battle, attacker: Pokemon, attack: Attack) -> int:
    for each in rules_on(state, Aspect.BASE_DAMAGE, attacker):
        if is_about(each, attack):
            return amount_of(state, each)
    return attack.damage


def reckon(
    state: Battle,
    attacker: Pokemon,
    attack: Attack,
    target: Pokemon,
    base: int,
    ignores: frozenset[Ignored] = NOTHING,
    benched: bool = False,
) -> Blow:
    """Base; the attacker's modifiers; Weakness; Resistance; the target's modifiers."""
    if base <= 0:
        return Blow(0)
    ignores = ignores | attack.ignores if ignores else attack.ignores
    amount, weak, resisted = base, False, False
    if target is not attacker:
        for each in rules_on(state, Aspect.DOES_MORE, attacker, target):
            if is_about(each, attack):
                amount += amount_of(state, each)
        if amount <= 0:
            return Blow(0)
    printed = state.kit.cards[target.card]
    if not benched and target is not attacker:
        types = figures.types_of(state, attacker)
        for weakness in printed.weaknesses:
            if weakness.type in types and _applies(state, target, Ignored.WEAKNESS, ignores):
                times = weakness.times
                for each in rules_on(state, Aspect.WEAKNESS_TIMES, target):
                    times = amount_of(state, each)
                amount, weak = amount * times + weakness.plus, True
        for resistance in printed.resistances:
            if resistance.type in types and _applies(state, target, Ignored.RESISTANCE, ignores):
                amount, resisted = amount + resistance.plus, True
    if not ignores or Ignored.EFFECTS not in ignores:
        for each in rules_on(state, Aspect.TAKES_LESS, target, attacker):
            if not each.text.on_heads and amount > 0:
                amount -= amount_of(state, each)
        for each in rules_on(state, Aspect.TAKES_NO_DAMAGE, target, attacker):
            if not each.text.on_heads and amount <= (amount_of(state, each) or amount):
                amount = 0
    return Blow(max(0, amount), weak, resisted)


def _applies(state: Battle, target: Pokemon, figure: Ignored, ignores: frozenset[Ignored]) -> bool:
    """Whether a printed Weakness or Resistance counts."""
    removal = Aspect.NO_WEAKNESS if figure is Ignored.WEAKNESS else Aspect.NO_RESISTANCE
    removed = Ignored.EFFECTS not in ignores and rules_on(state, removal, target)
    return figure not in ignores and not removed


def hit(state: Battle, target: Pokemon, base: int, ignores: frozenset[Ignored] = NOTHING) -> None:
    """The running attack does damage to a Pokémon."""
    scope = state.scope
    attacker, attack = state.find(scope.this) or state.departed, scope.attack
    if attacker is None or attack is None or base <= 0:
        return
    benched = state.sides[target.seat].active is not target
    amount, weak, resisted = reckon(state, attacker, attack, target, base, ignores, benched)
    if Ignored.EFFECTS not in attack.ignores and Ignored.EFFECTS not in ignores:
        amount = _after_dodging(state, attacker, target, amount)
    state.emit(Damaged, target.who, amount, Cause.ATTACK, weak, resisted)
    if amount == 0:
        return
    if amount >= figures.remaining_hp(state, target):
        left = _hp_when_enduring(state, target)
        target.damage = figures.max_hp(state, target) - left if left else target.damage + amount
        if not left:
            state.felled += ((target.id, attacker.id),)
    else:
        target.damage += amount
    if target.seat != attacker.seat:
        target.suffered += amount
        scope.dealt += 0 if benched else amount
        triggers.fire(state, Moment.DAMAGED, target, attacker=attacker.id)


def _after_dodging(state: Battle, attacker: Pokemon, target: Pokemon, amount: int) -> int:
    for each in rules_on(state, Aspect.TAKES_LESS, target, attacker):
        if each.text.on_heads and amount > 0 and _lucky(state, each, target):
            amount = max(0, amount - amount_of(state, each))
    for each in rules_on(state, Aspect.TAKES_NO_DAMAGE, target, attacker):
        if each.text.on_heads and amount > 0 and _lucky(state, each, target):
            amount = 0
    return amount


def _hp_when_enduring(state: Battle, target: Pokemon) -> int:
    for each in rules_on(state, Aspect.ENDURES, target):
        if _lucky(state, each, target):
            return amount_of(state, each)
    return 0


def _lucky(state: Battle, standing: Standing, pokemon: Pokemon) -> bool:
    if standing.power is not None:
        state.emit(Used, pokemon.seat, standing.scope.card, standing.ability, pokemon.who)
    return not standing.text.on_heads or state.toss(pokemon.seat)


def put_counters(
    state: Battle, pokemon: Pokemon, counters: int, cause: Cause = Cause.COUNTERS
) -> None:
    if counters > 0:
        pokemon.damage += counters * COUNTER
        state.emit(Damaged, pokemon.who, counters * COUNTER, cause)


def can_heal(state: Battle, pokemon: Pokemon) -> bool:
    return pokemon.damage > 0 and not rules_on(state, Aspect.CANNOT_HEAL, pokemon)


def take_off(state: Battle, pokemon: Pokemon, damage: int) -> int:
    """Remove up to so much damage, whether it is healed or moved, and say how much."""
    damage = min(damage, pokemon.damage)
    if damage > 0:
        pokemon.damage -= damage
        state.emit(Healed, pokemon.who, damage)
    return damage


def can_catch(state: Battle, pokemon: Pokemon, status: Status) -> bool:
    """Only an Active Pokémon has Special Conditions."""
    immunities = rules_on(state, Aspect.IMMUNE, pokemon)
    return state.sides[pokemon.seat].active is pokemon and not any(
        status in each.text.statuses for each in immunities
    )


def afflict(state: Battle, pokemon: Pokemon, status: Status) -> None:
    kept = pokemon.statuses - _EXCLUSIVE if status in _EXCLUSIVE else pokemon.statuses
    pokemon.statuses = kept | {status}
    if status is Status.POISONED:
        pokemon.poison = 1
    if status in _EXCLUSIVE:
        pokemon.numb = status is Status.PARALYZED and pokemon.seat == state.player
    state.emit(Afflicted, pokemon.who, status)


def cure(state: Battle, pokemon: Pokemon, statuses: Iterable[Status]) -> None:
    for status in sorted(pokemon.statuses.intersection(statuses)):
        pokemon.statuses -= {status}
        if status is Status.POISONED:
            pokemon.poison = 1
        pokemon.numb = pokemon.numb and status is not Status.PARALYZED
        state.emit(Recovered, pokemon.who, status)

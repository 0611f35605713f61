"""The current figures of a Pokémon in play: what is printed, as rules in force change it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from game.engine.effort import work
from game.pokemon.board import BENCH_SIZE, Pokemon
from game.pokemon.cards import Attack, Kind, Type, Unit
from game.pokemon.effects.standing import Aspect, amount_of, listed, rules_for, rules_on, total

if TYPE_CHECKING:
    from game.pokemon.state import Battle

# Named once, because looking up a member of an enum is slow and these run in every playout.
_HP_IS, _MORE_HP, _TYPE_IS = Aspect.HP_IS, Aspect.MORE_HP, Aspect.TYPE_IS
_PROVIDES, _BECOMES = Aspect.ENERGY_PROVIDES, Aspect.ENERGY_BECOMES
_FREE, _DEARER = Aspect.ATTACKS_FREE, Aspect.ATTACKS_COST_MORE


def max_hp(state: Battle, pokemon: Pokemon) -> int:
    for fixed in rules_on(state, _HP_IS, pokemon):
        return amount_of(state, fixed)
    return state.kit.cards[pokemon.card].hp + total(state, _MORE_HP, pokemon)


def remaining_hp(state: Battle, pokemon: Pokemon) -> int:
    return max_hp(state, pokemon) - pokemon.damage


def types_of(state: Battle, pokemon: Pokemon) -> tuple[Type, ...]:
    for changed in rules_on(state, _TYPE_IS, pokemon):
        return tuple(sorted(changed.text.units[0]))
    return state.kit.cards[pokemon.card].types


def retreat_cost(state: Battle, pokemon: Pokemon) -> int:
    if rules_on(state, Aspect.RETREAT_FREE, pokemon):
        return 0
    printed = state.kit.cards[pokemon.card].retreat
    return max(0, printed + total(state, Aspect.RETREAT_MORE, pokemon))


def bench_room(state: Battle, seat: int) -> int:
    size = BENCH_SIZE
    if listed(state, Aspect.BENCH_SIZE):
        limits = rules_for(state, Aspect.BENCH_SIZE, seat)
        size = min([size, *(amount_of(state, each) for each in limits)])
    side = state.sides[seat]
    return size - len(side.team) + (not side.vacant)


def provided(state: Battle, pokemon: Pokemon, card: int) -> tuple[Unit, ...]:
    """The Energy that one attached card gives."""
    work(3 + 2 * len(listed(state, _PROVIDES)))
    units = state.kit.cards[card].provides
    for each in listed(state, _PROVIDES):
        if each.text.cards.fits(state, each.scope, card, None) and each in rules_on(
            state, _PROVIDES, pokemon
        ):
            units = each.text.units
    for each in rules_on(state, _BECOMES, pokemon):
        units = each.text.units * len(units)
    return units


def energy_of(state: Battle, pokemon: Pokemon) -> tuple[Unit, ...]:
    units: tuple[Unit, ...] = ()
    if listed(state, _PROVIDES) or listed(state, _BECOMES):
        for card in pokemon.energy:
            units += provided(state, pokemon, card)
        return units
    cards = state.kit.cards
    for card in pokemon.energy:
        units += cards[card].provides
    return units


def attack_cost(state: Battle, pokemon: Pokemon, attack: Attack) -> tuple[Type, ...]:
    cost = () if rules_on(state, _FREE, pokemon) else attack.cost
    more = total(state, _DEARER, pokemon)
    return cost + (Type.COLORLESS,) * more if more else cost


@lru_cache(maxsize=1 << 14)
def lacking(cost: tuple[Type, ...], units: tuple[Unit, ...]) -> tuple[Type, ...]:
    """The fewest symbols of a cost that this Energy leaves unpaid."""
    typed = [symbol for symbol in cost if symbol is not Type.COLORLESS]
    paying: dict[int, int] = {}
    unpaid = [typed[at] for at in range(len(typed)) if not _assign(at, typed, units, paying, set())]
    colorless = len(cost) - len(typed) - (len(units) - len(paying))
    return (*unpaid, *[Type.COLORLESS] * colorless)


def _assign(
    symbol: int,
    typed: Sequence[Type],
    units: Sequence[Unit],
    paying: dict[int, int],
    seen: set[int],
) -> bool:
    """Find a unit for a symbol, moving others along if need be (Kuhn's augmenting path)."""
    for at, unit in enumerate(units):
        if typed[symbol] in unit and at not in seen:
            seen.add(at)
            if at not in paying or _assign(paying[at], typed, units, paying, seen):
                paying[at] = symbol
                return True
    return False


def attacks_of(state: Battle, pokemon: Pokemon) -> list[tuple[int, int, Attack]]:
    """Each attack that it has or borrows, with the card that prints it and its index there."""
    cards = state.kit.cards
    sources = [pokemon.card]
    if rules_on(state, Aspect.RECALLS_ATTACKS, pokemon):
        sources += pokemon.under
    for each in rules_on(state, Aspect.BORROWS_ATTACKS, pokemon):
        sources += [other.card for other in each.text.versus.all(state, each.scope)]
    if rules_on(state, Aspect.BORROWS_LOST_ATTACKS, pokemon):
        lost = (card for side in state.sides for card in side.lost)
        sources += [card for card in lost if cards[card].kind is not Kind.LEGEND]
    return [
        (card, index, attack)
        for card in dict.fromkeys(sources)
        for index, attack in enumerate(cards[card].attacks)
    ]

"""Text that is always on, or on for a turn: rules that bend the game, and triggers."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from game.engine.effort import work
from game.pokemon.board import Mark, Pokemon, Scope
from game.pokemon.cards import Ability, Power, Status, Unit
from game.pokemon.effects.base import Condition, Number, Step, Trait, value
from game.pokemon.effects.selectors import THIS, Pokemons, Role
from game.pokemon.options import NONE

if TYPE_CHECKING:
    from game.pokemon.state import Battle

CHOSEN = "the chosen attack"


class Aspect(StrEnum):
    """What a rule changes about the Pokémon that it is `on`."""

    DOES_MORE = "does more"
    """Before Weakness and Resistance. A negative amount is less."""
    BASE_DAMAGE = "base damage"
    TAKES_LESS = "takes less"
    """After Weakness and Resistance."""
    TAKES_NO_DAMAGE = "takes no damage"
    """With an amount, only damage up to it."""
    TAKES_NO_EFFECTS = "takes no effects"
    NO_WEAKNESS = "no weakness"
    NO_RESISTANCE = "no resistance"
    WEAKNESS_TIMES = "weakness times"
    ENDURES = "endures"
    """An attack's damage leaves it with `amount` HP instead of none."""
    MORE_HP = "more hp"
    HP_IS = "hp is"
    TYPE_IS = "type is"
    CANNOT_HEAL = "cannot heal"
    IMMUNE = "immune"
    BURN_COUNTERS = "burn counters"
    RETREAT_MORE = "retreat more"
    RETREAT_FREE = "retreat free"
    CANNOT_RETREAT = "cannot retreat"
    ATTACKS_COST_MORE = "attacks cost more"
    ATTACKS_FREE = "attacks free"
    CANNOT_ATTACK = "cannot attack"
    """With `attack`, only that one."""
    ONLY_ATTACK = "only attack"
    FLIPS_TO_ATTACK = "flips to attack"
    MAY_FLIP_AGAIN = "may flip again"
    BORROWS_ATTACKS = "borrows attacks"
    """Those of `versus`."""
    BORROWS_LOST_ATTACKS = "borrows lost attacks"
    RECALLS_ATTACKS = "recalls attacks"
    """Those of its lower Stages."""
    ENERGY_PROVIDES = "energy provides"
    ENERGY_BECOMES = "energy becomes"
    NO_POWERS = "no powers"
    GIVES_NO_PRIZES = "gives no prizes"
    TAKES_MORE_PRIZES = "takes more prizes"
    RETURNS_TO_HAND = "returns to hand"
    """When an attack's damage Knocks it Out."""
    IS_LOST = "is lost"
    """When it is Knocked Out, its attached cards being discarded."""
    BANISHES = "banishes"
    """What its attack's damage Knocks Out goes to the Lost Zone, with all attached cards."""

    # These are on the players whose Pokémon `on` speaks of.
    CANNOT_PLAY = "cannot play"
    BENCH_SIZE = "bench size"


class Rule(Struct, frozen=True):
    aspect: Aspect
    on: Pokemons = THIS
    amount: Number = 0
    when: tuple[Condition, ...] = ()
    versus: Pokemons | None = None
    """The other party of an attack, if it matters."""
    attack: str = ""
    cards: Trait | None = None
    units: tuple[Unit, ...] = ()
    statuses: frozenset[Status] = frozenset()
    power: Power | None = None
    on_heads: bool = False
    """A coin is flipped each time that it would apply."""


class Moment(StrEnum):
    BENCHED = "benched"
    """From the hand, as are the next three."""
    EVOLVED = "evolved"
    GIVEN_ENERGY = "given energy"
    THIS_ATTACHED = "this attached"
    DAMAGED = "damaged"
    """By an opponent's attack, as is the next."""
    KNOCKED_OUT = "knocked out"
    BETWEEN_TURNS = "between turns"


class Trigger(Struct, frozen=True):
    moment: Moment
    on: Pokemons = THIS
    cards: Trait | None = None
    """What must have been played."""
    when: tuple[Condition, ...] = ()
    steps: tuple[Step, ...] = ()


class Standing(NamedTuple):
    """A rule or a trigger that is in the game, and where it comes from."""

    text: Any
    scope: Scope
    """Shared, and so never changed."""
    ability: int = 0
    power: Power | None = None
    attack: str = ""


_ID = attrgetter("id")
# Named once, because looking up a member of an enum is slow and these run in every playout.
_THIS, _CANNOT_PLAY, _NO_POWERS = Role.THIS, Aspect.CANNOT_PLAY, Aspect.NO_POWERS

Index = dict[Aspect | Moment, list[Standing]]


def index_of(state: Battle) -> Index:
    """Everything in force, by aspect or moment. The state keeps it until the table changes."""
    index: Index = {}
    cards = state.kit.cards
    for seat, side in enumerate(state.sides):
        # In an order that a switch does not change, so that a switch need not drop the index.
        for pokemon in sorted(side.team, key=_ID):
            for card in (pokemon.card, *pokemon.attached):
                if abilities := cards[card].abilities:
                    _add_abilities(index, abilities, Scope(seat, card, pokemon.id))
            if pokemon.marks:
                _add_marks(index, pokemon.marks, state.turn, seat, pokemon.id)
        if side.marks:
            _add_marks(index, side.marks, state.turn, seat, NONE)
    if state.stadium is not None:
        card, seat = state.stadium
        _add_abilities(index, cards[card].abilities, Scope(seat, card))
    state.index = index
    return index


def _add_abilities(index: Index, abilities: Sequence[Ability], scope: Scope) -> None:
    for number, ability in enumerate(abilities):
        if ability.use is not None and ability.use.zone is not None:
            continue
        for rule in ability.rules:
            standing = Standing(rule, scope, number, ability.power, rule.attack)
            index.setdefault(rule.aspect, []).append(standing)
        for trigger in ability.triggers:
            standing = Standing(trigger, scope, number, ability.power)
            index.setdefault(trigger.moment, []).append(standing)


def _add_marks(index: Index, marks: Sequence[Mark], turn: int, seat: int, this: int) -> None:
    for mark in marks:
        if mark.turn == turn:
            attack = mark.attack or mark.rule.attack
            standing = Standing(mark.rule, Scope(seat, mark.card, this), attack=attack)
            index.setdefault(mark.rule.aspect, []).append(standing)


def listed(state: Battle, key: Aspect | Moment) -> Sequence[Standing]:
    index = state.index
    return (index_of(state) if index is None else index).get(key, ())


def rules_on(
    state: Battle, key: Aspect | Moment, pokemon: Pokemon, other: Pokemon | None = None
) -> Sequence[Standing]:
    """What applies to a Pokémon now. `other` is the Pokémon that it attacks or is attacked by."""
    index = state.index
    candidates = (index_of(state) if index is None else index).get(key)
    if candidates is None:
        return ()
    work(2 * len(candidates))
    found = []
    for each in candidates:
        text, scope = each.text, each.scope
        # Most rules are about their own Pokémon, and most questions about another.
        if (
            (text.on.role is not _THIS or scope.this == pokemon.id)
            and text.on.includes(state, scope, pokemon)
            and (other is None or text.versus is None or text.versus.includes(state, scope, other))
            and works(state, each)
        ):
            found.append(each)
    return found


def rules_for(state: Battle, aspect: Aspect, seat: int) -> list[Standing]:
    """What applies to a player now."""
    return [
        each
        for each in listed(state, aspect)
        if seat in each.text.on.whose.seats(each.scope) and works(state, each)
    ]


def may_play(state: Battle, seat: int, card: int) -> bool:
    """Whether no rule keeps this card in the player's hand."""
    return not listed(state, _CANNOT_PLAY) or not any(
        each.text.cards.fits(state, each.scope, card, None)
        for each in rules_for(state, Aspect.CANNOT_PLAY, seat)
    )


def is_on(state: Battle, standing: Standing) -> bool:
    when = standing.text.when
    return not when or all(condition.holds(state, standing.scope) for condition in when)


def works(state: Battle, standing: Standing) -> bool:
    text, scope, _number, power, _attack = standing
    if not is_on(state, standing):
        return False
    if power is None or not listed(state, _NO_POWERS):
        return True
    # A lock spares every lock of its own kind, or two of them would switch each other off.
    if isinstance(text, Rule) and text.aspect is Aspect.NO_POWERS and text.power is power:
        return True
    return not is_locked(state, power, state.find(scope.this), scope.seat)


def is_locked(state: Battle, power: Power, pokemon: Pokemon | None, seat: int) -> bool:
    """Whether a Pokémon has lost this kind of power. `None` is a card of the seat's out of play."""
    work(2 * len(listed(state, _NO_POWERS)))
    return any(
        each.text.power is power
        and (
            each.text.on.includes(state, each.scope, pokemon)
            if pokemon is not None
            else each.text.cards is not None and seat in each.text.on.whose.seats(each.scope)
        )
        and is_on(state, each)
        for each in listed(state, _NO_POWERS)
    )


def amount_of(state: Battle, standing: Standing) -> int:
    return value(standing.text.amount, state, standing.scope)


def total(state: Battle, aspect: Aspect, pokemon: Pokemon) -> int:
    rules = rules_on(state, aspect, pokemon)
    return sum(amount_of(state, each) for each in rules) if rules else 0


def is_shielded(state: Battle, scope: Scope, pokemon: Pokemon) -> bool:
    """Whether the running text is an attack whose effects do not reach this Pokémon."""
    if scope.attack is None or not listed(state, Aspect.TAKES_NO_EFFECTS):
        return False
    attacker = state.find(scope.this) or state.departed
    return bool(rules_on(state, Aspect.TAKES_NO_EFFECTS, pokemon, attacker))

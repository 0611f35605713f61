"""Where a player's mana can come from (106, 605)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.magic.events import ManaAdded
from game.magic.meaning import amount, is_true, matches, named
from game.magic.meaning.filters import chosen
from game.magic.model.amounts import Event
from game.magic.model.cards import Ability, Activated, Card, Triggered
from game.magic.model.changes import Act
from game.magic.model.costs import KINDS, Cost, Loyalty, TapSymbol
from game.magic.model.effects import AddMana
from game.magic.model.joining import If
from game.magic.model.references import SUBJECT, YOU
from game.magic.model.terms import BASIC_LAND_TYPES, Effect, Filter, Quality, Type, Wording, walk
from game.magic.objects import Earmarked, Happening, Scope
from game.magic.options import ManaAbility
from game.magic.restrictions import ability_scope, cannot, is_sick
from game.magic.state import Game
from game.magic.triggers import makes_mana

TAP = Cost(payments=(TapSymbol(),))
MOST_MANA = 10_000

_INTRINSIC = {
    -1 - place: Activated(
        TAP,
        AddMana((kind,)),
        wording=Wording(f"{{T}}: Add {{{kind}}}.", f"{{T}}: Aggiungi {{{kind}}}."),
    )
    for place, kind in enumerate(BASIC_LAND_TYPES.values())
}
"""The abilities of the basic land types (305.6), which take the places below zero."""
_PLACES = dict(zip(BASIC_LAND_TYPES, _INTRINSIC, strict=True))


class Yield(NamedTuple):
    """One way of getting mana from one permanent."""

    option: ManaAbility
    total: str
    """With what mana triggers will add."""
    only_for: Filter | None = None
    price: Cost | None = None
    """Its cost, unless tapping is all there is to it."""


def ability_at(state: Game, thing: int, place: int) -> Ability:
    return _INTRINSIC[place] if place < 0 else state.card(thing).abilities[place]


@lru_cache(maxsize=4096)
def is_mana_ability(ability: Activated) -> bool:
    return makes_mana(ability.effect) and not any(
        type(each) is Loyalty for each in ability.cost.payments
    )


def mana_abilities(state: Game, thing: int) -> list[tuple[int, Activated]]:
    card = state.card(thing)
    silenced = thing in state.board.silenced or Type.LAND not in card.types
    return _mana_abilities(card.abilities, frozenset() if silenced else card.subtypes)


def _mana_abilities(
    abilities: tuple[Ability, ...], land_types: frozenset[str]
) -> list[tuple[int, Activated]]:
    found = [
        (place, each)
        for place, each in enumerate(abilities)
        if type(each) is Activated and is_mana_ability(each)
    ]
    return found + [(at, _INTRINSIC[at]) for kind, at in _PLACES.items() if kind in land_types]


def choices(state: Game, scope: Scope, add: AddMana) -> tuple[str, ...]:
    """Each thing that this could add now."""
    options = add.options
    if add.like == SUBJECT and isinstance(scope.ability, Triggered):
        options = tuple(dict.fromkeys(scope.mana))
    elif add.like is not None:
        lands = named(state, scope, add.like)
        could = {kind for land in lands for kind in _could_produce(state, land)}
        options = tuple(kind for kind in KINDS if kind in could and kind in (options or KINDS))
    elif not options:
        options = tuple(chosen(state, scope, Quality.COLOUR))
    if add.times == 1:
        return options
    times = min(amount(state, scope, add.times), MOST_MANA)
    return tuple(each * times for each in options) if times > 0 else ()


def _could_produce(state: Game, land: int) -> Iterator[str]:
    """106.7. Lands that ask each other would never answer, so those count for nothing."""
    for _place, ability in mana_abilities(state, land):
        for add in walk(ability.effect):
            if isinstance(add, AddMana) and add.like is None:
                yield from "".join(choices(state, state.scope_of(land), replace(add, times=1)))


def add_mana(state: Game, seat: int, source: int, mana: str, only_for: Filter | None) -> None:
    player = state.players[seat]
    if only_for is None:
        state.alter(seat, pool="".join(sorted(player.pool + mana, key=KINDS.index)))
    else:
        marked = tuple(Earmarked(kind, only_for, source) for kind in mana)
        state.alter(seat, earmarked=player.earmarked + marked)
    if state.events is not None:
        state.emit(ManaAdded, seat, state.who(source), mana)


def yields_of(state: Game, seat: int, thing: int) -> list[Yield]:
    """What a permanent could add, if any price beyond tapping can be paid."""
    found: list[Yield] = []
    abilities = mana_abilities(state, thing)
    if not abilities or (state.board.rules and cannot(state, thing, Act.ACTIVATE)):
        return found
    ready = not state.objects[thing].tapped and not is_sick(state, thing)
    listening = Event.TAPPED_FOR_MANA in state.board.listeners
    for place, ability in abilities:
        cost, effect = ability.cost, ability.effect
        taps = TAP.payments[0] in cost.payments
        if taps and not ready:
            continue
        scope = replace(ability_scope(state, thing, place), ability=ability)
        if not is_true(state, scope, ability.only_if) or is_used_up(state, thing, ability):
            continue
        effect = _branch(state, scope, effect)
        plain = isinstance(effect, AddMana) and effect.who == YOU
        add = next((each for each in walk(effect) if isinstance(each, AddMana)), None)
        price = None if plain and cost == TAP else cost
        for mana in (add and choices(state, scope, add)) or (() if price is None else ("",)):
            totals = _with_triggers(state, seat, thing, mana) if taps and listening else [mana]
            option = ManaAbility(thing, place, mana)
            found += [
                Yield(option, total, add.only_for if add else None, price) for total in totals
            ]
    return found


@lru_cache(maxsize=4096)
def plain_mana(card: Card) -> tuple[tuple[int, str], ...] | None:
    """A short cut for `yields_of`, if tapping it always gives the same choice of mana."""
    found = []
    land_types = card.subtypes if Type.LAND in card.types else frozenset()
    for place, each in _mana_abilities(card.abilities, land_types):
        add = each.effect
        if not isinstance(add, AddMana) or each != Activated(TAP, AddMana(add.options)):
            return None
        if not add.options:
            return None
        found += [(place, mana) for mana in add.options]
    return tuple(found)


def choices_printed(card: Card) -> str:
    """The kinds of mana that a card could make, as far as can be told without a game."""
    land_types = card.subtypes if Type.LAND in card.types else frozenset()
    effects = tuple(each.effect for _place, each in _mana_abilities(card.abilities, land_types))
    adds = [each for each in walk(effects) if isinstance(each, AddMana)]
    made = "".join("".join(each.options) or KINDS for each in adds)
    return "".join(kind for kind in KINDS if kind in made)


def is_used_up(state: Game, thing: int, ability: Activated) -> bool:
    return ability.per_turn is not None and state.used.count((thing, ability)) >= ability.per_turn


def _branch(state: Game, scope: Scope, effect: Effect) -> Effect:
    while isinstance(effect, If):
        effect = effect.then if is_true(state, scope, effect.condition) else effect.otherwise
    return effect


def _with_triggers(state: Game, seat: int, thing: int, mana: str) -> list[str]:
    totals = [mana]
    tapping = Happening(Event.TAPPED_FOR_MANA, thing, seat, mana=mana)
    for source, when in state.board.listeners[Event.TAPPED_FOR_MANA]:
        ability, add = source.ability, source.ability.effect
        scope = source.scope(state)
        scope = replace(scope, ability=ability, subject=(thing,), other=(seat,), mana=mana)
        if (
            when is not None
            and isinstance(add, AddMana)
            and matches(state, scope, when, tapping)
            and is_true(state, scope, ability.condition)
            and is_true(state, scope, ability.provided)
            and seat in named(state, scope, add.who)
        ):
            totals = [each + more for each in totals for more in choices(state, scope, add) or [""]]
    return totals

"""What each part of a continuous effect does to an object's characteristics, and in which layer."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.magic.meaning import amount
from game.magic.meaning.filters import NOT_CREATURE_TYPES, chosen
from game.magic.model import changes as c
from game.magic.model.cards import Card
from game.magic.model.terms import (
    BASIC_LAND_TYPES,
    LAND_TYPES,
    Change,
    Colour,
    Keyword,
    Quality,
    Type,
)
from game.magic.objects import Scope

if TYPE_CHECKING:
    from game.magic.state import Game


class Layer(IntEnum):
    """613.1 and 613.3. Layer 1 is an object's own `card`, and no effect changes text."""

    CONTROL = auto()
    TYPE = auto()
    COLOUR = auto()
    ABILITY = auto()
    DEFINED_SIZE = auto()
    SET_SIZE = auto()
    BOOST = auto()
    COUNTERS = auto()
    SWITCH = auto()
    RULES = auto()


_BELONGS_TO = {
    "Aura": Type.ENCHANTMENT,
    "Shrine": Type.ENCHANTMENT,
    "Equipment": Type.ARTIFACT,
    "Fortification": Type.ARTIFACT,
} | dict.fromkeys(LAND_TYPES, Type.LAND)


@cache
def size_of_counter(kind: str) -> tuple[int, int]:
    found = re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def _subtypes(state: Game, scope: Scope, change: c.AddTypes | c.SetTypes) -> frozenset[str]:
    word = change.chosen and chosen(state, scope, change.chosen)
    return change.subtypes | {word} if word else change.subtypes


def _retyped(card: Card, types: frozenset[Type]) -> Card:
    """Subtypes go with the card type that they belong to (204.1a)."""
    lost = card.types - types
    kept = frozenset(
        each for each in card.subtypes if _BELONGS_TO.get(each, Type.CREATURE) not in lost
    )
    return replace(card, types=types, subtypes=kept)


def _add_types(state: Game, scope: Scope, change: c.AddTypes, thing: int, card: Card) -> Card:
    return replace(
        card,
        types=card.types | change.types,
        subtypes=card.subtypes | _subtypes(state, scope, change),
        supertypes=card.supertypes | change.supertypes,
    )


def _set_types(state: Game, scope: Scope, change: c.SetTypes, thing: int, card: Card) -> Card:
    card = _retyped(card, change.types or card.types)
    new = _subtypes(state, scope, change)
    kinds = {_BELONGS_TO.get(each) for each in new}
    kept = {each for each in card.subtypes if _BELONGS_TO.get(each) not in kinds}
    card = replace(card, subtypes=new | kept)
    if not new.isdisjoint(BASIC_LAND_TYPES):
        return replace(card, abilities=(), keywords=frozenset())
    if new - NOT_CREATURE_TYPES:
        return replace(card, keywords=card.keywords - {Keyword.CHANGELING})
    return card


def _remove_types(state: Game, scope: Scope, change: c.RemoveTypes, thing: int, card: Card) -> Card:
    return _retyped(card, card.types - change.types)


def _recolour(state: Game, scope: Scope, change: c.Recolour, thing: int, card: Card) -> Card:
    word = change.chosen and chosen(state, scope, Quality.COLOUR)
    colours = change.colours | {Colour(word)} if word else change.colours
    return replace(card, colours=card.colours | colours if change.add else colours)


def _grant(state: Game, scope: Scope, change: c.Grant, thing: int, card: Card) -> Card:
    return replace(
        card, keywords=card.keywords | change.keywords, abilities=card.abilities + change.abilities
    )


def _lose(state: Game, scope: Scope, change: c.Lose, thing: int, card: Card) -> Card:
    if change.keywords is None:
        # A changeling got its creature types in an earlier layer, and the keyword stands for them.
        return replace(card, keywords=card.keywords & {Keyword.CHANGELING}, abilities=())
    return replace(card, keywords=card.keywords - change.keywords)


def _set_size(state: Game, scope: Scope, change: c.SetSize, thing: int, card: Card) -> Card:
    power, toughness = change.power, change.toughness
    return replace(
        card,
        power=card.power if power is None else amount(state, scope, power, thing),
        toughness=card.toughness if toughness is None else amount(state, scope, toughness, thing),
    )


def _boost(state: Game, scope: Scope, change: c.Boost, thing: int, card: Card) -> Card:
    power = amount(state, scope, change.power, thing)
    return grown(card, power, amount(state, scope, change.toughness, thing))


def grown(card: Card, power: int, toughness: int) -> Card:
    return replace(card, power=card.power + power, toughness=card.toughness + toughness)


def _switch(state: Game, scope: Scope, change: c.SwitchSize, thing: int, card: Card) -> Card:
    return replace(card, power=card.toughness, toughness=card.power)


CHANGES: dict[type[Change], tuple[Layer, Callable[[Game, Scope, Any, int, Card], Card]]] = {
    c.AddTypes: (Layer.TYPE, _add_types),
    c.SetTypes: (Layer.TYPE, _set_types),
    c.RemoveTypes: (Layer.TYPE, _remove_types),
    c.Recolour: (Layer.COLOUR, _recolour),
    c.Grant: (Layer.ABILITY, _grant),
    c.Lose: (Layer.ABILITY, _lose),
    c.SetSize: (Layer.SET_SIZE, _set_size),
    c.Boost: (Layer.BOOST, _boost),
    c.SwitchSize: (Layer.SWITCH, _switch),
}


@lru_cache(maxsize=4096)
def layer_of(change: Change) -> Layer:
    if isinstance(change, c.Rule):
        return Layer.RULES
    if isinstance(change, c.Control):
        return Layer.CONTROL
    if isinstance(change, c.SetSize) and change.defining:
        return Layer.DEFINED_SIZE
    return CHANGES[type(change)][0]


def changed(state: Game, scope: Scope, change: Change, thing: int, card: Card) -> Card:
    return CHANGES[type(change)][1](state, scope, change, thing, card)


def with_exceptions(state: Game, scope: Scope, card: Card, changes: tuple[Change, ...]) -> Card:
    """The copiable values of a copy or token whose effect changes some of them (706.8)."""
    for change in changes:
        card = changed(state, scope, change, scope.candidate, card)
        if isinstance(change, c.SetSize):
            kept = tuple(each for each in card.abilities if not defined_size(each))
            card = replace(card, abilities=kept)
    return card


def defined_size(ability: object) -> list[c.SetSize]:
    changes = getattr(ability, "changes", ())
    return [each for each in changes if isinstance(each, c.SetSize) and each.defining]

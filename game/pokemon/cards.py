"""A card as the rules play it. `text.compiler` makes one from what is printed."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from game.pokemon.effects.base import Condition, Step
    from game.pokemon.effects.standing import Rule, Trigger


class Type(StrEnum):
    GRASS = "Grass"
    FIRE = "Fire"
    WATER = "Water"
    LIGHTNING = "Lightning"
    PSYCHIC = "Psychic"
    FIGHTING = "Fighting"
    DARKNESS = "Darkness"
    METAL = "Metal"
    DRAGON = "Dragon"
    COLORLESS = "Colorless"


Unit = frozenset[Type]
"""One Energy, as the types that it can count as."""


def symbols_in(cost: Iterable[str]) -> tuple[str, ...]:
    """Of a printed cost. The databases may write one of no Energy as the symbol `Free`."""
    return tuple(symbol for symbol in cost if symbol != "Free")


class Kind(StrEnum):
    BASIC = "Basic"
    STAGE_1 = "Stage 1"
    STAGE_2 = "Stage 2"
    RESTORED = "Restored"
    LEGEND = "LEGEND"
    ITEM = "Item"
    TOOL = "Pokémon Tool"
    SUPPORTER = "Supporter"
    STADIUM = "Stadium"
    BASIC_ENERGY = "Basic Energy"
    SPECIAL_ENERGY = "Special Energy"


EVOLUTIONS = frozenset({Kind.STAGE_1, Kind.STAGE_2})
POKEMON = EVOLUTIONS | {Kind.BASIC, Kind.RESTORED, Kind.LEGEND}
ITEMS = frozenset({Kind.ITEM, Kind.TOOL})
TRAINERS = ITEMS | {Kind.SUPPORTER, Kind.STADIUM}
ENERGY = frozenset({Kind.BASIC_ENERGY, Kind.SPECIAL_ENERGY})


class Status(StrEnum):
    """A Special Condition."""

    ASLEEP = "Asleep"
    BURNED = "Burned"
    CONFUSED = "Confused"
    PARALYZED = "Paralyzed"
    POISONED = "Poisoned"


class Power(StrEnum):
    """Three things that work alike, though a lock on one leaves the others."""

    ABILITY = "Ability"
    POKE_POWER = "Poké-Power"
    POKE_BODY = "Poké-Body"


class Zone(StrEnum):
    DECK = "deck"
    HAND = "hand"
    DISCARD = "discard"
    PRIZES = "prizes"
    LOST = "lost"
    ACTIVE = "active"
    BENCH = "bench"
    ATTACHED = "attached"
    """On a Pokémon: its Energy, its Tool, or an Evolution."""
    STADIUM = "stadium"
    HELD = "held"
    """Picked up by an effect that has yet to put it down."""
    PLAYED = "played"
    """The Trainer that is being carried out."""


class Half(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"


class Ignored(StrEnum):
    """What an attack's damage is not affected by."""

    WEAKNESS = "Weakness"
    RESISTANCE = "Resistance"
    EFFECTS = "effects"


class Affinity(Struct, frozen=True):
    """A Weakness or a Resistance, with its printed value."""

    type: Type
    times: int = 1
    plus: int = 0


class Attack(Struct, frozen=True):
    name: str
    cost: tuple[Type, ...]
    damage: int = 0
    """The base damage, until a step sets another."""
    before: tuple[Step, ...] = ()
    """The steps that set the damage, and those that the text places before them."""
    after: tuple[Step, ...] = ()
    ignores: frozenset[Ignored] = frozenset()
    despite: frozenset[Status] = frozenset()
    """The Special Conditions that do not stop it."""


class Use(Struct, frozen=True):
    """What a player may choose to do with an Ability or a Stadium."""

    steps: tuple[Step, ...]
    only_if: tuple[Condition, ...] = ()
    repeatable: bool = False
    zone: Zone | None = None
    """Where the card must be, if not in play."""
    once_by_name: bool = False
    """Once a turn for all Abilities of this name together."""


class Ability(Struct, frozen=True):
    """Also the text of a Tool, a Stadium or a Special Energy, which has no name and no `power`."""

    name: str = ""
    power: Power | None = None
    use: Use | None = None
    rules: tuple[Rule, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Card(Struct, frozen=True):
    name: str
    kind: Kind
    hp: int = 0
    types: tuple[Type, ...] = ()
    evolves_from: str = ""
    basic: str = ""
    """The Basic Pokémon at the foot of a Stage 2's line."""
    half: Half | None = None
    tags: frozenset[str] = frozenset()
    """Such as `EX`, `Prime`, `Team Plasma` and `ACE SPEC`."""
    prizes: int = 1
    weaknesses: tuple[Affinity, ...] = ()
    resistances: tuple[Affinity, ...] = ()
    retreat: int = 0
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[Attack, ...] = ()
    provides: tuple[Unit, ...] = ()
    play: Use | None = None
    """What an Item or a Supporter does."""
    fossil: str = ""
    """The Item that brings a Restored Pokémon into play."""

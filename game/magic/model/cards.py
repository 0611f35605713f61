"""A card or token as the rules know it: characteristics (109.3) and abilities (112)."""

from typing import TypeVar

from game.magic.model.amounts import When
from game.magic.model.costs import Cost, Mana
from game.magic.model.references import THIS
from game.magic.model.terms import (
    UNPRINTED,
    UNWORDED,
    Amount,
    Change,
    Colour,
    Condition,
    Effect,
    Filter,
    Keyword,
    Printing,
    Quoted,
    Record,
    Ref,
    Supertype,
    Type,
    Wording,
    Zone,
)


class Ability(Quoted, frozen=True, kw_only=True):
    wording: Wording = UNWORDED
    zone: Zone | None = Zone.BATTLEFIELD
    """Where its card must be for an activated, triggered, static or replacing ability to work;
    `None` is anywhere. A trigger on the card's own move, cast, cycling or discard needs none."""


class Card(Record, frozen=True, kw_only=True):
    name: str
    cost: Mana | None = None
    colours: frozenset[Colour] = frozenset()
    supertypes: frozenset[Supertype] = frozenset()
    types: frozenset[Type] = frozenset()
    subtypes: frozenset[str] = frozenset()
    """A basic land type brings its mana ability with it (305.6)."""
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    keywords: frozenset[Keyword] = frozenset()
    abilities: tuple[Ability, ...] = ()
    spell: Effect | None = None
    """What an instant or sorcery does."""
    printing: Printing = UNPRINTED


class Activated(Ability, frozen=True):
    """It is a mana ability if it adds mana, has no target and is no loyalty ability (605.1a)."""

    cost: Cost
    effect: Effect
    sorcery: bool = False
    only_if: Condition | None = None
    per_turn: int | None = None
    anyone: bool = False
    keyword: str = ""
    """Such as "equip", "cycling" or "level up", if it spells one out."""


class Triggered(Ability, frozen=True):
    """One on `TAPPED_FOR_MANA` that adds mana is a mana ability, and uses no stack (605.1b)."""

    when: tuple[When, ...]
    """Any of these."""
    effect: Effect
    condition: Condition | None = None
    """An intervening "if" (603.4). With no `when`, it is a state trigger (603.8)."""
    provided: Condition | None = None
    """Tested only as it triggers: "attacks alone", "while"."""


class Static(Ability, frozen=True):
    affected: Ref
    changes: tuple[Change, ...]
    condition: Condition | None = None


class Protection(Ability, frozen=True):
    """Players can be granted it, as they can shroud and hexproof."""

    against: Filter


class Landwalk(Ability, frozen=True):
    land: Filter


class Enchant(Ability, frozen=True):
    among: Ref


# Replacement and prevention (614, 615). `Establish` makes one last for a while.


class Enters(Ability, frozen=True):
    """ "Enters tapped", "enters with", "as it enters", "enters as a copy".

    The effect runs just before the permanent, its `SUBJECT`, arrives. `Tap`, `PutCounters`,
    `BecomeCopy` and `ChooseQuality` work on it as on any other.
    """

    effect: Effect
    who: Ref = THIS


class Replacement(Ability, frozen=True, kw_only=True):
    condition: Condition | None = None


class Instead(Replacement, frozen=True):
    """Replaces `MOVES`, `DISCARDS`, `DRAWS`, `GAINS_LIFE`, `GETS_COUNTERS` or `DEALS_DAMAGE`.

    The event happens to another `destination`, or in another `amount`, or else not at all. Then
    `effect` is done. A moving object is tested as it is before the move.
    """

    when: When
    effect: Effect | None = None
    destination: Zone | None = None
    amount: Amount | None = None
    optional: bool = False
    caused_by: Ref | None = None
    """The controller of the spell or ability that causes the event."""


class Prevent(Replacement, frozen=True):
    """The source is the `SUBJECT` and the victim the `OTHER`."""

    to: Ref | None = None
    by: Ref | None = None
    combat: bool | None = None
    amount: Amount | None = None
    """From each event; `None` is all of it."""
    shield: bool = False
    """ "The next 3 damage": the amount is used up. Only under `Establish`."""
    redirect: Ref | None = None
    """The damage is not prevented, but dealt to this instead."""
    then: Effect | None = None
    """Done with the amount as `THAT_MUCH`."""


class Unpreventable(Ability, frozen=True):
    """ "Damage can't be prevented"."""


# Abilities that bear on casting the card (601.2b) or on the start of the game.


class AdditionalCost(Ability, frozen=True):
    cost: Cost


class AlternativeCost(Ability, frozen=True):
    cost: Cost
    condition: Condition | None = None


class Kicker(Ability, frozen=True):
    cost: Cost
    multi: bool = False


class Buyback(Ability, frozen=True):
    cost: Cost


class Entwine(Ability, frozen=True):
    cost: Cost


class Flashback(Ability, frozen=True):
    cost: Cost


class Splice(Ability, frozen=True):
    onto: Filter
    cost: Cost


class CostsMore(Ability, frozen=True):
    """This spell costs so much more generic mana, or less if negative.

    The amount may count `TargetsOf(THIS)`.
    """

    amount: Amount
    condition: Condition | None = None


class XPaidWith(Ability, frozen=True):
    """ "Spend only black mana on X": each point of X costs this symbol."""

    symbol: str


class CastOnly(Ability, frozen=True):
    condition: Condition


class OpeningHand(Ability, frozen=True):
    """If it is in the opening hand, its owner may do this before the first turn (103.5)."""

    effect: Effect


class AnyNumber(Ability, frozen=True):
    """A deck may hold any number of this card."""


A = TypeVar("A", bound=Ability)


def abilities_of(card: Card, kind: type[A]) -> list[A]:
    return [each for each in card.abilities if type(each) is kind]

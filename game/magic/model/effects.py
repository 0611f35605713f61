"""Verbs.

A verb acts on all that its reference names, at once. Amounts below zero count as zero.
"""

from enum import StrEnum, auto

from game.magic.model.cards import Ability, Card
from game.magic.model.references import ANYTHING, THIS, YOU
from game.magic.model.terms import (
    Amount,
    Change,
    Condition,
    Effect,
    Filter,
    Ref,
    Step,
    Zone,
)

# Damage, life and the game


class Damage(Effect, frozen=True):
    amount: Amount
    to: Ref
    source: Ref = THIS
    """With several, each deals the amount, which may speak of it as `CANDIDATE`."""
    preventable: bool = True
    also: tuple["Damage", ...] = ()
    """Dealt at the same time."""


class Divide(Effect, frozen=True):
    """Damage, or counters, divided among a `Target` on announcement (601.2d)."""

    amount: Amount
    among: Ref
    counter: str | None = None
    source: Ref = THIS


class Fight(Effect, frozen=True):
    one: Ref
    other: Ref


class GainLife(Effect, frozen=True):
    """Here and in every verb with a `who`, an amount may speak of the player as `CANDIDATE`."""

    amount: Amount
    who: Ref = YOU


class LoseLife(Effect, frozen=True):
    amount: Amount
    who: Ref = YOU


class SetLife(Effect, frozen=True):
    amount: Amount
    who: Ref = YOU


class WinGame(Effect, frozen=True):
    who: Ref = YOU


class LoseGame(Effect, frozen=True):
    who: Ref = YOU


class ExtraTurn(Effect, frozen=True):
    who: Ref = YOU


class ExtraCombat(Effect, frozen=True):
    """After this phase."""

    then_main: bool = False


class SkipNext(Effect, frozen=True):
    step: Step | None
    """`None` is the turn, and `BEGIN_COMBAT` the combat phase."""
    who: Ref = YOU


class EndTurn(Effect, frozen=True):
    pass


class AddMana(Effect, frozen=True):
    options: tuple[str, ...]
    """One is chosen: ("GG",), ("W", "U"). Empty for the colours of `like`, or the chosen one."""
    times: Amount = 1
    who: Ref = YOU
    like: Ref | None = None
    """Any kind that these lands could produce; in a mana trigger, that `SUBJECT` produced."""
    only_for: Filter | None = None
    """Tests the spell, or the source of the ability, that it is spent on."""


# Cards and zones


class Place(StrEnum):
    TOP = auto()
    BOTTOM = auto()
    SHUFFLED = auto()


class Move(Effect, frozen=True):
    """Return, exile, put."""

    what: Ref
    to: Zone
    place: Place = Place.TOP
    depth: int = 0
    """How many cards stay above it."""
    controller: Ref | None = YOU
    """On the battlefield. `None` is its owner."""
    tapped: bool = False
    attacking: bool = False
    attached_to: Ref | None = None
    counters: tuple[tuple[str, Amount], ...] = ()
    face_down: bool = False
    """In exile: known only to those who had seen it."""
    random_order: bool = False
    arranger: Ref | None = None
    """Who is told to put them "in any order"; otherwise their owner does (401.4)."""
    shuffler: Ref | None = None
    """Whose library a set is shuffled into: it is shuffled even if the set is empty (701.15e)."""


class Draw(Effect, frozen=True):
    count: Amount = 1
    who: Ref = YOU


class Discard(Effect, frozen=True):
    count: Amount | None = 1
    """`None` is every card that passes the filter."""
    who: Ref = YOU
    filter: Filter = ANYTHING
    at_random: bool = False
    chooser: Ref | None = None
    """If not the one who discards. Reveal the hand first."""


class DiscardThese(Effect, frozen=True):
    what: Ref


class Mill(Effect, frozen=True):
    count: Amount
    who: Ref = YOU


class Shuffle(Effect, frozen=True):
    who: Ref = YOU


class Search(Effect, frozen=True):
    """What is found becomes `Those(name)`. Revealing, moving and shuffling are verbs of their
    own; a card found can still be moved after the shuffle."""

    name: str
    filter: Filter = ANYTHING
    most: Amount | None = 1
    who: Ref = YOU
    whose: Ref | None = None
    """If not the searcher's own."""
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    up_to: bool = False
    """Fewer may be found even if any card would do (701.14c)."""


class Reveal(Effect, frozen=True):
    what: Ref


class Look(Effect, frozen=True):
    what: Ref
    who: Ref = YOU


class RevealUntil(Effect, frozen=True):
    """From the top, until so many pass the filter. Use `Remember` for all that were revealed."""

    filter: Filter
    who: Ref = YOU
    count: Amount = 1


class Scry(Effect, frozen=True):
    count: Amount
    who: Ref = YOU


# Permanents


class Destroy(Effect, frozen=True):
    what: Ref
    regenerable: bool = True


class Sacrifice(Effect, frozen=True):
    """These very permanents, by their controllers; `THIS` only if it is still yours."""

    what: Ref = THIS


class SacrificeSome(Effect, frozen=True):
    filter: Filter
    count: Amount = 1
    who: Ref = YOU


class Tap(Effect, frozen=True):
    what: Ref


class Untap(Effect, frozen=True):
    what: Ref


class Freeze(Effect, frozen=True):
    """It doesn't untap during its controller's next untap step."""

    what: Ref
    whose: Ref | None = None
    """That player's next untap step is meant, whoever controls it by then."""


class Regenerate(Effect, frozen=True):
    what: Ref = THIS


class PutCounters(Effect, frozen=True):
    """On permanents, or on players."""

    kind: str
    count: Amount = 1
    on: Ref = THIS


class RemoveCounters(Effect, frozen=True):
    kind: str | None
    """`None` is every kind, and needs a count of `None`."""
    count: Amount | None = 1
    on: Ref = THIS


class Proliferate(Effect, frozen=True):
    pass


class Attach(Effect, frozen=True):
    what: Ref
    to: Ref | None
    """`None` unattaches."""


class RemoveFromCombat(Effect, frozen=True):
    what: Ref


class ExchangeControl(Effect, frozen=True):
    """Of the two permanents that this names."""

    what: Ref


class CreateToken(Effect, frozen=True):
    token: Card | Ref
    """A reference makes copies."""
    count: Amount = 1
    who: Ref = YOU
    tapped: bool = False
    attacking: bool = False
    changes: tuple[Change, ...] = ()
    """Part of what it is: the size of an X/X, or the "except" of a copy."""


class Until(StrEnum):
    END_OF_TURN = auto()
    END_OF_COMBAT = auto()
    YOUR_NEXT_TURN = auto()
    YOUR_NEXT_UPKEEP = auto()
    END_OF_NEXT_TURN = auto()
    """Of your opponent's next turn; and it starts only then."""
    FOREVER = auto()


Duration = Until | Condition
"""A condition is "for as long as" (611.2b), and may speak of the one affected as `CANDIDATE`."""


class Apply(Effect, frozen=True):
    """A continuous effect. Its amounts are fixed now; so are those affected, unless it changes
    only rules (611.2c)."""

    affected: Ref
    changes: tuple[Change, ...]
    duration: Duration = Until.END_OF_TURN


class BecomeCopy(Effect, frozen=True):
    what: Ref
    of: Ref
    changes: tuple[Change, ...] = ()
    duration: Until = Until.FOREVER
    """Or `END_OF_TURN`."""
    keeps_ability: bool = False
    """ "Except it has this ability"."""


class Establish(Effect, frozen=True):
    """A delayed trigger (603.7), a replacement or a shield. It keeps targets, X and names."""

    ability: Ability
    duration: Duration = Until.END_OF_TURN
    once: bool = False


class Emblem(Effect, frozen=True):
    abilities: tuple[Ability, ...]
    who: Ref = YOU


# Spells


class Counter(Effect, frozen=True):
    what: Ref
    to: Zone = Zone.GRAVEYARD
    """A library means its top."""


class CopySpell(Effect, frozen=True):
    what: Ref
    who: Ref = YOU
    new_targets: bool = True
    aimed_at: Ref | None = None
    """What the copy targets in place of the original's targets."""


class Retarget(Effect, frozen=True):
    what: Ref
    optional: bool = True
    """ "You may choose new targets", as against "change the target"."""
    to: Ref | None = None


class CastFree(Effect, frozen=True):
    """Cast these now, without paying their mana costs. Put a `May` round it."""

    what: Ref
    who: Ref = YOU
    lands: bool = False
    """ "Play": a land counts as the turn's land."""

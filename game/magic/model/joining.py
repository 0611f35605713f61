"""The words that join verbs: sequences, conditions, modes, and choices that later verbs use."""

from game.magic.model.costs import Cost
from game.magic.model.references import ANYTHING, YOU
from game.magic.model.terms import (
    UNWORDED,
    Amount,
    Condition,
    Effect,
    Filter,
    Quality,
    Record,
    Ref,
    Wording,
)


class Sequence(Effect, frozen=True):
    effects: tuple[Effect, ...] = ()


NOTHING = Sequence()


class If(Effect, frozen=True):
    """On `KICKED`, only the branch that applies has its targets chosen (702.31g)."""

    condition: Condition
    then: Effect
    otherwise: Effect = NOTHING


class May(Effect, frozen=True):
    """Not offered if its first verb plainly can't be done."""

    effect: Effect
    who: Ref = YOU


class Pay(Effect, frozen=True):
    """ "May pay. If they do... Otherwise...", and so "unless". An {X} in it is chosen now,
    unless the spell or ability has an X of its own."""

    cost: Cost
    who: Ref = YOU
    then: Effect = NOTHING
    otherwise: Effect = NOTHING


class ForEach(Effect, frozen=True):
    """In turn, with each as `Those(name)`."""

    name: str
    each: Ref
    effect: Effect


class Repeat(Effect, frozen=True):
    times: Amount
    effect: Effect


class Remember(Effect, frozen=True):
    """ "This way": what the effect's verbs act on or make becomes `Those(name)`, and how much
    they do `Result(name)`."""

    name: str
    effect: Effect


class Note(Effect, frozen=True):
    """Fixes these as `Those(name)` and this number as `Result(name)`, as they are now."""

    name: str
    what: Ref | None = None
    amount: Amount = 0


class Mode(Record, frozen=True):
    effect: Effect
    wording: Wording = UNWORDED


class Modal(Effect, frozen=True):
    """As the whole effect of a spell or ability, its modes are chosen on announcement (700.2).
    Anywhere else it is an "or", chosen on resolution."""

    modes: tuple[Mode, ...]
    least: int = 1
    most: int = 1
    who: Ref = YOU


class Choose(Effect, frozen=True):
    """Each chooser, who is `CANDIDATE` meanwhile, picks; all the picks become `Those(name)`."""

    name: str
    among: Ref
    least: Amount = 1
    most: Amount | None = 1
    who: Ref = YOU
    at_random: bool = False


class ChooseQuality(Effect, frozen=True):
    """Kept for the rest of the effect; chosen as a permanent enters, it stays with it."""

    quality: Quality
    who: Ref = YOU
    filter: Filter = ANYTHING
    """For a name: which cards may be named."""


class Flip(Effect, frozen=True):
    won: Effect = NOTHING
    lost: Effect = NOTHING

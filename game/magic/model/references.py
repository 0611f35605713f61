"""Noun phrases: which objects or players are meant, and tests that pick them out.

A reference may name none, one or many. One that names an object goes on naming the card when
the same spell or ability, its cost or its trigger moves it (400.7); asked about an object that
has gone, the rules use its last known information.
"""

from enum import StrEnum, auto

from game.magic.model.terms import (
    Amount,
    Colour,
    Condition,
    Filter,
    Keyword,
    Quality,
    Ref,
    Supertype,
    Type,
    Zone,
)


class Role(StrEnum):
    THIS = auto()
    """The card itself; inside a granted ability, its holder."""
    HOST = auto()
    """Whatever this is attached to: the enchanted or equipped one."""
    YOU = auto()
    OPPONENT = auto()
    PLAYERS = auto()
    """Both, the active player first."""
    ACTIVE = auto()
    DEFENDING = auto()
    SUBJECT = auto()
    OTHER = auto()
    """The two parties to the event that triggered, or is replaced: see `Event`."""
    CANDIDATE = auto()
    """The one that a `Where` is testing, or that a continuous effect is changing."""
    EXILED = auto()
    """The cards in exile that this object's abilities put there (607)."""


class The(Ref, frozen=True):
    role: Role


THIS, HOST, YOU, OPPONENT = The(Role.THIS), The(Role.HOST), The(Role.YOU), The(Role.OPPONENT)
PLAYERS, ACTIVE, DEFENDING = The(Role.PLAYERS), The(Role.ACTIVE), The(Role.DEFENDING)
SUBJECT, OTHER, CANDIDATE = The(Role.SUBJECT), The(Role.OTHER), The(Role.CANDIDATE)
EXILED = The(Role.EXILED)


class AllOf(Filter, frozen=True):
    filters: tuple[Filter, ...] = ()


ANYTHING = AllOf()


class Every(Ref, frozen=True):
    """The objects in a zone that pass a test. On the stack, abilities are objects too."""

    filter: Filter = ANYTHING
    zone: Zone | None = Zone.BATTLEFIELD
    """`None` is anywhere, as for a source of damage."""
    whose: Ref | None = None
    """Their controller on the battlefield and the stack, their owner elsewhere."""


class Target(Ref, frozen=True):
    """One use of the word "target". To say "it" later, repeat the record."""

    slot: int
    """Tells apart the targets of one ability, and orders them."""
    among: Ref
    least: Amount = 1
    most: Amount | None = 1
    """`None` is any number."""
    another: bool = False
    """It must differ from the targets in earlier slots."""


def is_several(ref: Ref) -> bool:
    """Whether it is worded in the plural, however many it comes to."""
    return isinstance(ref, Every) or (isinstance(ref, Target) and ref.most != 1)


class Those(Ref, frozen=True):
    """What `Choose`, `Remember` or `ForEach` put under this name."""

    name: str


PAID = Those("paid")
"""What was sacrificed, discarded, exiled, tapped, returned or revealed as a cost."""


class Top(Ref, frozen=True):
    """The top cards of libraries, as they lie now."""

    whose: Ref = YOU
    count: Amount = 1


class Together(Ref, frozen=True):
    refs: tuple[Ref, ...]


class Only(Ref, frozen=True):
    """Those of them that pass a test. "The rest" is `Only(seen, Not(Among(chosen)))`."""

    among: Ref
    filter: Filter


class ControllerOf(Ref, frozen=True):
    """A player is their own controller, and a card that has none answers with its owner."""

    of: Ref


class OwnerOf(Ref, frozen=True):
    of: Ref


class OpponentOf(Ref, frozen=True):
    of: Ref


class HostOf(Ref, frozen=True):
    of: Ref


class SourceOf(Ref, frozen=True):
    """An ability's source. A spell stands also for the permanent that it becomes (609.7a)."""

    of: Ref


class TargetsOf(Ref, frozen=True):
    of: Ref


# Filters


class AnyOf(Filter, frozen=True):
    filters: tuple[Filter, ...]


class Not(Filter, frozen=True):
    filter: Filter


class HasType(Filter, frozen=True):
    type: Type


class HasSupertype(Filter, frozen=True):
    supertype: Supertype


class HasSubtype(Filter, frozen=True):
    subtype: str


class HasColour(Filter, frozen=True):
    colour: Colour


class HasKeyword(Filter, frozen=True):
    keyword: Keyword


class HasLandwalk(Filter, frozen=True):
    land: Filter


class HasCounter(Filter, frozen=True):
    kind: str | None = None


class Named(Filter, frozen=True):
    name: str


class Status(StrEnum):
    TAPPED = auto()
    ATTACKING = auto()
    BLOCKING = auto()
    BLOCKED = auto()
    UNBLOCKED = auto()
    TOKEN = auto()
    PERMANENT = auto()
    """It has a permanent type, wherever it is."""
    SPELL = auto()
    SINGLE_TARGET = auto()
    """One thing that it targets twice counts twice (114.8a)."""
    ACTIVATED_ABILITY = auto()
    TRIGGERED_ABILITY = auto()
    PLAYER = auto()
    COLOURLESS = auto()
    MONOCOLOURED = auto()
    MULTICOLOURED = auto()
    ENCHANTED = auto()
    EQUIPPED = auto()
    KICKED = auto()
    LEVELER = auto()
    """It has level up."""
    CAST_FROM_HAND = auto()
    PHYREXIAN_COST = auto()
    """Its mana cost has a Phyrexian mana symbol."""


class Is(Filter, frozen=True):
    status: Status


class Among(Filter, frozen=True):
    """ "Another" is `Not(Among(THIS))`."""

    ref: Ref


class ControlledBy(Filter, frozen=True):
    who: Ref


class OwnedBy(Filter, frozen=True):
    who: Ref


class Presently(Filter, frozen=True):
    """Tests the card that a permanent has become, rather than the permanent as last known."""

    filter: Filter


class InZone(Filter, frozen=True):
    zone: Zone


class AttachedTo(Filter, frozen=True):
    host: Ref


class InCombatWith(Filter, frozen=True):
    """It blocks, or is blocked by, one of these."""

    ref: Ref


class Targeting(Filter, frozen=True):
    ref: Ref


class TargetableBy(Filter, frozen=True):
    """It would be legal as every target of this spell."""

    spell: Ref


class Shares(Filter, frozen=True):
    """It has a name, colour or type in common with one of these."""

    quality: Quality
    ref: Ref


class HasChosen(Filter, frozen=True):
    """It has the colour, type or name that `ChooseQuality` settled."""

    quality: Quality
    by: Ref | None = None
    """Whose choice is meant, where each player made one."""


class Where(Filter, frozen=True):
    """Any condition, with the one being tested as `CANDIDATE`: "with power 2 or less"."""

    condition: Condition


CREATURE, LAND = HasType(Type.CREATURE), HasType(Type.LAND)
CREATURE_OR_PLAYER = Together((Every(CREATURE), PLAYERS))

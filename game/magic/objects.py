"""The immutable records that a state is made of. A change replaces one, so clones share them."""

from typing import TypeVar

from msgspec import Struct

from game.collectible.hidden import EVERYONE
from game.magic.model.amounts import Event
from game.magic.model.cards import Ability, Card, Triggered
from game.magic.model.costs import FREE, Cost
from game.magic.model.effects import Duration
from game.magic.model.terms import (
    UNWORDED,
    Change,
    Condition,
    Effect,
    Filter,
    Quality,
    Ref,
    Step,
    Wording,
    Zone,
)
from game.magic.options import Route

K = TypeVar("K")
V = TypeVar("V")

Ids = tuple[int, ...]
Pairs = tuple[tuple[K, V], ...]
"""A small immutable mapping."""

SEATS = (0, 1)
FIRST_ID = 2
NOBODY = -1
BLANK = Card(name="")
"""The characteristics of a player, of an ability on the stack, and of a card that nobody saw."""


def look_up(pairs: Pairs[K, V], key: K, default: V) -> V:
    for each, value in pairs:
        if each == key:
            return value
    return default


def with_pair(pairs: Pairs[K, V], key: K, value: V) -> Pairs[K, V]:
    return (*(pair for pair in pairs if pair[0] != key), (key, value))


class Pick(Struct, frozen=True):
    """What was chosen for one use of the word "target"."""

    slot: int
    things: Ids
    shares: Ids = ()
    illegal: Ids = ()
    """On resolution: those that can no longer be affected, but can be asked about (608.2b)."""


class Scope(Struct, frozen=True):
    """What the words of an effect mean: who "you" are, what "it" is, and so on."""

    you: int
    this: int
    x: int = 0
    kicks: int = 0
    ability: Ability | None = None
    item: int = NOBODY
    """The spell or ability on the stack."""
    picks: tuple[Pick, ...] = ()
    subject: Ids = ()
    other: Ids = ()
    amount: int = 0
    candidate: int = NOBODY
    names: Pairs[str, Ids] = ()
    results: Pairs[str, int] = ()
    chosen: Pairs[Quality, str] = ()
    chosen_by: Pairs[int, str] = ()
    """The last colour, type or name that each player chose."""
    follows: Ids = ()
    """The objects that it can still find after they have moved (400.7)."""
    did: bool = False
    acted: Ids = ()
    tally: int = 0
    """What its verbs have acted on so far, and how much they have done."""
    found: Pairs[int, int] = ()
    """Cards found in a library, and who knew them before it was shuffled."""
    applied: Pairs[int, int] = ()
    """The replacements that led here, which do not apply again (614.5)."""
    mana: str = ""
    """What a mana ability was chosen to add, or what the land behind a mana trigger added."""
    live: bool = False
    """Objects that have gone are not named at all, as in a duration."""
    holding: tuple[Condition, ...] = ()
    lapsed: tuple[Condition, ...] = ()
    """Its "for as long as" durations that are running, and those that ended on the stack."""


NO_SCOPE = Scope(NOBODY, NOBODY)


class Part(Struct, frozen=True):
    """A mode, a spliced text, or the whole of a plain spell or ability."""

    effect: Effect
    wording: Wording = UNWORDED
    picks: tuple[Pick, ...] = ()


class Play(Struct, frozen=True):
    """What makes an object a spell or an ability on the stack."""

    scope: Scope
    parts: tuple[Part, ...]
    cost: Cost = FREE
    """Before increases and reductions."""
    route: Route = Route.NORMAL
    buyback: bool = False
    has_x: bool = False
    depth: int = 0
    """How many triggers in a row led to it, with no player choosing to go on."""


class Object(Struct, frozen=True):
    id: int
    index: int | None
    """Its card in the kit. Tokens, copies, emblems and abilities have none."""
    card: Card
    """Its copiable values, unless a `mask` covers them."""
    zone: Zone
    owner: int
    controller: int
    """Before any continuous effect."""
    knowers: int = EVERYONE
    label: str = ""
    stamp: int = 0
    held: int = NOBODY
    """Who controlled it when the game last looked."""
    sick: bool = False
    tapped: bool = False
    frozen: bool = False
    frozen_for: int | None = None
    """The player whose untap step it misses, if that is not whoever controls it."""
    damage: int = 0
    deathtouched: bool = False
    shields: int = 0
    counters: Pairs[str, int] = ()
    host: int | None = None
    """What it is attached to; in exile, the object that put it there."""
    chosen: Pairs[Quality, str] = ()
    mask: Card | None = None
    """What it is a copy of until end of turn."""
    attacking: int | None = None
    blocked: bool = False
    blocking: bool = False
    struck: bool = False
    """It dealt its combat damage in the first-strike step."""
    foes: Ids = ()
    """Those that it blocks or is blocked by, in damage assignment order."""
    x: int = 0
    kicks: int = 0
    spent: str = ""
    cast_from: Zone | None = None
    play: Play | None = None

    @property
    def copiable(self) -> Card:
        """Its copiable values as they are now (706.2)."""
        return self.mask or self.card

    def count(self, kind: str) -> int:
        return look_up(self.counters, kind, 0)


class Gone(Struct, frozen=True):
    """Last known information (608.2g)."""

    object: Object
    card: Card
    successor: int | None = None


class Earmarked(Struct, frozen=True):
    """Mana that may be spent only on some things."""

    kind: str
    only_for: Filter
    source: int


class Player(Struct, frozen=True):
    life: int = 20
    counters: Pairs[str, int] = ()
    pool: str = ""
    earmarked: tuple[Earmarked, ...] = ()
    lands: Ids = ()
    """For each land played this turn, the source of its permission, or `NOBODY` (305.2)."""
    overdrawn: bool = False
    mulligans: int = 0
    skips: tuple[Step | None, ...] = ()

    def count(self, kind: str) -> int:
        return look_up(self.counters, kind, 0)


class Happening(Struct, frozen=True):
    """An event as triggers and replacements see it."""

    event: Event
    subject: int
    other: int = NOBODY
    amount: int = 0
    combat: bool = False
    origin: Zone | None = None
    destination: Zone | None = None
    successor: int = NOBODY
    """What a moving subject became."""
    step: Step | None = None
    counter: str | None = None
    mana: str = ""


class Waiting(Struct, frozen=True):
    """An ability that has triggered, and is not yet on the stack."""

    ability: Triggered
    scope: Scope
    depth: int


class Lasting(Struct, frozen=True):
    """What a resolved spell or ability left behind: changes, or an ability with no object."""

    stamp: int
    scope: Scope
    duration: Duration
    affected: Ids | Ref = ()
    changes: tuple[Change, ...] = ()
    ability: Ability | None = None
    once: bool = False
    left: int = 0
    """Of a shield."""
    origin: Effect | None = None
    """The clause that made it, by which a position names it."""

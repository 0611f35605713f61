"""The records in which a seat is shown the game. `game.magic.view` fills them in."""

from typing import NamedTuple

from game.magic.model.cards import Card
from game.magic.model.costs import Cost
from game.magic.model.terms import UNWORDED, Step, Wording, Zone
from game.magic.options import Ask, ManaAbility

Counters = tuple[tuple[str, int], ...]


class Thing(NamedTuple):
    """A card, token or emblem."""

    id: int
    card: Card
    """As it is now, after every continuous effect."""
    printed: Card
    """As it is printed, or as what it copies is. `printing.record` has its text and emblem."""
    zone: Zone
    owner: int
    controller: int
    token: bool = False
    tapped: bool = False
    sick: bool = False
    """A creature that can't yet attack or use {T} (302.6)."""
    damage: int = 0
    counters: Counters = ()
    host: int | None = None
    """What it is attached to; for a card in exile, the permanent that put it there."""
    attacking: int | None = None
    blocked: bool = False
    blocking: tuple[int, ...] = ()
    chosen: tuple[str, ...] = ()
    """A colour, type or name that was chosen for it."""
    shields: int = 0
    """Of regeneration."""
    frozen: bool = False
    """It will not untap in the next untap step."""


class StackItem(NamedTuple):
    id: int
    controller: int
    source: Thing
    """The spell itself, or the ability's source as it was last known."""
    is_spell: bool
    wordings: tuple[Wording, ...]
    """Of the ability, or of the chosen modes."""
    targets: tuple[int, ...]
    shares: tuple[tuple[int, int], ...]
    """What each target gets of a divided effect."""
    x: int | None
    kicks: int
    copy: bool


class Side(NamedTuple):
    life: int
    poison: int
    pool: str
    """Such as "GGC"."""
    hand: tuple[Thing | None, ...]
    """`None` for each card that the viewer does not know; these come last."""
    library: int
    top: Thing | None
    """The top card of the library, if the viewer knows it."""
    graveyard: tuple[Thing, ...]
    """Oldest first."""
    exile: tuple[Thing | None, ...]
    emblems: tuple[Thing, ...]


class Prompt(NamedTuple):
    """What the pending decision is about."""

    ask: Ask
    source: int | None = None
    """The object that asks."""
    subject: int | None = None
    wording: Wording = UNWORDED
    amount: int = 0
    detail: str = ""
    cost: Cost | None = None
    bound: tuple[int, ...] = ()
    """Creatures that must attack; or the cards being looked at, of which the options are some."""


class View(NamedTuple):
    seat: int | None
    turn: int
    """0 during the mulligans."""
    active: int
    step: Step
    deciding: int | None
    sides: tuple[Side, ...]
    battlefield: tuple[Thing, ...]
    """In the order of arrival."""
    stack: tuple[StackItem, ...]
    """Bottom first. A spell is here from its announcement until it has finished resolving."""
    prompt: Prompt | None
    """Only for the seat that decides."""
    shown: tuple[Thing, ...]
    """Whatever the prompt or the options name that is nowhere above, as in a search."""
    mana: tuple[ManaAbility, ...]
    """What `FLOAT` would offer, while it is an option."""
    announcing: bool = False
    """The viewer is midway through a spell, ability or `FLOAT` that they began with priority."""

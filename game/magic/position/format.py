"""The shape of a position. `docs/magic-scenarios.md` describes each key.

A position never holds compiled effects. It names a card, and which of its clauses is meant.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.collectible.kit import Kit
from game.collectible.piles import REST
from game.engine.errors import DataError
from game.engine.language import _
from game.magic.model import effects as e
from game.magic.model.amounts import Event
from game.magic.model.cards import Card
from game.magic.model.terms import Colour, Effect, Keyword, Quality, Step, Type, Zone, walk
from game.magic.resolution import REBOUND
from game.magic.verbs.lasting import EXCHANGE

Letter = Literal["A", "B"]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Number = Annotated[int, Meta(ge=-(10**9), le=10**9)]

LETTERS: tuple[Letter, Letter] = ("A", "B")
MOST_EFFECTS = 1000
FEW = Meta(max_length=MOST_EFFECTS)

OF_THE_RULES: dict[str, Effect] = {"rebound": REBOUND, "exchange": EXCHANGE}

TOKEN_MAKERS = (e.CreateToken, e.BecomeCopy)
EFFECT_MAKERS = (e.Apply, e.Establish)


class UnsayableError(Exception):
    """The format has no words for something in this game."""


class Shape(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Recipe(Shape, frozen=True):
    """How an object came by its copiable values."""

    card: str = ""
    """Empty for a token."""
    copy_of: str = ""
    made_by: str = ""
    clause: Count = 1
    power: Number | None = None
    toughness: Number | None = None


class Permanent(Recipe, frozen=True):
    label: str = ""
    owner: Letter | None = None
    tapped: bool = False
    sick: bool = False
    frozen: bool = False
    frozen_for: Letter | None = None
    damage: Count = 0
    shields: Count = 0
    counters: dict[str, Count] | None = None
    attached_to: str = ""
    chosen: dict[Quality, str] = {}
    x: Count = 0
    kicks: Count = 0
    order: Count | None = None
    since: Count | None = None
    copying: Recipe | None = None
    attacking: str = ""
    blocking: Annotated[list[str], FEW] | None = None
    blocked_by: Annotated[list[str], FEW] = []
    blocked: bool | None = None
    struck: bool = False


class Traits(Shape, frozen=True):
    """The characteristics that effects had changed."""

    colours: list[Colour] | None = None
    types: list[Type] | None = None
    subtypes: list[str] | None = None
    keywords: list[Keyword] | None = None
    power: Number | None = None
    toughness: Number | None = None


class Departed(Recipe, frozen=True):
    """An object as it was last known. With no card, it is one that nobody saw."""

    label: str = ""
    zone: Zone = Zone.BATTLEFIELD
    controller: Letter = "A"
    owner: Letter | None = None
    counters: dict[str, Count] = {}
    chosen: dict[Quality, str] = {}
    was: Traits = Traits()


class Happened(Shape, frozen=True):
    event: Event
    subject: str
    other: str = ""
    became: str = ""
    amount: Number = 0
    combat: bool = False
    origin: Zone | None = None
    destination: Zone | None = None
    step: Step | None = None
    counter: str | None = None


class Used(Shape, frozen=True):
    source: str
    ability: Count = 1


class Exiled(Shape, frozen=True):
    card: str
    by: str = ""
    face_down: bool = False
    counters: dict[str, Count] = {}


class Made(Shape, frozen=True):
    made_by: str
    clause: Count = 1


class Restricted(Made, frozen=True, kw_only=True):
    """One mana that may be spent only on some things."""

    mana: Annotated[str, Meta(pattern=r"^[WUBRGC]\Z")]
    source: str


class Lasts(Shape, frozen=True):
    made_by: str
    clause: Count = 1
    controller: Letter = "A"
    source: str = ""
    on: list[str] = []
    amounts: list[Number] = []
    until: e.Until | None = None
    x: Count = 0
    kicks: Count = 0
    chosen: dict[Quality, str] = {}
    objects: dict[str, list[str]] = {}
    numbers: dict[str, Number] = {}
    since: Count | None = None


class Half(Shape, frozen=True):
    decklist: str = ""
    life: Number = 20
    poison: Count = 0
    pool: Annotated[str, Meta(pattern=r"^[WUBRGC]*\Z", max_length=10_000)] = ""
    restricted: Annotated[list[Restricted], FEW] = []
    lands_played: Annotated[int, Meta(ge=0, le=99)] = 0
    lands_allowed_by: Annotated[list[str], FEW] = []
    skips: list[Literal["turn", "untap", "upkeep", "draw", "begin-combat"]] = []
    library: list[str] | None = None
    hand: list[str] = []
    battlefield: list[str | Permanent] = []
    graveyard: list[str] = []
    exile: list[str | Exiled] = []
    emblems: Annotated[list[Made], FEW] = []
    knows: list[str] = []

    @property
    def library_lines(self) -> list[str]:
        return [REST] if self.library is None else self.library


class Position(Shape, frozen=True):
    turn: Annotated[int, Meta(ge=1, le=10**6)] = 3
    active: Letter = "A"
    step: Step = Step.MAIN
    due: bool = False
    priority: Letter | None = None
    passed: bool | None = None
    steps: Annotated[list[Step], FEW] | None = None
    attacked: bool | None = None
    last_regular_turn: Letter | None = None
    extra_turns: list[Letter] = []
    effects: Annotated[list[Lasts], FEW] = []
    happened: Annotated[list[Happened], FEW] = []
    used: Annotated[list[Used], FEW] = []
    gone: Annotated[list[Departed], FEW] = []
    knows: list[str] = []
    A: Half = Half()
    B: Half = Half()


def clauses(card: Card, kinds: tuple[type[Effect], ...]) -> list[Effect]:
    """Those of these kinds, in the order of the card's text."""
    return [part for part in walk((card.spell, card.abilities)) if isinstance(part, kinds)]


def clause_of(kit: Kit[Card], name: str, number: int, kinds: tuple[type[Effect], ...]) -> Effect:
    found = clauses(kit.cards[kit.named(name)], kinds)
    if not 1 <= number <= len(found):
        raise DataError(_("`{name}` has no clause {n} of that kind").format(name=name, n=number))
    return found[number - 1]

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
from game.magic.model.cards import Card
from game.magic.model.terms import Effect, Quality, Step, walk
from game.magic.resolution import REBOUND
from game.magic.verbs.lasting import EXCHANGE

Letter = Literal["A", "B"]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Number = Annotated[int, Meta(ge=-(10**9), le=10**9)]

MOST_EFFECTS = 1000

RESTING_STEPS = (Step.UPKEEP, Step.DRAW, Step.MAIN, Step.BEGIN_COMBAT, Step.SECOND_MAIN, Step.END)
OF_THE_RULES: dict[str, Effect] = {"rebound": REBOUND, "exchange": EXCHANGE}

TOKEN_MAKERS = (e.CreateToken, e.BecomeCopy)
EFFECT_MAKERS = (e.Apply, e.Establish)


class Shape(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Permanent(Shape, frozen=True):
    card: str = ""
    """Empty for a token."""
    copy_of: str = ""
    made_by: str = ""
    clause: Count = 1
    power: Number | None = None
    toughness: Number | None = None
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


class Exiled(Shape, frozen=True):
    card: str
    by: str = ""
    face_down: bool = False
    counters: dict[str, Count] = {}


class Made(Shape, frozen=True):
    made_by: str
    clause: Count = 1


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
    lands_played: Annotated[int, Meta(ge=0, le=99)] = 0
    skips: list[Literal["turn", "untap", "upkeep", "draw", "begin-combat"]] = []
    library: list[str] | None = None
    hand: list[str] = []
    battlefield: list[str | Permanent] = []
    graveyard: list[str] = []
    exile: list[str | Exiled] = []
    emblems: Annotated[list[Made], Meta(max_length=MOST_EFFECTS)] = []
    knows: list[str] = []

    @property
    def library_lines(self) -> list[str]:
        return [REST] if self.library is None else self.library


class Position(Shape, frozen=True):
    turn: Annotated[int, Meta(ge=1, le=10**6)] = 3
    active: Letter = "A"
    step: Step = Step.MAIN
    last_regular_turn: Letter | None = None
    extra_turns: list[Letter] = []
    effects: Annotated[list[Lasts], Meta(max_length=MOST_EFFECTS)] = []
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

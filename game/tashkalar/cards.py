"""What is printed on beings, flares and tasks, and the files that hold the shipped ones."""

from __future__ import annotations

from collections.abc import Sized
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.bundled import ASSETS
from game.engine.errors import DataError
from game.engine.files import Data, convert, read_toml
from game.engine.language import N_, _, current_language
from game.engine.rules import one_of
from game.tashkalar.board import RANKS, RankName
from game.tashkalar.effects.reading import read_part
from game.tashkalar.effects.selectors import ABOUT_A_BEING
from game.tashkalar.effects.steps import NOTHING, Count, Effect
from game.tashkalar.expansions.etherweave import RepeatWarp
from game.tashkalar.needs import AnyNeed
from game.tashkalar.patterns import Pattern

if TYPE_CHECKING:
    from game.tashkalar.state import TashKalar

SCHOOLS = {
    "northern": N_("Northern"),
    "southern": N_("Southern"),
    "highland": N_("Highland"),
    "sylvan": N_("Sylvan"),
    "everfrost": N_("Everfrost"),
    "nethervoid": N_("Nethervoid"),
    "etherweave": N_("Etherweave"),
}
SHARED_DECKS = ("legends", "flares", "tasks")
THE_REST = "..."
"""In a position's deck: every card of it that the position puts nowhere else, shuffled."""
_FILES = {"northern": "imperial", "southern": "imperial"}
MOST_CARDS = 200
"""In one deck, or defined in place."""

_Text = Annotated[str, Meta(max_length=2000)]


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=60)]
    text: _Text = ""
    """On a flare, one line for each half. A frozen or warp effect has the last line."""
    modes: tuple[str, ...] = ()
    """What to call each effect of an `either` that is offered as a mode."""


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    """In English. Saves and scenarios use it in every language."""
    text: _Text = ""
    modes: tuple[str, ...] = ()
    emblem: str = "broadsword"
    it: Wording | None = None

    def __post_init__(self) -> None:
        # Positions and choices name cards: they trim what they read, and `...` is taken.
        if self.name != self.name.strip() or not self.name.isprintable() or self.name == THE_REST:
            raise ValueError(_("a name must be printable, with no space at either end, not `...`"))

    @property
    def wording(self) -> Wording:
        """In the current language."""
        if self.it is not None and current_language() == "it":
            return self.it
        return Wording(self.name, self.text, self.modes)


class Being(Card, frozen=True):
    rank: RankName
    pattern: Pattern
    effect: Effect = NOTHING
    frozen: Effect = NOTHING
    warp: Effect = NOTHING
    gateway: bool = False
    """On arrival it may take the Gateway marker."""
    roams: bool = False
    """Its pattern has no framed square: it arrives on any vacant uncoloured one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        shape, words = self.pattern.shapes[0], set(self.effect.words())
        if "marked" in words and not shape.marks:
            raise ValueError(_("the effect uses marked squares, but the pattern has none"))
        if "rays" in words and not shape.arrows:
            raise ValueError(_("the effect uses directions, but no mark is beside the frame"))
        if "target" in words and not shape.targets:
            raise ValueError(_("the effect uses a target, but the pattern has no `!`"))
        if self.pattern.frameless and not self.roams:
            raise ValueError(_("a pattern needs exactly one framed square"))
        if self.roams and (not self.pattern.frameless or shape.marks or shape.targets):
            raise ValueError(_("a being that roams has no framed or marked square"))
        if self.rank == "legendary" and (self.frozen.steps or self.warp.steps or self.gateway):
            raise ValueError(_("only a school card can have `frozen`, `warp` or `gateway`"))
        for word in (*self.frozen.words(), *self.warp.words()):
            if word in ABOUT_A_BEING:
                cause = _("a frozen or warp effect summons no being, so `{word}` means nothing")
                raise ValueError(cause.format(word=word))
        if any(isinstance(step, RepeatWarp) for step in self.warp.walk()):
            raise ValueError(_("a warp effect cannot repeat another"))

    @cached_property
    def level(self) -> int:
        return RANKS[self.rank]

    @cached_property
    def uses_pattern(self) -> bool:
        """Whether its effect depends on which pieces formed the pattern."""
        return "pattern" in self.effect.words()

    @cached_property
    def oriented(self) -> bool:
        """Whether the orientation that it is summoned in can matter."""
        shape = self.pattern.shapes[0]
        return self.uses_pattern or bool(shape.marks or shape.targets)


class Half(Struct, frozen=True, forbid_unknown_fields=True):
    gap: Count
    effect: Effect

    def __post_init__(self) -> None:
        for word in self.effect.words():
            if word in ABOUT_A_BEING:
                raise ValueError(
                    _("a flare summons no being, so `{word}` means nothing").format(word=word)
                )


class Flare(Card, frozen=True):
    upper: Half
    lower: Half


class Task(Card, frozen=True):
    type: str
    points: Count
    needs: Annotated[tuple[AnyNeed, ...], Meta(min_length=1, max_length=20)]
    advanced: bool = False
    any_one: bool = False
    """One of its needs is enough."""

    def met(self, state: TashKalar, side: int) -> bool:
        return (any if self.any_one else all)(need.met(state, side) for need in self.needs)


def read_card(record: Data) -> Card:
    return _read_card(msgspec.json.encode(record))


@lru_cache(maxsize=1024)
def _read_card(encoded: bytes) -> Card:
    record = msgspec.json.decode(encoded)
    kind: type[Card] = Task if "needs" in record else Flare if "upper" in record else Being
    try:
        return convert(record, kind, read_part)
    except DataError as error:
        name = record.get("name", "?")
        raise DataError(_("card `{name}`: {cause}").format(name=name, cause=error)) from error


def deck_for(card: Card) -> str:
    """The shared deck that a card belongs in, or `school`."""
    if isinstance(card, Being):
        return "legends" if card.rank == "legendary" else "school"
    return "flares" if isinstance(card, Flare) else "tasks"


def check_size(cards: Sized) -> None:
    if len(cards) > MOST_CARDS:
        raise DataError(_("a pile holds at most {n} cards").format(n=MOST_CARDS))


def printed(schools: tuple[str, ...], defined: Data) -> Data:
    """The records of each deck. A card defined in place joins every deck that could hold it."""
    for school in schools:
        one_of(school, list(SCHOOLS), _("unknown school"))
    check_size(defined)
    added = [each | {"name": name} for name, each in convert(defined, dict[str, Data]).items()]
    decks = {}
    for deck in (*schools, *SHARED_DECKS):
        kind = deck if deck in SHARED_DECKS else "school"
        decks[deck] = [record for record in _shipped(deck) if record["name"] not in defined]
        decks[deck] += [record for record in added if deck_for(read_card(record)) == kind]
    return decks


@cache
def _shipped(deck: str) -> list[Data]:
    path = ASSETS / "cards" / "tash-kalar" / f"{_FILES.get(deck, deck)}.toml"
    return [{"name": name} | record for name, record in read_toml(path).items()]

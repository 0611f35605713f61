"""Everything that is fixed before a game starts. A save holds it whole."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from game.engine.files import Data

HUMAN = "human"
LONGEST_NAME = 100

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    player: str
    """`human`, or the level of an AI."""
    deck: str

    def __post_init__(self) -> None:
        # Names are pasted and shared in saves; fonts and terminals choke on control characters.
        force_setattr(self, "name", _CONTROLS.sub(" ", self.name)[:LONGEST_NAME].strip())


class Contest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Where a game stands in a best of three between two seats."""

    wins_needed: int
    wins: tuple[int, int]
    """Before this game."""
    game: int
    chooser: Annotated[int, Meta(ge=0, le=1)]
    """The seat that chose who starts this game."""
    decks: tuple[str, str]
    registered: Data
    """The `decks` and `sideboards` as they were in the first game."""

    def after(self, winners: Sequence[int]) -> tuple[int, int]:
        return self.wins[0] + (0 in winners), self.wins[1] + (1 in winners)

    def is_decided(self, winners: Sequence[int]) -> bool:
        return max(self.after(winners)) >= self.wins_needed


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    mode: str
    seats: tuple[Seat, ...]
    seed: int
    first: int = 0
    """The seat that starts."""
    tossed: bool = False
    """Whether chance picked that seat, and not the players."""
    rules: tuple[str, ...] = ()
    """The house-rule switches that are on."""
    arena: Data | None = None
    cards: Data
    """The printed data of the cards in use, so that a save needs no other file."""
    position: Data | None = None
    """Where play starts, in the scenario format, when it does not start from the deal."""
    contest: Contest | None = None

    def goes_on(self, winners: Sequence[int]) -> bool:
        """Whether another game is due, if this one ends so."""
        return self.contest is not None and not self.contest.is_decided(winners)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def humans(self) -> list[int]:
        """The seats that people take."""
        return [index for index, seat in enumerate(self.seats) if seat.player == HUMAN]

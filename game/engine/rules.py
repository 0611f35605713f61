"""What a game brings to the engine: the one object that its package exposes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from game.engine.errors import DataError
from game.engine.events import Conceded, Ended, Event, Line
from game.engine.files import Data
from game.engine.language import _
from game.engine.setup import Setup
from game.engine.state import State, Words


class Mode(NamedTuple):
    id: str
    title: str
    seats: tuple[int, ...]
    """The numbers of players that it takes."""
    decks: tuple[str, ...] = ()
    """The decks that it is meant for, if not all. A seat with no deck gets one of them."""


class Switch(NamedTuple):
    """A house rule. Its texts are English, and translated when shown."""

    id: str
    title: str
    summary: str


class Rules(ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    modes: ClassVar[tuple[Mode, ...]]
    """The first is the default."""
    switches: ClassVar[tuple[Switch, ...]] = ()
    length_cap: ClassVar[int]
    """The number of choices after which a simulated game is given up."""
    unordered: ClassVar[frozenset[str]] = frozenset()
    """The keys of a position whose lists have no order."""
    passing: ClassVar[Words | None] = None
    """The choice to let play go on, in a game that keeps offering it. Undo reaches past it."""

    @abstractmethod
    def decks(self) -> tuple[str, ...]:
        """The names of the built-in decks."""

    def can_meet(self, decks: Sequence[str]) -> bool:
        """Whether these built-in decks may sit at one table."""
        return True

    def cautions(self, decks: Sequence[str], switches: Sequence[str]) -> list[str]:
        """What to tell players who bring these built-in decks under these house rules."""
        return []

    def check_arena(self, mode: str, arena: Data) -> None:
        """Raise a `DataError` unless the mode can be played on this arena."""
        raise DataError(_("{game} is not played on an arena").format(game=_(self.title)))

    @abstractmethod
    def printed(self, decks: Sequence[str], defined: Data) -> Data:
        """The data of every card that these decks use, with any cards defined in place."""

    @abstractmethod
    def deck_of(self, position: Data, seat: int) -> str:
        """The deck that a position gives to a seat."""

    @abstractmethod
    def create(self, setup: Setup) -> State:
        """A state whose frames, once run, deal the game or take up its position."""

    @abstractmethod
    def _narrate(self, state: Any, event: Event, names: Sequence[str]) -> Line | None: ...

    def narrate(self, state: State, events: Sequence[Event], names: Sequence[str]) -> list[Line]:
        """Log lines in the current language. `state` serves only to look up printed cards."""
        lines = (
            _closing_line(event, names) or self._narrate(state, event, names) for event in events
        )
        told = zip(lines, events, strict=True)
        return [line._replace(event=event) for line, event in told if line is not None]

    def comparable(self, expected: Data) -> Data:
        """A scenario's expectations, with any shorthand written out as the facts have it."""
        return expected

    def passing_until(self, words: Sequence[str]) -> Callable[[Any], bool] | None:
        """If a line of a script is a shorthand for a run of passes: whether a state ends it."""
        return None

    def switches_named(self, names: Sequence[str]) -> tuple[str, ...]:
        """The switches that these names turn on: `house` is all of them, `published` none."""
        known = [switch.id for switch in self.switches]
        for name in names:
            one_of(name, ["published", "house", *known], _("unknown house rule"))
        return tuple(each for each in known if each in names or "house" in names)

    def mode_named(self, name: str) -> Mode:
        modes = {mode.id: mode for mode in self.modes}
        return modes[one_of(name, list(modes), _("unknown mode"))]

    def check(self, setup: Setup) -> None:
        mode = self.mode_named(setup.mode)
        if len(setup.seats) not in mode.seats:
            raise DataError(
                _("{mode} takes {allowed} players, not {count}").format(
                    mode=_(mode.title),
                    allowed=" / ".join(map(str, mode.seats)),
                    count=len(setup.seats),
                )
            )
        if not 0 <= setup.first < len(setup.seats):
            raise DataError(_("the starting seat is not one of the seats"))
        self.switches_named(setup.rules)


def one_of(name: str, known: Sequence[str], complaint: str) -> str:
    if name not in known:
        raise DataError(
            _("{complaint} `{name}`; choose from: {known}").format(
                complaint=complaint, name=name, known=", ".join(known)
            )
        )
    return name


def _closing_line(event: Event, names: Sequence[str]) -> Line | None:
    match event:
        case Conceded(seat):
            return Line(seat, _("{name} concedes.").format(name=names[seat]))
        case Ended(()):
            return Line(None, _("The game is a draw."), heading=True)
        case Ended(winners):
            *others, name = (names[seat] for seat in winners)
            text = _("{others} and {name} win.") if others else _("{name} wins.")
            return Line(winners[0], text.format(others=", ".join(others), name=name), heading=True)
    return None

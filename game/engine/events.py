"""What happened, as data. Logs, animations and translations are made from events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Event:
    def seen_by(self, seat: int | None) -> "Event | None":
        """The form of this event that a seat may see, if any. `None` is an onlooker."""
        return self

    @property
    def reveals(self) -> bool:
        """Whether it showed a player something new, so that it cannot be undone for free."""
        return False


@dataclass(frozen=True, slots=True)
class Chanced(Event):
    """A shuffle or a flip. Saves record the result; no player sees it in this form."""

    result: tuple[str, ...]

    def seen_by(self, seat: int | None) -> None:
        return None

    @property
    def reveals(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winners: tuple[int, ...]


class Line(NamedTuple):
    """A line of the log."""

    seat: int | None
    text: str
    card: int | None = None
    """The card that the line is about, for inspection."""
    heading: bool = False
    event: Event | None = None
    """What it tells of, as its reader may see it."""


def visible(events: Sequence[Event], seat: int | None) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]

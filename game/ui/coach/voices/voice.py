"""What a game supplies to the coach. Every state that it is given is a re-dealt copy."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.decision import Answer
from game.engine.events import Event, visible
from game.engine.language import _
from game.engine.rules import Rules
from game.engine.state import State

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Move(Generic[S]):
    """What a player thinks of as one deed, such as a spell with its targets."""

    stages: Sequence[tuple[S, Answer]]
    """Each of its decisions, with the answer."""
    events: Sequence[Event]
    """What is sure to happen unless a rival interferes."""
    guesses: Sequence[Event]
    """All from the first coin or unseen card on. Their cards are inventions: never name one."""
    after: S
    """As much a guess as `guesses`."""

    @property
    def before(self) -> S:
        return self.stages[0][0]

    @property
    def answer(self) -> Answer:
        return self.stages[0][1]

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


class Voice(ABC, Generic[S]):
    def __init__(self, rules: Rules, names: Sequence[str], seat: int) -> None:
        self.rules, self.names, self.seat = rules, names, seat

    @abstractmethod
    def is_midway(self, start: S, now: S) -> bool:
        """Whether the seat's pending decision is part of the move that it began at `start`."""

    @abstractmethod
    def deed(self, stages: Sequence[tuple[S, Answer]]) -> str:
        """A move, or the rest of one, as an instruction."""

    @abstractmethod
    def reasons(self, line: Sequence[Move[S]]) -> Iterable[str]:
        """True sentences in favour of the first move, weightiest first. The others follow it."""

    def idle(self, now: S, *, between: bool) -> Sequence[Answer]:
        """The answer, for any seat, that lets a move take effect, or leads on to the next."""
        return ()

    def unveils(self, event: Event) -> bool:
        """Whether the event tells the seat something that it could not have known."""
        return event.reveals

    def is_routine(self, state: S) -> bool:
        """Whether a decision has several answers, but nothing to think about."""
        return False

    def logged(self, state: S, events: Sequence[Event]) -> Iterator[str]:
        """Events in the words of the log."""
        lines = self.rules.narrate(state, visible(events, self.seat), self.names)
        return (line.text for line in lines if not line.heading)


def listed(names: Iterable[str]) -> str:
    """With copies counted, as in "Bear, 2 × Wolf and Elk"."""
    given = list(names)
    counts = {name: given.count(name) for name in given}
    parts = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
    if len(parts) < 2:
        return "".join(parts)
    if any("," in part for part in parts):
        # A legend's name has a comma of its own.
        return "; ".join(parts)
    return _("{others} and {last}").format(others=", ".join(parts[:-1]), last=parts[-1])

"""The protocol that every game's state answers, and the driver that runs its frames.

A state is plain data. Pending work is a stack of immutable frames: anything that might ask a
question is pushed, never called, so a state can be cloned in the middle of any effect.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Protocol, Self

from game.engine import chance, effort
from game.engine.decision import Answer, Decision
from game.engine.errors import DataError, IllegalChoiceError
from game.engine.events import Chanced, Conceded, Ended, Event
from game.engine.files import Data
from game.engine.language import _

Words = tuple[str, ...]

ENDLESS = 100_000
"""Frames run without a real question before the game is called an endless loop, and drawn."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


class Frame(Protocol):
    """A piece of pending work. One that can ask also has `answer(state, answer)`."""

    def run(self, state: Any, /) -> Decision | None:
        """Do the work, push what follows, or ask. A frame that asks changes nothing."""


class State(ABC):
    __slots__ = ("decision", "events", "fixed", "frames", "outcome", "seed", "stopping", "turn")

    def __init__(self, seed: int) -> None:
        self.frames: list[Any] = []
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        self.turn = 0
        self.seed = seed
        self.fixed: tuple[Words, ...] = ()
        """Results that the next shuffles and flips must have."""
        self.events: list[Event] | None = None
        """Collected only when someone listens: playouts pay nothing for them."""
        self.stopping = False
        """Whether to wait at decisions marked `stop`."""

    # What each game supplies

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @abstractmethod
    def clone(self) -> Self:
        """An independent copy that collects no events. Start from `_blank_clone`."""

    @abstractmethod
    def view(self, seat: int | None) -> Any:
        """An immutable record of what a seat, or an onlooker, may see."""

    @abstractmethod
    def _deal_hidden_again(self, seat: int | None) -> None:
        """Replace what the seat cannot know, using nothing but what it knows and `self.seed`."""

    @abstractmethod
    def words(self, option: Any) -> Words:
        """An option in the notation of saves: names, never positions in a list."""

    @abstractmethod
    def position(self) -> Data | None:
        """The state in the scenario format, or `None` while something is resolving."""

    @abstractmethod
    def facts(self) -> Data:
        """What a scenario can expect: the keys of a position, and values derived from them."""

    @abstractmethod
    def census(self) -> Hashable:
        """The cards and pieces that exist. No choice changes it."""

    @property
    def bulk(self) -> int:
        """About how many kilobytes a clone takes, for a game in which a file can make that vast."""
        return 1

    @property
    def in_mid_move(self) -> bool:
        """Whether the pending decision is a part of some move, and not the choice of the next."""
        return self.position() is None

    @property
    def toil(self) -> int:
        """The units of `effort` that a frame takes, besides what it reports itself."""
        return 40

    def side_of(self, seat: int) -> int:
        """Partners are on one side, and win or lose together."""
        return seat

    def canonical(self, words: Words) -> Words:
        """The spelling that `words` gives to an option that can be written in several ways."""
        return words

    # What the window, the AI, saves and tests call

    def apply(self, answer: Answer) -> None:
        """Take an answer to the pending decision, unchecked, and run on to the next one."""
        self.decision = None
        self.frames.pop().answer(self, answer)
        self.run()

    def after(self, answer: Answer) -> Self:
        """A copy that has taken the answer."""
        twin = self.clone()
        twin.apply(answer)
        return twin

    def has_won(self, seat: int) -> bool:
        return self.outcome is not None and seat in self.outcome.winners

    def run(self) -> None:
        frames, bound = self.frames, effort.current()
        for _count in range(ENDLESS):
            if self.outcome is not None:
                return
            if bound is not None:
                bound.spend(self.toil)
            frame = frames.pop()
            decision = frame.run(self)
            if decision is None:
                continue
            if decision.forced and not (decision.stop and self.stopping):
                frame.answer(self, decision.first_answer())
                continue
            frames.append(frame)
            self.decision = decision
            return
        self.finish((), "loop")

    def redeal(self, seat: int | None, seed: int) -> Self:
        """A copy in which chance, and all that the seat cannot know, are dealt again."""
        world = self.clone()
        world.seed = seed
        world.fixed = ()
        world._deal_hidden_again(seat)
        if world.decision is not None and world.decision.seat != seat:
            world.decision = world.frames[-1].run(world)
        return world

    def teams(self) -> list[list[int]]:
        """The seats of each side."""
        sides: dict[int, list[int]] = {}
        for seat in range(self.seats):
            sides.setdefault(self.side_of(seat), []).append(seat)
        return list(sides.values())

    def can_concede(self, seat: int) -> bool:
        """Only where there are two sides, so that it is clear who wins."""
        return len(self.teams()) == 2

    def concede(self, seat: int) -> None:
        if not self.can_concede(seat):
            raise IllegalChoiceError(_("with more than two sides, nobody may concede"))
        self.emit(Conceded, seat)
        rivals = (each for each in range(self.seats) if self.side_of(each) != self.side_of(seat))
        self.finish(tuple(rivals), "concession")

    # What the rules call

    def push(self, *frames: Frame) -> None:
        """Run these frames next, in the order given."""
        self.frames.extend(reversed(frames))

    def finish(self, winners: tuple[int, ...], reason: str) -> None:
        self.outcome = Outcome(winners, reason)
        self.decision = None
        self.frames.clear()
        self.emit(Ended, winners)

    def emit(self, event: Callable[..., Event], *fields: object) -> None:
        if self.events is not None:
            self.events.append(event(*fields))

    def shuffle(self, cards: Iterable[int], name: Callable[[int], str]) -> tuple[int, ...]:
        order, self.seed = chance.shuffled(self.seed, cards)
        if self.fixed:
            order = _arranged(order, name, self._take_fixed())
        if self.events is not None:
            self.events.append(Chanced(tuple(map(name, order))))
        return tuple(order)

    def flip(self) -> bool:
        """Whether a coin lands heads."""
        side, self.seed = chance.roll(self.seed, 2)
        result = self._take_fixed() if self.fixed else _FACES[side]
        if result not in _FACES:
            raise DataError(_("a coin is flipped where the record has something else"))
        self.emit(Chanced, result)
        return result == ("heads",)

    def _take_fixed(self) -> Words:
        result, self.fixed = self.fixed[0], self.fixed[1:]
        return result

    def _blank_clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.frames = self.frames[:]
        twin.decision = self.decision
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.seed = self.seed
        twin.fixed = self.fixed
        twin.events = None
        twin.stopping = self.stopping
        return twin

    def __eq__(self, other: object) -> bool:
        slots = (slot for cls in type(self).__mro__ for slot in getattr(cls, "__slots__", ()))
        return type(other) is type(self) and all(
            getattr(self, slot) == getattr(other, slot) for slot in slots if slot != "events"
        )


_FACES: tuple[Words, ...] = (("tails",), ("heads",))


def _arranged(cards: list[int], name: Callable[[int], str], wanted: Words) -> list[int]:
    """The cards in the order of the names. Namesakes keep their shuffled order."""
    if sorted(map(name, cards)) != sorted(wanted):
        raise DataError(_("a shuffle holds other cards than the record says"))
    namesakes: dict[str, list[int]] = {}
    for card in reversed(cards):
        namesakes.setdefault(name(card), []).append(card)
    return [namesakes[each].pop() for each in wanted]

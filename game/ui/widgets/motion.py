"""Things that move: gliding to a place, and a run of short animations."""

import math
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, TypeVar

from pygame import Vector2
from pygame.typing import Point

from game.storage.settings import Settings

T = TypeVar("T")

_STIFFNESS = 16
"""Per second: a glide covers two thirds of what is left in the inverse of this."""

_settings = Settings()


def follow(settings: Settings) -> None:
    global _settings
    _settings = settings


def reduced() -> bool:
    """Whether things must be shown where they end up, with no flight, shake or particles."""
    return _settings.reduced_motion


def speed() -> float:
    """How many times faster than normal animations play, or 0 if they are off."""
    return _settings.animation_speed


class Glides:
    """Each thing is drawn a step nearer to where it belongs, so a dropped one springs back."""

    def __init__(self) -> None:
        self.moving = False
        self._places: dict[Hashable, Vector2] = {}
        self._drawn: dict[Hashable, Vector2] = {}
        self._share = 0.0
        self.away: set[Hashable] = set()
        """Things that a flight is still bringing, so they are not to be drawn at home."""
        self._flown: set[Hashable] = set()

    def advance(self, seconds: float) -> None:
        """Start a frame. Things that the last one did not draw are forgotten."""
        self._share = 1 - math.exp(-_STIFFNESS * seconds * max(1, speed()))
        self.away, self._flown = self._flown, set()
        self._places, self._drawn = self._drawn or self._places, {}
        self.moving = bool(self.away)

    def settle(self) -> None:
        """Until time passes again, everything is drawn where it belongs."""
        self._share = 1

    def towards(self, key: Hashable, home: Point, start: Point | None = None) -> Vector2:
        place = self._places.get(key, Vector2(start or home)).lerp(home, self._share)
        if place.distance_to(home) < 0.7 or reduced() or not speed():
            place = Vector2(home)
        else:
            self.moving = True
        self._drawn[key] = place
        return place

    def pin(self, key: Hashable, place: Point) -> Vector2:
        self._drawn[key] = Vector2(place)
        return self._drawn[key]

    def bring(self, key: Hashable) -> None:
        """A flight has the thing for one more frame."""
        self._flown.add(key)
        self.moving = True


class Timeline(Generic[T]):
    """Beats that play one after another, each for so many seconds."""

    def __init__(self, beats: Iterable[tuple[T, float]] = ()) -> None:
        self._beats = deque(beats)
        self._elapsed = 0.0
        self._done: set[str] = set()

    @property
    def current(self) -> T | None:
        return self._beats[0][0] if self._beats else None

    @property
    def progress(self) -> float:
        return self._elapsed / self._beats[0][1] if self._beats else 1

    @property
    def seconds(self) -> float:
        return self._beats[0][1] if self._beats else 0

    def __iter__(self) -> Iterator[T]:
        return (beat for beat, _seconds in self._beats)

    def first(self, job: str) -> bool:
        """True once in each beat, for a job that is done once."""
        new = bool(self._beats) and job not in self._done
        self._done.add(job)
        return new

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beats and self._elapsed >= self._beats[0][1]:
            self._elapsed -= self._beats.popleft()[1]
            self._done.clear()


def eased(progress: float) -> float:
    """Fast at first, settling at 1."""
    return 1 - (1 - max(0.0, min(1.0, progress))) ** 3


def smooth(progress: float) -> float:
    """From rest to rest."""
    share = max(0.0, min(1.0, progress))
    return share * share * (3 - 2 * share)


def sprung(progress: float) -> float:
    """From 0 to a little past 1, and back to it."""
    left = max(0.0, min(1.0, progress)) - 1
    return 1 if reduced() else 1 + 3.4 * left**3 + 2.4 * left**2


def travelled(progress: float) -> float:
    """How far along its way a thing is."""
    return 1 if reduced() else eased(progress)


def shake(progress: float, reach: float) -> Vector2:
    """How far aside a thing is that has been hit."""
    return Vector2(0 if reduced() else reach * math.sin(30 * progress) * (1 - progress) ** 2, 0)


def lunge(start: Point, end: Point, share: float, reach: float) -> Vector2:
    """How far a thing has leant towards another."""
    way = Vector2(end) - start
    return way.clamp_magnitude(reach) * share if way and not reduced() else Vector2()

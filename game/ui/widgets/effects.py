"""What an event sets off and then leaves to run: particles, flights, and its sound.

Nothing waits for them, so a player's own move can be answered at once and still be seen out.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.sound import Sound
from game.ui.widgets import motion
from game.ui.widgets.motion import Timeline

T = TypeVar("T")

Painter = Callable[[Canvas, float], None]
"""Draws an effect at a progress from 0 to 1."""


class Cue(NamedTuple):
    sound: Sound
    at: float = 0
    """The share of its beat after which it is heard."""


class _Running(NamedTuple):
    paint: Painter
    start: float
    seconds: float


class Effects:
    def __init__(self) -> None:
        self._clock = 0.0
        self._running: list[_Running] = []
        self._due: list[tuple[float, Sound]] = []

    @property
    def busy(self) -> bool:
        return bool(self._running or self._due)

    def add(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        self._running.append(_Running(paint, self._clock + delay, seconds))

    def adorn(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        """Add what tells nothing, and so is left out when motion is reduced."""
        if not motion.reduced():
            self.add(paint, seconds, delay)

    def clear(self) -> None:
        self._running, self._due = [], []

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        self._running = [each for each in self._running if self._clock < each.start + each.seconds]
        for due in [due for due in self._due if due[0] <= self._clock]:
            self._due.remove(due)
            sound.play(due[1])

    def voice(self, timeline: Timeline[T], cue: Callable[[T], Cue | None]) -> None:
        """Sound each beat as it begins. With animations off, the weightiest stands for all."""
        beat = timeline.current
        if beat is None or not timeline.first("sound"):
            return
        if not motion.speed():
            if sounds := [found.sound for found in map(cue, timeline) if found]:
                sound.play(max(sounds, key=lambda each: each.value))
        elif found := cue(beat):
            wait = (found.at - timeline.progress) * timeline.seconds
            self._due.append((self._clock + wait, found.sound))
            self.advance(0)

    def draw(self, canvas: Canvas) -> None:
        for paint, start, seconds in self._running:
            if self._clock >= start:
                paint(canvas, (self._clock - start) / seconds)

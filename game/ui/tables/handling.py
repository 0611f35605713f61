"""Dragging, clicking and the keyboard, as one small machine that every table shares.

A table lists its gestures: take this, put it there. Drag and drop, click then click, and Enter
then Enter all come down to the same two spots.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from game.engine.decision import Answer
from game.ui.controls import Key


class Gesture(NamedTuple):
    source: Key
    target: Key | None
    """`None` if a click on the source is all that it takes."""
    answers: tuple[Answer, ...] = ()
    """The choices that it makes, in order."""
    local: Callable[[], None] | None = None
    """What it does instead, if it changes only what the table shows."""
    at_once: bool = False
    """A click makes it without lifting the source, though that can also be dragged."""
    grave: bool = False
    """It is shown as a variant even when it is the only one, so that it takes a second click."""
    minor: bool = False
    """It is seldom wanted, so Tab passes its source by."""


class Handled(Protocol):
    def perform(self, gesture: Gesture) -> None: ...

    def can_lift(self, key: Key) -> bool:
        """Whether a thing can be picked up even with nowhere to go, to be told why not."""

    def why_not(self, source: Key, target: Key | None) -> str:
        """Why nothing came of a drop, or of a click if there is no target. It may be empty."""


class Handling:
    def __init__(self, table: Handled) -> None:
        self._table = table
        self._gestures: dict[Key, dict[Key | None, list[Gesture]]] = {}
        self.held: Key | None = None
        self.variants: list[Gesture] = []
        """Gestures that begin and end alike, among which the player must now pick."""
        self.complaint = ""

    def offer(self, gestures: Iterable[Gesture]) -> None:
        self._gestures = {}
        for gesture in gestures:
            targets = self._gestures.setdefault(gesture.source, {})
            targets.setdefault(gesture.target, []).append(gesture)
        self.variants, self.complaint = [], ""
        if self.held is not None and not self.can_hold(self.held):
            self.held = None

    def between(self, source: Key | None, target: Key | None) -> list[Gesture]:
        return self._gestures.get(source, {}).get(target, []) if source else []

    def targets(self, source: Key | None) -> list[Key]:
        """Where a thing can be put to make a choice."""
        targets = self._gestures.get(source, {}) if source else {}
        return [key for key, found in targets.items() if key is not None and found[0].answers]

    def is_playable(self, source: Key) -> bool:
        return any(found[0].answers for found in self._gestures.get(source, {}).values())

    def invites(self, source: Key) -> bool:
        """Whether Tab should stop at a thing."""
        ways = self._gestures.get(source, {}).values()
        return any(each.answers and not each.minor for found in ways for each in found)

    def outcomes(self) -> list[Key]:
        """Where the thing that is held can go: one place for each thing that can come of it."""
        ways = self._gestures.get(self.held, {}) if self.held else {}
        places: dict[object, Key] = {}
        for key, found in ways.items():
            if key is not None:
                places.setdefault(key if found[0].local else repr([e.answers for e in found]), key)
        return list(places.values())

    def can_hold(self, key: Key) -> bool:
        return any(self._gestures.get(key, ())) or self._table.can_lift(key)

    def pointed_at(self, key: Key | None) -> list[Gesture]:
        """What a click or a drop on this spot would do."""
        if key is None:
            return []
        if self.held is None:
            return [
                each for each in self.between(key, None) if each.at_once or not self.can_hold(key)
            ]
        return self.between(self.held, None if key == self.held else key)

    def hold(self, key: Key) -> None:
        self.cancel()
        self.held = key

    def click(self, key: Key, is_target: bool) -> None:
        """`is_target`: things are put there, so a click with one in hand is a drop."""
        held, found = self.held, self.pointed_at(key)
        self.cancel()
        if found:
            self._resolve(found)
        elif key == held:
            pass
        elif self.can_hold(key) and (held is None or not is_target or key[0] == held[0]):
            self.held = key
        elif held is None:
            self.complaint = self._table.why_not(key, None)
        elif is_target:
            self.complaint = self._table.why_not(held, key)

    def drop(self, key: Key | None) -> None:
        held = self.held
        self.cancel()
        if held is not None and key is not None and key != held:
            if found := self.between(held, key):
                self._resolve(found)
            else:
                self.complaint = self._table.why_not(held, key)

    def pick(self, gesture: Gesture) -> None:
        self.cancel()
        self._table.perform(gesture)

    def complain(self, complaint: str) -> None:
        self.cancel()
        self.complaint = complaint

    def cancel(self) -> bool:
        """Says whether there was anything to cancel."""
        busy = self.held is not None or bool(self.variants)
        self.held, self.variants, self.complaint = None, [], ""
        return busy

    def _resolve(self, found: list[Gesture]) -> None:
        if len(found) == 1 and not found[0].grave:
            self._table.perform(found[0])
        else:
            self.variants = found

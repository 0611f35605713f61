"""The places on screen that answer to the mouse and the keyboard.

Whatever draws a thing also registers its spot, so the two cannot drift apart, and the keyboard
reaches all that the mouse does.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect, Vector2

Key = tuple[Hashable, ...]
"""Names a spot from frame to frame: its kind, then which one, as in `("card", 12)`."""
KeyHelp = tuple[str, str]
"""A line of the sheet of keys, already translated: what to press, and what that does."""


class Spot(NamedTuple):
    key: Key
    rect: FRect
    action: Callable[[], None] | None = None
    """What a click does. Spots without one are things on the table, for its gestures."""
    card: int | None = None
    """The card to show large while it is pointed at."""
    drop: bool = False
    """A dragged thing can be let go here."""
    stop: bool = True
    """Tab stops here."""
    group: Key | None = None
    """Tab stops once for all the spots of a group, such as a row of alternatives."""
    chosen: bool = False
    """The focus starts here, in its group or in its scene."""
    heart: FRect | None = None
    """The part of a wide area that an arrow to it points at."""


class Controls:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.pointer = Vector2(-1, -1)
        self.focus: Key | None = None
        """Set while the keyboard does the pointing."""
        self.pressed: Key | None = None
        self.dragging = False
        self.hovered: Spot | None = None
        """What the frame being drawn takes to be pointed at. It is the last frame's spot."""
        self.outdated = False
        """Set it when the spots may name things that are gone. For one frame, nothing is then
        `hovered` until it has been drawn again."""
        self._hovered_key: Key | None = None
        self._doubting = False
        self.lists: list[tuple[FRect, Callable[[int], None]]] = []

    def begin_frame(self) -> None:
        pointed = self.pointed()
        self._hovered_key = pointed.key if pointed else None
        self._doubting, self.outdated = self.outdated and pointed is not None, False
        self.hovered = None if self._doubting else pointed
        self.spots, self.lists = [], []

    def forget(self) -> None:
        self.spots, self.hovered, self._hovered_key, self.focus = [], None, None, None

    @property
    def stale(self) -> bool:
        """Whether the frame just drawn may be wrong about what is under the pointer."""
        now = self.pointed()
        return self._doubting or (now and now.key) != self._hovered_key

    def add(self, spot: Spot) -> bool:
        """Register a spot, over those before it, and say whether it is pointed at."""
        # Copied, since a caller may go on to move its rectangle to the next thing.
        self.spots.append(Spot._make((spot.key, spot.rect.copy(), *spot[2:])))
        if self._doubting and self.is_hovered(spot.key):
            self.hovered = self.spots[-1]
        return self.is_hovered(spot.key)

    def add_list(self, area: FRect, scroll: Callable[[int], None]) -> None:
        """An arrow key that would leave this area scrolls it first; upwards is positive."""
        self.lists.append((area.copy(), scroll))

    def is_hovered(self, key: Key) -> bool:
        return key == self._hovered_key

    def find(self, key: Key | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.key == key), None)

    def pointed(self) -> Spot | None:
        return self.at(self.pointer) if self.focus is None else self.find(self.focus)

    def at(self, point: Vector2) -> Spot | None:
        for spot in reversed(self.spots):
            if spot.rect.collidepoint(point) and (spot.drop or not self.dragging):
                return spot
        return None

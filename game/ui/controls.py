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
        self.lists: list[tuple[FRect, Callable[[int], None]]] = []

    def begin_frame(self) -> None:
        self.hovered = self.pointed()
        self.spots, self.lists = [], []

    def forget(self) -> None:
        self.spots, self.hovered, self.focus = [], None, None

    @property
    def stale(self) -> bool:
        """Whether the frame just drawn put something else under the pointer."""
        now = self.pointed()
        return (now and now.key) != (self.hovered and self.hovered.key)

    def add(self, spot: Spot) -> bool:
        """Register a spot, over those before it, and say whether it is pointed at."""
        # Copied, since a caller may go on to move its rectangle to the next thing.
        self.spots.append(Spot._make((spot.key, spot.rect.copy(), *spot[2:])))
        return self.is_hovered(spot.key)

    def add_list(self, area: FRect, scroll: Callable[[int], None]) -> None:
        """An arrow key that would leave this area scrolls it first; upwards is positive."""
        self.lists.append((area.copy(), scroll))

    def is_hovered(self, key: Key) -> bool:
        return self.hovered is not None and self.hovered.key == key

    def find(self, key: Key | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.key == key), None)

    def pointed(self) -> Spot | None:
        return self.at(self.pointer) if self.focus is None else self.find(self.focus)

    def at(self, point: Vector2) -> Spot | None:
        for spot in reversed(self.spots):
            if spot.rect.collidepoint(point) and (spot.drop or not self.dragging):
                return spot
        return None

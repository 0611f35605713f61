"""The keyboard's pointer: how it moves, how it outlives what it was on, and how it looks."""

from collections.abc import Sequence

from game.ui import steering
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Key, Spot
from game.ui.theme import BLACK, WHITE


class Focus:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.last: Spot | None = None
        """What it was on when that was last drawn."""
        self._visits: dict[Key, None] = {}
        """Oldest first, so that Tab comes back to a group where it left it."""
        self._onward: tuple[int, int] | None = None
        """A step that waits for a list to be drawn again, scrolled."""

    @property
    def spot(self) -> Spot | None:
        return self._controls.find(self._controls.focus)

    def put(self, spot: Spot) -> None:
        self._controls.focus, self.last = spot.key, spot
        self._visits.pop(spot.key, None)
        self._visits[spot.key] = None

    def entrance(self, group: Sequence[Spot]) -> Spot:
        """The chosen one of a group, or the one last visited, or the middle of a board."""
        by_key = {spot.key: spot for spot in group}
        chosen = (spot for spot in group if spot.chosen)
        visited = (by_key[key] for key in reversed(self._visits) if key in by_key)
        first = steering.middle(group) if group[0].key[0] == "square" else group[0]
        return next(chosen, None) or next(visited, first)

    def enter(self, group: Sequence[Spot]) -> None:
        self.put(self.entrance(group))

    def cycle(self, groups: Sequence[Sequence[Spot]], step: int) -> None:
        if group := steering.following(groups, self._controls.focus, step):
            self.enter(group)

    def steer(self, direction: tuple[int, int], *, scrolling: bool = True) -> None:
        start = self.spot
        if start is None:
            return
        found = steering.towards(steering.places(self._controls.spots), start, direction)
        for area, scroll in self._controls.lists if scrolling and direction[1] else ():
            stays = found and found.key[0] == start.key[0] and area.collidepoint(found.rect.center)
            if area.collidepoint(start.rect.center) and not stays:
                scroll(-direction[1])
                self._onward = direction
                return
        self.put(found or start)

    def follow(self) -> None:
        """After a frame: if what it was on has gone, take the nearest thing like it."""
        onward, self._onward = self._onward, None
        if self._controls.focus is None:
            return
        if (spot := self.spot) is not None:
            self.last = spot
            if onward is not None:
                self.steer(onward, scrolling=False)
            return
        spots, last = steering.places(self._controls.spots), self.last
        if last is None or not spots:
            self._controls.focus = None
            return
        alike = [spot for spot in spots if spot.key[0] == last.key[0]]
        # Never onto a button unawares: a second Enter would press it.
        harmless = [spot for spot in spots if spot.key[0] != "button"]
        self.put(steering.nearest(alike or harmless or spots, last.rect.center))

    def draw(self, canvas: Canvas) -> None:
        """White between two black lines, which shows on anything and is like no other mark."""
        if (spot := self.spot) is not None:
            ring = spot.rect.inflate(12, 12).clip(canvas.rect.inflate(-6, -6))
            canvas.box(ring.inflate(5, 5), None, 17, BLACK, 9.5)
            canvas.box(ring, None, 15, WHITE, 4.5)

"""Where a key takes the focus, worked out from the spots' rectangles alone."""

import itertools
from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.controls import Key, Spot

MANY = 8
"""More things of one kind than this are a single stop for Tab, and the arrows move among them."""
_ROOMY = 40_000
"""An area, in square units, beyond that of any card on a table."""
_NEAR = 160
"""Twice the widest gap within one part of the screen."""


def places(spots: Sequence[Spot]) -> list[Spot]:
    """Those worth the focus: not a mat or a panel that only lies under other spots."""

    def is_ground(spot: Spot) -> bool:
        if spot.stop or spot.action or spot.card is not None:
            return False
        if spot.key[0] in ("zone", "sheet") and spot.rect.width > 400:
            return True
        return spot.rect.width * spot.rect.height > _ROOMY and any(
            other is not spot and spot.rect.contains(other.rect) for other in spots
        )

    return [spot for spot in {spot.key: spot for spot in spots}.values() if not is_ground(spot)]


def towards(spots: Sequence[Spot], start: Spot, direction: tuple[int, int]) -> Spot | None:
    """The next spot that way: in line with this one if there is any near, and best of its kind."""
    along = 0 if direction[0] else 1
    sign = direction[along]
    (low, high), (left, right) = _span(start.rect, along), _span(start.rect, 1 - along)
    best, least = None, float("inf")
    for spot in spots:
        near, far = _span(spot.rect, along)
        side, other_side = _span(spot.rect, 1 - along)
        ahead = sign * (near + far - low - high) / 2
        aside = max(side - right, left - other_side)
        in_line = aside < -4
        # A neighbour in a fanned hand lies a little higher, but is not above.
        enough = 0.3 * min(high - low, far - near) if in_line else (high - low) / 2
        if ahead <= enough:
            continue
        gap = max(0, near - high if sign > 0 else low - far)
        cost = gap + 0.1 * ahead + 0.1 * abs(side + other_side - left - right)
        cost += 0 if in_line else 120 + 3 * aside
        cost += 0 if spot.key[0] == start.key[0] else 30
        if cost < least:
            best, least = spot, cost
    return best


def _span(rect: FRect, axis: int) -> tuple[float, float]:
    return (rect.top, rect.bottom) if axis else (rect.left, rect.right)


def nearest(spots: Sequence[Spot], point: Point) -> Spot:
    return min(spots, key=lambda spot: Vector2(spot.rect.center).distance_squared_to(point))


def middle(spots: Sequence[Spot]) -> Spot:
    return nearest(spots, spots[0].rect.unionall([spot.rect for spot in spots]).center)


def tab_stops(spots: Sequence[Spot]) -> list[list[Spot]]:
    """Each spot by itself, but for the members of a group and for long runs of one kind."""
    stops: list[list[Spot]] = []
    for (group, kind), alike in itertools.groupby(spots, lambda spot: (spot.group, spot.key[0])):
        run = list(alike)
        together = group is not None or (len(run) > MANY and kind != "button")
        stops += [run] if together else [[spot] for spot in run]
    return stops


def following(groups: Sequence[Sequence[Spot]], key: Key | None, step: int) -> Sequence[Spot]:
    """The group after the one that holds a spot, or before it; from outside, the first or last."""
    inside = (n for n, group in enumerate(groups) if any(spot.key == key for spot in group))
    return groups[(next(inside, min(0, -step)) + step) % len(groups)] if groups else ()


def regions(spots: Sequence[Spot]) -> list[list[Spot]]:
    """The spots of one kind that lie together: the hand, the board, a player's piles, the log."""
    kinds: dict[Hashable, list[Spot]] = {}
    for spot in spots:
        kinds.setdefault(spot.key[0], []).append(spot)
    return [part for alike in kinds.values() for part in _neighbourhoods(alike)]


def _neighbourhoods(spots: Sequence[Spot]) -> Iterator[list[Spot]]:
    rects, left = [spot.rect for spot in spots], set(range(len(spots)))
    while left:
        found = [min(left)]
        left.remove(found[0])
        for index in found:
            near = left.intersection(rects[index].inflate(_NEAR, _NEAR).collidelistall(rects))
            left -= near
            found += near
        yield [spots[index] for index in sorted(found)]

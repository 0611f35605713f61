"""How far a side is from a task, in actions, and which squares would bring it nearer."""

from functools import lru_cache
from typing import NamedTuple

from game.tashkalar import needs
from game.tashkalar.board import COMMON, HEROIC, LEGENDARY
from game.tashkalar.cards import Task
from game.tashkalar.squares import beside, flood, members, waves, within
from game.tashkalar.state import TashKalar

FAR = 14.0
"""The distance of a task that there is no plan for."""

LOWEST = {"any": COMMON, "heroic": HEROIC, "upgraded": HEROIC, "legendary": LEGENDARY}
_EFFORT = {"any": 1.0, "heroic": 2.0, "upgraded": 2.0, "legendary": 5.0}
"""The actions that it takes to bring a piece of each grade to a chosen square."""
_EVICTION = 2.0
"""The further actions when an enemy stands there."""


class Route(NamedTuple):
    distance: float
    """0 only when the task is met."""
    squares: int = 0
    """Where any piece would help."""
    landings: int = 0
    """Where a summoned piece would."""


def route(state: TashKalar, side: int, task: Task, ready: int) -> Route:
    """`ready` is how many beings the side could summon as the board stands."""
    parts = [route_to(state, side, need, ready) for need in task.needs]
    if task.any_one:
        return min(parts)
    distance, squares, landings = 0.0, 0, 0
    for part in parts:
        distance += part.distance
        squares |= part.squares
        landings |= part.landings
    return Route(distance, squares, landings)


def route_to(state: TashKalar, side: int, need: needs.Need, ready: int) -> Route:
    match need:
        case needs.Hold():
            return _hold(state, side, need)
        case needs.Lead():
            have, wanted = need.progress(state, side)
            (region,) = needs.regions(state.kit.arena, need.on)
            return Route((wanted - have) * (_EFFORT[need.of] + 0.5), 0, region)
        case needs.Summonings():
            return _summonings(state, side, need, ready)
        case needs.Kills():
            have, wanted = need.progress(state, side)
            return Route((wanted - have) * (2.0 if have and _acting(state, side) else FAR))
        case needs.Line():
            return _line(state, side, need)
        case needs.Cross():
            return _cross(state, side)
        case needs.Chain():
            return _chain(state, side, need)
        case needs.Surround():
            return _surround(state, side, need)
        case needs.Isolate() if not need.met(state, side):
            return _isolate(state, side)
    have, wanted = need.progress(state, side)
    return Route(2.0 * (wanted - have))


def _acting(state: TashKalar, side: int) -> bool:
    return state.side == side and (state.actions > 0 or state.scope is not None)


def filling(missing: int, vacant: int) -> float:
    """The actions to gain so many squares, of which these are vacant."""
    return missing + _EVICTION * max(0, missing - vacant.bit_count()) if missing > 0 else 0.0


def _hold(state: TashKalar, side: int, need: needs.Hold) -> Route:
    board = state.board
    held = board.sides[side] & board.at_least(LOWEST[need.of])
    if need.of == "heroic":
        held &= board.ranks[HEROIC]
    distance, wanted = 0.0, 0
    for region in needs.regions(state.kit.arena, need.on):
        missing = need.count - (held & region).bit_count()
        if missing <= 0:
            continue
        wanted |= region & ~held
        if need.of == "any":
            distance += filling(missing, region & ~board.occupied)
        else:
            barred = board.at_least(LEGENDARY) | board.upgraded & board.enemies(side)
            shut_out = max(0, missing - (region & ~held & ~barred).bit_count())
            distance += missing * _EFFORT[need.of] + shut_out
    return Route(distance, wanted, 0) if need.of == "any" else Route(distance, 0, wanted)


def _summonings(state: TashKalar, side: int, need: needs.Summonings, ready: int) -> Route:
    have, wanted = need.progress(state, side)
    region = 0 if need.on == "any" else needs.regions(state.kit.arena, need.on)[0]
    missing = wanted - have
    if missing and not (state.side == side and state.actions >= missing):
        # Summonings do not carry over: next turn starts from none.
        missing = wanted
    choosy = 1.0 if region else 0.0
    each = _EFFORT[need.of] + choosy
    return Route(missing * each + 2.0 * max(0, missing - ready), 0, region)


def _line(state: TashKalar, side: int, need: needs.Line) -> Route:
    board = state.board
    own, enemy, vacant = board.sides[side], board.enemies(side), ~board.occupied
    best = Route(FAR)
    for line in state.kit.arena.lines:
        missing = need.lead - (own & line).bit_count() + (enemy & line).bit_count()
        distance = filling(missing, line & vacant)
        if distance < best.distance:
            best = Route(distance, line & ~own)
    return best


def _cross(state: TashKalar, side: int) -> Route:
    own, vacant = state.board.sides[side], ~state.board.occupied
    routes = [
        Route(filling((cross & ~own).bit_count(), cross & vacant), cross & ~own)
        for cross in state.kit.arena.crosses
    ]
    return min(routes, default=Route(FAR))


def _surround(state: TashKalar, side: int, need: needs.Surround) -> Route:
    board, squares = state.board, state.kit.arena.squares
    own, enemies = board.sides[side], board.enemies(side)
    best = Route(need.count + _EVICTION)
    for square in members(enemies & beside(own)):
        ring = beside(1 << square) & squares
        missing = need.count - (ring & own).bit_count()
        if missing < best.distance and ring.bit_count() >= need.count:
            best = min(best, Route(filling(missing, ring & ~board.occupied), ring & ~own))
    return best


def _isolate(state: TashKalar, side: int) -> Route:
    """Walling a lone piece in always isolates it, and a part of the wall often does."""
    enemies = state.board.enemies(side)
    vacant = state.kit.arena.squares & ~state.board.occupied
    best = Route(FAR)
    for square in members(enemies & ~beside(enemies)):
        piece = 1 << square
        if within(piece, 2) & (enemies ^ piece):
            gaps = beside(piece) & vacant
            best = min(best, Route(gaps.bit_count() + 1.0, gaps))
    return best


def _chain(state: TashKalar, side: int, need: needs.Chain) -> Route:
    arena, board = state.kit.arena, state.board
    ends = need.ends(arena)
    own, vacant = board.sides[side], arena.squares & ~board.occupied
    return min((_link(start, end, own, vacant) for start, end in ends), default=Route(FAR))


@lru_cache(maxsize=512)
def _link(start: int, end: int, own: int, vacant: int) -> Route:
    found = waves(start, end, own, vacant)
    if found is None:
        return Route(FAR)
    squares, back = 0, flood(end & own, own)
    for wave in reversed(found):
        step = wave & (end | beside(back))
        squares |= step
        back = flood(back | step, own)
    return Route(float(len(found)), squares)

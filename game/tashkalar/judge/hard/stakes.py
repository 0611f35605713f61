"""What the tasks in view are worth to each side, as terms of the appraisal."""

from dataclasses import dataclass

from game.tashkalar.judge.hard.races import KINDS, MEANS, Distance
from game.tashkalar.turns import ACTIONS

_KNOTS = (0, 1, 2, 3, 4, 6, 9)
"""The distances that have a weight. Others lie on the lines between them; the last is worth 0."""
_KNOT_BELOW = [sum(knot <= distance for knot in _KNOTS) - 1 for distance in range(_KNOTS[-1])]
_CURVES = tuple(f"{means}-{knot}" for means in MEANS for knot in _KNOTS[:-1])

TERMS = (*_CURVES, *(f"near-{kind.__name__.lower()}" for kind in KINDS))
"""A curve for each of the means, and a slope for each kind: some are easier to block."""
CLAIM_TERMS = (*MEANS, "actions")

_NEXT_TASK = 0.5
"""Against a current one."""
_AT_ONCE = (1.0, 0.7, 0.4)
"""By each of the means, the chance of a task that is within the actions of the side to move."""


@dataclass(slots=True)
class Stake:
    points: float
    """Those that are still to be fought for."""
    kind: int
    current: bool
    distances: tuple[Distance, Distance]
    """For each side."""


def settle(tasks: list[Stake], side: int) -> float:
    """End the side's turn: take out the best task that it meets, and give its points."""
    met = [task for task in tasks if task.current and not task.distances[side][0]]
    if not met:
        return 0.0
    claimed = max(met, key=lambda task: (task.points, -task.distances[1 - side][0]))
    tasks.remove(claimed)
    for task in tasks:
        task.current = True
    return claimed.points


def claim_terms(tasks: list[Stake], mover: int, actions: int) -> list[float]:
    """The one task that the side to move can best expect this turn. That much leaves its stake."""
    found, best, likeliest = [0.0] * len(CLAIM_TERMS), None, 0.0
    for task in tasks:
        distance, means = task.distances[mover]
        if task.current and distance < actions + 1:
            expected = task.points * _AT_ONCE[means] * min(1.0, actions + 1 - distance)
            if expected > likeliest:
                best, likeliest = task, expected
    if best is not None:
        distance, means = best.distances[mover]
        found[means], found[-1] = likeliest, distance * likeliest / best.points
        best.points -= likeliest
    return found


def terms(tasks: list[Stake], side: int, actions: int | None, horizon: float) -> list[float]:
    """`actions` are those at hand if the side is to move. No turns are left for `horizon`."""
    found = [0.0] * len(TERMS)
    for task in tasks:
        distance, means = task.distances[side]
        if distance and actions is not None:
            # What this turn can claim has been counted, so the rest waits for another.
            distance = max(distance - actions, 1.0) + ACTIONS
        if distance >= horizon or distance >= _KNOTS[-1]:
            continue
        stake = task.points * min(1.0, (horizon - distance) / 2)
        if not task.current:
            stake *= _NEXT_TASK
        knot = _KNOT_BELOW[int(distance)]
        beyond = (distance - _KNOTS[knot]) / (_KNOTS[knot + 1] - _KNOTS[knot])
        term = means * (len(_KNOTS) - 1) + knot
        found[term] += stake * (1 - beyond)
        if knot + 2 < len(_KNOTS):
            found[term + 1] += stake * beyond
        found[len(_CURVES) + task.kind] += stake * (1 - distance / _KNOTS[-1]) ** 2
    return found

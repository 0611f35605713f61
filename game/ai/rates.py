"""How far a rate measured over some games can be trusted."""

import math

_Z = 1.959964
"""The normal distribution holds 95% within so many standard deviations."""


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate of `score` in `games`. A draw may count as half."""
    if not games:
        return 0.0, 1.0
    middle = score + _Z**2 / 2
    reach = _Z * math.sqrt(score * (games - score) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)

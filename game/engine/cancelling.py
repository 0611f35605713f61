"""How long work is told that it is no longer wanted."""

from collections.abc import Callable

Stop = Callable[[], bool]
"""Says whether work is to be given up."""


def never() -> bool:
    return False

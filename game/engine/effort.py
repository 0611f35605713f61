"""A bound on the work of playing what a file says: a position, a history, a script, a lesson.

Work is counted, so that every machine agrees. The rules report it wherever a file can make them
loop, so even one choice can be cut short. `docs/limits.md` sets the amounts beside real use.
"""

import math
import time
from contextvars import ContextVar, Token

from game.engine.errors import DataError
from game.engine.language import _

AT_ONCE = 250_000
"""Units, of which one takes a microsecond or two."""
FOR_A_CHOICE = 4000
MOST_WORK = 5_000_000
MOST_CHOICES = 20_000
MOST_KEPT = 100_000
"""Events, and kilobytes of snapshots."""
CHECK_SECONDS = 30

_SECONDS_A_UNIT = 20e-6
"""The last resort, for work that the rules report far too little of."""
_GLANCE = 2000
"""The units between two looks at the clock."""


class OverworkError(DataError):
    def __init__(self, message: str = "") -> None:
        super().__init__(message or _("playing it takes far more work than any real game"))


class Effort:
    """Bounds the rules on this thread, inside `with`. Within another, the outer one holds.

    Once it is spent it stays so: whoever catches the error meets it again.
    """

    def __init__(self, units: float, earnable: int = 0, seconds: float | None = None) -> None:
        self.left, self._earnable, self._kept, self._glance = units, earnable, 0, 0
        patience = units * _SECONDS_A_UNIT if seconds is None else seconds
        self._deadline = time.thread_time() + patience
        self._tokens: list[Token[Effort | None]] = []

    def __enter__(self) -> None:
        self._tokens.append(_current.set(current() or self))

    def __exit__(self, *_error: object) -> None:
        _current.reset(self._tokens.pop())

    @property
    def is_outgrown(self) -> bool:
        """Spent by the length of a game, and not by one slow choice."""
        return self._kept > MOST_KEPT or (self.left < 0 and not self._earnable)

    def spend(self, units: int) -> None:
        self.left -= units
        self._glance -= units
        if self._glance < 0:
            self._glance = _GLANCE
            if time.thread_time() >= self._deadline:
                self.left = -1
        if self.left < 0:
            raise OverworkError

    def keep(self, kilobytes: int) -> None:
        """A choice has been played, and its snapshot stays in memory."""
        self._kept += kilobytes
        if self._kept > MOST_KEPT:
            self.left = -1
        self.spend(kilobytes)
        earned = min(FOR_A_CHOICE, self._earnable)
        self.left += earned
        self._earnable -= earned
        self._deadline += earned * _SECONDS_A_UNIT


_current: ContextVar[Effort | None] = ContextVar("effort", default=None)
current = _current.get
"""`None` in play, and for the AI."""


def opening() -> Effort:
    """For a position, or all that a lesson or a puzzle needs before its first move."""
    return Effort(AT_ONCE)


def history(share: float = 1) -> Effort:
    """Each legal choice earns more, so only a long game may take long."""
    return Effort(AT_ONCE, int(MOST_WORK * share) - AT_ONCE)


def check() -> Effort:
    """For a search that was asked for, which counts its own positions."""
    return Effort(math.inf, seconds=CHECK_SECONDS)


def work(units: int) -> None:
    """Report work that is about to be done."""
    if (effort := current()) is not None:
        effort.spend(units)


def foresee(choices: int) -> None:
    if choices > MOST_CHOICES:
        raise DataError(_("there are more than {n} choices").format(n=MOST_CHOICES))

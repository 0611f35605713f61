"""The errors that bad input can cause. Each carries one line that a player can act on."""

from pathlib import Path

_LONGEST = 2000


def _abridged(message: str) -> str:
    """A message may quote a file, which may be all one word."""
    half = _LONGEST // 2
    return message if len(message) <= _LONGEST else f"{message[:half]}…{message[-half:]}"


class TreTavoliError(Exception):
    """Something given to the game cannot be used. The message says why."""

    def __str__(self) -> str:
        return _abridged(super().__str__())


class DataError(TreTavoliError):
    """A set-up, position, card or history is malformed or contradicts itself."""


class FileError(TreTavoliError):
    """A file cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = _abridged(cause)

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class IllegalChoiceError(TreTavoliError):
    """The rules do not allow this choice now."""


class AmbiguousChoiceError(TreTavoliError):
    """The words of a choice fit several options."""

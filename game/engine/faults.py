"""Clues that an error gathers on its way up, from which a report can make it happen again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

_CLUES = "tretavoli_clues"


class Choosing(Struct, frozen=True, tag="choice", forbid_unknown_fields=True):
    """The rules were carrying out a choice."""

    words: tuple[str, ...]
    """Seat first."""


class Thinking(Struct, frozen=True, tag="thought", forbid_unknown_fields=True):
    """An AI was deciding, for itself or for a hint or a review."""

    level: str
    seed: int
    after: Annotated[int, Meta(ge=0)]
    """How many choices had been made."""


def mark(error: BaseException, clue: object) -> None:
    """Clues travel with the error, from a thread or a worker too."""
    vars(error).setdefault(_CLUES, []).append(clue)


@contextmanager
def marking(clue: object) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        mark(error, clue)
        raise


def clue_of(error: BaseException, kind: type[T]) -> T | None:
    """The one that was left nearest to where it happened."""
    return next((each for each in vars(error).get(_CLUES, ()) if isinstance(each, kind)), None)

"""How large plain data may be. `docs/limits.md` lists every limit on input."""

import re
from collections.abc import Iterable
from typing import Any

from game.engine.errors import DataError
from game.engine.language import _

DEEPEST = 32
LONGEST_TEXT = 10_000
MOST_DIGITS = 100

_LARGEST = 10**MOST_DIGITS
# tomllib's time and memory grow with the square of a dotted key's length.
_DOTTED = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST}}}"""
)


def too_deep() -> DataError:
    return DataError(_("its contents are nested too deeply"))


def check_marks(text: str, marks: str, most: int) -> None:
    """Before parsing: a value costs up to a hundred times the mark that announces it."""
    if sum(map(text.count, marks)) > most:
        raise DataError(_("it holds more than {n} values").format(n=most))


def check_dotted_keys(toml: str) -> None:
    if _DOTTED.search(toml):
        raise too_deep()


def check_data(data: object, longest_text: int = LONGEST_TEXT) -> None:
    """After parsing, so that no later code need fear recursion, or a number too long to print."""
    level: list[Any] = [data]
    for _depth in range(DEEPEST + 1):
        level = _within(level, longest_text)
        if not level:
            return
    raise too_deep()


def _within(values: Iterable[Any], longest_text: int) -> list[Any]:
    inner: list[Any] = []
    for value in values:
        kind = type(value)
        if kind is str:
            if len(value) > longest_text:
                message = _("a text is longer than {n} characters: `{start}…`")
                raise DataError(message.format(n=longest_text, start=value[:30]))
        elif kind is list:
            inner += value
        elif kind is dict:
            inner += value
            inner += value.values()
        elif kind is int and abs(value) >= _LARGEST:
            raise DataError(_("a number has more than {n} digits").format(n=MOST_DIGITS))
    return inner

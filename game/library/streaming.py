"""JSON of any size in little memory: small values come whole, large ones part by part.

Each card is decoded by the standard library's C scanner, and only the few containers around
the cards are walked in Python. An event parser would visit every field there instead.
"""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import IO, Any

from game.engine import bounds
from game.engine.errors import DataError
from game.engine.files import Data
from game.engine.language import _

WINDOW = 2**18
"""A value of up to this many characters always comes whole."""

_FREE_VALUES, _CHARACTERS_A_VALUE = 100_000, 12
"""Values that come one by one are slow. Those of a database average hundreds of characters."""
_MOST_FIELDS = 100
_SPACE = re.compile(r"[ \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


class Large:
    """An array or object that is still in the file. Its parts can be read once, in order."""

    def __init__(self, is_array: bool, parts: Iterator[tuple[str, Any]]) -> None:
        self.is_array = is_array
        self.parts = parts


def is_array(value: Any) -> bool:
    return value.is_array if isinstance(value, Large) else isinstance(value, list)


def is_object(value: Any) -> bool:
    return not value.is_array if isinstance(value, Large) else isinstance(value, dict)


def members(value: Any) -> Iterator[tuple[str, Any]]:
    return value.parts if isinstance(value, Large) else iter(value.items())


def elements(value: Any, outlined: Callable[[Data], bool] = lambda _fields: False) -> Iterator[Any]:
    """Those of an array, each whole. A large object that is `outlined` gives its plain fields."""
    if not is_array(value):
        raise DataError(_("a list was expected"))
    for each in (part for _key, part in value.parts) if isinstance(value, Large) else value:
        if not isinstance(each, Large):
            yield each
        elif not each.is_array and outlined(fields := _plain_fields(each)):
            yield fields
        else:
            raise DataError(_("an entry is longer than {n} KB").format(n=WINDOW >> 10))


def _plain_fields(large: Large) -> Data:
    parts = islice(large.parts, _MOST_FIELDS)
    return {key: None if is_array(part) or is_object(part) else part for key, part in parts}


def documents(text: IO[str]) -> Iterator[Any]:
    """The value of a JSON file, or each of those of a JSON Lines file."""
    reader = _Reader(text)
    while reader.peek():
        value = reader.value(0)
        yield value
        _drain(value)


def _drain(value: Any) -> None:
    if isinstance(value, Large):
        for _part in value.parts:
            pass


class _Reader:
    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._buffer = ""
        self._at = 0
        self._lines_before = 0
        self._ended = False
        self._credit = _FREE_VALUES

    def peek(self) -> str:
        """The next character that is not white space, or none at the end."""
        while True:
            spaces = _SPACE.match(self._buffer, self._at)
            self._at = spaces.end() if spaces else self._at
            if self._ended or len(self._buffer) - self._at >= WINDOW:
                return self._buffer[self._at : self._at + 1]
            more = self._text.read(WINDOW)
            self._credit = min(_FREE_VALUES, self._credit + len(more) // _CHARACTERS_A_VALUE)
            self._lines_before += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at, self._ended = self._buffer[self._at :] + more, 0, not more

    def value(self, depth: int) -> Any:
        first = self.peek()
        self._credit -= 1
        if self._credit < 0:
            raise DataError(_("it holds far more small values than any card database"))
        try:
            value, self._at = _decode(self._buffer, self._at)
        except json.JSONDecodeError as error:
            if self._ended or first not in "[{":
                raise self._fault(error.pos) from error
            if depth >= bounds.DEEPEST:
                raise bounds.too_deep() from error
            self._at += 1
            return Large(first == "[", self._parts("]" if first == "[" else "}", depth + 1))
        except ValueError as error:
            raise self._fault(self._at) from error
        return value

    def _parts(self, closing: str, depth: int) -> Iterator[tuple[str, Any]]:
        more = self.peek() != closing
        while more:
            key = ""
            if closing == "}":
                if self.peek() != '"':
                    raise self._fault(self._at)
                key = self.value(depth)
                self._take(":")
            value = self.value(depth)
            yield key, value
            _drain(value)
            if more := self.peek() != closing:
                self._take(",")
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._fault(self._at)
        self._at += 1

    def _fault(self, at: int) -> DataError:
        line = self._lines_before + self._buffer.count("\n", 0, at) + 1
        return DataError(_("not valid JSON at line {n}: it is damaged or cut short").format(n=line))

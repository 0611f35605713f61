"""An emblem for an imported card, which comes with none: found from the words that it bears."""

import random
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from game.engine.bundled import ASSETS
from game.engine.files import convert, read_toml
from game.library.records import folded

_STEM = 4
"""A word of so many letters or more also counts at the start or end of a longer one."""


@cache
def _emblems() -> dict[str, list[str]]:
    """The emblems that suit each word."""
    found: dict[str, list[str]] = {}
    for emblem, words in convert(read_toml(ASSETS / "emblems.toml"), dict[str, str]).items():
        for word in words.split():
            found.setdefault(word, []).append(emblem)
    return found


@lru_cache(maxsize=4096)
def emblem_for(name: str, *hints: str) -> str:
    """`hints` are other words about the card, the most telling first: subtypes, then types."""
    for text in (name, *hints):
        if suited := _suited(re.findall(r"[a-z]+", folded(text))):
            return random.Random(name).choice(suited)
    return "rune-stone"


def _suited(words: Sequence[str]) -> Sequence[str]:
    """In English the last word of a name says what the thing is."""
    known = _emblems()
    for word in reversed(words):
        if found := known.get(word) or known.get(word.removesuffix("s")):
            return found
    for word in reversed(words):
        for length in range(len(word) - 1, _STEM - 1, -1):
            if found := known.get(word[-length:]) or known.get(word[:length]):
                return found
    return ()

"""The shape and size of a printed record, which the rules and the tables can then rely on.

A save or a puzzle brings its own records, so even a card that is never compiled is checked.
"""

import re
from typing import Annotated, TypedDict

from msgspec import Meta

from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _

LONGEST_NAME = 200
LONGEST_TEXT = 2000

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_Word = Annotated[str, Meta(max_length=LONGEST_NAME)]
_Words = Annotated[list[_Word], Meta(max_length=20)]
_Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
_Figure = _Word | Annotated[int, Meta(gt=-(10**9), lt=10**9)]


class _Move(TypedDict, total=False):
    name: _Word
    type: _Word
    text: _Text
    cost: _Words
    damage: _Figure


class _Modifier(TypedDict, total=False):
    type: _Word
    value: _Word


_Moves = Annotated[list[_Move], Meta(max_length=8)]
_Modifiers = Annotated[list[_Modifier], Meta(max_length=8)]


class _Wording(TypedDict, total=False):
    name: _Word
    faceName: _Word
    type: _Word
    subtypes: _Words
    text: _Text
    rules: Annotated[list[_Text], Meta(max_length=8)]
    abilities: _Moves
    attacks: _Moves


class _Record(_Wording, total=False):
    en: _Wording
    it: _Wording
    emblem: _Word
    supertype: _Word
    supertypes: _Words
    types: _Words
    layout: _Word
    manaCost: _Word
    colors: _Words
    colorIndicator: _Words
    power: _Figure
    toughness: _Figure
    loyalty: _Figure
    hp: _Figure
    evolvesFrom: _Word
    basic: _Word
    half: _Word
    weaknesses: _Modifiers
    resistances: _Modifiers
    retreatCost: _Words


def check_record(record: Data) -> None:
    convert(record, _Record)
    name = record.get("name", "?")
    # Positions and choices name cards: they trim what they read, and `...` is taken.
    if name != name.strip() or name in ("", "...") or _CONTROLS.search(name):
        raise DataError(_("a name must be printable, with no space at either end, not `...`"))


def text_length(record: Data) -> int:
    """How much a grammar has to read, in a record that has been checked."""
    parts = (record, *record.get("abilities", ()), *record.get("attacks", ()))
    return sum(len(each.get("text", "")) for each in parts) + sum(map(len, record.get("rules", ())))

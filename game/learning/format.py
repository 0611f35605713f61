"""The `[lesson]` and `[puzzle]` tables of a scenario file."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.files import Data
from game.engine.language import current_language
from game.engine.state import Words

GRADES = 3
MOST_TURNS = 6

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]+")

_Prose = Annotated[str, Meta(max_length=600)]
_Line = Annotated[tuple[str | int, ...], Meta(min_length=1, max_length=64)]
_Count = Annotated[int, Meta(ge=0, le=999)]
Written = Annotated[tuple[_Line, ...], Meta(max_length=200)]
"""Lines of a script, as the file has them."""
Lines = tuple[Words, ...]


class Translated(Struct, frozen=True, forbid_unknown_fields=True):
    en: _Prose
    it: _Prose = ""


Text = _Prose | Translated
"""A plain string serves every language."""


def said(text: Text) -> str:
    """In the current language, without the control characters that fonts choke on."""
    if isinstance(text, Translated):
        text = (text.it if current_language() == "it" else "") or text.en
    return _CONTROLS.sub(" ", text).strip()


def lines_of(written: Written) -> Lines:
    return tuple(tuple(map(str, line)) for line in written)


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    move: _Line
    """The words of a choice, with no seat."""
    say: Text


class Step(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    say: Text
    point: Annotated[tuple[str, ...], Meta(max_length=24)] = ()
    play: Written = ()
    any_order: bool = False
    wrong: Text = ""
    mistakes: Annotated[tuple[Mistake, ...], Meta(max_length=24)] = ()
    expect: Data = {}


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Text
    summary: Text
    ending: Text
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=60)]
    deal: bool = False
    """Play starts from the deal, and the position only names the decks."""


class Goal(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that it names must hold together."""

    win: bool = False
    task: _Count = 0
    points: _Count = 0
    prizes: _Count = 0
    damage: _Count = 0
    position: Data = {}
    survive: bool = False
    """It is judged only when the time is up."""
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 1


class Puzzle(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Text
    goal: Goal
    grade: Annotated[int, Meta(ge=0, le=GRADES)] = 0
    """0 is ungraded."""
    seat: str = ""
    """The solver's. By default, the one that must decide."""
    ask: Text = ""
    """The goal in the author's words."""
    story: Text = ""
    tip: Text = ""
    ending: Text = ""
    solution: Written = ()
    variations: Annotated[tuple[Written, ...], Meta(max_length=64)] = ()
    """Other whole lines, for the defences that the solution does not meet."""

"""Finds the saying for a record, and fills in those that are templates.

| In a template | Gives |
|---|---|
| `{what}` | The field: "each creature" |
| `{what:a}` | Any one of them: "a creature" |
| `{who:'s}` | "your", "target 1's" |
| `{who:+draw}` | "you draw", "your opponent draws" |
| `{count:#card}` | "1 card", "X cards" |
| `{filter:=card}` | "a creature card" |
| `{then:()}` | The effect, in brackets unless it is a single verb |
| `{tapped:?}` | Nothing |
| `[this|that]` | `this` if the first field in it is set and not at its default, else `that` |
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from msgspec import NODEFAULT

from game.collectible.plain import listed
from game.magic.model.amounts import X
from game.magic.model.joining import Flip, ForEach, If, Modal, Pay, Remember, Sequence
from game.magic.model.references import YOU, Role, Target
from game.magic.model.terms import Amount, Filter, Record

_Saying = TypeVar("_Saying", bound=Callable[..., str])

SAYINGS: dict[type[Record], Callable[["Voice", Any], str]] = {}

_COMPOUND = (Sequence, If, Pay, Flip, ForEach, Modal, Remember)
_FIELD = re.compile(r"\{(\w+)(?::([^}]+))?\}")
_CHOICE = re.compile(r"\[([^]|]*)\|?([^]]*)\]")


@dataclass(frozen=True, slots=True)
class Voice:
    """What is known at one place in an ability."""

    roles: Mapping[Role, str] = field(default_factory=dict)
    """What the parties to the event, and the one being tested, are called here."""
    targets: set[Target] = field(default_factory=set)
    """Those that have been described already."""
    article: str = "each"
    noun: str = ""
    """What a filter describes, if it is to be said as a noun."""
    anywhere: bool = False
    """The zone of a description has no bearing here."""

    def __call__(self, value: object, **manner: Any) -> str:
        if isinstance(value, Record):
            voice = Voice(self.roles, self.targets, **manner)
            if voice.noun:
                return SAYINGS[Filter](voice, value)
            return SAYINGS[type(value)](voice, value)
        if isinstance(value, tuple):
            return listed(self(each, **manner) for each in value)
        if isinstance(value, frozenset):
            return listed(sorted(map(self, value)))
        return value.name.replace("_", " ").lower() if isinstance(value, Enum) else str(value)

    def calling(self, **names: str) -> "Voice":
        return replace(self, roles={**self.roles, **{Role(at): it for at, it in names.items()}})

    def whose(self, owner: object) -> str:
        said = self(owner)
        return {"you": "your", "it": "its"}.get(said, f"{said}'s")

    def counted(self, count: Amount | None, noun: str) -> str:
        if count == 1:
            return f"1 {noun}"
        nouns = noun if noun in ("life", "damage") else f"{noun}s"
        if count is None:
            return f"all {nouns}"
        if isinstance(count, int) or count == X:
            return f"{self(count)} {nouns}"
        return f"({self(count)}) {nouns}"

    def fill(self, template: str, record: Record) -> str:
        def chosen(found: re.Match[str]) -> str:
            name = _FIELD.findall(found[1])[0][0]
            return found[1] if _is_set(record, name) else found[2]

        def said(found: re.Match[str]) -> str:
            return self._field(getattr(record, found[1]), found[2] or "")

        return _FIELD.sub(said, _CHOICE.sub(chosen, template))

    def _field(self, value: Any, manner: str) -> str:
        match manner[:1], manner[1:]:
            case "?", _:
                return ""
            case "a", _:
                return self(value, article="a")
            case "(", _:
                return f"({self(value)})" if isinstance(value, _COMPOUND) else self(value)
            case "'", _:
                return self.whose(value)
            case "+", verb:
                ending = "" if value == YOU or verb == "may" else "es" if verb[-1] == "h" else "s"
                return f"{self(value)} {verb}{ending}"
            case "#", noun:
                return self.counted(value, noun)
            case "=", noun:
                return self(value, article="a", noun=noun)
        return self(value)


def says(kind: type[Record]) -> Callable[[_Saying], _Saying]:
    def register(function: _Saying) -> _Saying:
        SAYINGS[kind] = function
        return function

    return register


def templates(table: Mapping[type[Record], str], **roles: str) -> None:
    """Say these records so, with these names for the roles that they bind."""
    for kind, template in table.items():
        SAYINGS[kind] = _filling(template, roles)


def _filling(template: str, roles: Mapping[str, str]) -> Callable[[Voice, Record], str]:
    return lambda voice, record: voice.calling(**roles).fill(template, record)


@cache
def _defaults(kind: type[Record]) -> dict[str, Any]:
    return dict(zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False))


def _is_set(record: Record, name: str) -> bool:
    value, default = getattr(record, name), _defaults(type(record)).get(name, NODEFAULT)
    if default is NODEFAULT:
        return value is not None and value is not False
    return bool(value != default)

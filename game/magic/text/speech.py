"""Parts of speech whose phrases mean something only in their context.

A line is read in two passes. Parsing finds its phrases and makes a `Meaning` of each. Then the
meanings are worked out from left to right in one `Scope`, which knows what "it" is by then.

A slot is named for the part that fills it: `<thing>`, and `<thing2>` for a second one.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from parsy import Parser, Result

from game.collectible.phrases import FAILED, NotUnderstoodError, Part, Phrase, Text, rule
from game.magic.text.scope import Scope, UnclearError

PARTS: dict[str, Parser] = {}

_Builder = TypeVar("_Builder", bound=Callable[..., Any])
_SLOT = re.compile(r"<(\w+)>")
_OPENING = re.compile(r"(?:[a-z|]|'t)+(?= |$)")
_TELLING = 3
"""Fewer words than this would not show a reader where the trouble is."""


@dataclass(frozen=True, slots=True)
class Meaning:
    """A phrase that has been parsed, waiting for its context."""

    work_out: Callable[[Scope], Any]
    text: Text
    start: int
    end: int

    def __call__(self, scope: Scope) -> Any:
        try:
            value = self.work_out(scope)
            if value is None:
                raise UnclearError
        except UnclearError:
            if self.end - self.start < _TELLING:
                raise
            raise NotUnderstoodError(self.printed) from None
        return value

    @property
    def printed(self) -> str:
        return self.text.spelled(self.start, self.end)

    @property
    def opening(self) -> str:
        return self.text[self.start]


def meant(value: Any, scope: Scope) -> Any:
    """A slot's value: a word means the same everywhere, and a series is a list."""
    if isinstance(value, list):
        return [meant(each, scope) for each in value]
    return value(scope) if isinstance(value, Meaning) else value


def part(name: str, parser: Parser) -> Parser:
    """Let templates use this parser as `<name>`."""
    if PARTS.setdefault(name, parser) is not parser:
        raise ValueError(f"there are two parts of speech called `{name}`")
    return parser


class _Rule(Parser):  # type: ignore[misc]
    """A template is compiled only when a text first has a word that it could open with."""

    def __init__(self, template: str, build: Callable[[dict[str, Any], Scope], Any]) -> None:
        self.template, self.build = template, build

    @cached_property
    def starts(self) -> frozenset[str] | None:
        opening = _OPENING.match(self.template)
        if opening and " / " not in re.sub(r"\(.*\)|\[.*\]", "", self.template):
            return frozenset(opening[0].split("|"))
        return parser_of(self.template).starts

    @cached_property
    def _parse(self) -> Callable[[Text, int], Result]:
        return parser_of(self.template).wrapped_fn  # type: ignore[no-any-return]

    def __call__(self, text: Text, start: int) -> Result:
        result = self._parse(text, start)
        if not result.status:
            return result
        meaning = Meaning(partial(self.build, result.value), text, start, result.index)
        return Result.success(result.index, meaning)


class Speech(Part):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.templates: list[str] = []
        part(name, self)

    def means(self, template: str, build: Any, late: Collection[str] = ()) -> None:
        """`build` is the meaning, or makes it from the slots, or refuses with `None`.

        It gets the scope if it has a parameter `scope`. It works out the `late` slots itself.
        """
        self.templates.append(template)
        self.add(_Rule(template, lambda slots, scope: self.build(build, slots, late, scope)))

    def reads(self, template: str, late: Collection[str] = ()) -> Callable[[_Builder], _Builder]:
        def register(build: _Builder) -> _Builder:
            self.means(template, build, late)
            return build

        return register

    def build(self, build: Any, slots: dict[str, Any], late: Collection[str], scope: Scope) -> Any:
        values = {
            name: each if name in late else meant(each, scope) for name, each in slots.items()
        }
        if not callable(build):
            return build
        return build(**values, **self.context(_parameters(build), scope))

    def context(self, parameters: Collection[str], scope: Scope) -> dict[str, Any]:
        """What a builder gets besides its slots."""
        return {"scope": scope} if "scope" in parameters else {}


class Predicate(Speech):
    """What is said of a subject. A builder takes it as `who` if it must be a player, as `it` if
    it must be an object, or as `subject`. One that does not take it is said only of "you"."""

    def context(self, parameters: Collection[str], scope: Scope) -> dict[str, Any]:
        given = super().context(parameters, scope)
        if "subject" in parameters:
            return given | {"subject": scope.subject}
        if "it" in parameters:
            return given | {"it": scope.subject.as_object}
        if "who" in parameters:
            return given | {"who": scope.subject.as_player}
        if not scope.subject.is_you:
            raise UnclearError
        return given


@cache
def parser_of(template: str) -> Phrase:
    slots = {name: PARTS[name.rstrip("23")] for name in _SLOT.findall(template)}
    return rule(template, lambda **filled: filled, **slots)


def _parameters(build: Callable[..., Any]) -> tuple[str, ...]:
    return build.__code__.co_varnames[: build.__code__.co_argcount]


def series(item: str, between: str, last: str | None = None) -> Phrase:
    """One or more of a part, as a list. With `last`, those words must come before the last."""

    def read(text: Text, index: int) -> Result:
        items: list[Any] = []
        best, closing = FAILED, True
        while (found := PARTS[item](text, index)).status:
            items.append(found.value)
            if closing:
                best = Result.success(found.index, list(items))
                if last and len(items) > 1:
                    break
            gap = parser_of(last)(text, found.index) if last else FAILED
            closing = gap.status or not last
            if not gap.status:
                gap = parser_of(between)(text, found.index)
            if not gap.status:
                break
            index = gap.index
        return best

    return Phrase(read, None)


def many(item: str) -> Phrase:
    """Any number of a part, one after another, as a list."""

    def read(text: Text, index: int) -> Result:
        items = []
        while (found := PARTS[item](text, index)).status:
            items.append(found.value)
            index = found.index
        return Result.success(index, items)

    return Phrase(read, None)


def not_before(parser: Parser, following: str) -> Phrase:
    """What `parser` reads, unless the template `following` comes next."""

    def read(text: Text, index: int) -> Result:
        result = parser(text, index)
        if result.status and parser_of(following)(text, result.index).status:
            return FAILED
        return result

    return Phrase(read, None)

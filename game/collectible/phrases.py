"""The means of writing a grammar of card text, as parsy parsers over words.

A rule is a template such as `"put <cards> (on top of / into) your deck [face down]"`:

- `card|cards` is either word, `[...]` may be absent, and `(... / ...)` is one of several runs;
- `<name>` is a slot, filled by the parser of that name and handed to the rule's builder;
- a backslash makes a bracket or a lone slash an ordinary sign.

Among alternatives the longest match wins, so a rule never hides a longer one; of equals, the
first. Results are remembered by place (Ford, "Packrat parsing", 2002), so trying many rules that
open alike is cheap. A rule must not open with itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import parsy
from parsy import Parser, Result

from game.engine.errors import DataError
from game.engine.language import _

_TOKEN = re.compile(r"\{[^{}\s]+\}|'s\b|\d+|[^\W\d_]+(?:(?:-|'(?!s\b))[^\W\d_]+)*|\S")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "é": "e"})
FAILED = Result(False, -1, None, -1, frozenset())
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}


class NotUnderstoodError(DataError):
    """A card cannot be played, because of these words of it."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words

    def __str__(self) -> str:
        return _("not understood: “{words}”").format(words=self.words)


class Text(list[str]):
    """A text as lower-case words, numbers, `{symbols}` and signs. `'s` is a word of its own."""

    def __init__(self, source: str, context: Any = None) -> None:
        self.source = source
        self.context = context
        """Whatever the grammar wants to know about the card that is being read."""
        self._found = list(_TOKEN.finditer(source.translate(_PLAIN)))
        super().__init__(found[0].lower() for found in self._found)
        self.furthest = 0
        """How many words some rule has got through."""
        self.memory: dict[tuple[int, int], Result] = {}

    def spelled(self, start: int, end: int) -> str:
        """These words as they are printed."""
        found = self._found[start:end]
        return self.source[found[0].start() : found[-1].end()] if found else ""

    def reach(self, index: int) -> None:
        if index > self.furthest:
            self.furthest = index


def understand(grammar: Parser, source: str, context: Any = None) -> Any:
    """What a whole text means. Otherwise the error has the words from where reading stopped."""
    text = Text(source, context)
    try:
        result = grammar(text, 0)
    except RecursionError:
        raise NotUnderstoodError(source) from None
    if result.status and result.index == len(text):
        return result.value
    stop = max(text.furthest, result.index)
    if stop >= len(text) or text[stop] == ".":
        # Each word was known, but they do not add up: blame their sentence.
        stop = max((n + 1 for n in range(min(stop, len(text) - 1)) if text[n] == "."), default=0)
    end = text.index(".", stop) if "." in text[stop:] else len(text)
    raise NotUnderstoodError(text.spelled(stop, end) or source)


class Phrase(Parser):  # type: ignore[misc]
    """A parser that may know the words that it can open with."""

    def __init__(self, read: Callable[[Text, int], Result], starts: frozenset[str] | None) -> None:
        super().__init__(read)
        self.starts = starts


class Part(Phrase):
    """A part of speech. Rules are added to it, from any module, so parts can name each other."""

    def __init__(self, *rules: Parser) -> None:
        super().__init__(self._read, None)
        self._rules = list(rules)

    def add(self, *rules: Parser) -> None:
        self._rules += rules
        self.__dict__.pop("_by_start", None)

    def rule(self, template: str, build: Any, /, **slots: Parser) -> None:
        self.add(rule(template, build, **slots))

    @cached_property
    def _by_start(self) -> dict[str | None, list[Parser]]:
        starts = [getattr(each, "starts", None) for each in self._rules]
        words: list[str | None] = [None, *{word for known in starts for word in known or ()}]
        pairs = list(zip(self._rules, starts, strict=True))
        return {
            word: [each for each, known in pairs if known is None or word in known]
            for word in words
        }

    def _read(self, text: Text, index: int) -> Result:
        key = (id(self), index)
        if key not in text.memory:
            rules = self._by_start
            word = text[index] if index < len(text) else None
            best = FAILED
            for each in rules.get(word, rules[None]):
                result = each(text, index)
                if result.status and result.index > best.index:
                    best = result
            text.memory[key] = best
        return text.memory[key]


_Item = frozenset[str] | str
"""The words allowed at a place, or the name of a slot."""


def rule(template: str, build: Any, /, **slots: Parser) -> Phrase:
    """`build` is the meaning, or makes it from the slots that were filled.

    A builder that returns `None` refuses the words: that is how a rule says that their meaning
    is one which the game could not carry out.
    """
    runs: list[tuple[_Item, ...]] = _TEMPLATE.parse(template.strip())
    named = {item for run in runs for item in run if isinstance(item, str)}
    if named != set(slots):
        raise ValueError(f"the slots of `{template}` are not {sorted(slots)}")

    def read(text: Text, start: int) -> Result:
        best = FAILED
        for run in runs:
            end, filled = _follow(run, slots, text, start)
            if end > best.index:
                value = build(**filled) if callable(build) else build
                if value is not None:
                    best = Result.success(end, value)
        return best

    openings = [run[0] if run else "" for run in runs]
    words = [opening for opening in openings if isinstance(opening, frozenset)]
    return Phrase(read, frozenset().union(*words) if len(words) == len(runs) else None)


def _follow(
    run: Sequence[_Item], slots: Mapping[str, Parser], text: Text, index: int
) -> tuple[int, dict[str, Any]]:
    filled = {}
    for item in run:
        if isinstance(item, str):
            result = slots[item](text, index)
            if not result.status:
                return -1, {}
            filled[item], index = result.value, result.index
        elif index < len(text) and text[index] in item:
            index += 1
            text.reach(index)
        else:
            return -1, {}
    return index, filled


def say(template: str) -> Phrase:
    """Words that carry no value of their own."""
    return rule(template, True)


def one_of(meanings: Mapping[str, Any]) -> Part:
    """A small vocabulary: templates without slots, and what each one means."""
    return Part(*(rule(each, lambda value=value: value) for each, value in meanings.items()))


def word(meaning: Callable[[str], Any]) -> Phrase:
    """Any one word to which `meaning` gives something other than `None`."""

    def read(text: Text, index: int) -> Result:
        value = meaning(text[index]) if index < len(text) else None
        if value is None:
            return FAILED
        text.reach(index + 1)
        return Result.success(index + 1, value)

    return Phrase(read, None)


NUMBER = word(lambda text: int(text) if text.isdecimal() and len(text) < 8 else _NUMBERS.get(text))
"""In digits or in words."""


def _joined(items: list[list[tuple[_Item, ...]]]) -> list[tuple[_Item, ...]]:
    runs: list[tuple[_Item, ...]] = [()]
    for choices in items:
        runs = [run + choice for run in runs for choice in choices]
    return runs


def _literal(words: str) -> list[tuple[_Item, ...]]:
    choices = [Text(choice) for choice in words.split("|")]
    if all(len(choice) == 1 for choice in choices):
        return [(frozenset(choice[0] for choice in choices),)]
    return [tuple(frozenset([each]) for each in choice) for choice in choices]


_GAP = parsy.regex(r"\s*")
_TEMPLATE = parsy.forward_declaration()
_RUN = (
    (
        parsy.regex(r"<(\w+)>", group=1).map(lambda name: [(name,)])
        | (parsy.string("[") >> _GAP >> _TEMPLATE << parsy.string("]")).map(lambda x: [*x, ()])
        | parsy.string("(") >> _GAP >> _TEMPLATE << parsy.string(")")
        | parsy.regex(r"\\(\S)", group=1).map(_literal)
        | parsy.regex(r"(?!/\s)[^\s<\[\]()\\]+").map(_literal)
    )
    << _GAP
).at_least(1)
_TEMPLATE.become(
    _RUN.map(_joined)
    .sep_by(parsy.regex(r"/\s+"), min=1)
    .map(lambda choices: [run for runs in choices for run in runs])
)

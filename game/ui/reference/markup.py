"""An article's text as blocks of spans. `docs/reference.md` describes the marks."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

_INLINE = re.compile(r"\[(?P<words>[^]]+)\]\((?P<link>[^)]+)\)|\*(?P<bold>[^*]+)\*")
_STEP = re.compile(r"\d+\.")


class Form(Enum):
    PARAGRAPH = auto()
    HEADING = auto()
    BULLET = auto()
    STEP = auto()
    ROW = auto()
    TIP = auto()
    TERM = auto()


_MARKS = {"#": Form.HEADING, "-": Form.BULLET, ">": Form.TIP}


class Span(NamedTuple):
    text: str
    bold: bool = False
    link: str | None = None


class Block(NamedTuple):
    form: Form
    body: tuple[Span, ...]
    label: tuple[Span, ...] = ()
    """What stands left of the body: a step's number, a row's heading, a term."""
    term: str | None = None
    """The English title of the term that it explains."""

    @property
    def spans(self) -> tuple[Span, ...]:
        return self.label + self.body


def parse(text: str) -> list[Block]:
    return [_block(line) for line in text.splitlines() if line]


def _block(line: str) -> Block:
    mark, _space, rest = line.partition(" ")
    if mark == "|":
        label, _bar, body = rest.partition(" | ")
        bold = tuple(span._replace(bold=True) for span in _spans(label))
        return Block(Form.ROW, tuple(_spans(body)), bold)
    if _STEP.fullmatch(mark):
        return Block(Form.STEP, tuple(_spans(rest)), (Span(mark, bold=True),))
    if mark in _MARKS:
        return Block(_MARKS[mark], tuple(_spans(rest)))
    return Block(Form.PARAGRAPH, tuple(_spans(line)))


def _spans(text: str) -> Iterator[Span]:
    done = 0
    for found in _INLINE.finditer(text):
        if found.start() > done:
            yield Span(text[done : found.start()])
        yield Span(found["words"] or found["bold"], bool(found["bold"]), found["link"])
        done = found.end()
    if done < len(text):
        yield Span(text[done:])

"""Breaking an article's blocks into lines, so that each link has a place of its own."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui import fonts
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.reference.markup import Block, Form, Span
from game.ui.reference.search import is_sought

_SIZE = 30
_LEADING = 1.3
_WORD = re.compile(r"\s*\S+|\s+")
_INDENTS = {Form.BULLET: 1.2, Form.STEP: 1.4, Form.TIP: 2.1}
"""In letters' heights."""
_LABELS = 0.27
"""The least share of the width that the heading of a row has."""
PADDING = 16
"""Inside a block that has a ground."""
GROUNDED = (Form.TERM, Form.TIP)


class Style(NamedTuple):
    face: Face
    link: str | None
    sought: bool


class Run(NamedTuple):
    text: str
    left: float
    width: float
    style: Style


class Row(NamedTuple):
    block: int
    gap: float
    """Above it."""
    label: list[Run]
    body: list[Run]


class Page(NamedTuple):
    blocks: Sequence[Block]
    rows: list[Row]
    size: float

    @property
    def pitch(self) -> float:
        return self.size * _LEADING

    def height(self, start: int, end: int | None = None) -> float:
        rows = self.rows[start:end]
        return len(rows) * self.pitch + sum(row.gap for row in rows[1:])


def typeset(canvas: Canvas, blocks: Sequence[Block], width: float, sought: Sequence[str]) -> Page:
    size, rows = canvas.reading(_SIZE), []
    headings = (word for block in blocks for span in block.label for word in span.text.split())
    widest = max((_measure(canvas, word, Face.BOLD, size) for word in headings), default=0)
    column = max(width * _LABELS, widest + 2 * PADDING)
    for index, block in enumerate(blocks):
        inset = PADDING * (block.form in GROUNDED)
        has_column = block.form in (Form.ROW, Form.TERM)
        indent = column if has_column else size * _INDENTS.get(block.form, 0)
        words = _words(block, sought)
        labels = sum(len(_WORD.findall(span.text)) for span in block.label)
        label = _flow(canvas, words[:labels], size, inset, indent - 14)
        body = _flow(canvas, words[labels:], size, indent, width - inset)
        gap = _gap(blocks[index - 1].form, block.form)
        for line, (left, right) in enumerate(itertools.zip_longest(label, body)):
            rows.append(Row(index, 0 if line else gap, left or [], right or []))
    return Page(blocks, rows, size)


def _gap(before: Form, form: Form) -> float:
    if form in GROUNDED or before in GROUNDED or form is Form.HEADING:
        return 22 if form is before else 26
    return 6 if before is Form.HEADING else 14 if form is before is not Form.PARAGRAPH else 20


def _words(block: Block, sought: Sequence[str]) -> list[tuple[str, Style]]:
    """Each with the space before it. One with none is part of the word before."""

    def face(span: Span) -> Face:
        return Face.TITLE if block.form is Form.HEADING else Face.BOLD if span.bold else Face.TEXT

    return [
        (word, Style(face(span), span.link, is_sought(word, sought)))
        for span in block.spans
        for word in _WORD.findall(span.text)
    ]


def _flow(
    canvas: Canvas, words: Sequence[tuple[str, Style]], size: float, left: float, right: float
) -> list[list[Run]]:
    starts = [at for at, (word, _style) in enumerate(words) if not at or word[0].isspace()]
    lines: list[list[Run]] = []
    line: list[tuple[str, Style]] = []
    for start, end in itertools.pairwise([*starts, len(words)]):
        line += words[start:end]
        runs = list(_runs(canvas, line, size, left))
        if lines and runs[-1].left + runs[-1].width <= right:
            lines[-1] = runs
        else:
            line = [*words[start:end]]
            lines.append(list(_runs(canvas, line, size, left)))
    return lines


def _runs(
    canvas: Canvas, words: Sequence[tuple[str, Style]], size: float, left: float
) -> Iterator[Run]:
    x, space = left, _measure(canvas, " ", Face.TEXT, size)
    for style, alike in itertools.groupby(words, lambda word: word[1]):
        spaced = "".join(word for word, _style in alike)
        text = spaced.strip()
        x += space * (spaced[0].isspace() and x > left)
        if text:
            run = Run(text, x, _measure(canvas, text, style.face, size), style)
            x += run.width + space * spaced[-1].isspace()
            yield run


def _measure(canvas: Canvas, text: str, face: Face, size: float) -> float:
    return fonts.font(face, canvas.pixels(size)).size(text)[0] / canvas.scale

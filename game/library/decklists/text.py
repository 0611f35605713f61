"""Decklists that are lines of text: every client's export, and what people type."""

import re
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Protocol

from game.engine.errors import DataError
from game.engine.language import _
from game.library.decklists.headings import Part, heading, speaks_of_sideboard, tagged
from game.library.decklists.rows import COMMENT, LEADING, SIDE_MARK, Row, rows_of
from game.library.decklists.written import (
    Line,
    Written,
    at_line,
    check_count,
    check_entries,
    quoted,
)

_MOST_STRAYS = 500
_SMALLEST_DECK = 40
_FULL_DECK = 60
_LONGEST_NAME = 8
"""In words."""
_SIDEBOARD = 15

_TITLE = re.compile(r"(?:/{2,}|#+)?\s*(?:deck ?)?(?:name|title|nome|titolo)\s*[:=]\s*(.*)", re.I)
_BULLET = re.compile(r"^(?:[*•·▪◦–—-]\s+|[•*])")
_GLUED = re.compile(r"(\d+)[x×]?([^\W\d].*)", re.I)
# The look-behinds let a run of separators be tried from its start alone, and not from each of them.
_TRAILING = re.compile(
    r"(.*?\S)(?:(?<![,;])[\s,;]++[x×]\s*(\d++)|\s+(\d++)[x×]|\s*[,;]\s*(\d++))", re.I
)
_LOOSE_TRAILING = re.compile(r"(.*?\S)(?<![:–-])[\s:–-]++\(?(\d{1,2})\)?")
_REMARK = re.compile(r"\s+(?:#(?!\d+\b)|--\s).*")
_LATE_COMMENT = re.compile(r"(?<=\s)(?://|#\s).*")
_LABEL = re.compile(r".*(?::|\(\d+\)|[:–-]\s*\d+)")


class Names(Protocol):
    def knows(self, text: str) -> bool:
        """Whether the text is a card, or one of several."""

    def is_name(self, text: str) -> bool:
        """Whether it is a card's name and nothing more."""

    def resembles(self, text: str) -> bool:
        """Whether it may be a card's name, misspelt."""


class _Card(NamedTuple):
    copies: int
    text: str


def read_text(text: str, names: Names, *, has_sideboard: bool) -> Written:
    reader = _Reader(rows_of(text, partial(_opens_with_name, names)), names)
    written = reader.read()
    if has_sideboard and not any(line.side for line in written.lines):
        return _with_unmarked_sideboard(written, reader.gaps)
    return written


def _opens_with_name(names: Names, text: str) -> bool:
    words = text.split()[:_LONGEST_NAME]
    openings = (" ".join(words[:end]) for end in range(1, len(words) + 1))
    return names.knows(text) and any(map(names.is_name, openings))


class _Reader:
    def __init__(self, rows: list[Row], names: Names) -> None:
        self._rows, self._names = rows, names
        counted = [each for row in rows if (each := _counted(_plain(row.text)))]
        check_entries(len(counted))
        self._counts_are_usual = 2 * len(counted) >= sum(not _is_aside(row.text) for row in rows)
        self._is_side_marked = any(
            heading(row.text) is Part.SIDE or SIDE_MARK.match(row.text) for row in rows
        )
        self._part = Part.MAIN
        self._title = ""
        self._lines: list[Line] = []
        self._notes: list[str] = []
        self._cards = self._sideboard = self._strays = 0
        self._gap = 0
        self.gaps: list[int] = []
        """How many blank lines are before each card; none where it has a heading."""

    def read(self) -> Written:
        for row, following in pairwise([*self._rows, None]):
            assert row is not None
            self._gap += row.gap
            self._read(row, following)
        return Written(self._title, self._lines, self._notes)

    def _read(self, row: Row, following: Row | None) -> None:
        if titled := _TITLE.fullmatch(row.text):
            self._title = self._title or titled[1]
            return
        text = _plain(row.text)
        card = None if COMMENT.match(row.text) else _counted(text)
        part = heading(row.text)
        if part is not None and not self._names.is_name(card.text if card else text):
            self._enter(part)
        elif card is None and self._is_loose_sideboard(row):
            self._enter(Part.SIDE)
            self._note(row, _("the cards after `{text}` are taken as the sideboard"))
        elif COMMENT.match(row.text) or not any(map(str.isalnum, text)):
            self._comment(row)
        elif self._part is Part.ABOUT and card is None:
            self._title = self._title or (text[5:] if text.casefold().startswith("name ") else "")
        elif card := self._card(card, text):
            self._add(row, card)
        else:
            self._stray(row, text, following)

    def _is_loose_sideboard(self, row: Row) -> bool:
        """Such as `Sideboard options:`, where a list has no plainer heading."""
        is_due = self._part is Part.MAIN and self._cards >= _SMALLEST_DECK
        return is_due and not self._is_side_marked and speaks_of_sideboard(row.text)

    def _comment(self, row: Row) -> None:
        card = _counted(row.text.lstrip("/#>-;*=% "))
        if card is not None and self._names.knows(card.text):
            self._note(row, _("`{text}` is a comment, so it is left out"))

    def _enter(self, part: Part) -> None:
        if part is not Part.GROUP:
            self._part = part
        elif self._part is Part.ABOUT:
            self._part = Part.MAIN
        elif self._part is Part.SIDE and self._sideboard == _SIDEBOARD:
            # Some sites sort their headings by the alphabet, the sideboard's among them.
            self._part = Part.MAIN if self._cards - _SIDEBOARD < _FULL_DECK else Part.SIDE
        self._gap = 0

    def _card(self, card: _Card | None, text: str) -> _Card | None:
        names, opening = self._names, not self._lines
        if card is not None:
            if names.is_name(text):
                # Such as "1996 World Champion".
                return _Card(1, text)
            is_dated_title = opening and 1900 < card.copies < 2100 and not names.knows(card.text)
            return None if is_dated_title else card
        if opening and self._counts_are_usual and not (self._title or _GLUED.fullmatch(text)):
            # A deck is often named after one of its cards.
            return None
        if not names.is_name(text):
            if (glued := _GLUED.fullmatch(text)) and names.knows(glued[2]):
                return _Card(_number(glued[1]), glued[2])
            loose = _LOOSE_TRAILING.fullmatch(text)
            if loose and names.is_name(loose[1]):
                return _Card(int(loose[2]), loose[1])
        return _Card(1, text) if names.knows(text) else None

    def _stray(self, row: Row, text: str, following: Row | None) -> None:
        """A line that has no count, and is no card."""
        self._strays += 1
        if self._strays > _MOST_STRAYS:
            raise DataError(_("this is not a decklist: hundreds of its lines name no card"))
        heads_cards = following is not None and _counted(_plain(following.text)) is not None
        if not self._lines and not self._title:
            self._title = text.rstrip(":")
            may_be_card = self._names.knows(text) or self._names.is_name(text.partition(" ")[2])
            if may_be_card or not self._counts_are_usual:
                self._note(row, _("`{text}` is taken as the deck's title"))
        elif heads_cards and _LABEL.fullmatch(text) and not self._names.resembles(text):
            self._enter(Part.GROUP)
        elif self._lines and (not self._counts_are_usual or self._names.resembles(text)):
            self._add(row, _Card(1, text))
        else:
            self._note(row, _("`{text}` has no count and names no card, so it is left out"))

    def _add(self, row: Row, card: _Card) -> None:
        if self._part is Part.ASIDE and self._gap and not self._lines:
            # Arena parts a companion from the deck with a blank line.
            self._part = Part.MAIN if self._notes else self._part
        is_marked = SIDE_MARK.match(_BULLET.sub("", row.text))
        part = Part.SIDE if is_marked else tagged(row.text) or self._part
        if part is Part.ASIDE:
            self._note(row, _("`{text}` is in neither the deck nor the sideboard"))
        elif not card.copies:
            self._note(row, _("`{text}` has no copies, so it is left out"))
        else:
            side = part is Part.SIDE
            self._sideboard += card.copies * side
            self._cards += card.copies
            check_count(self._cards)
            check_entries(len(self._lines))
            self._lines.append(Line(row.number, card.copies, card.text, side))
            self.gaps.append(self._gap)
            if remark := _LATE_COMMENT.search(row.text):
                self._comment(row._replace(text=remark[0]))
        self._gap = 0

    def _note(self, row: Row, message: str) -> None:
        self._notes.append(at_line(row.number, message.format(text=quoted(row.text))))


def _plain(text: str) -> str:
    return _REMARK.sub("", SIDE_MARK.sub("", _BULLET.sub("", text)))


def _is_aside(text: str) -> bool:
    return bool(COMMENT.match(text) or _TITLE.fullmatch(text) or heading(text))


def _counted(text: str) -> _Card | None:
    if leading := LEADING.fullmatch(text):
        return _Card(_number(leading[1]), leading[2])
    if text.rstrip("xX×")[-1:].isdecimal() and (trailing := _TRAILING.fullmatch(text)):
        return _Card(_number(trailing[2] or trailing[3] or trailing[4]), trailing[1])
    return None


def _number(digits: str) -> int:
    return int(digits.lstrip("0")[:9] or 0)


def _with_unmarked_sideboard(written: Written, gaps: list[int]) -> Written:
    """Magic Online and Arena mark a sideboard with a blank line, as people do any group."""
    usual = min(gaps[1:], default=0)
    breaks = [at for at, gap in enumerate(gaps) if at and gap > usual]
    if not breaks:
        return written
    main, side = written.lines[: breaks[-1]], written.lines[breaks[-1] :]
    in_main, in_side = (sum(line.copies for line in lines) for lines in (main, side))
    is_whole = in_side == _SIDEBOARD and (in_main >= _FULL_DECK or in_main == _SMALLEST_DECK)
    is_only_break = len(breaks) == 1 and in_main >= _FULL_DECK and in_side <= _SIDEBOARD
    if not (is_whole or is_only_break):
        return written
    note = at_line(side[0].number, _("the cards after the blank line are taken as the sideboard"))
    lines = main + [line._replace(side=True) for line in side]
    return Written(written.title, lines, [*written.notes, note])

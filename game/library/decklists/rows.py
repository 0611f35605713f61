"""A typed or pasted text, laid out again so that each row has one card or one heading."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.library.decklists.headings import heading
from game.library.decklists.written import LONGEST_ROW, check_entries

COMMENT = re.compile(r"//|#|>|--|;|\*\*|==|/\*|%|LAYOUT |AUTHOR:|sep=.$")
SIDE_MARK = re.compile(r"^SB\s*:\s*|^SB\s+(?=\d)", re.I)
LEADING = re.compile(
    r"(?:[x×]\s*)?(\d+)(?:[.,]0+)?(?:\s*[x×]\s+|×|x(?=(?-i:[A-Z]))|\s*[,;:|]\s*|\.?\s+(?:[-–]\s+)?)"
    r"(\S.*)",
    re.I,
)

_NEXT_CARD = re.compile(r" ?[,;] ?(?=[1-9]\d? ?[x×]? [^\W\d])", re.I)
_HEADED = re.compile(r"([^:]{1,40}): ?(\d.*)|(sideboard|riserva) (\d.*)", re.I)
_LINK = re.compile(r"\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]\(https?:[^()\s]*\)")
_COUNT_ALONE = re.compile(r"[x×]?(\d{1,2})[x×]?", re.I)
_ORDINAL = re.compile(r"(\d{1,3})[.)] (.+)")
_RUN_ON = re.compile(r"(?<= )[1-9]\d?[x×]? (?!(?:foil|holo)\b)(?=[^\W\d].)", re.I)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| (?://|#(?!\d)|--).*")


class Row(NamedTuple):
    number: int
    text: str
    gap: int
    """How many blank lines are before it."""


def rows_of(text: str, is_card: Callable[[str], bool]) -> list[Row]:
    rows = _with_counts(_unnumbered(list(_rows(text))))
    starts = [_starts(row.text) for row in rows]
    check_entries(sum(map(len, starts)))
    return [
        Row(row.number, part[:LONGEST_ROW], 0 if at else row.gap)
        for row, within in zip(rows, starts, strict=True)
        for at, part in enumerate(_run_on(row.text, within, is_card))
    ]


def _rows(text: str) -> Iterator[Row]:
    gap = 0
    parted = 0
    for number, line in enumerate(text.split("\n"), 1):
        # A spreadsheet pads a line with separators, and quotes one that has a comma.
        line = " ".join(line.split()).rstrip(",; ").lstrip(", ")
        if len(line) > 1 and line[0] in '"“' and line[-1] in '"”':
            line = line[1:-1].replace('""', '"').strip()
        line = re.sub(r"^\*\*([^*]+)\*\*$", r"\1", line)
        line = _LINK.sub(r"\1\2", re.sub(r"^;+\s*(?=\d)", "", line))
        if not line:
            gap += 1
            continue
        parts = [line] if COMMENT.match(line) else _parts(line)
        check_entries(parted := parted + len(parts) - 1)
        for part in parts:
            yield Row(number, part, gap)
            gap = 0


def _parts(line: str) -> list[str]:
    """One line may hold a heading and several cards: `Sideboard: 3 This, 2 That`."""
    if headed := _HEADED.fullmatch(line):
        head, rest = filter(None, headed.groups())
        is_one = heading(line) or heading(rest) or SIDE_MARK.match(line)
        if LEADING.fullmatch(rest) and heading(head) and not is_one:
            return [head, *_NEXT_CARD.split(rest)]
    mark = "SB: " if SIDE_MARK.match(line) else ""
    first, *others = _NEXT_CARD.split(line)
    return [first, *(mark + each for each in others)]


def _unnumbered(rows: list[Row]) -> list[Row]:
    """`1.`, `2.`, `3.` down a list are not counts."""
    found = {at: match for at, row in enumerate(rows) if (match := _ORDINAL.fullmatch(row.text))}
    numbers = [int(match[1]) for match in found.values()]
    if numbers[:3] != [1, 2, 3] or any(b not in (1, a + 1) for a, b in pairwise(numbers)):
        return rows
    return [row._replace(text=found[at][2]) if at in found else row for at, row in enumerate(rows)]


def _with_counts(rows: list[Row]) -> list[Row]:
    """Copied from a web page, each count may have a line to itself, above or below its card."""
    counts = {at: n[1] for at, row in enumerate(rows) if (n := _COUNT_ALONE.fullmatch(row.text))}

    def is_bare(at: int) -> bool:
        if at in counts or not 0 <= at < len(rows):
            return False
        text = rows[at].text
        return not (LEADING.fullmatch(text) or COMMENT.match(text) or heading(text))

    for step in (1, -1):
        if len(counts) > 1 and all(is_bare(at + step) for at in counts):
            joined = list(rows)
            for at, count in counts.items():
                card, gap = rows[at + step], rows[min(at, at + step)].gap
                joined[at + step] = Row(card.number, f"{count} {card.text}", gap)
            return [row for at, row in enumerate(joined) if at not in counts]
    return rows


def _starts(text: str) -> list[int]:
    """Where further cards may begin, in a line that has lost its line ends."""
    first = LEADING.fullmatch(text)
    if first is None or len(first[1]) > 2:
        return []
    said = _REMARK.sub(lambda remark: "_" * len(remark[0]), text)
    return [each.start() for each in _RUN_ON.finditer(said, first.start(2) + 1)]


def _run_on(text: str, starts: list[int], is_card: Callable[[str], bool]) -> list[str]:
    parts = [text[a:b].rstrip(" |/+•·–-") for a, b in pairwise([0, *starts, len(text)])]
    is_several = any(is_card(part.partition(" ")[2][:LONGEST_ROW]) for part in parts[1:])
    return parts if is_several else [text]

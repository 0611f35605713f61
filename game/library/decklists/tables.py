"""Decklists from a spreadsheet: cells parted by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator

from game.engine.errors import DataError
from game.engine.language import _
from game.library.decklists.headings import Part, heading
from game.library.decklists.text import Names
from game.library.decklists.written import (
    LONGEST_ROW,
    Line,
    Written,
    at_line,
    check_count,
    check_entries,
    quoted,
)
from game.library.records import squeezed

_COLUMNS = {
    "count": "count quantity qty qt amount copies quantita qta copie numerocopie quantityx"
    " mainqty maincount maindeck mainboard main",
    "name": "name cardname card nome carta nomecarta nomedellacarta englishname",
    "set": "setcode editioncode set edition expansion espansione edizione setname printing",
    "collector": "collectornumber cardnumber collector number no numero num n",
    "board": "board sideboard sideboarded section zone side sb riserva sezione zona"
    " category part deck",
    "spare": "sideboardqty sideboardquantity sideboardcount sideqty sidecount sbqty",
    "id": "id cardid",
}
"""What a header may call each column, the surest first."""
_YES = ("yes", "true", "1", "x", "y", "si", "vero")
_COUNT = re.compile(r"[x×]?\s*(\d{1,9})(?:[.,]0*)?\s*[x×]?", re.I)
_COMMENT = re.compile(r"//|#(?![A-Z/]+[0!?]|N/A)")
_HEADER_WITHIN = 30
_MOST_COLUMNS = 100

_Rows = list[tuple[int, list[str]]]


def read_table(text: str, names: Names) -> Written | None:
    """`None` unless it has a header row, or is quoted or wide as only a table is."""
    opening = "\n".join(each[:2000] for each in text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])
    for separator in ",;\t|":
        rows = list(_rows(opening, separator))
        for at, (number, cells) in enumerate(rows):
            if columns := _columns(cells):
                _check_single(cells, columns, number)
                rows = list(_rows(text, separator))
                above, below = rows[:at], rows[at + 1 :]
                return _read(above, below, _with_spare(cells, columns, below), separator, names)
        if columns := _guessed(rows, names):
            return _read([], list(_rows(text, separator)), columns, separator, names)
    return None


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [" ".join(cell.split())[:LONGEST_ROW] for cell in row[:_MOST_COLUMNS]]
            if any(cell.strip("-:") for cell in cells):
                yield reader.line_num, cells
    except csv.Error as error:
        raise DataError(at_line(reader.line_num, str(error))) from error


def _columns(header: list[str]) -> dict[str, int] | None:
    titles = [squeezed(cell) for cell in header]
    columns = {}
    for column, words in _COLUMNS.items():
        found = [titles.index(word) for word in words.split() if word in titles]
        if found:
            columns[column] = found[0]
    if "count" not in columns and "collector" in columns and "set" not in columns:
        columns["count"] = columns.pop("collector")
    return columns if len(columns) > 1 and columns.keys() & {"name", "id"} else None


def _check_single(header: list[str], columns: dict[str, int], line: int) -> None:
    titles = [squeezed(cell) for cell in header]
    if "count" in columns and titles.count(titles[columns["count"]]) > 1:
        message = _("two lists stand side by side: put one below the other")
        raise DataError(at_line(line, message))


def _with_spare(header: list[str], columns: dict[str, int], rows: _Rows) -> dict[str, int]:
    """A column called Sideboard says either whether a row is in it, or how many more copies are."""
    at = columns.get("board")
    if at is None or heading(header[at]) is not Part.SIDE:
        return columns
    numbers = [_COUNT.fullmatch(cells[at]) for _number, cells in rows if at < len(cells)]
    is_beside_main = "count" in columns and heading(header[columns["count"]]) is Part.MAIN
    if is_beside_main or any(each and int(each[1]) > 1 for each in numbers):
        return {"spare" if column == "board" else column: n for column, n in columns.items()}
    return columns


def _guessed(rows: _Rows, names: Names) -> dict[str, int] | None:
    """With no header: a count and a name in either order, then a set and a number or a board."""
    wide = [cells for _number, cells in rows if len(cells) > 2 and all(cells[:3])]
    is_double = any(_COUNT.fullmatch(c[2]) and names.is_name(c[3]) for c in wide if len(c) > 3)
    if is_double or 2 * len(wide) <= len(rows):
        return None
    for count, name in ((0, 1), (1, 0)):
        if 2 * sum(bool(_COUNT.fullmatch(c[count])) and names.is_name(c[name]) for c in wide) > len(
            wide
        ):
            if all(heading(cells[2]) for cells in wide):
                return {"count": count, "name": name, "board": 2}
            return {"count": count, "name": name, "set": 2, "collector": 3}
    return None


def _read(
    above: _Rows, rows: _Rows, columns: dict[str, int], separator: str, names: Names
) -> Written:
    titles = [next(filter(None, cells)) for _number, cells in above]
    titles = [each for each in titles if not each.casefold().startswith(("sep=", "#", "//"))]
    lines, notes, part, cards = list[Line](), list[str](), Part.MAIN, 0
    for number, cells in rows:
        check_entries(len(lines) + len(notes))
        whole = " ".join(filter(None, cells))
        cell = _named(cells, columns, separator, names)
        spare = _COUNT.fullmatch(cell.get("spare") or "0")
        spares = int(spare[1]) if spare else 0
        count = _COUNT.fullmatch(cell.get("count", "1") or ("0" if spares else ""))
        # A cell that holds a spreadsheet's error starts as a comment does.
        if _COMMENT.match(whole) and not heading(whole):
            continue
        if not names.is_name(cell["name"]) and (headed := heading(whole)):
            part = part if headed is Part.GROUP else headed
        elif _columns(cells) == columns:
            continue
        elif not (_text(cell) or cell.get("id")) or (not count and not names.knows(cell["name"])):
            message = _("`{text}` has no count and names no card, so it is left out")
            notes.append(at_line(number, message.format(text=quoted(whole))))
        elif not (count and spare):
            message = _("`{count}` is not a number of copies of `{name}`")
            wrong = quoted(cell["spare" if count else "count"])
            raise DataError(at_line(number, message.format(count=wrong, name=quoted(cell["name"]))))
        elif (board := _board(cell.get("board", ""), part)) is Part.ASIDE or not (
            int(count[1]) + spares
        ):
            message = _("`{text}` is in neither the deck nor the sideboard")
            notes.append(at_line(number, message.format(text=quoted(whole))))
        else:
            cards += int(count[1]) + spares
            check_count(cards)
            lines += [
                Line(number, copies, _text(cell), side, cell.get("id", ""))
                for copies, side in ((int(count[1]), board is Part.SIDE), (spares, True))
                if copies
            ]
    return Written(titles[0] if titles else "", lines, notes)


def _named(
    cells: list[str], columns: dict[str, int], separator: str, names: Names
) -> dict[str, str]:
    at = columns.get("name", len(cells))
    if separator == "," and at + 1 < len(cells) and cells[at + 1]:
        # Typed by hand, a name with a comma is not quoted.
        joined = f"{cells[at]}, {cells[at + 1]}"
        if names.is_name(joined) or len(cells) == len(columns) + 1 == at + 2:
            is_extra_column = names.is_name(cells[at]) and not names.is_name(joined)
            cells = cells if is_extra_column else [*cells[:at], joined, *cells[at + 2 :]]
    given = {column: cells[at] if at < len(cells) else "" for column, at in columns.items()}
    return {"name": ""} | given


def _board(word: str, current: Part) -> Part:
    named = Part.SIDE if squeezed(word) in _YES else heading(word)
    return named if named in (Part.MAIN, Part.SIDE, Part.ASIDE) else current


def _text(cell: dict[str, str]) -> str:
    edition = f"({cell['set']})" if cell.get("set") else ""
    collector = cell.get("collector", "").removesuffix(".0") if edition else ""
    return " ".join(filter(None, (cell["name"], edition, collector)))

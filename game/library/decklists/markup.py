"""Decklists in XML: Magic Online's `.dek` and Cockatrice's `.cod`."""

from typing import NoReturn
from xml.parsers import expat

from game.engine import bounds
from game.engine.errors import DataError
from game.engine.flaws import explained
from game.engine.language import _
from game.library.decklists.written import (
    LONGEST_ROW,
    Line,
    Written,
    at_line,
    check_count,
    check_entries,
    quoted,
)

_COUNTS = ("quantity", "qty", "count", "number")
_ELEMENTS_AN_ENTRY = 10


def read_markup(text: str) -> Written:
    return _Reader().read(text)


class _Reader:
    def __init__(self) -> None:
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        # Entities are declared in a document type, so none is ever expanded or fetched.
        self._parser.StartDoctypeDeclHandler = self._refuse
        self._inside = self._title = ""
        self._zone = "main"
        self._lines: list[Line] = []
        self._notes: list[str] = []
        self._cards = self._skipped = self._depth = self._elements = 0

    def read(self, text: str) -> Written:
        document = text.lstrip()
        self._skipped = text.count("\n", 0, len(text) - len(document))
        try:
            self._parser.Parse(document, True)
        except expat.ExpatError as error:
            cause = _("not valid XML: {cause}").format(
                cause=explained(expat.ErrorString(error.code))
            )
            raise DataError(at_line(error.lineno + self._skipped, cause)) from error
        return Written(self._title, self._lines, self._notes)

    def _refuse(self, *_declaration: object) -> NoReturn:
        raise DataError(_("XML that declares a document type or entities is not read"))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > bounds.DEEPEST:
            raise bounds.too_deep()
        check_entries(self._elements // _ELEMENTS_AN_ENTRY)
        self._inside = tag.casefold()
        given = {name.casefold(): value.strip() for name, value in attributes.items()}
        if self._inside == "zone":
            self._zone = given.get("name", "main").casefold()
        elif self._inside in ("card", "cards") and given:
            self._card(given)

    def _end(self, _tag: str) -> None:
        self._inside = ""
        self._depth -= 1

    def _characters(self, text: str) -> None:
        if self._inside == "deckname":
            self._title += text

    def _card(self, given: dict[str, str]) -> None:
        number = self._parser.CurrentLineNumber + self._skipped
        name = given.get("name", "")
        count = next((given[each] for each in _COUNTS if each in given), "1")
        if not name:
            raise DataError(at_line(number, _("a card has no name")))
        if not (count.isdecimal() and len(count) < 10):
            message = _("`{count}` is not a number of copies of `{name}`")
            raise DataError(at_line(number, message.format(count=quoted(count), name=quoted(name))))
        if self._zone not in ("main", "side") or not int(count):
            message = _("`{text}` is in neither the deck nor the sideboard")
            self._notes.append(at_line(number, message.format(text=quoted(name))))
            return
        self._cards += int(count)
        check_count(self._cards)
        side = self._zone == "side" or given.get("sideboard", "").casefold() == "true"
        self._lines.append(Line(number, int(count), name[:LONGEST_ROW], side))

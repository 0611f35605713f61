"""From a file or the clipboard to a deck: encodings, formats, and looking the lines up."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.engine.errors import DataError
from game.engine.files import blaming, parse_json
from game.engine.language import _
from game.library.catalogue import Catalogue
from game.library.decklists import written
from game.library.decklists.deck import Decklist, Slot, merged
from game.library.decklists.markup import read_markup
from game.library.decklists.naming import Fit, Naming
from game.library.decklists.prints import Prints
from game.library.decklists.tables import read_table
from game.library.decklists.text import read_text
from game.library.decklists.written import MOST_BYTES, MOST_ENTRIES, Line, Written, at_line
from game.library.records import squeezed
from game.library.traits import is_half
from game.storage.decks import decode_deck

LONGEST_NAME = 60

_MOST_LINES = 3 * MOST_ENTRIES
_LONGEST_LINE = 10_000
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_END = re.compile(r"\r{1,9}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufeff\u200b-\u200f\u2060\xad\x1a\ud800-\udfff]")
_FENCE = re.compile(r"```\w*\s*")
"""Around a list that was copied from a chat."""
_BINARY = re.compile(r"[\x00-\x08]")


def read_file(path: Path, catalogue: Catalogue) -> Decklist:
    text = file_text(path)
    with blaming(path):
        return read_list(text, catalogue, path.stem)


def file_text(path: Path) -> str:
    with blaming(path):
        if "\0" in str(path):
            raise FileNotFoundError
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        _check_size(len(content))
        return decoded(content)


def decoded(content: bytes) -> str:
    """UTF-8, UTF-16 with or without its mark, or failing those Windows-1252."""
    for marks, encoding in _MARKS:
        if content.startswith(marks):
            return content.decode(encoding, errors="replace")
    even, odd = content[0::2].count(0), content[1::2].count(0)
    if 4 * max(even, odd) > len(content):
        return content.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    with suppress(UnicodeDecodeError):
        return content.decode()
    return "".join(map(_decoded_line, content.splitlines(keepends=True)))


def read_list(text: str, catalogue: Catalogue, name: str = "") -> Decklist:
    """`name` serves if the list has no title."""
    _check_size(len(text))
    lines = _INVISIBLE.sub("", _LINE_END.sub("\n", text)).split("\n")
    if len(lines) > _MOST_LINES:
        raise DataError(_("the list has more than {n} lines").format(n=_MOST_LINES))
    text = "\n".join("" if _FENCE.fullmatch(line) else _mended(line) for line in lines)
    if _BINARY.search(text):
        raise DataError(_("this is not text: save the list as plain text or as CSV"))
    naming = _naming(catalogue)
    if text.lstrip().startswith("<"):
        found = read_markup(text)
    elif text.lstrip().startswith("{"):
        found = _read_saved(text, catalogue.rules.id)
    else:
        _check_lines(lines)
        found = read_table(text, naming) or read_text(
            text, naming, has_sideboard=catalogue.rules.has_sideboard
        )
    if not found.lines:
        raise DataError(_("there are no cards in it: a decklist has lines like `4 Card Name`"))
    return _looked_up(found._replace(title=tidy_name(found.title) or name), naming)


def look_up(found: Written, catalogue: Catalogue) -> Decklist:
    return _looked_up(found, _naming(catalogue))


def tidy_name(name: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in name[: 4 * LONGEST_NAME])
    return " ".join(printable.split())[:LONGEST_NAME].strip()


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DataError(_("a decklist cannot be larger than {n} KB").format(n=MOST_BYTES >> 10))


def _check_lines(lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            message = _("it is longer than {n} characters").format(n=_LONGEST_LINE)
            raise DataError(at_line(number, message))


def _decoded_line(line: bytes) -> str:
    # Line by line, since lists are pasted together from several sources.
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _mended(line: str) -> str:
    """Undoes what a program did that mistook the encoding."""
    if not line.isascii():
        with suppress(UnicodeError):
            line = line.encode("cp1252").decode()
        line = re.sub("(?i)(?<=pok)[\ufffdŽ]", "é", line)
    return line


def _read_saved(text: str, game: str) -> Written:
    deck = decode_deck(parse_json(text))
    if deck.game != game:
        raise DataError(_("this is a deck for another game"))
    return written.of_entries(deck.name, deck.cards, deck.sideboard)


def _naming(catalogue: Catalogue) -> Naming:
    return Prints(catalogue) if catalogue.rules.counts_prints else Naming(catalogue)


def _looked_up(found: Written, naming: Naming) -> Decklist:
    written.check_entries(len(found.lines))
    written.check_count(sum(line.copies for line in found.lines))
    catalogue = naming.catalogue
    fits = [_fit(line, naming) for line in found.lines]
    sure = [key for fit in fits if fit.exact and not fit.doubt for key in fit.imported]
    sets = {key.partition("-")[0] for key in sure}
    fits = [naming.settled(fit, sets) for fit in fits]
    # Basic lands and Energy are both built in and imported: they match the rest of the list.
    is_real = any(fit.imported and not fit.built_in for fit in fits)
    slots, notes = list[Slot](), list(found.notes)
    for line, fit in zip(found.lines, fits, strict=True):
        if fit.built_in and not (fit.imported and (is_real or fit.exact)):
            fit = Fit(fit.name, fit.built_in)
        else:
            fit = fit._replace(built_in=())
        made = list(_slots(line, fit, catalogue))
        if len(made) > 1:
            fit = fit._replace(note=_("the copies are shared between the two halves"))
        notes += [at_line(line.number, fit.note)] if fit.note and made[0].key else []
        slots += made
    if not catalogue.rules.counts_prints:
        first = {slot.name: slot for slot in reversed(slots) if slot.key}
        slots = [
            each._replace(key=first[each.name].key, record=first[each.name].record)
            if each.key
            else each
            for each in slots
        ]
    return Decklist(tidy_name(found.title) or _("Deck"), merged(slots), tuple(notes))


def _fit(line: Line, naming: Naming) -> Fit:
    """By its id, unless its name says otherwise: the databases' own decks have such slips."""
    catalogue = naming.catalogue
    record = catalogue.record(line.id) if line.id else None
    if record is not None and squeezed(line.text) in ("", squeezed(record["name"])):
        if catalogue.is_built_in(line.id):
            return Fit(record["name"], (line.id,))
        printed = catalogue.library.card(catalogue.rules.id, line.id) or record
        return Fit(record["name"], (), (printed["id"],), exact=True)
    if not line.text:
        return Fit(_("a card of a set that is not in the library"))
    if line.id and catalogue.rules.counts_prints:
        by_print = naming.fit(f"{line.text} {line.id}")
        if by_print.found:
            return by_print
    return naming.fit(line.text)


def _slots(line: Line, fit: Fit, catalogue: Catalogue) -> Iterator[Slot]:
    keys = fit.built_in or fit.imported
    records = [record for key in keys if (record := catalogue.record(key))]
    if len(keys) == 1 and not fit.doubt:
        yield Slot(line.copies, keys[0], records[0], line.side, line.number)
    elif len(keys) == 2 and all(map(is_half, records)) and line.copies % 2 == 0 and not fit.doubt:
        for key, record in zip(keys, records, strict=True):
            yield Slot(line.copies // 2, key, record, line.side, line.number)
    else:
        record = records[0] if records else {"name": written.quoted(fit.name)}
        has_print = line.id and line.text and catalogue.rules.counts_prints
        typed = f"{line.text} {line.id}" if has_print else line.text or fit.name
        yield Slot(line.copies, None, record, line.side, line.number, typed, keys, fit.doubt)

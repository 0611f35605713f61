"""The report of an unexpected error. `docs/files.md` has the format."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.engine import record
from game.engine.errors import DataError, FileError
from game.engine.faults import Choosing, Thinking, clue_of, mark
from game.engine.files import Data, blaming, check_version, convert, read_json
from game.engine.language import _
from game.engine.match import Match
from game.engine.record import Record
from game.engine.setup import Setup
from game.engine.state import State
from game.storage.folders import home
from game.storage.naming import write_new
from game.version import VERSION

FORMAT = "tretavoli-report"
FORMAT_VERSION = 1

_LONGEST_LINE = 300

Context = dict[str, list[str]]


class Report(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    release: str
    system: str
    error: str
    traceback: tuple[str, ...]
    context: Context
    """What the player was doing, for a person to read."""
    doing: Choosing | Thinking | None
    in_rules: bool
    """Whether the rules were carrying out an answer, if only for a preview."""
    deal: Setup | None
    """A game that could not begin."""
    save: Data | None


class _Written(NamedTuple):
    path: Path | None


def reports_folder() -> Path:
    return home() / "reports"


def write_report(error: BaseException, context: Context, match: Match | None = None) -> Path | None:
    """Once for an error, however often it is asked. `None` if no folder will take it."""
    if (written := clue_of(error, _Written)) is not None:
        return written.path
    path = keep_report(draft_report(error, context, match))
    mark(error, _Written(path))
    return path


def draft_report(error: BaseException, context: Context, match: Match | None) -> bytes | None:
    # Nothing that goes wrong here, or in keeping it, may take the place of the first error.
    with suppress(Exception):
        return msgspec.json.format(msgspec.json.encode(_report(error, context, match)))
    return None


def keep_report(draft: bytes | None) -> Path | None:
    with suppress(Exception):
        return _keep(draft) if draft else None
    return None


def read_report(path: Path) -> Report:
    with blaming(path):
        data = read_json(path)
        if data.get("format") != FORMAT:
            raise DataError(_("this is not a Tre Tavoli report"))
        check_version(data, FORMAT_VERSION)
        return convert(data, Report)


def summary(error: BaseException) -> str:
    return one_line(traceback.format_exception_only(error)[0])


def one_line(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_LINE])
    return " ".join(printable.split())


def traceback_of(error: BaseException) -> tuple[str, ...]:
    return tuple(_spellable("".join(traceback.format_exception(error))).splitlines())


def whereabouts(path: Path | None) -> str:
    if path is None:
        return _("No report could be written.")
    return _("A report is in {path}").format(path=path)


def _report(error: BaseException, context: Context, match: Match | None) -> Report:
    # A game that was being opened or dealt is at fault, and not the one on the table.
    opening = clue_of(error, Record)
    deal = None if opening else clue_of(error, Setup)
    elsewhere = opening or deal
    saved = opening if elsewhere or match is None else record.salvaged_record_of(match)
    running = (frame.f_code for frame, _line in traceback.walk_tb(error.__traceback__))
    return Report(
        release=VERSION,
        system=f"{platform.platform()}, Python {platform.python_version()}",
        error=summary(error),
        traceback=traceback_of(error),
        context={key: [*map(_spellable, lines)] for key, lines in context.items()},
        doing=None if elsewhere else clue_of(error, Thinking) or clue_of(error, Choosing),
        in_rules=State.apply.__code__ in running,
        deal=deal,
        save=None if saved is None else msgspec.json.decode(record.encode(saved)),
    )


def _spellable(text: str) -> str:
    """A file's name may hold bytes that are not text."""
    return text.encode(errors="replace").decode()


def _keep(content: bytes) -> Path:
    name = f"tretavoli-report-{datetime.now():%Y-%m-%d-%H%M%S}"
    try:
        return write_new(reports_folder(), name, ".json", name, content + b"\n")
    except FileError:
        with tempfile.NamedTemporaryFile(prefix=f"{name}-", suffix=".json", delete=False) as file:
            file.write(content + b"\n")
        return Path(file.name)

"""One run of the program: its language, its output and its exit status."""

import json
import multiprocessing
import os
import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any

from game.cli import arguments, console
from game.cli.commands import Report
from game.engine.errors import TreTavoliError
from game.engine.faults import clue_of
from game.engine.language import _, set_language
from game.storage import reports
from game.storage.settings import load_settings, system_language

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Status(IntEnum):
    DONE = 0
    NOT_RIGHT = 1
    BAD_INPUT = 2
    FAULT = 3
    # As shells report a program that the signal ended.
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    console.borrow()
    # pygame's greeting would spoil `--json`.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    console.set_encoding()
    argv = sys.argv[1:] if argv is None else argv
    hooks = threading.excepthook, sys.unraisablehook
    threading.excepthook = sys.unraisablehook = partial(_report_stray, argv)
    try:
        status = _run(argv)
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        status = Status.BROKEN_PIPE
    except (TreTavoliError, OSError) as error:
        _fail(error, str(error))
        status = Status.BAD_INPUT
    except Exception as error:
        _fail(error, _reported(error, argv))
        status = Status.FAULT
    finally:
        threading.excepthook, sys.unraisablehook = hooks
    return int(status)


def _fail(error: Exception, message: str) -> None:
    _tell(f"{arguments.PROGRAM}: {message}")
    if clue_of(error, console.Windowed) or console.is_unseen():
        console.alert(message)


def _reported(error: BaseException, argv: Sequence[str]) -> str:
    path = reports.write_report(error, {"command": [*argv]})
    text = _("something went wrong ({error}).").format(error=reports.summary(error))
    return f"{text} {reports.whereabouts(path)}"


def _report_stray(argv: Sequence[str], stray: Any) -> None:
    """An error on another thread or in a finalizer, for which Python would print a traceback."""
    if isinstance(stray.exc_value, Exception):
        _tell(f"{arguments.PROGRAM}: {_reported(stray.exc_value, argv)}")


def _run(argv: Sequence[str]) -> Status:
    set_language(load_settings()[0].language or system_language())
    common, rest = arguments.parse_common(argv)
    if common.lang:
        set_language(common.lang)
    try:
        options = arguments.parse(common, rest)
    except SystemExit:
        # Only `--help` exits: faults are raised as errors.
        report = Report({})
    else:
        report = options.command(options)
    for warning in report.warnings:
        _tell(warning)
    lines = [json.dumps(report.data)] if common.json else report.lines
    try:
        print(*map(_harmless, lines), sep="\n", end="\n" if lines else "", flush=True)
    except OSError:
        _discard_output()
        raise
    return Status.DONE if report.right else Status.NOT_RIGHT


def _tell(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            print(_harmless(" ".join(message.splitlines())), file=sys.stderr)


def _harmless(text: str) -> str:
    """Names and texts come from strangers' files, and a terminal obeys control characters."""
    return _CONTROLS.sub(" ", text)


def _discard_output() -> None:
    """Keep Python from failing again when it flushes standard output on exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

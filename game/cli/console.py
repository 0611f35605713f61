"""Output for a program that may have no console, as after a double click."""

import io
import os
import sys
from contextlib import suppress

FROM_DESKTOP = "TRETAVOLI_FROM_DESKTOP"
"""Set by Linux's desktop entry. There a program has a standard error, which nobody reads."""


class Windowed:
    """Marks an error that kept a window from opening, or closed it."""


def is_unseen() -> bool:
    return FROM_DESKTOP in os.environ or getattr(sys.stderr, "name", None) == os.devnull


def alert(text: str) -> None:
    """In a box of the system's own."""
    # pygame may be the very thing that is broken.
    with suppress(Exception):
        from game.ui import alert

        alert.alert(text)


def borrow() -> None:
    """Write to the terminal that the game was started from; after a double click, to nothing.

    A stream that is redirected is there already, and is kept.
    """
    if sys.stdout is not None and sys.stderr is not None:
        return
    target = "CONOUT$" if _attach() else os.devnull
    stream = open(target, "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
    sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


def set_encoding() -> None:
    """A file or a pipe gets UTF-8, where Windows would give it the system's code page."""
    chosen = os.environ.get("PYTHONIOENCODING") and not sys.flags.ignore_environment
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if chosen or stream.isatty() else "utf-8"
            # A name that the console cannot spell must not stop the log.
            stream.reconfigure(encoding=encoding, errors="replace")


def _attach() -> bool:
    if sys.platform == "win32":
        import ctypes

        import psutil

        try:
            # A single-file executable is started by its own loader, whose parent is the shell.
            parents = psutil.Process().parents()[:2]
        except psutil.Error:
            return False
        return any(ctypes.windll.kernel32.AttachConsole(each.pid) for each in parents)
    return False

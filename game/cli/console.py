"""Output for the Windows executable, which has no console of its own."""

import os
import sys


def borrow() -> None:
    """Write to the terminal that the game was started from; after a double click, to nothing.

    A stream that is redirected is there already, and is kept.
    """
    if sys.stdout is not None and sys.stderr is not None:
        return
    target = "CONOUT$" if _attach() else os.devnull
    stream = open(target, "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
    sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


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

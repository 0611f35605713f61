"""Showing the folder of the player's own puzzles in the system's file manager."""

from __future__ import annotations

import os
import subprocess
import sys
from functools import partial
from typing import TYPE_CHECKING

from game.engine.errors import FileError
from game.engine.language import _
from game.storage.courses import own_folder
from game.storage.folders import make_folder
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App


def button(app: App) -> Button:
    return Button("folder", _("Open the folder"), partial(_open, app))


def _open(app: App) -> None:
    folder = own_folder().absolute()
    try:
        make_folder(folder)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "/usr/bin/open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_desktops_own())
    except (OSError, FileError):
        app.tell(_("The folder cannot be opened from here"), str(folder))


def _desktops_own() -> dict[str, str]:
    """The variables without an executable's packed libraries, which would break a file manager."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
            variables["LD_LIBRARY_PATH"] = original
    return variables

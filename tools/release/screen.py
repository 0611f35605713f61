"""A virtual X screen, for running the game in a real window."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_HEADER = 8192
"""More than the header and colour map at the start of Xvfb's file."""
_STRIDE = 997


class Screen(NamedTuple):
    variables: dict[str, str]
    """Those that put a program on it."""
    pixels: Path

    def is_painted(self) -> bool:
        """An empty screen is plain, and so is a window before its first frame."""
        return len(set(self.pixels.read_bytes()[_HEADER::_STRIDE])) > 16


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", *options, "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout is not None
            try:
                display = f":{int(server.stdout.readline())}"
                variables = {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
                yield Screen(variables, Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()

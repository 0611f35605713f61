"""A virtual X screen, for running the game in a real window."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(*options: str) -> Iterator[dict[str, str]]:
    """The variables that put a program on it. `options` are Xvfb's."""
    usual = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(["Xvfb", *usual, *options], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()

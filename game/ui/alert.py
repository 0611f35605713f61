"""The system's own message box, for when there is no window to say it in."""

import os
from contextlib import suppress

import pygame


def alert(text: str) -> None:
    # With these drivers nobody is there to press OK.
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    # SDL would show it through no other driver, and that one may be what failed.
    os.environ.pop("SDL_VIDEODRIVER", None)
    with suppress(pygame.error):
        pygame.display.message_box("Tre Tavoli", text, "error")

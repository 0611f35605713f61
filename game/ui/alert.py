"""The system's own message box, for when there is no window to say it in."""

import os
from contextlib import suppress

import pygame


def alert(text: str) -> None:
    # With these drivers nobody is there to press OK.
    if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        with suppress(pygame.error):
            pygame.display.message_box("Tre Tavoli", text, "error")

"""The system's window, with a surface of real pixels however dense the display is.

On macOS and Wayland a window's size and the pointer's position are in points, each of several
pixels. On Windows they are in pixels, once the program says that it knows about scaling.
"""

import ctypes
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Surface

_ALWAYS_POSSIBLE = 3840
_SMALLEST = 1280
"""The width of a new window, unless the desktop has no room for it."""


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        # Otherwise Windows stretches the picture by the display's scale, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        self._fullscreen = fullscreen
        if not (prefers_wayland() and self._open_on_wayland(size)):
            self._open(size)

    def _open(self, size: tuple[int, int] | None) -> None:
        pygame.display.init()
        desktops = pygame.display.get_desktop_sizes()
        self.size = possible_size(size, desktops) if size else first_size(desktops[0])
        """When it is not full screen, in the system's own units."""
        self.native = pygame.Window(
            "Tre Tavoli",
            self.size,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._fullscreen,
        )
        self.native.get_surface()

    def _open_on_wayland(self, size: tuple[int, int] | None) -> bool:
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        try:
            self._open(size)
        except pygame.error:
            with suppress(AttributeError):
                self.native.destroy()
            pygame.display.quit()
            return False
        finally:
            del os.environ["SDL_VIDEODRIVER"]
        return True

    def surface(self) -> Surface:
        """To be asked for at every frame: its size changes with the window and with the display."""
        if not self._fullscreen:
            width, height = self.native.size
            self.size = (width, height)
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each unit of the pointer's position."""
        return self.native.get_surface().width / max(1, self.native.size[0])

    def set_fullscreen(self, fullscreen: bool) -> None:
        """The display keeps its resolution."""
        self._fullscreen = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def close(self) -> None:
        self.native.destroy()
        pygame.display.quit()


def possible_size(size: tuple[int, int], desktops: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Damaged settings may ask for a window that would take gigabytes."""
    width, height = (max(_ALWAYS_POSSIBLE, sum(sides)) for sides in zip(*desktops, strict=True))
    return min(size[0], width), min(size[1], height)


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    room = min(desktop[0], desktop[1] * 16 // 9)
    width = max(min(_SMALLEST, room), room * 85 // 100)
    return width, width * 9 // 16


def prefers_wayland() -> bool:
    """SDL would go through XWayland, which a scaled desktop stretches.

    Without libdecor it is left to: on GNOME a window of its own would have no title bar.
    """
    is_offered = sys.platform == "linux" and os.environ.get("WAYLAND_DISPLAY")
    if not is_offered or "SDL_VIDEODRIVER" in os.environ:
        return False
    try:
        ctypes.CDLL("libdecor-0.so.0")
    except OSError:
        return False
    return True

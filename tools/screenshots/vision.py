"""A picture as it looks to someone who lacks the red or the green cones.

The method is that of Viénot, Brettel and Mollon (1999): in linear light, red and green collapse
into one channel, and blue takes a little of their difference.
"""

import sys
from functools import cache

import pygame

DEFICIENCIES = {"protanopia": (0.11238, 0.00401), "deuteranopia": (0.29275, -0.02234)}
"""Red's share of the merged channel, and how much of red less green goes to blue."""


def _linear(level: int) -> float:
    share = level / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def _level(light: float) -> int:
    light = max(0, min(1, light))
    return round(
        255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055)
    )


@cache
def _seen(pixel: int, deficiency: str) -> bytes:
    red, green, blue = map(_linear, pixel.to_bytes(4, sys.byteorder)[:3])
    share, spill = DEFICIENCIES[deficiency]
    merged = _level(share * red + (1 - share) * green)
    return bytes((merged, merged, _level(blue + spill * (red - green))))


def simulated(picture: pygame.Surface, deficiency: str) -> pygame.Surface:
    pixels = memoryview(pygame.image.tobytes(picture, "RGBX")).cast("I")
    seen = b"".join([_seen(pixel, deficiency) for pixel in pixels])
    return pygame.image.frombytes(seen, picture.size, "RGB")

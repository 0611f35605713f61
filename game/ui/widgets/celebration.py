"""The moment at the end of a game: confetti for a win, and something quieter otherwise."""

import math
import random
from enum import Enum
from functools import cache

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.sound import Sound
from game.ui.theme import GOLD, MUTED, NIGHT, PANEL, PARCHMENT, darker, lighter, mix
from game.ui.widgets import motion, particles
from game.ui.widgets.logo import GEMS

_SECONDS = 3.0
_PAPERS = [(darker(each, 0.18), lighter(each, 0.18)) for each in (GOLD, GOLD, PARCHMENT, *GEMS)]
"""The back and the front of each."""
_CONFETTI = 120


class Mood(Enum):
    WIN = Sound.WIN
    LOSS = Sound.LOSS
    DRAW = Sound.DRAW


class Celebration:
    """A scene calls `update`, and `draw` last of all. Nothing waits for it."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        self.progress = 1.0

    def begin(self, heard: Sound | None = None) -> None:
        sound.play(heard or self.mood.value)
        self.progress = 0 if motion.speed() and not motion.reduced() else 1

    def skip(self) -> None:
        self.progress = 1

    def update(self, seconds: float) -> bool:
        self.progress = min(1, self.progress + seconds * motion.speed() / _SECONDS)
        return self.progress < 1

    def draw_rays(self, canvas: Canvas, centre: Point) -> None:
        """A sunburst on a dialog, behind a winner. It spreads, turns, and then stays."""
        spread, turned = motion.eased(self.progress * 4), 60 * motion.eased(self.progress)
        for ray in range(24):
            way = Vector2(0, (64 if ray % 2 else 74) * spread).rotate(15 * ray + turned)
            corners = [way.rotate(-7) * 0.62, way, way.rotate(7) * 0.62]
            tone = mix(PANEL, GOLD, 0.3 if ray % 2 else 0.55)
            particles.fleck(canvas, [centre + corner for corner in corners], tone)

    def draw(self, canvas: Canvas) -> None:
        if self.progress < 1:
            paint = {Mood.WIN: _confetti, Mood.LOSS: _embers, Mood.DRAW: _stars}[self.mood]
            paint(canvas, canvas.rect, self.progress)


@cache
def _lots(count: int, each: int) -> list[list[float]]:
    """So many random shares for each fleck, the same in every frame."""
    seeded = random.Random(count)
    return [[seeded.random() for _draw in range(each)] for _fleck in range(count)]


def _confetti(canvas: Canvas, area: FRect, progress: float) -> None:
    """Shot from both lower corners, slowed by the air, and fluttering down."""
    for index, (aim, force, wait, spin, size) in enumerate(_lots(_CONFETTI, 5)):
        age, way = progress - 0.16 * wait, 1 if index % 2 else -1
        if age <= 0:
            continue
        shot = Vector2(0, -area.height * (0.55 + 0.85 * force)).rotate(way * (8 + 46 * aim))
        at = Vector2(area.centerx - way * area.width / 2, area.bottom)
        at += shot * (1 - math.exp(-9 * age))
        at += Vector2(22 * math.sin(14 * age + index), area.height * (0.5 + 0.4 * size) * age**1.6)
        if not area.collidepoint(at):
            continue
        length = (9 + 8 * size) * min(1, 5 * (1 - progress))
        facing = math.cos(index + age * (20 + 22 * spin))
        along = Vector2(length, 0).rotate(index * 47 + age * 900 * (spin - 0.5))
        across = along.rotate(90) * 0.6 * facing
        colour = _PAPERS[index // 2 % len(_PAPERS)][facing > 0]
        corners = (along + across, along - across, -along - across, across - along)
        particles.fleck(canvas, [at + corner for corner in corners], colour)


def _embers(canvas: Canvas, area: FRect, progress: float) -> None:
    """Flakes of ash sink, and go out."""
    for index, (across, down, size) in enumerate(_lots(46, 3)):
        at = Vector2(area.width * across + 18 * math.sin(5 * progress + index), area.height * down)
        at.y += (90 + 120 * size) * progress - 100
        tip = Vector2((3 + 4 * size) * math.sin(math.pi * progress), 0).rotate(index * 50)
        corners = [at + tip.rotate(90 * (turn + progress)) for turn in range(4)]
        particles.fleck(canvas, corners, mix(MUTED, NIGHT, 0.6 - 0.5 * size))


def _stars(canvas: Canvas, area: FRect, progress: float) -> None:
    """As many twinkle on one side as on the other."""
    for across, down, wait in _lots(16, 3):
        glow = math.sin(math.pi * max(0, min(1, (progress - 0.55 * wait) / 0.4)))
        for way in (-1, 1):
            at = Vector2(
                area.centerx + way * area.width * (0.3 + 0.18 * across), area.height * down
            )
            particles.star(canvas, at, 15 * glow, PARCHMENT)

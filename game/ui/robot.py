"""A stand-in for a player's hands: it works the window with mouse and key events alone.

The benchmark, the screenshots and the tests all drive the game through it.
"""

import itertools
from pathlib import Path

import pygame
from pygame import Vector2

from game.engine.match import Match
from game.storage.autosaves import Autosave
from game.ui.app import App
from game.ui.controls import Key
from game.ui.scenes import opening
from game.ui.scenes.live import Live
from game.ui.scenes.play import Play

_PATIENCE = 2000
"""Frames after which a window that is still busy is taken to be stuck."""
_SHARES = (0.5, 0.15, 0.85, 0.04, 0.96)
"""Of a spot's width and height: where to look for a part that nothing covers."""


class Robot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.position = Vector2()
        self.frame()

    @property
    def play(self) -> Play:
        """The game that is open, whatever lies over it."""
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, Play))

    def sit(self, match: Match) -> None:
        """Open a match at its table, as Continue would."""
        self.app.to_title()
        self.app.push(Play(self.app, match, Autosave(), opening.start))
        self.frame(seconds=0)

    def frame(self, *events: pygame.Event, seconds: float = 1 / 60) -> bool:
        return self.app.step(events, seconds)

    def settle(self) -> None:
        """Let animations end and the AI play, until the window waits for a person."""
        for _frame in range(_PATIENCE):
            busy, scene = self.frame(seconds=5), self.app.scene
            if isinstance(scene, Live) and scene.thinking:
                scene.thinker.result()
            elif not (scene.await_work() or busy):
                return
        raise TimeoutError("the window never comes to rest")

    def place_of(self, key: Key) -> Vector2:
        """A pixel at which the spot is uppermost, as near its middle as may be."""
        controls = self.app.scene.controls
        spot = controls.find(key)
        if spot is None:
            raise LookupError(f"{key} is not on the screen")
        for across, down in itertools.product(_SHARES, repeat=2):
            point = spot.rect.topleft + Vector2(spot.rect.width * across, spot.rect.height * down)
            if controls.at(point) is spot:
                return point * self.app.canvas.scale
        raise LookupError(f"{key} is covered")

    def move(self, position: Vector2) -> None:
        self.position = position
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=self._pixel, rel=(0, 0), buttons=(0, 0, 0)))

    def point(self, key: Key) -> None:
        self.move(self.place_of(key))

    def press(self, button: int = pygame.BUTTON_LEFT) -> None:
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self._pixel, button=button))

    def release(self, button: int = pygame.BUTTON_LEFT) -> None:
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=self._pixel, button=button))

    def click(self, key: Key) -> None:
        self.point(key)
        self.press()
        self.release()

    def lift(self, key: Key) -> None:
        """Begin a drag."""
        self.point(key)
        self.press()
        self.move(self.position - Vector2(0, 30))

    def drag(self, source: Key, target: Key) -> None:
        self.lift(source)
        self.point(target)
        self.release()

    def key(self, key: int, modifiers: int = 0) -> None:
        self.frame(*(stroke(kind, key, modifiers) for kind in (pygame.KEYDOWN, pygame.KEYUP)))

    def type(self, text: str) -> None:
        self.frame(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def drop(self, *paths: Path) -> None:
        """Let go of these files over the window."""
        self.frame(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))

    @property
    def _pixel(self) -> tuple[int, int]:
        return round(self.position.x), round(self.position.y)


def stroke(kind: int, key: int, modifiers: int = 0) -> pygame.Event:
    return pygame.Event(kind, key=key, mod=modifiers, unicode="", scancode=0)

"""A screen of the game. It turns raw events into a few intents."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import pygame

from game.ui import sound, steering
from game.ui.canvas import Canvas
from game.ui.controls import Controls, KeyHelp, Spot
from game.ui.focus import Focus
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.ui.app import App

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_PAGES = {pygame.K_PAGEUP: 5, pygame.K_PAGEDOWN: -5}


class Rescue(NamedTuple):
    """The ways back to what an error has interrupted. Each opens a scene."""

    news: str
    onward: str
    """The label for `go_on`."""
    go_on: Callable[[], None]
    go_back: Callable[[], None] | None


class Scene:
    overlay: ClassVar[bool] = False
    """The scene under it shows through, dimmed."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls()
        self.focus = Focus(self.controls)

    # What a scene supplies

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Says whether more frames are wanted; if not, the window sleeps."""
        return False

    @property
    def moving(self) -> bool:
        """Whether the frame just drawn left something on its way."""
        return False

    def await_work(self) -> bool:
        """For the robot: wait for what another thread is doing. Says whether there was any."""
        return False

    def resume(self) -> None:
        """It has come to the top of the stack."""

    def retranslate(self) -> None:
        """The language has changed, while it may show under a dialog."""

    def close(self) -> None:
        """It has left the stack."""

    def rescue(self, error: BaseException) -> Rescue | None:
        """It is about to be closed, after an error in it or in a scene over it."""
        return None

    def back(self) -> None:
        """Escape."""
        self.app.pop()

    def cancel(self) -> None:
        """A right click."""

    def proceed(self) -> None:
        """Ctrl+Enter, or Enter with nothing in focus: what the gold button does."""

    def scroll(self, lines: int) -> None:
        """The wheel or a page key; upwards is positive."""

    def shortcut(self, key: int, modifiers: int) -> bool:
        """Says whether the key was one of the scene's own."""
        return False

    def key_help(self) -> Sequence[KeyHelp]:
        """The scene's own keys, for the sheet that F2 opens."""
        return ()

    def stops(self) -> Sequence[Spot]:
        """What Tab goes through, in order."""
        return [spot for spot in steering.places(self.controls.spots) if spot.stop]

    def place_focus(self) -> None:
        """After each frame while the keyboard does the pointing."""
        if self.controls.focus is None and (stops := self.stops()):
            gold = (spot for spot in stops if spot.chosen and spot.group is None)
            self.focus.put(next(gold, stops[0]))

    def press(self, spot: Spot | None) -> None:
        self.controls.pressed = spot.key if spot else None

    def release(self, spot: Spot | None) -> None:
        pressed, self.controls.pressed = self.controls.pressed, None
        if spot is not None and spot.key == pressed:
            self.activate(spot)

    def activate(self, spot: Spot) -> None:
        if spot.action is not None:
            sound.play(Sound.CLICK)
            spot.action()

    # What the window calls

    def render(self, canvas: Canvas) -> None:
        canvas.controls = self.controls
        self.controls.begin_frame()
        self.draw(canvas)
        if self is self.app.scene:
            self.focus.follow()
            if self.app.by_keyboard:
                self.place_focus()
            self.focus.draw(canvas)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.press(self.controls.pointed())
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.release(self.controls.pointed())
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel()
        elif event.type == pygame.MOUSEWHEEL:
            self.scroll(event.y)
        elif event.type == pygame.KEYDOWN and not self.shortcut(event.key, event.mod):
            self._key(event.key, event.mod)

    def _key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.back()
        elif key == pygame.K_F1:
            self.app.show_keys()
        elif key in _PAGES:
            self.scroll(_PAGES[key])
        elif key in _CONFIRM:
            focused = self.focus.spot
            if focused is None or modifiers & COMMAND:
                self.proceed()
            else:
                self.activate(focused)
        elif key in (pygame.K_TAB, pygame.K_F6, *_ARROWS):
            self.app.by_keyboard = True
            self._move_focus(key, -1 if modifiers & pygame.KMOD_SHIFT else 1)

    def _move_focus(self, key: int, step: int) -> None:
        if key == pygame.K_TAB:
            self.focus.cycle(steering.tab_stops(self.stops()), step)
        elif key == pygame.K_F6:
            self.focus.cycle(steering.regions(steering.places(self.controls.spots)), step)
        elif (pointed := self.controls.pointed()) is not None:
            self.focus.put(pointed)
            self.focus.steer(_ARROWS[key])
        else:
            self.focus.cycle(steering.tab_stops(self.stops()), 1)

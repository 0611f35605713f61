"""What stands between an unexpected error and the player. `docs/files.md` says what it does."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Protocol, runtime_checkable

import pygame

from game.engine.errors import FileError
from game.engine.language import _, current_language
from game.engine.match import Match
from game.storage import reports
from game.ui.scene import Rescue, Scene
from game.ui.scenes.trouble import Trouble

if TYPE_CHECKING:
    from game.ui.app import App

_REMEMBERED = 30
_INPUT = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.DROPFILE, pygame.WINDOWSIZECHANGED),
)
_DETAILS = ("pos", "button", "key", "mod", "x", "y", "file")


@runtime_checkable
class _Showing(Protocol):
    """A table, a replay or a review."""

    match: Match


class Guard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._input: deque[pygame.Event] = deque(maxlen=_REMEMBERED)
        self._from_threads: deque[BaseException] = deque()

    @contextmanager
    def watching_threads(self) -> Iterator[None]:
        before, threading.excepthook = threading.excepthook, self._hear
        try:
            yield
        finally:
            threading.excepthook = before

    def call(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Exception as error:
            self._recover(error)

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """`App.step`, but it raises only if the player can no longer be told in the window."""
        events = list(events)
        try:
            busy = self._app.step(self._noting(events), seconds)
        except Exception as error:
            self._recover(error)
            busy = True
            # The rest of the frame's input was meant for a screen that has gone; this was not.
            if any(event.type == pygame.QUIT for event in events):
                self._app.quit()
        while self._from_threads:
            self._recover(self._from_threads.popleft())
        return busy

    def _hear(self, death: threading.ExceptHookArgs) -> None:
        if isinstance(death.exc_value, Exception):
            self._from_threads.append(death.exc_value)
            self._app.wake()

    def _noting(self, events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
        for event in events:
            if event.type in _INPUT:
                if self._input and self._input[-1].type == event.type == pygame.MOUSEMOTION:
                    self._input.pop()
                self._input.append(event)
            yield event

    def _recover(self, error: BaseException) -> None:
        """The scenes are in no known state, so they are closed: nothing is left to fail again."""
        app = self._app
        scenes = app.scenes[::-1]
        holder, rescue = _rescue(scenes, error)
        if isinstance(error, FileError):
            title, detail = _("A file cannot be used"), str(error)
        else:
            match = next((scene.match for scene in scenes if isinstance(scene, _Showing)), None)
            path = reports.write_report(error, self._context(), match)
            title, detail = _("Something went wrong"), reports.whereabouts(path)
        while len(app.scenes) > 1 and (holder is None or holder in app.scenes):
            with suppress(Exception):
                app.scenes.pop().close()
        try:
            app.push(Trouble(app, title, detail, rescue))
            app.step((), 0)
        except Exception:
            raise error from error.__cause__

    def _context(self) -> reports.Context:
        app, pointed = self._app, None
        with suppress(Exception):
            pointed = app.scene.controls.pointed()
        width, height = app.canvas.surface.size
        return {
            "scenes": [type(scene).__name__ for scene in app.scenes],
            "window": [f"{width}x{height}", current_language(), f"text {app.settings.text_size}"],
            "pointed": [repr(pointed.key)] if pointed else [],
            "input": [*map(_described, self._input)],
        }


def _rescue(scenes: Iterable[Scene], error: BaseException) -> tuple[Scene | None, Rescue | None]:
    for scene in scenes:
        with suppress(Exception):
            if (rescue := scene.rescue(error)) is not None:
                return scene, rescue
    return None, None


def _described(event: pygame.Event) -> str:
    details = (f"{name}={event.dict[name]}" for name in _DETAILS if name in event.dict)
    return " ".join([pygame.event.event_name(event.type), *details])

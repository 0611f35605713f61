"""The window, its loop and the stack of scenes."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from copy import deepcopy
from functools import partial
from pathlib import Path

import pygame

from game.ai.budget import AT_THE_TABLE, Budget
from game.engine.bundled import ASSETS
from game.engine.errors import TreTavoliError
from game.engine.language import _, set_language
from game.engine.setup import Setup
from game.storage import progress
from game.storage.folders import sweep
from game.storage.locks import presence
from game.storage.settings import load_settings, save_settings, system_language
from game.ui import cache, sound
from game.ui.guard import Guard
from game.ui.scene import COMMAND, Scene
from game.ui.scenes import opening
from game.ui.scenes.dialogs import Message
from game.ui.scenes.keys import KeySheet
from game.ui.scenes.settings import TEXT_SIZES
from game.ui.scenes.title import Title
from game.ui.screen import Screen, Stroke
from game.ui.widgets import motion, photos
from game.ui.window import Window

FRAME_RATE = 60
_LONGEST_STEP = 0.05
"""Seconds. After a sleep or a stall, animations go on from where they were."""
_NAP = 0.025
_WAKE = pygame.event.custom_type()
_UNREPEATED = (
    *(pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    *(pygame.K_ESCAPE, pygame.K_F1, pygame.K_F2, pygame.K_F11),
)
"""Held a moment too long, Enter would end a turn and lift the curtain as well."""
_LARGER = (pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS)
_SMALLER = (pygame.K_MINUS, pygame.K_KP_MINUS)
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_UNCOVERING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
"""SDL may have made the window's surface anew, even at the same size."""

_Step = Callable[[Iterable[pygame.Event], float], bool]


class App:
    def __init__(self, size: tuple[int, int] | None = None, language: str | None = None) -> None:
        self.settings, self.notice = load_settings()
        self._kept_settings = deepcopy(self.settings)
        set_language(language or self.settings.language or system_language())
        self.window = Window(size or self.settings.window, self.settings.fullscreen)
        _dress(self.window)
        self._dimmed: Sequence[Stroke] = ()
        """What lies under a dialog. Time stands still there, so only an event can change it."""
        self._fit_canvas()
        photos.follow(self.settings, self.wake)
        motion.follow(self.settings)
        self.running = True
        self.by_keyboard = False
        """From the first key that moves the focus until the mouse is used again."""
        self._pointer = (-1, -1)
        self._held_keys: set[int] = set()
        self._drawn = False
        self.budget = AT_THE_TABLE
        """What `hard` has for a decision."""
        self.maps: list[Path] = []
        """Those dropped on the window or named on the command line, which set-up then offers."""
        self.scenes: list[Scene] = []
        self.push(Title(self))

    # The stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._changed_scene()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._changed_scene()

    def to_title(self) -> None:
        while len(self.scenes) > 1:
            self.scenes.pop().close()
        self._changed_scene()

    def tell(self, title: str, text: str) -> None:
        self.push(Message(self, title, text))

    def show_keys(self) -> None:
        if isinstance(self.scene, KeySheet):
            self.pop()
        else:
            self.push(KeySheet(self))

    def _changed_scene(self) -> None:
        self._drawn, self._dimmed = False, ()
        self.scene.controls.pressed = None
        self.scene.resume()

    # Settings

    def keep_settings(self) -> None:
        try:
            self._save_settings()
        except TreTavoliError as error:
            self.tell(_("The settings could not be saved"), str(error))

    def _save_settings(self) -> None:
        save_settings(self.settings, since=self._kept_settings)
        self._kept_settings = deepcopy(self.settings)

    def choose_language(self, language: str | None) -> None:
        self.settings.language = language
        set_language(language or system_language())
        cache.reset(self.canvas.surface.size)
        for scene in self.scenes:
            scene.retranslate()
        self.keep_settings()

    def choose_fullscreen(self, fullscreen: bool) -> None:
        self.settings.fullscreen = fullscreen
        self.window.set_fullscreen(fullscreen)
        self._fit_canvas()
        self.keep_settings()

    def _step_text_size(self, *, larger: bool) -> None:
        now = self.settings.text_size
        beyond = [size for size in TEXT_SIZES if size != now and (size > now) == larger]
        self.settings.text_size = min(beyond, key=lambda size: abs(size - now), default=now)
        self.keep_settings()

    def choose_pictures(self, real: bool) -> None:
        self.settings.real_pictures = real
        photos.follow(self.settings, self.wake)
        self.keep_settings()

    def _fit_canvas(self) -> None:
        surface = self.window.surface()
        self.canvas = Screen(surface)
        self._dimmed = ()
        self._size = surface.size
        cache.reset(surface.size)

    # The loop

    def wake(self) -> None:
        """Ask for a frame. Any thread may."""
        with suppress(pygame.error):
            pygame.event.post(pygame.Event(_WAKE))

    def quit(self) -> None:
        self.running = False

    def run(self, *first: Callable[[], None]) -> None:
        """Do these, then play until the window is closed. Only here are errors caught."""
        guard = Guard(self)
        begin: Callable[[], None] = partial(self.begin, guard.step)
        with guard.watching_threads():
            for action in (sweep, *first, begin):
                guard.call(action)
            self.loop(guard.step)

    def begin(self, step: _Step | None = None) -> None:
        """The first frame does not wait for the audio device."""
        (step or self.step)((), 0)
        sound.start(self.settings)

    def loop(self, step: _Step | None = None) -> None:
        clock = pygame.Clock()
        busy = True
        while self.running:
            events = pygame.event.get() if busy else _next_events()
            seconds = clock.tick(FRAME_RATE) / 1000
            busy = (step or self.step)(events, min(seconds, _LONGEST_STEP))

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """One frame. Says whether another is wanted before the next event."""
        if self.window.surface().size != self._size:
            self._fit_canvas()
            self._drawn = False
        for event in events:
            self._handle(event)
            if event.type != pygame.MOUSEMOTION:
                self._dimmed = ()
        scene = self.scene
        busy = scene.update(seconds)
        self._draw()
        self.canvas.present()
        self.window.native.flip()
        return busy or scene is not self.scene or scene.controls.stale or scene.moving

    def close(self) -> None:
        """Whatever fails, the rest is done: closing a scene may be what saves it."""
        with ExitStack() as last_first:
            for action in (self.window.close, self._keep_size, sound.stop, photos.stop):
                last_first.callback(action)
            for _scene in self.scenes:
                last_first.callback(lambda: self.scenes.pop().close())

    def _keep_size(self) -> None:
        if self.window.size != self.settings.window:
            self.settings.window = self.window.size
            # The window is gone, and its size is not worth an error.
            with suppress(TreTavoliError):
                self._save_settings()

    def _handle(self, event: pygame.Event) -> None:
        if self._is_repeat(event):
            return
        if event.type in _POINTING:
            self._pointer = event.pos
            self.by_keyboard = False
            for scene in self.scenes:
                scene.controls.focus = None
        elif event.type == pygame.WINDOWLEAVE and not self.scene.controls.dragging:
            self._pointer = (-1, -1)
        elif event.type in _UNCOVERING:
            self.canvas.forget()
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            opening.open_file(self, Path(event.file))
        elif event.type != pygame.KEYDOWN or not self._shortcut(event.key, event.mod):
            # A quick second click must meet what the first one left on screen.
            if not self._drawn and event.type != pygame.KEYUP:
                self._draw()
            self._point()
            controls = self.scene.controls
            dragging = controls.dragging
            self.scene.handle(event)
            # The places to drop on are drawn only once a drag has begun.
            self._drawn &= controls.dragging == dragging and not controls.outdated
            self._drawn &= event.type not in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN)

    def _shortcut(self, key: int, modifiers: int) -> bool:
        """The keys that work in every scene, even while someone types."""
        if key == pygame.K_F11:
            self.choose_fullscreen(not self.settings.fullscreen)
        elif key == pygame.K_F2:
            self.show_keys()
        elif modifiers & COMMAND and key in (*_LARGER, *_SMALLER):
            self._step_text_size(larger=key in _LARGER)
        else:
            return False
        return True

    def _is_repeat(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in _UNREPEATED:
            if event.key in self._held_keys:
                return True
            self._held_keys.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        return False

    def _point(self) -> None:
        self.canvas.density = self.window.density
        pixel = pygame.Vector2(self._pointer) * self.canvas.density
        self.scene.controls.pointer = pixel / self.canvas.scale

    def _draw(self) -> None:
        self._point()
        canvas = self.canvas
        canvas.text_size, canvas.strokes = self.settings.text_size, [*self._dimmed]
        if self.scene.overlay and not self._dimmed:
            next(scene for scene in reversed(self.scenes) if not scene.overlay).render(canvas)
            canvas.dim()
            self._dimmed = tuple(canvas.strokes)
        self.scene.render(canvas)
        self._drawn = True


def _next_events() -> list[pygame.Event]:
    """`pygame.event.wait` looks a thousand times a second, which costs 2% of a core."""
    while not (events := pygame.event.get()):
        time.sleep(_NAP)
    return events


def _dress(window: Window) -> None:
    pygame.font.init()
    window.native.set_icon(pygame.image.load(ASSETS / "icon.png"))
    pygame.key.set_repeat(400, 60)


def open_window(
    *,
    setup: Setup | None = None,
    file: Path | None = None,
    language: str | None = None,
    level: Path | None = None,
    budget: Budget = AT_THE_TABLE,
) -> None:
    """Run the game until its window is closed: at the title, a new game, or a saved one."""
    try:
        app = App(language=language)
    except pygame.error as error:
        raise TreTavoliError(_("cannot open a window: {cause}").format(cause=error)) from error
    try:
        # With no desktop SDL falls back on a driver that shows nothing, and would wait for ever.
        if pygame.display.get_driver() == "offscreen":
            raise TreTavoliError(_("cannot open a window: there is no display"))
        app.budget = budget
        app.maps = [level.absolute()] if level else []
        first = []
        if setup is not None:
            first.append(partial(opening.start, app, setup))
        elif file is not None:
            first.append(partial(opening.open_file, app, file))
        if app.notice is not None:
            first.append(partial(app.tell, _("Settings"), app.notice))
        # Said now, since the first game that ends would begin another file unannounced.
        if (notice := progress.load().notice) is not None:
            first.append(partial(app.tell, _("Progress"), notice))
        with presence() as company:
            if company:
                text = _(
                    "You can play in both. If they change the same game or deck, each keeps a "
                    "copy of its own."
                )
                first.append(partial(app.tell, _("Tre Tavoli is already open"), text))
            app.run(*first)
    finally:
        app.close()

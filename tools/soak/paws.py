"""The monkey's acts, each a few mouse, key or window events sent through `App.step`."""

from collections import Counter
from collections.abc import Callable, Hashable
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Vector2

from game.ui.app import App
from game.ui.controls import Spot
from game.ui.reference.scene import Reference
from game.ui.scenes.seated import Seated
from game.ui.screen import Screen
from tools.soak import belongings

Pixel = tuple[int, int]

SMALL = ((480, 270), (640, 360), (512, 384), (701, 303))
_ODD = ((1, 1), (2, 700), (900, 3), (17, 13), (97, 55), (161, 601), (1283, 187), (333, 333))
_LARGE = ((1280, 720), (1367, 769), (1920, 1080))
_SHORT_STAY = 12
"""Acts, in a window too tiny to aim in or too large to be cheap."""
_BORED = 6
"""Acts away from a table, after which the reference is left: its links would hold for ever."""
_FRAMES_A_LOOK = 16
_SECONDS = (0, 1 / 60, 0.05, 0.3, 5, 5, 5, 5)
_STEERING = ("tab", "up", "down", "left", "right", "return", "space")
_KEYS = (
    *_STEERING * 6,
    *("escape", "enter", "page up", "page down", "home", "end", "backspace", "delete") * 2,
    *("f1", "f2", "f6", "f6", "=", "-", "[+]", "[-]"),
    *"abcdefghijklmnopqrstuvwxyz0123456789/?hhlzz",
)
_MODIFIERS = (*[0] * 14, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
_LEAVING = ("back", "menu", "title", "quit", "concede", "leave", "help")
"""Buttons that would end a visit before it has got anywhere."""
_OF_THE_WINDOW = (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)


class Paws:
    def __init__(self, app: App, random: Random, home: Path) -> None:
        self._app, self._random, self._home = app, random, home
        self._touched: Counter[Hashable] = Counter()
        self._stay: int | None = None
        self._dwelt = 0
        self.frames = 0
        self._acts: dict[Callable[[], None], float] = {
            self.click: 30,
            self.move: 20,
            self.stray_click: 5,
            self.drag: 6,
            self.key: 25,
            self.wheel: 4,
            self.type: 3,
            self.paste: 0.8,
            self.fumble: 4,
            self.drop_file: 0.2,
            self.resize: 0.12,
        }

    def choose(self) -> Callable[[], None]:
        if self._stay is not None:
            self._stay -= 1
            if self._stay < 0:
                return self.resize
        scene = self._app.scene
        self._dwelt = 0 if isinstance(scene, Seated) else self._dwelt + 1
        if self._dwelt > _BORED and isinstance(scene, Reference):
            return self.escape
        act = self._random.choices(list(self._acts), list(self._acts.values()))[0]
        return self.click if act == self.move and not self._gestures() else act

    # The acts

    def click(self) -> None:
        """On a spot, and rather on a sort of spot that has been clicked little."""
        self._click(self._some_spot())

    def move(self) -> None:
        """One that the table offers, by a drag or by two clicks."""
        source, target = self._random.choice(self._gestures())
        if target is None:
            self._click(source)
        elif self._random.random() < 0.6:
            self._drag(source, target)
        else:
            self._send(*self._clicking(source), *self._clicking(target))

    def stray_click(self) -> None:
        self._click(None, self._random.choice([1, 1, 2, 3, 3]))

    def drag(self) -> None:
        self._drag(self._some_spot(), self._random.choice([None, self._some_spot()]))

    def key(self) -> None:
        name = "f11" if self._random.random() < 0.001 else self._random.choice(_KEYS)
        self._stroke(name, self._random.choice(_MODIFIERS))

    def escape(self) -> None:
        self._stroke("escape", 0)

    def wheel(self) -> None:
        turn = Event(pygame.MOUSEWHEEL, x=0, y=self._random.choice([-30, -3, -1, -1, 0, 1, 1, 3]))
        self._send(_motion(self._pixel(self._some_spot())), turn)

    def type(self) -> None:
        self._send(Event(pygame.TEXTINPUT, text=self._random.choice(belongings.WORDS)))

    def paste(self) -> None:
        pygame.scrap.put_text(belongings.clipping(self._random))
        self._stroke("v", pygame.KMOD_LCTRL)

    def fumble(self) -> None:
        """Half a click, so that the next acts come with a button down; or a window's event."""
        at = self._pixel(self._some_spot())
        down, up = _button(pygame.MOUSEBUTTONDOWN, at), _button(pygame.MOUSEBUTTONUP, at)
        lifted = [_motion(at), down, _motion(self._pixel(None))]
        away = Event(self._random.choice(_OF_THE_WINDOW))
        self._send(*self._random.choice([lifted, lifted, [down], [up], [away]]))

    def drop_file(self) -> None:
        path = belongings.some_file(self._home, self._random)
        self._send(Event(pygame.DROPFILE, file=str(path)))

    def resize(self) -> None:
        random, was_brief = self._random, self._stay is not None
        anyhow = [(random.randint(1, 700), random.randint(1, 500))]
        sizes = (
            SMALL if was_brief else random.choices([SMALL, _ODD, anyhow, _LARGE], [2, 8, 6, 1])[0]
        )
        self._stay = None if sizes is SMALL else _SHORT_STAY
        if self._app.settings.fullscreen:
            self._stroke("f11", 0)
        self._app.window.native.size = random.choice(sizes)
        self._send()

    # Aiming

    def _gestures(self) -> list[tuple[Spot, Spot | None]]:
        scene = self._app.scene
        if not isinstance(scene, Seated) or scene.table.sight.decision is None:
            return []
        spots = {spot.key: spot for spot in scene.controls.spots}
        return [
            (spots[each.source], spots.get(each.target or ()))
            for each in scene.table.gestures()
            if each.source in spots
        ]

    def _some_spot(self) -> Spot | None:
        scene = self._app.scene
        sorts: dict[tuple[Hashable, ...], list[Spot]] = {}
        for spot in scene.controls.spots:
            name = str(spot.key[1]).split(" ")[0] if spot.key[0] == "button" else ""
            sorts.setdefault((type(scene).__name__, spot.key[0], name), []).append(spot)
        if not sorts:
            return None
        weights = [
            (0.15 if sort[2] in _LEAVING else 4 if sort[2] == "main" else 1)
            / (1 + self._touched[sort]) ** 0.5
            for sort in sorts
        ]
        (sort,) = self._random.choices(list(sorts), weights)
        self._touched[sort] += 1
        return self._random.choice(sorts[sort])

    def _pixel(self, spot: Spot | None) -> Pixel:
        """Anywhere in a spot; without one, anywhere in the window or just beyond it."""
        canvas, random = self._app.canvas, self._random
        area = canvas.rect.inflate(80, 80) if spot is None else spot.rect.scale_by(0.8)
        point = area.topleft + Vector2(area.width * random.random(), area.height * random.random())
        return round(point.x * canvas.scale), round(point.y * canvas.scale)

    # Events

    def _clicking(self, spot: Spot | None, button: int = pygame.BUTTON_LEFT) -> list[Event]:
        at = self._pixel(spot)
        halves = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return [_motion(at), *(_button(half, at, button) for half in halves)]

    def _click(self, spot: Spot | None, button: int = pygame.BUTTON_LEFT) -> None:
        events = self._clicking(spot, button)
        pygame.key.set_mods(self._random.choice(_MODIFIERS))
        self._send(*events, *events[1:] * (self._random.random() < 0.05))

    def _drag(self, source: Spot | None, target: Spot | None) -> None:
        start, end = self._pixel(source), self._pixel(target)
        self._send(_motion(start), _button(pygame.MOUSEBUTTONDOWN, start), _motion(end))
        self._send(_button(pygame.MOUSEBUTTONUP, end))

    def _stroke(self, name: str, modifiers: int) -> None:
        text = {"space": " "}.get(name, name if len(name) == 1 else "") * (not modifiers)
        fields = {
            "key": pygame.key.key_code(name),
            "mod": modifiers,
            "unicode": text,
            "scancode": 0,
        }
        typed = [Event(pygame.TEXTINPUT, text=text)] if text else []
        pygame.key.set_mods(modifiers)
        self._send(Event(pygame.KEYDOWN, fields), *typed, Event(pygame.KEYUP, fields))

    def _send(self, *events: Event) -> None:
        """Mostly in one frame, as a slow machine gets them; sometimes in two."""
        cut = self._random.randrange(len(events)) if events and self._random.random() < 0.05 else 0
        for part in (events[:cut], events[cut:]) if cut else (events,):
            self._app.step(part, self._random.choice(_SECONDS))
            self.frames += 1
            if self.frames % _FRAMES_A_LOOK == 0 and is_smeared(self._app.canvas):
                raise AssertionError("the frame differs from the same one painted whole")
        # `clear` would keep for ever what the posted events refer to.
        pygame.event.get()


def is_smeared(screen: Screen) -> bool:
    """Whether painting only the changes has left other pixels than painting everything would."""
    shown = pygame.image.tobytes(screen.surface, "RGB")
    screen.forget()
    screen.present()
    return shown != pygame.image.tobytes(screen.surface, "RGB")


def _motion(at: Pixel) -> Event:
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))


def _button(kind: int, at: Pixel, button: int = pygame.BUTTON_LEFT) -> Event:
    return Event(kind, pos=at, button=button)

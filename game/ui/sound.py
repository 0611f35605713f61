"""The game's sounds, which `tools/sounds.py` makes. With no audio device all is silent."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

import pygame

from game.engine.bundled import ASSETS
from game.storage.settings import Settings

_VOICES = 4
_GAP = 0.07
"""Seconds within which a sound is not begun again."""
_FAILURES = (pygame.error, OSError, NotImplementedError)
"""The last is for a pygame that was built without its mixer."""


class Sound(Enum):
    """From the least to the most important."""

    CLICK = auto()
    CARD = auto()
    SHUFFLE = auto()
    LAY = auto()
    PIECE = auto()
    SPELL = auto()
    HEAL = auto()
    COIN = auto()
    HIT = auto()
    SHATTER = auto()
    POINT = auto()
    REFUSAL = auto()
    TURN = auto()
    STEP = auto()
    SOLVED = auto()
    DRAW = auto()
    LOSS = auto()
    WIN = auto()

    @property
    def path(self) -> Path:
        return ASSETS / "sounds" / f"{self.name.lower()}.wav"


class _Speaker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._loaded: dict[Sound, pygame.Sound] | None = None
        self._begun: dict[Sound, float] = {}

    def open(self) -> "dict[Sound, pygame.Sound]":
        """It is tried once: a device that is missing can take long to say so."""
        if self._loaded is None:
            self._loaded = {}
            with suppress(*_FAILURES), _hushed():
                pygame.mixer.init(44100, -16, 2, 1024)
                pygame.mixer.set_num_channels(_VOICES)
                for sound in Sound:
                    with suppress(*_FAILURES):
                        self._loaded[sound] = pygame.mixer.Sound(sound.path)
        return self._loaded

    def play(self, sound: Sound) -> None:
        now, loaded = time.monotonic(), self.open().get(sound)
        if loaded is None or now - self._begun.get(sound, -math.inf) < _GAP:
            return
        self._begun[sound] = now
        # The ear hears ratios, so even steps of the setting are made to grow.
        loaded.set_volume(self.settings.volume**1.5)
        with suppress(pygame.error):
            if voice := pygame.mixer.find_channel(sound.value >= Sound.REFUSAL.value):
                voice.play(loaded)

    def close(self) -> None:
        if self._loaded is not None:
            with suppress(*_FAILURES):
                pygame.mixer.quit()


_speaker: _Speaker | None = None


def start(settings: Settings) -> None:
    """Nothing is heard before this. While the volume is nought the device is left alone."""
    global _speaker
    stop()
    _speaker = _Speaker(settings)
    if settings.volume:
        _speaker.open()


def stop() -> None:
    global _speaker
    if _speaker is not None:
        _speaker.close()
    _speaker = None


def play(sound: Sound) -> None:
    """Sounds never queue. With every voice busy a slight one is dropped, and another cuts in."""
    if _speaker is not None and _speaker.settings.volume:
        _speaker.play(sound)


@contextmanager
def _hushed() -> Iterator[None]:
    """Without a sound card, ALSA writes a page of complaints straight to standard error."""
    try:
        kept = os.dup(2)
    except OSError:
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)

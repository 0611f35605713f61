"""Real cards' pictures in place of our drawn faces, for a player who has chosen them."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.engine.errors import FileError
from game.engine.files import Data, read_bytes
from game.storage.settings import Settings
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.widgets.cards import RADIUS, Picture

if TYPE_CHECKING:
    from game.library.pictures import Pictures

_pictures: Pictures | None = None


def follow(settings: Settings, arrived: Callable[[], None]) -> None:
    """Start or stop, as the settings now say."""
    global _pictures
    stop()
    if settings.real_pictures:
        from game.library.pictures import Pictures

        _pictures = Pictures(settings.addresses, arrived)


def stop() -> None:
    global _pictures
    if _pictures is not None:
        _pictures.close()
    _pictures = None


def real(record: Data, drawn: Picture) -> Picture:
    """The card's picture. Until it has come, and if it never does, the drawn face."""
    path = _pictures.path(record) if _pictures else None
    return drawn if path is None else Picture(path, partial(_paint, record, path, drawn))


def decoded(path: Path) -> pygame.Surface | None:
    from game.library import dimensions

    try:
        content = read_bytes(path, dimensions.MOST_BYTES)
        is_picture = dimensions.is_picture(content)
        return pygame.image.load(io.BytesIO(content)).convert_alpha() if is_picture else None
    except (pygame.error, FileError):
        return None


def _paint(record: Data, path: Path, drawn: Picture, canvas: Canvas) -> None:
    image = decoded(path)
    if image is None:
        if _pictures is not None:
            _pictures.discard(record)
        drawn.paint(canvas)
        return
    if image.width > image.height:
        image = pygame.transform.rotate(image, 90)
    fitted = pygame.transform.smoothscale(image, canvas.surface.size)
    canvas.blit(shapes.rounded(fitted, RADIUS * canvas.scale), (0, 0), "topleft")

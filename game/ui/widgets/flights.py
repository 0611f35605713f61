"""Cards on their way from one zone to another, each drawn at some `progress` from 0 to 1."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from pygame import Vector2
from pygame.typing import Point

from game.ui.canvas import Canvas
from game.ui.controls import Key
from game.ui.widgets import cards, hand, motion
from game.ui.widgets.cards import Picture, Pose
from game.ui.widgets.motion import Glides

T = TypeVar("T")

MOST = 7
"""No more cards than this are drawn in one flight."""
LANDS = 0.85
"""The share of a flight after which the card lies still."""
_COUNTER = 36
_STAGGER = 0.15


class Berth(NamedTuple):
    """Where a flight begins or ends. By default it is a mere count, which a card shrinks into."""

    centre: Point
    width: float = _COUNTER
    face_down: bool = False


def staggered(flying: Sequence[T], progress: float) -> Iterator[tuple[T, float]]:
    """Each card with its own progress, which is below 0 until it leaves."""
    flying = flying[:MOST]
    for index, card in enumerate(flying):
        yield card, progress * (1 + _STAGGER * (len(flying) - 1)) - _STAGGER * index


def fly(canvas: Canvas, picture: Picture, start: Berth, end: Berth, progress: float) -> None:
    """It rises towards the eye, leans into its arc, and turns over if it must."""
    if not 0 <= progress < 1:
        return
    if motion.reduced():
        alpha = min(1, 6 * progress, 6 * (1 - progress))
        face = cards.BACK if end.face_down else picture
        cards.draw(canvas, face, end.centre, max(end.width, 64), alpha=alpha)
        return
    share = motion.smooth(progress / LANDS)
    height, way = math.sin(math.pi * share), Vector2(end.centre) - start.centre
    place = start.centre + way * share
    # The arc bows towards the middle, so that it never leaves the window.
    bow = min(70, 24 + way.length() / 8) * height
    place.y += bow if start.centre[1] + end.centre[1] < canvas.rect.height / 2 else -bow
    width = start.width + (end.width - start.width) * share
    width += max(14, 140 - (start.width + end.width) / 2) * height
    turning = start.face_down != end.face_down and picture is not cards.BACK
    down = (start if share < 0.5 else end).face_down
    pose = Pose(
        width / hand.WIDTH,
        -max(-14, min(14, way.x / 25)) * height,
        min(1, abs(share - 0.5) * 3.5) if turning else 1,
    )
    alpha = min(1, (1 - progress) / (1 - LANDS)) if end.width == _COUNTER else 1
    # At the hand's width, so that one painting of the face serves both.
    cards.draw(canvas, cards.BACK if down else picture, place, hand.WIDTH, alpha=alpha, pose=pose)


def deliver(
    canvas: Canvas, glides: Glides, key: Key, picture: Picture, start: Berth, progress: float
) -> None:
    """A flight to the place that the viewer's hand keeps for a card."""
    spot = canvas.controls.find(key)
    if spot is None or motion.reduced():
        return
    if progress < LANDS:
        glides.bring(key)
    if key in glides.away:
        home = Berth((spot.rect.left + hand.WIDTH / 2, spot.rect.centery), hand.WIDTH)
        fly(canvas, picture, start, home, min(progress, LANDS))


def riffle(canvas: Canvas, deck: Berth, progress: float) -> None:
    """A deck parts in two, and falls together again."""
    width = max(deck.width, 56)
    for layer in range(0 if motion.reduced() else 6):
        side = 1 if layer % 2 else -1
        apart = math.sin(math.pi * motion.smooth(progress * 1.5 - 0.1 * layer))
        place = Vector2(side * width * 0.55 * apart, -2 * layer * apart) + deck.centre
        alpha = min(1, 8 * (1 - progress))
        cards.draw(canvas, cards.BACK, place, width, alpha=alpha, pose=Pose(1, -12 * side * apart))

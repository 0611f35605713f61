"""Buttons, rows of alternatives and switches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.canvas import Canvas, columns
from game.ui.controls import Key, Spot
from game.ui.fonts import Face
from game.ui.theme import (
    EDGE,
    GOLD,
    INK,
    MUTED,
    PANEL,
    PARCHMENT,
    PRINT,
    RAISED,
    darker,
    lighter,
    mix,
)

T = TypeVar("T")


class Button(NamedTuple):
    name: str
    """Names its spot, whatever the language."""
    label: str
    action: Callable[[], None] | None
    """Without one it is greyed."""
    gold: bool = False
    refusal: Callable[[], None] | None = None
    """Says why it is greyed."""


def button(canvas: Canvas, rect: FRect, what: Button) -> None:
    enabled = what.action is not None
    action = what.action or what.refusal or _nothing
    spot = Spot(("button", what.name), rect, action, stop=enabled, chosen=what.gold)
    hovered = canvas.controls.add(spot) and enabled
    if hovered and canvas.controls.pressed == spot.key:
        rect = rect.move(0, 2)
    if what.gold and enabled:
        tone = lighter(GOLD, 0.15) if hovered else GOLD
        canvas.shadow(rect, 12, 12)
        canvas.gradient(rect, lighter(tone, 0.25), darker(tone, 0.16))
        colour = PRINT
    else:
        fill = lighter(RAISED, 0.1) if hovered else RAISED if enabled else PANEL
        canvas.box(rect, fill, 12, GOLD if hovered else EDGE)
        colour = PARCHMENT if enabled else mix(MUTED, PANEL, 0.3)
    face, size = (Face.TITLE, 28) if what.gold else (Face.TEXT, min(26, rect.height * 0.48))
    canvas.text(what.label, rect.center, size, colour, face, "center", rect.width - 20)


def button_row(canvas: Canvas, rect: FRect, buttons: Sequence[Button], gap: float = 10) -> None:
    for place, each in zip(columns(rect, len(buttons), gap), buttons, strict=True):
        button(canvas, place, each)


def alternatives(
    canvas: Canvas,
    rect: FRect,
    key: Key,
    labels: dict[T, str],
    chosen: object,
    choose: Callable[[T], None],
) -> None:
    """One of a few values, side by side."""
    canvas.box(rect, INK, 12, EDGE)
    places = columns(rect.inflate(-8, -8), len(labels), 4)
    for place, (value, label) in zip(places, labels.items(), strict=True):
        spot = Spot((*key, value), place, partial(choose, value), group=key, chosen=value == chosen)
        hovered = canvas.controls.add(spot)
        if value == chosen:
            canvas.box(place, GOLD, 9)
        elif hovered:
            canvas.box(place, RAISED, 9)
        colour, face = (PRINT, Face.BOLD) if value == chosen else (PARCHMENT, Face.TEXT)
        canvas.text(label, place.center, 24, colour, face, "center", place.width - 12)


def switch(
    canvas: Canvas,
    rect: FRect,
    key: Key,
    texts: tuple[str, str],
    on: bool,
    flip: Callable[[], None],
) -> None:
    """On or off, with a title and a line of explanation."""
    if canvas.controls.add(Spot(key, rect, flip)):
        canvas.box(rect, RAISED, 10)
    track = FRect(rect.left + 12, rect.centery - 15, 56, 30)
    canvas.box(track, GOLD if on else INK, 15, GOLD if on else mix(EDGE, MUTED, 0.3))
    canvas.disc((track.left + (41 if on else 15), track.centery), 11, PRINT if on else MUTED)
    left, width = track.right + 18, rect.right - track.right - 26
    canvas.text(texts[0], (left, rect.centery - 13), 24, PARCHMENT, Face.BOLD, width=width)
    canvas.text(texts[1], (left, rect.centery + 14), 21, MUTED, width=width)


def chip(
    canvas: Canvas, rect: FRect, key: Key, label: str, on: bool, flip: Callable[[], None]
) -> None:
    hovered = canvas.controls.add(Spot(key, rect, flip))
    fill = GOLD if on else RAISED if hovered else INK
    canvas.box(rect, fill, rect.height / 2, GOLD if hovered or on else EDGE)
    colour, face = (PRINT, Face.BOLD) if on else (PARCHMENT, Face.TEXT)
    canvas.text(label, rect.center, 22, colour, face, "center", rect.width - 12)


def tick(canvas: Canvas, centre: tuple[float, float], size: float, colour: tuple[int, ...]) -> None:
    shape = ((-5, 0.4), (-3.4, -1.2), (-1.4, 0.9), (3.6, -4.2), (5.2, -2.6), (-1.4, 4.1))
    canvas.polygon(
        [(centre[0] + x * size / 10, centre[1] + y * size / 10) for x, y in shape], colour
    )


def _nothing() -> None:
    pass

"""The types of Pokémon and Energy: each has a colour, and a sign that tells it without colour."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.engine.language import N_
from game.pokemon.cards import Type
from game.ui.canvas import Canvas
from game.ui.theme import INK, Colour, lighter


class Look(NamedTuple):
    name: str
    emblem: str
    colour: Colour


_LOOKS = {
    look.name: look
    for look in (
        Look(Type.GRASS, "leaf", (84, 160, 76)),
        Look(Type.FIRE, "small-fire", (222, 92, 58)),
        Look(Type.WATER, "droplet", (62, 148, 214)),
        Look(Type.LIGHTNING, "lightning-bolt", (214, 174, 40)),
        Look(Type.PSYCHIC, "eyeball", (158, 96, 196)),
        Look(Type.FIGHTING, "muscle-up", (186, 118, 62)),
        Look(Type.DARKNESS, "batwings", (66, 88, 112)),
        Look(Type.METAL, "cog", (132, 150, 164)),
        Look(Type.DRAGON, "dragon", (164, 138, 58)),
        # Later than the rules, yet a card that is refused still has a face.
        Look(N_("Fairy"), "fairy", (220, 110, 168)),
        Look(Type.COLORLESS, "shuriken", (176, 168, 152)),
    )
}
_RUN_TOGETHER = re.compile("({0})(?={0})".format("|".join(_LOOKS)))
_ANY = Look("", "kaleidoscope", (226, 170, 210))


def look_of(kind: str) -> Look:
    return _LOOKS.get(kind, _LOOKS[Type.COLORLESS])


def named_in(text: str) -> list[str]:
    return [word for word in text.split() if word in _LOOKS]


def spaced(text: str) -> str:
    """Records run symbols together, as in `ColorlessColorless`."""
    return _RUN_TOGETHER.sub(r"\1 ", text)


def symbol(canvas: Canvas, kind: str, centre: Point, size: float) -> None:
    unit(canvas, (kind,), centre, size)


def unit(canvas: Canvas, kinds: Sequence[str], centre: Point, size: float) -> None:
    """One unit of Energy, which may count as any of several types."""

    def paint(layer: Canvas) -> None:
        looks = [look_of(kind) for kind in kinds] if 0 < len(kinds) <= 2 else [_ANY]
        middle, pixels = Vector2(layer.rect.center), layer.surface.get_rect()
        for index, look in enumerate(looks):
            layer.surface.set_clip(pixels.move(index * pixels.width // 2, 0))
            tone = lighter(look.colour, 0.65 if look.name == Type.COLORLESS else 0.42)
            layer.disc(middle, size / 2, tone, INK, size / 16)
            aside = Vector2((index - 0.5) * size * 0.42 * (len(looks) - 1), 0)
            _sign(layer, look, middle + aside, size * (0.9 - 0.24 * len(looks)))

    canvas.blit(canvas.sprite(("energy", *kinds), (size, size), paint, fine=True), centre)


def _sign(canvas: Canvas, look: Look, centre: Vector2, size: float) -> None:
    if look.name == Type.COLORLESS:
        rays = (Vector2(0, -size * (0.24 if n % 2 else 0.54)).rotate(30 * n) for n in range(12))
        canvas.polygon([centre + ray for ray in rays], INK)
    else:
        canvas.emblem(look.emblem, centre, size, INK)


def row(canvas: Canvas, kinds: Sequence[str], left: Point, size: float, widest: float) -> float:
    """Symbols from a point rightwards, overlapping if they must. Says where they end."""
    pitch = min(size + 1, (widest - size) / max(1, len(kinds) - 1))
    for index, kind in enumerate(kinds):
        symbol(canvas, kind, (left[0] + size / 2 + index * pitch, left[1]), size)
    return left[0] + (size + pitch * (len(kinds) - 1) if kinds else 0)

"""A Pokémon in play: its card or tile, its HP, and all that is attached to it or ails it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.pokemon import wording
from game.pokemon.cards import Status
from game.pokemon.view import Fighter
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.pokemon import faces, symbols
from game.ui.tables.pokemon.places import BAR
from game.ui.theme import EDGE, GOLD, INK, PARCHMENT, WHITE, Colour, darker, lighter
from game.ui.widgets import cards

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable

STATUSES: dict[Status, tuple[str, Colour]] = {
    Status.ASLEEP: ("moon-sun", (72, 92, 176)),
    Status.BURNED: ("small-fire", (196, 72, 36)),
    Status.CONFUSED: ("uncertainty", (176, 70, 132)),
    Status.PARALYZED: ("lightning-bolt", (150, 118, 16)),
    Status.POISONED: ("skull", (126, 62, 168)),
}
HEALTHY: Colour = (52, 140, 84)
_HURT: Colour = (176, 128, 28)
_DYING: Colour = (198, 70, 46)


def draw_active(
    table: PokemonTable, canvas: Canvas, fighter: Fighter, rect: FRect, glow: Colour | None
) -> None:
    card = table.current(fighter)
    cards.draw(canvas, faces.picture(card), rect.center, rect.width, glow=glow)
    draw_bar(canvas, rect, fighter)
    art = on_card(rect, faces.plan(card).art)
    _draw_energy(table, canvas, fighter, art.inflate(-4, -4), 32)
    _draw_extras(table, canvas, fighter, art.inflate(-4, -4), 32)
    _draw_statuses(canvas, fighter, rect, fighter.seat == table.near)


def draw_benched(
    table: PokemonTable, canvas: Canvas, fighter: Fighter, rect: FRect, glow: Colour | None
) -> None:
    if glow is not None:
        canvas.glow(rect.inflate(6, 6), glow, 10, 14)
    draw_tile(table, canvas, fighter.card, rect)
    draw_bar(canvas, rect, fighter)
    art = FRect(rect.left + 3, rect.top + 28, rect.width - 6, rect.height - 31)
    _draw_energy(table, canvas, fighter, art, 27)
    _draw_extras(table, canvas, fighter, art, 27)


def draw_tile(
    table: PokemonTable, canvas: Canvas, card: int, rect: FRect, alpha: float = 1
) -> None:
    printed = table.printed(card)
    paint, zoom = partial(faces.paint_tile, printed), rect.width / faces.TILE[0]
    sprite = canvas.sprite(("tile", printed), faces.TILE, paint, zoom, fine=True)
    canvas.blit(sprite, rect.center, alpha=alpha)


def on_card(card: FRect, part: FRect) -> FRect:
    """Where a part of a face is, on a card that lies somewhere."""
    zoom = card.width / cards.SIZE[0]
    return FRect([side * zoom for side in part]).move(card.topleft)


def draw_bar(canvas: Canvas, card: FRect, fighter: Fighter) -> None:
    left = max(0, fighter.hp - fighter.damage)
    share = left / max(1, fighter.hp)
    bar = FRect(card.left, card.bottom + 3, card.width, BAR)
    canvas.box(bar, INK, BAR / 2, lighter(EDGE, 0.1))
    if left:
        colour = HEALTHY if share > 0.5 else _HURT if share > 0.25 else _DYING
        canvas.box((bar.topleft, (max(BAR, bar.width * share), BAR)), colour, BAR / 2)
    canvas.text(f"{left} / {fighter.hp}", bar.move(0, 1).center, 19, WHITE, Face.BOLD, "center")


def _draw_energy(
    table: PokemonTable, canvas: Canvas, fighter: Fighter, art: FRect, size: float
) -> None:
    """A disc for each unit, along the foot of the picture. Special Energy has a gold rim."""
    provided = zip(fighter.energy, fighter.units, strict=True)
    units = sorted(
        (card, sorted(unit)) for card, each in provided for unit in each or [frozenset()]
    )
    pitch = min(size + 1, (art.width - size) / max(1, len(units) - 1))
    for index, (card, kinds) in enumerate(units):
        centre = art.left + size / 2 + index * pitch, art.bottom - size / 2
        if not table.printed(card).types:
            canvas.disc(centre, size / 2 + 2.5, GOLD)
        symbols.unit(canvas, kinds, centre, size)
        _inspectable(
            table, canvas, ("energy", fighter.id, index), centred(centre, size, size), card
        )


def _draw_extras(
    table: PokemonTable, canvas: Canvas, fighter: Fighter, art: FRect, size: float
) -> None:
    """Its Tool, and an hourglass for each lasting effect, down the picture's right side."""
    tools = [] if fighter.tool is None else [fighter.tool]
    extras = [*tools, *fighter.effects]
    pitch = min(size + 2, (art.height - size) / max(1, len(extras) - 1))
    for index, card in enumerate(extras):
        chip = FRect(art.right - size, art.top + index * pitch, size, size)
        if index < len(tools):
            draw_tool(table, canvas, card, chip)
        else:
            draw_hourglass(canvas, chip)
        _inspectable(table, canvas, ("extra", fighter.id, index), chip, card)


def draw_tool(table: PokemonTable, canvas: Canvas, card: int, chip: FRect) -> None:
    tool = table.printed(card)
    _draw_chip(canvas, chip, tool.emblem, darker(tool.colour, 0.15))


def draw_hourglass(canvas: Canvas, chip: FRect) -> None:
    _draw_chip(canvas, chip, "hourglass", darker(GOLD, 0.45))


def _draw_chip(canvas: Canvas, chip: FRect, emblem: str, colour: Colour) -> None:
    canvas.box(chip, colour, 7, PARCHMENT, 1.5)
    canvas.emblem(emblem, chip.center, chip.width * 0.7, PARCHMENT)


def _inspectable(
    table: PokemonTable, canvas: Canvas, key: tuple[str, int, int], rect: FRect, card: int
) -> None:
    """While a Pokémon may be aimed at, nothing on it takes the click."""
    if not table.aiming:
        canvas.controls.add(Spot(key, rect, card=card, stop=False))


def _draw_statuses(canvas: Canvas, fighter: Fighter, card: FRect, near: bool) -> None:
    """Down the side of the card that faces away from its rival."""
    edge, anchor = (card.left - 8, "midright") if near else (card.right + 8, "midleft")
    for index, status in enumerate(sorted(fighter.statuses)):
        name = wording.status_name(status)
        if status is Status.POISONED and fighter.poison > 1:
            name = f"{name} ×{fighter.poison}"
        status_pill(canvas, status, name, (edge, card.top + 16 + 33 * index), anchor)


def status_pill(
    canvas: Canvas, status: Status, text: str, at: tuple[float, float], anchor: str = "center"
) -> None:
    emblem, colour = STATUSES[status]
    lettering = canvas.lettering(text, 21, WHITE, Face.BOLD)
    pill = FRect(0, 0, canvas.extent(lettering).x + 50, 30).move_to(**{anchor: at})
    canvas.box(pill, colour, 15, lighter(colour, 0.6))
    canvas.emblem(emblem, (pill.left + 19, pill.centery), 20, WHITE)
    canvas.blit(lettering, (pill.left + 35, pill.centery), "midleft")

"""The face of a card, and the tile that stands for a Benched Pokémon."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.engine.files import Data
from game.engine.language import _, current_language
from game.pokemon.cards import Type
from game.ui import fonts
from game.ui.canvas import Canvas, columns
from game.ui.fonts import Face
from game.ui.tables.pokemon import symbols
from game.ui.tables.pokemon.wording import Move, Wording, wording
from game.ui.theme import INK, PARCHMENT, PRINT, Colour, darker, faded, lighter, mix
from game.ui.widgets import cards
from game.ui.widgets.cards import Picture

TILE = (136, 122)

_LEFT, _WIDTH = 11, 278
_ART_TOP = 48
_ART_HEIGHTS = (104, 190)
"""The picture gives way to a long text, down to the first of these."""
_TEXT_FOOT = 384
_HEADING = 34
_POWER = (168, 44, 36)


class Plan(NamedTuple):
    """Where the parts of a Pokémon's face lie, in the units of `cards.SIZE`."""

    art: FRect
    moves: Sequence[FRect]
    """Its Abilities, then its attacks."""
    rules: FRect
    size: float
    retreat: FRect


def face(record: Data) -> Picture:
    return picture(wording(record))


def picture(card: Wording) -> Picture:
    paint = _paint_pokemon if card.is_pokemon else _paint_other
    return Picture((card, current_language()), partial(paint, card))


def _text_height(text: str, size: float) -> float:
    """Measured at twice the size, as faces are drawn."""
    if not text:
        return 0
    box = (2 * (_WIDTH - 24), 10_000)
    return fonts.paragraph(text, Face.TEXT, round(2 * size), PRINT, box, False).height / 2 + 4


@lru_cache(maxsize=256)
def plan(card: Wording) -> Plan:
    moves, rules = (*card.abilities, *card.attacks), " ".join(card.rules)
    room = _TEXT_FOOT - _ART_TOP - 14
    for size in range(20, 10, -1):
        heights = [_HEADING + _text_height(move.text, size) for move in moves]
        heights.append(_text_height(rules, size * 0.78))
        if sum(heights) <= room - _ART_HEIGHTS[0] - 12 * max(0, size - 16):
            break
    art_height = max(_ART_HEIGHTS[0], min(_ART_HEIGHTS[1], room - sum(heights)))
    art = FRect(_LEFT, _ART_TOP, _WIDTH, art_height)
    spare = room - art_height - sum(heights)
    if spare < 0:
        heights = [height * (room - art_height) / sum(heights) for height in heights]
    rows, top = [], art.bottom + 10
    for index, height in enumerate(heights):
        height += max(0, spare) / len(moves) if index < len(moves) else 0
        rows.append(FRect(_LEFT, top, _WIDTH, height))
        top += height
    return Plan(art, rows[:-1], rows[-1], size, _footer()[2])


def _footer() -> list[FRect]:
    return columns(FRect(_LEFT, _TEXT_FOOT + 2, _WIDTH, 40), 3, 2)


def _paint_art(canvas: Canvas, card: Wording, art: FRect) -> None:
    cards.landscape(canvas, art, card.colour, card.name)
    cards.figure(canvas, card.emblem, (art.centerx, art.centery + 12), min(art.height - 42, 140))


def _paint_name(
    canvas: Canvas, name: str, left: Point, size: float, colour: Colour, width: float
) -> None:
    """A name too long to shrink into one line takes two."""
    lines, words = [name], name.split()
    if (
        len(words) > 1
        and canvas.extent(canvas.lettering(name, size * 0.7, face=Face.BOLD)).x > width
    ):
        splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        lines, size = min(splits, key=lambda pair: max(map(len, pair))), size * 0.7
    for index, line in enumerate(lines):
        middle = left[1] + (index - (len(lines) - 1) / 2) * size * 0.9
        canvas.text(line, (left[0], middle), size, colour, Face.BOLD, width=width)


def _paint_kind(canvas: Canvas, text: str, art: FRect) -> None:
    lettering = canvas.lettering(text, 18, width=art.width - 28)
    pill = FRect(art.left + 5, art.top + 5, canvas.extent(lettering).x + 16, 25)
    canvas.box(pill, faded(INK, 205), 7)
    canvas.blit(lettering, pill.center)


def _paint_pokemon(card: Wording, canvas: Canvas) -> None:
    laid = plan(card)
    cards.frame(canvas, card.colour)
    left = 290 - 31 * len(card.types)
    symbols.row(canvas, card.types, (left, 26), 30, 100)
    hp = _("{n} HP").format(n=card.hp)
    figure = canvas.text(hp, (left - 5, 26), 23, PARCHMENT, Face.BOLD, "midright")
    _paint_name(canvas, card.name, (15, 26), 28, PARCHMENT, figure.left - 22)
    _paint_art(canvas, card, laid.art)
    origin = _("from {name}").format(name=card.evolves_from) if card.evolves_from else ""
    _paint_kind(canvas, " · ".join(filter(None, (card.kind, card.half, origin))), laid.art)
    top = laid.art.bottom + 6
    canvas.box((_LEFT, top, _WIDTH, _TEXT_FOOT - top), PARCHMENT, 9)
    moves = (*card.abilities, *card.attacks)
    for index, (move, rect) in enumerate(zip(moves, laid.moves, strict=True)):
        if index:
            canvas.box((rect.left + 8, rect.top, rect.width - 16, 1), mix(PARCHMENT, PRINT, 0.2), 0)
        _paint_move(canvas, move, rect, laid.size)
    if card.rules:
        rules = " ".join(card.rules)
        canvas.paragraph(rules, laid.rules.inflate(-20, 0), laid.size * 0.78, darker(_POWER, 0.3))
    _paint_footer(canvas, card)


def _paint_move(canvas: Canvas, move: Move, rect: FRect, size: float) -> None:
    spare = max(0, rect.height - _HEADING - _text_height(move.text, size))
    line, left = rect.top + spare / 2 + _HEADING / 2 + 1, rect.left + 8
    if move.power:
        lettering = canvas.lettering(move.power, 17, PARCHMENT, Face.BOLD, 100)
        pill = FRect(left, line - 12, canvas.extent(lettering).x + 16, 24)
        canvas.box(pill, _POWER, 12)
        canvas.blit(lettering, pill.center)
        left = pill.right
    else:
        left = symbols.row(canvas, move.cost, (left, line), 25, 92)
    figure = canvas.text(move.damage, (rect.right - 9, line), 27, PRINT, Face.BOLD, "midright")
    colour = _POWER if move.power else PRINT
    _paint_name(canvas, move.name, (left + 7, line), 24, colour, figure.left - left - 12)
    if move.text:
        top = line + _HEADING / 2 - 3
        canvas.paragraph(
            move.text, (rect.left + 10, top, rect.width - 20, rect.bottom - top), size, PRINT
        )


def _paint_footer(canvas: Canvas, card: Wording) -> None:
    retreat = ((Type.COLORLESS, ""),) * card.retreat
    parts = (
        (_("weakness"), card.weaknesses),
        (_("resistance"), card.resistances),
        (_("retreat"), retreat),
    )
    for rect, (label, marks) in zip(_footer(), parts, strict=True):
        tone = lighter(card.colour, 0.7)
        canvas.text(label, (rect.centerx, rect.top + 8), 15, tone, anchor="center", width=88)
        value = marks[0][1] if marks else "–"
        lettering = canvas.lettering(value, 19, PARCHMENT, Face.BOLD)
        signs = min(21 * len(marks), rect.width - 6)
        left = rect.centerx - (signs + (canvas.extent(lettering).x + 3 if value else 0)) / 2
        end = symbols.row(
            canvas, [kind for kind, _value in marks], (left, rect.top + 27), 20, signs
        )
        canvas.blit(lettering, (end + 3, rect.top + 27), "midleft")


def _paint_other(card: Wording, canvas: Canvas) -> None:
    cards.frame(canvas, card.colour)
    _paint_name(canvas, card.name, (15, 26), 28, PARCHMENT, 270)
    if card.types:
        art = FRect(_LEFT, _ART_TOP, _WIDTH, 371)
        cards.landscape(canvas, art, card.colour, card.name)
        symbols.symbol(canvas, card.types[0], art.center, 190)
    else:
        text = "\n".join(card.rules)
        art = FRect(_LEFT, _ART_TOP, _WIDTH, max(130, min(200, 345 - _text_height(text, 21))))
        _paint_art(canvas, card, art)
        box = FRect(_LEFT, art.bottom + 6, _WIDTH, 413 - art.bottom)
        canvas.box(box, PARCHMENT, 9)
        canvas.paragraph(text, box.inflate(-22, -14), 24, PRINT)
    _paint_kind(canvas, card.kind, art)


def paint_tile(card: Wording, canvas: Canvas) -> None:
    """On a canvas of the size `TILE`."""
    rect = canvas.rect
    canvas.gradient(rect, darker(card.colour, 0.2), darker(card.colour, 0.68), 10)
    canvas.box(rect, None, 10, lighter(card.colour, 0.35), 1.5)
    canvas.text(card.name, (8, 14), 19, PARCHMENT, Face.BOLD, width=rect.width - 16)
    art = FRect(6, 27, rect.width - 12, rect.height - 33)
    cards.landscape(canvas, art, card.colour, card.name, 6)
    cards.figure(canvas, card.emblem, (art.centerx, art.centery - 5), 62)

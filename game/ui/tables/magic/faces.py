"""The face of a card, drawn from its printed record alone: it need not be playable."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.files import Data
from game.engine.language import current_language
from game.magic.model.terms import BASIC_LAND_TYPES
from game.magic.text.lines import without_reminders
from game.ui import shapes
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.tables.collectible.emblems import emblem_for
from game.ui.tables.magic import symbols
from game.ui.theme import GOLD, INK, PARCHMENT, PRINT, Colour, darker, lighter, mix
from game.ui.widgets import cards
from game.ui.widgets.cards import Picture

TINTS: dict[str, Colour] = {
    "W": (186, 170, 124),
    "U": (58, 120, 190),
    "B": (108, 84, 128),
    "R": (190, 76, 56),
    "G": (72, 142, 84),
}
MANY: Colour = (200, 150, 48)
COLOURLESS: Colour = (128, 138, 150)
EARTH: Colour = (140, 114, 90)

_LOYALTY_COST = re.compile(r"^\[([+−-]?\w+)\]:", re.MULTILINE)
_LEVEL = re.compile(r"^([A-Z]+ [\d+-]+)\n(\S+/\S+)$", re.MULTILINE)
_ADDS = re.compile(r"[Aa]dd [^.]*")
_WORDY = 130
"""A longer text loses its reminders, which the help beside the card repeats."""


class Printed(NamedTuple):
    """What a face shows, in the current language."""

    name: str
    cost: tuple[str, ...]
    type: str
    text: str
    corner: str
    """Power and toughness, or loyalty."""
    tints: tuple[Colour, ...]
    """One, or the two of a dual land."""
    emblem: str
    scenery: str
    """Seeds the hills: the same in every language."""
    mana: str = ""
    """The symbols that a basic land shows in place of a text."""


def localised(record: Data, field: str) -> str:
    """A field of a record, in the current language if the record has it."""
    wording = record.get(current_language()) or {}
    names = ("faceName", "name") if field == "name" else (field,)
    return str(next((each[n] for each in (wording, record) for n in names if each.get(n)), ""))


def tints_of(colours: Iterable[str]) -> tuple[Colour, ...]:
    found = [tint for colour, tint in TINTS.items() if colour in colours]
    return (MANY if len(found) > 1 else found[0] if found else COLOURLESS,)


def land_tints(subtypes: Iterable[str], text: str) -> tuple[Colour, ...]:
    """A land takes the colours of the mana that it makes."""
    made = {BASIC_LAND_TYPES.get(subtype) for subtype in subtypes}
    made.update(symbols.in_cost(" ".join(_ADDS.findall(without_reminders(text)))))
    found = tuple(tint for colour, tint in TINTS.items() if colour in made)
    return (MANY,) if len(found) > 2 else found or (EARTH,)


def type_words(record: Data) -> tuple[list[str], list[str]]:
    """The supertypes and types, then the subtypes, in English."""
    types, _dash, subtypes = str(record.get("type", "")).partition("—")
    return types.split() or list(record.get("types", ())), subtypes.split()


def plain_costs(text: str) -> str:
    """Without the brackets that some databases put round a loyalty cost."""
    return _LOYALTY_COST.sub(r"\1:", text)


def printed(record: Data) -> Printed:
    name, cost = str(record.get("name", "")), symbols.in_cost(record.get("manaCost", ""))
    types, subtypes = type_words(record)
    colours = [*record.get("colors", ()), *record.get("colorIndicator", ()), *"".join(cost)]
    is_land, text = "Land" in types, plain_costs(localised(record, "text"))
    mana = "".join(BASIC_LAND_TYPES.get(each, "") for each in subtypes) if is_land else ""
    bare = without_reminders(text)
    if mana and bare:
        text, mana = " ".join(f"{{{each}}}" for each in mana) + f"\n{bare}", ""
    text = _LEVEL.sub(r"\1: \2", bare if len(text) > _WORDY else text)
    stats = "/".join(str(record[each]) for each in ("power", "toughness") if each in record)
    return Printed(
        localised(record, "name"),
        tuple(cost),
        localised(record, "type"),
        "" if mana else text,
        stats or str(record.get("loyalty", "")),
        land_tints(subtypes, record.get("text", "")) if is_land else tints_of(colours),
        record.get("emblem") or emblem_for(name, " ".join(subtypes), " ".join(types)),
        name,
        mana,
    )


def face(record: Data) -> Picture:
    return picture(printed(record))


def picture(face: Printed) -> Picture:
    return Picture(face, partial(_paint, face))


def paint_frame(canvas: Canvas, rect: FRect, tints: tuple[Colour, ...], radius: float) -> None:
    """Two tints blend from left to right."""
    corners = shapes.blank((2, 2))
    for x, tint in enumerate((tints[0], tints[-1])):
        corners.set_at((x, 0), darker(tint, 0.2))
        corners.set_at((x, 1), darker(tint, 0.68))
    ground = pygame.transform.smoothscale(corners, canvas.size(rect.size))
    canvas.blit(shapes.rounded(ground, radius * canvas.scale), rect.topleft, "topleft")
    canvas.box(rect, None, radius, lighter(blend(tints), 0.35), max(1.5, radius / 6.4))


def blend(tints: tuple[Colour, ...]) -> Colour:
    return mix(tints[0], tints[-1], 0.5)


def _paint_heading(face: Printed, canvas: Canvas) -> None:
    """A cost that would crowd out the name goes under it."""
    size = min(29, 250 / max(1, len(face.cost)))
    room = 272 - 1.06 * size * len(face.cost)
    if canvas.extent(canvas.lettering(face.name, 20, PARCHMENT, Face.BOLD)).x > room:
        symbols.draw_cost(canvas, face.cost, (285, 70), size)
        room = 270
    else:
        symbols.draw_cost(canvas, face.cost, (290, 28), size)
    canvas.text(face.name, (15, 28), 27, PARCHMENT, Face.BOLD, width=room)


def _paint(face: Printed, canvas: Canvas) -> None:
    paint_frame(canvas, canvas.rect, face.tints, cards.RADIUS)
    # A long text takes room from the art, so that it need not shrink as far.
    art = FRect(11, 51, 278, 172 - min(64, max(0, len(face.text) - 110) // 2))
    cards.landscape(canvas, art, blend(face.tints), face.scenery)
    cards.figure(canvas, face.emblem, art.center, art.height * 0.76)
    _paint_heading(face, canvas)
    canvas.text(face.type, (15, art.bottom + 17), 22, PARCHMENT, width=270)
    box = FRect(11, art.bottom + 35, 278, 384 - art.bottom)
    canvas.box(box, PARCHMENT, 9)
    words = FRect(box.left + 10, box.top + 7, 258, box.height - (34 if face.corner else 12))
    symbols.write(canvas, face.text, words, 27, PRINT)
    for index, colour in enumerate(face.mana):
        wide = min(96, 240 / len(face.mana))
        at = (box.centerx + (index - (len(face.mana) - 1) / 2) * (wide + 8), box.centery)
        symbols.draw_symbol(canvas, colour, at, wide)
    if face.corner:
        plate = centred((0, 0), 86 if "/" in face.corner else 56, 38)
        plate.bottomright = (294, 425)
        canvas.box(plate, INK, 10 if "/" in face.corner else 19, GOLD, 2)
        canvas.text(face.corner, plate.center, 30, PARCHMENT, Face.BOLD, "center", plate.width - 8)

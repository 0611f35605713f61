"""The pointer that shows a move: a ring on what to take, and an arrow to where it goes."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.decision import Answer
from game.ui.canvas import Canvas, centred
from game.ui.coach.touches import Touch, touches
from game.ui.fonts import Face
from game.ui.tables.table import Table
from game.ui.theme import INK, WHITE, Colour, faded

ADVICE: Colour = (92, 178, 255)
"""No table uses it. The double ring and the solid arrow say the same without the colour."""

_AREA = 420
"""A target as wide as this is a whole area, which an arrow into it shows better than a ring."""
_HEAD = 34
_TAP = 74
_SEGMENTS = 14


def show_move(
    canvas: Canvas, table: Table, answers: Sequence[Answer], colour: Colour = ADVICE
) -> list[Touch]:
    """Point at what gives these answers, over a table that has just been drawn."""
    found = touches(table, canvas.controls, answers)
    point_at(canvas, found, colour)
    if found and all(each.target for each in found):
        # An arrow from the hand passes under the question, and so hides none of its words.
        table.draw_prompt(canvas)
    return found


def point_at(canvas: Canvas, found: Sequence[Touch], colour: Colour = ADVICE) -> None:
    """Point at any spots on screen, whether or not touching them makes a move."""
    find = canvas.controls.find
    placed = [(spot.rect, find(each.target), each) for each in found if (spot := find(each.source))]
    for rect in {tuple(to.rect) for _rect, to, _touch in placed if to and to.rect.width < _AREA}:
        _ring(canvas, FRect(rect), colour)
    for source, _target, _touch in placed:
        _ring(canvas, source, colour)
    for source, target, touch in placed:
        if target is None:
            _tap(canvas, source, colour, touch.note)
        else:
            _between(canvas, source, target.heart or target.rect, colour)


def _ring(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    for grown, tone, width in ((30, faded(colour, 50), 9), (20, faded(colour, 110), 6)):
        canvas.box(rect.inflate(grown, grown), None, 12 + grown / 2, tone, width)
    canvas.box(rect.inflate(12, 12), None, 17, colour, 6)
    canvas.box(rect.inflate(3, 3), None, 13, WHITE, 2)


def _tap(canvas: Canvas, rect: FRect, colour: Colour, note: str) -> None:
    """From above where there is room, and from the side at a button among others."""
    if rect.right > canvas.rect.right - _AREA and rect.top > canvas.rect.height * 0.7:
        tip, back = Vector2(rect.left - 8, rect.centery), Vector2(-_TAP, 0)
    elif rect.top > _TAP + 10:
        tip, back = Vector2(rect.centerx, rect.top - 4), Vector2(0, -_TAP)
    else:
        tip, back = Vector2(rect.centerx, rect.bottom + 4), Vector2(0, _TAP)
    _arrow(canvas, tip + back, tip, colour, 0)
    if note:
        canvas.box(centred(tip + back, 64, 44), colour, 22, INK, 3)
        canvas.text(note, tip + back, 30, INK, Face.BOLD, "center", 52)


def _between(canvas: Canvas, source: FRect, target: FRect, colour: Colour) -> None:
    start, end = Vector2(source.center), Vector2(target.center)
    span = end - start
    if span.length() < _HEAD:
        _tap(canvas, source, colour, "")
        return
    # It keeps off the middle of each, where a card's name and a piece's rank are read.
    way = span.normalize()
    start += way * min(_reach(source, way) * 0.7, span.length() * 0.2)
    if target.width < _AREA:
        end -= way * min(_reach(target, way) * 0.6, span.length() * 0.2)
    _arrow(canvas, start, end, colour, 0.09 if span.length() > 200 else 0)


def _reach(rect: FRect, way: Vector2) -> float:
    """How far it is from the middle of a rectangle to its edge."""
    return min(rect.width / max(abs(way.x), 0.01), rect.height / max(abs(way.y), 0.01)) / 2


def _arrow(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour, bow: float) -> None:
    span = end - start
    aside = span.rotate(-90 if span.x > 0 else 90) * bow
    neck = max(0.1, 1 - _HEAD / span.length())

    def along(share: float) -> Vector2:
        return start + span * share + aside * 4 * share * (1 - share)

    forward = (end - along(neck)).normalize()
    across = forward.rotate(90)
    for grown, tone in ((3.0, INK), (0.0, colour)):
        left, right = [], []
        for index in range(_SEGMENTS + 1):
            share = neck * index / _SEGMENTS
            side = (along(share + 0.01) - along(share)).normalize().rotate(90)
            half = 4.5 + 4 * index / _SEGMENTS + grown
            middle = along(share) - forward * grown * (index in (0, _SEGMENTS))
            left.append(middle + side * half)
            right.append(middle - side * half)
        base, wing = along(neck) - forward * grown, across * (23 + 2 * grown)
        head = [base + wing, end + forward * 1.8 * grown, base - wing]
        canvas.polygon([*left, *head, *reversed(right)], tone)

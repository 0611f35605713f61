"""The key on the help sheet: each rank and each mark, as the board draws it."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.engine.language import N_, _
from game.tashkalar.board import piece_of
from game.tashkalar.kit import Kit
from game.ui.canvas import Canvas, columns
from game.ui.tables.tashkalar import marks
from game.ui.tables.tashkalar.board import SAND, Grid
from game.ui.tables.tashkalar.tokens import RANK_LABELS, Army

_CELL = 72
_SIZES = range(21, 11, -1)
_MARKS: dict[str, Callable[[Canvas, Grid, int], None]] = {
    N_("Can be chosen"): marks.lit,
    N_("One piece short"): marks.faint,
    N_("The missing piece"): marks.plus,
    N_("Marked"): marks.marked,
    N_("Within reach"): marks.sights,
    N_("Destroyed"): marks.cross,
    N_("Rival’s last change"): marks.brackets,
}


def _fit(canvas: Canvas, labels: Sequence[str], room: Vector2, size: int) -> bool:
    """Whether no caption would shrink by itself, or break in the middle of a word."""

    def height(text: str) -> float:
        return canvas.extent(canvas.wrapped(text, (room.x, 10 * room.y), size, centred=True)).y

    return all(
        height(text) <= room.y and max(map(height, text.split())) < 1.5 * height("M")
        for text in map(_, labels)
    )


def draw_legend(canvas: Canvas, rect: FRect, army: Army, side: int, kit: Kit) -> None:
    signs = dict(_MARKS)
    if kit.form.melee:
        signs[N_("Fits by improvising")] = marks.improvisable
    if "nethervoid" in kit.schools:
        signs[N_("The Gateway")] = marks.gateway
    labels = [*RANK_LABELS.values(), *signs]
    grids, places = [], columns(rect, len(labels))
    room = Vector2(places[0].width, rect.height - _CELL - 8)
    size = next(size for size in _SIZES if size == _SIZES[-1] or _fit(canvas, labels, room, size))
    for place, label in zip(places, labels, strict=True):
        grids.append(Grid((place.centerx - _CELL / 2, place.top + _CELL), _CELL))
        canvas.box(grids[-1].rect(0), SAND, 5)
        caption = FRect((place.left, place.top + _CELL + 8), room)
        canvas.paragraph(_(label), caption, size, anchor="midtop")
    for grid, rank in zip(grids, RANK_LABELS, strict=False):
        army.draw(canvas, piece_of(side, rank), grid.centre(0), grid.piece)
    for grid, mark in zip(grids[len(RANK_LABELS) :], signs.values(), strict=True):
        mark(canvas, grid, 0)

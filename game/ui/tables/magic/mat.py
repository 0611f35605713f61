"""The parts of the table in the order of their drawing, and the row of lesser buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.canvas import Canvas, columns
from game.ui.tables.layout import Layout
from game.ui.tables.magic import buttons, field, overlays, sheets, sides, stack, steps
from game.ui.widgets.buttons import button_row

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

LESSER_ROW = 58
"""The height that it takes from the log."""


def _lesser_row(layout: Layout) -> FRect:
    return FRect(layout.buttons.left, layout.log.bottom + 16, layout.buttons.width, 48)


def question_places(table: MagicTable, layout: Layout) -> tuple[FRect, FRect]:
    decision, row = table.sight.decision, _lesser_row(layout)
    shared = decision is not None and bool(buttons.lesser(table, decision))
    return table.battlefield(layout), columns(row, 2, 8)[1] if shared else row


def draw_mat(table: MagicTable, canvas: Canvas, layout: Layout) -> None:
    places, decision = table.places(layout), table.sight.decision
    field.draw_field(table, canvas, places)
    steps.draw_steps(table, canvas, places["steps"])
    sides.draw_sides(table, canvas, places)
    stack.draw_stack(table, canvas, places["stack"])
    overlays.draw_arrows(table, canvas)
    overlays.draw_marks(table, canvas)
    overlays.draw_preview(table, canvas, table.previews.at(canvas.controls.hovered))
    if decision is not None and (lesser := buttons.lesser(table, decision)):
        row = _lesser_row(layout)
        if table.covers_table(decision):
            row = columns(row, 2, 8)[0]
        button_row(canvas, row, lesser, 8)
    if decision is not None and not table.animating:
        sheets.draw_sheets(table, canvas, table.battlefield(layout))

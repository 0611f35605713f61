"""The High Form's tasks, with how near each side is to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _
from game.tashkalar import needs
from game.tashkalar.arena import Arena
from game.tashkalar.board import COMMON, piece_of
from game.tashkalar.cards import Task
from game.tashkalar.state import TashKalar
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.tashkalar import faces
from game.ui.tables.tashkalar.gestures import card_key
from game.ui.theme import CAN_PLAY, EDGE, GOLD, INK, MUTED, PARCHMENT, faded

if TYPE_CHECKING:
    from game.ui.tables.tashkalar.table import TashKalarTable


def draw_tasks(table: TashKalarTable, canvas: Canvas, area: FRect) -> None:
    if not table.view.tasks:
        return
    canvas.text(_("Tasks"), (area.left + 4, area.top + 24), 20, MUTED, Face.TITLE)
    goal = _("Race to {n} points").format(n=table.form.goal)
    canvas.text(goal, (area.right - 4, area.top + 24), 20, MUTED, anchor="midright")
    top, following = area.top + 42, 112 if table.form.teams else 128
    pitch = min(200, (area.bottom - top - following - 12) / 3)
    for index, card in enumerate(table.view.tasks):
        rect = FRect(area.left, top + index * pitch, area.width, pitch - 10)
        _draw_task(table, canvas, rect, card, current=True)
    if table.view.next_task is not None:
        rect = FRect(area.left, top + 3 * pitch, area.width, following)
        _draw_task(table, canvas, rect, table.view.next_task, current=False)


def _draw_task(
    table: TashKalarTable, canvas: Canvas, rect: FRect, card: int, current: bool
) -> None:
    task, key = table.world.kit.task(card), card_key(card)
    claimable = table.handling.is_playable(key)
    met = current and task.met(table.world, table.side)
    hovered = canvas.controls.add(Spot(key, rect, card=card, stop=claimable))
    if claimable:
        canvas.glow(rect, CAN_PLAY, 14, 14)
    canvas.panel(rect, CAN_PLAY if met else MUTED if hovered else EDGE)
    canvas.emblem(task.emblem, (rect.left + 38, rect.top + 76), 46, GOLD)
    title = task.wording.name if current else _("Next: {task}").format(task=task.wording.name)
    canvas.text(
        title, (rect.left + 14, rect.top + 25), 21, PARCHMENT, Face.TITLE, width=rect.width - 66
    )
    faces.points(canvas, (rect.right - 27, rect.top + 26), task.points)
    text = FRect(
        rect.left + 74, rect.top + 46, rect.width - 84, rect.height - (94 if current else 52)
    )
    canvas.paragraph(task.wording.text, text, 20, MUTED)
    if not current:
        if not hovered:
            canvas.box(rect, faded(INK, 110), 14)
        return
    (line, share), (_theirs, rival) = (
        table.progress[card, side] for side in (table.side, table.rivals[0])
    )
    colour = CAN_PLAY if met else PARCHMENT
    canvas.text(
        line, (rect.left + 14, rect.bottom - 38), 20, colour, Face.BOLD, width=rect.width - 28
    )
    bar = FRect(rect.left + 22, rect.bottom - 19, rect.width - 44, 6)
    canvas.box(bar, INK, 3)
    if share:
        canvas.box((bar.topleft, (bar.width * share, 6)), table.army.colours[table.side], 3)
    for side, part, nudge in ((table.rivals[0], rival, 4), (table.side, share, -4)):
        at = (bar.left + bar.width * part + (nudge if rival == share else 0), bar.centery)
        table.army.draw(canvas, piece_of(side, COMMON), at, 20)


def progress_of(world: TashKalar, task: Task, side: int) -> tuple[str, float]:
    """How near a side is to a task: in words, and from 0 to 1."""
    parts = [(need.label, *need.progress(world, side)) for need in task.needs]
    words = (_(" or ") if task.any_one else " · ").join(f"{a} {b}/{c}" for a, b, c in parts)
    if task.any_one:
        return words, max(have / need for _label, have, need in parts)
    return words, sum(part[1] for part in parts) / sum(part[2] for part in parts)


def region_of(arena: Arena, task: Task) -> int:
    """The squares that a task is about, if it is about some."""
    region = 0
    for need in task.needs:
        if isinstance(need, needs.Hold | needs.Lead | needs.Summonings) and need.on != "any":
            parts = needs.regions(arena, need.on)
        elif isinstance(need, needs.Chain):
            parts = tuple(end for ends in need.ends(arena) for end in ends)
        else:
            parts = {needs.Cross: arena.crosses, needs.Line: arena.lines}.get(type(need), ())
        for part in parts:
            region |= part
    return region

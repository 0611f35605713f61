"""The bar of the turn's steps. A mark under a step is a stop in your turn; over it, in theirs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import N_, _
from game.magic import names
from game.magic.model.terms import Step
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.tables.magic.priority import NO_PRIORITY
from game.ui.theme import CAN_PLAY, GOLD, INK, MUTED, PARCHMENT, PRINT, RAISED, faded, mix
from game.ui.widgets.captions import even_size

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

LABELS = {
    Step.UNTAP: N_("Untap"),
    Step.UPKEEP: N_("Upkeep"),
    Step.DRAW: N_("Draw"),
    Step.MAIN: N_("Main 1"),
    Step.BEGIN_COMBAT: N_("Combat"),
    Step.ATTACKERS: N_("Attackers"),
    Step.BLOCKERS: N_("Blockers"),
    Step.FIRST_STRIKE: N_("1st strike"),
    Step.DAMAGE: N_("Damage"),
    Step.END_COMBAT: N_("Combat ends"),
    Step.SECOND_MAIN: N_("Main 2"),
    Step.END: N_("End step"),
    Step.CLEANUP: N_("Cleanup"),
}
_SIZE = 20
_PADDING = 18


def draw_steps(table: MagicTable, canvas: Canvas, bar: FRect) -> None:
    view = table.stage.view
    needs = [canvas.extent(canvas.lettering(_(label), _SIZE)).x for label in LABELS.values()]
    spare = (bar.width - sum(needs)) / len(needs)
    squeeze = min(1, (bar.width - _PADDING * len(needs)) / sum(needs))
    left, widths = bar.left, [need * squeeze + max(spare, _PADDING) for need in needs]
    rooms = zip(map(_, LABELS.values()), (width - 12 for width in widths), strict=True)
    size = even_size(canvas, _SIZE, rooms)
    for (step, label), width in zip(LABELS.items(), widths, strict=True):
        cell = FRect(left, bar.top, width, bar.height)
        left = cell.right
        colour, face = mix(MUTED, INK, 0.25 * (step in NO_PRIORITY)), Face.TEXT
        if view.turn and view.step is step:
            own = view.active == table.near
            canvas.box(centred(cell.center, cell.width - 2, 30), GOLD if own else RAISED, 15, GOLD)
            colour, face = PRINT if own else PARCHMENT, Face.BOLD
        canvas.blit(canvas.lettering(_(label), size, colour, face, width - 12, 0), cell.center)
        if table.sight.playing and step not in NO_PRIORITY:
            for own in (False, True):
                _draw_stop(table, canvas, cell, own, step)


def _is_fixed(own: bool, step: Step) -> bool:
    """A turn ends only when its player says so."""
    return own and step is Step.SECOND_MAIN


def _draw_stop(table: MagicTable, canvas: Canvas, cell: FRect, own: bool, step: Step) -> None:
    half = FRect(cell.left, cell.centery if own else cell.top, cell.width, cell.height / 2)
    spot = Spot(("stop", own, step), half, partial(_flip, table, own, step), stop=False)
    hovered = canvas.controls.add(spot)
    marked = _is_fixed(own, step) or step in table.pace.stops(own)
    if marked or hovered:
        way = 1 if own else -1
        x, tip, base = cell.centerx, cell.centery + way * 17, cell.centery + way * 26
        colour = CAN_PLAY if marked else faded(PARCHMENT, 130)
        canvas.polygon([(x, tip), (x - 7, base), (x + 7, base)], colour)


def _flip(table: MagicTable, own: bool, step: Step) -> None:
    if not _is_fixed(own, step):
        table.pace.flip_stop(own, step)
        table.host.keep_settings()


def draw_tip(table: MagicTable, canvas: Canvas) -> None:
    """What a click on the half of a step that is pointed at would do."""
    spot = canvas.controls.hovered
    if spot is None or spot.key[0] != "stop":
        return
    own, step = bool(spot.key[1]), Step(str(spot.key[2]))
    text = f"{_(names.STEPS[step])} · {_tip(table, own, step)}"
    lettering = canvas.lettering(text, 21, width=canvas.rect.width - 60)
    plate = centred(
        spot.rect.move(0, 36 if own else -36).center, canvas.extent(lettering).x + 28, 34
    )
    plate.clamp_ip(canvas.rect.inflate(-20, 0))
    canvas.box(plate, INK, 10, MUTED)
    canvas.blit(lettering, plate.center)


def _tip(table: MagicTable, own: bool, step: Step) -> str:
    if _is_fixed(own, step):
        return _("The table always stops here, so that you end your turn yourself.")
    if step in table.pace.stops(own):
        if own:
            return _("In your turn you stop here if you can play. Click to clear the stop.")
        return _("In your opponent’s turn you stop here if you can play. Click to clear the stop.")
    if own:
        return _("Click to stop here in your turn.")
    return _("Click to stop here in your opponent’s turn.")

"""The builder's large card: the one last pointed at, or the star of the deck."""

from pygame import FRect

from game.library.decklists.deck import Slot
from game.library.decklists.verdict import explain
from game.ui.canvas import Canvas
from game.ui.decks.draft import Draft
from game.ui.decks.looks import LOOKS
from game.ui.decks.mending import print_label
from game.ui.scenes.dialogs import spoken
from game.ui.theme import DANGER, INK, MUTED, faded, lighter
from game.ui.widgets import cards


def draw_preview(canvas: Canvas, rect: FRect, draft: Draft, slot: Slot | None) -> None:
    catalogue, looks = draft.catalogue, LOOKS[draft.catalogue.rules.id]
    record = slot.record if slot else looks.star(draft.deck.known())
    is_known = record is not None and (slot is None or slot.key is not None)
    picture = looks.picture(record) if record and is_known else cards.BACK
    cards.draw(canvas, picture, rect.center, rect.width)
    if slot is None:
        return
    if slot.key is None:
        fault = draft.faults.get(slot.place)
        why = explain(fault, catalogue, briefly=True) if fault else None
    else:
        why = catalogue.refusal(slot.key)
        at = (rect.centerx, rect.bottom + 17)
        canvas.text(
            print_label(slot.key, catalogue), at, 20, MUTED, anchor="center", width=rect.width
        )
    if why:
        note = FRect(rect.left + 10, rect.top + 52, rect.width - 20, 170)
        canvas.box(note, faded(INK, 240), 10, DANGER, 2)
        canvas.paragraph(spoken(why), note.inflate(-20, -16), 22, lighter(DANGER, 0.6), "center")

"""The near player's hand, and after it the cards that they may play from elsewhere."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.language import _
from game.magic.options import Ask
from game.ui.tables.magic import gestures, keys, looks, questions
from game.ui.widgets import cards
from game.ui.widgets.hand import Held

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable


def row(table: MagicTable) -> Sequence[Held]:
    if table.prompt.ask is Ask.MULLIGAN:
        return ()
    held = [
        _held(table, thing.id, _("Chosen") * (thing.id in table.picked))
        if thing
        else Held(None, cards.BACK)
        for thing in looks.in_order(table.stage.view.sides[table.near].hand)
    ]
    decision = table.sight.decision
    options = decision.options if decision and decision.reason == Ask.PRIORITY else ()
    elsewhere = dict.fromkeys(map(gestures.source_of, options))
    things = table.objects.things
    return held + [
        _held(table, card, questions.zone_name(things[card].zone))
        for card in elsewhere
        if card is not None and card not in table.spots
    ]


def _held(table: MagicTable, card: int, note: str) -> Held:
    return Held(card, table.picture(card), table.handling.is_playable(keys.in_hand(card)), note)

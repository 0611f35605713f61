"""Going through the cards of a deck that are unknown, ambiguous or unplayable."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import _
from game.library.catalogue import Catalogue
from game.library.decklists.deck import Slot
from game.library.decklists.mending import options
from game.library.decklists.verdict import Fault, Trouble, explain
from game.library.decklists.written import at_line
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.decks.draft import Draft
from game.ui.decks.getting import GetCards
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.scenes.dialogs import Dialog, spoken
from game.ui.theme import CAN_PLAY, DANGER, GOLD, MUTED, PARCHMENT, lighter
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import Pages

if TYPE_CHECKING:
    from game.ui.app import App

_CARD = 290


class Mending(Dialog):
    def __init__(
        self, app: App, draft: Draft, search: Callable[[Slot], None], first: Slot | None = None
    ) -> None:
        """`search` lets the player pick any card in place of this one."""
        super().__init__(app)
        self._draft, self._search = draft, search
        self._looks = LOOKS[draft.catalogue.rules.id]
        places = list(draft.faults)
        self._at = places.index(first.place) if first and first.place in places else 0
        self._pages = Pages(5, 1)
        self._offered: tuple[Fault, list[str]] | None = None

    @property
    def fault(self) -> Fault:
        faults = self._draft.verdict.faults
        return faults[self._at % len(faults)]

    def resume(self) -> None:
        if self._draft.catalogue.is_outdated:
            self._draft.look_again()
        self._offered = None
        if not self._draft.faults:
            self.app.pop()

    def scroll(self, lines: int) -> None:
        self._pages.scroll(lines)

    def _options(self) -> list[str]:
        if self._offered is None or self._offered[0] != self.fault:
            self._offered = (
                self.fault,
                options(self.fault, self._draft.deck, self._draft.catalogue),
            )
            self._pages.top = 0
        return self._offered[1]

    def _choose(self, key: str) -> None:
        self._draft.replace(self.fault.slot, key)
        self.resume()

    def _remove(self) -> None:
        self._draft.add(self.fault.slot, -self.fault.slot.copies)
        self.resume()

    def _skip(self) -> None:
        self._at += 1

    def _get_cards(self) -> None:
        self.app.push(GetCards(self.app, self._draft.catalogue.rules.id))

    def draw(self, canvas: Canvas) -> None:
        fault, catalogue, total = self.fault, self._draft.catalogue, len(self._draft.faults)
        slot, offered = fault.slot, self._options()
        buttons = [
            Button("later", _("Later"), self.back),
            Button("remove", _("Take it out"), self._remove),
            Button("search", _("Pick another card…"), self.closing(partial(self._search, slot))),
            Button("skip", _("Next card"), self._skip if total > 1 else None),
        ]
        if fault.trouble is not Trouble.UNPLAYABLE:
            buttons.append(Button("get", _("Get real cards"), self._get_cards, not catalogue.sets))
        title, question = {
            Trouble.UNKNOWN: (_("An unknown card"), _("Did you mean one of these?")),
            Trouble.AMBIGUOUS: (_("Which card is it?"), _("Click the one that you mean.")),
            Trouble.UNPLAYABLE: (
                _("A card that cannot be played"),
                _("Replace it with one of these?"),
            ),
        }[fault.trouble]
        body = self.frame(canvas, title, (1560, 680), buttons)
        progress = f"{self._at % total + 1} / {total}"
        canvas.text(progress, (body.right, body.top - 50), 26, MUTED, anchor="midright")
        name = f"{slot.copies} × {self._looks.name(slot.record) if slot.key else slot.typed}"
        canvas.text(name, (body.centerx, body.top + 14), 34, PARCHMENT, Face.BOLD, "center", 1400)
        why = at_line(slot.line, explain(fault, catalogue, briefly=bool(slot.candidates)))
        place = FRect(body.left + 60, body.top + 44, body.width - 120, 80)
        canvas.paragraph(spoken(why), place, 25, lighter(DANGER, 0.5), "midtop")
        if offered:
            canvas.text(question, (body.centerx, body.top + 146), 26, GOLD, anchor="center")
            self._draw_options(canvas, FRect(body.left, body.top + 180, body.width, 500), offered)
        else:
            picture = self._looks.picture(slot.record) if slot.key else cards.BACK
            cards.draw(canvas, picture, (body.centerx, body.top + 390), _CARD)

    def _draw_options(self, canvas: Canvas, rect: FRect, offered: list[str]) -> None:
        catalogue = self._draft.catalogue
        shown = self._pages.shown(offered, rect, 0)
        for key, place in shown:
            record = catalogue.record(key) or {}
            centre = (place.centerx + (rect.width - len(shown) * place.width) / 2, rect.top + 210)
            area = centred(centre, _CARD, cards.height_for(_CARD))
            hovered = canvas.controls.add(Spot(("option", key), area, partial(self._choose, key)))
            glow = CAN_PLAY if hovered else None
            cards.draw(canvas, self._looks.picture(record), centre, _CARD, glow=glow)
            label, colour = print_label(key, catalogue), MUTED
            if catalogue.refusal(key):
                label, colour = f"{_('Not playable')} · {label}", lighter(DANGER, 0.3)
            canvas.text(
                label, (centre[0], area.bottom + 20), 21, colour, anchor="center", width=_CARD
            )
        self._pages.draw(canvas, centred((rect.centerx, rect.bottom - 18), 320, 42), "options")


def print_label(key: str, catalogue: Catalogue) -> str:
    printed = (
        None if catalogue.is_built_in(key) else catalogue.library.card(catalogue.rules.id, key)
    )
    if printed is None:
        return _("Built-in card")
    return f"{catalogue.set_title(printed['set'])} · {printed.get('number', '')[:8]}"

"""The deck builder: cards on the left, the deck in the middle, what it amounts to on the right."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.library.decklists import reading
from game.library.decklists.deck import Slot
from game.ui.canvas import Canvas, columns
from game.ui.controls import KeyHelp, Spot
from game.ui.decks import insight, sharing
from game.ui.decks.carrying import Carrying
from game.ui.decks.doors import is_command
from game.ui.decks.draft import Draft
from game.ui.decks.gallery import Gallery
from game.ui.decks.listing import Listing, Tool
from game.ui.decks.looks import LOOKS
from game.ui.decks.mending import Mending
from game.ui.decks.preview import draw_preview
from game.ui.decks.sample import SampleHand
from game.ui.decks.sharing import clipboard
from game.ui.fonts import Face
from game.ui.lab.opponents import Opponents
from game.ui.scenes.dialogs import Message, spoken
from game.ui.theme import CAN_PLAY, EDGE, GOLD, MUTED, NIGHT
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, alternatives, button, button_row
from game.ui.widgets.entry import Entry

if TYPE_CHECKING:
    from game.ui.app import App

_HANDFUL = 4
_MORE = (pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS)
_FEWER = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_BACKSPACE)


class Builder(Carrying):
    def __init__(self, app: App, draft: Draft, use: Callable[[str], None]) -> None:
        """`use` takes the saved deck's name to a table, once the builder has closed."""
        super().__init__(app, LOOKS[draft.catalogue.rules.id])
        self.draft, self._use = draft, use
        self._rules = draft.catalogue.rules
        self.gallery, self._listing = Gallery(app, draft), Listing(self._rules.id)
        self._name = Entry(("name",), draft.deck.name, reading.LONGEST_NAME)
        self.side = False
        """Whether the sideboard is the part that is shown, and that cards go to."""
        self.replacing: Slot | None = None
        self.status = ""
        self._previewed: Slot | None = None
        self._list_area = FRect()
        self._discarded = False
        self._shifted = False
        """As of the event in hand: after a slow frame, the keyboard itself has moved on."""

    # Coming and going

    def resume(self) -> None:
        self._shifted = False
        if self.draft.catalogue.is_outdated:
            self.draft.look_again()
            self.gallery.choose_source(bool(self.draft.catalogue.sets))

    def close(self) -> None:
        """Closing the window loses no work, and overwrites no deck unasked."""
        if self.draft.changed and self.draft.deck.slots and not self._discarded:
            self.draft.path = None
            with suppress(TreTavoliError):
                self.draft.save()

    def back(self) -> None:
        if self.let_go():
            return
        if self.replacing is not None:
            self.replacing = None
        elif self.draft.changed and self.draft.deck.slots:
            self.app.push(
                _Unsaved(self.app, self.draft.deck.name, self._discard, self._save_and_leave)
            )
        else:
            self.app.pop()

    def _discard(self) -> None:
        self._discarded = True
        self.app.pop()

    def _save_and_leave(self) -> None:
        if self.save():
            self.app.pop()

    def save(self) -> bool:
        """Says whether it went as asked. If not, the player has a message to read."""
        try:
            moved = self.draft.save()
        except TreTavoliError as error:
            self.app.tell(_("The deck could not be saved"), str(error))
            return False
        self._name.text = self.draft.deck.name
        self.status = _("Saved as “{name}”.").format(name=self.draft.deck.name)
        if moved:
            text = _("Both are kept: yours is now “{name}”.").format(name=self.draft.deck.name)
            self.app.tell(_("Another window has changed this deck"), text)
        return not moved

    def _play(self) -> None:
        if self.save():
            self.app.pop()
            self._use(self.draft.deck.name)

    def _why_not(self) -> None:
        if any(not fault.slot.side for fault in self.draft.verdict.faults):
            self.mend()
        else:
            problems = self._rules.deck_problems(self.draft.deck.counted(side=False))
            self.app.tell(_("This deck is not legal yet"), "\n".join(problems))

    # Changing the deck

    def mend(self, first: Slot | None = None) -> None:
        self.app.push(Mending(self.app, self.draft, self._start_replacing, first))

    def greet(self) -> None:
        """Say what became of a list that has just been read."""
        if self.draft.faults:
            self.mend()
        if notes := self.draft.deck.notes:
            shown = [*map(spoken, notes[:12]), *["…"] * bool(notes[12:])]
            self.app.tell(_("How the list was read"), "\n".join(shown))

    def _start_replacing(self, slot: Slot) -> None:
        self.replacing = slot
        self.gallery.search.edit()

    def _take(self, key: str, side: bool | None = None) -> None:
        if self.replacing is not None:
            self.draft.replace(self.replacing, key)
            self.replacing = None
            if self.draft.faults:
                self.mend()
        elif slot := self.draft.slot_of(key, side=self.side if side is None else side):
            self._add(_HANDFUL if self._shifted else 1, slot)

    def _add(self, count: int, slot: Slot) -> None:
        self.draft.add(slot, count)
        self._listing.reveal(slot)
        self.status = ""

    def _click_row(self, slot: Slot) -> None:
        if slot.place in self.draft.faults:
            self.mend(slot)
        else:
            self._add(-1, slot)

    def _paste(self, text: str) -> None:
        try:
            deck = reading.read_list(text, self.draft.catalogue, self.draft.deck.name)
        except TreTavoliError as error:
            self.app.tell(_("This list cannot be read"), sharing.paste_failure(text, error))
            return
        if self.draft.path is None:
            self.draft.rename(deck.name)
        self.draft.change(deck._replace(name=self.draft.deck.name))
        self._name.text = self.draft.deck.name
        self.status = _("The pasted list has taken the deck's place. Ctrl+Z brings it back.")
        self.greet()

    def _choose_part(self, side: bool) -> None:
        self.side = side

    # Input

    def slot_at(self, spot: Spot | None) -> Slot | None:
        match spot.key if spot else ():
            case ("card", str(key)):
                return self.draft.slot_of(key, side=self.side)
            case ("row", *place) | ("tool", _, *place):
                return next((s for s in self.draft.deck.slots if s.place == tuple(place)), None)
        return None

    def drop(self, slot: Slot, target: Spot | None) -> None:
        is_listed = slot.copies > 0
        match target.key if target else ():
            case ("pile", bool(side)) if not is_listed and slot.key:
                self._take(slot.key, side)
            case ("pile", bool(side)) if side != slot.side:
                self.draft.move(slot)
            case ("gallery",) if is_listed:
                self._add(-1, slot)

    def cancel(self) -> None:
        if not self.let_go() and (slot := self.slot_at(self.controls.pointed())):
            self._add(-1, slot)

    def scroll(self, lines: int) -> None:
        pointed = self.controls.find(self.controls.focus)
        if self._list_area.collidepoint(pointed.rect.center if pointed else self.controls.pointer):
            self._listing.pages.scroll(3 * lines)
        else:
            self.gallery.pages.scroll(lines)

    def handle(self, event: pygame.Event) -> None:
        is_key = event.type == pygame.KEYDOWN
        if is_key or event.type == pygame.KEYUP:
            self._shifted = bool(event.mod & pygame.KMOD_SHIFT)
        if is_key and is_command(event.key, event.mod, pygame.K_v) and "\n" in clipboard().strip():
            self.gallery.search.leave()
            self._name.leave()
        if not any([self._name.handle(event), self.gallery.search.handle(event)]):
            super().handle(event)
        self.draft.rename(self._name.text)

    def shortcut(self, key: int, modifiers: int) -> bool:
        commands: dict[int, Callable[[], object]] = {
            pygame.K_v: lambda: self._paste(clipboard()),
            pygame.K_c: self._export,
            pygame.K_s: self.save,
            pygame.K_f: self.gallery.search.edit,
            pygame.K_z: self.draft.redo if modifiers & pygame.KMOD_SHIFT else self.draft.undo,
            pygame.K_y: self.draft.redo,
        }
        slot = self.slot_at(self.controls.pointed())
        if key in commands and is_command(key, modifiers, key):
            commands[key]()
        elif slot is not None and key in (*_MORE, *_FEWER):
            self._add(1 if key in _MORE else -1, slot)
        elif slot is not None and key == pygame.K_DELETE:
            self._add(-slot.copies, slot)
        elif slot is not None and key == pygame.K_s and self._rules.has_sideboard:
            self.drop(slot, Spot(("pile", not slot.side), FRect()))
        else:
            return False
        return True

    def key_help(self) -> Sequence[KeyHelp]:
        sideboard = [("S", _("Move a copy to or from the sideboard"))] * self._rules.has_sideboard
        return [
            ("+, −", _("One more or one fewer of the card that is pointed at")),
            (_("Del"), _("Take out every copy")),
            *sideboard,
            ("Ctrl+F", _("Search names and text")),
            ("Ctrl+S", _("Save")),
            ("Ctrl+Z, Ctrl+Y", _("Undo, or do again")),
            ("Ctrl+V", _("Paste a list")),
            ("Ctrl+C", _("Export")),
        ]

    def _export(self) -> None:
        self.app.push(sharing.Export(self.app, self.draft.deck, self.draft.catalogue))

    def update(self, seconds: float) -> bool:
        return any([self._name.update(seconds), self.gallery.update(seconds)])

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(NIGHT)
        window = canvas.rect.inflate(-40, -32)
        right = FRect(window.right - 340, window.top, 340, window.height)
        middle = FRect(right.left - 416, window.top, 400, window.height)
        left = FRect(
            window.left, window.top + 76, middle.left - window.left - 18, window.height - 76
        )
        self._previewed = self.slot_at(self.controls.hovered) or self._previewed
        self._draw_bar(canvas, FRect(window.topleft, (left.width, 58)))
        self.gallery.draw(canvas, left, self._take)
        self._draw_hint(canvas, FRect(left.left, left.bottom - 54, left.width - 396, 58))
        self._draw_deck(canvas, middle)
        self._draw_insight(canvas, right)
        self.draw_carried(canvas)

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        draft, has_cards = self.draft, bool(self.draft.deck.slots)
        is_ready = draft.verdict.ready
        buttons = [
            Button("back", _("Back"), self.back),
            Button("undo", _("Undo"), draft.undo if draft.can_undo else None),
            Button("paste", _("Paste a list"), lambda: self._paste(clipboard())),
            Button("export", _("Export"), self._export if has_cards else None),
            Button("sample", _("Sample hand"), self._sample if draft.deck.size() else None),
            Button("lab", _("Deck lab"), self._lab if is_ready else None, refusal=self._why_not),
            Button(
                "save", _("Save"), self._press_save if draft.changed or not draft.path else None
            ),
        ]
        button_row(canvas, rect, buttons)

    def _sample(self) -> None:
        self.app.push(SampleHand(self.app, self.draft.deck, self.looks))

    def _lab(self) -> None:
        self.app.push(Opponents(self.app, self.draft))

    def _press_save(self) -> None:
        self.save()

    def _draw_hint(self, canvas: Canvas, rect: FRect) -> None:
        text, colour = self.status, CAN_PLAY
        if self.replacing is not None:
            text = _("Click the card that takes the place of {name}. Escape cancels.")
            text, colour = text.format(name=self.replacing.name), GOLD
        elif not text:
            text, colour = (
                _("Click or drag a card to add it, with Shift for four. Right-click takes it out."),
                MUTED,
            )
            if self._rules.has_sideboard:
                text += "\n" + _(
                    "Keys: + and − change the copies, S moves one to or from the sideboard."
                )
            else:
                text += "\n" + _("Keys: + and − change the copies, Ctrl+F searches.")
        canvas.paragraph(text, rect, 22, colour, "midleft")

    def _draw_deck(self, canvas: Canvas, rect: FRect) -> None:
        deck, self._list_area = self.draft.deck, rect
        self._name.draw(canvas, FRect(rect.topleft, (rect.width, 58)), deck.name)
        panel = FRect(rect.left, rect.top + 76, rect.width, rect.height - 76)
        aimed = canvas.controls.add(Spot(("pile", self.side), panel, drop=True, stop=False))
        canvas.panel(panel, CAN_PLAY if aimed and self.carried else EDGE)
        tabs = FRect(panel.left + 10, panel.top + 10, panel.width - 20, 52)
        labels = {False: _("Deck: {n}").format(n=deck.size())}
        if self._rules.has_sideboard or deck.size(side=True) or self.side:
            labels[True] = _("Sideboard: {n}").format(n=deck.size(side=True))
            alternatives(canvas, tabs, ("part",), labels, self.side, self._choose_part)
            other = columns(tabs, 2)[not self.side]
            if self.carried and canvas.controls.add(
                Spot(("pile", not self.side), other, drop=True)
            ):
                canvas.box(other, None, 10, CAN_PLAY, 3)
        else:
            canvas.text(labels[False], tabs.center, 30, GOLD, Face.TITLE, "center")
        area = FRect(tabs.left, tabs.bottom + 6, tabs.width, panel.bottom - tabs.bottom - 16)
        slots = deck.part(side=self.side)
        self._listing.draw(canvas, area, slots, self.draft.faults, self._click_row, self._tools())
        if not slots:
            text = _("Drag cards here, or paste a list with Ctrl+V.")
            canvas.paragraph(text, area.inflate(-60, 0), 26, MUTED, "center")

    def _tools(self) -> Sequence[Tool]:
        tools = [
            Tool("fewer", "−", partial(self._add, -1)),
            Tool("more", "+", partial(self._add, 1)),
        ]
        return [Tool("move", "S", self.draft.move), *tools] if self._rules.has_sideboard else tools

    def _draw_insight(self, canvas: Canvas, rect: FRect) -> None:
        draft = self.draft
        preview = FRect(rect.topleft, (rect.width, cards.height_for(rect.width)))
        draw_preview(canvas, preview, draft, self._previewed)
        panel = FRect(
            rect.left, preview.bottom + 34, rect.width, rect.bottom - preview.bottom - 114
        )
        canvas.panel(panel)
        inner = panel.inflate(-28, -20)
        insight.draw_curve(
            canvas, FRect(inner.topleft, (inner.width, 140)), draft.deck, self._rules.id
        )
        text, colour = insight.standing(draft.verdict)
        at = (inner.left, inner.top + 166)
        canvas.text(text, at, 23, colour, Face.TITLE, width=inner.width)
        area = FRect(inner.left, inner.top + 188, inner.width, inner.height - 188)
        insight.draw_rulings(canvas, area, draft.verdict)
        if draft.verdict.ready:
            main = Button("play", _("Play this deck"), self._play, gold=True)
        elif draft.faults:
            main = Button("mend", _("Settle the cards"), self.mend, gold=True)
        else:
            main = Button("play", _("Play this deck"), None, True, self._why_not)
        button(canvas, FRect(rect.left, rect.bottom - 66, rect.width, 66), main)


class _Unsaved(Message):
    def __init__(
        self, app: App, name: str, discard: Callable[[], None], save: Callable[[], None]
    ) -> None:
        text = _("“{name}” has changes that are not saved.").format(name=name)
        super().__init__(app, _("Save the deck?"), text)
        self._discard, self._save = self.closing(discard), self.closing(save)

    def buttons(self) -> Sequence[Button]:
        return [
            Button("cancel", _("Cancel"), self.back),
            Button("discard", _("Don't save"), self._discard),
            Button("confirm", _("Save"), self._save, gold=True),
        ]

    def proceed(self) -> None:
        self._save()

"""A deck leaving as text: to the clipboard, or to a file."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.library.catalogue import Catalogue
from game.library.decklists.deck import Decklist
from game.library.decklists.export import export
from game.storage.folders import home
from game.storage.naming import write_new
from game.ui.canvas import Canvas, columns
from game.ui.decks.looks import LOOKS
from game.ui.scenes.dialogs import Dialog, spoken
from game.ui.theme import CAN_PLAY, INK, MUTED
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.app import App

_ROWS, _COLUMNS = 16, 3


class Export(Dialog):
    def __init__(self, app: App, deck: Decklist, catalogue: Catalogue) -> None:
        super().__init__(app)
        self._name, self.text = deck.name, export(deck, catalogue)
        self._status = _("The clipboard cannot be used here: save the list as a file.")
        with suppress(pygame.error):
            pygame.scrap.put_text(self.text)
            client = _(LOOKS[catalogue.rules.id].client)
            self._status = _("Copied. Paste it into {client}, or send it to a friend.").format(
                client=client
            )

    def proceed(self) -> None:
        self.back()

    def _write(self) -> None:
        try:
            path = write_new(home() / "exports", self._name, ".txt", _("Deck"), self.text.encode())
        except TreTavoliError as error:
            self.app.tell(_("The deck could not be saved"), str(error))
        else:
            self._status = _("Saved as {path}").format(path=path)

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("file", _("Save as a file"), self._write),
            Button("done", _("Done"), self.back, gold=True),
        ]
        body = self.frame(canvas, _("Export"), (1260, 590), buttons)
        at = (body.centerx, body.top + 6)
        canvas.text(self._status, at, 26, CAN_PLAY, anchor="center", width=body.width)
        sheet = FRect(body.left, body.top + 42, body.width, body.height - 42)
        canvas.box(sheet, INK, 12)
        lines, room = self.text.splitlines(), _ROWS * _COLUMNS
        lines = lines if len(lines) <= room else [*lines[: room - 1], "…"]
        places = columns(sheet.inflate(-48, -36), _COLUMNS, 20)
        for index, line in enumerate(lines):
            place = places[index // _ROWS]
            at = (place.left, place.top + 16 + 32 * (index % _ROWS))
            if line[:1].isdecimal():
                canvas.text(line, at, 23, width=place.width)
            else:
                canvas.text(line, at, 23, MUTED, width=place.width)


def paste_failure(text: str, error: TreTavoliError) -> str:
    if not text.strip():
        return _("The clipboard holds no text. Copy a decklist first, then paste it here.")
    return spoken(str(error))


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""

"""The menu over a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.storage import saves
from game.ui.canvas import Canvas
from game.ui.learning import doors
from game.ui.scenes.dialogs import AskName, Confirm, Dialog
from game.ui.scenes.settings import SettingsScene
from game.ui.theme import MUTED
from game.ui.widgets.buttons import Button, button

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.play import Play


class Pause(Dialog):
    def __init__(self, app: App, game: Play) -> None:
        super().__init__(app)
        self._game = game
        self._saved_as: str | None = None

    def proceed(self) -> None:
        self.back()

    def _ask_name(self) -> None:
        match = self._game.match
        players = " – ".join(match.setup.names)
        suggested = f"{players}, {_('turn {n}').format(n=match.state.turn)}"
        self.app.push(AskName(self.app, _("Save the game"), suggested, self._save))

    def _save(self, title: str) -> None:
        try:
            self._saved_as = saves.save_as(self._game.match, title).stem
        except TreTavoliError as error:
            self.app.tell(_("The game could not be saved"), str(error))

    def _load(self) -> None:
        # Imported here because a saved game opens at a table, which opens this menu.
        from game.ui.scenes.saved import SavedGames

        self.app.push(SavedGames(self.app))

    def _make_puzzle(self) -> None:
        match = self._game.match
        doors.make_puzzle(self.app, match, match.state, self._game.viewer)

    def _conceding(self) -> int | None:
        """The person at the mouse, or the one for whom the curtain waits."""
        game, decision = self._game, self._game.match.state.decision
        if decision is None:
            return None
        seat = decision.seat if game.viewer is None else game.viewer
        return seat if seat in game.humans and game.match.state.can_concede(seat) else None

    def _ask_to_concede(self, seat: int) -> None:
        text = _("{name} gives up, and loses this game.")
        if self._game.match.state.seats > 2:
            text = _("{name} gives up, and the whole team loses this game.")
        text = text.format(name=self._game.match.setup.names[seat])
        self.app.push(Confirm(self.app, _("Concede"), text, partial(self._concede, seat)))

    def _concede(self, seat: int) -> None:
        self.app.pop()
        self._game.concede(seat)
        self.app.scene.resume()

    def draw(self, canvas: Canvas) -> None:
        app, seat = self.app, self._conceding()
        concede = None if seat is None else partial(self._ask_to_concede, seat)
        buttons = [
            Button("resume", _("Resume"), self.back, gold=True),
            Button("save", _("Save the game"), self._ask_name),
            Button("load", _("Saved games"), self._load),
            Button("puzzle", _("Make a puzzle"), self._make_puzzle),
            Button("settings", _("Settings"), lambda: app.push(SettingsScene(app))),
            Button("concede", _("Concede"), concede),
            Button("title", _("Leave the table"), app.to_title),
        ]
        body = self.frame(canvas, _("Paused"), (460, 76 * len(buttons) + 44))
        for row, each in enumerate(buttons):
            button(canvas, FRect(body.left, body.top + 76 * row, body.width, 62), each)
        if self._saved_as is None and not self._game.is_saved:
            note = _("This game is not being saved: if you leave, its last moves are lost.")
        elif self._saved_as is None:
            note = _("If you leave, Continue brings you back here.")
        else:
            note = _("Saved as “{title}”.").format(title=self._saved_as)
        canvas.paragraph(
            note, FRect(body.left, body.bottom - 46, body.width, 56), 22, MUTED, "center"
        )

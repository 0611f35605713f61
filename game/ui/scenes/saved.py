"""The list of saved games: go on with one, watch it, or delete it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import TreTavoliError
from game.engine.language import _
from game.engine.record import Record
from game.registry import rules_named
from game.storage import saves
from game.ui.canvas import Canvas, centred
from game.ui.fonts import Face
from game.ui.scene import Scene
from game.ui.scenes import opening
from game.ui.scenes.dialogs import Confirm
from game.ui.scenes.page import page
from game.ui.tables.kinds import TABLES
from game.ui.theme import DANGER, EDGE, MUTED, PARCHMENT
from game.ui.widgets.buttons import Button, button, button_row
from game.ui.widgets.pages import Pages
from game.ui.widgets.seats import Badge, badge

if TYPE_CHECKING:
    from game.ui.app import App

_ROWS = 8


def describe(record: Record) -> str:
    """The game and how it stands."""
    summary, names = record.summary, dict(enumerate(record.setup.names))
    if not summary.finished:
        state = _("turn {n}").format(n=summary.turn)
    elif summary.winners:
        state = _("won by {name}").format(
            name=", ".join(names.get(n, "?") for n in summary.winners)
        )
    else:
        state = _("drawn")
    if contest := record.setup.contest:
        state = _("game {n} of a best of three, {state}").format(n=contest.game, state=state)
    rules = rules_named(record.setup.game)
    mode = [_(rules.mode_named(record.setup.mode).title)] * (len(rules.modes) > 1)
    return " · ".join([_(rules.title), *mode, state])


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves: list[saves.Listed] = []
        self._pages = Pages(1, _ROWS)

    def resume(self) -> None:
        self._saves = saves.list_saves()

    def scroll(self, lines: int) -> None:
        self._pages.scroll(lines)

    def _ask_to_delete(self, save: saves.Listed) -> None:
        text = _("Delete “{title}” for good?").format(title=save.title)
        self.app.push(Confirm(self.app, _("Delete"), text, partial(self._delete, save)))

    def _delete(self, save: saves.Listed) -> None:
        try:
            saves.delete_save(save.path)
        except TreTavoliError as error:
            self.app.tell(_("It could not be deleted"), str(error))
        self.resume()

    def draw(self, canvas: Canvas) -> None:
        body, footer = page(canvas, _("Saved games"), 1620)
        if not self._saves:
            text = _("Nothing is saved yet. Every game that you start is kept here by itself.")
            canvas.paragraph(text, body, 30, MUTED, "center")
        canvas.controls.add_list(body, self.scroll)
        rows = FRect(body.topleft, (body.width, body.height - 10))
        for index, place in self._pages.shown(range(len(self._saves)), rows, 10):
            self._draw_row(canvas, place, index)
        button(canvas, FRect(footer.topleft, (240, 68)), Button("back", _("Back"), self.back))
        self._pages.draw(canvas, FRect(footer.right - 340, footer.top, 340, 68), "saves")

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        save = self._saves[index]
        record, width = save.record, rect.width - 800
        canvas.panel(rect)
        emblem = TABLES[record.setup.game].badge if record else Badge("broken-shield", EDGE)
        badge(canvas, (rect.left + 50, rect.centery), 30, emblem)
        title = save.title if record else save.path.name
        canvas.text(title, (rect.left + 98, rect.top + 30), 27, PARCHMENT, Face.BOLD, width=width)
        kind = _("autosave") if save.automatic else _("saved by you")
        detail = f"{describe(record)} · {save.modified:%Y-%m-%d %H:%M} · {kind}" if record else ""
        at = (rect.left + 98, rect.top + 64)
        canvas.text(save.problem or detail, at, 22, MUTED if record else DANGER, width=width)
        go_on = partial(opening.open_save, self.app, save.path)
        watch = partial(go_on, watch=True)
        review = partial(go_on, review=True)
        open_ = record is not None and not record.is_over
        buttons = [
            Button(f"load {index}", _("Continue"), go_on if open_ else None),
            Button(f"watch {index}", _("Watch"), watch if record else None),
            Button(f"review {index}", _("Review"), review if record else None),
            Button(f"delete {index}", _("Delete"), partial(self._ask_to_delete, save)),
        ]
        if record is None:
            buttons[1] = Button(f"why {index}", _("Details"), go_on)
        button_row(canvas, centred((rect.right - 350, rect.centery), 660, 54), buttons)

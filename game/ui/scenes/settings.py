"""The player's preferences. Each change shows and is saved at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.language import LANGUAGES, _
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.scenes.dialogs import Dialog
from game.ui.sound import Sound
from game.ui.theme import MUTED
from game.ui.widgets.buttons import Button, alternatives, switch

if TYPE_CHECKING:
    from game.ui.app import App

TEXT_SIZES = (1.0, 1.2, 1.4)
_COLUMN, _GUTTER, _ROW = 780, 60, 104


class SettingsScene(Dialog):
    def proceed(self) -> None:
        self.back()

    def _choose(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        if name == "volume":
            sound.play(Sound.POINT)
        self.app.keep_settings()

    def draw(self, canvas: Canvas) -> None:
        buttons = [
            Button("keys", _("Keys"), self.app.show_keys),
            Button("done", _("Done"), self.back, gold=True),
        ]
        body = self.frame(canvas, _("Settings"), (2 * _COLUMN + _GUTTER, 4 * _ROW - 16), buttons)
        left = [FRect(body.left, body.top + _ROW * row, _COLUMN, _ROW - 16) for row in range(4)]
        self._draw_alternatives(canvas, left)
        self._draw_switches(canvas, [row.move(_COLUMN + _GUTTER, 0) for row in left])

    def _draw_alternatives(self, canvas: Canvas, rows: list[FRect]) -> None:
        app, settings = self.app, self.app.settings

        def beside(label: str, row: FRect) -> FRect:
            canvas.text(label, (row.left + 12, row.centery), 22, MUTED, Face.TITLE, width=190)
            return FRect(row.left + 216, row.centery - 30, row.width - 216, 60)

        def levels(label: str, row: FRect, key: str, name: str, labels: dict[float, str]) -> None:
            # The file may hold a value between those offered.
            nearest = min(labels, key=lambda level: abs(level - getattr(settings, name)))
            choose = partial(self._choose, name)
            alternatives(canvas, beside(label, row), (key,), labels, nearest, choose)

        languages: dict[str | None, str] = {None: _("As the system")}
        languages.update(LANGUAGES.items())
        place = beside(_("Language"), rows[0])
        alternatives(
            canvas, place, ("language",), languages, settings.language, app.choose_language
        )
        sizes = dict(zip(TEXT_SIZES, (_("Standard"), _("Large"), _("Larger")), strict=True))
        levels(_("Text size"), rows[1], "text", "text_size", sizes)
        speeds = {0.6: _("Slow"), 1.0: _("Normal"), 2.0: _("Fast"), 0.0: _("Off")}
        levels(_("Animations"), rows[2], "speed", "animation_speed", speeds)
        volumes = {0.0: _("Mute")} | {step / 4: f"{25 * step}%" for step in range(1, 5)}
        levels(_("Volume"), rows[3], "volume", "volume", volumes)

    def _draw_switches(self, canvas: Canvas, rows: list[FRect]) -> None:
        app, settings = self.app, self.app.settings

        def flag(row: FRect, key: str, name: str, title: str, note: str) -> None:
            on = getattr(settings, name)
            switch(canvas, row, (key,), (title, note), on, partial(self._choose, name, not on))

        texts, full = (_("Full screen"), _("F11 switches it at any time.")), settings.fullscreen
        switch(canvas, rows[0], ("full",), texts, full, lambda: app.choose_fullscreen(not full))
        note = _("Nothing flies, spins or shakes.")
        flag(rows[1], "motion", "reduced_motion", _("Reduced motion"), note)
        note = _("Tash-Kalar: show where a card is one piece short.")
        flag(rows[2], "hints", "pattern_hints", _("Pattern hints"), note)
        pictures_switch(app, canvas, rows[3])


def pictures_switch(app: App, canvas: Canvas, rect: FRect) -> None:
    texts = (
        _("Real card pictures"),
        _("Fetched from pokemontcg.io and Scryfall as real cards are shown, and kept."),
    )
    real = app.settings.real_pictures
    switch(canvas, rect, ("pictures",), texts, real, lambda: app.choose_pictures(not real))

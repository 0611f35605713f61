"""The first screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.language import _
from game.registry import GAMES
from game.storage import saves
from game.ui.canvas import Canvas, centred, columns
from game.ui.controls import KeyHelp, Spot
from game.ui.decks import doors
from game.ui.fonts import Face
from game.ui.learning import doors as learning
from game.ui.reference import doors as reference
from game.ui.scene import Scene
from game.ui.scenes import opening
from game.ui.scenes.saved import SavedGames, describe
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetUp
from game.ui.tables.kinds import TABLES
from game.ui.theme import GOLD, MUTED, NIGHT, PANEL, PARCHMENT, mix
from game.ui.widgets import cards
from game.ui.widgets.buttons import Button, button, button_row
from game.ui.widgets.logo import GEMS, NAME, gilded, jewel, logo
from game.ui.widgets.motion import Glides
from game.ui.widgets.vista import vista
from game.version import VERSION

if TYPE_CHECKING:
    from game.ui.app import App

_TILE = (520, 500)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: saves.Listed | None = None
        self._looked = False
        self._glides = Glides()

    def resume(self) -> None:
        self._looked = False

    def back(self) -> None:
        pass

    def proceed(self) -> None:
        if self._latest is None:
            self._set_up(next(iter(GAMES)))
        else:
            opening.open_save(self.app, self._latest.path)

    def shortcut(self, key: int, modifiers: int) -> bool:
        return doors.paste_key(self.app, key, modifiers)

    def key_help(self) -> Sequence[KeyHelp]:
        return [("Ctrl+V", _("Paste a list"))]

    def _set_up(self, game: str) -> None:
        self.app.push(SetUp(self.app, game))

    def _open_rules(self, game: str) -> None:
        reference.rules(self.app, game)

    def _game_buttons(self, game: str) -> list[Button]:
        """Those at the foot of a game's tile."""
        return [
            Button(f"new {game}", _("New game"), partial(self._set_up, game)),
            Button(f"learn {game}", _("Learn"), partial(learning.course, self.app, game)),
            Button(f"rules {game}", _("Rules"), partial(self._open_rules, game)),
        ]

    def _menu(self) -> list[Button]:
        app = self.app
        return [
            Button("decks", _("Decks"), partial(doors.shelf, app)),
            Button(
                "gallery", _("Card gallery"), partial(reference.gallery, app, next(iter(GAMES)))
            ),
            Button("get", _("Get real cards"), partial(doors.get_cards, app)),
            Button("saved", _("Saved games"), lambda: app.push(SavedGames(app))),
            Button("progress", _("Progress"), partial(learning.achievements, app)),
            Button("settings", _("Settings"), lambda: app.push(SettingsScene(app))),
            Button("quit", _("Quit"), app.quit),
        ]

    def update(self, seconds: float) -> bool:
        self._glides.advance(seconds)
        return False

    @property
    def moving(self) -> bool:
        return self._glides.moving

    def draw(self, canvas: Canvas) -> None:
        if not self._looked:
            self._latest, self._looked = saves.latest_unfinished(), True
        x, y = canvas.rect.center
        record = self._latest and self._latest.record
        y += 0 if record else 34
        vista(canvas)
        _draw_name(canvas, Vector2(x, y - 384))
        row = centred((x, y + 26), len(TABLES) * (_TILE[0] + 36) - 36, _TILE[1])
        for game, place in zip(TABLES, columns(row, len(TABLES), 36), strict=True):
            self._draw_tile(canvas, game, place)
        top = row.bottom + 72
        if record:
            resume = Button("continue", _("Continue"), self.proceed, gold=True)
            button(canvas, centred((x, top - 10), _TILE[0], 68), resume)
            line = f"{' – '.join(record.setup.names)} · {describe(record)}"
            canvas.text(line, (x, top + 46), 22, MUTED, anchor="center", width=1200)
            top += 102
        menu = self._menu()
        button_row(canvas, centred((x, top), min(row.width, 250 * len(menu)), 56), menu, 14)
        credit = _("An unofficial fan work · version {version}").format(version=VERSION)
        canvas.text(credit, (x, canvas.rect.bottom - 24), 19, MUTED, anchor="center")

    def _draw_tile(self, canvas: Canvas, game: str, rect: FRect) -> None:
        table = TABLES[game]
        canvas.controls.add(Spot(("game", game), rect, partial(self._set_up, game)))
        pointed = canvas.controls.hovered
        hovered = pointed is not None and rect.contains(pointed.rect)
        if hovered:
            canvas.glow(rect, mix(GOLD, NIGHT, 0.25), 22, 26)
        else:
            canvas.shadow(rect, 22, 26)
        canvas.box(rect, PANEL, 22, GOLD if hovered else mix(GOLD, PANEL, 0.55), 2)
        art = FRect(rect.left + 10, rect.top + 10, rect.width - 20, 276)

        def paint(layer: Canvas) -> None:
            cards.landscape(layer, layer.rect, table.badge.colour, game, 14)

        canvas.blit(canvas.sprite(("tile", game), art.size, paint, fine=True), art.center)
        shown = table.showcase()
        for index in sorted(range(len(shown)), key=lambda n: -abs(2 * n + 1 - len(shown))):
            offset = index - (len(shown) - 1) / 2
            home = (
                art.centerx + offset * (144 if hovered else 122),
                art.centery - (50 if hovered else 36) + 22 * abs(offset),
            )
            place = self._glides.towards((game, index), home)
            cards.draw(canvas, shown[index], place, 190, -10 * offset)
        title = _(GAMES[game].rules.title)
        middle, width = rect.centerx, rect.width - 40
        canvas.text(title, (middle, art.bottom + 40), 42, PARCHMENT, Face.TITLE, "center", width)
        blurb = FRect(rect.left + 24, art.bottom + 68, rect.width - 48, 60)
        canvas.paragraph(_(table.tagline), blurb, 24, MUTED, "midtop")
        foot = FRect(rect.left + 16, rect.bottom - 70, rect.width - 32, 54)
        button_row(canvas, foot, self._game_buttons(game), 8)


def _draw_name(canvas: Canvas, centre: Vector2) -> None:
    logo(canvas, centre - (0, 96), 92, GOLD, GEMS)
    name = canvas.blit(gilded(canvas, NAME, 116), centre)
    invitation = _("Choose your table")
    canvas.text(invitation, centre + Vector2(0, 76), 28, PARCHMENT, anchor="center")
    for way, edge in ((-1, name.left - 44), (1, name.right + 44)):
        start = Vector2(edge, centre.y + 6)
        rule = (Vector2(0, -2.5), Vector2(way * 330, 0), Vector2(0, 2.5))
        canvas.polygon([start + corner for corner in rule], GOLD)
        jewel(canvas, start, Vector2(0, 13), GOLD, GOLD)

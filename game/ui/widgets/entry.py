"""A line of text to type in. pygame_gui does the editing: caret, selection and clipboard."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.controls import Key, Spot
from game.ui.fonts import Face, Font
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, Colour, mix

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

_SIZE = 26
_MOVING_ON = (pygame.K_TAB, pygame.K_F6, pygame.K_UP, pygame.K_DOWN)
_LEAVING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, *_MOVING_ON)


class Entry:
    def __init__(self, key: Key, text: str, longest: int) -> None:
        self.key = key
        self.text = text[:longest]
        self.editing = False
        self._longest = longest
        self._line: UITextEntryLine | None = None
        self._place = pygame.Rect()
        self._density = 1.0

    def edit(self) -> None:
        self.editing = True

    def leave(self) -> None:
        self.editing, self._line = False, None

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was used up."""
        if not self.editing:
            return False
        outside = event.type == pygame.MOUSEBUTTONDOWN and not self._place.collidepoint(
            pygame.Vector2(event.pos) * self._density
        )
        if outside or (event.type == pygame.KEYDOWN and event.key in _LEAVING):
            self.leave()
            return not outside and event.key not in _MOVING_ON
        if self._line is not None:
            # The Space that opened the entry arrives as text too, and would wipe the selection.
            if event.type == pygame.TEXTINPUT and event.text == " " and self._all_selected():
                return True
            self._line.ui_manager.process_events(event)
            self.text = self._line.get_text()
        return event.type == pygame.KEYDOWN

    def _all_selected(self) -> bool:
        return self._line is not None and sorted(self._line.select_range) == [0, len(self.text)]

    def update(self, seconds: float) -> bool:
        if self._line is not None:
            self._line.ui_manager.update(seconds)
        return self.editing

    def draw(self, canvas: Canvas, rect: FRect, placeholder: str) -> None:
        hovered = canvas.controls.add(Spot(self.key, rect, self.edit))
        if self.editing and canvas.controls.focus is not None:
            # However the typing began, Tab and the arrows go on from here.
            canvas.controls.focus = self.key
        canvas.box(rect, INK, 12, GOLD if hovered or self.editing else EDGE)
        inner = rect.inflate(-28, -10)
        if not self.editing:
            colour = PARCHMENT if self.text else MUTED
            canvas.text(self.text or placeholder, inner.midleft, _SIZE, colour, width=inner.width)
            return
        place = pygame.Rect([canvas.pixels(side) for side in inner])
        if self._line is None or place != self._place:
            self._place, self._line = place, self._new_line(canvas, place)
        self._density = canvas.density
        self._line.ui_manager.mouse_pos_scale_factor = [canvas.density] * 2  # type: ignore[attr-defined]
        # A new painter each time, since the caret blinks.
        canvas.put(partial(self._line.ui_manager.draw_ui), place)

    def _new_line(self, canvas: Canvas, place: pygame.Rect) -> UITextEntryLine:
        # Loaded only when someone types: it would double the time to the first frame.
        import pygame_gui
        from pygame_gui.core import gui_font_pygame

        # It offers no way to hand it a font, only the path of one.
        gui_font_pygame.Font = Font  # type: ignore[attr-defined]
        colours = {
            "dark_bg": INK,
            "normal_text": PARCHMENT,
            "text_cursor": GOLD,
            "selected_bg": mix(INK, GOLD, 0.35),
            "selected_text": PARCHMENT,
        }
        style = {
            "colours": {name: _hex(colour) for name, colour in colours.items()},
            "font": {
                "name": "text",
                "size": str(canvas.pixels(_SIZE)),
                "regular_path": str(Face.TEXT.path),
            },
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        }
        manager = pygame_gui.UIManager(
            canvas.surface.size, {"text_entry_line": style}, enable_live_theme_updates=False
        )
        line = pygame_gui.elements.UITextEntryLine(place, manager, initial_text=self.text)
        line.set_text_length_limit(self._longest)
        manager.set_focus_set(line)
        line.edit_position = len(self.text)
        line.select_range = [0, len(self.text)]
        return line


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()

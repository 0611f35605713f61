"""The log of the game, newest at the bottom. A line shows its card, and leads to its rule."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.events import Line
from game.engine.language import _
from game.ui.canvas import Canvas
from game.ui.controls import Spot
from game.ui.fonts import Face
from game.ui.theme import CAN_PLAY, EDGE, GOLD, MUTED, PARCHMENT, RAISED, Colour
from game.ui.widgets.notes import Wrap

_SIZE = 20
_GAP = 5
DOOR = ("rules",)


class Log:
    def __init__(self, wrap: Wrap | None = None) -> None:
        """`wrap` letters a line, for a game whose lines hold symbols."""
        self.wrap = wrap or Canvas.wrapped
        self.lines: Sequence[Line] = ()
        self.explain: Callable[[Line | None], None] = lambda _line: None
        """Opens the rules, at those behind a line if it is given one."""
        self._back = 0
        """How many of the newest lines are scrolled out of sight."""
        self._top_shown = True

    def show(self, lines: Sequence[Line]) -> None:
        # Coming back from the rules, the reader finds the log where they left it.
        self.lines, self._back = lines, self._back if lines == self.lines else 0

    def scroll(self, lines: int) -> None:
        if lines < 0 or not self._top_shown:
            self._back = max(0, min(self._back + 2 * lines, len(self.lines) - 1))

    def draw(self, canvas: Canvas, rect: FRect, colours: Sequence[Colour]) -> None:
        canvas.panel(rect)
        canvas.text(_("Log"), (rect.left + 16, rect.top + 24), 19, MUTED, Face.TITLE)
        self._draw_door(canvas, FRect(rect.right - 198, rect.top + 7, 190, 34))
        area = FRect(rect.left + 34, rect.top + 46, rect.width - 52, rect.height - 56)
        canvas.controls.add_list(rect, self.scroll)
        shown, used = [], 0.0
        for index in range(len(self.lines) - 1 - self._back, -1, -1):
            line = self.lines[index]
            sprite = self.wrap(
                canvas, line.text, area.size, _SIZE, GOLD if line.heading else PARCHMENT
            )
            height = canvas.extent(sprite).y + _GAP
            if used + height > area.height + _GAP:
                break
            used += height
            shown.append((index, line, sprite, height))
        self._top_shown = not shown or shown[-1][0] == 0
        top = area.top
        for index, line, sprite, height in reversed(shown):
            row = FRect(rect.left + 8, top - 2, rect.width - 22, height)
            spot = Spot(("log", index), row, partial(self.explain, line), line.card, stop=False)
            if canvas.controls.add(spot):
                canvas.box(row, RAISED, 6, CAN_PLAY)
            if not line.heading:
                dot = MUTED if line.seat is None else colours[line.seat]
                canvas.disc((rect.left + 21, top + 13 * canvas.text_size), 4.5, dot)
            canvas.blit(sprite, (area.left - (18 if line.heading else 0), top), "topleft")
            top += height
        if len(shown) < len(self.lines):
            share = 1 - self._back / max(1, len(self.lines) - len(shown))
            thumb = FRect(rect.right - 10, area.top + (area.height - 50) * max(0, share), 4, 50)
            canvas.box(thumb, MUTED if self._back else EDGE, 2)

    def _draw_door(self, canvas: Canvas, rect: FRect) -> None:
        pointed = canvas.controls.hovered
        is_reading = pointed is not None and pointed.key[0] == "log"
        text = _("Click for its rule") if is_reading else _("Rules")
        label = canvas.lettering(text, 20, CAN_PLAY, width=rect.width - 46)
        width = canvas.extent(label).x + 46
        door = FRect(rect.right - width, rect.top, width, rect.height)
        if canvas.controls.add(Spot(DOOR, door, partial(self.explain, None), stop=False)):
            canvas.box(door, RAISED, 9, CAN_PLAY)
        canvas.emblem("book", (door.left + 19, door.centery), 20, CAN_PLAY)
        canvas.blit(label, (door.left + 36, door.centery), "midleft")

"""A long list, shown a page at a time."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.canvas import Canvas, centred
from game.ui.theme import EDGE, MUTED, PARCHMENT
from game.ui.widgets.buttons import Button, button

T = TypeVar("T")


class Pages:
    """A window on a long list, moved a row or a page at a time."""

    def __init__(self, across: int, down: int) -> None:
        self.across, self.down = across, down
        self.top = 0
        self.total = 0

    @property
    def end(self) -> int:
        return (self.top + self.down) * self.across

    def scroll(self, lines: int) -> None:
        rows = -(-self.total // self.across)
        step = max(-self.down, min(self.down, lines))
        self.top = max(0, min(self.top - step, rows - self.down))

    def reveal(self, index: int) -> None:
        row = index // self.across
        self.top = max(row - self.down + 1, min(self.top, row))

    def window(self, items: Sequence[T]) -> Sequence[T]:
        self.total = len(items)
        self.scroll(0)
        return items[self.top * self.across : self.end]

    def shown(self, items: Sequence[T], area: FRect, gap: float) -> list[tuple[T, FRect]]:
        """The items in the window, each with its place."""
        width, height = (area.width + gap) / self.across, (area.height + gap) / self.down
        return [
            (
                item,
                FRect(
                    area.left + width * (at % self.across),
                    area.top + height * (at // self.across),
                    width - gap,
                    height - gap,
                ),
            )
            for at, item in enumerate(self.window(items))
        ]

    def extent(self, headings: Collection[int] = ()) -> str:
        """Which items are in the window, of how many. Those at these indices are not counted."""
        first, last, total = (
            end - sum(index < end for index in headings)
            for end in (self.top * self.across, min(self.end, self.total), self.total)
        )
        return f"{first + 1}–{last} / {total}"

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        name: str,
        *,
        more: bool = False,
        headings: Collection[int] = (),
    ) -> None:
        """Buttons for the page before and after, if there is more than one.

        `more` says that the list is still growing.
        """
        if self.total <= self.across * self.down:
            return
        for way, is_open in ((-1, self.top > 0), (1, self.end < self.total)):
            x, y = rect.centerx + way * (rect.width / 2 - 32), rect.centery
            turn = partial(self.scroll, -way * self.down) if is_open else None
            what = Button(f"{name} {'after' if way > 0 else 'before'}", "", turn)
            button(canvas, centred((x, y), 64, rect.height), what)
            arrow = [(x - 6 * way, y - 10), (x + 8 * way, y), (x - 6 * way, y + 10)]
            canvas.polygon(arrow, PARCHMENT if is_open else EDGE)
        shown = self.extent(headings) + "+" * more
        canvas.text(shown, rect.center, 22, MUTED, anchor="center", width=rect.width - 140)

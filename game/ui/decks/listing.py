"""A deck or a sideboard as rows under headings, which count each type."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.language import _
from game.library.decklists.deck import Slot
from game.library.traits import KINDS, traits
from game.ui.canvas import Canvas, columns
from game.ui.controls import Key, Spot
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.theme import DANGER, EDGE, GOLD, INK, MUTED, PARCHMENT, RAISED, lighter, mix
from game.ui.widgets.pages import Pages

_ROW = (29, 40)
"""Rows shrink to the first height before the list scrolls."""
_STAGES = ("Stage 1", "Stage 2")


class Tool(NamedTuple):
    """A small button on the row that is pointed at."""

    name: str
    label: str
    action: Callable[[Slot], None]


class _Heading(NamedTuple):
    title: str
    cards: int


def row_key(slot: Slot) -> Key:
    return ("row", *slot.place)


class Listing:
    def __init__(self, game: str, across: int = 1) -> None:
        self._across = across
        self._game, self._looks = game, LOOKS[game]
        self.pages = Pages(1, 1)
        self._wanted: Key | None = None

    def reveal(self, slot: Slot) -> None:
        self._wanted = row_key(slot)

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        slots: Sequence[Slot],
        faulty: Container[object],
        click: Callable[[Slot], None] | None,
        tools: Sequence[Tool] = (),
    ) -> None:
        rows = self._rows(slots)
        each_has = -(-len(rows) // self._across)
        pitch = max(_ROW[0], min(_ROW[1], rect.height / max(1, each_has)))
        overflows = pitch * each_has > rect.height + 1
        down = max(1, min(len(rows), int((rect.height - 44 * overflows + 1) // pitch)))
        if down < len(rows) <= (down - 1) * self._across and isinstance(rows[down - 1], _Heading):
            # A heading goes to the next lane with its cards.
            down -= 1
        self.pages.down = down * self._across
        keys = [row_key(row) if isinstance(row, Slot) else None for row in rows]
        if self._wanted is not None and self._wanted in keys:
            self.pages.reveal(keys.index(self._wanted))
        self._wanted = None
        # Two rows at a time, since one of them may be a heading.
        canvas.controls.add_list(rect, lambda lines: self.pages.scroll(2 * lines))
        lanes = columns(rect, self._across, 14)
        for at, row in enumerate(self.pages.window(rows)):
            lane = lanes[at // down]
            place = FRect(lane.left, lane.top + pitch * (at % down), lane.width, pitch - 3)
            if isinstance(row, Slot):
                self._draw_row(canvas, place, row, row.place in faulty, click, tools)
            elif at < self.pages.down - 1:  # On the last line it would head nothing.
                y = place.centery + 2
                canvas.text(row.title, (place.left + 4, y), 19, MUTED, Face.TITLE, width=260)
                canvas.text(str(row.cards), (place.right - 6, y), 22, GOLD, Face.BOLD, "midright")
        name = f"rows {slots[0].side}" if slots else "rows"
        foot = FRect(rect.left, rect.bottom - 40, rect.width, 40)
        headings = [at for at, key in enumerate(keys) if key is None]
        self.pages.draw(canvas, foot, name, headings=headings)

    def _rows(self, slots: Sequence[Slot]) -> list[Slot | _Heading]:
        groups: dict[str, list[Slot]] = {kind: [] for kind in ("?", *KINDS[self._game], "")}
        for slot in slots:
            groups[traits(slot.record).kind if slot.key else "?"].append(slot)
        lower = {slot.name: slot.record.get("evolvesFrom") for slot in slots}
        rows: list[Slot | _Heading] = []
        for kind, group in groups.items():
            if group:
                title = _("To settle") if kind == "?" else _(kind) if kind else _("Other")
                rows.append(_Heading(title, sum(slot.copies for slot in group)))
                rows += sorted(group, key=partial(self._order, lower))
        return rows

    def _order(self, lower: dict[str, str | None], slot: Slot) -> tuple[int, list[str]]:
        """Spells by cost; Pokémon by evolution line."""
        if "supertype" not in slot.record:
            return traits(slot.record).cost or 0, [
                self._looks.name(slot.record) if slot.key else ""
            ]
        line = [slot.name]
        while len(line) <= len(_STAGES) and (before := lower.get(line[0])):
            line.insert(0, before)
        return 0, line

    def _draw_row(
        self,
        canvas: Canvas,
        rect: FRect,
        slot: Slot,
        faulty: bool,
        click: Callable[[Slot], None] | None,
        tools: Sequence[Tool],
    ) -> None:
        controls = canvas.controls
        hovered = controls.add(Spot(row_key(slot), rect, click and partial(click, slot)))
        within = rect.collidepoint(controls.pointer) and controls.focus is None
        tint = self._looks.tint(slot.record) if slot.key else DANGER
        fill = mix(INK, tint, 0.42 if hovered or within else 0.24)
        canvas.box(rect, fill, 7, DANGER if faulty else GOLD if hovered else None, 2)
        at = (rect.left + 20, rect.centery)
        canvas.text(str(slot.copies), at, 23, GOLD, Face.BOLD, "center", 34)
        end = rect.right - 8
        if tools and within and not controls.dragging:
            bar = FRect(rect.right - 38 * len(tools), rect.top, 38 * len(tools), rect.height)
            for tool, place in zip(tools, columns(bar.inflate(-4, -4), len(tools), 3), strict=True):
                spot = Spot(("tool", tool.name, *slot.place), place, partial(tool.action, slot))
                canvas.box(
                    place, RAISED, 6, GOLD if controls.add(spot._replace(stop=False)) else EDGE
                )
                canvas.text(tool.label, place.center, 22, PARCHMENT, Face.BOLD, "center", 30)
            end = bar.left
        elif faulty:
            canvas.disc((end - 10, rect.centery), 11, DANGER)
            mark = "!" if slot.key else "?"
            canvas.text(mark, (end - 10, rect.centery), 20, INK, Face.BOLD, "center")
            end -= 24
        elif slot.key:
            end = self._looks.draw_cost(canvas, slot.record, (end, rect.centery), 20)
        name = self._looks.name(slot.record) if slot.key else slot.name
        colour = lighter(DANGER, 0.5) if faulty else PARCHMENT
        canvas.text(name, (rect.left + 42, rect.centery), 23, colour, width=end - rect.left - 48)

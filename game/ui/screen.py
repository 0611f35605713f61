"""The window's canvas, which paints only what differs from the frame before.

Scenes draw every frame whole, and that is only noted. `present` compares the notes with the last
ones, and carries out those that cross a part which has changed. So a surface that has been drawn
once must never be drawn on again, and a frame must begin with something opaque.
"""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.ui.canvas import OPAQUE, Canvas, Painter, lay

Stroke = tuple[Surface | Painter, tuple[int, int, int, int], int]
"""What is drawn, the pixels that it keeps within, and its opacity. There are hundreds in a frame,
and a named tuple takes four times as long to make."""


class Screen(Canvas):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.strokes: list[Stroke] = []
        """The frame that is being drawn."""
        self._shown: Sequence[Stroke] = ()
        self._shown_within = Rect()

    def put(self, what: Surface | Painter, place: Rect, opacity: int = OPAQUE) -> None:
        self.strokes.append((what, (place.x, place.y, place.w, place.h), opacity))

    def forget(self) -> None:
        """The pixels may have been lost."""
        self._shown_within = Rect()

    def present(self) -> None:
        """Bring the pixels up to date, within the surface's clip."""
        surface, strokes = self.surface, self.strokes
        within = surface.get_clip()
        is_known = within == self._shown_within
        parts = _apart(_changes(self._shown, strokes), within) if is_known else [within]
        self.forget()
        places = [Rect(place) for _what, place, _opacity in strokes]
        try:
            for part in parts:
                surface.set_clip(part)
                for index in part.collidelistall(places):
                    what, _place, opacity = strokes[index]
                    lay(surface, what, places[index], opacity)
        finally:
            surface.set_clip(within)
        self._shown, self._shown_within = tuple(strokes), within


def _changes(before: Sequence[Stroke], after: Sequence[Stroke]) -> set[Stroke]:
    """Without these, both frames are the same strokes in the same order."""
    changes = set(before).symmetric_difference(after)
    old, new = ([each for each in frame if each not in changes] for frame in (before, after))
    if old != new:
        for one, other in zip(old, new, strict=False):
            if one != other:
                changes.update((one, other))
        changes.update(old[len(new) :], new[len(old) :])
    return changes


def _apart(strokes: Iterable[Stroke], within: Rect) -> list[Rect]:
    """Rectangles that cover the strokes and do not overlap, so that no pixel is painted twice."""
    parts: list[Rect] = []
    for _what, place, _opacity in strokes:
        if part := within.clip(place):
            while (index := part.collidelist(parts)) >= 0:
                part.union_ip(parts.pop(index))
            parts.append(part)
    return parts

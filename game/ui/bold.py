"""A bold cut of a variable font. SDL cannot set a weight, and the bold that it fakes is jagged.

The deltas of the font's `gvar` table are applied here: importing the part of fontTools that would
do it takes longer than all the rest.
"""

from bisect import bisect
from collections.abc import Container, Sequence

from fontTools.ttLib import TTFont

_WEIGHT = 0.607
"""Weight 700, as a share of the way from the title face's lightest master to its heaviest."""
_PHANTOMS = 4
"""The points after a glyph's own. The first two are its left and right edges."""

Pair = tuple[float, float]


def embolden(source: TTFont, letters: Container[str] | None) -> None:
    """Redraw these letters, or all of them, and make the font a static one."""
    glyphs, mapped = source["glyf"], source.getBestCmap().items()
    names = {name for code, name in mapped if letters is None or chr(code) in letters}
    parts = names
    while parts := {part for name in parts for part in glyphs[name].getComponentNames(glyphs)}:
        names = names | parts
    widths = {name: _redraw(source, name) for name in names}
    for name, width in widths.items():
        glyphs[name].recalcBounds(glyphs)
        source["hmtx"][name] = width, glyphs[name].xMin
    for tag in ("fvar", "gvar", "avar", "HVAR"):
        del source[tag]


def _redraw(source: TTFont, name: str) -> int:
    """Returns the glyph's new width."""
    glyph, width = source["glyf"][name], source["hmtx"][name][0]
    for variation in source["gvar"].variations.get(name, ()):
        deltas = variation.coordinates
        left, right = (delta[0] if delta else 0 for delta in deltas[-_PHANTOMS:][:2])
        width += _WEIGHT * (right - left)
        if glyph.isComposite():
            for part, delta in zip(glyph.components, deltas, strict=False):
                part.x, part.y = _moved((part.x, part.y), delta or (0, 0))
            continue
        points, start = list(getattr(glyph, "coordinates", ())), 0
        for last in getattr(glyph, "endPtsOfContours", ()):
            contour = slice(start, last + 1)
            for index, delta in enumerate(_completed(points[contour], deltas[contour]), start):
                glyph.coordinates[index] = _moved(points[index], delta)
            start = last + 1
    return round(float(width))


def _moved(point: Pair, delta: Pair) -> tuple[int, int]:
    return round(point[0] + _WEIGHT * delta[0]), round(point[1] + _WEIGHT * delta[1])


def _completed(points: Sequence[Pair], deltas: Sequence[Pair | None]) -> list[Pair]:
    """A delta that a contour leaves out follows from its neighbours', as OpenType lays down."""
    given = {index: delta for index, delta in enumerate(deltas) if delta is not None}
    order = list(given)

    def inferred(index: int, axis: int) -> float:
        after = bisect(order, index)
        ends = order[after - 1], order[after % len(order)]
        (low, below), (high, above) = sorted((points[n][axis], given[n][axis]) for n in ends)
        if low == high:
            return below if below == above else 0
        return below + (above - below) * max(0, min(1, (points[index][axis] - low) / (high - low)))

    if not given:
        return [(0, 0)] * len(points)
    return [given.get(n) or (inferred(n, 0), inferred(n, 1)) for n in range(len(points))]

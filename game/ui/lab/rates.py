"""Win rates as bars, each with its 95% interval as a whisker."""

from collections.abc import Callable

from pygame import FRect

from game.ai.lab.findings import Score
from game.engine.language import _
from game.ui.canvas import Canvas, centred
from game.ui.controls import Key, Spot
from game.ui.fonts import Face
from game.ui.theme import EDGE, GOLD, INK, MUTED, PARCHMENT, RAISED, darker, mix

_LABEL, _FIGURES = 270, 206
_BAR = mix(GOLD, INK, 0.35)


def _track(row: FRect) -> FRect:
    return FRect(row.left + _LABEL, row.centery - 14, row.width - _LABEL - _FIGURES, 28)


def span(score: Score) -> str:
    low, high = score.interval
    return f"{100 * low:.0f}–{high:.0%}"


def draw_scale(canvas: Canvas, row: FRect) -> None:
    track = _track(row)
    for share in (0, 0.25, 0.5, 0.75, 1):
        at = (track.left + share * track.width, row.centery)
        canvas.text(f"{share:.0%}", at, 20, PARCHMENT if share == 0.5 else MUTED, anchor="center")


def draw_rate(
    canvas: Canvas, row: FRect, label: str, score: Score, spot: tuple[Key, bool, Callable[[], None]]
) -> None:
    """`spot` is the row's key, whether it is the chosen row, and what chooses it."""
    key, chosen, choose = spot
    hovered = canvas.controls.add(Spot(key, row, choose, group=("rates",), chosen=chosen))
    if chosen or hovered:
        canvas.box(row, RAISED, 10, GOLD if chosen else None)
    face = Face.BOLD if chosen else Face.TEXT
    canvas.text(label, (row.left + 14, row.centery), 26, PARCHMENT, face, width=_LABEL - 26)
    track = _track(row)
    canvas.box(track, INK, 5, EDGE)

    def across(share: float) -> float:
        # In whole hundredths, since each width is a cached shape.
        return track.left + round(100 * share) * track.width / 100

    if score.rate:
        bar = FRect(track.topleft, (across(score.rate) - track.left, track.height))
        canvas.gradient(bar, _BAR, darker(_BAR, 0.2), 5)
    canvas.box(centred(track.center, 2, track.height + 12), MUTED, 0)
    if not score.games:
        return
    low, high = map(across, score.interval)
    canvas.box((low, track.centery - 1.5, high - low, 3), PARCHMENT, 0)
    for end in (low, high):
        canvas.box(centred((end, track.centery), 3, 16), PARCHMENT, 0)
    canvas.disc((across(score.rate), track.centery), 7, PARCHMENT, INK, 1.5)
    canvas.text(f"{score.rate:.0%}", (track.right + 92, row.centery), 28, GOLD, anchor="midright")
    right = row.right - 12
    canvas.text(span(score), (right, row.centery - 11), 21, PARCHMENT, anchor="midright")
    count = _("of {n}").format(n=score.games)
    canvas.text(count, (right, row.centery + 12), 19, MUTED, anchor="midright", width=96)

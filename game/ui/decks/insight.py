"""What a deck amounts to: its curve, and its legality rule by rule."""

from collections import Counter

from pygame import FRect

from game.engine.language import _, ngettext
from game.library.database import TOP_COST
from game.library.decklists.deck import Decklist
from game.library.decklists.verdict import Verdict
from game.library.records import MAGIC
from game.library.traits import traits
from game.ui.canvas import Canvas, columns
from game.ui.decks.looks import LOOKS
from game.ui.fonts import Face
from game.ui.theme import (
    CAN_PLAY,
    DANGER,
    EDGE,
    GOLD,
    INK,
    MUTED,
    PARCHMENT,
    Colour,
    darker,
    lighter,
)
from game.ui.widgets.buttons import tick


def curve(deck: Decklist, game: str) -> list[int]:
    """How many cards of the main deck have each cost. The last counts the dearer ones too."""
    top = TOP_COST if game == MAGIC else 5
    counts: Counter[int] = Counter()
    for slot in deck.part(side=False):
        if slot.key and (cost := traits(slot.record).cost) is not None:
            counts[min(cost, top)] += slot.copies
    return [counts[cost] for cost in range(top + 1)]


def draw_curve(canvas: Canvas, rect: FRect, deck: Decklist, game: str) -> None:
    at = (rect.left, rect.top + 12)
    canvas.text(_(LOOKS[game].curve), at, 19, MUTED, Face.TITLE, width=rect.width)
    counts = curve(deck, game)
    floor, tallest = rect.bottom - 24, rect.height - 74
    for cost, (count, place) in enumerate(zip(counts, columns(rect, len(counts), 6), strict=True)):
        height = max(3, tallest * count / max(8, *counts))
        bar = FRect(place.left, floor - height, place.width, height)
        if count:
            canvas.gradient(bar, lighter(GOLD, 0.15), darker(GOLD, 0.35), 4)
            canvas.text(
                str(count), (bar.centerx, bar.top - 11), 20, face=Face.BOLD, anchor="center"
            )
        else:
            canvas.box(bar, EDGE, 1)
        label = f"{cost}{'+' * (cost == len(counts) - 1)}"
        canvas.text(label, (bar.centerx, floor + 14), 19, MUTED, anchor="center")


def standing(verdict: Verdict) -> tuple[str, Colour]:
    """In a few words."""
    if faults := sum(not fault.slot.side for fault in verdict.faults):
        text = ngettext("{n} card to settle", "{n} cards to settle", faults)
        return text.format(n=faults), lighter(DANGER, 0.25)
    if not verdict.ready:
        return _("Not legal"), lighter(DANGER, 0.25)
    if not verdict.legal:
        return _("Plays without its sideboard"), GOLD
    return (_("Legal for casual play") if verdict.casual else _("Legal")), CAN_PLAY


def draw_rulings(canvas: Canvas, rect: FRect, verdict: Verdict) -> None:
    """A broken rule gives way to how it is broken."""
    shares = [1.7 if len(each.problem or each.rule) > 32 else 1 for each in verdict.rulings]
    unit, top = min(38, rect.height / max(1, sum(shares))), rect.top
    for ruling, share in zip(verdict.rulings, shares, strict=True):
        row = FRect(rect.left + 30, top, rect.width - 30, unit * share - 2)
        mark = (rect.left + 11, row.centery)
        if ruling.problem:
            canvas.disc(mark, 11, DANGER)
            canvas.text("!", mark, 20, INK, Face.BOLD, "center")
        else:
            tick(canvas, mark, 18, GOLD if ruling.casual else CAN_PLAY)
        colour = lighter(DANGER, 0.5) if ruling.problem else PARCHMENT
        canvas.paragraph(ruling.problem or ruling.rule, row, 21, colour, "midleft")
        top += unit * share

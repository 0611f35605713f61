"""Where Tash-Kalar's cards fly, and where its points pop."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Vector2

from game.tashkalar import events
from game.ui.canvas import Canvas, centred
from game.ui.controls import Key
from game.ui.tables.layout import Layout
from game.ui.tables.tashkalar.animation import ARRIVES, Beat
from game.ui.tables.tashkalar.gestures import DISCARD, card_key, seat_key
from game.ui.tables.tashkalar.places import Places
from game.ui.theme import GOLD
from game.ui.widgets import cards, flights, hand, particles
from game.ui.widgets.flights import Berth
from game.ui.widgets.pops import pop

if TYPE_CHECKING:
    from game.ui.tables.tashkalar.table import TashKalarTable

_TASK = 120


class _Zones(NamedTuple):
    hand: Berth
    deck: Berth
    discards: Berth
    claimed: Berth
    score: Vector2


def _rect(canvas: Canvas, key: Key, otherwise: FRect) -> FRect:
    spot = canvas.controls.find(key)
    return spot.rect if spot else otherwise


def _zones(table: TashKalarTable, canvas: Canvas, layout: Layout, seat: int) -> _Zones:
    panel = _rect(canvas, seat_key(seat), layout.left)
    discards = _rect(canvas, ("pile", seat, "discards"), panel)
    # The counts stand in a row before the discards, but for a partner, who has one small panel.
    step = Vector2(0 if table.form.teams else discards.width + 6, 0)
    held = Berth(discards.center - 2 * step, face_down=True)
    return _Zones(
        Berth(layout.hand.center, hand.WIDTH) if seat == table.sight.viewer else held,
        Berth(discards.center - step, face_down=True),
        Berth(discards.center),
        Berth(_rect(canvas, ("pile", seat, "claimed"), panel).center),
        Vector2(layout.left.right - 36, panel.top + 44),
    )


def draw_journeys(table: TashKalarTable, canvas: Canvas, layout: Layout, places: Places) -> None:
    beat: Beat | None = table.timeline.current
    for later in table.timeline:
        share = table.timeline.progress if later is beat else -1
        _draw_arrivals(table, canvas, layout, later, share)
    if beat is None:
        return
    zones = _zones(table, canvas, layout, getattr(beat.event, "seat", table.near))
    if route := _route(table, canvas, layout, places, beat, zones):
        flying, start, end, share = route
        for card, progress in flights.staggered(flying, table.timeline.progress / share):
            picture = cards.BACK if card is None else table.picture(card)
            flights.fly(canvas, picture, start, end, progress)
    if table.timeline.first("points"):
        match beat.event:
            case events.Claimed(card=card):
                _score(table, zones.score, table.world.kit.task(card).points, 0.4)
            case events.Scored(side=side, points=points):
                _score(table, _zones(table, canvas, layout, side).score, points, 0)


def _draw_arrivals(
    table: TashKalarTable, canvas: Canvas, layout: Layout, beat: Beat, progress: float
) -> None:
    """The hand already holds what later beats bring, so those cards are kept back."""
    event = beat.event
    if isinstance(event, events.Drew) and beat.own:
        start = _zones(table, canvas, layout, event.seat).deck
    elif isinstance(event, events.PassedLegends) and event.to == table.sight.viewer:
        start = _zones(table, canvas, layout, event.seat).hand
    else:
        return
    for card, share in flights.staggered(event.cards, progress):
        if card is not None:
            flights.deliver(canvas, table.glides, card_key(card), table.picture(card), start, share)


def _route(
    table: TashKalarTable, canvas: Canvas, layout: Layout, places: Places, beat: Beat, zones: _Zones
) -> tuple[Sequence[int | None], Berth, Berth, float] | None:
    """The cards that fly, from where to where, and in what share of the beat."""
    large = Berth(layout.preview.center, hand.WIDTH)
    outside = Berth((layout.left.left - _TASK, layout.left.centery + 200), _TASK, True)

    def task(card: int | None) -> Berth:
        """Where it lies, or where it lay, by the one that has taken its place."""
        now = (*table.view.tasks, table.view.next_task)
        if card not in now and card in beat.tasks:
            card = now[min(beat.tasks.index(card), len(now) - 1)]
        return Berth(_rect(canvas, ("card", card), layout.left).center, _TASK)

    match beat.event:
        case events.Drew(cards=drawn) if not beat.own:
            return drawn, zones.deck, zones.hand, 1
        case events.Discarded(cards=gone):
            tray = Berth(_rect(canvas, DISCARD, layout.hand).center, 112)
            return gone, tray if beat.own else zones.hand, zones.discards, 1
        case events.Returned(cards=gone):
            return gone, zones.hand, zones.deck, 1
        case events.Recalled(cards=back):
            return back, zones.discards, zones.deck, 1
        case events.PassedLegends(cards=passed, to=to) if to != table.sight.viewer:
            return passed, zones.hand, _zones(table, canvas, layout, to).hand, 1
        case events.Summoned(card=card, square=square) if not beat.own:
            return [card], zones.hand, Berth(places.grid.centre(square)), ARRIVES
        case events.Flared(card=card) | events.Warped(card=card) | events.Thawed(card=card):
            return None if beat.own else ([card], zones.hand, Berth(large.centre), 0.45)
        case events.Dropped(card=card):
            return [card], zones.hand, zones.discards, 1
        case events.WentUnder(card=card):
            return [card], large, zones.deck, 1
        case events.Froze(card=card) | events.TookBack(card=card) if not beat.own:
            return [card], large, zones.hand, 1
        case events.Claimed(card=card):
            return [card], task(card), zones.claimed, 0.5
        case events.TaskTurned(card=card):
            return [card], outside, task(card), 1
        case events.TaskBuried(card=card):
            return [card], task(table.view.next_task), outside, 1
    return None


def _score(table: TashKalarTable, at: Vector2, points: int, after: float) -> None:
    def rise(canvas: Canvas, progress: float) -> None:
        pop(canvas, f"+{points}", at + Vector2(76, 30), GOLD, progress, 72)

    delay = after * table.timeline.seconds
    particles.burst(table.effects, at, 90, GOLD, delay)
    particles.glitter(table.effects, centred(at, 130, 70), GOLD, delay)
    table.effects.add(rise, 0.9, delay)

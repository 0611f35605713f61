"""Where Magic's cards fly, and how its permanents land, strike and break."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.magic import events
from game.magic.model.terms import Zone
from game.ui.canvas import Canvas
from game.ui.tables.collectible import piles
from game.ui.tables.layout import Layout
from game.ui.tables.magic import animation, faces, keys, looks, tiles
from game.ui.tables.magic.animation import Beat
from game.ui.theme import CAN_PLAY, DANGER, GOLD
from game.ui.widgets import cards, flights, hand, motion, particles
from game.ui.widgets.cards import Picture
from game.ui.widgets.flights import Berth

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_GLIDE = 0.16
"""Seconds after which a permanent that glides in seems to be down."""
_BREAKS = 0.35
"""The share of its beat for which a dead permanent's shards have the eye to themselves."""
_COUNTS = {Zone.LIBRARY: 0.14, Zone.GRAVEYARD: 0.62}
"""How far across a player's panel each zone's count stands. Exile's is the last."""


def picture_of(who: events.Who) -> Picture:
    if who.card is None:
        return cards.BACK
    return looks.picture(looks.as_printed(who.card), who.card)


def nudges(table: MagicTable) -> dict[int, Vector2]:
    """How far permanents are from their places: one that strikes lunges, and one hit shakes."""
    beat, progress, seen = table.timeline.current, table.timeline.progress, table.stage.seen_at
    blows = [each for each in beat.together if isinstance(each, events.Damaged)] if beat else []
    found = {blow.victim.id: motion.shake(progress, 12) for blow in blows}
    for blow in blows:
        source, victim = seen.get(blow.source.id), seen.get(blow.victim.id)
        if blow.combat and source and victim:
            share = motion.eased(progress * 10) - motion.smooth(progress * 2.2 - 0.2)
            found[blow.source.id] = motion.lunge(source.center, victim.center, share, 44)
    return found


def draw_journeys(table: MagicTable, canvas: Canvas, layout: Layout, beat: Beat) -> None:
    progress = table.timeline.progress
    if table.timeline.first("particles"):
        _set_off(table, canvas, layout, beat)
    if isinstance(beat.event, events.Shuffled):
        flights.riffle(canvas, _berth(table, layout, beat.event.seat, Zone.LIBRARY), progress)
    # The hand already holds what later beats bring, so those cards are kept back.
    for later in table.timeline:
        moves = [each for each in later.together if isinstance(each, events.Moved)]
        share = progress if later is beat else -1
        if animation.dies(later.event):
            share = (share - _BREAKS) / (1 - _BREAKS)
        for move, flown in flights.staggered(moves, share):
            _draw_flight(table, canvas, layout, move, flown)


def _berth(table: MagicTable, layout: Layout, seat: int, zone: Zone | None) -> Berth:
    places, side = table.places(layout), "near" if seat == table.near else "far"
    if zone is Zone.HAND and side == "near":
        return Berth(layout.hand.center, hand.WIDTH)
    if zone is Zone.HAND:
        return Berth(places["far-hand"].center, piles.FAN_WIDTH)
    panel, across = places[f"{side}-seat"], _COUNTS.get(zone or Zone.EXILE, 0.86)
    return Berth(
        (panel.left + across * panel.width, panel.bottom - 34), face_down=zone is Zone.LIBRARY
    )


def _homes(table: MagicTable, layout: Layout, under: bool = False) -> dict[int, FRect]:
    """Where each permanent lies, or only each that is `under` the top of a pile."""
    field = table.stage.laid(table.places(layout))
    return {thing.id: laid.rect for laid in field for thing in laid.pile.things[under:]}


def _draw_flight(
    table: MagicTable, canvas: Canvas, layout: Layout, move: events.Moved, progress: float
) -> None:
    """Cards that come to lie on the table glide there by themselves, unless they join a pile."""
    if move.destination is Zone.BATTLEFIELD:
        origin = table.stage.came_from(move.what.id)
        pile = _homes(table, layout, under=True).get(move.what.id)
        if origin and pile and move.seat != table.sight.viewer:
            start = Berth(origin, piles.FAN_WIDTH)
            flights.fly(canvas, picture_of(move.what), start, Berth(pile.center), progress)
    if move.destination in (Zone.BATTLEFIELD, Zone.STACK):
        return
    was = None if move.was is None else table.stage.seen_at.get(move.was)
    start = _berth(table, layout, move.seat, move.origin)
    if was and animation.dies(move):
        start = Berth(was.center)
    elif was:
        start = Berth(was.center, hand.WIDTH if move.origin is Zone.HAND else was.width * 0.75)
    key = keys.in_hand(move.what.id)
    if move.destination is Zone.HAND and canvas.controls.find(key):
        flights.deliver(canvas, table.glides, key, table.picture(move.what.id), start, progress)
    else:
        end = _berth(table, layout, move.seat, move.destination)
        flights.fly(canvas, picture_of(move.what), start, end, progress)


def _set_off(table: MagicTable, canvas: Canvas, layout: Layout, beat: Beat) -> None:
    """The sparks and shards of a beat, which outlast it."""
    effects, stage = table.effects, table.stage
    homes = _homes(table, layout)
    struck = {each.victim.id for each in beat.together if isinstance(each, events.Damaged)}
    for victim in sorted(struck & stage.spots.keys() & stage.seen_at.keys())[: flights.MOST]:
        particles.strike(effects, stage.seen_at[victim], DANGER)
    for event in beat.together[: flights.MOST]:
        match event:
            case events.Moved(what=what, destination=Zone.BATTLEFIELD) if what.id in homes:
                home = homes[what.id]
                particles.land(effects, home.center, home.width * 0.8, GOLD, _GLIDE)
            case events.Moved(was=int(was)) if animation.dies(event) and was in stage.seen_as:
                rect, tile = stage.seen_at[was], stage.seen_as[was]
                particles.shatter(effects, tiles.tile_sprite(canvas, tile, rect.width), rect.center)
                particles.burst(effects, rect.center, rect.width, faces.blend(tile.tints))
            case events.LifeChanged(seat, change) if change > 0:
                particles.glitter(effects, stage.seen_at[seat], CAN_PLAY)
            case events.Stacked(how=events.Stacking.CAST):
                particles.glitter(effects, table.places(layout)["stack"], GOLD, _GLIDE)

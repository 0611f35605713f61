"""The battlefield: each player's creatures in front, their lands and the rest behind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.magic.model.terms import Type
from game.magic.sight import Thing, View
from game.ui.canvas import Canvas, centred
from game.ui.controls import Spot
from game.ui.tables.magic import journeys, keys, looks, rows, tiles
from game.ui.tables.magic.tiles import Tile
from game.ui.theme import CAN_PLAY, DANGER, WHITE, darker, faded

if TYPE_CHECKING:
    from game.ui.tables.magic.table import MagicTable

_CROWDED = 12
"""In a row of more creatures, those that are alike lie in one pile, as lands always do."""
_ADVANCE = 12
"""How far an attacker steps towards the middle."""


class Pile(NamedTuple):
    """Permanents that lie as one tile. The first stands for all."""

    things: Sequence[Thing]
    attached: Sequence[Thing]


class Laid(NamedTuple):
    pile: Pile
    tile: Tile
    rect: FRect


def lay_out(table: MagicTable, places: dict[str, FRect]) -> list[Laid]:
    view = table.stage.view
    hosts = {thing.id for thing in view.battlefield if thing.host is None}
    attached = defaultdict(list)
    for thing in view.battlefield:
        if thing.host in hosts:
            attached[thing.host].append(thing)
    apart = _singled_out(table, view) | set(attached)
    laid = []
    for side, seat, forward in (("far", table.far, 1), ("near", table.near, -1)):
        own = [t for t in view.battlefield if t.controller == seat and t.host not in hosts]
        creatures = [thing for thing in own if looks.is_creature(thing)]
        behind = [thing for thing in own if not looks.is_creature(thing)]
        lands = [thing for thing in behind if Type.LAND in thing.card.types]
        lands.sort(key=lambda thing: (thing.card.name, thing.tapped))
        others = [thing for thing in behind if Type.LAND not in thing.card.types]
        loose = apart if len(creatures) > _CROWDED else apart | {each.id for each in creatures}
        groups = [_piles(table, each, loose, attached) for each in (creatures, lands, others)]
        tabs = [[len(pile.attached) for pile in piles] for piles in groups]
        rects = rows.fit(places[f"{side}-creatures"], tabs[0])
        rects += rows.shared(places[f"{side}-lands"], tabs[1], tabs[2])
        for pile, rect in zip((pile for piles in groups for pile in piles), rects, strict=True):
            first = pile.things[0]
            attacks = table.attacked_by(first) is not None
            tile = table.stage.objects.tiles[first.id]._replace(
                copies=len(pile.things), attacking=attacks
            )
            laid.append(Laid(pile, tile, rect.move(0, forward * _ADVANCE * attacks)))
    return laid


def _singled_out(table: MagicTable, view: View) -> set[int | None]:
    """Those that an arrow or a number is about, which must lie alone."""
    found: set[int | None] = {target for item in view.stack for target in item.targets}
    found.update(number for pair in table.blocks for number in pair)
    return found | {table.prompt.subject, table.prompt.source}


def _piles(
    table: MagicTable,
    things: Sequence[Thing],
    apart: set[int | None],
    attached: dict[int, list[Thing]],
) -> list[Pile]:
    decision = table.sight.decision
    offered = set(decision.options) if decision else set()
    alike: dict[Hashable, list[Thing]] = defaultdict(list)
    for thing in things:
        state = table.attacked_by(thing), thing.id in table.picked, thing.id in offered
        alike[thing.id if thing.id in apart else (thing._replace(id=0), state)].append(thing)
    return [Pile(pile, attached.get(pile[0].id, ())) for pile in alike.values()]


def draw_field(table: MagicTable, canvas: Canvas, places: dict[str, FRect]) -> None:
    _draw_mats(table, canvas, places)
    controls, handling = canvas.controls, table.handling
    # A card that takes no target is dropped on the battlefield, whatever lies under the pointer.
    drops = table.is_aiming(handling.held)
    nudges = journeys.nudges(table)
    for laid in table.stage.laid(places):
        first = laid.pile.things[0]
        key = keys.permanent(first.id)
        centre = table.glides.towards(first.id, laid.rect.center, table.stage.came_from(first.id))
        rect = centred(centre + nudges[first.id] if first.id in nudges else centre, *laid.rect.size)
        tab_width = rect.width * tiles.TAB
        for depth, thing in reversed(list(enumerate(laid.pile.attached))):
            tab = FRect(rect.right + depth * tab_width, rect.top + 5, tab_width, rect.height - 10)
            controls.add(Spot(keys.permanent(thing.id), tab, card=thing.id, drop=drops))
            glow = table.stage.glow(keys.permanent(thing.id), controls)
            tiles.draw_tab(canvas, table.stage.objects.tiles[thing.id], tab, glow)
            table.stage.seen_at[thing.id] = tab
        controls.add(Spot(key, laid.rect, card=first.id, drop=drops))
        glow = table.stage.glow(key, controls) or (DANGER if laid.tile.attacking else None)
        if len(laid.pile.things) > 1:
            canvas.box(rect.move(4, -4), darker(laid.tile.tints[0], 0.55), 9, laid.tile.tints[0], 1)
        tiles.draw_tile(canvas, laid.tile, rect.center, rect.width, glow)
        for thing in laid.pile.things:
            table.stage.seen_at[thing.id] = centred(centre, *rect.size)
            table.stage.seen_as[thing.id] = laid.tile
            if thing is not first:
                table.glides.pin(thing.id, centre)


def _draw_mats(table: MagicTable, canvas: Canvas, places: dict[str, FRect]) -> None:
    far, near = places["far-field"], places["near-field"]
    key, zone = keys.BATTLEFIELD, far.union(near)
    # Among the lands: at the middle an arrow would seem to mean a step, or a creature.
    heart: FRect | None = FRect(near.left, near.centery, near.width, near.height / 2)
    if table.is_declaring_attack:
        key, zone = keys.FAR_SIDE, far if table.view.active == table.near else near
        heart = None
    lit = key in table.handling.targets(table.handling.held)
    hovered = canvas.controls.add(Spot(key, zone, drop=True, stop=lit, heart=heart))
    for mat in (far, near):
        edge = faded(CAN_PLAY, 255 if hovered else 110) if lit and zone.contains(mat) else None
        canvas.box(mat, faded(WHITE, 10), 18, edge, 2)

"""The middle of the mat: both Active Pokémon and both Benches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.language import _
from game.pokemon import events
from game.pokemon.options import Verb
from game.pokemon.view import Fighter
from game.ui.canvas import Canvas, centred
from game.ui.controls import Key, Spot
from game.ui.tables.collectible import piles, tray
from game.ui.tables.pokemon import attachments, fighters
from game.ui.tables.pokemon.gestures import ACTIVE, BENCH, FIELD, pokemon_key
from game.ui.tables.pokemon.places import BAR, Places
from game.ui.theme import CAN_PLAY, GOLD, WHITE, Colour, faded
from game.ui.widgets import cards, motion

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable

_MARKING = (120, 146, 230, 44)
_LUNGE = 46


def draw_field(table: PokemonTable, canvas: Canvas, places: Places) -> None:
    field = places.named["field"]
    _draw_markings(canvas, field, places)
    lit = _offers(table, FIELD, Verb.PLAY)
    hovered = canvas.controls.add(Spot(FIELD, field, drop=True, stop=lit))
    if lit:
        canvas.box(field, None, 22, GOLD if hovered else CAN_PLAY, 3)
    for seat in (table.far, table.near):
        _draw_spaces(table, canvas, places, seat)
        _draw_starters(table, canvas, places, seat)
    for seat in (table.far, table.near):
        side = table.staged.sides[seat]
        for fighter, rect in zip(side.bench, places.bench(seat, len(side.bench)), strict=False):
            _draw_fighter(table, canvas, fighter, rect, _lunge(table, places, fighter), False)
        if side.active is not None:
            aside = _lunge(table, places, side.active)
            _draw_fighter(table, canvas, side.active, places.active(seat), aside, True)


def _draw_markings(canvas: Canvas, field: FRect, places: Places) -> None:
    middle = places.active(0).union(places.active(1)).center
    radius = field.height / 2 - 8
    canvas.disc(middle, radius, None, _MARKING, 3)
    canvas.box((field.left, middle[1] - 1.5, middle[0] - radius - field.left, 3), _MARKING, 0)
    canvas.box(
        (middle[0] + radius, middle[1] - 1.5, field.right - middle[0] - radius, 3), _MARKING, 0
    )


def _offers(table: PokemonTable, target: Key, verb: Verb) -> bool:
    """Whether the thing in hand does this there."""
    found = table.handling.between(table.handling.held, target)
    return any(each.answers and each.answers[0].verb is verb for each in found)


def _draw_spaces(table: PokemonTable, canvas: Canvas, places: Places, seat: int) -> None:
    side, own = table.staged.sides[seat], seat == table.near
    taken = max(len(side.bench), len(side.starters) - 1)
    pointed = table.pointed_option(canvas.controls.hovered)
    benching = own and _offers(table, BENCH, Verb.BENCH)
    free = places.bench(seat, taken)[taken:]
    if own and free:
        canvas.controls.add(Spot(BENCH, free[0].unionall(free), drop=True, stop=benching))
    for index, rect in enumerate(free):
        lit = benching and index == 0
        piles.draw_space(canvas, rect, border=CAN_PLAY if lit else None)
        if lit and pointed is not None and pointed.verb is Verb.BENCH:
            fighters.draw_tile(table, canvas, pointed.card, rect, 0.6)
    if side.active is None and not side.starters:
        rect, lit = places.active(seat), own and _offers(table, ACTIVE, Verb.START)
        if own:
            canvas.controls.add(Spot(ACTIVE, rect, drop=True, stop=lit))
        label = _("Your Active Pokémon") if own else ""
        piles.draw_space(canvas, rect, label, CAN_PLAY if lit else None)
        if lit and pointed is not None:
            cards.draw(canvas, table.picture(pointed.card), rect.center, rect.width, alpha=0.6)


def _draw_starters(table: PokemonTable, canvas: Canvas, places: Places, seat: int) -> None:
    """They lie face down. Their owner reads their names, and may point at them."""
    starters = table.staged.sides[seat].starters
    spaces = (places.active(seat), *places.bench(seat, len(starters) - 1))
    for index, (card, space) in enumerate(zip(starters, spaces, strict=False)):
        rect = piles.card_in(space)
        if index:
            canvas.box(space, faded(WHITE, 9), 9)
        cards.draw(canvas, cards.BACK, rect.center, rect.width)
        if card is not None:
            canvas.controls.add(Spot(("starter", index), rect, card=card, stop=False))
            tray.tag(canvas, rect.midbottom, table.printed(card).name, space.width)


def _lunge(table: PokemonTable, places: Places, fighter: Fighter) -> Vector2:
    """An attacker leans towards its rival, and a Pokémon that is hit shakes."""
    beat, progress = table.timeline.current, table.timeline.progress
    event = beat.event if beat else None
    if isinstance(event, events.Attacked) and event.pokemon.id == fighter.id:
        own, rival = (places.active(seat).center for seat in (fighter.seat, 1 - fighter.seat))
        return motion.lunge(own, rival, progress**4, _LUNGE)
    if isinstance(event, events.Damaged) and event.pokemon.id == fighter.id and event.amount:
        return motion.shake(progress, 22)
    return Vector2()


def _draw_fighter(
    table: PokemonTable, canvas: Canvas, fighter: Fighter, home: FRect, aside: Vector2, active: bool
) -> None:
    key, controls = pokemon_key(fighter.id), canvas.controls
    reach = FRect(home.topleft, (home.width, home.height + BAR))
    hovered = controls.add(Spot(key, reach, card=table.inspection(fighter), drop=True))
    if key == table.handling.held and controls.dragging and not active:
        piles.draw_space(canvas, home)
        return
    rect = centred(table.glides.towards(key, home.center) + aside, *home.size)
    draw = fighters.draw_active if active else fighters.draw_benched
    draw(table, canvas, fighter, rect, _glow(table, key, hovered))
    attachments.draw_offered(table, canvas, fighter, rect)
    for gesture in table.handling.between(key, None):
        if gesture.answers and (mark := table.mark(gesture.answers[0])):
            tray.draw_mark(canvas, (rect.centerx, rect.top + 66), mark)


def _glow(table: PokemonTable, key: Key, hovered: bool) -> Colour | None:
    handling = table.handling
    if key == handling.held:
        return GOLD
    found = handling.between(handling.held, key) if handling.held else handling.between(key, None)
    # A Trainer that is for no Pokémon may be let go over one, but does not light it.
    aimed = any(
        each.answers and (len(each.answers) > 1 or each.answers[0].verb is not Verb.PLAY)
        for each in found
    )
    return None if not aimed or table.animating else GOLD if hovered else CAN_PLAY


def draw_carried(table: PokemonTable, canvas: Canvas, places: Places) -> None:
    """The Benched Pokémon that is being dragged forward."""
    for fighter in table.staged.sides[table.near].bench:
        key = pokemon_key(fighter.id)
        if key == table.handling.held and canvas.controls.dragging:
            place = table.glides.pin(key, canvas.controls.pointer)
            fighters.draw_benched(
                table, canvas, fighter, centred(place, *places.bench(table.near)[0].size), GOLD
            )

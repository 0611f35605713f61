"""Showing what happened, one event at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.engine.events import Event
from game.engine.language import _
from game.pokemon import events, wording
from game.pokemon.cards import Zone
from game.pokemon.events import Moved
from game.pokemon.view import View
from game.ui.canvas import Canvas
from game.ui.sound import Sound
from game.ui.tables.collectible import flourishes, piles, tray
from game.ui.tables.pokemon import fighters, staging, trays
from game.ui.tables.pokemon.places import Places
from game.ui.theme import CAN_PLAY, DANGER, GOLD, PARCHMENT, Colour, lighter
from game.ui.widgets import cards, flights, hand, notices, particles
from game.ui.widgets.arrows import arrow
from game.ui.widgets.effects import Cue
from game.ui.widgets.flights import Berth
from game.ui.widgets.pops import pop

if TYPE_CHECKING:
    from game.ui.tables.pokemon.table import PokemonTable

_SECONDS: dict[type, tuple[float, float]] = {
    Moved: (0.4, 0.55),
    events.Shown: (1.2, 2.2),
    events.Shuffled: (0.45, 0.45),
    events.Mulligan: (2.2, 2.2),
    events.Tossed: (1.8, 1.8),
    events.TurnedUp: (1.5, 1.5),
    events.TurnBegan: (0.9, 0.8),
    events.Flipped: (1.2, 1.2),
    events.Evolved: (0.4, 0.7),
    events.Switched: (0.25, 0.7),
    events.Used: (0.4, 1.1),
    events.Attacked: (0.5, 1.2),
    events.Failed: (0.9, 0.9),
    events.Damaged: (0.75, 0.85),
    events.Healed: (0.6, 0.7),
    events.Afflicted: (0.6, 0.8),
    events.Recovered: (0.5, 0.6),
    events.Shielded: (0.7, 0.7),
    events.KnockedOut: (0.9, 1.0),
    events.SuddenDeath: (2.6, 2.6),
}
"""In the viewer's own turn, and in someone else's, which must be taken in."""
_READING = 1.0
"""For a Trainer that someone else has played."""
_FACE_UP = (Zone.PLAYED, Zone.STADIUM, Zone.BENCH, Zone.ACTIVE, Zone.ATTACHED)
_SOUNDS: dict[type, Sound] = {
    events.Shuffled: Sound.SHUFFLE,
    events.Tossed: Sound.COIN,
    events.Flipped: Sound.COIN,
    events.TurnedUp: Sound.CARD,
    events.Evolved: Sound.SPELL,
    events.Used: Sound.SPELL,
    events.Afflicted: Sound.SPELL,
    events.Switched: Sound.LAY,
    events.Healed: Sound.HEAL,
    events.Recovered: Sound.HEAL,
    events.KnockedOut: Sound.SHATTER,
}
_LAID = 0.12
"""For a card that the viewer has carried to its place."""
_ATTACHED = 44


class Beat(NamedTuple):
    event: Event
    view: View
    """The table while it is shown."""
    own: bool
    untold: Sequence[Event]
    """The events that the log must not give away yet."""
    still: bool = False
    """A pause after the event."""
    carried: bool = False
    """The viewer has just put the card there, so it need not fly."""


def beats(
    view: View, happened: Sequence[Event], final: View, viewer: int | None
) -> Iterator[tuple[Beat, float]]:
    for index, event in enumerate(happened):
        untold = happened[index + (not isinstance(event, events.Flipped | events.Tossed)) :]
        before, view = view, staging.after(view, event, final)
        own = viewer == (getattr(event, "seat", viewer) if view.setting_up else view.player)
        seconds = _SECONDS.get(type(event), (0, 0))[not own]
        if isinstance(event, Moved):
            played = event.origin.zone is Zone.HAND and event.to.zone in _FACE_UP
            if event.cards and own and played:
                yield Beat(event, view, own, untold, carried=True), _LAID
            elif event.cards:
                seconds *= 1 + 0.12 * (min(flights.MOST, len(event.cards)) - 1)
                # The viewer's hand makes room for what is on its way.
                shown = view if _is_for(event, viewer) else staging.departed(before, event)
                yield Beat(event, shown, own, untold), seconds
            if not own and (
                event.to.zone in (Zone.PLAYED, Zone.STADIUM) or _revealed(event, viewer)
            ):
                yield Beat(event, view, own, untold, still=True), _READING
        elif isinstance(event, events.Shown) and (
            not event.cards or None in event.cards or (own and final.browsing)
        ):
            continue
        elif seconds:
            yield Beat(event, view, own, untold), seconds


def _is_for(event: Moved, viewer: int | None) -> bool:
    return event.to.zone is Zone.HAND and event.seat == viewer


def cue(beat: Beat) -> Cue | None:
    match beat.event:
        case Moved() if beat.still:
            return None
        case Moved(origin=origin, to=to) if (origin.zone, to.zone) == (Zone.PRIZES, Zone.HAND):
            return Cue(Sound.POINT)
        case Moved(to=to) if to.zone in _FACE_UP:
            return Cue(Sound.LAY, 0 if beat.carried else flights.LANDS)
        case Moved():
            return Cue(Sound.CARD)
        case events.Damaged(amount=amount) if amount:
            return Cue(Sound.HIT)
        case events.TurnBegan() if beat.own:
            return Cue(Sound.TURN)
    sound = _SOUNDS.get(type(beat.event))
    return sound and Cue(sound)


def _revealed(event: Moved, viewer: int | None) -> bool:
    """Whether another's hand has openly gained cards."""
    return (
        event.to.zone is Zone.HAND
        and event.seat != viewer
        and bool(event.cards)
        and None not in event.cards
    )


def featured(beat: Beat) -> int | None:
    """The card that an event is about."""
    match beat.event:
        case events.Attacked(card=card) | events.Used(card=card):
            return card
        case Moved(cards=(card, *_others), to=to) if to.zone in _FACE_UP or beat.still:
            return card
    return None


def draw_beat(table: PokemonTable, canvas: Canvas, places: Places, play: FRect) -> None:
    beat, progress = table.timeline.current, table.timeline.progress
    if beat is None:
        return
    names, field = table.setup.names, places.named["field"]
    if table.timeline.first("particles"):
        _set_off(table, places, beat)
    match event := beat.event:
        case Moved():
            if not (beat.still or beat.carried):
                _draw_flight(table, canvas, places, beat, event)
        case events.Mulligan(seat, shown):
            title = _("Mulligan: {name} has no Basic Pokémon").format(name=names[seat])
            flourishes.show_cards(canvas, play, title, [table.picture(card) for card in shown])
        case events.Shown(seat, zone, known):
            pictures = [table.picture(card) for card in known if card is not None]
            flourishes.show_cards(canvas, play, trays.pile_title(zone, names[seat]), pictures)
        case events.Shuffled(seat):
            deck = piles.card_in(places.of(seat, "deck"))
            flights.riffle(canvas, Berth(deck.center, deck.width), progress)
            pop(canvas, _("Shuffled"), deck.center, PARCHMENT, progress, 28)
        case events.Flipped(_seat, heads, status):
            middle = places.active(0).union(places.active(1)).center
            flourishes.coin(canvas, middle, heads, progress)
            if status is not None:
                below = middle[0], middle[1] + 160
                fighters.status_pill(canvas, status, wording.status_name(status), below)
        case events.Tossed(winner):
            middle = places.active(0).union(places.active(1)).center
            flourishes.coin(canvas, middle, winner == 0, progress)
            call = _("Heads: {one} starts. Tails: {other} starts.")
            tray.tag(canvas, (middle[0], field.top), call.format(one=names[0], other=names[1]), 900)
        case events.TurnedUp(first):
            detail = _("The Pokémon are turned face up.")
            title = _("{name} goes first").format(name=names[first])
            notices.banner(canvas, field, title, detail, progress)
        case events.TurnBegan(seat, turn):
            title = _("Your turn") if beat.own else names[seat]
            notices.banner(canvas, field, title, _("Turn {n}").format(n=turn), progress)
        case events.SuddenDeath():
            detail = _("Both have won at once. A new game, for one Prize, decides.")
            notices.banner(canvas, field, _("Sudden Death"), detail, progress)
        case _:
            _draw_on_pokemon(canvas, places, beat, progress)


def _draw_flight(
    table: PokemonTable, canvas: Canvas, places: Places, beat: Beat, event: Moved
) -> None:
    start, end = (_berth(places, beat.view, event.seat, at) for at in (event.origin, event.to))
    if not beat.own and event.to.zone in _FACE_UP and not beat.view.setting_up:
        arrow(canvas, start.centre, end.centre, short=50)
    row = [each.card for each in table.hand()] if _is_for(event, table.sight.viewer) else []
    keys = hand.keys_of(row)
    for card, progress in flights.staggered(event.cards, table.timeline.progress):
        picture = cards.BACK if card is None else table.picture(card)
        if card is not None and card in row:
            index = len(row) - 1 - row[::-1].index(card)
            row[index] = None
            flights.deliver(canvas, table.glides, keys[index], picture, start, progress)
        else:
            flights.fly(canvas, picture, start, end, progress)


def _berth(places: Places, view: View, seat: int, place: events.Place) -> Berth:
    zone, centre = place.zone, places.point(view, seat, place)
    if zone is Zone.HAND:
        return Berth(centre, hand.WIDTH if seat == places.near else piles.FAN_WIDTH)
    if zone is Zone.ATTACHED:
        return Berth(centre, _ATTACHED)
    if zone is Zone.ACTIVE:
        return Berth(centre, places.active(seat).width, view.setting_up)
    hidden = zone in (Zone.DECK, Zone.PRIZES) or (zone is Zone.BENCH and view.setting_up)
    return Berth(centre, piles.card_in(places.of(seat, "deck")).width, hidden)


def _set_off(table: PokemonTable, places: Places, beat: Beat) -> None:
    """The sparks of a beat, which outlast it."""
    effects, event, who = table.effects, beat.event, getattr(beat.event, "pokemon", None)
    if isinstance(event, Moved) and not beat.still:
        delay = 0 if beat.carried else flights.LANDS * table.timeline.seconds
        if event.to.zone in _FACE_UP:
            particles.land(effects, places.point(beat.view, event.seat, event.to), 96, GOLD, delay)
        elif (event.origin.zone, event.to.zone) == (Zone.PRIZES, Zone.HAND):
            particles.glitter(effects, places.of(event.seat, "prizes"), GOLD)
    rect = places.pokemon(beat.view, who.id) if isinstance(who, events.Who) else None
    if rect is None:
        return
    match event:
        case events.Damaged(amount=amount) if amount:
            particles.strike(effects, rect, DANGER)
        case events.KnockedOut():
            particles.strike(effects, rect, PARCHMENT)
            particles.crumble(effects, rect, table.printed(event.pokemon.card).colour)
        case events.Evolved():
            particles.strike(effects, rect, GOLD)
            particles.glitter(effects, rect, GOLD)
        case events.Healed() | events.Recovered() | events.Used() | events.Afflicted():
            particles.glitter(effects, rect, _words(beat)[2])


def _draw_on_pokemon(canvas: Canvas, places: Places, beat: Beat, progress: float) -> None:
    event, who = beat.event, getattr(beat.event, "pokemon", None)
    rect = (places.pokemon(beat.view, who.id) if who else None) or places.named["stadium"]
    text, note, colour = _words(beat)
    spot = rect.centerx, rect.top + min(130, rect.height * 0.7)
    if isinstance(event, events.Attacked):
        arrow(canvas, rect.center, places.active(1 - event.pokemon.seat).center, DANGER, 30)
    numeric = isinstance(event, events.Damaged | events.Healed) and event.amount > 0
    pop(canvas, text, spot, colour, progress, 84 if numeric else 44)
    if note:
        pop(canvas, note, (spot[0], spot[1] + 58), PARCHMENT, progress, 34)


def _words(beat: Beat) -> tuple[str, str, Colour]:
    """What rises from a Pokémon, and a smaller note under it."""
    kit = beat.view.kit
    match beat.event:
        case events.Attacked(_who, card, index):
            return wording.attack_name(kit, card, index), "", GOLD
        case events.Used(_seat, card, index):
            return wording.ability_name(kit, card, index), "", CAN_PLAY
        case events.Damaged(_who, amount, _cause, weak, resisted) if amount:
            notes = [_("Weakness")] * weak + [_("Resistance")] * resisted
            return f"−{amount}", " · ".join(notes), DANGER
        case events.Damaged():
            return _("No damage"), "", PARCHMENT
        case events.Healed(_who, amount):
            return f"+{amount}", "", lighter(fighters.HEALTHY, 0.4)
        case events.Afflicted(_who, status):
            return wording.status_name(status), "", lighter(fighters.STATUSES[status][1], 0.5)
        case events.Recovered(_who, status):
            return _("Recovered"), wording.status_name(status), CAN_PLAY
        case events.Evolved():
            return _("Evolution"), "", GOLD
        case events.Switched(retreat=retreat):
            return _("Retreat") if retreat else _("Forward!"), "", PARCHMENT
        case events.KnockedOut():
            return _("Knock Out"), "", DANGER
        case events.Shielded():
            return _("Protected"), "", PARCHMENT
    return _("It fails"), "", PARCHMENT

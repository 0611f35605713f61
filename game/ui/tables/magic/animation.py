"""The beats in which a step is shown, each with the table as it stands at that moment."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.events import Event
from game.magic import events
from game.magic.model.terms import Step, Zone
from game.magic.sight import Thing, View
from game.ui.sound import Sound
from game.ui.tables.magic.objects import named_by
from game.ui.widgets.effects import Cue

_NUMBERS = (events.Damaged, events.LifeChanged, events.CountersChanged, events.Prevented)
_GIVEN_UP = (events.Why.COST, events.Why.SACRIFICED, events.Why.LOOSE_AURA)


class Beat(NamedTuple):
    together: tuple[Event, ...]
    view: View

    @property
    def event(self) -> Event:
        return self.together[0]


def beats(before: View, after: View, happened: Sequence[Event]) -> Iterator[tuple[Beat, float]]:
    """Things that happen at once, such as combat damage, share a beat."""
    view = before._replace(prompt=None, shown=after.shown)
    for _kind, group in groupby(happened, _simultaneity):
        together = tuple(group)
        for event in together:
            view = _advanced(view, after, event)
        if seconds := max(_seconds(event, after.seat) for event in together):
            yield Beat(together, view), seconds


def dies(event: Event) -> bool:
    if not isinstance(event, events.Moved) or event.why in _GIVEN_UP:
        return False
    return (event.origin, event.destination) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)


def cue(beat: Beat) -> Cue | None:
    sounds = filter(None, (_sound(event, beat.view.seat) for event in beat.together))
    sound = max(sounds, key=lambda each: each.value, default=None)
    return sound and Cue(sound)


def _sound(event: Event, viewer: int | None) -> Sound | None:
    match event:
        case events.TurnBegan(seat) if seat == viewer:
            return Sound.TURN
        case events.Moved(destination=Zone.BATTLEFIELD) | events.Attacked() | events.Blocked():
            return Sound.LAY
        case events.Moved():
            return Sound.SHATTER if dies(event) else Sound.CARD
        case events.Stacked():
            return Sound.SPELL
        case events.Damaged():
            return Sound.HIT
        case events.LifeChanged(change=change):
            return Sound.HEAL if change > 0 else Sound.HIT
        case events.Shuffled():
            return Sound.SHUFFLE
        case events.Flipped():
            return Sound.COIN
    return None


def _simultaneity(event: Event) -> object:
    if isinstance(event, _NUMBERS):
        return _NUMBERS
    if isinstance(event, events.Moved):
        return event.origin, event.destination
    return event.how if isinstance(event, events.Stacked) else id(event)


def _seconds(event: Event, viewer: int | None) -> float:
    own = getattr(event, "seat", None) == viewer
    match event:
        case events.TurnBegan():
            return 0.8
        case events.Stacked(how=events.Stacking.TRIGGERED):
            return 0.6
        case events.Stacked():
            return 0.3 if own else 1.1
        case events.Attacked(attacks=pairs) | events.Blocked(blocks=pairs):
            return 0 if not pairs else 0.3 if own else 0.9
        case (
            events.Moved(destination=Zone.STACK)
            | events.Moved(why=events.Why.MULLIGAN | events.Why.DEALT)
        ):
            return 0
        case events.Moved(destination=Zone.BATTLEFIELD):
            return 0.15 if own else 0.45
        case events.Moved(origin=Zone.BATTLEFIELD):
            return 0.65 if dies(event) else 0.45
        case events.Moved() | events.Shuffled():
            return 0.4
        case events.Shown(cards=shown):
            return 1.6 if any(who.card for who in shown) and not own else 0
        case events.Failed() | events.Flipped():
            return 1.1
        case events.Befell(fate=events.Fate.REGENERATED | events.Fate.INDESTRUCTIBLE):
            return 0.7
    return 0.65 if isinstance(event, _NUMBERS) else 0


def _advanced(view: View, after: View, event: Event) -> View:
    """What an event names takes its final state; the rest waits for its own event."""
    named = {who.id for who in named_by(event)}
    match event:
        case events.TurnBegan(seat, turn):
            view = view._replace(active=seat, turn=turn, step=Step.UNTAP)
            named = {thing.id for thing in view.battlefield}
        case events.StepBegan(step=step):
            view = view._replace(step=step)
        case events.LifeChanged(seat=seat, life=life):
            view = _with_side(view, seat, life=life)
        case events.Stacked(id=number):
            waiting = tuple(item for item in view.stack if item.id != number)
            view = view._replace(stack=(*waiting, *(i for i in after.stack if i.id == number)))
            named = {thing.id for thing in after.battlefield if thing.tapped}
        case events.Moved():
            view = _moved(view, after, event)
    final = {thing.id: thing for thing in after.battlefield if thing.id in named}
    return view._replace(battlefield=tuple(final.get(each.id, each) for each in view.battlefield))


def _with_side(view: View, seat: int, **changes: object) -> View:
    sides = list(view.sides)
    sides[seat] = sides[seat]._replace(**changes)  # type: ignore[arg-type]
    return view._replace(sides=tuple(sides))


def _moved(view: View, after: View, event: events.Moved) -> View:
    staying = tuple(thing for thing in view.battlefield if thing.id != event.was)
    card, seat = event.what.card, event.seat
    if event.destination is Zone.BATTLEFIELD and card is not None:
        staying += (Thing(event.what.id, card, card, Zone.BATTLEFIELD, seat, seat),)
    if Zone.HAND in (event.origin, event.destination):
        view = _with_side(view, seat, hand=after.sides[seat].hand)
    stack = tuple(item for item in view.stack if item.id != event.was)
    return view._replace(battlefield=staying, stack=stack)

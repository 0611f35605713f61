"""The plain things that befall a permanent: tapping, attaching, counters, leaving combat."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.magic.events import Befell, CountersChanged, Fate
from game.magic.model.amounts import Event
from game.magic.model.terms import Zone
from game.magic.objects import SEATS, Happening, Ids, look_up
from game.magic.state import Game
from game.magic.triggers import notice

_BATTLEFIELD = Zone.BATTLEFIELD
IN_PLAY = (_BATTLEFIELD, Zone.ARRIVING)


def in_play(state: Game, things: Iterable[int]) -> Ids:
    return tuple(
        [each for each in things if each in state.objects and state.objects[each].zone in IN_PLAY]
    )


def turn_sideways(state: Game, things: Iterable[int], tapped: bool) -> Ids:
    """Tap or untap those that are not so already, and say which those were."""
    objects, turned, seen = state.objects, [], []
    for thing in things:
        found = objects.get(thing)
        if found is not None and found.tapped != tapped and found.zone in IN_PLAY:
            objects[thing] = replace(found, tapped=tapped)
            turned.append(thing)
            if found.zone is _BATTLEFIELD:  # One that enters tapped never becomes tapped (603.2d).
                seen.append(thing)
    if turned:
        state.touch()
    if state.events is not None:
        for thing in seen:
            state.emit(Befell, state.who(thing), Fate.TAPPED if tapped else Fate.UNTAPPED)
    event = Event.TAPS if tapped else Event.UNTAPS
    if seen and (event in state.board.listeners or event in state.recalled):
        notice(state, [Happening(event, each) for each in seen])
    return tuple(turned)


def set_tapped(state: Game, things: Ids, tapped: bool) -> None:
    turn_sideways(state, things, tapped)


def leave_combat(state: Game, thing: int) -> None:
    """506.4. Whatever it blocked stays blocked."""
    for foe in state.objects[thing].foes:
        if foe in state.objects:
            state.update(foe, foes=tuple(each for each in state.objects[foe].foes if each != thing))
    state.update(thing, attacking=None, blocked=False, blocking=False, struck=False, foes=())


def attach(state: Game, thing: int, host: int | None) -> None:
    state.update(thing, host=host, stamp=state.tick())
    state.reshape()
    if host is None:
        state.emit(Befell, state.who(thing), Fate.UNATTACHED)
    else:
        state.emit(Befell, state.who(thing), Fate.ATTACHED, state.who(host))


def change_counters(state: Game, thing: int, kind: str, change: int) -> int:
    """Add or remove counters, past any replacement. The result is how many."""
    counters = state.counters(thing)
    before = look_up(counters, kind, 0)
    change = max(change, -before)
    if not change:
        return 0
    kept = [pair for pair in counters if pair[0] != kind]
    counters = tuple(sorted([*kept, (kind, before + change)] if before + change else kept))
    if thing in SEATS:
        state.alter(thing, counters=counters)
    else:
        state.update(thing, counters=counters)
    state.reshape()
    if state.object(thing).zone is not Zone.ARRIVING:
        state.emit(CountersChanged, state.who(thing), kind, change)
        if change > 0:
            notice(state, [Happening(Event.GETS_COUNTERS, thing, amount=change, counter=kind)])
        elif Event.LOSES_COUNTER in state.board.listeners or Event.LOSES_COUNTER in state.recalled:
            notice(state, [Happening(Event.LOSES_COUNTER, thing, amount=1, counter=kind)] * -change)
    return abs(change)

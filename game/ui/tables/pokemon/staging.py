"""The table between two positions: each event is applied to a view, for its animation to show.

Only what can be seen at a glance is kept up. The true view takes over when the last one ends.
"""

from collections.abc import Callable, Sequence
from typing import Any

from game.engine.events import Event
from game.pokemon import events
from game.pokemon.cards import ENERGY, Kind, Zone
from game.pokemon.events import Moved, Who
from game.pokemon.view import Fighter, View
from game.ui.tables.pokemon.gestures import find

_PILES = (Zone.DECK, Zone.HAND, Zone.DISCARD, Zone.PRIZES, Zone.LOST, Zone.HELD)
_IN_PLAY = (Zone.ACTIVE, Zone.BENCH)


def after(view: View, event: Event, final: View) -> View:
    match event:
        case Moved():
            return _arrived(departed(view, event), event, final)
        case events.Damaged(who, amount):
            return _changed(view, who, lambda it: it._replace(damage=it.damage + amount))
        case events.KnockedOut(who):
            return _changed(view, who, lambda it: it._replace(damage=max(it.damage, it.hp)))
        case events.Healed(who, amount):
            return _changed(view, who, lambda it: it._replace(damage=max(0, it.damage - amount)))
        case events.Afflicted(who, status):
            return _changed(view, who, lambda it: it._replace(statuses=it.statuses | {status}))
        case events.Recovered(who, status):
            return _changed(view, who, lambda it: it._replace(statuses=it.statuses - {status}))
        case events.Evolved(who):
            hp = view.kit.cards[who.card].hp
            return _changed(view, who, lambda it: it._replace(card=who.card, hp=hp))
        case events.Switched(who):
            side = view.sides[who.seat]
            bench = (side.active if each.id == who.id else each for each in side.bench)
            return _with(
                view, who.seat, active=find(view, who.id), bench=tuple(filter(None, bench))
            )
        case events.TurnedUp(_first, pokemon):
            for seat in range(len(view.sides)):
                own = [_fresh(view, who) for who in pokemon if who.seat == seat]
                view = _with(view, seat, starters=(), active=own[0], bench=tuple(own[1:]))
            return view
        case events.TurnBegan(seat, turn):
            view = view._replace(player=seat, turn=turn, setting_up=False)
            return view._replace(attached=False, supported=False, retreated=False)
        case events.SuddenDeath():
            return undealt(final)
    return view


def undealt(view: View) -> View:
    """A set-up with every card still in its deck."""
    for seat, side in enumerate(view.sides):
        cards = len(side.deck + side.hand + side.starters + side.prizes)
        view = _with(view, seat, deck=(None,) * cards, hand=(), starters=(), prizes=())
    return view


def departed(view: View, event: Moved) -> View:
    """With the cards gone from where they were, and not yet anywhere else."""
    zone, who = event.origin
    if view.sides[event.seat].held and event.to.zone is not Zone.HELD:
        # An effect picks cards up without a word, and tells of the whole move when it ends.
        zone = Zone.HELD
    if zone in _PILES:
        pile = getattr(view.sides[event.seat], zone.value)
        return _with(view, event.seat, **{zone.value: _without(pile, event.cards)})
    if zone is Zone.STADIUM:
        return view._replace(stadium=None)
    if zone is Zone.PLAYED:
        return view._replace(played=None)
    if who is None:
        return view
    if zone in _IN_PLAY:
        return _changed(view, who, lambda _it: None)
    return _changed(view, who, lambda it: _stripped(it, event.cards))


def _arrived(view: View, event: Moved, final: View) -> View:
    (zone, who), side = event.to, view.sides[event.seat]
    if zone in _PILES:
        return _with(view, event.seat, **{zone.value: getattr(side, zone.value) + event.cards})
    if zone is Zone.STADIUM:
        return view._replace(stadium=event.cards[0])
    if zone is Zone.PLAYED:
        return view._replace(played=event.cards[0])
    if who is None:
        return _with(view, event.seat, starters=side.starters + event.cards)
    if zone is Zone.ATTACHED:
        return _changed(view, who, lambda it: _dressed(it, event.cards, final))
    if find(view, who.id) is not None:
        return view
    if zone is Zone.ACTIVE:
        return _with(view, who.seat, active=_fresh(view, who))
    return _with(view, who.seat, bench=(*view.sides[who.seat].bench, _fresh(view, who)))


def _without(pile: Sequence[int | None], cards: Sequence[int | None]) -> tuple[int | None, ...]:
    """A card that the viewer did not know to be there stands for one that was face down."""
    left = list(pile)
    for card in cards:
        if left:
            left.remove(next((each for each in (card, None) if each in left), left[0]))
    return tuple(left)


def _with(view: View, seat: int, **changes: Any) -> View:
    sides = list(view.sides)
    sides[seat] = sides[seat]._replace(**changes)
    return view._replace(sides=tuple(sides))


def _changed(view: View, who: Who, change: Callable[[Fighter], Fighter | None]) -> View:
    side = view.sides[who.seat]
    active, *bench = (
        change(each) if each and each.id == who.id else each for each in (side.active, *side.bench)
    )
    return _with(view, who.seat, active=active, bench=tuple(filter(None, bench)))


def _fresh(view: View, who: Who) -> Fighter:
    card = view.kit.cards[who.card]
    return Fighter(
        id=who.id,
        seat=who.seat,
        card=who.card,
        cards=(who.card,),
        energy=(),
        units=(),
        tool=None,
        hp=card.hp,
        damage=0,
        statuses=frozenset(),
        poison=1,
        types=card.types,
        retreat=card.retreat,
        effects=(),
    )


def _stripped(fighter: Fighter, cards: Sequence[int | None]) -> Fighter:
    energy, units = list(fighter.energy), list(fighter.units)
    for card in cards:
        if card is not None and card in energy:
            del units[energy.index(card)]
            energy.remove(card)
    tool = None if fighter.tool in cards else fighter.tool
    return fighter._replace(energy=tuple(energy), units=tuple(units), tool=tool)


def _dressed(fighter: Fighter, cards: Sequence[int | None], final: View) -> Fighter:
    later = find(final, fighter.id) or fighter
    provided = dict(zip(later.energy, later.units, strict=True))
    for card in cards:
        if card is None:
            continue
        printed = final.kit.cards[card]
        if printed.kind in ENERGY:
            units = (*fighter.units, provided.get(card, printed.provides))
            fighter = fighter._replace(energy=(*fighter.energy, card), units=units)
        elif printed.kind is Kind.TOOL:
            fighter = fighter._replace(tool=card)
    return fighter

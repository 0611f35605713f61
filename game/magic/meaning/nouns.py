"""The objects and players that each kind of reference names."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.engine.effort import work
from game.magic.meaning.lookup import MEANINGS, amount, consulted, means, named, passes, seats
from game.magic.model.references import (
    ControllerOf,
    Every,
    HostOf,
    Only,
    OpponentOf,
    OwnerOf,
    Role,
    SourceOf,
    Target,
    TargetsOf,
    The,
    Those,
    Together,
    Top,
)
from game.magic.model.terms import Zone
from game.magic.objects import NOBODY, SEATS, Ids, Scope, look_up

if TYPE_CHECKING:
    from game.magic.state import Game

_EVERYWHERE = (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD, Zone.EXILE)


def _distinct(things: Iterable[int | None]) -> Ids:
    return tuple(dict.fromkeys(each for each in things if each is not None and each != NOBODY))


def _host(state: Game, thing: int) -> int | None:
    found = state.object(thing)
    return None if found.zone is Zone.EXILE else found.host


def _exiled(state: Game, scope: Scope) -> Ids:
    exile = state.pile(Zone.EXILE, 0) + state.pile(Zone.EXILE, 1)
    return tuple(each for each in exile if state.objects[each].host == scope.this)


_ROLES: dict[Role, Callable[[Game, Scope], Ids]] = {
    Role.THIS: lambda state, scope: (scope.this,),
    Role.HOST: lambda state, scope: _distinct([_host(state, scope.this)]),
    Role.YOU: lambda state, scope: (scope.you,),
    Role.OPPONENT: lambda state, scope: (1 - scope.you,),
    Role.PLAYERS: lambda state, scope: state.turn_order,
    Role.ACTIVE: lambda state, scope: (state.active,),
    Role.DEFENDING: lambda state, scope: (1 - state.active,),
    Role.SUBJECT: lambda state, scope: scope.subject,
    Role.OTHER: lambda state, scope: scope.other,
    Role.CANDIDATE: lambda state, scope: () if scope.candidate == NOBODY else (scope.candidate,),
    Role.EXILED: _exiled,
}


@means(The)
def _the(state: Game, scope: Scope, ref: The) -> Ids:
    return _ROLES[ref.role](state, scope)


@means(Every)
def _every(state: Game, scope: Scope, ref: Every) -> Ids:
    whose = state.turn_order if ref.whose is None else seats(state, scope, ref.whose)
    things: list[int] = []
    for zone in _EVERYWHERE if ref.zone is None else (ref.zone,):
        if zone is Zone.BATTLEFIELD:
            control = state.board.control
            things += [each for each in state.battlefield if control[each] in whose]
        elif zone is Zone.STACK:
            things += [each for each in state.stack if state.objects[each].controller in whose]
        else:
            things += [each for seat in whose for each in state.pile(zone, seat)]
    work(3 + len(things) + len(state.battlefield) // 10)
    test, passing = ref.filter, MEANINGS[type(ref.filter)]
    return tuple([each for each in things if passing(state, scope, test, each)])


@means(Target)
def _target(state: Game, scope: Scope, ref: Target) -> Ids:
    return next((pick.things for pick in scope.picks if pick.slot == ref.slot), ())


@means(Those)
def _those(state: Game, scope: Scope, ref: Those) -> Ids:
    return look_up(scope.names, ref.name, ())


@means(Top)
def _top(state: Game, scope: Scope, ref: Top) -> Ids:
    return tuple(
        card
        for seat in seats(state, scope, ref.whose)
        for card in state.library(seat)[: max(0, amount(state, scope, ref.count))]
    )


@means(Together)
def _together(state: Game, scope: Scope, ref: Together) -> Ids:
    return _distinct(each for part in ref.refs for each in named(state, scope, part))


@means(Only)
def _only(state: Game, scope: Scope, ref: Only) -> Ids:
    among = named(state, scope, ref.among)
    return tuple([each for each in among if passes(state, scope, ref.filter, each)])


@means(ControllerOf)
def _controller_of(state: Game, scope: Scope, ref: ControllerOf) -> Ids:
    return _distinct(map(state.controller, consulted(state, scope, ref.of)))


@means(OwnerOf)
def _owner_of(state: Game, scope: Scope, ref: OwnerOf) -> Ids:
    things = consulted(state, scope, ref.of)
    return _distinct(each if each in SEATS else state.object(each).owner for each in things)


@means(OpponentOf)
def _opponent_of(state: Game, scope: Scope, ref: OpponentOf) -> Ids:
    return tuple(1 - seat for seat in seats(state, scope, ref.of))


@means(HostOf)
def _host_of(state: Game, scope: Scope, ref: HostOf) -> Ids:
    return _distinct(_host(state, each) for each in named(state, scope, ref.of))


@means(SourceOf)
def _source_of(state: Game, scope: Scope, ref: SourceOf) -> Ids:
    sources = [state.source_of(each) for each in named(state, scope, ref.of)]
    spells = [gone for each in sources if (gone := state.gone.get(each)) and gone.object.play]
    became = [each.successor for each in spells if each.successor is not None]
    return (*sources, *(it for it in became if state.object(it).zone is Zone.BATTLEFIELD))


@means(TargetsOf)
def _targets_of(state: Game, scope: Scope, ref: TargetsOf) -> Ids:
    return _distinct(
        target for each in named(state, scope, ref.of) for target in targets_of(state, scope, each)
    )


def targets_of(state: Game, scope: Scope, item: int) -> Ids:
    play = state.object(item).play
    picks = [pick for part in play.parts for pick in part.picks] if play else []
    if item == scope.this and scope.ability is None and scope.picks:
        picks = list(scope.picks)
    return tuple(each for pick in picks for each in pick.things)

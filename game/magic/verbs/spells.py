"""Countering, copying, redirecting and casting spells."""

from msgspec.structs import replace

from game.magic import affording, aiming, casting, plays
from game.magic.events import Failed, Failure, Stacking, Why
from game.magic.frames import does, later, report
from game.magic.meaning import named, present, seats
from game.magic.meaning.lookup import means
from game.magic.model import effects as e
from game.magic.model.amounts import Event
from game.magic.model.changes import Act
from game.magic.model.references import TargetableBy
from game.magic.model.terms import Ref, Type, Zone
from game.magic.objects import Happening, Ids, Object, Part, Scope
from game.magic.options import Route
from game.magic.priority import play_land
from game.magic.resolution import take_off
from game.magic.restrictions import cannot
from game.magic.state import Game
from game.magic.targets import all_targets, still_legal
from game.magic.triggers import notice


def _on_the_stack(state: Game, ref: Ref) -> Ids:
    return tuple(each for each in present(state, state.scope, ref) if each in state.stack)


@does(e.Counter)
def _counter(state: Game, effect: e.Counter) -> None:
    by, countered = state.scope.item, list[int]()
    for item in _on_the_stack(state, effect.what):
        safe = cannot(state, item, Act.BE_COUNTERED, by)
        failure = Failure.UNCOUNTERABLE if safe else Failure.COUNTERED
        is_spell = state.source_of(item) == item
        state.emit(Failed, state.controller(item), state.who(item), is_spell, failure)
        countered += [] if safe else [item]
    spells = [each for each in countered if state.source_of(each) == each]
    report(state, [each for each in countered if each not in spells])
    state.push(later(notice, tuple(Happening(Event.COUNTERS_SPELL, by, it) for it in spells)))
    take_off(state, tuple(countered), effect.to, Why.COUNTERED)


@does(e.CopySpell)
def _copy_spell(state: Game, effect: e.CopySpell) -> None:
    """With every choice made for it, even if it has left the stack (706.9)."""
    aims = () if effect.aimed_at is None else present(state, state.scope, effect.aimed_at)
    for original in named(state, state.scope, effect.what):
        for seat in reversed(seats(state, state.scope, effect.who)):
            state.push(later(_put_a_copy, original, seat, effect.new_targets, aims))


def _put_a_copy(state: Game, original: int, seat: int, new_targets: bool, aims: Ids) -> None:
    found = state.object(original)
    if found.play is None:
        return
    item = state.tick()
    this = item if found.play.scope.ability is None else found.play.scope.this
    play = affording.with_scope(found.play, you=seat, this=this, item=item)
    if aims:
        play = replace(play, parts=tuple(_aimed_at(part, aims) for part in play.parts))
    copy = Object(item, None, found.card, Zone.STACK, seat, seat, stamp=item, play=play)
    state.add(replace(copy, x=found.x, kicks=found.kicks))
    report(state, [item])
    if new_targets:
        aiming.retarget(state, item, seat, True, None, Stacking.COPIED)
    else:
        aiming.proclaim(state, play, Stacking.COPIED, all_targets(play))


def _aimed_at(part: Part, aims: Ids) -> Part:
    picks = (replace(pick, things=aims) if pick.things else pick for pick in part.picks)
    return replace(part, picks=tuple(picks))


@means(TargetableBy)
def _targetable_by(state: Game, scope: Scope, test: TargetableBy, thing: int) -> bool:
    spells = (state.object(each).play for each in named(state, scope, test.spell))
    return any(
        all(
            still_legal(state, play, aimed) == aimed.picks
            for aimed in (_aimed_at(part, (thing,)) for part in play.parts)
        )
        for play in spells
        if play is not None
    )


@does(e.Retarget)
def _retarget(state: Game, effect: e.Retarget) -> None:
    only = None if effect.to is None else present(state, state.scope, effect.to)
    for item in _on_the_stack(state, effect.what):
        aiming.retarget(state, item, state.scope.you, effect.optional, only, Stacking.RETARGETED)


def can_play_free(state: Game, seat: int, thing: int, lands: bool) -> bool:
    found = state.objects.get(thing)
    if found is None or found.index is None or found.zone in (Zone.BATTLEFIELD, Zone.STACK):
        return False
    if Type.LAND not in found.card.types:
        return plays.can_cast(state, seat, thing, Route.FREE)
    has_a_drop = seat == state.active and plays.land_permit(state, seat) is not None  # 305.3
    return lands and has_a_drop and not cannot(state, seat, Act.PLAY_LAND, thing)


@does(e.CastFree)
def _cast_free(state: Game, effect: e.CastFree) -> None:
    for seat in seats(state, state.scope, effect.who)[:1]:
        things = present(state, state.scope, effect.what)
        state.push(*[later(_play_free, seat, each, effect.lands) for each in things])


def _play_free(state: Game, seat: int, thing: int, lands: bool) -> None:
    if can_play_free(state, seat, thing, lands):
        report(state, [thing])
        state.note(follows=(*state.scope.follows, thing))
        if Type.LAND in state.objects[thing].card.types:
            play_land(state, seat, thing)
        else:
            casting.cast(state, seat, thing, Route.FREE)

"""Targets: which an effect has, which can be chosen, and which are still legal (114, 608.2b)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.engine.effort import work
from game.magic.meaning import amount, holds, present
from game.magic.model.amounts import KICKED, Untrue
from game.magic.model.cards import Triggered
from game.magic.model.effects import Divide, Establish
from game.magic.model.joining import If, Modal
from game.magic.model.references import Every, Target, Together
from game.magic.model.terms import Amount, Effect, Quoted, Record, Ref, Zone, walk
from game.magic.objects import SEATS, Ids, Part, Pick, Play, Scope
from game.magic.restrictions import can_target
from game.magic.state import Game


def _mentions(value: object, kicked: bool) -> Iterator[Record]:
    """The records that belong to this spell or ability, not to abilities that it makes."""
    if isinstance(value, If) and value.condition in (KICKED, Untrue(KICKED)):
        taken = value.then if kicked == (value.condition == KICKED) else value.otherwise
        yield from _mentions(taken, kicked)
    elif isinstance(value, Establish):
        made = value.ability
        own = (made.when, made.condition) if isinstance(made, Triggered) else made
        yield from walk((own, value.duration))
    elif isinstance(value, Record) and not isinstance(value, Quoted):
        yield value
        for field in value.__struct_fields__:
            yield from _mentions(getattr(value, field), kicked)
    elif isinstance(value, tuple):
        for each in value:
            yield from _mentions(each, kicked)


@lru_cache(maxsize=4096)
def targets_in(effect: Effect, kicked: bool) -> tuple[Target, ...]:
    found = {each.slot: each for each in _mentions(effect, kicked) if isinstance(each, Target)}
    return tuple(found[slot] for slot in sorted(found))


@lru_cache(maxsize=4096)
def divisions_in(effect: Effect, kicked: bool) -> dict[int, Amount]:
    """By slot."""
    divides = [each for each in _mentions(effect, kicked) if isinstance(each, Divide)]
    return {each.among.slot: each.amount for each in divides if isinstance(each.among, Target)}


@lru_cache(maxsize=4096)
def _leans_on_others(target: Target) -> bool:
    return target.another or any(isinstance(each, Target) for each in walk(target.among))


def own_targets(scope: Scope, effect: Effect) -> tuple[Target, ...]:
    """A delayed trigger does not choose again those that it was given."""
    found = targets_in(effect, scope.kicks > 0)
    if not scope.picks:
        return found
    return tuple(each for each in found if all(each.slot != pick.slot for pick in scope.picks))


def with_picks(scope: Scope, picks: tuple[Pick, ...]) -> Scope:
    return replace(scope, picks=scope.picks + picks) if picks else scope


def candidates(state: Game, scope: Scope, target: Target) -> Ids:
    things = present(state, scope, target.among)
    if target.another:
        taken = {each for pick in scope.picks if pick.slot < target.slot for each in pick.things}
        things = tuple(each for each in things if each not in taken)
    return tuple([each for each in things if can_target(state, scope, each)])


def bounds(state: Game, scope: Scope, effect: Effect, target: Target) -> tuple[int, int | None]:
    least = max(0, amount(state, scope, target.least))
    most = None if target.most is None else max(0, amount(state, scope, target.most))
    divided = divisions_in(effect, scope.kicks > 0).get(target.slot)
    if divided is None:
        return least, most
    total = max(0, amount(state, scope, divided))  # Each gets at least one (601.2d).
    return min(least, total), total if most is None else min(most, total)


def open_choices(
    state: Game, scope: Scope, effect: Effect, targets: tuple[Target, ...]
) -> Iterator[int]:
    """The candidates for the first of these that leave the others something to choose."""
    first, rest = targets[0], targets[1:]
    things = candidates(state, scope, first)
    if first.most != 1 or not any(map(_leans_on_others, rest)):
        return iter(things)
    return (
        each
        for each in things
        if _can_fill(state, with_picks(scope, (Pick(first.slot, (each,)),)), effect, rest)
    )


def _has_a_candidate(state: Game, scope: Scope, among: Ref) -> bool:
    """Stops at the first, and so costs little however full the battlefield is."""
    things: Iterable[int]
    if type(among) is Together:
        return any(_has_a_candidate(state, scope, each) for each in reversed(among.refs))
    if type(among) is Every and among.zone is Zone.BATTLEFIELD:
        things = (it for it in reversed(state.battlefield) if holds(state, scope, among, it))
    else:
        things = present(state, scope, among)
    return any(can_target(state, scope, each) for each in things)


def _can_fill(state: Game, scope: Scope, effect: Effect, targets: tuple[Target, ...]) -> bool:
    if not targets:
        return True
    work(10 + len(state.battlefield))
    least = bounds(state, scope, effect, targets[0])[0]
    if least == len(targets) == 1 and not targets[0].another:
        return _has_a_candidate(state, scope, targets[0].among)
    choices = open_choices(state, scope, effect, targets) if least else iter(())
    things = tuple([each for _count, each in zip(range(least), choices, strict=False)])
    return len(things) == least and _can_fill(
        state, with_picks(scope, (Pick(targets[0].slot, things),)), effect, targets[1:]
    )


def can_aim(state: Game, scope: Scope, effect: Effect) -> bool:
    """Whether all its targets can be chosen; for a modal effect, those of enough modes."""
    if type(effect) is Modal:
        return sum(can_aim(state, scope, mode.effect) for mode in effect.modes) >= effect.least
    return _can_fill(state, scope, effect, own_targets(scope, effect))


def still_legal(state: Game, play: Play, part: Part) -> tuple[Pick, ...]:
    scope = with_picks(play.scope, part.picks)
    kept = []
    for target, pick in zip(own_targets(play.scope, part.effect), part.picks, strict=True):
        legal = [
            place
            for place, thing in enumerate(pick.things)
            if (thing in SEATS or thing in state.objects)
            and holds(state, scope, target.among, thing)
            and can_target(state, scope, thing)
        ]
        things = tuple(pick.things[place] for place in legal)
        shares = tuple(pick.shares[place] for place in legal) if pick.shares else ()
        kept.append(
            Pick(pick.slot, things, shares, tuple(it for it in pick.things if it not in things))
        )
    return tuple(kept)


def all_targets(play: Play) -> Ids:
    return tuple([each for part in play.parts for pick in part.picks for each in pick.things])

"""Whether an announced spell or ability can be completed: its total cost, targets and X (601.2)."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.magic.meaning import amount, is_true, passes
from game.magic.model.amounts import X
from game.magic.model.cards import CostsMore, XPaidWith, abilities_of
from game.magic.model.changes import SpellsCost
from game.magic.model.costs import Cost, Mana
from game.magic.model.references import THIS, TargetsOf
from game.magic.model.terms import Effect, walk
from game.magic.objects import Part, Play
from game.magic.paying import can_pay
from game.magic.restrictions import rules
from game.magic.state import Game
from game.magic.targets import can_aim, targets_in, with_picks

MOST_X = 999


@lru_cache(maxsize=4096)
def has_x(cost: Cost) -> bool:
    return bool(cost.mana.xs) or X in walk((cost.payments, cost.times))


@lru_cache(maxsize=4096)
def aims_by_x(effect: Effect) -> bool:
    return X in walk(targets_in(effect, True) + targets_in(effect, False))


def total_cost(state: Game, play: Play) -> Cost:
    """With every increase, and then every reduction (601.2e)."""
    scope, cost = play.scope, play.cost
    if scope.ability is not None:
        return cost
    more = 0
    for rule, speaker in rules(state, scope.you, SpellsCost):
        if passes(state, speaker, rule.what, scope.this):
            more += amount(state, speaker, rule.more, scope.this)
    for own in abilities_of(state.objects[scope.this].card, CostsMore):
        aimed = with_picks(scope, tuple(pick for part in play.parts for pick in part.picks))
        if is_true(state, aimed, own.condition):
            change = amount(state, aimed, own.amount)
            # "For each target beyond the first" is no discount for having none.
            more += max(0, change) if TargetsOf(THIS) in walk(own.amount) else change
    mana = cost.mana
    for rule_of_x in abilities_of(state.objects[scope.this].card, XPaidWith):
        # A reduction is worth most on the part that only one colour can pay.
        points = mana.xs * scope.x + min(0, more)
        more = max(0, more) + min(0, points)
        mana = Mana(mana.generic, mana.symbols + (rule_of_x.symbol,) * points)
    if not more and mana is cost.mana:
        return cost
    generic = max(0, mana.generic + mana.xs * scope.x + more)
    return replace(cost, mana=replace(mana, generic=generic, xs=0))


def is_affordable(state: Game, play: Play) -> bool:
    scope = play.scope
    return can_pay(state, scope, scope.you, total_cost(state, play), scope.this)


def _can_aim_all(state: Game, play: Play) -> bool:
    return all(can_aim(state, play.scope, part.effect) for part in play.parts)


def can_complete(state: Game, play: Play) -> bool:
    if play.has_x and any(aims_by_x(part.effect) for part in play.parts):
        return bool(values_of_x(state, play))
    return is_affordable(state, play) and _can_aim_all(state, play)


def is_open_mode(state: Game, play: Play, mode: Effect) -> bool:
    """X is announced after the modes (601.2b), so any value that can be paid for will do."""
    if play.has_x and aims_by_x(mode):
        return bool(values_of_x(state, replace(play, parts=(Part(mode),))))
    return can_aim(state, play.scope, mode)


def with_scope(play: Play, **fields: int) -> Play:
    return replace(play, scope=replace(play.scope, **fields))


def values_of_x(state: Game, play: Play) -> list[int]:
    most = largest(lambda x: is_affordable(state, with_scope(play, x=x)))
    values = list(range(most + 1))
    if any(aims_by_x(part.effect) for part in play.parts):
        return [x for x in values if _can_aim_all(state, with_scope(play, x=x))]
    return values


def largest(will_do: Callable[[int], bool]) -> int:
    """The largest number that will do, where all below it will too; -1 if not even 0 will."""
    beyond = 1
    while beyond <= MOST_X and will_do(beyond):
        beyond *= 2
    numbers = range(min(beyond, MOST_X + 1))
    return bisect_left(numbers, True, lo=beyond // 2, key=lambda each: not will_do(each)) - 1

"""All the mana that a player could raise for one thing, and whether it is enough."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.engine.effort import work
from game.magic import budget, payments
from game.magic.budget import Bill, Spring, bills
from game.magic.mana import Yield, plain_mana, yields_of
from game.magic.meaning import passes
from game.magic.model.amounts import Event
from game.magic.model.cards import Card
from game.magic.model.costs import NO_MANA, Mana
from game.magic.model.terms import Keyword, Type
from game.magic.objects import NOBODY, Earmarked, Ids, Scope
from game.magic.options import ManaAbility
from game.magic.restrictions import is_sick
from game.magic.state import Game

CONVOKING = -9
"""Stands for the place of an ability, when a creature is tapped for convoke (702.49)."""
_CONVOKE, _CREATURE, _LAND = Keyword.CONVOKE, Type.CREATURE, Type.LAND
_TAPPED_FOR_MANA = Event.TAPPED_FOR_MANA
CONVERSIONS = 3
"""How many sources that themselves cost mana are counted on for one payment."""


class Purse(Struct, frozen=True):
    """All the mana that could go towards one thing."""

    pool: str
    free: list[Spring]
    """Those that need only be tapped."""
    all: list[Spring]
    """Those, and then the ones with a price that is not mana."""
    converters: list[Yield]
    most: int


class Supply(NamedTuple):
    """What a player's permanents could add now."""

    plain: list[Spring]
    """Those that need only be tapped, for mana that pays for anything."""
    others: list[list[Yield]]


@lru_cache(maxsize=8192)
def _plain_spring(thing: int, ways: tuple[tuple[int, str], ...]) -> Spring:
    return Spring.of([Yield(ManaAbility(thing, place, mana), mana) for place, mana in ways])


class _Sources(Struct):
    """One player's permanents with mana abilities."""

    each: list[tuple[int, str | None, bool]]
    """Its id, its totals if it is plain, and whether it is a creature."""
    unusual: bool = False
    """Whether any is not plain."""


def _sources(state: Game) -> tuple[_Sources, _Sources]:
    board = state.board
    found: tuple[_Sources, _Sources] | None = board.derived.get("sources")
    if found is None:
        found = board.derived["sources"] = (_Sources([]), _Sources([]))
        cards, simple = board.cards, _TAPPED_FOR_MANA not in board.listeners
        unusual = board.rules.keys() | board.silenced
        for thing, controller in board.control.items():
            card = cards[thing]
            if card.abilities or _LAND in card.types:
                totals = _totals(card)
                if totals != "":
                    plain = totals if simple and thing not in unusual else None
                    found[controller].each.append((thing, plain, _CREATURE in card.types))
                    if plain is None:
                        found[controller].unusual = True
    return found


@lru_cache(maxsize=4096)
def _totals(card: Card) -> str | None:
    ways = plain_mana(card)
    return None if ways is None else "/".join([mana for _place, mana in ways])


def has_unusual_sources(state: Game, seat: int) -> bool:
    return _sources(state)[seat].unusual


def wallet(state: Game, seat: int) -> str | None:
    """A player's mana as `budget.pays` takes it, if all of it is plain. Most often it is."""
    player, objects = state.players[seat], state.objects
    if player.earmarked:
        return None
    found = [*player.pool]
    for thing, totals, is_creature in _sources(state)[seat].each:
        if totals is None:
            return None
        if not objects[thing].tapped and not (is_creature and is_sick(state, thing)):
            found.append(totals)
    found.sort()
    return " ".join(found)


def supply(state: Game, seat: int) -> Supply:
    found: Supply | None = state.memo.get(("supply", seat))
    if found is None:
        found = state.memo["supply", seat] = Supply([], [])
        objects, cards = state.objects, state.board.cards
        for thing, totals, is_creature in _sources(state)[seat].each:
            if totals is not None:
                if not objects[thing].tapped and not (is_creature and is_sick(state, thing)):
                    found.plain.append(_plain_spring(thing, plain_mana(cards[thing])))
                continue
            yields = [
                each
                for each in yields_of(state, seat, thing)
                if each.price is None
                or payments.can_make(state, state.scope_of(thing), seat, each.price.payments)
            ]
            if yields:
                found.others.append(yields)
    return found


def suits(state: Game, seat: int, mana: Yield | Earmarked, purpose: int) -> bool:
    if mana.only_for is None:
        return True
    source = mana.source if isinstance(mana, Earmarked) else mana.option.source
    return purpose != NOBODY and passes(state, Scope(seat, source), mana.only_for, purpose)


def purse(state: Game, seat: int, purpose: int = NOBODY, reserved: Ids = ()) -> Purse:
    """`purpose` is the spell, or the source of the ability; `reserved` are needed otherwise."""
    found = state.objects.get(purpose)
    convoking = (
        found is not None and _CONVOKE in found.card.keywords and not state.is_permanent(purpose)
    )
    usual: Purse | None = state.memo.get(("purse", seat))
    if usual is not None and not convoking and not (reserved and _draws_on(usual, reserved)):
        return usual
    player, (free, others) = state.players[seat], supply(state, seat)
    work(5 + len(free) // 4 + 10 * len(others))
    free = [each for each in free if each.source not in reserved] if reserved else free[:]
    particular = bool(player.earmarked or reserved or convoking)
    either, priced, converters = free[:], [], []
    for yields in others:
        if yields[0].option.source in reserved:
            continue
        particular |= any(each.only_for is not None for each in yields)
        yields = [each for each in yields if each.total and suits(state, seat, each, purpose)]
        converters += [each for each in yields if each.price and each.price.mana.value]
        direct = [each for each in yields if not (each.price and each.price.mana.value)]
        if costless := [each for each in direct if each.price is None]:
            free.append(Spring.of(costless))
            either.append(Spring.of(sorted(direct, key=lambda each: bool(each.price))))
        elif direct:
            priced.append(Spring.of(direct))
    if convoking:
        helpers = _convokers(state, seat, {*reserved, *(each.source for each in either + priced)})
        free, either = free + helpers, either + helpers
    pool, springs = player.pool, either + priced
    for each in player.earmarked:
        pool += each.kind * suits(state, seat, each, purpose)
    most = len(pool) + sum([each.most for each in springs] + [len(it.total) for it in converters])
    money = Purse(pool, free, springs, converters, most)
    if not particular:
        state.memo["purse", seat] = money
    return money


def _draws_on(money: Purse, things: Ids) -> bool:
    return bool(money.converters) or any(each.source in things for each in money.all)


def _convokers(state: Game, seat: int, busy: set[int]) -> list[Spring]:
    return [
        Spring.of([Yield(ManaAbility(thing, CONVOKING, kind), kind) for kind in kinds])
        for thing, controller in state.board.control.items()
        if controller == seat and thing not in busy and not state.objects[thing].tapped
        if Type.CREATURE in state.card(thing).types
        for kinds in [sorted(map(str, state.card(thing).colours)) or ["C"]]
    ]


def covers(
    bill: Bill, pool: str, springs: list[Spring], converters: list[Yield], depth: int
) -> bool:
    if budget.is_enough(bill, pool, springs):
        return True
    for way in converters if depth else ():
        after = after_using(way, bill, pool, springs)
        rest = [each for each in converters if each.option.source != way.option.source]
        if after is not None and covers(bill, *after, rest, depth - 1):
            return True
    return False


def after_using(
    way: Yield, bill: Bill, pool: str, springs: list[Spring]
) -> tuple[str, list[Spring]] | None:
    """The pool and the springs that are left once a priced source has been used towards a bill."""
    springs = [each for each in springs if each.source != way.option.source]
    price = bills(way.price.mana if way.price else NO_MANA)[0]
    dearness = budget.keeping_open([Mana(0, tuple("/".join(pip) for pip in bill.pips))], {})
    found = budget.plan(price, pool, springs, dearness)
    if found is None:
        return None
    tapped = {each.option.source for each in found.taps}
    floating = pool + "".join(each.total for each in found.taps)
    spent = spending(price, floating, "".join(bill.pips))
    for kind in spent:
        floating = floating.replace(kind, "", 1)
    return floating + way.total, [each for each in springs if each.source not in tapped]


@lru_cache(maxsize=4096)
def spending(bill: Bill, pool: str, wanted: str) -> str:
    """The mana of a sufficient pool that pays a bill, sparing the kinds most wanted."""
    found = budget.plan(bill, pool, ())
    assert found is not None
    for kind in found.spare:
        pool = pool.replace(kind, "", 1)
    spare = sorted(found.spare, key=lambda kind: (kind != "C", wanted.count(kind)))
    return pool + "".join(spare[: bill.generic])


def affords(money: Purse, mana: Mana, by_life: int) -> bool:
    for bill in bills(mana, by_life):
        if len(bill.pips) + bill.generic <= money.most and covers(
            bill, money.pool, money.all, money.converters, CONVERSIONS
        ):
            return True
    return False

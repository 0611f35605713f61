"""Which sources to tap for a mana cost: whether any will do, and which keep most options open."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from game.engine.effort import work
from game.magic.mana import Yield
from game.magic.model.costs import Mana
from game.magic.options import ManaAbility


class Bill(NamedTuple):
    """A mana cost with no choices left but which mana to use."""

    pips: tuple[str, ...]
    """For each coloured symbol, the kinds that pay it."""
    generic: int


class Spring(Struct, frozen=True):
    """The yields of one permanent, of which it gives one."""

    source: int
    yields: tuple[Yield, ...]
    kinds: frozenset[str]
    most: int
    totals: str
    """Those of its yields, with strokes between them."""

    @classmethod
    def of(cls, yields: Sequence[Yield]) -> "Spring":
        totals = "/".join([each.total for each in yields])
        return cls(yields[0].option.source, tuple(yields), *_extent(totals), totals)


@lru_cache(maxsize=1024)
def _extent(totals: str) -> tuple[frozenset[str], int]:
    return frozenset(totals) - {"/"}, max(map(len, totals.split("/")))


class Plan(Struct, frozen=True):
    taps: tuple[Yield, ...]
    spare: str
    """What is floating once the coloured symbols are paid."""


Dearness = Callable[[Sequence[Spring], Sequence[Spring]], list[float]]
"""What it would cost in options to use up each of some springs, when these are left."""

_first = itemgetter(0)


@lru_cache(maxsize=4096)
def bills(mana: Mana, by_life: int = 0) -> tuple[Bill, ...]:
    """The ways to read a cost, cheapest first, when so many Phyrexian symbols are paid in life."""
    phyrexian = [each[0] for each in mana.symbols if each.endswith("P")]
    twos = [each[-1] for each in mana.symbols if each.startswith("2")]
    fixed = [each.replace("/", "") for each in mana.symbols if each[0] != "2" and each[-1] != "P"]
    work(2 ** len(twos) * math.comb(len(phyrexian), by_life) * (5 + len(mana.symbols)))
    found = [
        Bill(tuple(sorted([*fixed, *kept, *coloured], key=len)), mana.generic + 2 * doubled)
        for doubled in range(len(twos) + 1)
        for coloured in itertools.combinations(twos, len(twos) - doubled)
        for kept in itertools.combinations(phyrexian, len(phyrexian) - by_life)
    ]
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=4096)
def phyrexian_symbols(mana: Mana) -> int:
    return sum([each[-1] == "P" for each in mana.symbols])


def plan(
    bill: Bill, pool: str, springs: Sequence[Spring], dearness: Dearness | None = None
) -> Plan | None:
    """Mana in the pool is used first. Without `dearness`, so are the earlier springs."""
    if len(pool) + sum([each.most for each in springs]) < len(bill.pips) + bill.generic:
        return None
    for pip in set(bill.pips):
        could = sum([each.most for each in springs if not each.kinds.isdisjoint(pip)])
        if could + sum(map(pool.count, pip)) < bill.pips.count(pip):
            return None
    return next(_plans(bill.pips, bill.generic, pool, list(springs), dearness), None)


def is_enough(bill: Bill, pool: str, springs: Sequence[Spring]) -> bool:
    return _is_enough(bill, " ".join([*pool, *sorted([each.totals for each in springs])]))


@lru_cache(maxsize=32768)
def pays(wallet: str, mana: Mana) -> bool:
    """Whether a cost can be met from springs with these totals, with spaces between them."""
    return any(_is_enough(bill, wallet) for bill in bills(mana))


@lru_cache(maxsize=16384)
def _is_enough(bill: Bill, wallet: str) -> bool:
    """Which permanents they are makes no difference to that."""
    totals = wallet.split()
    extents = list(map(_extent, totals))
    most = sum([each[1] for each in extents])
    if most < len(bill.pips) + bill.generic:
        return False
    if most > len(totals):
        anything = ManaAbility(0, 0, "")
        springs = [Spring.of([Yield(anything, it) for it in each.split("/")]) for each in totals]
        return plan(bill, "", springs) is not None
    # Each gives one mana, so this is a matching, and Hall's condition decides it.
    for kinds, needed in _demands(bill.pips):
        if len([each for each, _most in extents if not each.isdisjoint(kinds)]) < needed:
            return False
    return True


@lru_cache(maxsize=1024)
def _demands(pips: tuple[str, ...]) -> list[tuple[str, int]]:
    """For each group of different symbols: the kinds that pay any of them, and their number."""
    different = sorted(set(pips))
    return [
        ("".join(group), sum(map(pips.count, group)))
        for size in range(1, len(different) + 1)
        for group in itertools.combinations(different, size)
    ]


def _plans(
    pips: tuple[str, ...], generic: int, pool: str, springs: list[Spring], dearness: Dearness | None
) -> Iterator[Plan]:
    work(5 + len(springs))
    if not pips:
        taps = _for_generic(generic - len(pool), springs, dearness)
        if taps is not None:
            yield Plan(taps, pool)
        return
    pip = pips[0]
    floating = [kind for kind in pip if kind in pool]
    for kind in floating:
        yield from _plans(pips[1:], generic, pool.replace(kind, "", 1), springs, dearness)
    if len(floating) == len(pip):
        return
    able = [each for each in springs if not each.kinds.isdisjoint(pip)]
    if dearness is not None and len(able) > 1:
        able = [
            it for _price, it in sorted(zip(dearness(able, springs), able, strict=True), key=_first)
        ]
    tried = set()
    for spring in able:
        if spring.totals in tried:
            continue
        tried.add(spring.totals)
        rest = [each for each in springs if each is not spring]
        for way in spring.yields:
            for kind in pip:
                if kind in way.total:
                    left = pool + way.total.replace(kind, "", 1)
                    for found in _plans(pips[1:], generic, left, rest, dearness):
                        yield Plan((way, *found.taps), found.spare)


def _for_generic(
    due: int, springs: list[Spring], dearness: Dearness | None
) -> tuple[Yield, ...] | None:
    if sum([each.most for each in springs]) < due:
        return None
    taps = []
    springs = springs[:] if due > 0 else springs
    while due > 0:
        place = 0
        if dearness is not None and len(springs) > 1:
            prices = [
                price / each.most + 100 * max(0, each.most - due)
                for price, each in zip(dearness(springs, springs), springs, strict=True)
            ]
            place = prices.index(min(prices))
        spring = springs.pop(place)
        taps.append(next(each for each in spring.yields if len(each.total) == spring.most))
        due -= spring.most
    return tuple(taps)


def keeping_open(wanted: Sequence[Mana], other_uses: Mapping[int, float]) -> Dearness:
    """A spring is dear if the costs still `wanted` need its colours, or it has other uses."""
    texts = ["".join(cost.symbols) for cost in wanted]
    needs: dict[str, tuple[float, int]] = {}

    def scarcity(kind: str, have: int) -> float:
        if kind not in needs:
            counts = [text.count(kind) for text in texts if kind in text]
            needs[kind] = 0.2 + len(counts), max(counts, default=0)
        demand, greatest = needs[kind]
        return 0.0 if kind == "C" else demand / have + 5 * (have <= greatest)

    def dearness(springs: Sequence[Spring], left: Sequence[Spring]) -> list[float]:
        supply = "".join([kind for each in left for kind in each.kinds])
        prices = {
            kinds: math.fsum([scarcity(kind, supply.count(kind)) for kind in kinds])
            for kinds in {each.kinds for each in springs}
        }
        return [prices[each.kinds] + other_uses.get(each.source, 0.0) for each in springs]

    return dearness

"""Blocks must obey as many requirements as the restrictions allow (509.1c).

Blockers bear on each other only through the attackers that care how many block them, so the best
that can be done is found blocker by blocker, keeping one score for each tally of those attackers.
"""

import itertools
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.engine.effort import work
from game.magic.model.changes import Act, Limit, Must
from game.magic.objects import Ids, Pairs
from game.magic.restrictions import cannot, concerns, fewest_blockers, limits, rules
from game.magic.state import Game

_IMPOSSIBLE = -1


class _Blocker(NamedTuple):
    merits: Pairs[int, int]
    """For each attacker that it could block, the requirements which name that block."""
    duties: int
    """The requirements that any block obeys."""
    capacity: int
    needs_company: bool
    blocking: Ids


class _Counted(NamedTuple):
    """An attacker that cares how many block it."""

    id: int
    fewest: int
    most: int | None
    duties: int


def _musts(state: Game, thing: int, act: Act, other: int | None) -> int:
    """How many requirements name this other party; for `None`, how many name none."""
    return sum(
        rule.act is act
        and (rule.what is None) == (other is None)
        and concerns(state, scope, rule.what, thing, other)
        for rule, scope in rules(state, thing, Must)
    )


def _blocker(state: Game, thing: int, among: Ids) -> _Blocker:
    work(5 * len(among))
    return _Blocker(
        tuple(
            (it, _musts(state, thing, Act.BLOCK, it) + _musts(state, it, Act.BE_BLOCKED, thing))
            for it in among
        ),
        _musts(state, thing, Act.BLOCK, None),
        1 + sum(limits(state, thing, Limit.EXTRA_BLOCKS)),
        cannot(state, thing, Act.BLOCK_ALONE),
        state.objects[thing].foes,
    )


def _counted(state: Game, attackers: Ids) -> list[_Counted]:
    found = [
        _Counted(
            each,
            fewest_blockers(state, each),
            min(limits(state, each, Limit.MOST_BLOCKERS), default=None),
            _musts(state, each, Act.BE_BLOCKED, None),
        )
        for each in attackers
    ]
    return [each for each in found if each[1:] != (1, None, 0)]


def _completions(
    blocker: _Blocker, counted: set[int], ignored: set[int], finished: bool
) -> Iterator[Ids]:
    room = 0 if finished else blocker.capacity - len(blocker.blocking)
    left = [it for it, _merit in sorted(blocker.merits, key=lambda it: -it[1])]
    left = [it for it in left if it not in blocker.blocking and it not in ignored]
    options = [it for it in left if it not in counted][:room] + [it for it in left if it in counted]
    for size in range(min(room, len(options)) + 1):
        yield from (blocker.blocking + more for more in itertools.combinations(options, size))


def _twins(blockers: list[_Blocker], counted: list[_Counted]) -> list[list[_Counted]]:
    """Attackers that every blocker treats alike need not be told apart."""
    merits = [dict(each.merits) for each in blockers]
    groups: dict[Hashable, list[_Counted]] = {}
    for each in counted:
        blocked = any(each.id in blocker.blocking for blocker in blockers)
        likeness = (each[1:], *[merit.get(each.id) for merit in merits])
        groups.setdefault(each.id if blocked else likeness, []).append(each)
    return list(groups.values())


def _matters(attacker: _Counted, blockers: list[_Blocker]) -> bool:
    """Otherwise nothing is lost by leaving it unblocked."""
    return attacker.duties > 0 or any(
        each.duties
        or each.needs_company
        or attacker.id in each.blocking
        or dict(each.merits).get(attacker.id)
        for each in blockers
    )


def _best(blockers: list[_Blocker], counted: list[_Counted], finished: bool = False) -> int:
    """The most requirements that legal blocks which include those already made can obey."""
    ignored = {each.id for each in counted if not _matters(each, blockers)}
    groups = _twins(blockers, [each for each in counted if each.id not in ignored])
    counted = [each for group in groups for each in group]
    ends = list(itertools.pairwise([0, *itertools.accumulate(map(len, groups))]))
    caps = [each.fewest if each.most is None else each.most + 1 for each in counted]
    places = {each.id: place for place, each in enumerate(counted)}
    # A tally ends with the company: 0 if nobody blocks, 1 if one does who may not alone, else 2.
    scores = {(0,) * (len(counted) + 1): 0}
    # The blocks already made come first, so that they open no choices that would be dead ends.
    for blocker in sorted(blockers, key=lambda each: not each.blocking):
        merits, before, scores = dict(blocker.merits), scores, {}
        for blocks in _completions(blocker, set(places), ignored, finished):
            gain = sum(merits[each] for each in blocks) + blocker.duties * bool(blocks)
            company = (2 - blocker.needs_company) * bool(blocks)
            work(len(before) * (3 + len(counted)))
            for tally, score in before.items():
                counts = list(tally)
                for place in [places[each] for each in blocks if each in places]:
                    counts[place] = min(counts[place] + 1, caps[place])
                ordered = [count for start, end in ends for count in sorted(counts[start:end])]
                after = (*ordered, min(2, tally[-1] + company))
                scores[after] = max(scores.get(after, 0), score + gain)
    return max(
        (
            score + sum(each.duties for count, each in pairs if count)
            for tally, score in scores.items()
            for pairs in [list(zip(tally, counted, strict=False))]
            if tally[-1] != 1 and all(_is_legal(count, each) for count, each in pairs)
        ),
        default=_IMPOSSIBLE,
    )


def _is_legal(count: int, attacker: _Counted) -> bool:
    return not count or attacker.fewest <= count <= (
        count if attacker.most is None else attacker.most
    )


def obeying(
    state: Game, possible: Pairs[int, Ids], still_open: Pairs[int, Ids]
) -> tuple[Pairs[int, Ids], bool]:
    """The open blocks after which the best can still be done, and whether it has been done."""
    blockers = {thing: _blocker(state, thing, among) for thing, among in possible}
    counted = _counted(
        state, tuple(dict.fromkeys(it for _thing, among in possible for it in among))
    )
    best = _best(list(blockers.values()), counted)
    kinds = {
        it.id: group[0].id for group in _twins(list(blockers.values()), counted) for it in group
    }
    known: dict[Hashable, bool] = {}

    def keeps_the_best(thing: int, attacker: int) -> bool:
        blocker = blockers[thing]
        likeness = (blocker, kinds.get(attacker), dict(blocker.merits)[attacker])
        if likeness not in known:
            trial = blockers | {thing: blocker._replace(blocking=(*blocker.blocking, attacker))}
            known[likeness] = _best(list(trial.values()), counted) == best
        return known[likeness]

    rows = [
        (thing, tuple(it for it in among if keeps_the_best(thing, it)))
        for thing, among in still_open
    ]
    done = _best(list(blockers.values()), counted, finished=True) == best
    return tuple(row for row in rows if row[1]), done

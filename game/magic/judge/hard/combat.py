"""The attacks and blocks that are worth playing out, each with its score in the quick model."""

import math
from collections.abc import Iterator, Sequence

from game.engine.decision import Decision
from game.engine.tactics import Plan
from game.magic import attacking, blocking, plays
from game.magic.judge import fighting
from game.magic.judge.answers import legal_attack, likeness
from game.magic.judge.skirmish import Blocks, Skirmish
from game.magic.model.amounts import Event
from game.magic.options import DONE, Ask, Block
from game.magic.state import Game

Scored = dict[Plan, float]

_DOUBTFUL = 3.5
"""How much worse than the best an attack or a block may seem, and still be played out."""
_SURPRISE = 3.0
"""How much more, where there are tricks or triggers that the quick model does not know."""
_BOLDNESS = (0.0, 1.5)
"""Other weights for the counter-attack."""
_PRICES = (0.1, 0.6, 1.2, 3.0)
"""Of a point of damage."""
_CROWD = 12
"""With more creatures than this, they are not tried one by one."""
_TRIGGERS = (Event.ATTACKS, Event.BLOCKS, Event.BLOCKED, Event.UNBLOCKED, Event.DEALS_DAMAGE)


def _slack(state: Game, seat: int, thorough: bool) -> float:
    if thorough:
        return math.inf
    triggers = any(each in state.board.listeners for each in _TRIGGERS)
    return _DOUBTFUL + _SURPRISE * bool(triggers or plays.plays(state, seat, leisure=False))


def attacks(state: Game, decision: Decision, most: int, thorough: bool) -> Scored:
    """The usual one, bolder and warier ones, and those that differ from it by one creature."""
    offensive = fighting.Offensive(state, *attacking.able_attackers(state), wary=True)
    best, usual = offensive.best(), offensive.caution
    found = [best]
    for offensive.caution in _BOLDNESS:
        found.append(offensive.refined(max(offensive.plain_choices(), key=offensive.score), 1))
    offensive.caution = usual
    optional = [it.id for it in offensive.ours.attackers if it.id not in offensive.must]
    near = [best ^ {it} for it in optional[:_CROWD] if it in best or state.card(it).power > 0]
    # In a crowd: all but the sturdiest few, which stay at home.
    frail = sorted(optional, key=lambda it: state.card(it).toughness)
    frail = [each for each in frail if state.card(each).power > 0]
    near += [offensive.must.union(frail[: len(frail) * it // 4]) for it in (2, 3) if frail[5:]]
    others = sorted([*offensive.plain_choices(), *near], key=lambda it: -offensive.score(it))
    floor = offensive.score(best) - _slack(state, decision.seat, thorough)
    # Holding back is never absurd, and the model's fear of a counter-attack may be wrong.
    found += [each for each in others if offensive.score(each) > floor or each < best]
    alike: dict[frozenset[object], frozenset[int]] = {}
    for chosen in found:
        kinds = [likeness(state, each) for each in chosen]
        alike.setdefault(frozenset((it, kinds.count(it)) for it in kinds), chosen)
    scored: Scored = {}
    for chosen in list(alike.values())[:most]:
        scored.setdefault((legal_attack(state, decision, chosen),), offensive.score(chosen))
    return scored


def defenders(state: Game, decision: Decision) -> Scored:
    """The usual choice, or all the attackers that are left at one player or planeswalker."""
    scored: Scored = {(fighting.whom_to_attack(state, tuple(decision.options)),): 0.0}
    for defender in decision.options:
        line, count = state.clone(), 0
        while line.decision and line.decision.reason is Ask.DEFENDER:
            if not line.decision.allows(defender):
                break
            line.apply(defender)
            count += 1
        scored.setdefault((defender,) * count, -0.5)
    return scored


def blocks(state: Game, decision: Decision, most: int, thorough: bool) -> Scored:
    """The usual ones, those for other prices of life, and those that differ by one blocker."""
    skirmish = fighting.under_way(state, blocking.untapped_creatures(state, decision.seat))
    attackers = skirmish.attackers
    best = fighting.planned_blocks(state, careful=True)

    def score(blocks: Blocks) -> float:
        return -skirmish.result(attackers, blocks).gain

    found = [best, *(skirmish.blocks_at(attackers, price) for price in _PRICES)]
    found += sorted([{}, *_neighbours(skirmish, best)], key=lambda it: -score(it))
    floor = score(best) - _slack(state, decision.seat, thorough)
    scored: Scored = {}
    seen = set()
    for each in found:
        shape = sorted(
            repr([(it.power, it.toughness, it.worth) for it in (one, *each.get(one.id, ()))])
            for one in attackers
        )
        if len(scored) < most and score(each) >= floor and tuple(shape) not in seen:
            seen.add(tuple(shape))
            scored.setdefault(_declared(state, fighting.one_by_one(each)), score(each))
    return scored


def _neighbours(skirmish: Skirmish, blocks: Blocks) -> Iterator[Blocks]:
    blockers = {each.id: each for able in skirmish.able.values() for each in able}
    for blocker in list(blockers.values())[:_CROWD]:
        rest = {at: tuple(it for it in group if it != blocker) for at, group in blocks.items()}
        places = [it.id for it in skirmish.attackers[:_CROWD] if blocker in skirmish.able[it.id]]
        for trial in [rest, *(rest | {at: (*rest.get(at, ()), blocker)} for at in places)]:
            groups = [(len(trial.get(it.id, ())), it.fewest_blockers) for it in skirmish.attackers]
            if all(not 0 < size < fewest for size, fewest in groups):
                yield trial


def _declared(state: Game, wanted: Sequence[Block]) -> Plan:
    """As many of these blocks as the rules allow, and any that they require."""
    line, plan = state.clone(), []
    while (decision := line.decision) and decision.reason is Ask.BLOCK and DONE not in plan:
        plan.append(fighting.first_open(wanted, decision.options))
        line.apply(plan[-1])
    return tuple(plan)

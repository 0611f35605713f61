"""What the chance of winning is learnt from.

It is always read at the start of a turn. Any other moment is first played on to there by the
policy, so spells on the stack, a combat under way and unspent mana need no features of their own.
"""

import math
from collections import defaultdict

from game.magic import blocking
from game.magic.budget import pays
from game.magic.judge import fighting, worth
from game.magic.judge.hard.gist import profile
from game.magic.judge.hard.policy import Policy
from game.magic.judge.reach import burn
from game.magic.judge.skirmish import Skirmish
from game.magic.model.terms import POISON, Keyword, Step, Type, Zone
from game.magic.options import Ask
from game.magic.state import Game
from game.magic.state_based import LETHAL_POISON

_LONGEST = 300
_LAND, _CREATURE, _PLANESWALKER = Type.LAND, Type.CREATURE, Type.PLANESWALKER
_INFECT = Keyword.INFECT

Tally = defaultdict[str, float]


def is_at_dawn(state: Game) -> bool:
    """Whether a turn has begun, and its upkeep is dealt with."""
    return (
        state.step in (Step.UPKEEP, Step.DRAW)
        and not state.stack
        and state.decision is not None
        and state.decision.reason is Ask.PRIORITY
    )


def features(state: Game, seat: int) -> dict[str, float]:
    """Each is the seat's figure less the opponent's."""
    if not is_at_dawn(state):
        state = _next_dawn(state)
    if state.outcome is not None:
        return {"decided": state.has_won(seat) - state.has_won(1 - seat)}
    key = ("features", state.turn)
    found: dict[str, float] | None = state.memo.get(key)
    if found is None:
        found = state.memo[key] = _of_the_mover(state)
    sign = 1 if seat == state.active else -1
    return {name: sign * value for name, value in found.items()}


def _next_dawn(state: Game) -> Game:
    line, policy = state.clone(), Policy()
    line.hurried = line.stopping = True
    for _answer in range(_LONGEST):
        if line.decision is None or is_at_dawn(line):
            break
        line.apply(policy.answer(line, line.decision))
    return line


def _of_the_mover(state: Game) -> dict[str, float]:
    mover = state.active
    ours, theirs = _side(state, mover), _side(state, 1 - mover)
    found = {name: ours[name] - theirs[name] for name in sorted({*ours, *theirs})}
    found["to move"] = 1.0
    found["share of the creatures"] = found["creatures"] / (
        ours["creatures"] + theirs["creatures"] + 6
    )
    attack = fighting.next_attack(state, mover, blocking.untapped_creatures(state, 1 - mover))
    answer = fighting.next_attack(state, 1 - mover, state.board.creatures(mover))
    clocks = []
    for skirmish, name, sign in ((attack, "moving", 1), (answer, "waiting", -1)):
        evasive, unopposed, forced = _pressure(skirmish)
        found[f"evasive damage, {name}"] = sign * math.sqrt(evasive)
        found[f"unopposed damage, {name}"] = sign * unopposed
        found[f"lethal attack, {name}"] = sign * (forced >= 1)
        clocks.append(math.ceil(1 / max(unopposed, 0.05)))
    found["race"] = (1 if clocks[0] <= clocks[1] else -1) / min(clocks)
    return found


def _side(state: Game, seat: int) -> Tally:
    tally: Tally = defaultdict(float, creatures=0.0)
    board, sources = state.board, []
    for thing, controller in board.control.items():
        if controller != seat:
            continue
        card = board.cards[thing]
        if colours := profile(state.objects[thing].card).colours:
            sources.append("/".join(colours))
        if _CREATURE in card.types:
            tally["creatures"] += worth.permanent(state, thing)
            tally["bodies"] += 1
            tally["toughness"] += min(card.toughness, 8)
            tally["abilities"] += worth.skills_of(card.abilities)
        elif _PLANESWALKER in card.types:
            tally["planeswalkers"] += worth.permanent(state, thing)
        elif card.abilities or _LAND not in card.types:
            tally["other permanents"] += worth.permanent(state, thing)
    # These are too rare to have weights of their own.
    tally["planeswalkers"] += 12 * len(state.pile(Zone.COMMAND, seat))
    tally["planeswalkers"] += 7 * state.extra_turns.count(seat) - 2 * len(state.players[seat].skips)
    tally["short library"] = 4 / (len(state.library(seat)) + 1)
    _note_health(state, seat, tally)
    _note_hand(state, seat, sources, tally)
    return tally


def _note_health(state: Game, seat: int, tally: Tally) -> None:
    """Life counts for less, the more of the opponent's creatures have infect."""
    objects, player = state.objects, state.players[seat]
    cards = [it.card for it in objects.values() if it.owner != seat and it.card.power]
    infect = sum([_INFECT in card.keywords for card in cards]) / max(1, len(cards))
    life, poison = max(1, min(40, player.life)), min(LETHAL_POISON - 1, player.count(POISON))
    tally["life"] = (1 - infect) * (life - 20) / 10
    tally["log of life"] = (1 - infect) * math.log((life + 1) / 21)
    tally["log of poison to go"] = math.log((LETHAL_POISON + 1 - poison) / (LETHAL_POISON + 1))
    tally["poison"] = poison / LETHAL_POISON


def _note_hand(state: Game, seat: int, sources: list[str], tally: Tally) -> None:
    cards = [state.objects[each].card for each in state.hand(seat)]
    lands = ["/".join(it.colours) for it in map(profile, cards) if it.land and it.colours]
    have, coming = len(sources), len(sources) + len(lands)
    tally["mana up to 3"] = min(have, 3)
    tally["mana up to 5"] = min(have, 5)
    tally["mana up to 8"] = min(have, 8)
    tally["land drops up to 4"] = min(coming, 4)
    tally["land drops up to 6"] = min(coming, 6)
    wallet = " ".join(sorted(sources + lands))
    mana, ready, reach = have + bool(lands), 0, 0
    for card in cards:
        facts = profile(card)
        if facts.land:
            continue
        if card.cost is None or not pays(wallet, card.cost):
            tally["spells one land short" if facts.cost <= coming + 1 else "spells far off"] += 1
            continue
        kind = "counterspells" if facts.counters else "answers" if facts.answers else "other spells"
        if _CREATURE in card.types or _PLANESWALKER in card.types:
            kind = "threats"
            tally["size of the threats in hand"] += mana if card.cost.xs else facts.cost
            ready += facts.cost * (facts.cost <= mana)
        tally[f"{kind} in hand"] += 1
        reach += 0 if card.spell is None else burn(card.spell)
    tally["mana that has a use"] = min(mana, ready)
    tally["burn in hand"] = min(1.0, reach / max(1, state.players[1 - seat].life)) ** 2


def _pressure(skirmish: Skirmish) -> list[float]:
    """As shares of a lethal blow: what nothing can block, nothing would, and nothing can stop."""
    evasive = [0, 0]
    for each in skirmish.attackers:
        if not skirmish.able[each.id]:
            evasive[_INFECT in each.keywords] += each.blow
    life, poison = max(1, skirmish.life), max(1, LETHAL_POISON - skirmish.poison)
    blows = (evasive, *skirmish.blows(frozenset()))
    return [min(1.0, max(damage / life, infect / poison)) for damage, infect in blows]

"""Choosing attacks and blocks."""

from collections.abc import Sequence

from game.magic import attacking, blocking
from game.magic.judge.skirmish import FATAL, Blocks, Fighter, Skirmish, fighter, lethal_to
from game.magic.model.changes import Act
from game.magic.model.effects import Until
from game.magic.model.terms import LOYALTY, Keyword
from game.magic.objects import SEATS, Ids
from game.magic.options import DONE, Block, Plain
from game.magic.restrictions import cannot
from game.magic.state import Game

_PASSING = (Until.END_OF_TURN, Until.END_OF_COMBAT)
_CAUTION = 0.6
"""How much of what the counter-attack threatens is counted against an attack."""
_REFINED = 10
"""With more creatures than this, plans are not refined one creature at a time."""


def once_worn_off(state: Game) -> Game:
    """The game without what lasts only for this turn."""
    kept = tuple(each for each in state.lasting if each.duration not in _PASSING)
    if len(kept) == len(state.lasting):
        return state
    later = state.clone()
    later.set_lasting(kept)
    return later


def next_attack(state: Game, seat: int, blockers: Sequence[int]) -> Skirmish:
    """The attack that a player could make in their next turn."""
    ready = [
        each
        for each in state.board.creatures(seat)
        if Keyword.DEFENDER not in state.card(each).keywords
        and not cannot(state, each, Act.ATTACK)
        and not (
            state.objects[each].tapped
            and (state.objects[each].frozen or cannot(state, each, Act.UNTAP))
        )
    ]
    return Skirmish(state, 1 - seat, ready, blockers if ready else ())


class Offensive:
    """The attacks open to the active player, each weighed with the answer that it invites."""

    def __init__(self, state: Game, may: Ids, must: Ids, wary: bool = False) -> None:
        """If `wary`, it does not count on the opponent losing creatures by blocking."""
        seat = state.active
        blockers = blocking.untapped_creatures(state, 1 - seat) if may or must else ()
        self.ours = Skirmish(state, 1 - seat, may + must, blockers)
        later = once_worn_off(state)
        self.theirs = next_attack(later, 1 - seat, blocking.untapped_creatures(later, seat))
        self.must, self.caution, self.wary = frozenset(must), _CAUTION, wary
        self._scores: dict[frozenset[int], tuple[float, float]] = {}

    def score(self, chosen: frozenset[int]) -> float:
        if chosen not in self._scores:
            attackers = [each for each in self.ours.attackers if each.id in chosen]
            result = self.ours.result(attackers, self.ours.blocks(attackers))
            tired = {each.id for each in attackers if Keyword.VIGILANCE not in each.keywords}
            answer = 0.0 if result.lethal else self.theirs.threat(result.dead | tired)
            if self.wary and result.dead and not result.lethal:
                ignored = self.theirs.threat(tired)
                if ignored >= FATAL and not self.ours.result(attackers, {}).lethal:
                    answer = ignored
            self._scores[chosen] = result.gain, answer
        gain, answer = self._scores[chosen]
        return gain - self.caution * answer

    def is_safe(self, attacker: Fighter) -> bool:
        """No single blocker would get the better of it."""
        duels = [self.ours.duel(attacker, (each,)) for each in self.ours.able[attacker.id]]
        return attacker.power > 0 and all(each.gain > -0.5 for each in duels)

    def plain_choices(self) -> list[frozenset[int]]:
        attackers = self.ours.attackers
        evasive = {each.id for each in attackers if each.power and not self.ours.able[each.id]}
        safe = {each.id for each in attackers if self.is_safe(each)}
        everyone = {each.id for each in attackers if each.power}
        return list(dict.fromkeys(self.must | each for each in (set(), evasive, safe, everyone)))

    def prospect(self) -> float:
        return max(map(self.score, self.plain_choices()))

    def refined(self, chosen: frozenset[int], rounds: int) -> frozenset[int]:
        """With one creature after another added or left at home, wherever that helps."""
        optional = [
            each.id for each in self.ours.attackers if each.power and each.id not in self.must
        ]
        for creature in optional[::-1] * rounds if len(optional) <= _REFINED else ():
            if self.score(chosen ^ {creature}) > self.score(chosen) + 0.01:
                chosen ^= {creature}
        return chosen

    def best(self) -> frozenset[int]:
        return max((self.refined(each, 2) for each in self.plain_choices()), key=self.score)


def under_way(state: Game, blockers: Sequence[int]) -> Skirmish:
    attackers = blocking.attackers(state)
    skirmish = Skirmish(state, 1 - state.active, attackers, blockers)
    skirmish.harmless = {each for each in attackers if state.objects[each].attacking not in SEATS}
    return skirmish


def planned_blocks(state: Game, careful: bool) -> Blocks:
    """The same plan comes out after each of its blocks is made, so it need not be kept."""
    skirmish = under_way(state, blocking.untapped_creatures(state, 1 - state.active))
    blocks = skirmish.blocks(skirmish.attackers)
    if careful and len(skirmish.attackers) <= _REFINED:
        return skirmish.improved(skirmish.attackers, blocks)
    return blocks


def next_block(state: Game, options: Sequence[Block | Plain], careful: bool) -> Block | Plain:
    return first_open(one_by_one(planned_blocks(state, careful)), options)


def one_by_one(blocks: Blocks) -> list[Block]:
    return [Block(each.id, attacker) for attacker, group in blocks.items() for each in group]


def first_open(wanted: Sequence[Block], options: Sequence[Block | Plain]) -> Block | Plain:
    """The next of these blocks; or else the end of blocking, or a block that is required."""
    ending = DONE if DONE in options else options[0]
    return next((each for each in wanted if each in options), ending)


def whom_to_attack(state: Game, options: Ids) -> int:
    """A planeswalker, until enough goes its way; but the player if the attack could be fatal."""
    ready = [it for it in state.board.creatures(state.active) if attacking.is_ready(state, it)]
    skirmish = Skirmish(
        state, 1 - state.active, ready, blocking.untapped_creatures(state, 1 - state.active)
    )
    if not skirmish.result(skirmish.attackers, skirmish.blocks(skirmish.attackers)).lethal:
        for walker in [each for each in options if each not in SEATS]:
            sent = [it for it in blocking.attackers(state) if state.objects[it].attacking == walker]
            if sum(state.card(each).power for each in sent) < state.objects[walker].count(LOYALTY):
                return walker
    return options[0]


def damage_order(state: Game, striker: int, foes: Ids) -> Ids:
    """Those that it can kill come first, the best bargains before the others."""
    one = fighter(state, striker)

    def rank(foe: int) -> tuple[bool, float]:
        other = fighter(state, foe)
        return lethal_to(other, one) > one.power, -other.worth / lethal_to(other, one)

    return tuple(sorted(foes, key=rank))

"""A quick model of combat, in which attacks and blocks are tried without playing them."""

import itertools
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.magic import blocking
from game.magic.combat_damage import STRIKES_EARLY, strength
from game.magic.judge import worth
from game.magic.model.terms import POISON, Keyword
from game.magic.restrictions import fewest_blockers
from game.magic.state import Game

FATAL = 40.0
"""The least that the threat of a lethal attack counts for."""

_GANG = 5
"""How many of the hardest hitters are tried in pairs."""


class Fighter(NamedTuple):
    id: int
    power: int
    toughness: int
    """What is left of it."""
    worth: float
    keywords: frozenset[Keyword]
    fewest_blockers: int

    @property
    def blow(self) -> int:
        """What it deals if it is not blocked."""
        return self.power * (1 + (Keyword.DOUBLE_STRIKE in self.keywords))


Blocks = dict[int, tuple[Fighter, ...]]
"""By attacker."""


class Duel(NamedTuple):
    """What comes of one attacker and its blockers."""

    gain: float
    """To the attacking side, in creatures and lifelink."""
    through: int
    dead: tuple[int, ...]


def fighter(state: Game, thing: int) -> Fighter:
    card, plain = state.card(thing), thing not in state.board.rules
    return Fighter(
        thing,
        max(0, card.power if plain else strength(state, thing)),
        card.toughness - state.objects[thing].damage,
        worth.permanent(state, thing),
        card.keywords,
        1 if plain and not card.keywords else fewest_blockers(state, thing),
    )


def _strikes(one: Fighter, early: bool) -> bool:
    if early:
        return not STRIKES_EARLY.isdisjoint(one.keywords)
    return Keyword.FIRST_STRIKE not in one.keywords or Keyword.DOUBLE_STRIKE in one.keywords


def lethal_to(victim: Fighter, striker: Fighter, taken: int = 0) -> int:
    return 1 if Keyword.DEATHTOUCH in striker.keywords else max(1, victim.toughness - taken)


def _can_kill(striker: Fighter, victim: Fighter) -> bool:
    return Keyword.INDESTRUCTIBLE not in victim.keywords or _withers(striker)


def _withers(striker: Fighter) -> bool:
    return Keyword.INFECT in striker.keywords or Keyword.WITHER in striker.keywords


@lru_cache(maxsize=4096)
def duel(attacker: Fighter, blockers: tuple[Fighter, ...]) -> Duel:
    lifelink = 0.25 * (Keyword.LIFELINK in attacker.keywords)
    if not blockers:
        return Duel(lifelink * attacker.blow, attacker.blow, ())
    standing = sorted(blockers, key=lambda each: -each.worth / lethal_to(each, attacker))
    taken = dict.fromkeys([attacker.id, *(each.id for each in standing)], 0)
    gain, through, dead = 0.0, 0, list[int]()
    for early in (True, False):
        hitting = [each for each in standing if each.power and _strikes(each, early)]
        if _strikes(attacker, early):
            left = attacker.power
            gain += lifelink * left
            for victim in standing[:]:
                needed = lethal_to(victim, attacker, taken[victim.id])
                if left >= needed and _can_kill(attacker, victim):
                    standing.remove(victim)
                    dead.append(victim.id)
                    gain += victim.worth
                elif _withers(attacker):
                    gain += min(left, needed)
                taken[victim.id] += min(left, needed)
                left = max(0, left - needed)
            through += left * (Keyword.TRAMPLE in attacker.keywords)
        for each in hitting:
            if each.power >= lethal_to(attacker, each, taken[attacker.id]) and _can_kill(
                each, attacker
            ):
                return Duel(gain - attacker.worth, through, (*dead, attacker.id))
            taken[attacker.id] += each.power
            gain -= each.power * _withers(each)
    return Duel(gain, through, tuple(dead))


class Result(NamedTuple):
    gain: float
    """To the attacking side, the defender's health included."""
    dead: frozenset[int]
    lethal: bool


class Skirmish:
    """Some creatures that might attack a player, and those that could block them."""

    def __init__(
        self, state: Game, defender: int, attackers: Iterable[int], blockers: Iterable[int]
    ) -> None:
        player = state.players[defender]
        self.life, self.poison = player.life, player.count(POISON)
        self.attackers = sorted((fighter(state, it) for it in attackers), key=lambda it: -it.blow)
        rows = blocking.possible_blocks(
            state, tuple(it.id for it in self.attackers), tuple(blockers)
        )
        fighters = sorted(
            [(fighter(state, it), set(among)) for it, among in rows], key=lambda it: it[0].worth
        )
        self.able = {
            each.id: [blocker for blocker, among in fighters if each.id in among]
            for each in self.attackers
        }
        """For each attacker, those that can block it, the cheapest first."""
        self.harmless: set[int] = set()
        """Those that attack a planeswalker."""
        self._duels: dict[tuple[int, ...], Duel] = {}

    def duel(self, attacker: Fighter, blockers: tuple[Fighter, ...]) -> Duel:
        key = (attacker.id, *[each.id for each in blockers])
        found = self._duels.get(key)
        if found is None:
            found = self._duels[key] = duel(attacker, blockers)
        return found

    def result(self, attackers: Sequence[Fighter], blocks: Blocks) -> Result:
        gain, life, poison, dead = 0.0, self.life, self.poison, list[int]()
        for attacker in attackers:
            fought = self.duel(attacker, blocks.get(attacker.id, ()))
            gain += fought.gain
            dead += fought.dead
            if attacker.id in self.harmless:
                gain += 0.9 * fought.through
            elif Keyword.INFECT in attacker.keywords:
                poison += fought.through
            else:
                life -= fought.through
        left = worth.health(life, poison)
        gain += worth.health(self.life, self.poison) - left
        return Result(gain, frozenset(dead), left == -worth.DEATH)

    def blocks(self, attackers: Sequence[Fighter]) -> Blocks:
        """Sensible blocks: those that pay, and then whatever it takes to survive."""
        blocks = self.blocks_at(attackers, self._price(attackers))
        if self.result(attackers, blocks).lethal:
            desperate = self._blocks_to_survive(attackers)
            return blocks if self.result(attackers, desperate).lethal else desperate
        return blocks

    def _price(self, attackers: Sequence[Fighter]) -> float:
        """Of a point of damage, if about half of the attack gets through."""
        return 7 / (max(1, self.life - sum(each.blow for each in attackers) / 2) + 2)

    def blocks_at(self, attackers: Sequence[Fighter], price: float) -> Blocks:
        blocks: Blocks = {}
        busy: set[int] = set()
        for attacker in attackers:
            free = [each for each in self.able[attacker.id] if each.id not in busy]
            if not free:
                continue
            rate = (
                7 / max(2, 11 - self.poison - attacker.blow)
                if Keyword.INFECT in attacker.keywords
                else price
            )
            groups: list[tuple[Fighter, ...]] = [()]
            if attacker.fewest_blockers == 1:
                groups += [(each,) for each in free]
            if attacker.fewest_blockers <= 2 and len(free) > 1:
                gang = sorted(free, key=lambda each: -each.power)[:_GANG]
                groups += itertools.combinations(gang, 2)
            costs = [
                (it := self.duel(attacker, group)).gain + rate * it.through + 0.3 * (len(group) > 1)
                for group in groups
            ]
            best = blocks[attacker.id] = groups[costs.index(min(costs))]
            busy.update(each.id for each in best)
        return blocks

    def _blocks_to_survive(self, attackers: Sequence[Fighter]) -> Blocks:
        """Stop all that can be stopped, and then spare the blockers that can be spared."""
        blocks: Blocks = {}
        busy: set[int] = set()
        hardest = sorted(
            attackers, key=lambda it: (it.id in self.harmless, len(self.able[it.id]) > 1)
        )
        for attacker in hardest:
            free = [each for each in self.able[attacker.id] if each.id not in busy]
            if attacker.fewest_blockers == 1:
                free.sort(
                    key=lambda it: (
                        self.duel(attacker, (it,)).through,
                        self.duel(attacker, (it,)).gain,
                    )
                )
            if len(free) >= attacker.fewest_blockers:
                blocks[attacker.id] = tuple(free[: attacker.fewest_blockers])
                busy.update(each.id for each in blocks[attacker.id])
        for attacker in hardest:
            for each in self.able[attacker.id]:
                group = blocks.get(attacker.id, ())
                if group and each.id not in busy and self.duel(attacker, group).through:
                    blocks[attacker.id] = (*group, each)
                    busy.add(each.id)
        for attacker in reversed(hardest):
            fewer = blocks | {attacker.id: ()}
            if self.result(attackers, fewer).gain < self.result(attackers, blocks).gain:
                blocks = fewer
        return blocks

    def improved(self, attackers: Sequence[Fighter], blocks: Blocks) -> Blocks:
        """Move one blocker at a time for as long as that helps."""
        best = self.result(attackers, blocks).gain
        blockers = {each.id: each for able in self.able.values() for each in able}
        for blocker in [*blockers.values()] * 2:
            rest = {at: tuple(it for it in group if it != blocker) for at, group in blocks.items()}
            places = [it.id for it in attackers if blocker in self.able[it.id]]
            for trial in [rest, *(rest | {at: (*rest.get(at, ()), blocker)} for at in places)]:
                legal = all(
                    not 0 < len(trial.get(it.id, ())) < it.fewest_blockers for it in attackers
                )
                if legal and (gain := self.result(attackers, trial).gain) < best - 0.05:
                    best, blocks = gain, trial
        return blocks

    def blows(self, absent: frozenset[int] | set[int]) -> tuple[list[int], list[int]]:
        """The damage and poison that no blocker deters, and that no chump block could stop."""
        damage, worst = [0, 0], [0, 0]
        deterring, chumping = set(absent), set(absent)
        for attacker in self.attackers:
            if attacker.id in absent:
                continue
            able, kind = self.able[attacker.id], Keyword.INFECT in attacker.keywords
            walls = (
                it
                for it in able
                if it.id not in deterring and self.duel(attacker, (it,)).gain <= 0.5
            )
            if (wall := next(walls, None)) is None:
                damage[kind] += attacker.blow
            else:
                deterring.add(wall.id)
            chumps = tuple(it for it in able if it.id not in chumping)[: attacker.fewest_blockers]
            chumps = chumps if len(chumps) == attacker.fewest_blockers else ()
            chumping.update(it.id for it in chumps)
            worst[kind] += self.duel(attacker, chumps).through
        return damage, worst

    def threat(self, absent: frozenset[int] | set[int]) -> float:
        """Roughly what an attack next turn would gain, with these dead or tapped."""
        damage, worst = self.blows(absent)
        if worth.health(self.life - worst[0], self.poison + worst[1]) == -worth.DEATH:
            return FATAL + sum(worst)
        left = worth.health(max(1, self.life - damage[0]), min(9, self.poison + damage[1]))
        return worth.health(self.life, self.poison) - left

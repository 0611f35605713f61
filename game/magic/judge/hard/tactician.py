"""How `hard` thinks in Magic: which plans it weighs, and how far it plays them out."""

import math
from collections.abc import Iterator, Sequence

from game.engine.decision import Answer, Decision
from game.engine.odds import chance_of
from game.engine.tactics import SURE, Brief, Plan, Tactician, believed
from game.magic import attacking, plays
from game.magic.judge.hard import combat, lines
from game.magic.judge.hard.features import is_at_dawn
from game.magic.judge.hard.mulligans import is_worth_keeping
from game.magic.judge.hard.policy import Policy
from game.magic.judge.hard.reading import deal_plausibly
from game.magic.model.terms import POISON, Keyword, Step
from game.magic.objects import SEATS
from game.magic.options import KEEP, MULLIGAN, PASS, Ask, PlayLand
from game.magic.purse import purse
from game.magic.state import Game
from game.magic.state_based import LETHAL_POISON

_LONGEST = 400
_INSTINCT = 0.02
"""Below this effort, as at `hard:1steps`, the policy plays alone: quick games to learn from."""
_FURTHER = (0.9, 3.0)
"""A playout goes a turn further when the effort is so many times what its board needs."""
_SMALL_BOARD = 4
"""The creatures that an effort of 1 can follow for a third turn."""
_TRUST = 0.005
"""The chance of winning that a point of the quick evaluation is taken for."""
_MOST_TRUST = 0.03
_PLAIN = (Ask.SCRY, Ask.ARRANGE, Ask.MAY, Ask.ORDER, Ask.MANA, Ask.PROLIFERATE)
"""Playouts would add only noise to what the evaluation says of these."""


class MagicTactician(Tactician[Game]):
    worlds = 32
    margin = 0.002
    caution = 0.6
    planning = 0.4

    def __init__(self, world: Game, brief: Brief) -> None:
        super().__init__(world, brief)
        self._policy = Policy()
        self._leans: dict[Plan, float] = {}
        crowd = sum(len(world.board.creatures(seat)) for seat in SEATS)
        ease = brief.effort * _SMALL_BOARD / max(crowd, _SMALL_BOARD)
        self._turns = 2 + sum(ease >= each for each in _FURTHER)

    def candidates(self, world: Game, decision: Decision) -> Sequence[Plan]:
        thorough, effort = self.brief.thorough, self.brief.effort
        if effort < _INSTINCT and not thorough:
            return [(self.policy(world, decision),)]
        most = round(2 + 3 * min(effort, 16) ** 0.5)
        scored = self._scored(world, decision, most)
        top = next(iter(scored.values()))
        self._leans = {
            plan: max(-_MOST_TRUST, min(0.0, _TRUST * (score - top)))
            for plan, score in scored.items()
        }
        return list(scored)

    def _scored(self, world: Game, decision: Decision, most: int) -> dict[Plan, float]:
        reason, thorough = decision.reason, self.brief.thorough
        if reason is Ask.PRIORITY:
            lands = [each for each in decision.options if isinstance(each, PlayLand)]
            if not lands and not lines.worth_a_look(world, decision):
                return {(PASS,): 0.0}
            planner = lines.Planner(world, self.seat, max(2, most - 2), self.brief.hurry)
            return planner.lines(most, thorough)
        if reason is Ask.ATTACK:
            return combat.attacks(world, decision, most, thorough)
        if reason is Ask.BLOCK:
            return combat.blocks(world, decision, most, thorough)
        if reason is Ask.DEFENDER:
            return combat.defenders(world, decision)
        if reason is Ask.MULLIGAN:
            keep = is_worth_keeping(world, self.seat, self.random)
            answers = (KEEP, MULLIGAN) if keep else (MULLIGAN, KEEP)
            return {(each,): -SURE * at for at, each in enumerate(answers[: 1 + thorough])}
        return lines.choices(world, decision, 1 if reason in _PLAIN else most - 1, thorough)

    def lean(self, plan: Plan) -> float:
        return self._leans.get(plan, -_MOST_TRUST / 2)

    def finishers(self, world: Game, decision: Decision) -> Iterator[Plan]:
        """Everything at the opponent, if that wins in this world."""
        if self.brief.effort < _INSTINCT or not self._is_in_reach(world, decision):
            return
        for thrifty in (False, True) if plays.at_leisure(world, self.seat) else (False,):
            policy = Policy()
            # With all the mana kept for combat, or not.
            policy.reckless, policy.resting = self.seat, self.turn if thrifty else None
            if plan := self._winning(world.clone(), policy):
                yield plan

    def _winning(self, line: Game, policy: Policy) -> Plan:
        plan = []
        for _answer in range(_LONGEST):
            asked = line.decision
            if asked is None or line.turn != self.turn:
                break
            answer = policy.answer(line, asked)
            if asked.seat == self.seat and not asked.forced:
                plan.append(answer)
            line.apply(answer)
        return tuple(plan) if line.has_won(self.seat) else ()

    def _is_in_reach(self, world: Game, decision: Decision) -> bool:
        """A generous bound: every creature unblocked, and two damage for each mana."""
        if decision.reason is Ask.PRIORITY:
            lands = any(isinstance(each, PlayLand) for each in decision.options)
            if not lands and not lines.worth_a_look(world, decision):
                return False
        elif decision.reason is not Ask.ATTACK:
            return False
        rival, blows = world.players[1 - self.seat], [0, 0]
        for card in map(world.card, world.board.creatures(self.seat)):
            blows[Keyword.INFECT in card.keywords] += max(0, card.power)
        more = 2 * (purse(world, self.seat).most + 1)
        poison = rival.count(POISON) + blows[1]
        return blows[0] + more >= rival.life or (poison > 0 and poison + more >= LETHAL_POISON)

    def policy(self, state: Game, decision: Decision) -> Answer:
        return self._policy.answer(state, decision)

    def begin(self, state: Game) -> None:
        self._policy = Policy()
        deal_plausibly(state, self.seat, self.random)

    def playout(self, state: Game, plan: Plan) -> float:
        self.begin(state)
        policy = self._policy
        if plan[-1] is PASS and _is_the_last_word(state, self.seat):
            policy.resting = state.turn
        if not self.follow(state, plan):
            policy.resting = None
        # From here on the game need not work out what each player could do at every pass.
        state.hurried = True
        chance = weight = 0.0
        for turns in range(2, self._turns + 1):
            self._play_to(state, self.turn + turns)
            if state.outcome is None:
                log_odds = believed(self.value(state))
            elif weight:
                log_odds = self.verdict(state)
            else:
                return self.verdict(state)
            # The evaluation errs differently at each turn's start, and less at the later ones.
            chance, weight = chance + (turns - 1) * chance_of(log_odds), weight + turns - 1
        return math.log(chance / (weight - chance))

    def _play_to(self, state: Game, turn: int) -> None:
        answer = self._policy.answer
        for _answer in range(_LONGEST):
            decision = state.decision
            if decision is None or state.turn > turn or (state.turn == turn and is_at_dawn(state)):
                return
            state.apply(answer(state, decision))


def _is_the_last_word(state: Game, seat: int) -> bool:
    """With no attack to wait for, what is left uncast in the first main phase is meant to be."""
    return (
        plays.at_leisure(state, seat)
        and state.step is Step.MAIN
        and not any(attacking.able_attackers(state))
    )

"""The best ways to play the rest of a turn: a search on quick values, then a closer look."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.engine.beam import value_of
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer, Decision
from game.engine.judge import Appraiser
from game.engine.notation import pending
from game.tashkalar.judge import lines
from game.tashkalar.judge.candidates import Breadth, shortlist
from game.tashkalar.judge.hard.appraisal import Appraisal
from game.tashkalar.judge.hard.beliefs import Beliefs
from game.tashkalar.judge.hard.diving import Diver, Line
from game.tashkalar.judge.hard.scouting import Scout
from game.tashkalar.options import Verb
from game.tashkalar.state import TashKalar

_MOST_FINALISTS = 120
_THRIFT = 0.015
"""Added for each piece, and twice more if it is upgraded. Giving pieces up can shut a rival's
flare, but where that is a close call, or the game is settled, it only looks silly."""


class Care(NamedTuple):
    """How much of a turn is looked at."""

    steps: int
    opening: Breadth
    """For the first decision."""
    later: Breadth
    finalists: int
    """How many of the best lines have every hidden card matched against their last board."""


def care_for(effort: float) -> Care:
    """The time that it takes grows in proportion to the effort."""

    def breadth(growth: float, *sizes: int) -> Breadth:
        placings, summonings, lifts, others = (max(2, round(n * effort**growth)) for n in sizes)
        return Breadth(placings, summonings, lifts, others, hands_over=False)

    finalists = min(_MOST_FINALISTS, max(1, round(36 * effort**0.7)))
    opening, later = breadth(0.3, 18, 10, 4, 24), breadth(0.2, 4, 4, 3, 8)
    return Care(round(700 * effort), opening, later, finalists)


class TurnPlanner(Appraiser[TashKalar]):
    """For the seat that must decide. It counts only on what that seat knows."""

    def __init__(
        self, world: TashKalar, random: Random, weights: Mapping[str, float], care: Care
    ) -> None:
        super().__init__(world, pending(world).seat, random)
        self._world, self._care, self._side = world, care, world.side_of(self.seat)
        self._beliefs = Beliefs(world, self.seat)
        self._appraisal = Appraisal(world, self._beliefs, weights)
        self._scout = Scout(world, self.seat, self._beliefs)

    def best_lines(self, hurry: Stop = never) -> list[Line]:
        """The best first."""
        self._beliefs.afresh = False
        found = Diver(self).search(self._world, self._care.steps, hurry)[: self._care.finalists]
        if len(found) == 1:
            return found
        self._beliefs.afresh = True
        finalists = [line._replace(value=value_of(line.state, self)) for line in found]
        return sorted(finalists, key=lambda line: -line.value)

    def value(self, state: TashKalar) -> float:
        board = state.board
        own, enemies, upgraded = board.sides[self._side], board.enemies(self._side), board.upgraded
        lead = own.bit_count() - enemies.bit_count()
        lead += 2 * ((own & upgraded).bit_count() - (enemies & upgraded).bit_count())
        return self._appraisal.value(state, self._side) + _THRIFT * lead

    def candidates(self, state: TashKalar, decision: Decision) -> Sequence[Answer]:
        if decision.reason == "action" and decision.options[-1].verb is not Verb.PLACE:
            decision = self._with_one_discard(state, decision)
        breadth = self._care.opening if state is self._world else self._care.later
        if state is self._world and state.actions == 1 and decision.reason == "action":
            # Little follows a last action, so there is time for squares that only hinder a rival.
            breadth = breadth._replace(placings=2 * breadth.placings)
        return shortlist(state, decision, self._scout, breadth, self.random)

    def _with_one_discard(self, state: TashKalar, decision: Decision) -> Decision:
        """Of a stale card, the furthest off, and as the last action: the order makes no odds."""
        kept = [option for option in decision.options if option.verb is not Verb.DISCARD]
        discards = [option for option in decision.options if option.verb is Verb.DISCARD]
        acts = any(option.verb in (Verb.PLACE, Verb.LIFT, Verb.SUMMON) for option in kept)
        if discards and (state.actions == 1 or not acts):
            worst = max(discards, key=lambda option: self._scout.effort(state, option.card))
            if not acts or self._scout.is_stale(state, worst.card):
                kept.append(worst)
        return decision._replace(options=kept)

    def at_horizon(self, state: TashKalar) -> bool:
        """The appraisal ends a turn by itself, but only the rules end a game."""
        decision = pending(state)
        if decision.reason == "end" and decision.forced and not state.actions:
            return state.turns_left != 0
        return state.turn != self.turn or state.actor != self._world.actor

    def stage(self, state: TashKalar) -> Hashable:
        return lines.stage(state), len(state.summoned)

    def identity(self, state: TashKalar) -> Hashable:
        return lines.identity(state, self.seat)

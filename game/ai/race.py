"""Plans compete on the same worlds, and the weak are dropped in rounds.

It is sequential halving (Karnin, Koren and Somekh, "Almost optimal exploration in multi-armed
bandits", 2013). Plans are compared world by world, so the luck of a deal cancels out.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.ai.budget import Clock
from game.ai.question import Desk, Question
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.odds import chance_of
from game.engine.tactics import SURE, Plan

_SLOPE = 0.01
"""Added for each unit of log-odds, so that a game all but settled is still played well."""
_DOUBT = 0.05
"""The spread assumed of a difference before any is seen: two worlds can agree by luck."""
_CLEAR = 2.5
"""So many standard errors settle a comparison before its round is over."""
_ENOUGH = 4
"""The worlds in a batch, and the fewest on which a comparison is settled."""
_NEGLIGIBLE = 0.002
_FEWEST_WORLDS = 8


@dataclass(eq=False)
class Runner:
    plan: Plan
    lean: float
    chances: list[float] = field(default_factory=list)
    """Of winning, in each world from the first on."""
    scores: list[float] = field(default_factory=list)

    def note(self, log_odds: float) -> None:
        chance = chance_of(log_odds)
        self.chances.append(chance)
        self.scores.append(chance + _SLOPE * max(-2 * SURE, min(2 * SURE, log_odds)) + self.lean)

    @property
    def mean(self) -> float:
        return sum(self.scores) / len(self.scores)


def gain(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the worlds that both have seen, and its standard error."""
    differences = [one - other for one, other in zip(ours, theirs, strict=False)]
    count = len(differences)
    mean = sum(differences) / count
    spread = _DOUBT**2 + sum((each - mean) ** 2 for each in differences)
    return mean, math.sqrt(spread) / count


def _best_case(runner: Runner, mark: Runner) -> float:
    """The most that it can be believed to gain over another."""
    mean, error = gain(runner.scores, mark.scores)
    # A run of heads shows no spread, so allow for one world that goes the other way.
    return mean + _CLEAR * math.hypot(error, 2 * mean / len(runner.scores))


class Race:
    def __init__(
        self,
        question: Question,
        plans: Sequence[tuple[Plan, float]],
        include: Sequence[Answer] = (),
    ) -> None:
        """The best plan that opens with each answer of `include` runs to the end."""
        self._question = question
        self._include = include
        self._margin, self._caution = question.tactician.margin, question.tactician.caution
        self.runners = [Runner(plan, lean) for plan, lean in plans]
        self._usual = self.runners[0]
        self._favoured = bool(self._margin or self._caution)
        # What must be scored goes first, in case time runs out in the first world.
        self._alive = sorted(
            self.runners, key=lambda it: it is not self._usual and it.plan[0] not in include
        )
        self._worlds = 0

    def run(self, clock: Clock, desk: Desk, stop: Stop) -> Runner:
        """The winner."""
        self._run(clock, desk, stop)
        if self._include and 0 < self._worlds < _ENOUGH:
            # However late it is, one or two worlds are too few to judge a player's move by.
            staying = [*self._kept(), self._leader()]
            self._alive = [it for it in self._alive if it in staying]
            self._play(_ENOUGH - self._worlds, math.inf, clock, desk, stop)
        return self._leader()

    def _run(self, clock: Clock, desk: Desk, stop: Stop) -> None:
        question = self._question
        most = max(_FEWEST_WORLDS, round(question.tactician.worlds * question.effort))
        timed = clock.allowed < math.inf
        most, batch = (most * desk.lanes, _ENOUGH * desk.lanes) if timed else (most, _ENOUGH)
        self._open(clock, desk, stop)
        while self._worlds and self._is_open():
            rounds = max(1, math.ceil(math.log2(len(self._alive))))
            room = min(most - self._worlds, clock.playouts / len(self._alive))
            goal = self._worlds + max(1, int(room / rounds))
            while self._worlds < goal and self._is_open():
                room = min(most - self._worlds, clock.playouts / len(self._alive))
                count = int(min(batch, goal - self._worlds, room))
                if count < 1:
                    break
                if not self._play(count, clock.seconds, clock, desk, stop):
                    return
                self._drop_the_settled()
            if not self._halve() and room < 1:
                break

    def _is_open(self) -> bool:
        # An analysis wants a fair figure even for a plan that has no rival.
        return len(self._alive) > 1 or (self._question.thorough and self._worlds < _FEWEST_WORLDS)

    def _open(self, clock: Clock, desk: Desk, stop: Stop) -> None:
        """The first world, for as many plans as half of the budget allows."""
        needed = sum(it is self._usual or it.plan[0] in self._include for it in self._alive)
        room = min(len(self._alive), max(2, needed, clock.playouts / 2))
        del self._alive[int(room) :]
        self._play(1, clock.seconds / 2, clock, desk, stop)
        missing = [it for it in self._alive[:needed] if not it.scores]
        if self._question.thorough and missing:
            trials = [(0, it.plan) for it in missing]
            values = desk.play_out(self._question, trials, math.inf, stop)
            for runner, value in zip(missing, values, strict=True):
                if value is not None:
                    runner.note(value)
        if self._usual.scores:
            self._alive, self._worlds = [it for it in self._alive if it.scores], 1

    def _play(self, count: int, seconds: float, clock: Clock, desk: Desk, stop: Stop) -> bool:
        """Score the living on so many more worlds. Says whether there was time for all."""
        alive, start = self._alive, clock.now()
        numbers = range(self._worlds, self._worlds + count)
        trials = [(number, runner.plan) for number in numbers for runner in alive]
        values = desk.play_out(self._question, trials, seconds, stop)
        clock.count(sum(value is not None for value in values), clock.now() - start)
        for at in range(0, len(values), len(alive)):
            row = values[at : at + len(alive)]
            if None in row and self._worlds:
                return False
            for runner, value in zip(alive, row, strict=True):
                if value is not None:
                    runner.note(value)
            self._worlds += None not in row
        return True

    def _merit(self, runner: Runner) -> float:
        """What it gains over the usual plan, less what it must prove."""
        if not self._favoured:
            return runner.mean
        if runner is self._usual:
            return 0.0
        mean, error = gain(runner.scores, self._usual.scores)
        return mean - self._caution * error - self._margin

    def _leader(self) -> Runner:
        return max(self._alive, key=self._merit) if self._worlds else self._usual

    def _kept(self) -> list[Runner]:
        kept = [self._usual] if self._favoured else []
        for answer in self._include:
            opened = [it for it in self._alive if it.plan[0] == answer]
            kept += [max(opened, key=lambda it: it.mean)] if opened else []
        return kept

    def _halve(self) -> bool:
        """Says whether any was dropped."""
        before = len(self._alive)
        best = sorted(self._alive, key=lambda it: -it.mean)
        staying = dict.fromkeys([*self._kept(), self._leader()])
        for runner in best:
            if len(staying) < max(2, math.ceil(before / 2)):
                staying[runner] = None
        self._alive = [it for it in self._alive if it in staying]
        return len(self._alive) < before

    def _drop_the_settled(self) -> None:
        """Drop what cannot catch the leader by enough to matter, and what only repeats another."""
        if self._worlds < _ENOUGH:
            return
        leader, kept = self._leader(), self._kept()
        needed = max(_NEGLIGIBLE, self._margin if leader is self._usual else 0.0)
        rivals, seen = [], {tuple(leader.scores)}
        # What opens with an included answer need only be the best that opens so.
        marks = {it.plan[0]: it for it in kept if it.plan[0] in self._include}
        for runner in self._alive:
            mark = marks.get(runner.plan[0], leader)
            if tuple(runner.scores) not in seen and _best_case(runner, mark) > needed:
                rivals.append(runner)
            seen.add(tuple(runner.scores))
        beaten = self._favoured and _best_case(self._usual, leader) < -self._margin
        if beaten or not (rivals or self._question.thorough):
            # The leader has no more need of the usual plan to prove itself against.
            self._favoured = False
            kept = self._kept()
        self._alive = [it for it in self._alive if it is leader or it in rivals or it in kept]

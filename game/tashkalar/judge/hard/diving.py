"""A search of one turn that can stop at any time: greedy dives from the most promising forks.

A flare and two effects make a turn a dozen decisions long, and a beam of fixed width has spent
its steps before it gets there. So each stage of a turn keeps a queue, as in the chokudai search
(a beam that widens a line at a time), and the stages compete for the next dive as a bandit's arms.
"""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from game.engine.beam import advance, value_of
from game.engine.cancelling import Stop
from game.engine.judge import WIN, Appraiser
from game.engine.notation import pending
from game.engine.tactics import Plan
from game.tashkalar.state import TashKalar

_HOPE = 0.5
"""The log-odds that a stage which no dive has tried may be hiding..."""
_HOPE_AN_ACTION = 0.6
"""...and more for each action that it has left."""
_LONGEST = 60
"""The most decisions in a line."""


class Line(NamedTuple):
    value: float
    state: TashKalar
    plan: Plan
    depth: int = 0
    """How many decisions it is since the last choice of an action."""


@dataclass(slots=True)
class _Stage:
    """Unfinished lines whose values can be compared, and what dives from such lines gained."""

    hope: float = 0.0
    waiting: list[tuple[float, int, Line]] = field(default_factory=list)
    dives: int = 0
    gained: float = 0.0

    def promise(self, line: Line) -> float:
        return line.value + self.gained / (self.dives + 1) + self.hope / math.sqrt(self.dives + 1)


class Diver:
    def __init__(self, appraiser: Appraiser[TashKalar]) -> None:
        self._appraiser = appraiser
        self._stages: defaultdict[Hashable, _Stage] = defaultdict(_Stage)
        self._seen: set[Hashable] = set()
        self._finished: list[Line] = []
        self._order = itertools.count()
        self._steps = 0

    def search(self, world: TashKalar, steps: int, hurry: Stop) -> list[Line]:
        """The finished lines, the best first. There is one however few the steps."""
        self._dive(Line(0.0, world, ()), _Stage(), hurry)
        while not (self._finished and (self._steps >= steps or hurry())):
            stages = [stage for stage in self._stages.values() if stage.waiting]
            if not stages:
                break
            stage = max(stages, key=lambda stage: stage.promise(stage.waiting[0][-1]))
            self._dive(heapq.heappop(stage.waiting)[-1], stage, hurry)
        return sorted(self._finished, key=lambda line: -line.value)

    def _dive(self, line: Line, stage: _Stage, hurry: Stop) -> None:
        """Follow the best fork to the end of the turn, and leave the others waiting."""
        before, path = len(self._finished), [(stage, line)]
        while not (self._finished and hurry()) and (forks := self._forks(path[-1][1])):
            best = max(forks, key=lambda fork: fork[0].promise(fork[1]))
            path.append(best)
            for stage, line in (fork for fork in forks if fork is not best):
                heapq.heappush(stage.waiting, (-line.value, next(self._order), line))
        if found := self._finished[before:]:
            # Without what a finished game adds, which would drown every other gain.
            reached = math.remainder(max(line.value for line in found), WIN)
            for stage, line in path:
                stage.dives += 1
                stage.gained += reached - line.value

    def _forks(self, parent: Line) -> list[tuple[_Stage, Line]]:
        """The new lines that one more answer makes. Those that end the turn are set aside."""
        appraiser, decision = self._appraiser, pending(parent.state)
        forced, forks = decision.forced, list[tuple[_Stage, Line]]()
        answers = decision.answers() if forced else appraiser.candidates(parent.state, decision)
        for answer in answers:
            self._steps += 1
            after, ended = advance(parent.state, answer, appraiser)
            state = cast("TashKalar", after)
            depth = 0 if ended or pending(state).reason == "action" else parent.depth + 1
            identity = appraiser.identity(state), depth, ended
            if identity in self._seen and (forks or self._finished):
                continue
            self._seen.add(identity)
            plan = parent.plan if forced and parent.plan else (*parent.plan, answer)
            line = Line(value_of(state, appraiser), state, plan, depth)
            if ended or len(plan) >= _LONGEST:
                self._finished.append(line)
            else:
                stage = self._stages[appraiser.stage(state), depth]
                stage.hope = _HOPE + _HOPE_AN_ACTION * state.actions
                forks.append((stage, line))
        return forks

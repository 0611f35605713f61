"""What `hard` thinks of a position, for hints and reviews. It sees only re-dealt copies."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.budget import REPEATABLE, Budget, Clock
from game.ai.question import Desk, Question
from game.ai.race import Race, Runner, gain
from game.engine.cancelling import Stop, never
from game.engine.chance import derive
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.odds import chance_of
from game.engine.state import State
from game.engine.tactics import Plan


class Line(NamedTuple):
    plan: Plan
    chance: float
    """That the seat wins. Lines differ by what they differed on the worlds that they shared."""
    error: float
    """The standard error of its difference from the first line."""
    worlds: int

    @property
    def answer(self) -> Answer:
        return self.plan[0]


def analyse(
    judge: Judge,
    state: State,
    seed: int,
    budget: Budget = REPEATABLE,
    include: Sequence[Answer] = (),
    cancelled: Stop = never,
    desk: Desk | None = None,
    played: Plan = (),
) -> list[Line]:
    """The best line for each answer worth a look: first the one to play, then by their chances.

    Each answer of `include` has a line, scored on as many worlds as the first. So has the first
    answer of `played`, what the seat really went on to do, which is tried as one more plan. Once
    cancelled, the list is empty.
    """
    desk = desk or Desk()
    clock = Clock(budget, desk.now)
    question = Question(judge, state, seed, budget.effort, thorough=True)
    include = list(dict.fromkeys([*include, *played[:1]]))
    plans = desk.propose(question, include, clock.seconds, cancelled)
    if played and played not in dict(plans):
        plans.append((played, question.tactician.lean(played)))
    race = Race(question, plans, include)
    winner = race.run(clock, desk, cancelled)
    if cancelled():
        return []
    lines: dict[Answer, Line] = {}
    scored = [runner for runner in race.runners if runner.scores]
    for runner in [winner, *sorted(scored, key=lambda it: (-len(it.scores), -it.mean))]:
        lines.setdefault(runner.plan[0], _line(runner, winner))
    first, *others = lines.values()
    return [first, *sorted(others, key=lambda line: -line.chance)]


def _line(runner: Runner, winner: Runner) -> Line:
    difference, error = gain(runner.chances, winner.chances)
    # The search preferred the winner, so whatever seems to beat it does so by luck.
    estimate = max(0.0, fmean(winner.chances) + min(0.0, difference))
    return Line(runner.plan, estimate, 0.0 if runner is winner else error, len(runner.chances))


def chances(
    judge: Judge, state: State, viewer: int | None, seed: int, worlds: int = 4
) -> tuple[float, ...]:
    """For each seat, that its side wins, as far as a seat or an onlooker can tell.

    The sides' chances add up to one; a draw is shared out.
    """
    sides = list(map(state.side_of, range(state.seats)))
    seats = {side: sides.index(side) for side in sides}
    if state.outcome is not None:
        winners = state.outcome.winners
        found = {side: float(seat in winners or not winners) for side, seat in seats.items()}
    else:
        dealt = [state.redeal(viewer, derive(seed, number)) for number in range(worlds)]
        found = {
            side: fmean(chance_of(judge.log_odds(world, seat)) for world in dealt) + 1e-9
            for side, seat in seats.items()
        }
    total = sum(found.values())
    return tuple(found[side] / total for side in sides)

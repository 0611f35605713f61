"""A game looked at again: how the chances went, and the decisions that cost a seat most.

A decision is scored on re-deals of what its seat knew then, so no later draw or flip bears on it.
Of many noisy estimates the worst are partly bad luck, so those get a second look on new re-deals.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from game.ai.analysis import Line, analyse, chances
from game.ai.budget import Budget
from game.ai.crew import CREW, MOST_WORKERS
from game.ai.workers import cores, in_workers
from game.engine import notation
from game.engine.cancelling import Stop
from game.engine.chance import derive
from game.engine.decision import Answer, Kind
from game.engine.errors import TreTavoliError
from game.engine.faults import Thinking, marking
from game.engine.judge import Judge
from game.engine.match import Match, Step
from game.engine.state import State
from game.engine.tactics import Plan

SHOWN = 3
LEAST_COST = 0.03
"""Of the chance of winning."""
_ERRORS = 2
"""A cost is believed if it is so many standard errors from nothing..."""
_FEWEST_WORLDS = 4
"""...on so many re-deals."""
_SUSPECTS = 8
_CURVE_WORLDS = 8
_FIRST_SHARE = 0.6
"""Of the time, for the first look."""
_LONGEST_MS = (400.0, 2000.0)
"""A decision's first and second look."""


class Effort(NamedTuple):
    seconds: float = 18
    """That each job thinks for, in processor time, however long the game was."""
    jobs: int = min(cores(), MOST_WORKERS)
    steps: int | None = None
    """Playouts for a first look, in place of time: the review is then the same on any machine."""

    def budget(self, look: int, decisions: int) -> Budget:
        if self.steps is not None:
            return Budget(steps=self.steps * (1, 4)[look])
        seconds = self.seconds * (_FIRST_SHARE, 1 - _FIRST_SHARE)[look]
        return Budget(ms=min(_LONGEST_MS[look], 1000 * seconds / -(-decisions // self.jobs)))


class Point(NamedTuple):
    step: int
    turn: int
    chances: tuple[float, ...]
    """For each seat, that its side wins."""


class Choice(NamedTuple):
    step: int
    """The step after which it was asked."""
    state: State
    played: Plan
    """The answer, and the seat's next ones up to the first thing that it could not foresee."""


class Verdict(NamedTuple):
    choice: Choice
    lines: Sequence[Line]
    made: Line
    """The best line that opens with the answer that was given."""

    @property
    def cost(self) -> float:
        return self.lines[0].chance - self.made.chance

    @property
    def is_mistake(self) -> bool:
        clear = self.made.worlds >= _FEWEST_WORLDS and self.cost > _ERRORS * self.made.error
        return clear and self.cost >= LEAST_COST


class Findings(NamedTuple):
    share: float
    """Of the work that is done."""
    mistakes: Sequence[tuple[Verdict, bool]]
    """The costliest first, one a turn, each with whether it has had its second look."""


def curve(judge: Judge, match: Match, viewer: int | None) -> Iterator[Point]:
    """The chances as each turn begins and as the record ends, from what the viewer knew then."""
    for index in turning_points(match):
        state = match.steps[index].state
        seed = derive(match.setup.seed, index)
        yield Point(index, state.turn, chances(judge, state, viewer, seed, _CURVE_WORLDS))


def turning_points(match: Match) -> list[int]:
    firsts = {step.state.turn: at for at, step in reversed(list(enumerate(match.steps)))}
    return sorted({*firsts.values(), len(match.steps) - 1})


def choices_of(match: Match, seat: int, is_routine: Callable[[State], bool]) -> list[Choice]:
    """The decisions that the seat had to think about."""
    steps = match.steps
    own = [at for at, step in enumerate(steps) if step.seat == seat and not step.forced]
    answers = {at: _answer(steps[at - 1].state, steps[at].words) for at in own}
    found = []
    for at in own:
        state = steps[at - 1].state
        if (steps[at].automatic and match.is_pass(steps[at])) or is_routine(state):
            continue
        played = []
        for index in range(at, len(steps)):
            step = steps[index]
            played += [answers[index]] if index in answers else []
            if _is_a_reply(match, step, seat) or step.reveals or step.state.turn != state.turn:
                break
        found.append(Choice(at - 1, state, tuple(played)))
    return found


def earlier(match: Match, choice: Choice) -> Iterator[tuple[State, Answer]]:
    """The seat's answers that led up to a choice, the latest first, back to a rival's last."""
    steps, seat = match.steps, notation.pending(choice.state).seat
    for at in range(choice.step, 0, -1):
        if _is_a_reply(match, steps[at], seat):
            return
        if steps[at].seat == seat:
            yield steps[at - 1].state, _answer(steps[at - 1].state, steps[at].words)


def _is_a_reply(match: Match, step: Step, seat: int) -> bool:
    return step.seat != seat and not (step.forced or match.is_pass(step))


def _answer(state: State, words: Sequence[str]) -> Answer:
    """As the search would give it: what is picked comes in the order of the options."""
    answer, decision = notation.read(state, words), notation.pending(state)
    if decision.kind is Kind.SOME:
        return tuple(option for option in decision.options if option in answer)
    return answer


def examine(
    judge: Judge, choices: Sequence[Choice], seed: int, effort: Effort, cancelled: Stop
) -> Iterator[Findings]:
    """What has been found so far, after each decision. Once cancelled, no more comes."""

    def cases(look: int, asked: Sequence[tuple[Choice, Plan]]) -> list[_Case]:
        budget = effort.budget(look, max(1, len(asked)))
        return [
            _Case(judge, choice, derive(seed, choice.step, look), budget, include)
            for choice, include in asked
        ]

    known: dict[int, tuple[Verdict, bool]] = {}
    for verdict in _judged(cases(0, [(each, ()) for each in choices]), effort.jobs, cancelled):
        known[verdict.choice.step] = verdict, False
        yield Findings(_FIRST_SHARE * len(known) / len(choices), _costliest(known))
    doubted = [verdict for verdict, _checked in known.values() if verdict.cost >= LEAST_COST / 2]
    doubted.sort(key=lambda verdict: verdict.made.error - verdict.cost)
    turns = [verdict.choice.state.turn for verdict in doubted]
    suspects = [it for at, it in enumerate(doubted) if turns[:at].count(turns[at]) < 2][:_SUSPECTS]
    known = {verdict.choice.step: (verdict, False) for verdict in suspects}
    again = cases(1, [(each.choice, (each.lines[0].answer,)) for each in suspects])
    for count, verdict in enumerate(_judged(again, effort.jobs, cancelled)):
        known[verdict.choice.step] = verdict, True
        share = _FIRST_SHARE + (1 - _FIRST_SHARE) * count / len(again)
        yield Findings(share, _costliest(known))
    if not cancelled():
        yield Findings(1.0, _costliest(known))


def _costliest(known: dict[int, tuple[Verdict, bool]]) -> list[tuple[Verdict, bool]]:
    """One oversight often shows in several decisions of a turn, and is told once."""
    worst: dict[int, tuple[Verdict, bool]] = {}
    for verdict, checked in sorted(known.values(), key=lambda entry: -entry[0].cost):
        if verdict.is_mistake:
            worst.setdefault(verdict.choice.state.turn, (verdict, checked))
    return list(worst.values())[:SHOWN]


class _Case(NamedTuple):
    judge: Judge
    choice: Choice
    seed: int
    budget: Budget
    include: Plan


def _judged(cases: Sequence[_Case], jobs: int, cancelled: Stop) -> Iterator[Verdict]:
    for case, lines in zip(cases, _analysed(cases, jobs, cancelled), strict=False):
        if cancelled():
            return
        state, answer = case.choice.state, case.choice.played[0]
        # Of two copies of a card, neither is the better one to play.
        same = (it for it in lines if notation.alike(state, it.answer, answer))
        yield Verdict(case.choice, lines, next(same, lines[0]))


def _analysed(cases: Sequence[_Case], jobs: int, cancelled: Stop) -> Iterator[list[Line]]:
    done = 0
    if min(jobs, len(cases)) > 1:
        # There is no memory for two sets of workers.
        CREW.dismiss()
        try:
            with closing(in_workers(_analyse, cases, jobs, cancelled)) as results:
                for result in results:
                    done += 1
                    yield result
        except (TreTavoliError, OSError):
            # A worker died, or none could start: this thread does what is left.
            pass
    for case in cases[done:]:
        if not cancelled():
            yield _analyse(case, cancelled)


def _analyse(case: _Case, stopped: Stop) -> list[Line]:
    choice = case.choice
    judge, state, seed = case.judge, choice.state, case.seed
    with marking(Thinking("hard", seed, choice.step)):
        return analyse(judge, state, seed, case.budget, case.include, stopped, None, choice.played)

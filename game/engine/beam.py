"""A beam search over the decisions that one seat makes in a row.

It is the beam search of Lowerre ("The Harpy speech recognition system", 1976) with one beam for
each stage, so that a line whose effect has yet to pay off is not crowded out by quicker ones.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.judge import WIN, Appraiser, Style
from game.engine.notation import pending
from game.engine.state import State

_BEAMS = 4
"""All stages together follow at most so many times the width."""
_REPLIES = 50
"""A line ends where other seats have answered so many times running."""


class Line(NamedTuple):
    value: float
    opening: int
    state: State


def search(
    world: State,
    openings: Sequence[Answer],
    appraiser: Appraiser[Any],
    style: Style,
    cancelled: Stop,
) -> dict[int, float]:
    """For each opening that stays in the beam, by its index, the value of its best line.

    There is at least one, unless the search is cancelled.
    """
    best: dict[int, float] = {}
    for line in _finished_lines(world, openings, appraiser, style, cancelled):
        if line.opening not in best or line.value > best[line.opening]:
            best[line.opening] = line.value
    return best


def _finished_lines(
    world: State,
    openings: Sequence[Answer],
    appraiser: Appraiser[Any],
    style: Style,
    cancelled: Stop,
) -> Iterator[Line]:
    """Every line that reaches the horizon, the shortest first."""
    steps = 0
    trials = [(Line(0.0, index, world), [answer]) for index, answer in enumerate(openings)]
    for depth in range(1, style.depth + 1):
        lines: list[Line] = []
        seen: set[Hashable] = set()
        for parent, answers in trials:
            for answer in answers:
                if cancelled():
                    return
                steps += 1
                state, ended = advance(parent.state, answer, appraiser)
                identity = appraiser.identity(state)
                if identity is not None and identity in seen:
                    continue
                seen.add(identity)
                line = Line(value_of(state, appraiser), parent.opening, state)
                if not ended and depth < style.depth:
                    lines.append(line)
                else:
                    yield line
        trials = _next_trials(_survivors(lines, appraiser, style), appraiser, style.steps - steps)
        if not trials:
            break


def advance(parent: State, answer: Answer, appraiser: Appraiser[Any]) -> tuple[State, bool]:
    """The state in which the seat next decides or the line ends, and whether it has ended."""
    state = parent.after(answer)
    for _reply in range(_REPLIES):
        decision = state.decision
        if decision is None or appraiser.at_horizon(state):
            break
        if decision.seat == appraiser.seat:
            return state, False
        state.apply(appraiser.reply(state, decision))
    return state, True


def value_of(state: State, appraiser: Appraiser[Any]) -> float:
    if state.outcome is None:
        return appraiser.value(state)
    winners = state.outcome.winners
    if not winners:
        return 0.0
    # The evaluation is kept, so that a game whose result is settled is still played well.
    return appraiser.value(state) + (WIN if appraiser.seat in winners else -WIN)


def _survivors(lines: list[Line], appraiser: Appraiser[Any], style: Style) -> list[Line]:
    """The best of each stage, then the second best of each, and so on."""
    taken: Counter[Hashable] = Counter()
    ranked = []
    for line in sorted(lines, key=lambda line: -line.value):
        stage = appraiser.stage(line.state)
        if taken[stage] < style.width:
            ranked.append((taken[stage], line))
            taken[stage] += 1
    ranked.sort(key=lambda entry: entry[0])
    return [line for _rank, line in ranked[: _BEAMS * style.width]]


def _next_trials(
    lines: list[Line], appraiser: Appraiser[Any], steps: int
) -> list[tuple[Line, list[Answer]]]:
    """The answers to try next. Half of the steps that are left are kept for later decisions."""
    trials: list[tuple[Line, list[Answer]]] = []
    allowance = steps // 2
    for line in lines:
        decision = pending(line.state)
        if decision.forced:
            trials.append((line, [decision.first_answer()]))
        elif allowance > 0 or not trials:
            answers = list(appraiser.candidates(line.state, decision))
            allowance -= len(answers)
            trials.append((line, answers))
    return trials

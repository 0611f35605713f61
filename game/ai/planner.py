"""The `easy` and `normal` levels: a beam search to the end of the seat's own line."""

from random import Random
from typing import Any

from game.engine import beam
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.judge import Appraiser, Judge
from game.engine.notation import pending
from game.engine.state import State

_SHORTLIST = 4
"""How many of the first world's best answers are tried in the other worlds."""


def choose(level: str, judge: Judge, state: State, seed: int, cancelled: Stop) -> Answer:
    decision, random = pending(state), Random(seed)

    def imagine() -> tuple[State, Appraiser[Any]]:
        world = state.redeal(decision.seat, random.getrandbits(53))
        # Lines are the same whether or not the real table waits at its stops.
        world.stopping = True
        return world, judge.appraiser(level, world, decision.seat, random)

    world, appraiser = imagine()
    style = judge.style(level, world)
    answers = appraiser.candidates(world, decision)
    if len(answers) == 1:
        return answers[0]
    values = beam.search(world, answers, appraiser, style, cancelled)
    if style.worlds > 1:
        values = {index: values[index] for index in _best_first(values)[:_SHORTLIST]}
        narrow = style._replace(steps=style.steps // _SHORTLIST)
        for count in range(2, style.worlds + 1):
            if len(values) < 2 or cancelled():
                break
            world, appraiser = imagine()
            for index, mean in values.items():
                found = beam.search(world, [answers[index]], appraiser, narrow, cancelled)
                values[index] += (found.get(0, mean) - mean) / count
    misjudged = {index: random.gauss(value, style.noise) for index, value in values.items()}
    return answers[_best_first(misjudged)[0] if misjudged else 0]


def _best_first(values: dict[int, float]) -> list[int]:
    return sorted(values, key=lambda index: (-values[index], index))

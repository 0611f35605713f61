"""The next move of a puzzle, from wherever the solver has got to."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine import notation
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer
from game.engine.match import Step
from game.engine.state import State
from game.learning import moves, search
from game.learning.format import Puzzle
from game.learning.goals import Aim
from game.learning.proof import BUDGET, Cursors, Proof

_LONGEST_MOVE = 12
"""Answers that are worked out together, since one drag may give several."""


def next_move(
    puzzle: Puzzle, aim: Aim, steps: Sequence[Step], cancelled: Stop = never
) -> list[Answer]:
    """The answers of a move that still wins; none if all is lost.

    `steps` run from the puzzle's start. Off the written lines it searches, and may raise
    `ExhaustedError`.
    """
    proof = Proof(puzzle, aim, cancelled)
    cursors = proof.start if puzzle.solution else ()
    for before, step in pairwise(steps):
        if aim.is_solvers(before.state):
            cursors = proof.after(before.state, cursors, notation.read(before.state, step.words))
    state = steps[-1].state
    if answers := _written(proof, aim, state, cursors):
        return answers
    lines = search.solve(aim, state, search.Budget(BUDGET // 4, cancelled))
    for line in lines[0][:_LONGEST_MOVE] if lines else ():
        answers.append(notation.read(state, line[1:]))
        state = state.after(answers[-1])
        if not _goes_on(aim, state):
            break
    return answers


def _written(proof: Proof, aim: Aim, state: State, cursors: Cursors) -> list[Answer]:
    answers: list[Answer] = []
    while len(answers) < _LONGEST_MOVE and (found := proof.next_move(state, cursors)):
        answer, cursors = found
        answers.append(answer)
        state = state.after(answer)
        if not _goes_on(aim, state):
            break
    return answers


def _goes_on(aim: Aim, state: State) -> bool:
    """Whether the solver is in the middle of a move."""
    return (
        aim.verdict(state) is None
        and aim.is_solvers(state)
        and state.in_mid_move
        and not moves.passes(state, aim.rules)
    )

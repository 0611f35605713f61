"""Where in its turn a position stands, and who is to act."""

from msgspec.structs import replace

from game.engine.errors import DataError
from game.engine.language import _
from game.magic import turns
from game.magic.model.terms import Step
from game.magic.position.format import LETTERS, Position, UnsayableError
from game.magic.priority import Priority, Settle
from game.magic.state import Game


def _usually_after(step: Step) -> tuple[Step, ...]:
    return turns.STEPS[turns.STEPS.index(step) + 1 :]


def written(state: Game) -> Position:
    if state.stack or state.waiting or state.frames[:1] != [turns.NEXT_STEP]:
        raise UnsayableError
    *pending, top = state.frames
    agenda, now = state.agenda, Position(step=state.step)
    if isinstance(top, Priority):
        if pending[1:] == [turns.CLEAN_UP_AGAIN]:
            agenda = (Step.CLEANUP,)
        elif pending[1:]:
            raise UnsayableError
        second = top.seat != state.active
        now = replace(
            now,
            priority=LETTERS[top.seat] if second else None,
            passed=None if top.passed == second else top.passed,
        )
    elif _is_due(state):
        now = replace(now, due=True)
    else:
        raise UnsayableError
    return now if agenda == _usually_after(state.step) else replace(now, steps=list(agenda))


def _is_due(state: Game) -> bool:
    """Whether taking the step from the top would change nothing, and lead to this question."""
    twin = state.clone()
    turns.resume_step(twin)
    compared = ("frames", "objects", "players", "history", "lasting")
    return all(getattr(twin, each) == getattr(state, each) for each in compared)


def read(state: Game, position: Position) -> None:
    state.step = position.step
    state.agenda = _usually_after(state.step) if position.steps is None else tuple(position.steps)
    state.reshape()
    if position.due or state.step is Step.UNTAP:
        if position.priority or position.passed:
            raise DataError(_("nobody has priority while the step's own action is due"))
        turns.resume_step(state)
        return
    seat = LETTERS.index(position.priority or position.active)
    passed = seat != state.active if position.passed is None else position.passed
    state.push(Priority(seat, passed=True) if passed else Settle(seat), turns.NEXT_STEP)

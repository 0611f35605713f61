"""Trying an answer on a copy of the game until the stack is empty, and valuing the outcome."""

from typing import NamedTuple

from game.engine.decision import Answer
from game.magic.judge import evaluation, fighting
from game.magic.judge.answers import worth_trying
from game.magic.judge.reach import can_burn_out
from game.magic.model.amounts import Event
from game.magic.model.terms import Step
from game.magic.objects import Happening
from game.magic.options import Ask
from game.magic.paying import can_pay_mana
from game.magic.priority import Settle
from game.magic.purse import purse
from game.magic.state import Game
from game.magic.triggers import notice

WON = 1000.0

_STEPS = 150
"""The most answers in one line."""
_WIDTH = 24
"""About how many lines one answer may branch into."""
_DAMAGE_TO_COME = (Step.BLOCKERS, Step.FIRST_STRIKE)


class Outlook(NamedTuple):
    value: float
    mana_left: int
    dearest: int
    """The highest cost in hand that could still be paid."""


class Foresight:
    """Nobody responds in these lines; the seat's own further choices are searched a little."""

    def __init__(self, world: Game, seat: int) -> None:
        self.seat = seat
        self.turn = world.turn
        self.drawn_since = world.clock

    def after(self, state: Game, answer: Answer, width: int = _WIDTH) -> Outlook:
        line = state.clone()
        line.hurried = line.stopping = True
        line.apply(answer)
        return self.outlook(line, width)

    def outlook(self, line: Game, width: int = 1) -> Outlook:
        """Plays on in `line` itself."""
        for _step in range(_STEPS):
            decision = line.decision
            if decision is None or self.is_quiet(line):
                break
            answers = worth_trying(line, decision)
            if decision.seat == self.seat and len(answers) > 1 and width > 1:
                answers = answers[:width]
                return max(self.after(line, each, width // len(answers)) for each in answers)
            line.apply(answers[0])
        return Outlook(self.value(line), purse(line, self.seat).most, self._dearest(line))

    def _dearest(self, line: Game) -> int:
        held = [(it, line.card(it).cost) for it in line.hand(self.seat) if it < self.drawn_since]
        paid = [cost.value for it, cost in held if cost and can_pay_mana(line, self.seat, cost, it)]
        return max(paid, default=0)

    def is_quiet(self, line: Game) -> bool:
        assert line.decision is not None
        if line.decision.reason != Ask.PRIORITY:
            return line.turn != self.turn and not line.stack
        return not line.stack and line.step not in _DAMAGE_TO_COME

    def value(self, state: Game) -> float:
        if state.outcome is not None:
            winners = state.outcome.winners
            return 0.0 if not winners else WON if self.seat in winners else -WON
        if can_burn_out(state, self.seat, self.drawn_since):
            return WON / 2 - 5.0 * state.players[1 - self.seat].life
        later = fighting.once_worn_off(_after_the_end_step(state))
        prospects = evaluation.prospects(state, later)
        material = evaluation.material(later, self.seat, self.drawn_since)
        return material + (prospects if state.active == self.seat else -prospects)


def _after_the_end_step(state: Game) -> Game:
    """What will be sacrificed or returned at the end of the turn is counted as such now."""
    listening = state.board.listeners.get(Event.STEP_BEGINS, ())
    due = [it for it, when in listening if when and when.step is Step.END]
    resting = state.decision is not None and state.decision.reason == Ask.PRIORITY
    if not due or not resting or state.stack or state.step in (Step.END, Step.CLEANUP):
        return state
    later = state.clone()
    later.hurried = later.stopping = True
    notice(later, [Happening(Event.STEP_BEGINS, later.active, step=Step.END)])
    later.frames[-1] = Settle(later.active)
    later.run()
    for _step in range(_STEPS):
        if later.decision is None or (not later.stack and later.decision.reason == Ask.PRIORITY):
            break
        later.apply(worth_trying(later, later.decision)[0])
    return later

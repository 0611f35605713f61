"""Whether a puzzle's goal has been reached or missed, and the goal in words."""

from game.engine import scenario
from game.engine.errors import DataError
from game.engine.language import _, ngettext
from game.engine.rules import Rules
from game.engine.state import State
from game.learning.format import Goal
from game.learning.measures import measures_of


def _amounts(goal: Goal) -> dict[str, int]:
    keys = ("task", "points", "prizes", "damage")
    return {key: getattr(goal, key) for key in keys if getattr(goal, key)}


class Aim:
    """A goal, for one seat, from one position."""

    def __init__(self, goal: Goal, rules: Rules, start: State, seat: int) -> None:
        self.goal, self.rules, self.seat = goal, rules, seat
        self._side = start.side_of(seat)
        self._deadline = start.turn + goal.turns
        self._start, self._amounts, self._measures = start, _amounts(goal), measures_of(start)
        for key in self._amounts.keys() - self._measures.keys():
            raise DataError(_("`{key}` has no meaning in this mode").format(key=f"goal.{key}"))
        if not (self._amounts or goal.win or goal.survive or goal.position):
            raise DataError(_("the goal asks for nothing"))
        # Deeper keys may name what is not yet in play, but one at the top can only be a slip.
        list(scenario.differences({key: {} for key in goal.position}, start, rules))
        if self.verdict(start) is not None:
            raise DataError(_("the puzzle is over before its first move"))

    def is_solvers(self, state: State) -> bool:
        """Whether the solver, or a partner, must decide."""
        return state.decision is not None and state.side_of(state.decision.seat) == self._side

    def verdict(self, state: State) -> bool | None:
        """Solved, failed, or `None` while it is open."""
        outcome = state.outcome
        won = state.has_won(self.seat)
        if outcome is not None and outcome.winners and not won:
            return False
        over = outcome is not None or state.turn >= self._deadline
        if (over or not self.goal.survive) and (won or not self.goal.win) and self._holds(state):
            return True
        return False if over else None

    def _holds(self, state: State) -> bool:
        for key, amount in self._amounts.items():
            if self._measures[key](self._start, state, self.seat) < amount:
                return False
        try:
            return not any(scenario.differences(self.goal.position, state, self.rules))
        except DataError:
            # It names something that is not in play now.
            return False


def in_words(goal: Goal) -> str:
    phrases = {
        "task": ngettext("claim a task", "claim a task worth at least {n} points", goal.task),
        "points": ngettext("score a point", "score {n} points", goal.points),
        "prizes": ngettext("take a Prize", "take {n} Prizes", goal.prizes),
        "damage": ngettext(
            "take a life from your rival", "take {n} life from your rival", goal.damage
        ),
    }
    parts = [_("win the game")] * goal.win
    parts += [phrases[key].format(n=amount) for key, amount in _amounts(goal).items()]
    parts += [_("reach the set position")] * bool(goal.position)
    parts += [_("stay in the game")] * goal.survive
    if goal.turns == 1:
        when = _("{goal} this turn")
    elif goal.survive:
        when = _("{goal} through next turn") if goal.turns == 2 else _("{goal} for {n} turns")
    else:
        when = _("{goal} by next turn") if goal.turns == 2 else _("{goal} within {n} turns")
    text = when.format(goal=", ".join(parts), n=goal.turns)
    return text[:1].upper() + text[1:]

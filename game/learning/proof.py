"""That a puzzle's solution reaches its goal against every defence, and which move comes next."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import chance, notation
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer
from game.engine.effort import OverworkError
from game.engine.errors import DataError
from game.engine.language import _
from game.engine.state import State
from game.learning import moves
from game.learning.format import Lines, Puzzle, lines_of
from game.learning.goals import Aim
from game.learning.search import Budget, ExhaustedError

BUDGET = 60_000
_OTHER_LUCK = 4
"""How many other seeds a solution is proved with, if it meets a shuffle or a flip."""


class Cursor(NamedTuple):
    line: int
    """Which of the written lines: the solution, then its variations."""
    left: Lines


Cursors = tuple[Cursor, ...]
"""The written lines that agree with the solver's moves so far."""


class Proof:
    def __init__(self, puzzle: Puzzle, aim: Aim, cancelled: Stop = never) -> None:
        self._aim, self._cancelled = aim, cancelled
        written = (puzzle.solution, *puzzle.variations)
        self.start = tuple(Cursor(n, lines_of(each)) for n, each in enumerate(written))
        self._budget = Budget(BUDGET)
        self._finished: set[int] = set()
        self._seeds: set[int] = set()
        self._failure: tuple[str, ...] = ()

    def faults(self, state: State) -> list[str]:
        try:
            return self._faults(state)
        except (ExhaustedError, OverworkError):
            return [_("the rival has too many defences to try them all")]

    def next_move(self, state: State, cursors: Cursors) -> tuple[Answer, Cursors] | None:
        """The solver's move from which the solution still wins, if there is one."""
        self._budget = Budget(BUDGET, self._cancelled)
        try:
            for answer, following in self._moves(state, cursors):
                if self._wins(state.after(answer), following, ()):
                    return answer, following
        except ExhaustedError:
            pass
        return None

    def after(self, state: State, cursors: Cursors, answer: Answer) -> Cursors:
        """The lines that still agree once the solver has answered so."""
        words = notation.spell(state, answer)
        return tuple(
            cursor
            for each, following in self._moves(state, cursors)
            if notation.spell(state, each) == words
            for cursor in following
        )

    def _faults(self, state: State) -> list[str]:
        self._budget = Budget(BUDGET, self._cancelled)
        for cursor in self.start:
            for line in cursor.left:
                if self._aim.rules.passing_until(line) is None:
                    seat = notation.read_seat(line[0], state.seats)
                    if state.side_of(seat) != state.side_of(self._aim.seat):
                        raise DataError(_("a solution holds only the solver’s own choices"))
        if not self._wins(state, self.start, ()):
            return [_("the solution fails after: {line}").format(line="; ".join(self._failure))]
        unplayed = [each.line for each in self.start if each.line not in self._finished]
        if unplayed:
            name = f"variations[{unplayed[0]}]" if unplayed[0] else "solution"
            return [_("`{key}` is never played to its end").format(key=name)]
        for attempt in range(_OTHER_LUCK if self._seeds != {state.seed} else 0):
            other = state.clone()
            other.seed = chance.derive(state.seed, attempt)
            if not self._wins(other, self.start, ()):
                return [_("the solution depends on luck")]
        return []

    def _wins(self, state: State, cursors: Cursors, told: tuple[str, ...]) -> bool:
        self._budget.spend(len(told))
        verdict = self._aim.verdict(state)
        if verdict:
            self._seeds.add(state.seed)
            self._finished.update(each.line for each in cursors if not self._choices(each))
            return True
        if verdict is not None:
            self._failure = told
            return False
        if not self._aim.is_solvers(state):
            return all(self._tries(state, each, cursors, told) for each in moves.distinct(state))
        self._failure = (*told, _("no line fits `{reason}`").format(reason=_reason(state)))
        return any(self._tries(state, *each, told) for each in self._moves(state, cursors))

    def _tries(self, state: State, answer: Answer, cursors: Cursors, told: tuple[str, ...]) -> bool:
        seat = notation.SEAT_LETTERS[notation.pending(state).seat]
        choice = " ".join((seat, *notation.spell(state, answer)))
        return self._wins(state.after(answer), cursors, (*told, choice))

    def _choices(self, cursor: Cursor) -> Lines:
        return tuple(line for line in cursor.left if self._aim.rules.passing_until(line) is None)

    def _moves(self, state: State, cursors: Cursors) -> Iterator[tuple[Answer, Cursors]]:
        """The written moves that are legal now, and then, for lines that have none, to wait."""
        rules, written, waiting = self._aim.rules, dict[Answer, list[Cursor]](), []
        for cursor in cursors:
            left = cursor.left
            while left and (arrived := rules.passing_until(left[0])):
                if not arrived(state) and moves.passes(state, rules):
                    break
                left = left[1:]
            due = left and not rules.passing_until(left[0])
            answers = moves.fitting(state, left[0][1:]) if due else []
            for answer in answers:
                written.setdefault(answer, []).append(cursor._replace(left=left[1:]))
            if not answers:
                # A side question, such as the order of blockers, does not end a run of passes.
                waiting.append(cursor._replace(left=left) if moves.idle(state, rules) else cursor)
        yield from ((answer, tuple(following)) for answer, following in written.items())
        if waiting:
            free = moves.distinct(state) if state.in_mid_move else ()
            yield from ((answer, tuple(waiting)) for answer in moves.idle(state, rules) or free)


def _reason(state: State) -> str:
    return notation.pending(state).reason

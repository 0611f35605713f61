"""The way through a lesson: who makes which choice, in which step.

A learner's move is right if a line of the step allows it and the rest of the lesson can still
be played after it. So no choice that a lesson takes can leave it stuck.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.engine import effort, notation, scenario
from game.engine.decision import Answer
from game.engine.errors import DataError, IllegalChoiceError, TreTavoliError
from game.engine.language import _
from game.engine.rules import Rules
from game.engine.state import State, Words
from game.learning import moves
from game.learning.format import Lesson, Lines, lines_of, said

LEARNER = 0

_BUDGET = 3000
"""The choices that are tried in looking for a way to the end."""
_MOST_IDLE = 80
"""Passes in a row, which is over two turns of Magic."""


class Turn(NamedTuple):
    """One choice on the way."""

    step: int
    words: Words
    asked: bool
    """The learner makes it. The table makes any other."""
    lines: Lines
    """What is left of the step, before it."""


class _Node(NamedTuple):
    state: State
    step: int
    lines: Lines
    way: tuple[Turn, ...] = ()
    idle: int = 0
    refusal: str = ""
    """Why the next line could not be played when it first came up."""


class Tutor:
    def __init__(self, rules: Rules, lesson: Lesson) -> None:
        self.rules, self.lesson = rules, lesson

    def way(self, state: State) -> list[Turn]:
        """From the start to the end. A `DataError` names the step that cannot be played."""
        with effort.opening():
            return self._search(_Node(state, 0, lines_of(self.lesson.steps[0].play)))

    def way_after(self, state: State, turn: Turn, answer: Answer) -> list[Turn] | None:
        """The rest of the way if the learner answers so, or `None` if that is a wrong move."""
        with effort.opening():
            try:
                return self._way_after(state, turn, answer)
            except effort.OverworkError:
                return None

    def _way_after(self, state: State, turn: Turn, answer: Answer) -> list[Turn] | None:
        for index, line in enumerate(turn.lines):
            if not _is_learners(line) or (index and not self.lesson.steps[turn.step].any_order):
                break
            if moves.fits(state, line[1:], answer):
                left = turn.lines[:index] + turn.lines[index + 1 :]
                try:
                    return self._search(_Node(state.after(answer), turn.step, left))
                except DataError:
                    continue
        return None

    def kind_word(self, state: State, step: int, answer: Answer) -> str:
        """What to say of a wrong move."""
        stated = self.lesson.steps[step]
        for mistake in stated.mistakes:
            if moves.fits(state, tuple(map(str, mistake.move)), answer):
                return said(mistake.say)
        return said(stated.wrong) or _("That can wait. For now, follow the pointer.")

    def faults(self, state: State, way: list[Turn]) -> list[str]:
        """The mistakes that it foresees, but that cannot be made on the way."""
        steps = self.lesson.steps
        unmade = [(n, each.move) for n, step in enumerate(steps) for each in step.mistakes]
        for turn in way:
            for step, move in [each for each in unmade if each[0] == turn.step and turn.asked]:
                answers = moves.fitting(state, tuple(map(str, move)))
                if any(self.way_after(state, turn, answer) is None for answer in answers):
                    unmade.remove((step, move))
            state = state.after(notation.read(state, turn.words))
        complaint = _("the mistake `{choice}` cannot be made, or is a right move")
        return [
            _in_step(step, complaint.format(choice=" ".join(map(str, move))))
            for step, move in unmade
        ]

    def _search(self, start: _Node) -> list[Turn]:
        stack: list[Iterator[_Node]] = [iter([start])]
        furthest, cause = (-1, 0), _("the lesson allows too many moves to be checked")
        with suppress(effort.OverworkError):
            for _choice in range(_BUDGET):
                while stack and (node := next(stack[-1], None)) is None:
                    stack.pop()
                if not stack or node is None:
                    break
                if node.step == len(self.lesson.steps):
                    return list(node.way)
                try:
                    stack.append(self._following(node))
                except effort.OverworkError:
                    break
                except TreTavoliError as error:
                    if (node.step, -len(node.lines)) > furthest:
                        furthest, cause = (node.step, -len(node.lines)), _in_step(node.step, error)
        raise DataError(cause)

    def _following(self, node: _Node) -> Iterator[_Node]:
        state, step, lines = node[:3]
        if not lines:
            steps = self.lesson.steps
            for difference in scenario.differences(steps[step].expect, state, self.rules):
                raise DataError(difference)
            following = lines_of(steps[step + 1].play) if step + 1 < len(steps) else ()
            return iter([_Node(state, step + 1, following, node.way)])
        arrived, refusal = self.rules.passing_until(lines[0]), node.refusal
        if arrived is not None:
            waiting = [] if arrived(state) else moves.passes(state, self.rules)
            if not waiting:
                return iter([_Node(state, step, lines[1:], node.way)])
        else:
            seat = notation.read_seat(lines[0][0], state.seats)
            if seat == notation.pending(state).seat:
                if answers := moves.fitting(state, lines[0][1:]):
                    return (_on(node, each, seat == LEARNER, lines[1:]) for each in answers)
                refusal = refusal or _refusal(state, lines[0])
            waiting = moves.idle(state, self.rules)
        if not waiting or node.idle > _MOST_IDLE:
            decision = notation.pending(state)
            stuck = _("play stops where {seat} is asked for `{reason}`, before `{choice}`").format(
                seat=notation.SEAT_LETTERS[decision.seat],
                reason=decision.reason,
                choice=" ".join(lines[0]),
            )
            raise DataError("; ".join(filter(None, (stuck, refusal))))
        passed = _on(node, waiting[0], False, lines)
        return iter([passed._replace(idle=node.idle + 1, refusal=refusal)])


def _on(node: _Node, answer: Answer, asked: bool, left: Lines) -> _Node:
    turn = Turn(node.step, notation.spell(node.state, answer), asked, node.lines)
    return _Node(node.state.after(answer), node.step, left, (*node.way, turn))


def _is_learners(line: Words) -> bool:
    return line[0].upper() == notation.SEAT_LETTERS[LEARNER]


def _refusal(state: State, line: Words) -> str:
    try:
        notation.read(state, line[1:])
    except IllegalChoiceError as error:
        return str(error)
    return ""


def _in_step(step: int, cause: object) -> str:
    return _("step {n}: {cause}").format(n=step + 1, cause=cause)

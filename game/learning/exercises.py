"""A scenario as a lesson or a puzzle: its table, its seats, and whether it is sound."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine import effort, notation, scenario
from game.engine.errors import DataError, IllegalChoiceError
from game.engine.files import convert
from game.engine.language import _
from game.engine.match import Match
from game.engine.setup import HUMAN
from game.learning import proof, search
from game.learning.format import Lesson, Puzzle
from game.learning.goals import Aim
from game.learning.lessons import LEARNER, Tutor

RIVAL = "normal"
"""The level whose taste the rival follows where the search finds nothing to choose."""


class Exercise(NamedTuple):
    stated: scenario.Scenario
    content: Lesson | Puzzle
    blank: Match
    """At the file's position. Nobody plays on it."""

    def begin(self) -> tuple[Match, int]:
        """A match with the file's script played, and the player's seat in it."""
        rules, setup = self.blank.rules, self.blank.setup
        with effort.opening():
            if isinstance(self.content, Lesson) and self.content.deal:
                setup = replace(setup, position=None)
                match = Match(rules, setup)
            else:
                match = self.blank.branch(0, setup)
            if failure := scenario.play_script(self.stated, match):
                raise DataError(failure)
        seat, side_of = self._seat(match), self.blank.state.side_of
        ours = [side_of(each) == side_of(seat) for each in range(len(setup.seats))]
        names = [_("Partner") if own else _("Rival") for own in ours]
        names[seat] = _("Player")
        seats = tuple(
            replace(
                each,
                name=name if names.count(name) == 1 else f"{name} {each.name}",
                player=HUMAN if own else RIVAL,
            )
            for each, name, own in zip(setup.seats, names, ours, strict=True)
        )
        return match.branch(len(match.steps) - 1, replace(setup, seats=seats)), seat

    def faults(self) -> list[str]:
        """It may search for long, but first it must open as the window opens it."""
        with effort.opening():
            match, seat = self.begin()
            rules, state, content = match.rules, match.state, self.content
            if found := list(scenario.differences(self.stated.expect, state, rules)):
                return found
            try:
                way = Tutor(rules, content).way(state) if isinstance(content, Lesson) else []
            except DataError as error:
                return [str(error)]
        with effort.check():
            if isinstance(content, Lesson):
                return Tutor(rules, content).faults(state, way)
            aim = Aim(content.goal, rules, state, seat)
            if content.solution:
                return proof.Proof(content, aim).faults(state)
            try:
                if search.solve(aim, state, search.Budget(proof.BUDGET)) is None:
                    return [_("the goal cannot be reached against the best defence")]
            except (search.ExhaustedError, effort.OverworkError):
                return [_("the puzzle has no `solution`, and a search did not find one")]
        return []

    def _seat(self, match: Match) -> int:
        if isinstance(self.content, Lesson):
            return LEARNER
        try:
            if self.content.seat:
                return notation.read_seat(self.content.seat, match.state.seats)
            return notation.pending(match.state).seat
        except IllegalChoiceError as error:
            raise DataError(str(error)) from error


def content_of(stated: scenario.Scenario) -> Lesson | Puzzle | None:
    if stated.lesson is not None and stated.puzzle is not None:
        raise DataError(_("a file is a lesson or a puzzle, not both"))
    try:
        if stated.lesson is not None:
            return convert(stated.lesson, Lesson)
        return None if stated.puzzle is None else convert(stated.puzzle, Puzzle)
    except DataError as error:
        raise DataError(f"[{'puzzle' if stated.lesson is None else 'lesson'}] {error}") from error

"""A position of a game as a puzzle file that stands by itself."""

from typing import Any

import msgspec

from game.engine import notation, scenario
from game.engine.cancelling import Stop, never
from game.engine.errors import DataError
from game.engine.files import Data, convert
from game.engine.language import _
from game.engine.match import Match
from game.learning import proof, search
from game.learning.exercises import Exercise
from game.learning.format import Goal, Puzzle
from game.learning.goals import Aim
from game.learning.lead_in import LeadIn


def capture(
    match: Match,
    lead: LeadIn,
    goal: Goal,
    title: str,
    cancelled: Stop = never,
) -> Data:
    """For whoever must decide, with a solution if a search finds one.

    A goal that is proved to be out of reach is a `DataError`.
    """
    setup, seat = match.setup, notation.pending(lead.state).seat
    puzzle = Puzzle(title=title, goal=goal, seat=notation.SEAT_LETTERS[seat])
    head = {"version": scenario.FORMAT_VERSION, "game": setup.game, "mode": setup.mode}
    head |= {"rules": setup.rules, "seed": lead.seed, "script": lead.script or None}
    head |= {"puzzle": puzzle}
    whole = {"arena": setup.arena, "printed": setup.cards}
    data: Data = _plain(msgspec.to_builtins(head | lead.position | whole))
    # The search starts from the file, whose shuffles are not those of the game.
    stated = scenario.decode(data)
    start, seat = Exercise(stated, puzzle, scenario.set_up(stated, match.rules, None)).begin()
    aim = Aim(goal, match.rules, start.state, seat)
    try:
        lines = search.solve(aim, start.state, search.Budget(proof.BUDGET, cancelled))
    except search.ExhaustedError:
        return data
    if lines is None:
        raise DataError(_("That goal cannot be reached against the best defence. Choose another."))
    solved = data["puzzle"] | {"solution": lines[0]}
    solved |= {"variations": lines[1:]} if lines[1:] else {}
    try:
        convert(solved, Puzzle)
    except DataError:
        # More lines than a file may hold. The table searches again when it is asked.
        return data
    return data | {"puzzle": _plain(solved)}


def _plain(value: Any) -> Any:
    """As TOML holds it, which has no null."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items() if each is not None}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value

"""How a file reaches a moment of a game: a position, and the choices that follow it, if any."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import notation
from game.engine.errors import DataError, IllegalChoiceError
from game.engine.events import visible
from game.engine.files import Data
from game.engine.language import _
from game.engine.match import Match, Step
from game.engine.state import State, Words

DEALS = 150
"""How many are tried for one in which the choices play out as they did."""
LONGEST = 60


class LeadIn(NamedTuple):
    position: Data
    seed: int
    script: Sequence[Words]
    state: State
    """Where they lead."""


def lead_in(match: Match, state: State, viewer: int | None) -> LeadIn:
    """To a state of the match. While the game can be continued, the cards that the viewer has not
    seen are dealt again. A moment that no file can reach is a `DataError`."""
    if state.decision is None:
        raise DataError(_("The game is over here. Go back a few moves in its replay."))
    secret = match.state.outcome is None
    base, steps = _since_a_position(match, state)
    if not (secret and any(_tells_a_secret(match, step, viewer) for step in steps)):
        script = [(notation.SEAT_LETTERS[step.seat or 0], *step.words) for step in steps]
        told = _told(match, steps, viewer)
        for deal in range(DEALS):
            world = base.redeal(viewer, base.turn + deal) if secret else base
            position, seed = world.position(), (world.seed + deal) % 2**53
            if position is None:
                break
            if not script:
                return LeadIn(position, seed, (), world)
            twin = Match(match.rules, replace(match.setup, position=position, seed=seed))
            if _follows(twin, script) and _told(twin, twin.steps[1:], viewer) == told:
                return LeadIn(position, seed, script, twin.state)
    raise _still_resolving()


def _still_resolving() -> DataError:
    return DataError(
        _("Something is still being decided or resolved. Try just before it, or after.")
    )


def _since_a_position(match: Match, state: State) -> tuple[State, list[Step]]:
    last = next(at for at, step in enumerate(match.steps) if step.state is state)
    for at in range(last, max(-1, last - LONGEST), -1):
        if match.steps[at].state.position() is not None:
            return match.steps[at].state, match.steps[at + 1 : last + 1]
    if state.turn == 0:
        raise DataError(_("The first turn has not begun. Try once the opening hands are settled."))
    raise _still_resolving()


def _tells_a_secret(match: Match, step: Step, viewer: int | None) -> bool:
    """Whether its words might name a card that the viewer has not seen."""
    names = not all(word.isdecimal() for word in step.words[1:])
    return names and _told(match, [step], viewer) != _told(match, [step], step.seat)


def _follows(twin: Match, script: Sequence[Words]) -> bool:
    try:
        for line in script:
            twin.play_words(line)
    except IllegalChoiceError:
        return False
    return True


def _told(match: Match, steps: Sequence[Step], viewer: int | None) -> list[object]:
    """The log of each step, and who is asked what after it."""
    told: list[object] = []
    for step in steps:
        lines = match.rules.narrate(step.state, visible(step.events, viewer), match.setup.names)
        asked = step.state.decision
        told += [[line.text for line in lines], asked and (asked.seat, asked.reason)]
    return told

"""One game between AIs, with no window."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.budget import SIMULATED, Budget
from game.ai.players import choose
from game.ai.search import Memory
from game.engine import chance, notation
from game.engine.cancelling import Stop, never
from game.engine.decision import Answer
from game.engine.events import Chanced
from game.engine.faults import Choosing, Thinking, mark, marking
from game.engine.language import _
from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.state import State
from game.registry import entry_named, rules_named

_PLAYERS = 100
"""The branch of a game's seed that its players use, apart from those of the set-up."""

Watch = Callable[[State, Answer], None]
"""Hears each answer just before it is applied. It must leave the state alone."""


class Played(NamedTuple):
    answers: tuple[Answer, ...]
    winners: tuple[int, ...] | None
    """`None` if the game did not end."""
    pauses: tuple[tuple[float, ...], ...]
    """For each seat, the processor seconds of each decision with more than one answer."""
    seconds: float
    failure: str | None
    error: Exception | None = None
    """With the clue of what was being done."""

    @property
    def choices(self) -> int:
        return sum(map(len, self.pauses))


def dealt(setup: Setup) -> State:
    state = rules_named(setup.game).create(setup)
    # As at a table, so that the answers are those of a replay.
    state.stopping = True
    state.run()
    return state


def play(
    setup: Setup,
    budgets: Sequence[Budget] = (),
    watch: Watch | None = None,
    cancelled: Stop = never,
) -> Played:
    """Play to the end, the length cap or a failure. `budgets` has `hard`'s for each seat."""
    entry, memory = entry_named(setup.game), Memory()
    budgets = budgets or [SIMULATED] * len(setup.seats)
    answers: list[Answer] = []
    pauses: list[list[float]] = [[] for _seat in setup.seats]
    choices, forced, winners, failure, met = 0, 0, None, None, None
    seed = chance.derive(setup.seed, _PLAYERS)
    start = time.perf_counter()
    try:
        state = dealt(setup)
        while (decision := state.decision) is not None and not cancelled():
            # A game can also go round for ever with nothing to choose.
            forced = forced + 1 if decision.forced else 0
            if (forced or choices + 1) > entry.rules.length_cap:
                break
            choices += not forced
            level, budget = setup.seats[decision.seat].player, budgets[decision.seat]
            asked = time.thread_time()
            try:
                answer = choose(
                    level, entry.judge, state, seed + choices, cancelled, budget, memory
                )
            except Exception as error:
                mark(error, Thinking(level, seed + choices, len(answers)))
                raise
            if not forced:
                pauses[decision.seat].append(time.thread_time() - asked)
            if watch is not None:
                watch(state, answer)
            answers.append(answer)
            state.apply(answer)
        winners = state.outcome.winners if state.outcome else None
    except Exception as error:
        failure, met = describe(setup, error), error
    seconds = time.perf_counter() - start
    return Played(tuple(answers), winners, tuple(map(tuple, pauses)), seconds, failure, met)


def replayed(setup: Setup, answers: Sequence[Answer]) -> tuple[Match | None, str | None]:
    """The match that these answers make, as far as it goes, and what stopped it short."""
    match, error = retraced(setup, answers)
    return match, None if error is None else describe(setup, error)


def retraced(setup: Setup, answers: Sequence[Answer]) -> tuple[Match | None, Exception | None]:
    """As `replayed`, with the error itself."""
    match = None
    try:
        match = Match(rules_named(setup.game), setup)
        # Of two alike cards a match may take the other one, so the answers keep their own state.
        state = match.state.clone()
        for answer in answers:
            seat = notation.SEAT_LETTERS[notation.pending(state).seat]
            words = notation.spell(state, answer)
            events = state.events = []
            with marking(Choosing((seat, *words))):
                state.apply(answer)
            results = [event.result for event in events if isinstance(event, Chanced)]
            match.play_words((seat, *words), results)
    except Exception as error:
        return match, error
    return match, None


def describe(setup: Setup, error: Exception) -> str:
    return _("the game with seed {seed} ({decks}) failed: {error}").format(
        seed=setup.seed,
        decks=", ".join(seat.deck for seat in setup.seats),
        error=f"{type(error).__name__}: {error}",
    )

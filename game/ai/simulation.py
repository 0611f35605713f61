"""Many games with no window, in this process or in several."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.ai.budget import SIMULATED, Budget
from game.ai.playing import play, replayed
from game.ai.workers import here_or_in_workers
from game.engine.cancelling import Stop
from game.engine.setup import Setup
from game.storage.saves import SUFFIX, write_save


class Tally(NamedTuple):
    games: int
    wins: tuple[int, ...]
    """For each seat."""
    draws: int
    unfinished: int
    """Given up at the game's length cap."""
    errors: int
    choices: int
    """Decisions with more than one answer."""
    seconds: float
    """Playing only, summed over the jobs."""
    failures: tuple[str, ...]
    """For each error, the game's seed and what went wrong."""


class _Result(NamedTuple):
    winners: tuple[int, ...] | None
    """`None` if the game did not end."""
    choices: int
    seconds: float
    failure: str | None


_Game = tuple[Setup, Budget, Path | None]


def simulate(
    setups: Sequence[Setup],
    *,
    jobs: int = 1,
    budget: Budget = SIMULATED,
    save: Path | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Play each set-up once. `save` is a folder for replays; `progress` hears the games played."""
    digits = max(4, len(str(len(setups))))
    games = [
        (setup, budget, save and save / f"{number:0{digits}}-{setup.game}-{setup.seed}{SUFFIX}")
        for number, setup in enumerate(setups, 1)
    ]
    results = []
    with closing(here_or_in_workers(_play, games, jobs)) as played:
        for result in played:
            results.append(result)
            if progress is not None:
                progress(len(results))
    failures = tuple(result.failure for result in results if result.failure)
    endings = [result.winners for result in results if not result.failure]
    seats = max((len(setup.seats) for setup in setups), default=0)
    return Tally(
        games=len(results),
        wins=tuple(sum(seat in (winners or ()) for winners in endings) for seat in range(seats)),
        draws=endings.count(()),
        unfinished=endings.count(None),
        errors=len(failures),
        choices=sum(result.choices for result in results),
        seconds=sum(result.seconds for result in results),
        failures=failures,
    )


def _play(game: _Game, stopped: Stop) -> _Result:
    setup, budget, replay = game
    played = play(setup, [budget] * len(setup.seats), cancelled=stopped)
    failure = played.failure
    if replay is not None and not stopped():
        match, fault = replayed(setup, played.answers)
        failure = failure or fault
        if match is not None:
            write_save(match, replay)
    return _Result(played.winners, played.choices, played.seconds, failure)

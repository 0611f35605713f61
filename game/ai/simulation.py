"""Many games with no window, in this process or in several."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.ai.budget import SIMULATED, Budget
from game.ai.playing import describe, play, retraced
from game.ai.workers import here_or_in_workers
from game.engine.cancelling import Stop
from game.engine.setup import Setup
from game.storage.reports import draft_report, keep_report
from game.storage.saves import SUFFIX, write_save

_MOST_REPORTS = 3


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
    reports: tuple[Path, ...] = ()
    """Of the first few errors. A game's seed alone does not repeat it."""


class _Result(NamedTuple):
    winners: tuple[int, ...] | None
    """`None` if the game did not end."""
    choices: int
    seconds: float
    failure: str | None
    report: bytes | None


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
    results, reports = [], list[Path]()
    with closing(here_or_in_workers(_play, games, jobs)) as played:
        for result in played:
            if len(reports) < _MOST_REPORTS and (path := keep_report(result.report)):
                reports.append(path)
            results.append(result._replace(report=None))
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
        reports=tuple(reports),
    )


def _play(game: _Game, stopped: Stop) -> _Result:
    setup, budget, replay = game
    played = play(setup, [budget] * len(setup.seats), cancelled=stopped)
    error, failure, report = played.error, played.failure, None
    if (replay is not None or error is not None) and not stopped():
        match, again = retraced(setup, played.answers)
        if replay is not None and match is not None:
            write_save(match, replay)
        # Met again, it knows the words of the choice that failed.
        if (error := again or error) is not None:
            failure = failure or describe(setup, error)
            report = draft_report(error, {"simulate": [failure]}, match)
    return _Result(played.winners, played.choices, played.seconds, failure, report)

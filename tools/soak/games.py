"""python -m tools.soak.games GAME --games 10000 [--decks ...] [--sets ...] [--keep FILE]"""

import argparse
import shlex
import sys
import time
import traceback
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from game.engine.errors import TreTavoliError
from game.registry import GAMES
from tools.random_games import checks
from tools.soak import gauges
from tools.soak.pairings import Pairings
from tools.soak.sampling import Sampler

_COMMAND = "python -m tools.soak.games"
_READINGS = 10
_BLOCKS_ALLOWED = 5000
"""For the kinds of decision that the sampler goes on meeting, and Python's own free lists."""


def soak(pairings: Pairings, sampler: Sampler, options: argparse.Namespace) -> list[str]:
    """Plays the games, and lists what went wrong."""
    rules, faults, growth = pairings.rules, [], None
    games: Counter[str] = Counter()
    choices: Counter[str] = Counter()
    for done, number in enumerate(range(options.first, options.first + options.games), 1):
        before, heading = sampler.kinds.total(), "not set up"
        try:
            heading, setup = pairings.setup(number)
            sampler.begin(number, setup)
            end = checks.play(rules, setup, rules.length_cap, options.checked, watch=sampler.watch)
            sampler.end()
            fault = None if end.outcome else "it reached the length cap\n"
        except Exception:
            fault = traceback.format_exc()
        if fault is not None:
            faults.append(f"game {number}")
            print(f"Game {number}: {fault}To repeat it: {_repeat(options, number)}", flush=True)
        games[heading] += 1
        choices[heading] += sampler.kinds.total() - before
        if done % max(1, options.games // _READINGS) == 0:
            print(f"{done:,} games: {gauges.read()}", flush=True)
        if done == options.games // 2:
            growth = gauges.Growth()
    for heading, count in sorted(games.items()):
        print(f"{heading}: {count:,} games of {choices[heading] / count:.0f} choices")
    kinds = sampler.kinds
    print(f"{kinds.total():,} decisions of {len(kinds)} kinds, {sampler.kept} kept for the table")
    return faults + (growth.faults(_BLOCKS_ALLOWED) if growth else [])


def _repeat(options: argparse.Namespace, number: int) -> str:
    words = [options.game, "--seed", options.seed, "--first", number, "--games", 1]
    words += ["--checked", options.checked]
    for flag, values in (("--decks", options.decks), ("--sets", options.sets)):
        words += [flag, *values] if values else []
    return f"{_COMMAND} {shlex.join(map(str, words))}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=_COMMAND, fromfile_prefix_chars="@")
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--decks", nargs="+", default=[], help="for three games in ten")
    parser.add_argument("--sets", nargs="+", default=[], help="for random decks, in two of ten")
    parser.add_argument("--checked", type=float, default=0.0003, help="share of choices checked")
    parser.add_argument("--sampled", type=float, default=0.0001, help="share kept at random")
    parser.add_argument("--keep", type=Path, help="a file for `python -m tests.ui.decisions`")
    options = parser.parse_args(arguments)
    try:
        pairings = Pairings(options.game, options.seed, options.decks, options.sets)
    except TreTavoliError as error:
        parser.error(str(error))
    with options.keep.open("wb") if options.keep else nullcontext() as file:
        faults = soak(pairings, Sampler(file, options.sampled), options)
    print(f"Processor time: {time.process_time():.0f} s. Faults: {', '.join(faults) or 'none'}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

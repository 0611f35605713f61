"""Play the games of `tretavoli simulate`, and time each decision that an AI has to think about.

python tools/pauses.py tash-kalar --seats normal,random --games 100 --seed 1
"""

import argparse
import statistics
from collections import defaultdict

from game.ai.playing import play
from game.registry import make_series, make_setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", default="normal,random")
    parser.add_argument("--mode")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    model = make_setup(options.game, options.seats.split(","), mode=options.mode, seed=options.seed)
    pauses: defaultdict[str, list[float]] = defaultdict(list)
    games = []
    for setup in make_series(model, options.games):
        games.append(play(setup))
        for seat, seconds in zip(setup.seats, games[-1].pauses, strict=True):
            if seat.player != "random":
                pauses[seat.player] += seconds
    endings = [game.winners for game in games if not game.failure]
    wins = tuple(sum(seat in (each or ()) for each in endings) for seat in range(len(model.seats)))
    print(f"wins {wins}, draws {endings.count(())}, unfinished {endings.count(None)}", end=", ")
    print(f"errors {len(games) - len(endings)}")
    for level, times in pauses.items():
        median, longest = statistics.median(times), max(times)
        print(f"{level}: {len(times)} decisions, median {median:.3f} s, longest {longest:.3f} s")


if __name__ == "__main__":
    main()

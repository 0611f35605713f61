"""Play the games of `tretavoli simulate`, and time each decision that an AI has to think about.

python tools/pauses.py tash-kalar --seats normal,random --games 100 --seed 1
"""

import argparse
import statistics
import time
from collections import defaultdict
from typing import Any
from unittest.mock import patch

from game.ai import players, playing, simulation
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.state import State
from game.registry import make_series, make_setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", default="normal,random")
    parser.add_argument("--mode")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    pauses: defaultdict[str, list[float]] = defaultdict(list)

    def timed(level: str, judge: Judge, state: State, *rest: Any) -> Answer:
        start = time.thread_time()
        answer = players.choose(level, judge, state, *rest)
        if level != "random" and state.decision and not state.decision.forced:
            pauses[level].append(time.thread_time() - start)
        return answer

    model = make_setup(options.game, options.seats.split(","), mode=options.mode, seed=options.seed)
    with patch.object(playing, "choose", timed):
        tally = simulation.simulate(make_series(model, options.games))
    print(f"wins {tally.wins}, draws {tally.draws}, unfinished {tally.unfinished}", end=", ")
    print(f"errors {tally.errors}")
    for level, seconds in pauses.items():
        median, longest = statistics.median(seconds), max(seconds)
        print(f"{level}: {len(seconds)} decisions, median {median:.3f} s, longest {longest:.3f} s")


if __name__ == "__main__":
    main()

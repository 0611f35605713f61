"""What it is like to wait for `hard` in the window: its pauses, the frames and the memory.

SDL_VIDEODRIVER=dummy python -m tools.waiting magic --turns 16

`hard` takes the first seat and `normal` the others. All times are by the wall clock.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from unittest.mock import patch

import psutil

from game.ai.crew import CREW
from game.ai.sitting import Sitting
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.match import Match
from game.engine.state import State
from game.registry import GAMES, make_setup, rules_named

_SIZE = (1920, 1080)
_FRAME = 1 / 60
_SAMPLED = 30
"""Memory is read once in so many frames."""
_UNDER_WAY = 0.1
"""The seconds after which a thought is cancelled, when that is what is measured."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--mode")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--turns", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=CREW.size)
    options = parser.parse_args()
    CREW.size = options.workers
    players = ["hard", *["normal"] * (options.seats - 1)]
    setup = make_setup(options.game, players, mode=options.mode, seed=options.seed)
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TRETAVOLI_HOME=home):
        _watch(Match(rules_named(options.game), setup), options.turns)


def _watch(match: Match, turns: int) -> None:
    # Not at the top: workers import this module, and must not load pygame.
    from game.ui.app import App
    from game.ui.robot import Robot

    thoughts: list[tuple[float, State]] = []
    choose = Sitting.choose

    def timed(sitting: Sitting, judge: Judge, state: State, *rest: Any) -> Answer:
        start = time.perf_counter()
        answer = choose(sitting, judge, state, *rest)
        thoughts.append((time.perf_counter() - start, state))
        return answer

    app, frames, memory = App(_SIZE, "en"), list[float](), 0
    try:
        robot = Robot(app)
        robot.sit(match)
        with patch.object(Sitting, "choose", timed):
            while match.state.turn <= turns and (decision := match.state.decision):
                thinking, start = robot.play.thinker.busy, time.perf_counter()
                robot.frame(seconds=_FRAME if thinking else 1)
                if thinking and decision.seat == 0:
                    frames.append(time.perf_counter() - start)
                    memory = max(memory, 0 if len(frames) % _SAMPLED else _memory())
                time.sleep(max(0.0, start + _FRAME - time.perf_counter()))
        longest = max(thoughts, key=lambda thought: thought[0])[1]
        _report(thoughts, frames)
        print(f"Memory: {memory / 2**20:.0f} MB with {len(CREW.workers)} workers")
        robot.play.thinker.start("hard", GAMES[match.setup.game].judge, longest, 0)
        time.sleep(_UNDER_WAY)
        start = time.perf_counter()
        robot.play.thinker.cancel()
        while not all(worker.idle or worker.gone for worker in CREW.workers):
            time.sleep(0.001)
        print(f"Cancelled: the workers rest after {(time.perf_counter() - start) * 1000:.0f} ms")
    finally:
        app.close()


def _memory() -> int:
    """Resident, summed over the processes, so pages that they share count more than once."""
    total, window = 0, psutil.Process()
    for process in (window, *window.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def _report(thoughts: Sequence[tuple[float, State]], frames: Sequence[float]) -> None:
    pauses, turns = [seconds for seconds, _state in thoughts], Counter[int]()
    for seconds, state in thoughts:
        turns[state.turn] += round(seconds * 1000)
    prompt = sum(pause < 0.1 for pause in pauses)
    print(f"Decisions: {len(pauses)}, {prompt} under 0.1 s, the longest {max(pauses):.2f} s")
    print(f"The longest turn: {max(turns.values()) / 1000:.2f} s")
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
    print(f"Frames while it thinks: median {median * 1000:.1f} ms, 95% in {slow * 1000:.1f} ms")


if __name__ == "__main__":
    main()

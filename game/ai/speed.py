"""How fast a game's rules run, which sets how far an AI can search."""

import statistics
import time
from random import Random

from game.engine.state import State
from game.registry import make_series, make_setup, rules_named

GAMES = 100
_SEED = 1
_CLONES = 200


def measure(game: str) -> dict[str, float]:
    """Random play on the built-in decks, from the shuffle on, in this thread's processor time."""
    rules = rules_named(game)
    model = make_setup(game, ["random"] * min(rules.modes[0].seats), seed=_SEED)
    blanks = [rules.create(setup) for setup in make_series(model, GAMES)]
    states = [blank.clone() for blank in blanks]
    start = time.thread_time()
    lengths = [_play(state, seed, rules.length_cap) for seed, state in enumerate(states)]
    # Windows counts processor time in ticks, and a short run can fall between two.
    seconds = max(time.thread_time() - start, 1e-6)
    for seed, state in enumerate(blanks):
        _play(state, seed, lengths[seed] // 2)
    return {
        "choices_per_s": sum(lengths) / seconds,
        "turns_per_s": sum(state.turn for state in states) / seconds,
        "clone_us": statistics.median(map(_clone_us, blanks)),
    }


def _play(state: State, seed: int, limit: int) -> int:
    """Make up to so many random choices, and say how many. Forced steps run by themselves."""
    random = Random(seed)
    state.run()
    choices = 0
    while state.decision is not None and choices < limit:
        state.apply(state.decision.random_answer(random))
        choices += 1
    return choices


def _clone_us(state: State) -> float:
    start = time.perf_counter()
    for _clone in range(_CLONES):
        state.clone()
    return (time.perf_counter() - start) / _CLONES * 1e6

import itertools

import pytest

from game.ai import speed
from game.engine.state import State
from game.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_rates_count_real_choices_and_turns(game, monkeypatch):
    ticks, forced, apply = itertools.count(step=2), [], State.apply

    def watch(state, answer):
        forced.append(state.decision.forced)
        apply(state, answer)

    monkeypatch.setattr(speed.time, "thread_time", lambda: next(ticks))
    monkeypatch.setattr(State, "apply", watch)
    monkeypatch.setattr(speed, "GAMES", 1)
    figures = speed.measure(game)
    choices = int(figures["choices_per_s"] * 2)
    # The game is played once whole, then half-way for the state that is cloned.
    assert (len(forced), any(forced)) == (choices + choices // 2, False)
    assert 0 < figures["turns_per_s"] < figures["choices_per_s"]
    assert figures["clone_us"] > 0

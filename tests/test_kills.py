"""A few of the kills of `tools.kills`, and that its check can fail."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools.kills import Account, Made, choices_lost


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.slow
def test_a_killed_game_continues_with_at_most_its_last_choice_lost():
    command = [sys.executable, "-m", "tools.kills", "--kills", "6"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "In all: 6 kills" in done.stdout


def test_a_gesture_is_one_choice_and_a_pass_that_nobody_chose_is_none():
    made = [Made(["cast"], 1), Made(["target"], 1), Made(["pass"], None), Made(["block"], 2)]
    life, played = Account([["keep"]], made, False), [["keep"], *(each.words for each in made)]
    assert [choices_lost(life, played[:kept]) for kept in range(1, 6)] == [2, 2, 1, 1, 0]
    for wrong in ([], [["keep"], ["concede"]]):
        with pytest.raises(AssertionError):
            choices_lost(life, wrong)

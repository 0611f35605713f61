"""The coach thinks briefly, in one process, and alike on every machine."""

import pytest

from game.ai.budget import Budget
from game.ai.review import Effort
from game.ui.coach.hint import Hint
from game.ui.coach.study import Study


@pytest.fixture(autouse=True)
def brief_thoughts(monkeypatch):
    monkeypatch.setattr(Hint, "budget", Budget(steps=24))
    monkeypatch.setattr(Study, "effort", Effort(jobs=1, steps=12))

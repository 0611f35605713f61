"""A record of what is heard, and of the effects that are set off or drawn."""

from collections import defaultdict

import pytest

from game.ui import sound
from game.ui.tables.collectible import flourishes
from game.ui.widgets import flights, particles


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(sound, "play", sounds.append)
    return sounds


@pytest.fixture
def seen(monkeypatch):
    """The arguments of each call of an effect, but the first, by the effect's name."""
    calls = defaultdict(list)
    watched = {
        particles: ("land", "strike", "glitter", "crumble", "shatter", "fleck"),
        flights: ("fly", "riffle"),
        flourishes: ("coin",),
    }
    for module, names in watched.items():
        for name in names:

            def recorded(*given, name=name, real=getattr(module, name)):  # noqa: B008
                calls[name].append(given[1:])
                return real(*given)

            monkeypatch.setattr(module, name, recorded)
    return calls

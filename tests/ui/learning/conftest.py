import os

import pytest

from game.ui.app import App


@pytest.fixture
def app(home, monkeypatch):
    """Tiny and still, since these tests play through everything that ships."""
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    window = App((480, 270))
    window.settings.animation_speed = 0
    window.canvas.surface.set_clip((0, 0, 1, 1))
    yield window
    window.close()

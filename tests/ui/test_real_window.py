"""The program itself, in a real window on a virtual screen, with a real pointer."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.storage import saves
from game.storage.settings import Settings, save_settings
from game.ui.app import App
from game.ui.robot import Robot
from tests.release.desktop import wait_for
from tests.tashkalar.story import ready
from tests.ui.tashkalar.sitting import Sitting
from tools.release.screen import virtual_screen

SIZE = (1280, 720)
PATIENCE = 30
DRAGS = {
    ("stock", "c6"): "place c6",
    ("Knight", "e5"): "summon Knight e5",
    ("e5", "e6"): "move e5 e6",
}

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool; with CI set, their absence is a failure",
)


@pytest.fixture
def screen():
    with virtual_screen() as virtual:
        yield virtual


def _rehearse(story):
    """The pixels at which each drag starts and ends, found in a window without a screen."""
    app = App(SIZE)
    sitting, pixels = Sitting(Robot(app), story), []
    path = saves.save_as(sitting.match, "Start")
    for drag in DRAGS:
        pixels.append([tuple(map(round, sitting.robot.place_of(sitting.key(e)))) for e in drag])
        sitting.drag(*drag)
    app.close()
    shutil.rmtree(saves.autosaves_folder())
    return path, pixels


def _autosaved():
    found = [saves.read_save(save.path).match for save in saves.list_saves() if save.automatic]
    return [" ".join(step.words) for match in found for step in match.steps[1:]]


def test_pieces_and_cards_are_dragged_in_a_real_window(screen):
    path, pixels = _rehearse(ready("Knight", b="e6H"))
    save_settings(Settings(window=SIZE, animation_speed=0))
    variables = os.environ | screen.variables | {"SDL_VIDEODRIVER": "x11"}

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=variables, text=True, timeout=PATIENCE)

    command = [sys.executable, Path(__file__).parents[2] / "main.py", path]
    with subprocess.Popen(command, env=variables) as program:
        try:
            wait_for(screen.is_painted, "the first frame")
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", program.pid).split()[0]
            move = ("mousemove", "--window", window)
            for (start, end), choice in zip(pixels, DRAGS.values(), strict=True):
                middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
                xdotool(*move, *start, "sleep", 0.1, "mousedown", 1, *move, *middle, "sleep", 0.1)
                xdotool(*move, *end, "sleep", 0.1, "mouseup", 1)
                deadline = time.monotonic() + PATIENCE
                while choice not in _autosaved() and time.monotonic() < deadline:
                    time.sleep(0.1)
                assert _autosaved()[-1:] == [choice]
            # SDL turns the signal into the event that the window's close button sends.
            program.terminate()
            assert program.wait(PATIENCE) == 0
        finally:
            program.kill()

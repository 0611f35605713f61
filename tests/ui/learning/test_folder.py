"""The button that shows the player's puzzles in a file manager."""

import subprocess
import sys

import pytest

from game.storage.courses import own_folder
from game.ui.learning import folder


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens it without a new process")
@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_the_file_manager_is_not_given_an_executables_libraries(app, monkeypatch, original):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda words, env, **_: started.append((words, env)))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    folder.button(app).action()
    ((words, variables),) = started
    assert (words[1], variables.get("LD_LIBRARY_PATH")) == (own_folder(), original)

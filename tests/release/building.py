"""Running the builders on a copy of the source."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = "tretavoli.exe" if os.name == "nt" else "tretavoli"
GAMES = ("tash-kalar", "pokemon", "magic")

_FOLDERS = ("game", "assets", "levels", "tools")
_FILES = ("main.py", "build.spec", "pyproject.toml", ".gitignore", "README.md", "LICENSE")


def copy_source(folder):
    copy = folder / "source"
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy(ROOT / name, copy)
    return copy


def call(*command, folder):
    # Nothing may lead back to this checkout or its environment.
    variables = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "VIRTUAL_ENV") and not name.startswith("GIT_")
    }
    done = subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout

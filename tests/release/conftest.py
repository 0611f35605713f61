"""What is released, built from a copy of the source and run where nothing leads back to it."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.library.conftest import host
from tests.release.building import PROGRAM, call, copy_source
from tests.release.desktop import Desktop
from tools.release.screen import virtual_screen

__all__ = ["host"]


@pytest.fixture(scope="session")
def executable(tmp_path_factory):
    """The one that TRETAVOLI_EXECUTABLE names, or a new build."""
    if named := os.environ.get("TRETAVOLI_EXECUTABLE"):
        return Path(named).resolve()
    source = copy_source(tmp_path_factory.mktemp("release"))
    call(sys.executable, "-m", "PyInstaller", "build.spec", folder=source)
    dist = (source / "dist").rename(source.with_name("dist"))
    shutil.rmtree(source)
    return dist / PROGRAM


@pytest.fixture
def screen():
    with virtual_screen() as virtual:
        yield virtual


@pytest.fixture
def desktop(executable, screen, tmp_path, tmp_path_factory):
    folder = tmp_path / "Giochi più belli" / "è qui"
    folder.mkdir(parents=True)
    shutil.copy(executable, folder)
    with Desktop(folder / executable.name, screen, tmp_path_factory.getbasetemp()) as there:
        yield there
    assert [path.name for path in folder.iterdir()] == [executable.name]

import errno
import os
from pathlib import Path

import pytest

from game.engine.errors import FileError
from game.engine.language import set_language
from game.storage import folders


def test_the_variable_replaces_the_users_folder(home, monkeypatch):
    assert folders.home() == home
    monkeypatch.setenv("TRETAVOLI_HOME", "")
    assert folders.home().name == "tretavoli"


def test_a_write_that_fails_keeps_the_old_file_and_leaves_no_litter(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = home / "deep" / "file"
    folders.write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="file: No space left"):
        folders.write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_a_file_in_the_place_of_the_folder_is_named(home):
    home.write_text("mine")
    with pytest.raises(FileError, match="home: this is a file, not a folder"):
        folders.write_atomically(home / "file", b"new")


def test_the_systems_cause_is_given_in_the_players_language(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    set_language("it")
    with pytest.raises(FileError, match="file: il disco è pieno"):
        folders.write_atomically(home / "file", b"new")


def test_a_file_that_windows_holds_open_is_waited_for_but_not_for_ever(home, monkeypatch):
    rename, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 5

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return rename(draft, path)

    path = home / "file"
    folders.write_atomically(path, b"old")
    monkeypatch.setattr(folders, "_WAITS", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(FileError, match="file: Permission denied"):
        folders.write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    folders.write_atomically(path, b"new")
    assert (path.read_bytes(), list(home.iterdir())) == (b"new", [path])

"""A full disk and a read-only folder: real ones where the machine allows."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from game.engine.errors import TreTavoliError
from game.library.importing import import_cards
from game.storage import courses, decks, folders, progress, saves
from game.storage.autosaves import Autosave
from game.storage.settings import Settings, save_settings
from tests.library import invented
from tests.storage.test_saves import played


def mount(*arguments):
    try:
        subprocess.run(["mount", *arguments], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the right to mount a tmpfs")


@contextmanager
def full(home):
    """Files may not grow. Unlike a small disk, this needs no privilege."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        yield "File too large|disk I/O error"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def full_tmpfs(home):
    with suppress(OSError):
        (home / "filler").write_bytes(bytes(2**21))
    yield "No space left|disk is full"
    (home / "filler").unlink()


@contextmanager
def read_only_tmpfs(home):
    mount("-o", "remount,ro", home)
    yield "Read-only|readonly"
    mount("-o", "remount,rw", home)


@pytest.fixture(params=[full, full_tmpfs, read_only_tmpfs])
def mishap(request, home):
    home.mkdir()
    if request.param is full:
        yield full
        return
    mount("-t", "tmpfs", "-o", "size=1m", "tmpfs", home)
    yield request.param
    subprocess.run(["umount", "--lazy", home], check=True)


def contents(home):
    files = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def test_every_write_names_its_file_and_cause_harms_nothing_and_works_later(home, tmp_path, mishap):
    autosave, games = Autosave(), [played(1), played(2)]
    cards = [invented.mtgjson(invented.magic_set(code)) for code in ("AAA", "BBB")]
    sets = [invented.write(tmp_path / f"{n}.json", each) for n, each in enumerate(cards)]
    mine = decks.decks_folder("magic") / "Mine.json"

    def deck(n):
        return decks.SavedDeck(game="magic", name=f"Deck {n}", cards=())

    writes = {
        "autosaves": lambda n: autosave.write(games[n]),
        "Sunday": lambda n: saves.save_as(games[n], "Sunday"),
        "settings.json": lambda n: save_settings(Settings(volume=n)),
        "progress.json": lambda n: progress.mark_done(str(n)),
        "Mine.json": lambda n: decks.save_deck(deck(n), mine),
        "Deck": lambda n: decks.save_deck(deck(n)),
        "Riddle": lambda n: courses.save_puzzle({"version": 1, "game": "magic"}, "Riddle"),
        "library.sqlite": lambda n: import_cards([sets[n]]),
    }
    for write in writes.values():
        write(0)
    before = contents(home)
    with mishap(home) as cause:
        for name, write in writes.items():
            with pytest.raises(TreTavoliError, match=f"{name}.*: .*({cause})"):
                write(1)
        assert saves.read_save(autosave.path).match.steps == games[0].steps
    assert contents(home) == before
    for write in writes.values():
        write(1)
    assert saves.read_save(autosave.path).match.steps == games[1].steps
    assert len(saves.list_saves()) == 3


def test_the_drafts_of_a_dead_copy_are_swept_and_those_of_a_live_one_are_not(home):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    names = [f".{pid}-{'0' * 16}.tmp" for pid in (ended.pid, os.getpid())]
    _dead, *others = [invented.write(home / "saves" / it, b"{") for it in (*names, ".mine.tmp")]
    folders.sweep()
    assert set((home / "saves").iterdir()) == set(others)

import threading

import pytest

from game.engine.match import Match
from game.registry import make_setup, rules_named
from game.storage import progress, saves


def game_of(*players, seed=1, **choices):
    decks = ["northern", "southern"]
    setup = make_setup("tash-kalar", players, decks=decks, seed=seed, **choices)
    return Match(rules_named("tash-kalar"), setup)


def finish(match, loser):
    match.concede(loser)
    progress.count_game(match)


def test_wins_are_counted_by_deck_and_level_and_hot_seat_games_apart(home):
    finish(game_of("human", "easy"), loser=1)
    finish(game_of("human", "easy", seed=2), loser=0)
    finish(game_of("normal", "human"), loser=0)
    finish(game_of("human", "human"), loser=0)
    finish(game_of("easy", "easy"), loser=0)
    progress.count_game(game_of("human", "easy", seed=3))
    found = progress.load().progress
    assert found.tally("tash-kalar") == (2, 3)
    assert found.tally("tash-kalar", "northern", "easy") == (1, 2)
    assert found.tally("tash-kalar", "southern", "normal") == (1, 1)
    assert (found.between_people("tash-kalar"), found.between_people("magic")) == (1, 0)


def test_a_game_counts_once_after_a_take_back_or_a_reload(home):
    match = game_of("human", "easy")
    path = saves.save_as(match, "Before the end")
    finish(match, loser=0)
    match.take_back(0)
    finish(match, loser=1)
    finish(saves.read_save(path).match, loser=1)
    assert progress.load().progress.tally("tash-kalar") == (0, 1)


@pytest.mark.parametrize("damage", [b"", b'{"version":1,"done":["a', b'{"version":99}', b"[]"])
def test_a_file_that_cannot_be_read_is_left_alone_and_nothing_is_lost(home, damage):
    progress.mark_done("a")
    (home / "progress.json").write_bytes(damage)
    (home / ".progress.lock").write_bytes(damage * 200)
    assert "progress.json" in progress.load().notice
    progress.mark_done("b")
    assert (home / "progress.json").read_bytes() == damage
    found, _path, notice = progress.load()
    assert (found.done, notice) == (["a", "b"], None)


def test_two_copies_that_write_at_once_lose_nothing(home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _file: None)

    def copy(name):
        for number in range(25):
            progress.mark_done(f"{name}{number}")

    copies = [threading.Thread(target=copy, args=(name,)) for name in "ab"]
    for each in copies:
        each.start()
    for each in copies:
        each.join()
    assert len(progress.load().progress.done) == 50

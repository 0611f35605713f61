"""Short runs of `tools/soak`, and that its checks can fail."""

import re
import shlex
import threading

import pytest

from game.registry import GAMES
from game.ui.app import App
from game.ui.robot import Robot
from game.ui.scenes.title import Title
from tests.ui import decisions
from tools.random_games import checks
from tools.soak import games, gauges, monkey, outings, sampling
from tools.soak.census import Census


@pytest.fixture
def from_the_title(monkeypatch):
    monkeypatch.setattr(monkey, "OUTINGS", {outings.title: 1})


@pytest.mark.slow
def test_the_monkey_meets_no_error_and_names_the_scenes_that_it_missed(monkeypatch):
    monkeypatch.setattr(monkey, "_STAY", (20, 30))
    census = Census()
    monkey.Chunk(1, census).run(150)
    assert census.acts.total() == 150
    reached = {each.__name__ for each in census.scenes}
    assert len(reached) > 5
    assert census.unreached()
    assert reached.isdisjoint(census.unreached())


def test_a_failure_prints_a_command_that_repeats_it(from_the_title, monkeypatch, capsys):
    def scroll(_scene, lines):
        raise ZeroDivisionError(lines)

    monkeypatch.setattr(monkey.Paws, "choose", lambda paws: paws.wheel)
    monkeypatch.setattr(Title, "scroll", lambda it, lines: lines < 3 or scroll(it, lines))
    assert monkey.main(["--first", "4", "--chunks", "1"]) == 1
    report = capsys.readouterr().out.partition("\nTo repeat it: python -m tools.soak.monkey ")
    assert "ZeroDivisionError: 3" in report[0]
    command = report[2].splitlines()[0]
    assert monkey.main(shlex.split(command)) == 1
    assert command in capsys.readouterr().out


def test_a_closed_scene_that_is_kept_is_a_fault(monkeypatch):
    kept = []

    def hoard(app, random):
        outings.set_up(app, random)
        kept.append(app.scene)

    monkeypatch.setattr(monkey, "OUTINGS", {hoard: 1})
    with pytest.raises(monkey.LeakError, match="SetUp"):
        monkey.Chunk(0, Census()).run(1)


@pytest.mark.slow
def test_what_a_run_holds_on_to_is_noticed(tmp_path, monkeypatch):
    # Emptying the caches would make the tests after this one compile every card again.
    monkeypatch.setattr(gauges, "_MEMO", None)
    growth, done = gauges.Growth(), threading.Event()
    hoard = [[] for _each in range(20_000)]
    hoard.append(bytes(20 * 2**20))
    threading.Thread(target=done.wait).start()
    with (tmp_path / "open").open("w"):
        faults = growth.faults(len(hoard) // 2)
    done.set()
    assert [fault.partition(" more ")[2] for fault in faults] == [
        "blocks of memory",
        "MB of the heap",
        "threads",
        "handles",
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_game_ends_and_its_kept_decisions_are_answered_at_the_table(
    game, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(sampling, "FIRST_FEW", 0)
    kept = tmp_path / "kept"
    assert games.main([game, "--games", "1", "--sampled", "0.025", "--keep", str(kept)]) == 0
    count = int(re.search(r"(\d+) kept for the table", capsys.readouterr().out)[1])
    assert count > 1
    app = App((480, 270))
    try:
        assert decisions.answer_all(Robot(app), kept) == (count, [])
    finally:
        app.close()


def test_a_game_that_fails_is_named_with_its_command(monkeypatch, capsys):
    monkeypatch.setattr(checks, "play", lambda *_arguments, **_keywords: 1 / 0)
    assert games.main(["pokemon", "--first", "7", "--games", "1"]) == 1
    assert "tools.soak.games pokemon --seed 1 --first 7 --games 1" in capsys.readouterr().out
